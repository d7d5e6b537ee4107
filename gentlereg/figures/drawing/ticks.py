"""Round numbers along an axis. Each label is the true value, so it agrees with any equation."""

import math
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from typing import TypeAlias

from gentlereg.explain.numbers import in_full, write
from gentlereg.figures.drawing import text
from gentlereg.figures.drawing.scales import Range
from gentlereg.numerics.exact import exact, magnitude

MOST = 8  # ticks on one axis
LARGE = {12: "trillion", 9: "billion", 6: "million"}

Ticks: TypeAlias = tuple[tuple[float, str], ...]
"""For each tick, how far along the axis it is, from 0 to 1, and its label."""


@lru_cache(64)
def choose_ticks(
    span: Range,
    length: float,
    least: float,
    beside: float = 0,
    log_base: float | None = None,
    whole: bool = False,
) -> Ticks:
    """The closest ticks that stand `least` apart, with room for labels `beside` each other.

    >>> choose_ticks(Range(2, 6), 100, 30)
    ((0.0, '2'), (0.5, '4'), (1.0, '6'))
    >>> [label for _, label in choose_ticks(Range(0, 3), 100, 30, log_base=10)]
    ['1', '10', '100', '1000']
    """
    ticks: Ticks = ()
    for values in _logarithmic(span, log_base) if log_base else _evenly(*map(exact, span)):
        if whole and any(value.denominator > 1 for value in values):
            continue
        if ticks and len(values) < 2:
            break  # one number alone gives no scale
        places = [_log(value, log_base) for value in values] if log_base else values
        ticks = tuple(zip(map(span.share, places), _labels(values), strict=True))
        gap = length * min((q - p for (p, _), (q, _) in pairwise(ticks)), default=1)
        gap *= 1.3 if len(ticks) <= 3 else 1  # two or three ticks are seldom too many
        widest = max(text.width(label) for _, label in ticks)
        if gap > least and (not beside or gap > widest + beside):
            break
    return ticks


def _evenly(low: Fraction, high: Fraction) -> Iterator[list[Fraction]]:
    """Every 1, 2 or 5 times a power of ten, from the closest set to the sparsest."""
    unit = Fraction(10) ** magnitude((high - low) / 10)
    for step in (multiple * unit for multiple in (1, 2, 5, 10, 20, 50, 100)):
        counts = range(math.ceil(low / step), math.floor(high / step) + 1)
        if 0 < len(counts) <= MOST:
            yield [count * step for count in counts]


def _logarithmic(span: Range, base: float) -> Iterator[list[Fraction]]:
    """Doublings for base 2, and otherwise tens. A short range gets evenly spaced values."""
    factor = 2 if base == 2 and max(-span.low, span.high) < 24 else 10
    low, high = (end * math.log(base, factor) for end in span)
    if high - low < (3 if factor == 2 else 1):
        start = Fraction(factor) ** math.floor(low)
        yield from _evenly(*(start * exact(factor ** (e - math.floor(low))) for e in (low, high)))
        return
    for digits in ((1, 2, 5), (1, 3)) if factor == 10 and high - low < MOST else ():
        powers = range(math.floor(low), math.ceil(high) + 1)
        values = (digit * Fraction(10) ** power for power in powers for digit in digits)
        if len(inside := [v for v in values if low - 1e-9 <= _log(v, 10) <= high + 1e-9]) <= MOST:
            yield inside
    for exponents in _evenly(exact(round(low, 9)), exact(round(high, 9))):
        if whole := [Fraction(factor) ** int(e) for e in exponents if e.denominator == 1]:
            yield whole


def _log(value: Fraction, base: float) -> float:
    return math.log(value.numerator, base) - math.log(value.denominator, base)


def _labels(values: list[Fraction]) -> list[str]:
    """
    >>> _labels([Fraction(0), Fraction(25_000_000)]), _labels([Fraction(10**9 + 1)])
    (['0', '25 million'], ['1000000001'])
    """
    in_words = max(map(abs, values)) >= 10**7 and all(v % 10**5 == 0 or v < 10**6 for v in values)
    return [_label(value, in_words) for value in values]


@lru_cache(256)
def _label(value: Fraction, in_words: bool) -> str:
    power = magnitude(value) // 3 * 3
    if in_words and power in LARGE:
        return f"{_label(value / 10**power, False)} {LARGE[power]}"
    return write(in_full(value), fractions=False).text
