"""Blocks as Markdown, for notebooks, the book and files."""

import re
from collections.abc import Iterable
from functools import lru_cache

from gentlereg.explain.blocks import Block, Equation, Heading, Table, Text
from gentlereg.messages import printable

MARKUP = re.compile(
    r"[\\`*_\[\]|#~{}$@^]"
    r"|:(?=[\w/])|(?<=\w)\.(?=[^\W\d])|(?<=www)\.|/(?=/)"  # what would turn into a link or an emoji
)
BLOCK_START = re.compile(
    r"^(\d+(?=[.)](?:\s|$))|(?=[-+=:%])|(?=\(.*\)=$))"
)  # a list, rule or label
ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def to_markdown(blocks: Iterable[Block], heading_level: int | None = None) -> str:
    """Headings are bold lines, which suit any notebook or page, unless you give a level."""
    return "\n\n".join(_block(block, heading_level) for block in blocks) + "\n"


@lru_cache(maxsize=4096)
def escape(plain: str) -> str:
    """Text that Markdown will leave alone.

    >>> print(escape("<b>_$5_"))
    &lt;b&gt;\\_\\$5\\_
    """
    return MARKUP.sub(r"\\\g<0>", printable(plain)).translate(ENTITIES)


def inline(text: Text) -> str:
    """A sentence or a cell, on one line."""
    parts = [escape(part) if isinstance(part, str) else _math(part.latex) for part in text.parts]
    return "".join(parts).strip()


@lru_cache(maxsize=4096)
def _math(latex: str) -> str:
    """A bar would end a table's cell, and a line break its row."""
    return "$" + re.sub(r"\s+", " ", latex.replace("|", r"\vert ")).strip() + "$"


def _block(block: Block, heading_level: int | None) -> str:
    match block:
        case Heading(text):
            return (
                f"{'#' * heading_level} {inline(text)}" if heading_level else f"**{inline(text)}**"
            )
        case Equation(latex):
            return f"$$\n{latex.strip()}\n$$"
        case Table(header, rows, total):
            rule = "|:--|" + "--:|" * (len(header) - 1)
            body = [*map(_row, rows), *([_row(total, bold=True)] if total else [])]
            return "\n".join([_row(header), rule, *body])
        case _:
            return BLOCK_START.sub(r"\1\\", inline(block))


def _row(cells: Iterable[Text], bold: bool = False) -> str:
    first, *rest = map(inline, cells)
    return "| " + " | ".join([f"**{first}**" if bold and first else first, *rest]) + " |"
