"""Tables for gentlebook.sty. Sphinx's own lose each column's alignment."""

import re
from collections.abc import Callable, Sequence

from docutils import nodes
from docutils.nodes import Element, Node

PROSE = 28  # a left-aligned column with a cell of more characters than this wraps
LONG = 12  # a table with more rows than this may run on to the next page
SIDES = {"text-right": "r", "text-center": "c"}


def table(node: Element, written: Callable[[Sequence[Node]], str]) -> str:
    """`written` gives the LaTeX of a cell's words."""
    rows = list(node.findall(nodes.row))
    cells = [[written([n for p in cell.children for n in p.children]) for cell in r] for r in rows]
    heading = " & ".join(rf"\columntitle{{{cell}}}" for cell in cells[0]) + r" \tabularnewline"
    body = [" & ".join(line) + r" \tabularnewline" for line in cells[1:]]
    if len(rows) > 2 and _starts_bold(rows[-1]) and not _starts_bold(rows[-2]):
        body.insert(-1, r"\midrule")  # above a row of totals
    layout = _layout(rows)
    kind = "prosetable" if "P" in layout else "numbertable"
    if len(rows) > LONG and isinstance(node.parent, nodes.section | nodes.container):
        kind = "longbooktable"
    room = r"\roomy" if any(r"\frac" in line for line in body) else ""
    return "\n".join([rf"{{{room}\{kind}{{{layout}}}{{{heading}}}{{", *body, "}}"])


def _starts_bold(row: nodes.row) -> bool:
    return any(row.children[0].findall(nodes.strong))


def _layout(rows: list[nodes.row]) -> str:
    """Each column is l, c or r. Those of prose share the spare width, by how much they hold."""
    sides = [SIDES.get("".join(cell["classes"]), "l") for cell in rows[0].findall(nodes.entry)]
    longest = [max(map(_length, cells)) for cells in zip(*(r.children for r in rows), strict=True)]
    prose = [n if n > PROSE and side == "l" else 0 for n, side in zip(longest, sides, strict=True)]
    shares = [n**0.5 for n in prose]
    return "".join(
        f"P{{{share * sum(map(bool, shares)) / sum(shares):.3f}}}" if share else side
        for share, side in zip(shares, sides, strict=True)
    )


def _length(cell: Node) -> int:
    return len(re.sub(r"\\[a-zA-Z]+|[{}^_]", "", cell.astext()))
