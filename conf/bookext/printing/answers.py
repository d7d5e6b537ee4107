"""Print cannot fold, so solutions and the answers to quizzes move to the back of the book."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from string import ascii_lowercase

from docutils import nodes
from docutils.nodes import Element, Node
from sphinx import addnodes

from bookext.printing.latex import command, environment, page_of, raw
from bookext.tree import chapter_of, has_class, marked, quiz_parts, top_section


def answers(pages: Mapping[str, Element]) -> list[Node]:
    """Takes every answer out of `pages`, and gives the chapter that holds them."""
    chapter = nodes.section("", nodes.title("", "Solutions and answers"), ids=["solutions"])
    for name, page in pages.items():
        if moved := [*_quiz_answers(page, name), *_solutions(page, name)]:
            section = nodes.section("", top_section(page)[0].deepcopy(), *moved)
            # An anchor's LaTeX label includes the name of its page, so each keeps its page.
            chapter += addnodes.start_of_file("", section, docname=name)
    return [chapter] if len(chapter) > 1 else []


def _solutions(page: Node, name: str) -> Iterator[Node]:
    for count, solution in enumerate(marked(page, "solution"), 1):
        question, there, here = solution.parent, f"asked-{count}", f"solved-{count}"
        question["ids"].append(there)
        word = solution[0].astext().split()[0]
        question.replace(solution, command("seeback", word, [page_of(name, here)]))
        yield _heading(question[0].deepcopy().children, name, here, there)
        yield from solution[1:]


def _quiz_answers(page: Node, name: str) -> Iterator[Node]:
    for count, quiz in enumerate(marked(page, "quiz"), 1):
        title = f"Question {'.'.join(filter(None, [chapter_of(name), str(count)]))}"
        there, here = f"question-{count}", f"question-{count}-answer"
        question, choices = quiz_parts(quiz)
        options = _lettered([nodes.paragraph("", "", *choice[0].children)] for choice in choices)
        box = nodes.admonition("", nodes.title("", title), classes=["question"], ids=[there])
        box += [*question, options, command("seeback", "Answer", [page_of(name, here)])]
        quiz.parent.replace(quiz, box)

        right = [has_class(choice, "right") for choice in choices].index(True)
        yield _heading(f"{title}. The answer is ({ascii_lowercase[right]})", name, here, there)
        yield _lettered(choice[1:] for choice in choices)


def _heading(words: str | Sequence[Node], name: str, here: str, there: str) -> Node:
    heading = command("answerheading", words, [page_of(name, there)])
    heading["ids"] = [here]
    return heading


def _lettered(items: Iterable[list[Node]]) -> Node:
    return environment("choices", *(node for item in items for node in (raw(r"\item "), *item)))
