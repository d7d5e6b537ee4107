"""Finishing touches to the text of a web page."""

import re

from docutils import nodes
from docutils.nodes import Node, Text

CHAPTER_NUMBER = re.compile(r"(\d+)\. ")
BAD_BREAK = re.compile(r"(Chapter|Example|Exercise|Figure|\(−?[\d.]+,) (?=−?\d|A\.\d)")
TOUCHING = re.compile(r"[^\s\w]+")


def finish(page: Node) -> None:
    lift_chapter_number(page)
    keep_punctuation_with_maths(page)
    keep_numbers_whole(page)


def lift_chapter_number(page: Node) -> None:
    """In "2. Points on a line", the number becomes a line of its own above the title."""
    title = page.next_node(nodes.title)
    if title and isinstance(words := title[0], Text) and (number := CHAPTER_NUMBER.match(words)):
        label = nodes.inline("", f"Chapter {number[1]} ", classes=["chapter-number"])
        title[:1] = [label, Text(words[number.end() :])]


def keep_punctuation_with_maths(page: Node) -> None:
    """A browser would start a line with the full stop that follows a formula."""
    for formula in list(page.findall(nodes.math)):
        parent, after = formula.parent, formula.next_node(descend=False, siblings=True)
        if isinstance(after, Text) and (marks := TOUCHING.match(after)):
            at = parent.index(formula)
            both = nodes.inline("", "", formula, Text(marks[0]), classes=["unbroken"])
            parent[at : at + 2] = [both, Text(after[marks.end() :])]


def keep_numbers_whole(page: Node) -> None:
    """No line ends inside "Chapter 3" or "(4, 80)"."""
    for text in list(page.findall(Text)):
        is_prose = isinstance(text.parent, nodes.paragraph | nodes.caption | nodes.inline)
        if is_prose and BAD_BREAK.search(text):
            text.parent.replace(text, Text(BAD_BREAK.sub("\\g<1>\N{NO-BREAK SPACE}", text)))
