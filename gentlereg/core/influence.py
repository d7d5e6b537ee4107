"""Checking a line: what it leaves over, and how much it owes to one point or group (Chapter 9)."""

from fractions import Fraction

from gentlereg.core.line import Line
from gentlereg.core.sample import Sample
from gentlereg.errors import RegressionError
from gentlereg.numerics.exact import Number, Numeric, exact, size
from gentlereg.numerics.in_parts import with_one_moved
from gentlereg.numerics.intake import stacked
from gentlereg.numerics.rounding import formula


@formula
def residuals(sample: Sample) -> Sample:
    """The points of a residual plot: each x, with the error of the best line there.

    >>> print(*residuals(Sample([1, 2, 4, 5], [5, 4, 12, 11])).y)
    1 -2 2 -1
    """
    line = sample.best_fit()
    return sample.map(lambda x, y: (x, y - line(x)), y_name=f"error in {sample.y_name}")


@formula
def without_noise(sample: Sample) -> Sample:
    """Points that miss a line only because they were rounded, as logarithms are, put on it."""
    if sample.is_exact or sample.least_sse:
        return sample
    line = sample.best_fit()
    if size(line.intercept) * 10**14 < size(sample.y_bar) + sample.s_y:  # it is only rounding too
        line = Line(0, line.slope)
    return sample.map(lambda x, _: (x, line(x)))


@formula
def largest_error(sample: Sample) -> int:
    """The index of the point that is furthest above or below the best line.

    >>> largest_error(Sample([1, 2, 3, 4], [1, 2, 9, 4]))
    2
    """
    return residuals(sample).ys.furthest_from_zero()


@formula
def leverage(sample: Sample, index: int) -> Number:
    """h = 1/n + (x − x̄)²/s_xx: lift this point by one, and the best line rises by h at its x.

    >>> print(leverage(Sample([1, 2, 4, 5], [5, 4, 12, 11]), 0))
    13/20
    """
    return Fraction(1, sample.n) + sample.deviation(index).x ** 2 / sample.s_xx


@formula
def lifted(sample: Sample, index: int, by: Numeric) -> Sample:
    """The sample with one point moved straight up.

    >>> print(*lifted(Sample([1, 2, 3], [5, 6, 7]), 0, by=10).y)
    15 6 7
    """
    return sample.map(lambda x, y: (x, with_one_moved(y, index, exact(by))))


def without(sample: Sample, index: int) -> Sample:
    """The sample with one point left out, counting from zero.

    >>> print(without(Sample([1, 2, 3, 4], [1, 2, 9, 4]), 2).r)
    1
    """
    others = sample.data.without(index) if sample.n > 2 else None
    if others is None or others.sums.s_xx == 0:
        raise RegressionError("Without this point only one x is left, so there is no slope.")
    return Sample(others, None, x_name=sample.x_name, y_name=sample.y_name)


def pooled(first: Sample, *others: Sample) -> Sample:
    """Several groups thrown together as one sample, with the names of the first.

    >>> pooled(Sample([1, 2], [7, 8]), Sample([5, 6], [1, 2])).n
    4
    """
    xs, ys = [group.xs for group in others], [group.ys for group in others]
    return first.map(lambda x, y: (stacked([x, *xs]), stacked([y, *ys])))
