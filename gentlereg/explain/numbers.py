"""How a number is written. Every page, table, figure and answer key asks this module."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from gentlereg.core.line import Line
from gentlereg.numerics.exact import MAX_DIGITS, Number, exact, magnitude, sign

SIGNIFICANT = 4  # a rounded number keeps this many digits, and at least two decimal places
LONGEST = 20  # digits; a longer number is written with a power of ten
CALCULATOR_DIGITS = 10
FLOAT_DIGITS = 12  # a float with more digits than this has been rounded already
P_MARKS = (1, *(Fraction(1, n) for n in (10, 20, 100, 1000)))  # what people compare a p with
SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


class Written(NamedTuple):
    """A value as text or LaTeX, and whether what is shown is the whole truth."""

    text: str
    exact: bool


class Rounded(NamedTuple):
    """A number, with the decimal places to show it to."""

    value: Number
    places: int


class Approximate(Rounded):
    """A number worked out from rounded ones. It is marked ≈ even if all its digits are shown."""


Shown: TypeAlias = Number | Rounded
Value: TypeAlias = Shown | tuple[Shown, Shown] | Line


def rounded(value: Number, places: int = 2) -> Rounded:
    """Ask for a decimal with at most this many places.

    >>> say(rounded(Fraction(1, 8))), say(rounded(Fraction(1, 4)))
    ('about 0.13', '0.25')
    """
    return Rounded(value, places)


def round_half_away(value: Number, places: int) -> Fraction:
    """Round as students do: a half goes away from zero. Python's `round` goes to even.

    >>> print(round_half_away(2.5, 0), round_half_away(-2.5, 0))
    3 -3
    """
    top, bottom = exact(value).as_integer_ratio()
    up, down = 10 ** max(places, 0), 10 ** max(-places, 0)
    units = (2 * abs(top) * up + bottom * down) // (2 * bottom * down)  # add a half, and round down
    return Fraction(sign(top) * units * down, up)


def exact_places(value: Fraction, most: int) -> int | None:
    """The decimal places that show a value exactly, if `most` of them are enough."""
    if 10 ** max(most, 0) % value.denominator:
        return None
    return next(p for p in range(max(most, 0) + 1) if 10**p % value.denominator == 0)


def is_small_whole(value: Value) -> bool:
    """Whether a value is whole and below a million, and so is never rounded. Most are."""
    return type(value) is Fraction and value.denominator == 1 and abs(value.numerator) < 10**6


def is_short_fraction(value: Value) -> bool:
    """Whether a value reads better as a fraction, such as 251/3, than as a decimal."""
    return (
        isinstance(value, Fraction)
        and value.denominator <= 100
        and abs(value.numerator) < 100_000
        and 10**6 % value.denominator > 0  # six decimal places would not show it exactly
    )


def default_places(number: Number, fractions: bool = True) -> int:
    """The decimal places that a number gets. A short fraction's decimal gets fewer."""
    if is_small_whole(number):
        return 0
    value = exact(number)
    power = magnitude(value)
    if not -7 < power < LONGEST:  # it will have a power of ten
        places = 5 - power
        if round_half_away(value, places) == value:
            return places
        return SIGNIFICANT - 1 - magnitude(round_half_away(value, SIGNIFICANT - 1 - power))
    shortest = exact_places(value, max(4, 5 - power))
    if shortest is not None and not _is_rounded_float(number):
        return shortest
    places = max(2, (2 if fractions and is_short_fraction(number) else SIGNIFICANT) - 1 - power)
    while abs(round_half_away(value, places)) == 1 != abs(value) and places < 16:
        places += 1  # r = 0.99996 is not 1
    return min(places, CALCULATOR_DIGITS - 1 - power) if power > 0 else places


def in_full(value: Number) -> Shown:
    """A data value with every digit that was typed, however many."""
    number = exact(value)
    places = exact_places(number, MAX_DIGITS - 1 - min(magnitude(number), 0))
    return value if places is None or is_small_whole(value) else Rounded(number, places)


