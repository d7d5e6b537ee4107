"""Blocks as HTML, for the lab and for pages to print. Nothing here needs a script or a network."""

import re
from collections.abc import Iterable
from functools import lru_cache
from html import escape

from gentlereg.explain.blocks import Block, Equation, Heading, Table, Text
from gentlereg.explain.latex import Row, cut, parse
from gentlereg.explain.mathml import mathml
from gentlereg.explain.to_text import linear
from gentlereg.messages import printable

FITS_A_PHONE = 28  # characters of a formula
PUNCTUATION = tuple(".,;:?")

STYLE = """
.working-equation { margin: .5em 0 .5em 1em; padding: .15em 0; overflow: auto hidden; }
.working-side { display: inline-block; }
.working-equation math { padding: .25em 0; }
.working-number { font-family: math, serif; white-space: nowrap; }
.working-table { margin: 1em 0; overflow-x: auto; }
.working-table table { min-width: min(100%, 19em); border-collapse: collapse; }
.working-table math { math-style: normal; padding: .12em 0; }
.working-table :is(th, td) { padding: .25em clamp(.25em, 1.2vw, .9em); text-align: right; }
.working-table tr > :first-child { padding-left: 0; text-align: left; }
.working-table tbody th { font-weight: normal; }
.working-table thead th { border-bottom: 1px solid; vertical-align: bottom; }
.working-table tfoot :is(th, td) { border-top: 1px solid; }
.every-point .working-table { columns: 13em; column-gap: 2.5em; }
.every-point .working-table table { width: 100%; }
.every-point .working-table tr { break-inside: avoid; }
/* Copying takes the plain text that lies unseen over a formula. */
.working-math, .working-equation { position: relative; }
:is(.working-math, .working-equation) math { -webkit-user-select: none; user-select: none; }
.as-text { position: absolute; inset: 0; overflow: hidden; white-space: pre; }
.as-text, .as-text::selection { -webkit-text-fill-color: transparent; }
.as-text::selection { background: #3b82f655; }
@media (max-width: 30em) {
  .working-table { font-size: .88em; }
  .working-table table { width: 100%; }
  .working-equation { margin-left: .4em; }
}
@media print {
  .working-equation, .working-table { overflow: visible; break-inside: avoid; }
  .every-point .working-table { break-inside: auto; }
  .as-text { display: none; }
}
"""
"""What a fragment from `to_html` needs from the page that holds it."""

PAGE_STYLE = """
body { max-width: 44rem; margin: 0 auto; padding: 1rem; color: #1b1f24; background: #fff;
  font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: break-word; }
h1 { font-size: 1.6rem; line-height: 1.25; }
h2 { margin: 1.8em 0 .4em; padding-bottom: .15em; border-bottom: 1px solid #c9ced6;
  font-size: 1.2rem; }
h1, h2, h3 { break-after: avoid; }
math, .working-number { font-size: 1.08em; }
figure { margin: 1em 0; break-inside: avoid; }
figure :is(svg, img) { max-width: 100%; height: auto; }
@page { margin: 18mm; }
@media print {
  html { font-size: 10.5pt; }
  body { max-width: none; padding: 0; }
  p:has(+ .working-equation, + .working-table) { break-after: avoid; }
}
"""


def to_html(blocks: Iterable[Block], heading_level: int = 2) -> str:
    """A fragment of HTML, to be styled with `STYLE`.

    >>> to_html([Text(("<b> is text",))])
    '<p>&lt;b&gt; is text</p>'
    """
    return "\n".join(_block(block, heading_level) for block in blocks)


def page(title: str, body_html: str) -> str:
    """A whole document, headed by its title, that opens offline and prints well."""
    name = _plain(title)
    return (
        '<!DOCTYPE html>\n<html lang="en-GB">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{name}</title>\n<style>{PAGE_STYLE}{STYLE}</style>\n</head>\n"
        f"<body>\n<main>\n<h1>{name}</h1>\n{body_html}\n</main>\n</body>\n</html>\n"
    )


def inline(text: Text) -> str:
    """A sentence or a cell. A long formula in it may wrap before an equals sign."""
    html, parts = "", list(text.parts)
    while parts:
        part = parts.pop(0)
        if isinstance(part, str):
            html += _plain(part)
        elif parts and isinstance(after := parts[0], str) and after.startswith(PUNCTUATION):
            html += _formula(part.latex, after[0])
            parts[0] = after[1:]
        else:
            html += _formula(part.latex)
    return html


@lru_cache(maxsize=8192)  # a class's worksheets repeat most of their formulas
def _formula(latex: str, mark: str = "") -> str:
    """A mark that follows goes inside the formula, or it could wrap to a line of its own."""
    row = parse(latex + mark)
    plain = linear(row)
    if re.fullmatch(r"(≈ )?−?[\d.]+", plain.removesuffix(mark)):
        return f'<span class="working-number">{plain}</span>'
    shown = _wrapping(row, "relation") if len(plain) > FITS_A_PHONE else mathml(row)
    return f'<span class="working-math">{shown}{for_copying(plain)}</span>'


def for_copying(plain: str) -> str:
    """A formula as a reader's Copy gives it. Typeset, it would come out in scattered pieces."""
    return f'<span class="as-text" aria-hidden="true">{_plain(plain)}</span>'


@lru_cache(maxsize=4096)
def _plain(words: str) -> str:
    return escape(printable(words))


def _wrapping(row: Row, at: str, display: bool = False) -> str:
    """Browsers never wrap inside a <math>, so each piece gets its own."""
    return "".join(mathml(piece, display) for piece in cut(row, at))


def _block(block: Block, heading_level: int) -> str:
    match block:
        case Heading(text):
            return f"<h{heading_level}>{inline(text)}</h{heading_level}>"
        case Equation(latex):
            return _equations(latex)
        case Table():
            return _table(block)
        case _:
            return f"<p>{inline(block)}</p>"


@lru_cache(maxsize=8192)
def _equations(latex: str) -> str:
    return "\n".join(map(_equation, cut(parse(latex), "break")))


def _equation(row: Row) -> str:
    """It wraps before an equals sign if it can, then before a plus, and scrolls if it must."""
    sides = "".join(
        f'<span class="working-side">{_wrapping(side, "operator", display=True)}</span>'
        for side in cut(row, "relation")
    )
    plain = linear(row)
    pieces = cut(row, "relation", "operator") if len(plain) > FITS_A_PHONE else []
    scrolls = _reachable("Equation") if any(len(linear(p)) > FITS_A_PHONE for p in pieces) else ""
    return f'<div class="working-equation"{scrolls}>{sides}{for_copying(plain)}</div>'


def _reachable(label: str) -> str:
    """A box that may scroll needs a name, and a stop for the Tab key."""
    return f' tabindex="0" role="group" aria-label="{label}"'


def _table(table: Table) -> str:
    header = "".join(
        f'<th scope="col">{inline(name)}</th>' if name.parts else "<td></td>"
        for name in table.header
    )
    total = f"<tfoot>{_table_row(table.total)}</tfoot>" if table.total else ""
    return (
        f'<div class="working-table"{_reachable("Table")}><table>\n'
        f"<thead><tr>{header}</tr></thead>\n"
        f"<tbody>{''.join(map(_table_row, table.rows))}</tbody>\n{total}</table></div>"
    )


def _table_row(cells: tuple[Text, ...]) -> str:
    name, *numbers = map(inline, cells)
    first = f'<th scope="row">{name}</th>' if name else "<td></td>"
    return f"<tr>{first}{''.join(f'<td>{number}</td>' for number in numbers)}</tr>\n"
