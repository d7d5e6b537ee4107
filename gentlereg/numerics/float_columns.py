"""Columns that came as NumPy floats: fast, and wary of the digits that subtracting can lose."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, TypeAlias, TypeGuard

import numpy as np

from gentlereg.numerics.columns import Column
from gentlereg.numerics.exact import Number, size
from gentlereg.numerics.rounding import as_decimal
from gentlereg.numerics.rows import SHORT, LongTuple, rows_of
from gentlereg.numerics.unrounded import unrounded

Floats: TypeAlias = np.typing.NDArray[Any]
Terms: TypeAlias = "list[tuple[Number, FloatColumn]]"

BLOCK = 8192  # values at a time: few enough to stay in the processor's cache
SAFE_POWER = 240  # any four numbers between 2⁻²⁴⁰ and 2²⁴⁰ can be multiplied together
CANCELLED = 300  # terms this many times larger than their sum cost it too many digits


class FloatColumn(Column):
    """A NumPy array of float64, which is never changed.

    It is only a faster way. What floats cannot do safely, it does in whole numbers, as any column.
    """

    is_exact = False
    long_array = None
    constant: Number = 0

    def __init__(self, array: Floats) -> None:
        self.array = array

    @cached_property
    def _in_wholes(self) -> Column:
        return Column.of([value.as_integer_ratio() for value in self.array.tolist()])

    @cached_property
    def wholes(self) -> Sequence[int]:  # type: ignore[override]
        return self._in_wholes.wholes

    @cached_property
    def scale(self) -> int:  # type: ignore[override]
        return self._in_wholes.scale

    @cached_property
    def span(self) -> tuple[float, float]:
        return float(self.array.min()), float(self.array.max())

    @property
    def start(self) -> float:
        """Zero; or if the values lie far from it, the nearest of them. Steps from it are exact."""
        low, high = self.span
        return low if 2 * low > high else high if 2 * high < low else 0.0

    @property
    def terms(self) -> Terms:
        """The column is its constant plus these multiples of stored columns."""
        return [(1, self)]

    def stretched(self, times: Number, plus: Number) -> Column:
        return _blend([(times * p, c) for p, c in self.terms], times * self.constant + plus)

    def __add__(self, other: Column | Number) -> Column:
        if isinstance(other, FloatColumn):
            return _blend(self.terms + other.terms, self.constant + other.constant)
        return super().__add__(other)

    def __mul__(self, other: Column | Number) -> Column:
        if _is_safe(other) and _is_safe(self):
            return FloatColumn(self.array * other.array)
        return super().__mul__(other)

    def total(self) -> Number:
        if not _is_safe(self):
            return super().total()
        return len(self) * unrounded(self.start) + unrounded(float(_steps(1, self).sum()))

    def __len__(self) -> int:
        return len(self.array)

    def __getitem__(self, index: int) -> Number:  # type: ignore[override]
        return unrounded(self.array.item(index))

    def take(self, indexes: Sequence[int]) -> Column:
        return FloatColumn(self.array.take(indexes))

    def ends(self) -> tuple[Number, Number]:
        return unrounded(self.span[0]), unrounded(self.span[1])

    def furthest_from_zero(self) -> int:
        return int(np.abs(self.array).argmax())

    def cells(self, count: int) -> Any:
        if not _is_safe(self):
            return super().cells(count)
        low, high = self.span
        return ((self.array - low) * count / (high - low or 1)).astype(int)

    def split(self, other: Column) -> Sequence[tuple[Number, Sequence[Number]]]:
        if not isinstance(other, FloatColumn):
            return super().split(other)
        order = _stable_order(self.array)
        keys, beside = self.array.take(order), other.array.take(order)
        cuts = np.concatenate([[0], np.flatnonzero(keys[1:] != keys[:-1]) + 1, [len(keys)]])

        def row(k: int) -> tuple[Number, Sequence[Number]]:
            return keys.item(cuts[k]), _given(beside[cuts[k] : cuts[k + 1]], len(keys) <= SHORT)

        return rows_of(len(cuts) - 1, row)

    def rounded(self) -> Sequence[Number]:
        return _given(self.array, len(self) <= SHORT)


class Blend(FloatColumn):
    """A sum such as y − a − bx. It is worked out only when all its terms are known."""

    terms: Terms = []  # noqa: RUF012

    def __init__(self, terms: Terms, constant: Number) -> None:
        self.terms, self.constant = terms, constant

    @cached_property
    def array(self) -> Floats:  # type: ignore[override]
        """Step from each column's start: far from zero, a + bx would lose digits."""
        first = float(sum((p * unrounded(c.start) for p, c in self.terms), self.constant))
        (p, column), *others = sorted(self.terms, key=lambda term: term[0] == 1)
        floats = _steps(float(p), column) + first
        if not others:
            return floats
        for p, column in others:
            floats += _steps(float(p), column)
        reach = sum(float(size(p)) * max(abs(e - c.start) for e in c.span) for p, c in self.terms)
        glance = floats[:: len(floats) // 256 + 1]
        is_cancelled = CANCELLED * math.sqrt(glance.dot(glance) / len(glance)) < reach
        return _closely(self.terms, self.constant) if is_cancelled else floats


def _blend(terms: Terms, constant: Number) -> Column:
    if _has_safe_size(constant) and all(_has_safe_size(p) and _is_safe(c) for p, c in terms):
        return Blend(terms, constant)
    first, *others = (Column.stretched(column, p, 0) for p, column in terms)
    return sum(others, first) + constant


def _is_safe(column: object) -> TypeGuard[FloatColumn]:
    return isinstance(column, FloatColumn) and _has_safe_size(max(map(abs, column.span)))


def _has_safe_size(value: Number) -> bool:
    top, bottom = value.as_integer_ratio()
    return not top or abs(top.bit_length() - bottom.bit_length()) < SAFE_POWER


def _steps(p: float, column: FloatColumn) -> Floats:
    """p(value − start) for each value."""
    steps = column.array - column.start if column.start else column.array
    return steps if p == 1 else steps * p


def _closely(terms: Terms, constant: Number) -> Floats:
    """The sum with twice a float's digits: each step keeps what its rounding lost."""
    factors = [(column.array, *_two_floats(p)) for p, column in terms]
    result = np.empty(len(terms[0][1]))
    for start in range(0, len(result), BLOCK):
        total: Any
        total, lost = _two_floats(constant)
        for floats, p, p_rest in factors:
            x = floats[start : start + BLOCK]
            product = p * x
            if abs(p) != 1 or p_rest:
                (p_top, p_low), (top, low) = _halves(p), _halves(x)
                missed = p_top * top - product + p_top * low + p_low * top + p_low * low
                lost = lost + (missed + p_rest * x)
            before, total = total, total + product
            added = total - before
            lost = lost + ((before - (total - added)) + (product - added))
        result[start : start + BLOCK] = total + lost
    return result


def _two_floats(value: Number) -> tuple[float, float]:
    return float(value), float(unrounded(value) - float(value))


def _halves(value: Any) -> tuple[Any, Any]:
    """A float as the sum of two that have 26 binary digits each, so that products are exact."""
    spread = value * (2.0**27 + 1)
    top = spread - (spread - value)
    return top, value - top


def _given(floats: Floats, short: bool) -> Sequence[Number]:
    return tuple(floats.tolist()) if short else LongTuple(len(floats), floats.item, floats)


def _stable_order(values: Floats) -> Floats:
    """The order that sorts the values and keeps ties as they stand, sooner than NumPy's own.

    Each value's last binary digits give way to its place. That fails only for very close values.
    """
    last = (1 << len(values).bit_length()) - 1
    bits = (values + 0.0).view(np.int64)  # adding zero makes −0 into 0
    keys = (bits ^ (bits >> 63 & 2**63 - 1)) & ~last | np.arange(len(values))
    keys.sort()
    keys &= last
    in_order = values.take(keys)
    return keys if (in_order[:-1] <= in_order[1:]).all() else values.argsort(kind="stable")


def last_of_each(codes: Floats) -> list[int]:
    """The last place at which each of some small whole numbers stands."""
    last = np.full(codes.max() + 1, -1)
    np.maximum.at(last, codes, np.arange(len(codes)))
    return [int(place) for place in last[last >= 0]]


def floats_of(column: Column) -> Floats:
    """Any column as an array. A value that is too large for a float becomes infinite."""
    if isinstance(column, FloatColumn):
        return column.array
    return np.array([v if isinstance(v, float) else as_decimal(v) for v in column.rounded()], float)


def apply_to_array(rule: Callable[[Column], Any], values: Any) -> Any:
    """Apply a rule for columns to an array or Series of any shape. A missing value stays so."""
    given = np.asarray(values).ravel()
    start = 0
    if given.size and given.dtype.kind != "f":  # 10¹⁸ + 1 fits in a float only as a step
        start = min(max(given.min().item(), 0), given.max().item())
    floats = (given - start).astype(np.float64, copy=False)
    known = np.isfinite(floats)
    if known.any():
        places = slice(None) if known.all() else known
        floats[places] = floats_of(rule(FloatColumn(floats[places]) + start))
    floats[~known] = np.nan
    result = floats.reshape(values.shape)
    if hasattr(values, "iloc"):
        return type(values)(result, values.index, name=values.name)
    return np.ma.array(result, mask=values.mask) if np.ma.isMaskedArray(values) else result
