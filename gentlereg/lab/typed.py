"""Numbers as a reader types them into a box, and written back with every digit."""

from decimal import Decimal
from fractions import Fraction

from gentlereg.core.line import Point
from gentlereg.errors import RegressionError
from gentlereg.explain.numbers import exact_places, in_full, write
from gentlereg.numerics.exact import MAX_DIGITS, MAX_EXPONENT, Number, exact
from gentlereg.numerics.typed import EXAMPLES, read_number

MOST_PLACES = MAX_DIGITS + MAX_EXPONENT


def as_typed(value: Number) -> str:
    """Text that reads back as exactly this value.

    >>> [as_typed(exact(v)) for v in ("-2.50", "191/3", "1200", "3e-40")]
    ['-2.5', '191/3', '1200', '3e-40']
    """
    number = exact(value)
    places = 0 if number.denominator == 1 else exact_places(number, MOST_PLACES)
    if places is None:
        return "/".join(as_typed(Fraction(part)) for part in number.as_integer_ratio())
    whole = str(number.numerator * 10**places // number.denominator)
    digits = whole.rstrip("0") or "0"
    decimal = Decimal(f"{digits}e{len(whole) - len(digits) - places}")
    return format(decimal, "f" if abs(decimal.adjusted()) < 21 else "e")


def pair(point: Point) -> str:
    """
    >>> pair(Point(4.125, -80))
    '(4.125, −80)'
    """
    return write((in_full(point.x), in_full(point.y)), fractions=False).text


def read_coordinate(text: str) -> Fraction:
    try:
        return measured(read_number(text))
    except RegressionError as error:  # the usual examples have a fraction, which would be refused
        advice = "Type one number, such as 4 or −2.5."
        raise RegressionError(str(error).replace(EXAMPLES, advice)) from None


def measured(value: Fraction) -> Fraction:
    """A coordinate must be a decimal, or a spreadsheet could not hold it."""
    if pow(10, MOST_PLACES, value.denominator):
        raise RegressionError("That fraction never ends as a decimal. Type it as a rounded one.")
    return value
