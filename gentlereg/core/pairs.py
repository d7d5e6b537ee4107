"""Chapter 5: the lines through pairs of points, and their averages."""

from itertools import combinations
from typing import NamedTuple

from gentlereg.core.line import Line
from gentlereg.core.sample import Sample
from gentlereg.errors import RegressionError
from gentlereg.numerics.averages import mean, mean_quotient, median_quotient, total
from gentlereg.numerics.columns import Column, places_of
from gentlereg.numerics.exact import Number
from gentlereg.numerics.rounding import formula

MAX_PAIR_POINTS = 200
"""Listing pairs stops here, at 19,900 of them. The weighted averages have no limit."""


class PairLine(NamedTuple):
    """The line through two points of a sample, weighted by the square of their run."""

    name: str
    i: int
    k: int
    line: Line
    weight: Number


def _pairs(sample: Sample) -> list[tuple[int, int]]:
    """Each two points that have different x."""
    if sample.n > MAX_PAIR_POINTS:
        raise RegressionError(
            f"{sample.n} points make too many pairs to list: the limit is {MAX_PAIR_POINTS} "
            "points. The weighted average needs no list."
        )
    x = sample.xs.wholes  # these compare faster than fractions
    return [(i, k) for i, k in combinations(range(sample.n), 2) if x[i] != x[k]]


def _pair_columns(sample: Sample) -> list[Column]:
    """x_i, x_k, y_i and y_k, with a row for each pair."""
    ends = list(zip(*_pairs(sample), strict=True))
    return [column.in_wholes().take(end) for column in (sample.xs, sample.ys) for end in ends]


@formula
def pair_lines(sample: Sample) -> list[PairLine]:
    """The line through each pair of points. A pair with equal x has none, and is left out.

    >>> for pair in pair_lines(Sample([4, 5, 6], [80, 83, 88])):
    ...     print(pair.name, pair.line.slope, pair.weight)
    AB 3 1
    AC 4 4
    BC 5 1
    """
    pairs, p = _pairs(sample), [sample.point(index) for index in range(sample.n)]
    return [
        PairLine(_name(sample, i, k), i, k, Line.through(p[i], p[k]), (p[k].x - p[i].x) ** 2)
        for i, k in pairs
    ]


def _name(sample: Sample, i: int, k: int) -> str:
    first, second = sample.label(i), sample.label(k)
    return first + second if first.isalpha() else f"{first}–{second}"


@formula
def plain_average(sample: Sample) -> Line:
    """The line whose intercept and slope are the plain averages of the pair lines'.

    >>> print(plain_average(Sample([1, 2, 10], [10, 2, 14])).slope)
    -109/54
    """
    x_i, x_k, y_i, y_k = _pair_columns(sample)
    run, rise = x_k - x_i, y_k - y_i
    intercept_times_run = y_i * run - rise * x_i
    return Line(mean_quotient(intercept_times_run, run), mean_quotient(rise, run))


@formula
def median_slope(sample: Sample) -> Number:
    """The median of the pair lines' slopes: the Theil–Sen slope, which resists outliers.

    >>> print(median_slope(Sample([1, 2, 3, 4, 5], [2, 4, 6, 8, 100])))
    2
    """
    x_i, x_k, y_i, y_k = _pair_columns(sample)
    return median_quotient(y_k - y_i, x_k - x_i)


@formula
def weighted_average(sample: Sample) -> Line:
    """The same averages with weights (x_i − x_k)². They give the line of best fit.

    No pair is visited: added over all pairs, the weights make n s_xx, the weighted slopes
    n s_xy, and the weighted intercepts n(ȳ s_xx − x̄ s_xy).

    >>> print(weighted_average(Sample([1, 2, 10], [10, 2, 14])).slope)
    62/73
    """
    n, (x_bar, y_bar, s_xx, s_xy, _) = sample.n, sample.data.sums
    weights, slopes, intercepts = n * s_xx, n * s_xy, n * (y_bar * s_xx - x_bar * s_xy)
    return Line(intercepts / weights, slopes / weights)


@formula
def plain_average_sse(sample: Sample) -> Number:
    """The plain average of the pair lines' SSE, as in Example 6.1.

    >>> print(plain_average_sse(Sample([4, 5, 6], [80, 83, 88])))
    3
    """
    return mean([sample.sse(pair.line) for pair in pair_lines(sample)])


@formula
def weighted_average_sse(sample: Sample) -> Number:
    """The pair lines' SSE averaged with weights (x_i − x_k)², without visiting the pairs.

    It is three times the least SSE, less a share for each group of points with the same x.

    >>> print(weighted_average_sse(Sample([4, 5, 6], [80, 83, 88])))
    2
    """
    xs, ys = sample.xs.in_wholes(), sample.ys.in_wholes()
    shares: list[Number] = [0]
    for tied in (places for places in places_of(xs.wholes).values() if len(places) > 1):
        y = ys.take(tied)
        pair_gaps = len(y) * (y * y).total() - y.total() ** 2  # Σ(y_i − y_k)²
        reach = sample.s_xx + sample.n * (xs[tied[0]] - sample.x_bar) ** 2  # Σ(x_j − x)²
        shares.append(pair_gaps * reach / (sample.n * sample.s_xx))
    return 3 * sample.least_sse - total(shares)
