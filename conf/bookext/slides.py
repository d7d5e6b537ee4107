"""Each chapter as slides, cut from the finished page, so that they hold the same words and numbers.

reveal.js shows them. static/book/slides.js fits each one to the screen.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from string import ascii_uppercase
from typing import Any, NamedTuple

from docutils import nodes
from docutils.nodes import Element, Node
from markupsafe import Markup
from sphinx.application import Sphinx

from bookext.output import render, write
from bookext.tree import fold, fold_title, has_class, quiz_parts, top_section

BOXES = ("goals", "guess", "key-idea", "recipe", "your-turn")
NOT_TEXT = fold | fold_title | nodes.title | nodes.Invisible | nodes.raw | nodes.figure
LEAD_IN = 4  # the most blocks of text that are shown before a guess, to say what it is about
MOST_ROWS = 10  # a longer table could not be read from the back of a room


class Slide(NamedTuple):
    kind: str
    blocks: Sequence[Node]
    title: Node | None = None
    """If it is not the section's own."""
    figure: Node | None = None


def deck(section: Element) -> Iterator[tuple[Element, Slide]]:
    """The main path of a chapter, with the section of each slide.

    Folds, exercises and code stay in the book.
    """
    content = list(without_code(section))
    if section["ids"][0].startswith("summary"):
        yield section, Slide("summary", text_of(content))
    for at, node in enumerate(content):
        if isinstance(node, nodes.section):
            yield from deck(node)
        else:
            yield from ((section, slide) for slide in slides_of(node, content[:at]))


def slides_of(node: Element, before: list[Element]) -> Iterator[Slide]:
    if isinstance(node, nodes.figure):
        caption = next(node.findall(nodes.caption))
        yield Slide("figure", [nodes.paragraph("", "", *caption.children)], figure=node)
    elif isinstance(node, nodes.math_block) and node.get("number"):
        yield Slide("formula", [*its_sentence(before), node])
    elif isinstance(node, nodes.table) and len(list(node.findall(nodes.row))) <= MOST_ROWS:
        yield Slide("data", [*its_sentence(before), node])
    elif has_class(node, "quiz"):
        yield from quiz_slides(node)
    elif has_class(node, *BOXES):
        yield from box_slides(node, before)


def without_code(parent: Node) -> Iterator[Element]:
    """A node's children. Of a code cell, only what it prints."""
    for node in parent.children:
        if isinstance(node, Element) and not has_class(node, "cell_input"):
            yield from without_code(node) if has_class(node, "cell", "cell_output") else [node]


def text_of(content: Iterable[Element]) -> list[Element]:
    return [
        node
        for node in content
        if not (isinstance(node, NOT_TEXT) or has_class(node, "try-it", "skip-note"))
    ]


def its_sentence(before: list[Element]) -> list[Element]:
    """The last block of text, if it is a paragraph that starts a sentence."""
    last = text_of(before)[-1:]
    return [p for p in last if isinstance(p, nodes.paragraph) and p.astext()[:1].isupper()]


def quiz_slides(quiz: Element) -> Iterator[Slide]:
    """The question with its choices, and then the reason for each choice, the right one first."""
    question, choices = quiz_parts(quiz)
    reasons = []
    for letter, choice in zip(ascii_uppercase, choices, strict=False):
        title, *why = choice.children
        words = [nodes.inline("", letter, classes=["letter"]), *title.children]
        option = nodes.paragraph("", "", *words, classes=["option"])
        question.append(option)
        reasons.append(nodes.container("", option, *why, classes=choice["classes"][1:]))
    reasons.sort(key=lambda reason: has_class(reason, "wrong"))
    yield Slide("question", question, titled("Check yourself"))
    yield Slide("answer", reasons, titled("Answer"))


def box_slides(box: Element, before: list[Element]) -> Iterator[Slide]:
    title, *content = without_code(box)
    kind, blocks, figure = box["classes"][0], text_of(content), figure_for(box)
    if kind == "guess":
        blocks = [*lead_in(before), nodes.container("", *blocks, classes=["ask"])]
        figure = figure or next((n for n in before[::-1] if isinstance(n, nodes.figure)), None)
    yield Slide(kind, blocks, title, figure)
    for solution in (node for node in content if has_class(node, "solution")):
        yield Slide("answer", text_of(without_code(solution)), titled("Answer"))
        for drawn in solution.findall(nodes.figure):
            yield from slides_of(drawn, [])


def titled(words: str) -> Node:
    return nodes.title("", words)


def figure_for(box: Element) -> Node | None:
    """The figure that a box holds or names, outside its solution."""
    asked = [n for child in box.children if not isinstance(child, fold) for n in child.findall()]
    named = {node.get("refid") for node in asked if isinstance(node, nodes.reference)}
    assert box.document
    figures = box.document.findall(nodes.figure) if named else ()
    held = [node for node in asked if isinstance(node, nodes.figure)]
    return next(iter([*held, *(f for f in figures if named.intersection(f["ids"]))]), None)


def lead_in(before: list[Element]) -> list[Element]:
    """The text since the last heading, figure or box."""
    since = takewhile(lambda n: not isinstance(n, nodes.figure | nodes.admonition), before[::-1])
    return text_of(since)[:LEAD_IN][::-1]


def write_slides(app: Sphinx, page: nodes.document, context: dict[str, Any]) -> None:
    def html(content: Iterable[Node]) -> Markup:
        """Without links and anchors, which belong to the page."""
        holder = nodes.container("", *(node.deepcopy() for node in content))
        for node in list(holder.findall(Element)):
            if isinstance(node, nodes.reference):
                node.parent.replace(node, node.children)
            elif isinstance(node, nodes.raw):
                node.parent.remove(node)
            elif not isinstance(node, nodes.math_block):
                node["ids"] = []
        translator: Any = app.builder.create_translator(page, app.builder)
        for child in holder.children:
            child.walkabout(translator)
        return Markup("".join(translator.body))

    chapter = top_section(page)
    opening = [node for node in chapter.children if isinstance(node, nodes.paragraph)][:1]
    slides = [(chapter, Slide("title", opening)), *deck(chapter)]
    text = render("slides.html", context, slides=slides, html=html)
    write(app, f"slides/{context['pagename']}.html", text)
