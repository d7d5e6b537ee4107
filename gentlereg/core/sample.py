"""A sample of points, and the line that fits it best."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from gentlereg.core.line import Line, Point
from gentlereg.errors import RegressionError
from gentlereg.numerics.exact import Number, sign
from gentlereg.numerics.rounding import formula, formulas, never_rounded_to_one, root
from gentlereg.numerics.rows import side_by_side
from gentlereg.numerics.scatter import Scatter


class Split(NamedTuple):
    """The three terms that add up to the SSE of any line, as in the appendix."""

    scatter: Number
    """s_yy(1 − r²), which no line can avoid."""
    tilt: Number
    """s_xx(b − s_xy/s_xx)², the cost of a wrong slope."""
    shift: Number
    """n[a − (ȳ − b x̄)]², the cost of missing the mean point."""


@formulas
class Sample(Scatter):
    """Points (x, y), with everything that the report computes from them.

    Lists give exact Fractions. NumPy and pandas float columns give floats.

    >>> study = Sample([4, 5, 6], [80, 83, 88])
    >>> print(study.s_xx, study.s_xy, study.r_squared)
    2 8 48/49
    """

    # The points, their centre and their spread (Chapter 2). x̄, ȳ, s_xx, s_xy and s_yy are
    # added up when the sample is made. `long_ways.py` has their definitions.

    def point(self, index: int) -> Point:
        """One point, counting from zero."""
        return Point(self.xs[index], self.ys[index])

    @cached_property
    def points(self) -> tuple[Point, ...]:
        """Every point, in order."""
        return tuple(map(Point, self.x, self.y))

    @property
    def mean_point(self) -> Point:
        """(x̄, ȳ)."""
        return Point(self.x_bar, self.y_bar)

    def deviation(self, index: int) -> Point:
        """(x − x̄, y − ȳ) for one point."""
        x, y = self.point(index)
        return Point(x - self.x_bar, y - self.y_bar)

    @cached_property
    @formula
    def deviations(self) -> Sequence[Point]:
        """(x − x̄, y − ȳ) for every point."""
        return side_by_side(Point, self.xs - self.x_bar, self.ys - self.y_bar)

    @property
    def s_x(self) -> Number:
        """The standard deviation of x."""
        return root(self.s_xx / (self.n - 1))

    @property
    def s_y(self) -> Number:
        """The standard deviation of y."""
        return root(self.s_yy / (self.n - 1))

    @property
    def covariance(self) -> Number:
        """s_xy/(n − 1)."""
        return self.s_xy / (self.n - 1)

    # Correlation (Chapter 3)

    def _need_spread_in_y(self) -> None:
        if not self.s_yy:
            raise RegressionError(
                "Every y is the same, so r would divide by zero. The flat line still fits."
            )

    def z_score(self, index: int) -> Point:
        """(z_x, z_y) for one point: its deviations, counted in standard deviations."""
        self._need_spread_in_y()
        dx, dy = self.deviation(index)
        return Point(dx / self.s_x, dy / self.s_y)

    @cached_property
    @formula
    def z_scores(self) -> Sequence[Point]:
        """(z_x, z_y) for every point."""
        self._need_spread_in_y()
        z_x, z_y = (self.xs - self.x_bar) / self.s_x, (self.ys - self.y_bar) / self.s_y
        return side_by_side(Point, z_x, z_y)

    @property
    @never_rounded_to_one
    def r(self) -> Number:
        """The correlation, equation (3.5)."""
        self._need_spread_in_y()
        return self.s_xy / root(self.s_xx * self.s_yy)

    @property
    def r_squared(self) -> Number:
        """The square of the correlation."""
        self._need_spread_in_y()
        return self.s_xy**2 / (self.s_xx * self.s_yy)

    # Lines (Chapters 3 and 4)

    def best_fit(self, through_origin: bool = False) -> Line:
        """The line with the least SSE, equation (4.1); or the best of those through (0, 0).

        >>> line = Sample([4, 5, 6], [80, 83, 88]).best_fit()
        >>> print(line.intercept, line.slope)
        191/3 4
        """
        if through_origin:
            return Line(0, self.sum_xy / self.sum_xx)
        b = self.s_xy / self.s_xx
        a = self.y_bar - b * self.x_bar
        return Line(a, b)

    def sd_line(self) -> Line:
        """The line through the mean point with slope s_y/s_x, or −s_y/s_x if r is negative."""
        if self.r == 0:
            raise RegressionError("r is 0, so nothing says whether the SD line rises or falls.")
        return Line.with_slope(sign(self.r) * root(self.s_yy / self.s_xx), self.mean_point)

    # Errors (Chapter 6 and the appendix)

    def error(self, line: Line, index: int) -> Number:
        """e = y − ŷ for one point: positive when the point is above the line."""
        x, y = self.point(index)
        return y - _a_line(line)(x)

    def errors(self, line: Line) -> Sequence[Number]:
        """e = y − ŷ for every point. These are also called the residuals."""
        return self.ys - _a_line(line)(self.xs)

    def sse_split(self, line: Line) -> Split:
        """The SSE of any line, split into the appendix's three terms."""
        x_bar, y_bar, s_xx, s_xy, s_yy = self.data.precise_sums
        a, b = _a_line(line).intercept, line.slope
        return Split(
            scatter=s_yy - s_xy**2 / s_xx,
            tilt=s_xx * (b - s_xy / s_xx) ** 2,
            shift=self.n * (a - (y_bar - b * x_bar)) ** 2,
        )

    def sse(self, line: Line) -> Number:
        """The sum of squared errors, Σe². The split gives it without visiting each point.

        >>> print(Sample([4, 5, 6], [80, 83, 88]).sse(Line(68, 3)))
        4
        """
        scatter, tilt, shift = self.sse_split(line)
        return scatter + tilt + shift

    @property
    def least_sse(self) -> Number:
        """The SSE of the line of best fit."""
        _, _, s_xx, s_xy, s_yy = self.data.precise_sums
        return s_yy - s_xy**2 / s_xx

    # Sums about zero (the shortcut of Example 4.1, and the line through the origin)

    @property
    def sum_x(self) -> Number:
        """Σx."""
        return self.n * self.x_bar

    @property
    def sum_y(self) -> Number:
        """Σy."""
        return self.n * self.y_bar

    @property
    def sum_xx(self) -> Number:
        """Σx²."""
        return self.s_xx + self.n * self.x_bar**2

    @property
    def sum_xy(self) -> Number:
        """Σxy."""
        return self.s_xy + self.n * self.x_bar * self.y_bar

    @property
    def sum_yy(self) -> Number:
        """Σy²."""
        return self.s_yy + self.n * self.y_bar**2

    @property
    def r_squared_about_zero(self) -> Number:
        """(Σxy)²/(Σx² Σy²): the gain of the line through the origin over always guessing 0."""
        if not self.sum_yy:
            raise RegressionError("Every y is 0, so there is nothing for a line to gain.")
        return self.sum_xy**2 / (self.sum_xx * self.sum_yy)


def checked(sample: Sample) -> Sample:
    """The sample itself, or a plain message if it is something else."""
    if not isinstance(sample, Sample):
        raise RegressionError("Give a Sample, such as Sample([4, 5, 6], [80, 83, 88]).")
    return sample


def _a_line(line: Line) -> Line:
    if not isinstance(line, Line):
        raise RegressionError("Give a Line, such as Line(intercept=68, slope=3).")
    return line