def decimal(value: Number, extra: int = 0) -> Rounded:
    """A decimal even where a fraction would do, with `extra` places beyond the usual."""
    return Rounded(value, default_places(value, fractions=False) + extra)


def seen(shown: Shown) -> Fraction:
    """The number that a reader sees, and so types into a calculator."""
    if is_small_whole(shown) or is_short_fraction(shown):
        return exact(shown)
    return round_half_away(*_as_written(shown))


def agrees(redone: Number, shown: Shown) -> bool:
    """Whether a calculator's answer rounds to the one shown. 4.4 will not pass for an exact 4."""
    value, places = _as_written(shown)
    if round_half_away(value, places) == exact(value):
        places = max(places, SIGNIFICANT - 1 - magnitude(exact(value)))
    return round_half_away(redone, places) == round_half_away(value, places)


def _as_written(shown: Shown) -> tuple[Number, int]:
    """A decimal and its places. 0.0004 is not 0.00, so one that would vanish keeps two digits."""
    value, places = shown if isinstance(shown, Rounded) else decimal(shown)
    vanishes = round_half_away(value, places) == 0 != value
    return value, 1 - magnitude(exact(value)) if vanishes else places


def redoable(
    step: Callable[..., Number],
    *operands: Shown,
    result: Shown | None = None,
    fractions: bool = True,
) -> list[Shown]:
    """Operands with enough digits that redoing `step` on a calculator gives the shown result.

    An operand that is `Rounded` already, such as a value `in_full`, is left as it is.

    >>> [say(v) for v in redoable(lambda p, q: p - q, 1000.12345, 1000.11111)]
    ['1000.12345', '1000.11111']
    """
    if result is None:
        result = step(*(seen(v) if isinstance(v, Rounded) else exact(v) for v in operands))
    for extra in range(LONGEST):
        shown = [
            v
            if isinstance(v, Rounded) or (fractions and is_short_fraction(v))
            else decimal(v, extra)
            for v in operands
        ]
        try:
            redone = step(*map(seen, shown))
        except ZeroDivisionError:  # two operands rounded to the same value: show more
            continue
        # Huge terms that cancel can only do so as far as a calculator's digits go.
        cancels = abs(redone) * 10**CALCULATOR_DIGITS < abs(seen(shown[0]))
        if agrees(redone, result) or (cancels and seen(result) == 0):
            break
    return shown


@lru_cache(maxsize=4096, typed=True)
def _decimal(number: Number, places: int, latex: bool, is_true: bool = True) -> Written:
    value, (_, places) = exact(number), _as_written(Rounded(number, places))
    shown = round_half_away(value, places)
    is_exact = is_true and shown == value and not _is_rounded_float(number)
    power, tail = magnitude(shown), ""
    has_idle_zeros = not is_exact and places < 0 and power >= SIGNIFICANT
    if has_idle_zeros or not -7 < power < LONGEST:
        tail = rf" \times 10^{{{power}}}" if latex else " × 10" + str(power).translate(SUPERSCRIPTS)
        places = min(places + power, MAX_DIGITS if is_exact else LONGEST)
        head = value / Fraction(10) ** power
        shown = round_half_away(head, places)
        is_exact &= shown == head
    places = (exact_places(shown, places) or 0) if is_exact else max(places, 0)
    digits = str(abs(shown * 10**places)).zfill(places + 1)
    text = f"{digits[:-places]}.{digits[-places:]}" if places else digits
    return Written(_minus(shown, latex) + text + tail, is_exact)


def _is_rounded_float(number: Number) -> bool:
    """√2 × 10¹⁷ has no decimals left as a float, but that does not make it a whole number."""
    return isinstance(number, float) and float(f"{number:.{FLOAT_DIGITS}g}") != number


def _minus(value: Number, latex: bool) -> str:
    return "" if value >= 0 else "-" if latex else "−"


