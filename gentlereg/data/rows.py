"""The table's usual row. Each row at the top or the foot is judged by how it fits that one."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import filterfalse
from typing import Any

from gentlereg.data.cells import Kind, is_missing, kind_of
from gentlereg.data.grid import Cells, cell_at, trimmed, usual_places, value_places
from gentlereg.errors import RegressionError


class Usual:
    """The commonest kind of row that holds values."""

    def __init__(self, rows: list[Cells]) -> None:
        if not (places := usual_places(map(value_places, rows))):
            raise RegressionError(
                "No numbers were found. Give x and y as two columns, one point to a row, with a "
                "comma, a semicolon, a tab or spaces between them."
            )
        usual = [cells for cells in reversed(rows) if value_places(cells) == places]
        self.width = _commonest(map(len, usual))
        self.kinds = {at: _commonest(kind_of(cells[at]) for cells in usual) for at in places}
        """The columns of values, and the kind of each."""


class Row(Cells):
    """The cells of a row, and how they fit the usual row. `is_apart` if an empty row is above."""

    def __init__(self, cells: Cells, usual: Usual, number: int = 0, is_apart: bool = False) -> None:
        super().__init__(cells)
        self.number, self.is_apart = number, is_apart
        self.values = [cell_at(cells, index) for index in usual.kinds]
        """Its cells in the columns of values."""
        self.fits = [
            kind_of(cell) in (kind, Kind.NUMBER, Kind.MISTYPED)
            for cell, kind in zip(self.values, usual.kinds.values(), strict=True)
            if not is_missing(cell)
        ]
        """For each of those that is not missing, whether it is of its column's kind."""
        self.is_point = all(self.fits) and len(self.fits) >= min(2, len(self.values))
        self.is_names = set(self.fits) == {False} and len(trimmed(cells)) > 1
        self.is_short, self.is_full = len(cells) <= max(usual.kinds), len(cells) == usual.width

    def words(self) -> list[str]:
        """NA is not a word, and a typo such as 6x1 has none."""
        return re.findall(r"\b[^\W\d_]+", " ".join(filterfalse(is_missing, self)))


def _commonest(items: Iterable[Any]) -> Any:
    return Counter(items).most_common(1)[0][0]
