"""The tables of a worked solution. Each is narrow enough for a phone."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from operator import mul, sub
from typing import Any

from gentlereg.core.line import Line
from gentlereg.core.pairs import PairLine, pair_lines
from gentlereg.core.sample import Sample
from gentlereg.explain.blocks import Block, Cell, Text, cell, table, text, with_decimal
from gentlereg.explain.digits import FIRST_ROWS, MOST_ROWS, as_shown, shown_point, total, visible
from gentlereg.explain.numbers import CALCULATOR_DIGITS, Approximate, Rounded, Shown, in_full, seen
from gentlereg.explain.places import all_exact, all_short, as_rounded, power, typeable
from gentlereg.explain.working import Working
from gentlereg.numerics.exact import Number, exact

DX, DY = r"x - \bar{x}", r"y - \bar{y}"
Z_PLACES = 3


class WorkedColumn:
    """Entries that are worked out from the numbers shown, as by hand, and their true values."""

    def __init__(self, shown: Iterable[Any], true: Iterable[Number]) -> None:
        self.shown, self.true = list(shown), list(true)

    @cached_property
    def seen(self) -> list[Number]:
        return list(map(seen, self.shown))

    def __mul__(self, other: "WorkedColumn") -> "WorkedColumn":
        true = map(mul, map(exact, self.true), map(exact, other.true))  # floats could overflow
        return WorkedColumn(map(mul, self.seen, other.seen), true)

    def like(self, total: Shown, fractions: bool = False) -> "WorkedColumn":
        """With the places of its total or mean, and at least four digits in its largest entry."""
        places = max(as_rounded(total).places, 3 - power(max(map(abs, self.shown))))
        return self.rounded(places, fractions)

    def rounded(self, places: int, fractions: bool = False) -> "WorkedColumn":
        """As it is, if it is true and short. If not, it is rounded alike, so that it adds up."""
        is_short = self.shown == self.true and all_short(self.true)
        if is_short and (fractions or all_exact(map(as_rounded, self.true))):
            return self
        entries = []
        for value, true in zip(self.shown, self.true, strict=True):
            kept = max(places, 0) if power(value) < CALCULATOR_DIGITS else places
            shown = seen(Rounded(value, kept))
            entries.append(Rounded(shown, kept) if shown == true else Approximate(shown, kept))
        return WorkedColumn(entries, self.true)


def data_table(
    sample: Sample, *, whole: bool = False, more: Iterable[tuple[str, Sequence[Any]]] = ()
) -> Working:
    """The points, under the names of their columns. A long table is shortened, unless `whole`.

    `more` adds columns, each as its name and its values.

    >>> print(data_table(Sample([4, 5], [80, 83], x_name="hours")))
        Point   hours (x)    y
        ─────   ─────────   ──
        A               4   80
        B               5   83
    """
    header = [
        text(f"${letter}$" if name == letter else f"`name` $({letter})$", name=name)
        for letter, name in (("x", sample.x_name), ("y", sample.y_name))
    ]
    more = list(more)
    header += [cell(name) for name, _ in more]

    def row(index: int) -> list[Cell]:
        others = (values[index] for _, values in more)
        in_words = (v if isinstance(v, str) else in_full(v) for v in others)
        return [sample.label(index), *shown_point(sample, index), *in_words]

    if whole:
        return Working([table(["Point", *header], map(row, range(sample.n)))])
    return Working(shortened_table(["Point", *header], range(sample.n), row))


def deviation_table(sample: Sample) -> Working:
    """Two tables: the deviations from the means, then their squares and products."""
    shown, data, true = as_shown(sample), _data(sample), _columns(sample, sample.deviation)
    means, sums = [shown.x_bar, shown.y_bar], [shown.s_xx, shown.s_xy, shown.s_yy]
    deviations = [
        WorkedColumn([v - seen(mean) for v in column.seen], right).like(mean, shown.in_fractions)
        for column, right, mean in zip(data, true, means, strict=True)
    ]
    products = [
        column.like(added, shown.in_fractions)
        for column, added in zip(_products(*deviations), sums, strict=True)
    ]
    uses = text(r"The tables use $\bar{x} = `x`$ and $\bar{y} = `y`$.", x=means[0], y=means[1])
    return Working(
        ([] if all_exact(means) else [uses])
        + _worked_table(sample, ["x", "y", DX, DY], data + deviations)
        + _worked_table(sample, [f"({DX})^2", f"({DX})({DY})", f"({DY})^2"], products, sums)
    )


def left_over_table(left: Sample, sums: list[Shown]) -> list[Block]:
    """Two tables: the residuals of x and of y, then their squares and products."""
    data = _data(left)
    products = list(map(WorkedColumn.like, _products(*data), sums))
    first = _worked_table(left, ["e_x", "e_y"], data)
    return first + _worked_table(left, ["e_x^2", r"e_x\,e_y", "e_y^2"], products, sums)


def totals_table(sample: Sample, y_squared: bool = True) -> Working:
    """x and y with their plain squares and products, and the total of each column."""
    totals = [total(sample, f"sum_{name}") for name in ("x", "y", "xx", "xy", "yy")]
    columns = _data(sample)
    for column, added in zip(_products(*columns), totals[2:], strict=True):
        is_true = column.shown == column.true
        columns.append(
            WorkedColumn(map(typeable, column.true), ()) if is_true else column.like(added)
        )
    header, count = ["x", "y", "x^2", "xy", "y^2"], 5 if y_squared else 4
    return Working(_worked_table(sample, header[:count], columns[:count], totals[:count]))


def z_table(sample: Sample) -> Working:
    """Each point's z-scores and their product. The products add up to (n − 1)r."""
    z_x, z_y = (WorkedColumn(z, z).rounded(Z_PLACES) for z in _columns(sample, sample.z_score))
    products = (z_x * z_y).rounded(Z_PLACES)
    added = Rounded((sample.n - 1) * sample.r, max(as_rounded(v).places for v in products.shown))
    header = ["z_x", "z_y", "z_x z_y"]
    return Working(_worked_table(sample, header, [z_x, z_y, products], [None, None, added]))


