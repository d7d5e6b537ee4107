"""The block of data, cut into named columns.

A column is kept as one string, which takes far less memory than a million short ones.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice, repeat, zip_longest

from gentlereg.data import limits
from gentlereg.data.block import Block
from gentlereg.data.cells import NUMERIC, Kind, is_missing, kind_of
from gentlereg.data.grid import CUT, SPACED, SPACES, WORKBOOK, Cells, Grid, cell_at, trimmed
from gentlereg.data.names import heading_of
from gentlereg.data.quoting import quoted, tidy
from gentlereg.data.rows import Row
from gentlereg.errors import RegressionError

_ODD_START = re.compile(r"\n[\s#%/;!]")  # the next row may be empty, or a comment
_NOT_CUTS = bytes(range(256)).translate(None, f"{CUT}\n".encode())
_MENDS = {
    ",": "If a comma is part of a number or a name, put that cell in quotation marks "
    "or separate the columns with semicolons; otherwise name every column.",
    SPACES: "If a space is part of a cell, separate the columns with commas or tabs.",
}


@dataclass(eq=False)
class Column:
    position: int
    """Counting from 1."""
    heading: str
    """Its name in the header, which may be empty."""
    unit: str
    """What a row of units says about it."""
    text: str
    """Its cells, one to a line."""
    rows: Sequence[int]
    """The row number of each cell."""
    separator: str
    is_sideways: bool

    @property
    def name(self) -> str:
        name = self.heading or f"column {self.position}"
        return f"{name} ({self.unit})" if self.unit else name

    @property
    def label(self) -> str:
        """The column, in a message."""
        name = quoted(self.name) if self.heading else self.position
        return f"{'row' if self.is_sideways else 'column'} {name}"

    @cached_property
    def first_cells(self) -> Cells:
        """The first cells that are not empty."""
        cells = islice(re.finditer(r"\S.*", self.text), limits.PROBE_ROWS)
        return [cell[0].strip() for cell in cells]

    @cached_property
    def kind(self) -> Kind:
        """NUMBER, DATE, TEXT or MISSING. Typos do not turn a column of numbers into text."""
        kinds = [kind_of(cell) for cell in self.first_cells if not is_missing(cell)]
        if not kinds:  # the numbers may start further down
            return Kind.NUMBER if re.search(r"\d", self.text) else Kind.MISSING
        half = len(kinds) / 2
        if kinds.count(Kind.DATE) > half:
            return Kind.DATE
        numeric = kinds.count(Kind.NUMBER) >= half / 2 or sum(map(kinds.count, NUMERIC)) > half
        return Kind.NUMBER if numeric else Kind.TEXT

    def cell(self, index: int) -> str:
        return self.text.split("\n", index + 1)[index]

    def example(self, index: int) -> str:
        return f"{quoted(self.cell(index))} in row {self.rows[index]}"

    def about(self, index: int, problem: str) -> str:
        """A sentence about one cell, which says where to find it."""
        place = f"{'Column' if self.is_sideways else 'Row'} {self.rows[index]}, {self.label}"
        return f"{place}: {quoted(self.cell(index))} {problem}"


def columns_of(grid: Grid) -> list[Column]:
    """The columns. The user is told of every row that is not part of them."""
    block, user = Block(grid), grid.user
    header, units = heading_of(block)
    texts, rows = _collect(block, len(header) or block.usual.width)
    user.progress(block.end - block.start + 1)
    user.tell_rows("The text below the table was passed over", block.footnotes)
    comments = grid.comments.keys() - {row.number for row in block.heading}
    user.tell_rows("Comments were passed over", sorted(comments))
    columns = []
    for index, text in enumerate(texts):
        name, unit = tidy(cell_at(header, index)), tidy(cell_at(units, index).strip("()[]-"))
        columns.append(Column(index + 1, name, unit, text, rows, grid.separator, grid.is_sideways))
    while columns[1:] and not (columns[-1].heading or columns[-1].first_cells):
        columns.pop()
    return columns


def _collect(block: Block, width: int) -> tuple[list[str], Sequence[int]]:
    """The text of each column, and the row numbers. If a piece is even, one split cuts it up."""
    grid, span = block.grid, range(block.start, block.end + 1)
    spare = grid.separator not in SPACED  # for remarks to the right, such as "Total"
    parts: list[list[str]] = [[] for _ in range(width + spare)]
    runs: list[Sequence[int]] = []
    for piece, text in grid.pieces.items():
        if piece[0] in span and piece[-1] in span and _is_even(text, width):
            cells = text[:-1].replace("\n", CUT).split(CUT)
            runs.append(piece)
            columns = ["\n".join(cells[index::width]) for index in range(width)]
        elif rows := {n: cells for n, cells in grid.rows(piece) if n in span}:
            for number, cells in rows.items():
                if len(cells) != width:
                    _check_uneven(cells, number, width, block)
            runs.append(list(rows))
            columns = list(map("\n".join, zip_longest(*rows.values(), fillvalue="")))
        else:
            continue
        limits.check_size(count := sum(map(len, runs)), width)
        empty = "\n" * (len(runs[-1]) - 1)
        for part, column in zip(parts, chain(columns, repeat(empty)), strict=False):
            part.append(column)
    return list(map("\n".join, parts)), span if len(span) == count else list(chain(*runs))


def _is_even(text: str, width: int) -> bool:
    """Whether every line has this many cells, and none is empty or may be a comment."""
    cuts, row = text.encode().translate(None, _NOT_CUTS), f"{CUT * (width - 1)}\n".encode()
    return cuts == row * (len(cuts) // width) and not _ODD_START.search("\n" + text)


def _check_uneven(cells: Cells, number: int, width: int, block: Block) -> None:
    """Refuse a row whose cells may have slipped sideways."""
    separator, after = block.grid.separator, max(block.usual.kinds) + 1
    if len(cells) < width:
        if separator in SPACED and cells[1:]:
            row = Row(cells, block.usual)
            if row.is_short or not all(row.fits):
                raise RegressionError(
                    f"Row {number} has {len(cells)} cells for {width} columns, so it is not clear "
                    "which one is missing. Write NA in the gap."
                )
        return
    if separator == WORKBOOK and not cell_at(cells, width):
        return  # other work, beyond an empty column
    # A remark to the right of the table is harmless. A number there has been pushed over.
    spill = cells[min(after, width) if separator == "," else width :]
    if separator == SPACES and after < width:
        spill = [cells[after]]  # the rest are the words of a note
    if any(kind_of(cell) in NUMERIC for cell in spill):
        mend = _MENDS.get(separator, "Name every column, or remove the extra cells.")
        count = max(len(trimmed(cells)), width + 1)
        raise RegressionError(f"Row {number} has {count} cells for {width} columns. {mend}")
