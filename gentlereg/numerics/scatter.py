"""The points of a sample: taking them in, giving them back, and making new samples of them."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import compress
from string import ascii_uppercase
from typing import Self

from gentlereg.errors import RegressionError
from gentlereg.numerics.columns import Column
from gentlereg.numerics.exact import Number, Numeric, exact
from gentlereg.numerics.paired import Paired
from gentlereg.numerics.rounding import result, rounded

GRID = 24  # cells across and up, for `landmarks`


class Scatter:
    """Points (x, y). `Sample` adds what the report computes from them."""

    def __init__(
        self,
        x: Iterable[Numeric] | Paired,
        y: Iterable[Numeric] | None,
        *,
        x_name: str | None = None,
        y_name: str | None = None,
    ) -> None:
        self.data = x if isinstance(x, Paired) else Paired(x, y)
        self.n = self.data.n
        self.x_name = x_name or _name_of(x, "x")
        self.y_name = y_name or _name_of(y, "y")
        if not self.data.sums.s_xx:
            raise RegressionError(
                "Every x is the same, so the points stand in one column and have no slope. "
                "You need at least two different x values."
            )

    @classmethod
    def from_points(
        cls, points: Iterable[tuple[Numeric, Numeric]], *, x_name: str = "x", y_name: str = "y"
    ) -> Self:
        """The sample of these (x, y) pairs."""
        pairs = list(points)
        for number, pair in enumerate(pairs, start=1):
            if isinstance(pair, str) or not hasattr(pair, "__len__") or len(pair) != 2:
                raise RegressionError(f"Point {number} must be a pair (x, y), such as (4, 80).")
        return cls([x for x, _ in pairs], [y for _, y in pairs], x_name=x_name, y_name=y_name)

    def __len__(self) -> int:
        return self.n

    def __repr__(self) -> str:
        return f"<Sample of {self.n} points: {self.y_name} against {self.x_name}>"

    # The sums, which are added up once, when the sample is made

    @property
    def x_bar(self) -> Number:
        """The mean of x."""
        return result(self.data.sums.x_bar)

    @property
    def y_bar(self) -> Number:
        """The mean of y."""
        return result(self.data.sums.y_bar)

    @property
    def s_xx(self) -> Number:
        """Σ(x − x̄)², equation (2.3)."""
        return result(self.data.sums.s_xx)

    @property
    def s_xy(self) -> Number:
        """Σ(x − x̄)(y − ȳ), equation (2.3)."""
        return result(self.data.sums.s_xy)

    @property
    def s_yy(self) -> Number:
        """Σ(y − ȳ)², equation (2.3)."""
        return result(self.data.sums.s_yy)

    # New samples from this one. Exact values stay exact, and floats stay floats.

    def map(
        self,
        rule: Callable[[Column, Column], tuple[Iterable[Numeric], Iterable[Numeric]]],
        *,
        x_name: str | None = None,
        y_name: str | None = None,
    ) -> Self:
        """New points made from these. The rule's x and y are whole columns, as in a spreadsheet.

        You can add, subtract and multiply them, and divide them by a number.

        >>> from gentlereg import Sample
        >>> print(*Sample([4, 5, 6], [80, 83, 88]).map(lambda x, y: (60 * x, y - 80)).y)
        0 3 8
        """
        x, y = rule(self.xs, self.ys)
        return type(self)(x, y, x_name=x_name or self.x_name, y_name=y_name or self.y_name)

    def take(self, indexes: Iterable[int]) -> Self:
        """The sample of some of these points, counting from zero; or a True or False for each."""
        places = list(indexes)
        if places and type(places[0]).__name__ == "bool":  # Python's, or NumPy's
            if len(places) != self.n:
                raise RegressionError(f"Give a True or a False for each of the {self.n} points.")
            places = list(compress(range(self.n), places))
        return self.map(lambda x, y: (x.take(places), y.take(places)))

    def swapped(self) -> Self:
        """The same points with x and y exchanged."""
        return self.map(lambda x, y: (y, x), x_name=self.y_name, y_name=self.x_name)

    def in_floats(self) -> Self:
        """The same points, giving floats. It needs no NumPy."""
        return self.map(lambda x, y: (x.in_floats(), y.in_floats()))

    # The points

    @property
    def is_exact(self) -> bool:
        """Whether results are Fractions wherever they can be."""
        return self.data.is_exact

    @property
    def xs(self) -> Column:
        """Every x, as a column to calculate with."""
        return self.data.columns[0]

    @property
    def ys(self) -> Column:
        """Every y, as a column to calculate with."""
        return self.data.columns[1]

    @cached_property
    def x(self) -> tuple[Number, ...]:
        """Every x, in order."""
        return tuple(self.xs.rounded())

    @cached_property
    def y(self) -> tuple[Number, ...]:
        """Every y, in order."""
        return tuple(self.ys.rounded())

    def label(self, index: int) -> str:
        """A point's name: A, B, C, … while the alphabet lasts, otherwise 1, 2, 3, …"""
        return point_label(index, self.n)

    @cached_property
    def x_range(self) -> tuple[Number, Number]:
        """The smallest and the largest x."""
        low, high = rounded(self.xs.ends())
        return low, high

    @cached_property
    def y_range(self) -> tuple[Number, Number]:
        """The smallest and the largest y."""
        low, high = rounded(self.ys.ends())
        return low, high

    def extrapolates(self, x: Numeric) -> bool:
        """Whether a prediction at x reaches outside the data."""
        return not exact(self.x_range[0]) <= exact(x) <= exact(self.x_range[1])

    @cached_property
    def landmarks(self) -> frozenset[int]:
        """The index of one point in each cell of a grid, so that no outlier is left out."""
        return self.data.one_in_each_cell(GRID)


def point_label(index: int, count: int) -> str:
    """The name of one of `count` points."""
    return ascii_uppercase[index] if count <= len(ascii_uppercase) else str(index + 1)


def _name_of(column: object, default: str) -> str:
    """A pandas column knows its own name."""
    name = getattr(column, "name", None)
    return default if name is None else str(name)