def write_line(
    intercept: Shown, slope: Shown, *, latex: bool = False, fractions: bool = True
) -> Written:
    """a + bx, where you may choose the places of a and b.

    >>> write_line(2, rounded(Fraction(-1, 3), 5)).text
    '2 − 0.33333x'
    """
    a, b = (write(v, latex=latex, fractions=fractions) for v in (intercept, slope))
    minus, b = _minus(seen(slope), latex), Written(b.text.lstrip("-−"), b.exact)
    if b.text == "0":
        return a
    if b == ("1", True):
        term = "x"
    elif not latex and not b.text.replace(".", "").isdigit():
        term = f"({b.text})x"
    else:
        term = b.text + ("x" if b.text[-1].isdigit() or "frac" in b.text else r"\,x")
    text = minus + term if a.text == "0" else f"{a.text} {minus or '+'} {term}"
    return Written(text, a.exact and b.exact)


def write(value: Value, *, latex: bool = False, fractions: bool = True) -> Written:
    """Write a number, point or line. Short fractions stay fractions unless you say not.

    >>> write(Line(Fraction(191, 3), -4))
    Written(text='191/3 − 4x', exact=True)
    >>> write(Fraction(191, 3), fractions=False)
    Written(text='63.67', exact=False)
    """
    if type(value) is Fraction or type(value) is int:
        return _write_ratio(*value.as_integer_ratio(), latex, fractions)
    return _write(value, latex, fractions)


@lru_cache(maxsize=8192)  # a Fraction is slow to hash, and its two whole numbers are not
def _write_ratio(top: int, bottom: int, latex: bool, fractions: bool) -> Written:
    return _write(Fraction(top, bottom), latex, fractions)


def _write(value: Value, latex: bool, fractions: bool) -> Written:
    if isinstance(value, Line):
        return write_line(value.intercept, value.slope, latex=latex, fractions=fractions)
    if isinstance(value, Rounded):
        return _decimal(*value, latex, not isinstance(value, Approximate))
    if isinstance(value, tuple):
        x, y = (write(v, latex=latex, fractions=fractions) for v in value)
        shape = r"\left({},\ {}\right)" if latex else "({}, {})"
        return Written(shape.format(x.text, y.text), x.exact and y.exact)
    if fractions and is_short_fraction(value):
        top, bottom = abs(exact(value)).as_integer_ratio()
        text = rf"\frac{{{top}}}{{{bottom}}}" if latex else f"{top}/{bottom}"
        return Written(_minus(value, latex) + text, True)
    return _decimal(value, default_places(value), latex)


def say(value: Value) -> str:
    """A value for a sentence: in decimals, with "about" where they are rounded.

    >>> say(Fraction(251, 3)), say((4, -0.5))
    ('about 83.67', '(4, −0.5)')
    """
    text, is_exact = write(value, fractions=False)
    return text if is_exact else f"about {text}"


def equals(name: str, value: Value) -> str:
    """A plain-text statement, for a label in a figure.

    >>> equals("SSE", Fraction(2, 3)), equals("b", 4)
    ('SSE ≈ 0.67', 'b = 4')
    """
    text, is_exact = write(value, fractions=False)
    return f"{name} {'=' if is_exact else '≈'} {text}"


def percent(share: Number, places: int = 0) -> str:
    """A share as a percentage, for a sentence. Almost all is never rounded up to all.

    >>> percent(Fraction(48, 49)), percent(0.9996)
    ('about 98%', '99.96%')
    """
    while round_half_away(100 * exact(share), places) == 100 and share != 1:
        if (places := places + 1) > 6:
            return "almost 100%"
    return say(Rounded(100 * exact(share), places)) + "%"


def p_value(p: Number) -> Rounded:
    """A p to two digits. It is never shown as 0, and never rounded onto 0.05 or 1.

    >>> [equals("p", p_value(p)) for p in (0.001342, 1.342e-9, 0.049961, Fraction(1, 8))]
    ['p ≈ 0.0013', 'p ≈ 1.3 × 10⁻⁹', 'p ≈ 0.04996', 'p = 0.125']
    """
    value = exact(p)
    places = 1 - magnitude(value)
    if round_half_away(value, places + 1) == value:
        return Rounded(p, places + 1)
    while round_half_away(value, places) in P_MARKS and places < CALCULATOR_DIGITS:
        places += 1
    return Rounded(p, places)
