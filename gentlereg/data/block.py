"""Stage one: finding the block of data among titles, comments and footnotes."""

import re
from itertools import pairwise

from gentlereg.data import limits
from gentlereg.data.cells import is_value
from gentlereg.data.grid import Cells, Grid, is_set_apart, value_places
from gentlereg.data.heading import find_top
from gentlereg.data.quoting import quoted
from gentlereg.data.rows import Row, Usual
from gentlereg.data.sideways import turned
from gentlereg.errors import RegressionError

_FOOT_ROWS = 30  # how far from the end a footnote may be
_FOOTNOTE = re.compile(r"[#*†©]|(sources?|notes?|generated|exported)\b", re.I)
_RULE = re.compile(r"(?=.*(?:---|===|___))[-=_+:| ]+|```\w*")  # or a Markdown fence


class Block:
    """Where the data lie in a grid. A sideways grid is first turned upright."""

    def __init__(self, grid: Grid) -> None:
        first, user = _first_rows(grid), grid.user
        is_whole = first.keys() >= grid.end_rows(1, step=-1).keys()
        if is_whole and (upright := turned([*first.values()], grid)):
            user.tell("The table runs sideways, so each of its columns was read as a row.")
            grid.turn_into(upright)
            first = _first_rows(grid)
        self.grid, self.usual, numbers = grid, Usual([*first.values()]), [*first]
        rows = [
            Row(first[number], self.usual, number, is_set_apart(numbers, index))
            for index, number in enumerate(numbers)
        ]
        self.heading, self.data = find_top(rows, user)
        """The header and the units, as far as they exist; and the first rows of data."""
        if not self.data:
            raise RegressionError("There are no rows of numbers under the names of the columns.")
        self.start = self.data[0].number
        self.end, *self.footnotes = self._foot()
        """The numbers of the first and the last row of data, and of the rows below."""
        titles = {*numbers} - {row.number for row in self.heading + self.data}
        user.tell_rows("The text above the table was passed over", sorted(titles))
        if not self.heading and grid.separator == "," and self.start - 1 in first:
            _refuse_one_split_column(rows[len(titles) - 1], self.data)

    def _foot(self) -> list[int]:
        last = self.grid.end_rows(_FOOT_ROWS + 1, step=-1)
        numbers = [number for number in last if number >= self.start]
        for index, (above, below) in enumerate(pairwise(numbers)):
            if all(self._is_footnote(last[n], below > above + 1) for n in numbers[index + 1 :]):
                return numbers[index:]
        return numbers[-1:]

    def _is_footnote(self, cells: Cells, is_apart: bool) -> bool:
        """Whether a row at the foot of the table is words about it, not a faulty point.

        It starts with a word and has at most one value. It is also set apart, or is one cell, or
        starts as notes do (Source), or is a sentence.
        """
        row, filled = Row(cells, self.usual), list(filter(None, cells))
        if _RULE.fullmatch("".join(cells)):
            return True
        if not row.words() or is_value(filled[0]) or len(value_places(row.values)) > 1:
            return False
        alone = len(filled if 0 in self.usual.kinds else row) == 1  # Ann,, has two gaps
        sentence = sum(len(word) > 1 for word in row.words()) > 2
        return is_apart or alone or sentence or bool(_FOOTNOTE.match(filled[0]))


def _refuse_one_split_column(title: Row, data: list[Row]) -> None:
    """One name over 1,75 and 1,8 is a single column with decimal commas, not a title."""
    one_name = len(title) == 1 and re.fullmatch(r"\w+( ?[(\[].*)?", title[0])
    if one_name and all(re.fullmatch(r"-?\d+(,\d+)?", ",".join(row)) for row in data):
        raise RegressionError(
            f"Row {title.number} names one column, {quoted(title[0])}, so the commas below it may "
            "be decimal commas. Give two columns, with a name over each."
        )


def _first_rows(grid: Grid) -> dict[int, Cells]:
    """Enough rows to show the layout. A rule above the data is dropped; inside, it is a gap."""
    rows = grid.end_rows(limits.PROBE_ROWS)
    if not rows:
        raise RegressionError("The table is empty. Give two columns of numbers, x and y.")
    limits.check_size(0, max(map(len, rows.values())))
    start = next((number for number in rows if len(value_places(rows[number])) > 1), 0)
    return {n: row for n, row in rows.items() if n >= start or not _RULE.fullmatch("".join(row))}
