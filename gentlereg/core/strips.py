"""Strip averages, and the other line of best fit (Chapter 8)."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from gentlereg.core.line import Line, Point
from gentlereg.core.sample import Sample
from gentlereg.errors import RegressionError
from gentlereg.numerics.averages import mean
from gentlereg.numerics.exact import Number, Numeric, exact
from gentlereg.numerics.rounding import formula
from gentlereg.numerics.rows import rows_of


class Strip(NamedTuple):
    """All the points of a sample that share one x."""

    x: Number
    y: Sequence[Number]

    @property
    def n(self) -> int:
        """How many points the strip holds."""
        return len(self.y)

    @property
    def average(self) -> Number:
        """The mean of their y values."""
        return mean(self.y)

    @property
    def centre(self) -> Point:
        """(x, average)."""
        return Point(self.x, self.average)


def strips(sample: Sample) -> Sequence[Strip]:
    """One strip for each different x, from left to right.

    >>> print(*(strip.average for strip in strips(Sample([2, 1, 1], [9, 3, 5]))))
    4 9
    """
    ys_at_each_x = sample.xs.split(sample.ys)
    return rows_of(len(ys_at_each_x), lambda k: Strip(*ys_at_each_x[k]))


def strip_at(sample: Sample, x: Numeric) -> Strip:
    """The strip at one x.

    >>> strip_at(Sample([2, 1, 1], [9, 3, 5]), 1).n
    2
    """
    every = strips(sample)
    place = bisect_left(every, exact(x), key=lambda strip: exact(strip.x))
    if place < len(every) and exact(every[place].x) == exact(x):
        return every[place]
    raise RegressionError(f"No point has x = {x}, so there is no strip there.")


@formula
def in_z_scores(sample: Sample, point: Point) -> Point:
    """Any point, in the sample or not, counted in standard deviations from the mean point.

    >>> print(*in_z_scores(Sample([1, 3, 5], [10, 30, 20]), Point(7, 15)))
    2 -1/2
    """
    if sample.s_yy == 0:
        raise RegressionError("Every y is the same, so a z-score would divide by zero.")
    return Point((point.x - sample.x_bar) / sample.s_x, (point.y - sample.y_bar) / sample.s_y)


@formula
def x_on_y(sample: Sample) -> Line:
    """The best line for predicting x from y, as it looks on the usual axes, with y going up.

    To predict with it, use `sample.swapped().best_fit()`.

    >>> print(x_on_y(Sample([1, 3, 5], [10, 30, 20])).slope)
    10
    """
    if sample.s_xy == 0:
        raise RegressionError("s_xy is 0, so y is no guide to x and this line has no slope.")
    return Line.with_slope(sample.s_yy / sample.s_xy, through=sample.mean_point)
