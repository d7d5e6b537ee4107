"""A worked solution is a list of blocks. Renderers turn them into text, Markdown or HTML.

A plain string in a block is only ever text, whatever it holds; mathematics is always a `Math`.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import TypeAlias

from gentlereg.explain.formula import BLANK, Blank, formula
from gentlereg.explain.numbers import Written, is_short_fraction, say, write


@dataclass(frozen=True)
class Math:
    """LaTeX inside a sentence or a table."""

    latex: str


@dataclass(frozen=True)
class Text:
    """A paragraph, or what one cell of a table holds."""

    parts: tuple[str | Math, ...]


@dataclass(frozen=True)
class Heading:
    """The name of a step."""

    text: Text


@dataclass(frozen=True)
class Equation:
    """LaTeX on a line of its own."""

    latex: str


@dataclass(frozen=True)
class Table:
    """The first column names the row; the others hold numbers. `total` is a last row."""

    header: tuple[Text, ...]
    rows: tuple[tuple[Text, ...], ...]
    total: tuple[Text, ...] | None = None


Block: TypeAlias = Heading | Text | Equation | Table
Cell: TypeAlias = Text | Blank | None


def text(template: str, **values: Blank) -> Text:
    """A sentence with $mathematics$ and `blanks`.

    >>> text("`name` has $n = `n`$.", name="$5", n=3).parts
    ('$5 has ', Math(latex='n = 3'), '.')
    """
    parts: list[str | Math] = []
    for index, piece in enumerate(template.split("$")):
        if index % 2:
            parts.append(Math(formula(piece, **values).text))
        elif piece:
            parts.append(BLANK.sub(lambda blank: _in_words(values[blank[1]]), piece))
    return Text(tuple(parts))


def _in_words(value: Blank) -> str:
    if isinstance(value, Written):
        return value.text
    return value if isinstance(value, str) else say(value)


def heading(words: str) -> Heading:
    return Heading(cell(words))


def equation(template: str, **values: Blank) -> Equation:
    return Equation(formula(template, **values).text)


def cell(value: Cell) -> Text:
    """One entry of a table, or plain words. A rounded number gets ≈; None leaves a gap."""
    if isinstance(value, Text):
        return value
    if value is None or isinstance(value, str):
        return Text((value,) if value else ())
    return _number_cell(value if isinstance(value, Written) else write(value, latex=True))


@lru_cache(maxsize=4096)  # a class's tables repeat most of their numbers
def _number_cell(written: Written) -> Text:
    latex, exact = written
    return Text((Math(latex if exact else rf"{{\approx}}\,{{{latex}}}"),))


def with_decimal(value: Cell) -> Text:
    """An entry that has its decimal beside it, if it is a fraction: 2/3 ≈ 0.67."""
    if not (isinstance(value, Fraction) and is_short_fraction(value)):
        return cell(value)
    return Text((*cell(value).parts, " ", *cell(write(value, latex=True, fractions=False)).parts))


_column_name = lru_cache(maxsize=256)(text)  # a class's worksheets repeat them


def table(
    header: Sequence[str | Text],
    rows: Iterable[Iterable[Cell]],
    total: Iterable[Cell] | None = None,
) -> Table:
    """A table. A string in the header is a template, so pass a user's name as `cell(name)`."""
    return Table(
        tuple(_column_name(name) if isinstance(name, str) else name for name in header),
        tuple(tuple(map(cell, row)) for row in rows),
        None if total is None else tuple(map(cell, total)),
    )
