"""Chapter 4: points that lie on the line of best fit, so that a ruler can draw it."""

from fractions import Fraction
from typing import NamedTuple

from gentlereg.core.line import Point
from gentlereg.core.sample import Sample
from gentlereg.errors import RegressionError
from gentlereg.numerics.exact import Number, Numeric, exact, magnitude
from gentlereg.numerics.rounding import formula, root, rounded


@formula
def c_range(sample: Sample) -> tuple[Number, Number]:
    """Inequality (4.2): the values of c that keep the second point among the data.

    >>> print(*c_range(Sample([4, 5, 6], [80, 83, 88])))
    -1/2 1/2
    """
    x_min, x_max = sample.xs.ends()
    return (x_min - sample.x_bar) / sample.s_xx, (x_max - sample.x_bar) / sample.s_xx


def convenient_c(sample: Sample) -> Fraction:
    """A c that is easy to multiply by and gives a long step: 1, 2 or 5 times a power of ten.

    It is positive unless a step to the left can be longer.

    >>> print(convenient_c(Sample([4, 5, 6], [80, 83, 88])))
    1/2
    """
    low, high = (exact(rounded(bound)) for bound in c_range(sample))
    return max(_largest_easy_number(high), -_largest_easy_number(-low), key=abs)


def _largest_easy_number(limit: Fraction) -> Fraction:
    unit = Fraction(10) ** magnitude(limit)
    return max(m * unit for m in (1, 2, 5) if m * unit <= limit)


@formula
def second_point(sample: Sample, c: Numeric | None = None) -> Point:
    """The proposition's point (x̄ + c s_xx, ȳ + c s_xy). Leave out c to get a convenient one.

    Any c but zero gives a point on the line; `c_range` says which stay among the data.

    >>> print(*second_point(Sample([4, 5, 6], [80, 83, 88]), c=0.5))
    6 263/3
    """
    step = convenient_c(sample) if c is None else exact(c)
    if step == 0:
        raise RegressionError("c = 0 gives the mean point again. A line needs a different point.")
    return Point(sample.x_bar + step * sample.s_xx, sample.y_bar + step * sample.s_xy)


@formula
def step_along(sample: Sample, run: Number) -> Point:
    """(x̄ + run, ȳ + b·run): where the line of best fit is, one run from the mean point."""
    return Point(sample.x_bar + exact(run), sample.y_bar + sample.best_fit().slope * exact(run))


class OtherPoints(NamedTuple):
    """The rows of the report's table of points on the line."""

    mean: Point
    second: Point
    by_v: Point
    """A run of v = s_x/s_y."""
    by_r: Point
    """A run of r; any number from −1 to 1 would do."""
    one_right: Point
    one_left: Point


@formula
def other_points(sample: Sample) -> OtherPoints:
    """The report's table of points on the line of best fit.

    >>> print(*other_points(Sample([4, 5, 6], [80, 83, 88])).one_left)
    4 239/3
    """
    r = sample.r
    v = root(sample.s_xx / sample.s_yy)
    runs = (step_along(sample, run) for run in (v, r, 1, -1))
    return OtherPoints(sample.mean_point, second_point(sample), *runs)
