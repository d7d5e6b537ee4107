"""Our own parts of a page's tree, and ways to look through one."""

import re
from typing import Any

from docutils import nodes
from docutils.nodes import Element, Node, Text

from gentlereg.explain.to_text import plain_formula

Formula = nodes.math | nodes.math_block


class fold(nodes.General, Element):
    """Text that opens on request, with no JavaScript. Its first child is a `fold_title`."""


class fold_title(nodes.General, nodes.TextElement):
    """The part of a fold that always shows."""


def tag(word: str) -> Element:
    """A word beside a title, such as "Optional"."""
    return nodes.inline("", word, classes=["tag"])


def link(text: str, address: str) -> Element:
    return nodes.reference("", text, refuri=address)


def raw_html(html: str) -> Element:
    """Only the site shows this."""
    return nodes.raw("", html, format="html")


def web_part(template: str, **facts: Any) -> Element:
    """A place for HTML, which `web` fills from the template once every page has been read."""
    return nodes.raw(format="html", template=template, **facts)


def marked(parent: Node, *classes: str) -> list[Element]:
    """Each element in `parent`, or `parent` itself, that has one of these classes."""
    return [node for node in parent.findall(Element) if has_class(node, *classes)]


def has_class(node: Element, *classes: str) -> bool:
    return any(name in classes for name in node["classes"])


def top_section(page: Node) -> Element:
    return next(page.findall(nodes.section))


def quiz_parts(quiz: Element) -> tuple[list[Node], list[fold]]:
    """The question, and the choices. A choice's title is the option, and its text the reason."""
    choices = [node for node in quiz.children if isinstance(node, fold)]
    return quiz.children[: -len(choices)], choices


def chapter_of(docname: str) -> str | None:
    """ "2" for 2-perfect-line, "A" for the appendix, None for any other page."""
    if number := re.match(r"\d+", docname):
        return number[0]
    return "A" if docname == "appendix" else None


def words(node: Node) -> str:
    r"""The text of a node, with its maths as it would be typed.

    >>> words(nodes.paragraph("", "So ", nodes.math("", r"r^2 \le 1")))
    'So r² ≤ 1'
    """
    if isinstance(node, Formula):
        return plain_formula(node.astext())
    if isinstance(node, Text):
        return node.astext()
    if isinstance(node, nodes.raw | nodes.comment):
        return ""
    return (" · " if isinstance(node, nodes.row) else "").join(map(words, node.children))
