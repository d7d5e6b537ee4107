"""Marking a typed answer, with a hint where it shows a known slip."""

import re
from fractions import Fraction
from typing import NamedTuple

from gentlereg.errors import RegressionError
from gentlereg.explain.numbers import exact_places, round_half_away, write
from gentlereg.explain.to_text import to_text
from gentlereg.numerics.exact import Number, Numeric, exact
from gentlereg.numerics.typed import EXAMPLES, MAX_LENGTH, Typed, read_measure
from gentlereg.practice.parts import LETTERS, NumberPart, Part, places_needed
from gentlereg.practice.questions import Question
from gentlereg.practice.units import fits

HOW_TO_ANSWER = (
    "Give each answer exactly, as a fraction or a decimal. If you round, keep at least two "
    "decimal places and two significant figures."
)
CALCULATOR_PLACES = 7  # a display this long may be cut off, not rounded
INEQUALITY = re.compile("([<≤⩽]=?|=<)|[>≥⩾]=?|=>")


class Verdict(NamedTuple):
    """Whether an answer is correct, and what to say about it."""

    correct: bool
    message: str
    """Plain text. It gives the answer away only when the student already has it."""


def mark(question: Question | Part, typed: Numeric) -> Verdict:
    """Mark what a student typed. This never raises: unreadable text gets a message too.

    A choice is given by its letter. Pass one of a question's `parts`, or else its last is marked.

    >>> from gentlereg.practice import question
    >>> mark(question(seed=1, index=0), "no idea").message
    'That cannot be read as a number. Type one number, such as 4, −2.5 or 2/3.'
    """
    part = question.parts[-1] if isinstance(question, Question) else question
    if isinstance(part, NumberPart):
        return _mark_number(part, str(typed))
    return _mark_choice(part, str(typed))


def _mark_choice(part: Part, typed: str) -> Verdict:
    options = dict(zip(LETTERS, part.options, strict=False))
    option = options.get(typed.strip().strip("().").upper())
    if option is None:
        return Verdict(False, f"Choose one answer, from A to {max(options)}.")
    reason = " ".join(to_text([option.reason]).split())
    return Verdict(option.correct, f"{'Correct' if option.correct else 'Not yet'}. {reason}")


def _mark_number(part: NumberPart, typed: str) -> Verdict:
    try:
        given = _as_meant(_read(typed, part), part)
    except RegressionError as error:
        return Verdict(False, str(error))
    if given.value == part.answer:
        return Verdict(True, "Correct.")
    if _matches(given, part.answer):
        return Verdict(True, f"Correct. Before rounding it is {write(part.answer).text}.")
    if part.margin and abs(given.value - part.key) <= part.margin:
        return Verdict(True, f"Close enough. It is {write(part.answer).text}.")
    return Verdict(False, _hint(given, part))


def _read(typed: str, part: NumberPart) -> Typed:
    """The number in an answer. One end of a range may come as c ≥ 1, 1 ≤ c or 1 ≤ c ≤ 2."""
    signs = list(INEQUALITY.finditer(typed[:MAX_LENGTH]))
    if not signs:
        return read_measure(typed)
    sides = INEQUALITY.split(typed)[::2]
    letters = [place for place, side in enumerate(sides) if side.strip(" .").isalpha()]
    rising = {bool(sign[1]) for sign in signs}
    if not part.limit or len(letters) != 1 or len(rising) > 1:
        raise RegressionError(f"Give the value itself, with no < or > sign. {EXAMPLES}")
    [letter], is_on_left = letters, rising == {part.limit == "lowest"}
    near, far = sides[:letter], sides[letter + 1 :]
    if not is_on_left:
        near, far = far, near
    if len(near) != 1 or len(far) > 1:
        raise RegressionError(f"That does not give the {part.limit} value. Check the < or >.")
    return read_measure(near[0])


def _as_meant(given: Typed, part: NumberPart) -> Typed:
    """Check the unit, and turn a percentage into a share."""
    unit = part.unit or part.unsaid_unit
    if not (fits(given.money, unit) and fits(given.unit, unit)):
        advice = (
            f"The unit is {unit}, and you may leave it out." if unit else "This one has no unit."
        )
        raise RegressionError(f"Look at what comes with your number. {advice} {EXAMPLES}")
    if not given.percent:
        return given
    if not part.is_share:
        raise RegressionError(f"This answer is not a percentage. {EXAMPLES}")
    places = None if given.places is None else given.places + 2
    return given._replace(value=given.value / 100, places=places)


def _rounds_to(given: Typed, value: Number, least_places: int) -> bool:
    places = given.places
    return (
        places is not None
        and places >= least_places
        and (round_half_away(value, places) == given.value != 0)
    )


def _matches(given: Typed, value: Number) -> bool:
    """Whether this is the value, exactly or properly rounded."""
    if given.value == value or _rounds_to(given, value, places_needed(value)):
        return True
    is_long = given.places is not None and given.places >= CALCULATOR_PLACES
    return is_long and abs(given.value - exact(value)) < Fraction(10) ** -CALCULATOR_PLACES


def _is_rounded_the_wrong_way(given: Typed, value: Number) -> bool:
    """Whether the value lies between this decimal and the next, as 2/3 does for 0.66."""
    if given.places is None:
        return False
    places = max(places_needed(value), exact_places(given.value, given.places) or 0)
    return abs(given.value - exact(value)) < Fraction(10) ** -places


def _hint(given: Typed, part: NumberPart) -> str:
    answer, places = part.answer, places_needed(part.answer)
    for hint, value in part.slips.items():
        if _matches(given, value) or abs(given.value - exact(value)) <= (part.margin or 0):
            return hint
    if _rounds_to(given, answer, least_places=0):
        return f"That needs more digits. Give a fraction, or {places} decimal places."
    if _is_rounded_the_wrong_way(given, answer):
        return "Very close, but the rounding is off. Round only at the end, and to the nearest."
    for hint, value in part.slips.items():
        if _rounds_to(given, value, least_places=1):
            return hint
    if _matches(given, -answer):
        return "The size is right. Check the sign."
    if part.is_share and _matches(given, 100 * answer):
        return "If that is a percentage, type % after it."
    return "Not yet. Check each step of your working, or open the solution."
