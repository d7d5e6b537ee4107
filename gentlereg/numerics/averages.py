"""Means and medians that stay exact, and stay quick when the fractions are many."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from math import fsum, gcd

from gentlereg.numerics.columns import Column
from gentlereg.numerics.exact import Number
from gentlereg.numerics.rounding import as_float, formula, result
from gentlereg.numerics.rows import LongTuple
from gentlereg.numerics.unrounded import Unrounded, ratio_like


def total(values: Sequence[Number]) -> Number:
    """The sum of the values."""
    if isinstance(values, LongTuple) and values.numbers is not None:
        return float(values.numbers.sum())
    kinds = set(map(type, values))
    if kinds == {float}:
        return fsum(values)
    is_exact = not any(issubclass(kind, float | Unrounded) for kind in kinds)
    return result(_total([value.as_integer_ratio() for value in values], is_exact))


@formula
def mean(values: Sequence[Number]) -> Number:
    """The sum of the values over their count.

    >>> print(mean([Fraction(1, 2), Fraction(1, 3)]), mean([0.5, 0.25]))
    5/12 0.375
    """
    return total(values) / len(values)


def mean_quotient(p: Column, q: Column) -> Number:
    """The mean of each p divided by its q."""
    ratios = [(t, b) if b > 0 else (-t, -b) for t, b in zip(p.wholes, q.wholes, strict=True)]
    return result(_total(ratios, p.is_exact) * Fraction(q.scale, p.scale * len(ratios)))


def median_quotient(p: Column, q: Column) -> Number:
    """The middle one of each p divided by its q, or the mean of the middle two."""
    quotients = map(Fraction, p.wholes, q.wholes)
    ranked = sorted((as_float(quotient), quotient) for quotient in quotients)  # floats compare fast
    middle = ranked[(len(ranked) - 1) // 2][1] + ranked[len(ranked) // 2][1]
    return result(ratio_like(q.scale, 2 * p.scale, p.is_exact) * middle)


def _total(ratios: list[tuple[int, int]], is_exact: bool) -> Number:
    if not is_exact:
        return Column.near(ratios).total()
    tops: defaultdict[int, int] = defaultdict(int)
    for top, bottom in ratios:
        common = gcd(top, bottom)
        tops[bottom // common] += top // common
    # Adding in pairs keeps the fractions short for as long as possible.
    terms = [Fraction(top, bottom) for bottom, top in tops.items()]
    while len(terms) > 1:
        terms = [sum(terms[k + 1 : k + 2], terms[k]) for k in range(0, len(terms), 2)]
    return terms[0]
