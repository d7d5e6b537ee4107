"""Logarithms, powers and roots of numbers and of whole columns, with no overflow."""

import math
from collections.abc import Callable
from decimal import Context
from fractions import Fraction

from gentlereg.errors import RegressionError
from gentlereg.numerics.columns import Column
from gentlereg.numerics.exact import Number, size
from gentlereg.numerics.unrounded import Unrounded, unrounded, unrounded_root

DIGITS = Context(prec=40, Emax=10**8, Emin=-(10**8))  # the browser allows no more
LARGEST_POWER = 10**7  # e to a larger power has millions of digits
LONGEST_SCALE = 2000  # binary digits; a longer common denominator makes exact work slow


def ln(value: Number) -> float:
    """The natural logarithm of a positive number, even of one beyond the range of a float."""
    return _ln_of_ratio(*value.as_integer_ratio())


def _ln_of_ratio(top: int, bottom: int) -> float:
    power = top.bit_length() - bottom.bit_length()
    if abs(power) <= 1:
        return math.log1p((top - bottom) / bottom)
    if abs(power) < 1000:
        return math.log(top / bottom)
    return math.log(top / (bottom << power) if power > 0 else (top << -power) / bottom) + (
        power * math.log(2)
    )


def exp(power: Number) -> Fraction:
    """e to a power, even where a float would overflow or be 0."""
    if size(power) < 700 and isinstance(power, float):
        return unrounded(math.exp(power))
    if size(power) > LARGEST_POWER:
        raise RegressionError("This number has millions of digits, which is too many to work out.")
    doublings = math.floor(power / _close_ln(2))
    top, bottom = math.exp(unrounded(power) - doublings * _close_ln(2)).as_integer_ratio()
    return Unrounded(top << max(doublings, 0), bottom << max(-doublings, 0))


def _close_ln(value: Number) -> Fraction:
    return Unrounded(*DIGITS.ln(DIGITS.divide(*value.as_integer_ratio())).as_integer_ratio())


def power_of(base: int | None, power: Number) -> Number:
    """The base, or e, to a power. It is exact for a whole power."""
    top, bottom = power.as_integer_ratio()
    if base and bottom == 1 and abs(top) < 10**4 and not isinstance(power, Unrounded):
        return Fraction(base) ** top
    return exp(unrounded(power) * (_close_ln(base) if base else 1))


def logs(values: Column, base: int | None) -> Column:
    """The logarithm of each value. They are exact if each value is a whole power of the base.

    Each is measured from the first, so that close values, such as years, keep their differences.
    """
    first = values.wholes[0]
    steps = [round(math.ldexp(_ln_of_ratio(whole, first), 100)) for whole in values.wholes]
    found = Column(steps, 2**100, is_exact=False).stretched(1, _close_ln(values[0]))
    if base is None:
        return _shortened(found)
    found = _shortened(found.stretched(1 / _close_ln(base), 0))
    powers = (round(float(log)) for log in found)
    if all(value == Fraction(base) ** power for value, power in zip(values, powers, strict=True)):
        return Column([round(float(log)) for log in found], 1, values.is_exact)
    return found


def _shortened(column: Column) -> Column:
    return Column([(whole << 100) // column.scale for whole in column.wholes], 2**100, False)


def roots(column: Column) -> Column:
    """The square root of each value."""
    return _each(unrounded_root, column)


def reciprocals(column: Column) -> Column:
    """One over each value."""
    return _each(lambda value: 1 / value, column)


def _each(rule: Callable[[Number], Number], column: Column) -> Column:
    """Exact results if they have a short common denominator, or else results to many digits."""
    values = list(map(rule, column))
    ratios = [value.as_integer_ratio() for value in values]
    scale = 1
    for value, (_, bottom) in zip(values, ratios, strict=True):
        scale = math.lcm(scale, bottom)
        if isinstance(value, Unrounded) or scale.bit_length() > LONGEST_SCALE:
            return Column.near(ratios)
    return Column.of(ratios)
