"""Stage three: reading a column's cells as exact numbers, all in one notation."""

import re
from array import array
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any

from gentlereg.data import limits
from gentlereg.data.cells import Kind, is_summary_label, notation_of, shape_of
from gentlereg.data.quoting import quoted
from gentlereg.data.shapes import Shapes
from gentlereg.data.table import Column
from gentlereg.data.user import User
from gentlereg.errors import RegressionError
from gentlereg.numerics import columns
from gentlereg.numerics.typed import plain

_LEADING_ZERO = re.compile(r"0(?<![\d.,]0)([.,])\d")  # nobody groups thousands as 0,125


@dataclass
class Values:
    """A column's exact numbers. Each is a whole number over `scale`, or 0 if it is missing."""

    column: Column
    wholes: Sequence[int]
    scale: int
    gaps: set[int]
    """The indexes of the missing values."""
    labelled: list[int]
    """Those of them where a word such as "Total" stands in place of a number."""

    @cached_property
    def total(self) -> int:
        return sum(self.wholes)

    @cached_property
    def present(self) -> columns.Column:
        return self.without(())

    def without(self, indexes: Collection[int]) -> columns.Column:
        """The numbers that are present, but for those in some rows."""
        return columns.Column(without_rows(self.wholes, self.gaps.union(indexes)), self.scale)


def without_rows(items: Sequence[Any], indexes: Collection[int]) -> Sequence[Any]:
    if not indexes:
        return items
    kept = array("q") if isinstance(items, array) else []
    for above, below in pairwise([-1, *sorted(indexes), len(items)]):
        kept.extend(items[above + 1 : below])
    return kept


def read_numbers(column: Column, partner: Column, table: list[Column], user: User) -> Values:
    """Each cell's digits make a whole number, and its shape gives its sign and its point."""
    cells = Shapes(column)
    mark = _decimal_mark(cells, partner, table, user)
    _tell_notation(cells, mark, user)
    places = {shape: n.places[mark] - n.power for shape, n in cells.numbers.items()}
    most = max(0, *places.values())
    if (spread := most - min(places.values())) * len(column.rows) > limits.MAX_COLUMN_DIGITS:
        raise RegressionError(
            f"The numbers in {column.label} differ by about {spread} powers of ten, too many for "
            "so long a table. Round the tiniest ones to 0, or use fewer rows."
        )
    factors = {shape: n.sign * 10 ** (most - places[shape]) for shape, n in cells.numbers.items()}
    others = {*cells.shapes} - {*places}
    gaps, labelled = cells.where(others), cells.where({*filter(is_summary_label, others)})
    return Values(column, cells.scaled(factors), 10**most, set(gaps), labelled)


def _tell_notation(cells: Shapes, mark: str, user: User) -> None:
    label, used = cells.column.label, "".join(cells.numbers)
    group, groups = (".", "points") if mark == "," else (",", "commas")
    if mark == "," and mark in used:
        user.tell(f"The commas in {label} were read as decimal commas.")
    if group in used:
        user.tell(f"The {groups} in {label} were read as thousands marks.")
    if "(" in used:
        user.tell(f"Numbers in brackets in {label} were read as negative.")
    if unit := max((notation.unit for notation in cells.numbers.values()), key=len):
        user.tell(f"The unit {quoted(unit)} was taken off each cell of {label}.")


def _decimal_mark(cells: Shapes, partner: Column, table: list[Column], user: User) -> str:
    """The mark that a column's own cells show; or else the user's; or else that of the others."""
    column = cells.column
    proofs: dict[str, str] = {}
    unclear = ""  # the first shape, such as 9,999, whose value depends on the mark
    for shape, notation in cells.numbers.items():
        if len(notation.places) == 1:
            proofs.setdefault(min(notation.places), shape)
        elif any(notation.places.values()):
            unclear = unclear or shape
    if len(proofs) > 1:
        first, second = proofs.values()
        raise cells.fault(
            second,
            f"and {column.example(cells.first(first))} use points and commas in different ways. "
            "Write the whole column with one decimal mark.",
        )
    if not unclear:
        return min(proofs, default=".")
    marks = {*proofs, *_LEADING_ZERO.findall(plain(column.text))}
    if len(marks) > 1:
        raise RegressionError(
            f"There are both decimal points and decimal commas in {column.label}. "
            "Write the whole column with one decimal mark."
        )
    if not marks and not user.answer("decimal"):
        marks = {m for other in table if other.kind is Kind.NUMBER for m in _marks_shown(other)}
        # A spreadsheet that writes 1.200 for 1200 puts semicolons or tabs between its cells.
        if "," not in "".join(cells.numbers) and column.separator not in (";", "\t"):
            marks = _marks_shown(partner) if "," in marks else {"."}
    if len(marks) == 1:
        return marks.pop()
    question = cells.fault(unclear, "can be read two ways, as a decimal or as thousands.")
    return "," if user.ask("decimal", str(question)) == "comma" else "."


def _marks_shown(column: Column) -> set[str]:
    """The decimal marks that a column's first cells prove to be in use, as 1,5 does."""
    notations = map(notation_of, set(map(shape_of, column.first_cells)))
    proved = {min(n.places) for n in notations if n and len(n.places) == 1}
    return proved or set(_LEADING_ZERO.findall(plain("\n".join(column.first_cells))))
