"""Finding rows of totals, means and the like, which would otherwise be fitted as points.

There are three rules: `_labelled`, `_subtotals` and `_unlabelled`. A row that they find is left
out only when the user says so.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import pairwise, takewhile
from math import gcd

from gentlereg.data.cells import SUMMARY_OR_NAME, SUMMARY_WORD, is_summary_label
from gentlereg.data.grid import is_set_apart
from gentlereg.data.quoting import rows_named, tidy
from gentlereg.data.table import Column
from gentlereg.data.user import User
from gentlereg.data.values import Values
from gentlereg.numerics.unrounded import unrounded_root

_MOST = 8  # unlabelled summary rows at one end of a table
_EDGE = 10_000  # labels are sought in this many characters at each end of a column
_MENTION = re.compile(rf"(?<!\w)(?:{SUMMARY_WORD})(?!\w)")


class Rest:
    """One column without some rows, so that a cell in those rows can be compared with it."""

    def __init__(self, values: Values, without: Collection[int] = ()) -> None:
        self.values, self.without, self.scale = values, without, values.scale
        self.count = len(values.wholes) - len(values.gaps) - len(set(without) - values.gaps)
        self.total = values.total - sum(values.wholes[index] for index in without)

    @cached_property
    def cells(self) -> Sequence[int]:
        return self.values.without(self.without).wholes

    def _last_place(self, cell: int) -> int:
        """The place value of a number's last decimal: 10 for 2.5 on a scale of 100."""
        place = self.scale
        while cell % place:
            place //= 10
        return place

    def _rounds_to(self, value: Fraction | int, cell: int) -> bool:
        return 2 * abs(Fraction(cell) - value) <= self._last_place(cell) + abs(cell) // 10**12

    def is_sum(self, cell: int) -> bool:
        """Each cell may have been rounded after the sum was taken."""
        miss = abs(cell - self.total)
        rounding = self.scale > 1 and 2 * miss <= self.count + 1 and 500 * miss <= abs(cell)
        return rounding or miss * 10**12 <= abs(cell)

    def is_sum_or_mean(self, cell: int) -> bool:
        n = self.count
        return n > 1 and (self.is_sum(cell) or self._rounds_to(Fraction(self.total, n), cell))

    def is_statistic(self, cell: int) -> bool:
        if self.is_sum_or_mean(cell) or cell in self._statistics:
            return True
        may_be_rounded = cell % self.scale != 0 or cell >= 100 * self.scale
        return may_be_rounded and any(self._rounds_to(value, cell) for value in self._statistics)

    @cached_property
    def _statistics(self) -> list[Fraction | int]:
        """The count, the extremes, the range, the median, and each variance with its root."""
        cells, n = sorted(self.cells), self.count
        if n < 2:
            return []
        squares = sum(cell * cell for cell in cells) - Fraction(self.total**2, n)
        variances = [squares / (n - 1), squares / n, squares / (n - 1) / n]
        return [
            *(n * self.scale, cells[0], cells[-1], cells[-1] - cells[0]),
            Fraction(cells[n // 2] + cells[(n - 1) // 2], 2),
            *(variance / self.scale for variance in variances),
            *map(unrounded_root, variances),
        ]

    def is_beyond(self, cell: int) -> bool:
        """Whether a number is further from 0 than every cell on its side, as a sum is."""
        cells = [0, *self.cells]
        return not min(cells) <= cell <= max(cells)

    def stands_out(self, cell: int) -> bool:
        """Whether a sum or mean is unlike the cells: beyond them all, or with more decimals."""
        finer = self.count > 2 and self._last_place(cell) < self._last_place(gcd(*self.cells))
        return finer or (self.is_sum(cell) and self.is_beyond(cell))


def summary_rows(table: list[Column], x: Values, y: Values, user: User) -> list[int]:
    """The indexes of the summary rows to leave out."""
    if user.answer("summaries") == "keep":
        return []
    found, numbers, on_the_right = set(_unlabelled(x, y)), x.column.rows, False
    for column in table:
        if column in (x.column, y.column):
            on_the_right = True
            continue
        head, tail = column.text[:_EDGE].split("\n"), column.text[-_EDGE:].split("\n")
        cells = *enumerate(head), *enumerate(tail, len(numbers) - len(tail))
        labels = {index: cell.strip().lower() for index, cell in cells}
        found.update(_labelled(labels, on_the_right, x, y), _subtotals(labels, x, y))
    indexes = sorted((found - x.gaps - y.gaps).union(x.labelled, y.labelled))
    if rows := [numbers[index] for index in indexes]:
        first = ", ".join(filter(None, (column.cell(indexes[0]).strip() for column in table)))
        question = (
            f"Row {rows[0]} ({tidy(first, 50)}) looks like a total, a mean or another summary of "
            "the other rows, not a point."
        )
        if rows[1:]:
            question += f" The same goes for all of {rows_named(rows)}."
        user.ask("summaries", question)
        user.tell_rows("Left out as a summary of other rows", rows)
    return indexes


def _labelled(labels: dict[int, str], on_the_right: bool, x: Values, y: Values) -> Iterator[int]:
    """The rows at the top or the foot with labels such as Total or Mean, each used once.

    Some labels need numbers that agree with them: Max may be a student, "average" on the right may
    be a remark, and Total at the top may be a firm.
    """
    uses, indexes = Counter(labels.values()), range(len(x.wholes))
    likely = {at for at, label in labels.items() if uses[label] == 1 and is_summary_label(label)}

    def agrees(group: list[int]) -> bool:
        index, rests = group[-1], (Rest(x, group), Rest(y, group))
        label, row = labels[index], (x.wholes[index], y.wholes[index])
        if SUMMARY_OR_NAME.fullmatch(label) or (label == "average" and on_the_right):
            return all(map(Rest.is_statistic, rests, row))
        return label != "total" or index > 0 or any(map(Rest.is_beyond, rests, row))

    for inwards in (indexes, reversed(indexes)):
        group = list(takewhile(likely.__contains__, inwards))
        while group and not agrees(group):
            group.pop()
        yield from group


def _subtotals(labels: dict[int, str], x: Values, y: Values) -> Iterator[int]:
    """Rows anywhere with a label such as "Group A total", if x and y are both a sum or a mean.

    They may sum up the whole table, the section above or the section below. A label on several
    rows may just name a group, so at least half of those rows must agree.
    """
    found = [index for index, label in labels.items() if _MENTION.search(label)]
    whole_table, bounds = (Rest(x, found), Rest(y, found)), [-1, *found, len(x.wholes)]
    spans = [range(above + 1, below) for above, below in pairwise(bounds) if found]
    sections = [(_part(x, span), _part(y, span)) for span in spans]
    votes: Counter[str] = Counter()
    for index, beside in zip(found, pairwise(sections), strict=True):
        row = x.wholes[index], y.wholes[index]
        agrees = any(all(map(Rest.is_sum_or_mean, rests, row)) for rests in (whole_table, *beside))
        votes[labels[index]] += 1 if agrees or labels[index] == "subtotal" else -1
    return (index for index in found if votes[labels[index]] >= 0)


def _part(values: Values, span: range) -> Rest:
    cells = [values.wholes[index] for index in span if index not in values.gaps]
    return Rest(Values(values.column, cells, values.scale, set(), []))


def _unlabelled(x: Values, y: Values) -> Iterator[int]:
    """The first or last few rows, if they are statistics of the rest and that is hardly chance.

    So one of them must be plainly a sum or a mean, or an empty row must set them apart at the foot.
    Whatever follows a plain sum or mean at the foot is a summary too, even if we do not know it.
    """
    count, gaps = len(x.wholes), x.gaps | y.gaps
    for size in range(1, min(_MOST, count - 2) + 1):
        for group, at_foot in ((range(size), False), (range(count - size, count), True)):
            rests = Rest(x, group), Rest(y, group)
            rows = [(x.wholes[index], y.wholes[index]) for index in group if index not in gaps]
            plain = [_is_plain(row, *rests, at_foot) for row in rows]
            apart = at_foot and 2 * size < count and is_set_apart(x.column.rows, group[0])
            if rows and (apart or any(plain)):
                opens = at_foot and plain[0] and any(map(Rest.stands_out, rests, rows[0]))
                known = all(all(map(Rest.is_statistic, rests, row)) for row in rows)
                if known or (opens and count - size > 3):
                    yield from group


def _is_plain(row: tuple[int, int], xs: Rest, ys: Rest, at_foot: bool) -> bool:
    """Whether x and y are both a sum or a mean, in a way that a point seldom is."""
    x, y = row
    if not (any(row) and xs.is_sum_or_mean(x) and ys.is_sum_or_mean(y)):
        return False
    in_order = [*xs.cells, x] if at_foot else [x, *xs.cells]
    if len({b - a for a, b in pairwise(in_order)}) == 1:
        return False  # x just counts on: 1, 2, 3
    if at_foot and xs.count > 3 and x * xs.count == xs.total and y * ys.count == ys.total:
        return row not in zip(xs.cells, ys.cells, strict=False)  # two exact means
    if xs.count == 2 or max(map(abs, row)) < 10:  # chance is common, so only two sums will do
        sums = at_foot and all(row) and xs.is_sum(x) and ys.is_sum(y)
        return sums and xs.cells[0] * y != ys.cells[0] * x  # 2,4 + 3,6 = 5,10 is a point
    return xs.stands_out(x) or ys.stands_out(y)
