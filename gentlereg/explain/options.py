"""What a report may be asked for, and which requests do not go together."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from gentlereg.errors import RegressionError
from gentlereg.numerics.intake import confidence_level
from gentlereg.numerics.typed import read_number

USUAL_LEVEL = Fraction(95, 100)
USUAL_SHUFFLES = 9999


class Options(NamedTuple):
    """With none of these, a report is the line of best fit and its working."""

    through_origin: bool = False
    predict: Sequence[Fraction] = ()
    """Values of x, in its original units."""
    two_points: bool = False
    level: Fraction | None = None
    """That of the intervals. None leaves out the standard errors, intervals and t test."""
    shuffles: int | None = None
    seed: int = 0
    x_as: str | None = None
    y_as: str | None = None


PLAIN = Options()


class ThirdColumn(NamedTuple):
    """A column beside x and y: each point's group, or its value of a variable to hold fixed."""

    name: str
    values: Sequence[Any]


def read_level(typed: str) -> Fraction:
    """A level, as a share or as a percentage.

    >>> print(read_level("0.95"), read_level("95"), read_level("99,5 %"))
    19/20 19/20 199/200
    """
    digits = typed.strip().removesuffix("%")
    try:
        number = read_number(digits.replace(",", "."), "point")
        return confidence_level(number / 100 if number > 1 or "%" in typed else number)
    except RegressionError:
        raise RegressionError(
            "A level is more than 0% and less than 100%. Give it as 0.95, 95 or 95%."
        ) from None


def check(options: Options, by: bool, held: bool) -> None:
    """Refuse options that would answer different questions."""
    if options.through_origin and options.shuffles is not None:
        raise RegressionError(
            "A shuffle cannot test a line through the origin, because that line can be steep even "
            "if x and y are unrelated. Leave out one of the two."
        )
    if not (by or held):
        return
    other = "a variable held fixed" if held else "groups"
    if options.through_origin:
        raise RegressionError(
            f"A line through the origin cannot be used with {other}, because that slope is "
            "measured from the means, and not from zero. Leave out one of the two."
        )
    if options.shuffles is not None:
        raise RegressionError(
            f"A shuffle cannot be used with {other}, because it mixes all the points together. "
            "Leave out the shuffle. The uncertainty of the slope gives a test that allows for this."
        )
    if options.predict:
        needs = "the value of that variable" if held else "the group"
        raise RegressionError(
            f"A prediction cannot be made with {other}, because it would depend on {needs} as "
            "well as on x. Leave out one of the two."
        )
