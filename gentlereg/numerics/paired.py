"""Two columns of one length and one kind, with their sums."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from functools import cache, cached_property, partial
from importlib import import_module
from typing import Any, TypeAlias

from gentlereg.errors import RegressionError
from gentlereg.numerics.columns import Column
from gentlereg.numerics.exact import Number
from gentlereg.numerics.intake import read_columns
from gentlereg.numerics.sums import Sums, exact_sums

Two: TypeAlias = tuple[Number, Number]  # one for x, and one for y

COPY_AT_ONCE = 10_000  # a longer NumPy column is copied only when its points are first needed


@cache
def _floats(module: str) -> Any:
    """Only floats need NumPy, so these modules are loaded when the first ones come."""
    return import_module(f"gentlereg.numerics.float_{module}")


class Paired:
    """Columns x and y as they were given. All that tells exact values from floats is here."""

    def __init__(self, x: Any, y: Any) -> None:
        xs, ys = read_columns(x, y)
        self.n = len(xs)
        if len(ys) != self.n:
            raise RegressionError(
                f"x has {self.n} values and y has {len(ys)}. Every point needs one of each."
            )
        if self.n < 2:
            raise RegressionError(f"A line needs at least two points, and you gave {self.n}.")
        if type(xs) is Column:
            self.columns = xs, ys
            self.sums = self.precise_sums = exact_sums(xs, ys)
            return
        is_short = self.n <= COPY_AT_ONCE
        self._arrays = (xs.copy(), ys.copy()) if is_short else (xs, ys)
        self._may_change = not is_short and not (isinstance(x, Column) and isinstance(y, Column))
        self._glance = _glance(xs, ys) if self._may_change else []
        self.sums, is_precise = _floats("sums").float_sums(xs, ys)
        if is_precise:
            self.precise_sums = self.sums

    @property
    def is_exact(self) -> bool:
        return type(self.sums.s_xx) is Fraction

    @cached_property
    def columns(self) -> tuple[Column, Column]:
        """Our own copy of long arrays, which must still be the ones that gave the sums."""
        xs, ys = (array.astype(float, copy=self._may_change) for array in self._arrays)
        if self._may_change:
            self._unchanged(_floats("sums").float_sums(xs, ys)[0])
            self._arrays = xs, ys
        return _floats("columns").FloatColumn(xs), _floats("columns").FloatColumn(ys)

    @cached_property
    def precise_sums(self) -> Sums:
        """Sums that keep their digits even in s_yy − s_xy²/s_xx. Floats may need a second pass."""
        return self._unchanged(_floats("sums").precise_sums(*self._arrays, self.sums))

    def _unchanged(self, new: Sums) -> Sums:
        """Check that the points are in their order, and that only rounding parts the sums."""
        _, _, s_xx, _, s_yy = self.sums
        squared_sizes = (s_xx / self.n, s_yy / self.n, s_xx * s_xx, s_xx * s_yy, s_yy * s_yy)
        gaps = zip(new, self.sums, squared_sizes, strict=True)
        has_moved = self._may_change and _glance(*self._arrays) != self._glance
        if has_moved or any((p - q) ** 2 * 10**24 > size for p, q, size in gaps):
            raise RegressionError(
                "x or y has changed since this Sample was made from them. Make a new Sample."
            )
        return new

    def quick_columns(self) -> tuple[Column, Column]:
        """The columns in floats if they are long, for work in which not every digit matters."""
        return _quick(self.columns[0]), _quick(self.columns[1])

    def one_in_each_cell(self, count: int) -> frozenset[int]:
        """The last point in each cell of a grid that has `count` cells across and up."""
        xs, ys = self.quick_columns()
        across, up = xs.cells(count), ys.cells(count)
        if isinstance(across, list) or isinstance(up, list):
            cells = zip(across, up, strict=True)
            return frozenset(dict(zip(cells, range(self.n), strict=True)).values())
        return frozenset(_floats("columns").last_of_each(across * (count + 1) + up))

    def without(self, index: int) -> Paired:
        """All but one point. This takes no longer for many points than for few."""
        xs, ys = self.columns
        new = self.precise_sums.without(xs[index], ys[index], self.n)
        if self.is_exact or _keeps_half(new, self.precise_sums):
            return _Derived(self.n - 1, new, partial(_all_but, self, index))
        return Paired(*_all_but(self, index))

    def rescaled(self, times: Two, plus: Two) -> Paired:
        """Each x and y multiplied, and then added to."""
        sums = self.precise_sums.stretched(*times)
        sums = sums._replace(x_bar=sums.x_bar + plus[0], y_bar=sums.y_bar + plus[1])
        return _Derived(self.n, sums, partial(_rescaled, *self.columns, times, plus))


class _Derived(Paired):
    """The sums follow from those of other points. The columns are made when they are asked for."""

    def __init__(self, n: int, sums: Sums, make: Callable[[], tuple[Column, Column]]) -> None:
        self.n, self._make = n, make
        self.sums = self.precise_sums = sums

    @cached_property
    def columns(self) -> tuple[Column, Column]:
        return self._make()

    @cached_property
    def _afresh(self) -> Paired:
        return Paired(*self.columns)

    def without(self, index: int) -> Paired:
        """Start from new sums, or taking away point after point would pile up their rounding."""
        return self._afresh.without(index)


def _glance(*arrays: Any) -> list[Any]:
    """A few values from all along the arrays. Sorting the points changes these, not the sums."""
    return [array[:: len(array) // 32].tolist() for array in arrays]


def _quick(column: Column) -> Column:
    if column.long_array is None:
        return column
    floats: Column = _floats("columns").FloatColumn(column.long_array.astype(float))
    return floats / column.scale


def _rescaled(xs: Column, ys: Column, times: Two, plus: Two) -> tuple[Column, Column]:
    return xs.stretched(times[0], plus[0]), ys.stretched(times[1], plus[1])


def _all_but(whole: Paired, index: int) -> tuple[Column, Column]:
    others = list(range(whole.n))
    del others[index]
    return whole.columns[0].take(others), whole.columns[1].take(others)


def _keeps_half(new: Sums, old: Sums) -> bool:
    """In floats, taking away most of a sum would leave mostly its rounding."""
    spreads = 2 * new.s_xx > old.s_xx and 2 * new.s_yy > old.s_yy
    return spreads and 2 * new.left_over > old.left_over
