"""How many decimal places one number of the working gets."""

from collections.abc import Iterable
from fractions import Fraction

from gentlereg.explain import numbers
from gentlereg.explain.numbers import (
    CALCULATOR_DIGITS,
    Rounded,
    Shown,
    is_short_fraction,
    is_small_whole,
)
from gentlereg.numerics.exact import Number, exact, magnitude

FEW_DIGITS = 7  # an exact result that is no longer than this is never rounded
MILLION = 6  # below this power of ten, a result is given at least to the nearest whole number


def power(value: Number) -> int:
    """The power of ten of the first digit."""
    return magnitude(exact(value))


def length(shown: Rounded) -> int:
    """How many digits are shown, from the first that is not 0."""
    return power(shown.value) + 1 + shown.places


def all_exact(values: Iterable[Shown]) -> bool:
    return all(numbers.write(value).exact for value in values)


def all_short(values: Iterable[Number]) -> bool:
    """Whether every value can be shown exactly, in a few digits or as a short fraction."""
    return all(is_small_whole(v) or is_short_fraction(v) or all_exact([usual(v)]) for v in values)


def as_rounded(shown: Shown) -> Rounded:
    """A number with its places. A fraction gets those of the decimal that goes beside it."""
    return shown if isinstance(shown, Rounded) else Rounded(shown, numbers.default_places(shown))


def typeable(value: Number) -> Shown:
    """Every digit of a total, as far as a calculator has room."""
    full = numbers.in_full(value)
    fits = all_exact([full]) and length(as_rounded(full)) <= CALCULATOR_DIGITS
    return full if fits else Rounded(value, CALCULATOR_DIGITS - 1 - power(value))


def usual(value: Number, whole_below: int = MILLION) -> Rounded:
    """A result by itself: four or five digits, unless it is short and exact."""
    shown, size = numbers.decimal(value), power(value)
    if size < 3 or (all_exact([shown]) and length(shown) <= FEW_DIGITS):
        return shown
    return Rounded(value, max(4 - size, 0) if size < whole_below else 3 - size)


def apart(value: Number, gap: Number) -> Rounded:
    """A result with enough places to tell it from a neighbour that is `gap` away."""
    is_close = gap and power(gap) < power(value)
    return Rounded(value, max(usual(value).places, 1 - power(gap))) if is_close else usual(value)


def interval_ends(low: Number, high: Number) -> list[Rounded]:
    """The ends of an interval, with the places that tell them apart."""
    return [apart(end, exact(high) - exact(low)) for end in (low, high)]


def finer(shown: Rounded) -> Rounded:
    """One more place; or two if the value ends there, so that nothing turns on a half.

    A very long number is written only if it is exact, so that gets all its places at once.
    """
    if length(shown) >= numbers.LONGEST and isinstance(
        full := numbers.in_full(shown.value), Rounded
    ):
        return full
    ends_soon = exact(shown.value) * Fraction(10) ** (shown.places + 2) % 1 == 0
    return Rounded(shown.value, shown.places + 1 + ends_soon)