def error_table(sample: Sample, line: Line) -> Working:
    """Each point's error, or residual, from a line, and its square. The last row holds the SSE.

    >>> print(error_table(Sample([4, 5, 6], [80, 83, 88]), Line(68, 3)))
        Point   x    y    ŷ   e   e²
        ─────   ─   ──   ──   ─   ──
        A       4   80   80   0    0
        B       5   83   83   0    0
        C       6   88   86   2    4
        ─────   ─   ──   ──   ─   ──
        SSE                        4
    """
    shown, (x, y) = as_shown(sample, line), _data(sample)
    (a, b), places = shown.coefficients(), shown.height_places
    errors = [exact(sample.error(line, i)) for i in visible(sample.n)]
    heights, squares = list(map(sub, y.seen, errors)), list(map(mul, errors, errors))
    fractions = shown.in_fractions and all_exact([a, b]) and all_short(heights + errors + squares)
    y_hat = WorkedColumn(Line(seen(a), seen(b))(x.seen), heights).rounded(places, fractions)
    e = WorkedColumn(map(sub, y.seen, y_hat.seen), errors).rounded(places, fractions)
    if not any(errors):  # rounding must not make a perfect fit look imperfect
        y_hat, e = y, WorkedColumn(errors, errors)
    columns = [x, y, y_hat, e, (e * e).like(shown.sse, fractions)]
    uses = "$a = `a`$ and $b = `b`$" if line.intercept else "$b = `b`$"
    blocks = [] if all_exact([a, b]) else [text(f"The table uses {uses}.", a=a, b=b)]
    header, totals = ["x", "y", r"\hat{y}", "e", "e^2"], [*[None] * 4, shown.sse]
    return Working([*blocks, *_worked_table(sample, header, columns, totals, "SSE")])


def pair_table(sample: Sample) -> Working:
    """The line through each pair of points, and its weight: the square of its run."""

    def row(pair: PairLine) -> list[Cell]:
        name, _, _, line, weight = pair
        return [name, *map(with_decimal, (line.slope, line.intercept, typeable(weight)))]

    header = ["Pair", "Slope", "Intercept", "Weight"]
    return Working(shortened_table(header, pair_lines(sample), row))


def _columns(sample: Sample, row: Callable[[int], Iterable[Any]]) -> list[Sequence[Any]]:
    """The columns of the rows that a table shows."""
    return list(zip(*map(row, visible(sample.n)), strict=True))


def _data(sample: Sample) -> list[WorkedColumn]:
    shown = _columns(sample, lambda index: shown_point(sample, index))
    return list(map(WorkedColumn, shown, _columns(sample, sample.point)))


def _products(u: WorkedColumn, v: WorkedColumn) -> list[WorkedColumn]:
    return [u * u, u * v, v * v]


def _worked_table(
    sample: Sample,
    symbols: Iterable[str],
    columns: Sequence[WorkedColumn],
    totals: Sequence[Shown | None] = (),
    total_name: str = "Total",
) -> list[Block]:
    """Columns under their symbols, with a note if rounding spoils a total."""
    rows = zip(*(map(with_decimal, column.shown) for column in columns), strict=True)
    row_of = dict(zip(visible(sample.n), rows, strict=True))
    last = [cell(total_name), *map(with_decimal, totals)] if totals else None
    header = [f"${symbol}$" for symbol in symbols]
    blocks = point_table(sample, header, row_of.__getitem__, last)
    if sample.n <= MOST_ROWS and any(map(_misses, columns, totals)):
        blocks.append(text("The entries are rounded, so they do not quite add up to the total."))
    return blocks


def _misses(column: WorkedColumn, added: Shown | None) -> bool:
    return added is not None and sum(column.seen) != seen(added)


def point_table(
    sample: Sample,
    header: Sequence[str | Text],
    row: Callable[[int], Iterable[Cell]],
    last: Iterable[Cell] | None = None,
) -> list[Block]:
    """A row for each point, after its label. `row` takes the point's index."""
    return shortened_table(
        ["Point", *header], range(sample.n), lambda index: [sample.label(index), *row(index)], last
    )


def shortened_table(
    header: Sequence[str | Text],
    things: Sequence[Any],
    row: Callable[[Any], Iterable[Cell]],
    last: Iterable[Cell] | None = None,
) -> list[Block]:
    """A row for each thing. If there are too many, it has a gap and a note."""
    count = len(things)
    rows = [row(things[index]) for index in visible(count)]
    if len(rows) == count:
        return [table(header, rows, last)]
    note = f"The table is shortened: it shows {len(rows)} of the {count} {str(header[0]).lower()}s."
    rows.insert(FIRST_ROWS, ["…"] * len(header))
    return [table(header, rows, last), text(note + " Its last row counts them all." * bool(last))]
