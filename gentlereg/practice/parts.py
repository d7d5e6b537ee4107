"""The parts of a question. Each asks for one number, or for one choice among some options."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from typing import Literal, NamedTuple

from gentlereg.explain.blocks import Text
from gentlereg.explain.numbers import round_half_away
from gentlereg.explain.working import Working
from gentlereg.numerics.exact import Number, exact, magnitude

KEY_PLACES = 4  # all that some course systems keep
LAST_PLACE = Fraction(1, 10**KEY_PLACES)
TWO_PLACES = Fraction(1, 200)  # the margin of an answer that is asked for to two places
LETTERS = "ABCDE"


def places_needed(value: Number) -> int:
    """Two decimal places, or more if that leaves fewer than two significant figures."""
    return max(2, 1 - magnitude(exact(value)))


def rounding_margin(value: Number) -> Fraction:
    """The most that proper rounding can move a value."""
    return max(Fraction(1, 2 * 10 ** places_needed(value)), LAST_PLACE)


def digits(value: Number) -> str:
    """A key for another program to read. Moodle would take -2/3 for -2, and a spreadsheet a date.

    >>> digits(Fraction(-2, 3)), digits(1200)
    ('-0.6667', '1200')
    """
    top, bottom = round_half_away(value, KEY_PLACES).as_integer_ratio()
    return f"{Decimal(top) / bottom:f}"


class Option(NamedTuple):
    """One thing to choose, and why it is right or wrong. Neither mentions another's letter."""

    text: Text
    reason: Text
    correct: bool


@dataclass(frozen=True)
class Part:
    """What every part has. Its prompt is empty if the question's own says it all."""

    prompt: Working
    solution: Working
    answer: Number | str
    """A number, or the letter of the right option."""
    options: tuple[Option, ...] = ()
    """If it asks for a choice. They are lettered A, B, C, D in this order."""
    slips: Mapping[str, Number] = field(default_factory=dict)
    """For each common slip: the hint, and the value that the slip leads to."""
    unit: str = ""
    is_share: bool = False
    """Whether the answer may be given as a percentage."""


@dataclass(frozen=True)
class NumberPart(Part):
    """A part that asks for a number."""

    answer: Number
    unsaid_unit: str = ""
    """A unit that the answer has, though the question does not print it, such as hours²."""
    limit: Literal["lowest", "highest"] | None = None
    """If the answer is one end of a range, which. It may then be given as an inequality."""
    margin: Fraction | None = None
    """How far off an answer may be. Format 1 has none: it takes only proper roundings."""

    @property
    def key(self) -> Fraction:
        """The answer, as a course system keeps it."""
        return round_half_away(self.answer, KEY_PLACES)

    @property
    def tolerance(self) -> Fraction:
        """Every answer that is marked right is this near the key. It has four places at most."""
        return self.margin or rounding_margin(self.answer)
