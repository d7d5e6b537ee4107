"""Columns of numbers. Arithmetic on a column acts on every value, as it does in a spreadsheet."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from importlib.util import find_spec
from math import lcm
from operator import add, mul
from typing import Any

from gentlereg.errors import RegressionError
from gentlereg.numerics.exact import Number, exact, size
from gentlereg.numerics.rounding import result, rounded
from gentlereg.numerics.rows import rows_of
from gentlereg.numerics.unrounded import SPARE_BITS, Unrounded, ratio_like

LONG = 50_000  # values; past this, NumPy saves more time than it takes to load


class Column(Sequence[Number]):
    """Values kept as whole numbers over one scale, because those add up fast and never round.

    If they stand for rounded values, such as logarithms, `is_exact` is false and they give floats.

    >>> print(*Column([15, 25], scale=10) - 1)
    1/2 3/2
    """

    def __init__(self, wholes: Sequence[int], scale: int = 1, is_exact: bool = True) -> None:
        self.wholes = wholes  # a list, or for a long column an array("q")
        self.scale = scale
        self.is_exact = is_exact

    @staticmethod
    def of(ratios: Sequence[tuple[int, int]], is_exact: bool = True) -> Column:
        """The column of these numerators and denominators."""
        scale = lcm(*{bottom for _, bottom in ratios})
        return Column([top * (scale // bottom) for top, bottom in ratios], scale, is_exact)

    @staticmethod
    def near(ratios: Sequence[tuple[int, int]]) -> Column:
        """The same, to more digits than a float has: a common denominator may be far too long."""
        sizes = [top.bit_length() - bottom.bit_length() for top, bottom in ratios if top] or [0]
        bits = max(0, 2 * SPARE_BITS - max(sizes), SPARE_BITS - min(sizes))
        return Column([(top << bits) // bottom for top, bottom in ratios], 2**bits, False)

    def _like(self, wholes: Iterable[int], scale: int, *others: Any) -> Column:
        """A new column, which is exact only if all that went into it was."""
        rounds = (isinstance(o, Unrounded) or not getattr(o, "is_exact", True) for o in others)
        return Column(list(wholes), scale, self.is_exact and not any(rounds))

    def _over(self, scale: int) -> Sequence[int]:
        factor = scale // self.scale
        return self.wholes if factor == 1 else [whole * factor for whole in self.wholes]

    def _value(self, whole: int) -> Fraction:
        return ratio_like(whole, self.scale, self.is_exact)

    # Arithmetic

    def stretched(self, times: Number, plus: Number) -> Column:
        """Each value multiplied, and then added to."""
        (p, q), (r, s) = times.as_integer_ratio(), plus.as_integer_ratio()
        scale = lcm(q * self.scale, s)
        p, r = p * (scale // (q * self.scale)), r * (scale // s)
        return self._like([p * whole + r for whole in self.wholes], scale, times, plus)

    def __add__(self, other: Column | Number) -> Column:
        if not isinstance(other, Column):
            return self.stretched(1, exact(other))
        scale = lcm(self.scale, other.scale)
        return self._like(map(add, self._over(scale), other._over(scale)), scale, other)

    def __mul__(self, other: Column | Number) -> Column:
        if not isinstance(other, Column):
            return self.stretched(exact(other), 0)
        return self._like(map(mul, self.wholes, other.wholes), self.scale * other.scale, other)

    def __sub__(self, other: Column | Number) -> Column:
        return self + other * -1

    def __truediv__(self, number: Number) -> Column:
        if isinstance(number, Column):
            raise RegressionError("A column can be divided by a number, but not by a column.")
        return self * (1 / exact(number))

    def __neg__(self) -> Column:
        return self * -1

    def __rsub__(self, number: Number) -> Column:
        return -self + number

    __radd__, __rmul__ = __add__, __mul__

    def total(self) -> Number:
        return self._value(sum(self.wholes))

    def mean(self) -> Number:
        return self.total() / len(self)

    # Picking values out

    def __len__(self) -> int:
        return len(self.wholes)

    def __getitem__(self, index: int) -> Number:  # type: ignore[override]
        return self._value(self.wholes[index])

    def __iter__(self) -> Iterator[Number]:
        values = map(self._value, self.wholes)
        return values if self.is_exact else map(result, values)

    def take(self, indexes: Sequence[int]) -> Column:
        """The values at these places."""
        return self._like(map(self.wholes.__getitem__, indexes), self.scale)

    def joined(self, *others: Column) -> Column:
        """This column, with others below it."""
        scale = lcm(self.scale, *(other.scale for other in others))
        wholes = (whole for column in (self, *others) for whole in column._over(scale))
        return self._like(wholes, scale, *others)

    def ends(self) -> tuple[Number, Number]:
        """The smallest and the largest value."""
        quick = self.long_array
        ends = (min(self.wholes), max(self.wholes)) if quick is None else (quick.min(), quick.max())
        return self._value(int(ends[0])), self._value(int(ends[1]))

    def blur(self) -> Number:
        """The most that storing it as a float can have moved a value."""
        return 0 if self.is_exact else max(map(size, self.ends())) / 2**52

    def furthest_from_zero(self) -> int:
        """The index of the first value that has the largest size."""
        sizes = list(map(abs, self.wholes))
        return sizes.index(max(sizes))

    def cells(self, count: int) -> Any:
        """Which of `count` equal parts of the range each value falls in."""
        low = min(self.wholes)
        span = max(self.wholes) - low or 1
        return [(whole - low) * count // span for whole in self.wholes]

    def split(self, other: Any) -> Sequence[tuple[Number, Sequence[Number]]]:
        """Each different value, from the smallest, with the other column's values beside it."""
        places = places_of(self.wholes)
        keys = sorted(places)

        def row(k: int) -> tuple[Number, Sequence[Number]]:
            return rounded(self._value(keys[k])), other.take(places[keys[k]]).rounded()

        return rows_of(len(keys), row)

    # The same values in another form

    def in_wholes(self) -> Column:
        """The same values, for arithmetic that loses no digit even if they came as floats."""
        return Column(self.wholes, self.scale, self.is_exact)

    def in_floats(self) -> Column:
        """The same values, to be given as floats."""
        return Column(self.wholes, self.scale, is_exact=False) if self.is_exact else self

    def rounded(self) -> Sequence[Number]:
        """The values as users get them."""
        if self.is_exact:
            return tuple(self)
        try:
            floats = tuple([whole / self.scale for whole in self.wholes])
            if floats.count(0) == self.wholes.count(0):  # nothing was too small for a float
                return floats
        except OverflowError:
            pass
        return tuple(rounded(self._value(whole)) for whole in self.wholes)

    @property
    def long_array(self) -> Any:
        """A long column's whole numbers in NumPy, if it is there and floats can hold them."""
        return self._array if len(self) > LONG and find_spec("numpy") else None

    @cached_property
    def _array(self) -> Any:
        import numpy as np

        try:
            wholes = np.asarray(self.wholes, np.int64)
        except OverflowError:
            return None
        return wholes if wholes.min() >= -(2**53) and wholes.max() <= 2**53 else None


def places_of(labels: Iterable[Hashable]) -> dict[Any, list[int]]:
    """Where each different label stands, in the order in which they first appear."""
    places = defaultdict(list)
    for index, label in enumerate(labels):
        places[label].append(index)
    return dict(places)
