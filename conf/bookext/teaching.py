"""A chapter's boxes: goals, guesses, key ideas, recipes, proofs, exercises and self-checks."""

from typing import ClassVar

from docutils import nodes
from docutils.nodes import Element, Node, Text
from docutils.parsers.rst import directives
from sphinx.util.typing import OptionSpec

from bookext.computed import PageDirective, complain
from bookext.references import Named
from bookext.tree import fold, fold_title, has_class, tag, words

BOX_TITLES = {
    "goals": "What you will learn",
    "guess": "Guess first",
    "key-idea": "Key idea",
    "recipe": "Recipe",
}
LEVELS = ("routine", "interpreting", "harder")


class Box(Named):
    """{goals}, {guess}, {key-idea} and {recipe}. An argument replaces the usual title."""

    optional_arguments = 1

    def box(self, title: str) -> Element:
        heading = nodes.title("", "", *self.inline(title))
        return nodes.admonition("", heading, *self.parse_content_to_nodes(), classes=[self.name])

    def run(self) -> list[Node]:
        box = self.box(self.arguments[0] if self.arguments else BOX_TITLES[self.name])
        self.anchor(box, words(box[0]))
        if self.name == "recipe" and box.first_child_matching_class(nodes.enumerated_list) is None:
            self.complain("a recipe needs a numbered list of steps")
        return [box]


class YourTurn(Box):
    """A near twin of a worked example, with no number. Its {solution} comes straight after it."""

    def run(self) -> list[Node]:
        title = ": ".join(["Your turn", *self.arguments])
        box = self.env.current_document["question"] = self.box(title)
        self.anchor(box, words(box[0]))
        box["awaits"] = "Answer"
        return [box]


class Exercise(Box):
    """The argument is its title. Its {solution} comes straight after it.

    With :withheld: it needs no solution, and one that it has is published nowhere.
    """

    required_arguments, optional_arguments = 1, 0
    option_spec = Box.option_spec | {
        "level": lambda level: directives.choice(level, LEVELS),
        "withheld": directives.flag,
    }

    def run(self) -> list[Node]:
        box = self.env.current_document["question"] = self.box(self.arguments[0])
        number, title = self.number(box, "Exercise"), next(box.findall(nodes.title))
        title.insert(0, Text(f"{number}. "))
        if level := self.options.get("level"):
            title += [Text(" "), tag(f"({level})")]
        box["awaits"] = "" if "withheld" in self.options else f"Solution to {number}"
        return [box]


class Solution(PageDirective):
    """Folds itself into the {exercise} or {your-turn} before it."""

    has_content = True

    def run(self) -> list[Node]:
        question = self.env.current_document.pop("question", None)
        if question is None:
            self.complain("this solution has no exercise before it")
        elif title := question.attributes.pop("awaits"):
            content = self.parse_content_to_nodes()
            question += fold("", fold_title("", title), *content, classes=["solution"])
        return []


class Quiz(PageDirective):
    """A question, then a list. Each item is a choice and, in a second paragraph, the reason."""

    has_content = True
    option_spec: ClassVar[OptionSpec] = {"answer": directives.positive_int}

    def run(self) -> list[Node]:
        quiz, answer = self.body("quiz"), self.options.get("answer", 0)
        items = quiz.pop().children
        if not (quiz.children and 1 <= answer <= len(items)):
            self.complain("a quiz needs a question, a list of choices and its :answer: number")
            return []
        quiz += [self.choice(item, number == answer) for number, item in enumerate(items, 1)]
        return [quiz]

    def choice(self, item: Node, right: bool) -> fold:
        option, *reason = item.children
        if reason and isinstance(reason[0], nodes.paragraph):
            reason[0][:0] = [nodes.strong("", "Right." if right else "Not quite."), Text(" ")]
        else:
            self.complain("each choice needs a second paragraph that says why")
        title = fold_title("", "", *option.children)
        return fold("", title, *reason, classes=["choice", "right" if right else "wrong"])


class Steps(PageDirective):
    """A proof: a numbered list in which each item is an equation followed by its reason."""

    has_content = True

    def run(self) -> list[Node]:
        return [self.body("proof-steps")]


def check_solutions(page: nodes.document) -> None:
    for box in page.findall(nodes.admonition):
        if box.get("awaits"):
            way_out = ", or mark it :withheld:" if has_class(box, "exercise") else ""
            complain(page, box.line, f"this has no solution: add a {{solution}}{way_out}")
