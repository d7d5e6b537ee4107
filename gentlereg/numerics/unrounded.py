"""A number that will be shown as a float, kept as a ratio of whole numbers until then.

Floats overflow, and subtracting two that are nearly equal loses digits. So a formula never
calculates with them. A measured float or an irrational root enters as an Unrounded, anything
calculated from one is Unrounded too, and the result is rounded once, at the end.
"""

import math
import operator
from collections.abc import Callable
from fractions import Fraction
from typing import TYPE_CHECKING, Any

SPARE_BITS = 80  # a float has 53

# To a formula this is a Fraction. It is quicker than one, because it never cancels factors.
if TYPE_CHECKING:
    LikeFraction = Fraction
else:
    LikeFraction = object


def _comparison(compare: Callable[[int, int], bool]) -> Any:
    def method(self: "Unrounded", other: Any) -> Any:
        if not hasattr(other, "as_integer_ratio"):
            return NotImplemented
        r, s = other.as_integer_ratio()
        return compare(self.top * s, r * self.bottom)

    return method


class Unrounded(LikeFraction):
    """top/bottom, where the bottom is positive.

    >>> float((Unrounded(1, 10) + 10**30) - 10**30)
    0.1
    """

    __slots__ = ("bottom", "top")

    def __init__(self, top: int, bottom: int) -> None:
        self.top = top
        self.bottom = bottom

    def as_integer_ratio(self) -> tuple[int, int]:
        return self.top, self.bottom

    def __float__(self) -> float:
        return self.top / self.bottom

    def __bool__(self) -> bool:
        return self.top != 0

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(Fraction(self.top, self.bottom))

    def __neg__(self) -> Fraction:
        return Unrounded(-self.top, self.bottom)

    def __abs__(self) -> Fraction:
        return Unrounded(abs(self.top), self.bottom)

    def __pow__(self, power: Any) -> Any:
        return Unrounded(self.top**power, self.bottom**power)

    def __add__(self, other: Any) -> Any:
        if not hasattr(other, "as_integer_ratio"):  # a column, which knows what to do
            return NotImplemented
        r, s = other.as_integer_ratio()
        return Unrounded(self.top * s + r * self.bottom, self.bottom * s)

    def __mul__(self, other: Any) -> Any:
        if not hasattr(other, "as_integer_ratio"):
            return NotImplemented
        r, s = other.as_integer_ratio()
        return Unrounded(self.top * r, self.bottom * s)

    def __truediv__(self, other: Any) -> Any:
        r, s = other.as_integer_ratio()
        if r == 0:
            raise ZeroDivisionError("division by zero")
        return Unrounded(self.top * (s if r > 0 else -s), self.bottom * abs(r))

    def __sub__(self, other: Any) -> Any:
        if not hasattr(other, "as_integer_ratio"):
            return NotImplemented
        r, s = other.as_integer_ratio()
        return Unrounded(self.top * s - r * self.bottom, self.bottom * s)

    def __rsub__(self, other: Any) -> Any:
        return -self + other

    def __rtruediv__(self, other: Any) -> Any:
        return unrounded(other) / self

    __radd__, __rmul__ = __add__, __mul__
    __eq__, __lt__, __le__, __gt__, __ge__ = map(
        _comparison, (operator.eq, operator.lt, operator.le, operator.gt, operator.ge)
    )


class Root(Unrounded):
    """An irrational square root, to many digits. It is never passed off as a Fraction."""

    __slots__ = ()


def unrounded(value: Fraction | float) -> Fraction:
    """The value that is stored, to its last binary digit, marked to be shown as a float."""
    top, bottom = value.as_integer_ratio()
    return Unrounded(top, bottom)


def alike(p: Fraction, q: Fraction) -> tuple[Fraction, Fraction]:
    """Two numbers that will both be shown as floats, if either will."""
    if isinstance(p, Unrounded) == isinstance(q, Unrounded):
        return p, q
    return unrounded(p), unrounded(q)


def ratio_like(top: int, bottom: int, is_exact: bool) -> Fraction:
    """top/bottom as a Fraction, or as an Unrounded."""
    return Fraction(top, bottom) if is_exact else Unrounded(top, bottom)


def unrounded_root(square: Fraction | float) -> Fraction:
    """√(p/q) = √(pq)/q, which is exact whenever it can be."""
    p, q = square.as_integer_ratio()
    product = p * q
    shift = max(0, SPARE_BITS - product.bit_length() // 2)
    product <<= 2 * shift
    whole = math.isqrt(product)
    is_typed = not isinstance(square, (Unrounded, float))
    if whole * whole == product:
        return ratio_like(whole, q << shift, is_typed)
    return (Root if is_typed else Unrounded)(whole + 1, q << shift)  # rounded up, so that |r| < 1
