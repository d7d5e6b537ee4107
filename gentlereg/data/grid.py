"""Rows of cells, before we know which of them are titles, names or data."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from decimal import Decimal
from itertools import islice, pairwise
from typing import NamedTuple

from gentlereg.data import limits
from gentlereg.data.cells import is_text, is_value
from gentlereg.data.user import User

Cells = list[str]

CUT = "\r"
"""What parts the cells in a Grid, whatever parted them in the file. No cell holds one."""

WORKBOOK, SPACES, GAPS = CUT, " ", "  "
SPACED = (SPACES, GAPS)
"""Cells may be parted by any spaces, or by two or more so that a cell can hold single ones."""

MARKS = ("#", "%", "//", "; ", "!")
"""What a comment may start with."""
REMARK = re.compile(r"(?:#+|//|[;!]) +(?!of\b)|% +\d")  # "# of pets" and "% fat" are names


class Grid:
    """A whole file or sheet as text: a row to a line, in pieces of some thousands of rows.

    That takes far less time and memory than a million short lists.
    """

    def __init__(self, separator: str, user: User, has_quoted_labels: bool = False) -> None:
        self.separator, self.user = separator, user
        self.has_quoted_labels = has_quoted_labels
        """Whether the rows begin with a quoted cell, as R writes its row names."""
        self.is_sideways, self.count = False, 0
        self.pieces: dict[range, str] = {}
        """The text of each piece, under its row numbers."""
        self.comments: dict[int, Cells] = {}
        """Those that `rows` has met so far."""

    def add(self, text: str) -> None:
        self.user.progress(first := self.count)
        self.count += text.count("\n")
        self.pieces[range(first + 1, self.count + 1)] = text
        limits.check_size(self.count - limits.PROBE_ROWS)  # the data are counted exactly later

    def add_rows(self, rows: Iterable[Sequence[str]]) -> None:
        self.add("\n".join(map(CUT.join, rows)) + "\n")

    def turn_into(self, upright: Iterable[Sequence[str]]) -> None:
        self.is_sideways, self.count, self.pieces, self.comments = True, 0, {}, {}
        self.add_rows(upright)

    def rows(self, piece: range, step: int = 1) -> Iterator[tuple[int, Cells]]:
        """The numbered rows of a piece that are neither empty nor comments."""
        lines = self.pieces[piece][:-1].split("\n")
        for number, line in zip(piece[::step], lines[::step], strict=True):
            cells = line.lstrip(" ").split(CUT)
            if cells[0].startswith(MARKS) and _is_comment(cells, self.separator):
                self.comments[number] = cells
            elif line.strip():
                yield number, cells

    def end_rows(self, count: int, step: int = 1) -> dict[int, Cells]:
        """The first few of those rows in the whole grid; or with a step of -1, the last few."""
        rows = (row for piece in [*self.pieces][::step] for row in self.rows(piece, step))
        return {number: [*map(str.strip, cells)] for number, cells in sorted(islice(rows, count))}


class Sheet(NamedTuple):
    title: str
    rows: Callable[[], Iterator[tuple[Cells, bool]]]
    """Gives each row from the first, and whether it is hidden."""


def _is_comment(cells: Cells, separator: str) -> bool:
    """Whether a row is like `# Gain, 2.5`, and unlike `#1,4,80`, `#N/A,80` or `% fat,mass`."""
    values = len(value_places(cells))
    is_a_name = cells[1:] and re.match(r"%|#$|# ?of\b", cells[0])
    is_remark = REMARK.match(separator.join(cells)) or values == 1 or not (values or is_a_name)
    return bool(is_remark) and is_text(cells[0])


def cell_at(cells: Cells, index: int) -> str:
    return cells[index].strip() if index < len(cells) else ""


def trimmed(cells: Cells) -> Cells:
    """A row without the empty cells at its end."""
    return cells[: CUT.join(cells).rstrip().count(CUT) + 1]


def counts_from(start: int, cells: Cells) -> bool:
    return all(cell == str(number) for number, cell in enumerate(cells, start))


def value_places(cells: Cells) -> tuple[int, ...]:
    return tuple(index for index, cell in enumerate(cells) if is_value(cell))


def usual_places(places: Iterable[tuple[int, ...]]) -> tuple[int, ...]:
    """The commonest of some rows' `value_places`. Rows with a single value count last."""
    counts = Counter(filter(None, places))
    return max(counts, key=lambda found: (len(found) > 1, counts[found], len(found)), default=())


def is_set_apart(numbers: Sequence[int], index: int) -> bool:
    """Whether there is an empty row above this one, in a table that is not double spaced."""
    steps = [below - above for above, below in pairwise(numbers[max(index - 3, 0) : index + 3])]
    return index > 0 and numbers[index] - numbers[index - 1] > min(steps)


def stored_number(value: float, percent: bool) -> str:
    """A workbook's number, as text that can be read in one way only."""
    if isinstance(value, float) and float(f"{value:.12g}") == float(f"{value:.15g}"):
        value = float(f"{value:.12g}")  # the sheet shows 0.1 + 0.2 as 0.3
    text = f"{Decimal(repr(value)).scaleb(2):f}" if percent else repr(value)
    if text[-4:-3] == "." and "e" not in text:
        text += "0"  # a stored 1.234 is never a thousand and more
    return text + "%" * percent
