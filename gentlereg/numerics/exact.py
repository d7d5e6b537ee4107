"""Exact numbers: reading one as the fraction that its writer meant."""

import math
import reprlib
from decimal import Decimal
from fractions import Fraction
from numbers import Integral, Real
from typing import TypeAlias

from gentlereg.errors import RegressionError
from gentlereg.numerics.unrounded import Unrounded

Number: TypeAlias = Fraction | float
"""A result: a Fraction where it is exact, a float where it cannot be."""

Numeric: TypeAlias = Fraction | float | Decimal | str
"""Anything that you may type for a number."""

MAX_DIGITS = 100
MAX_EXPONENT = 400
_READ_ALREADY = (Unrounded, Fraction)


def exact(value: object) -> Fraction:
    """Read a number as the fraction that its writer meant.

    >>> print(exact(0.1), exact("2.50"), exact("191/3"))
    1/10 5/2 191/3
    """
    return value if isinstance(value, _READ_ALREADY) else Fraction(*ratio(value))


def ratio(value: object) -> tuple[int, int]:
    """The numerator and denominator of `exact(value)`, without building a Fraction."""
    if isinstance(value, str):
        return _ratio_of_text(value)
    if isinstance(value, Decimal | float):
        return _ratio_of_text(str(value))  # 0.1 prints as 0.1, so it means one tenth
    if isinstance(value, int | Unrounded | Fraction):
        return value.as_integer_ratio()
    if isinstance(value, Integral):
        return int(value), 1
    if isinstance(value, Real):
        return _ratio_of_text(str(value))
    if value is None or type(value).__name__ in ("NAType", "NaTType", "MaskedConstant"):
        raise RegressionError("the value is missing")
    raise RegressionError(f"{reprlib.repr(value)} is not a number")


def _ratio_of_text(text: str) -> tuple[int, int]:
    if text.count("/") == 1:
        top, bottom = map(exact, text.split("/"))
        if bottom == 0:
            raise RegressionError(f"{reprlib.repr(text)} divides by zero")
        return (top / bottom).as_integer_ratio()
    if not text.strip():
        raise RegressionError("the value is missing")
    try:
        number = Decimal(text.replace("−", "-"))
    except ArithmeticError:
        raise RegressionError(f"{reprlib.repr(text)} is text, not a number") from None
    if number.is_nan():
        raise RegressionError("the value is missing (NaN, not a number)")
    if number.is_infinite():
        raise RegressionError("the value is infinite")
    if len(text) > MAX_DIGITS and len(number.as_tuple().digits) > MAX_DIGITS:
        raise RegressionError(f"{reprlib.repr(text)} has more than {MAX_DIGITS} digits")
    if abs(number.adjusted()) > MAX_EXPONENT:
        raise RegressionError(f"{reprlib.repr(text)} has an exponent beyond ±{MAX_EXPONENT}")
    return number.as_integer_ratio()


def sign(value: Number) -> int:
    """1 for a positive number, −1 for a negative one, 0 for zero."""
    return int(value > 0) - int(value < 0)


def size(value: Number) -> Number:
    """How far a number is from zero. It is `abs`, in a form that a type checker can follow."""
    return -value if value < 0 else value


def magnitude(value: Fraction) -> int:
    """The power of ten of the first digit: 2 for 345, −3 for 0.004."""
    if value == 0:
        return 0
    top, bottom = abs(value).as_integer_ratio()
    power = round(math.log10(top) - math.log10(bottom))  # the answer, or one more
    reaches = top >= bottom * 10**power if power >= 0 else top * 10**-power >= bottom
    return power if reaches else power - 1


def round_step(least: Fraction) -> Fraction:
    """The smallest step of 1, 2 or 5 times a power of ten that is at least this long.

    >>> print(round_step(Fraction(3, 10)), round_step(Fraction(20)), round_step(Fraction(51)))
    1/2 20 100
    """
    unit = Fraction(10) ** magnitude(least)
    return next(k * unit for k in (1, 2, 5, 10) if k * unit >= least)
