"""How far off the slope, and a prediction, may be (Chapter 11)."""

from fractions import Fraction
from typing import NamedTuple

from gentlereg.core.line import Line
from gentlereg.core.sample import Sample, checked
from gentlereg.errors import RegressionError
from gentlereg.numerics import t_distribution
from gentlereg.numerics.exact import Number, Numeric, exact
from gentlereg.numerics.intake import confidence_level
from gentlereg.numerics.rounding import formulas, root
from gentlereg.numerics.unrounded import unrounded


class Interval(NamedTuple):
    """A range of values, from low to high."""

    low: Number
    high: Number

    def __repr__(self) -> str:
        return f"Interval(low={self.low}, high={self.high})"


@formulas
class SlopeUncertainty:
    """The standard error, t test and interval of a slope. `df` is its degrees of freedom."""

    def __init__(
        self, sample: Sample, df: int, level: Numeric = 0.95, through_origin: bool = False
    ) -> None:
        self.level = confidence_level(level)
        if df < 1:
            raise RegressionError(
                f"With only {sample.n} points the fit is bound to be perfect, so it cannot show "
                f"how far off it may be. You need at least {sample.n - df + 1} points."
            )
        self.sample, self.df, self.through_origin = sample, df, through_origin
        self.line: Line = sample.best_fit(through_origin)

    @property
    def sse(self) -> Number:
        """The sum of the squared residuals."""
        return self.sample.sse(self.line) if self.through_origin else self.sample.least_sse

    @property
    def spread_of_x(self) -> Number:
        """s_xx; or Σx², for a line through the origin."""
        return self.sample.sum_xx if self.through_origin else self.sample.s_xx

    @property
    def residual_sd(self) -> Number:
        """s = √(SSE/df): the size of a typical residual."""
        return root(self.sse / self.df)

    @property
    def slope_se(self) -> Number:
        """The standard error of the slope, s/√s_xx."""
        return root(self.sse / self.df / self.spread_of_x)

    @property
    def t(self) -> Number:
        """How many standard errors the slope is from zero."""
        return in_standard_errors(self.line.slope, self.slope_se)

    @property
    def p(self) -> Number:
        """If the true slope were 0, the chance of a t at least this far from 0. It is never 0."""
        return t_distribution.two_tails(self.t**2, self.df)

    @property
    def multiplier(self) -> float:
        """t*: how many standard errors an interval reaches on each side."""
        return t_distribution.multiplier(self.level, self.df)

    def interval(self, estimate: Number, se: Number) -> Interval:
        """estimate ± t* × standard error."""
        margin = unrounded(self.multiplier) * exact(se) if se else 0
        return Interval(exact(estimate) - margin, exact(estimate) + margin)

    @property
    def slope_interval(self) -> Interval:
        """The confidence interval for the true slope, as (low, high)."""
        return self.interval(self.line.slope, self.slope_se)

    def __repr__(self) -> str:
        return f"<Uncertainty of a line through {self.sample.n} points, at level {self.level}>"


@formulas
class Uncertainty(SlopeUncertainty):
    """How far off a line of best fit may be: its slope, its intercept and its predictions."""

    def leverage(self, x: Numeric) -> Number:
        """h = 1/n + (x − x̄)²/s_xx, which grows as x leaves the middle of the data."""
        if self.through_origin:
            return exact(x) ** 2 / self.sample.sum_xx
        n, x_bar, s_xx = self.sample.n, self.sample.x_bar, self.sample.s_xx
        return Fraction(1, n) + (exact(x) - x_bar) ** 2 / s_xx

    def mean_se(self, x: Numeric) -> Number:
        """The standard error of the line's height at x, s√h."""
        return root(self.sse / self.df * self.leverage(x))

    def prediction_se(self, x: Numeric) -> Number:
        """The standard error of a prediction for one new point at x, s√(1 + h)."""
        return root(self.sse / self.df * (1 + self.leverage(x)))

    @property
    def intercept_se(self) -> Number:
        """The standard error of the intercept, which is the line's height at x = 0."""
        if self.through_origin:
            raise RegressionError("The intercept was set to 0, so it has no standard error.")
        return self.mean_se(0)

    @property
    def intercept_t(self) -> Number:
        """How many standard errors the intercept is from zero."""
        return in_standard_errors(self.line.intercept, self.intercept_se)

    @property
    def intercept_p(self) -> Number:
        """The p-value for an intercept of 0, which software prints beside that of the slope."""
        return t_distribution.two_tails(self.intercept_t**2, self.df)

    def mean_interval(self, x: Numeric) -> Interval:
        """The confidence interval for the mean y of all that have this x, as (low, high)."""
        return self.interval(self.line(exact(x)), self.mean_se(x))

    def prediction_interval(self, x: Numeric) -> Interval:
        """The interval for the y of one new point at this x, as (low, high)."""
        return self.interval(self.line(exact(x)), self.prediction_se(x))


def in_standard_errors(estimate: Number, se: Number) -> Number:
    """t = estimate / standard error."""
    if se == 0:
        raise RegressionError(
            "The fit is perfect, so the standard error is 0. There is no t or p, "
            "because t would divide by zero."
        )
    return estimate / se


def uncertainty(sample: Sample, level: Numeric = 0.95, through_origin: bool = False) -> Uncertainty:
    """Standard errors, the t test and intervals for the line of best fit.

    They hold if the trend is straight and the errors are independent, with one spread, and
    about normal. A value that does not exist, such as t for a perfect fit, raises the reason.

    >>> u = uncertainty(Sample([4, 5, 6], [80, 83, 88]))
    >>> round(u.slope_se, 4), round(u.t, 3), round(u.p, 4)
    (0.5774, 6.928, 0.0913)
    """
    df = checked(sample).n - (1 if through_origin else 2)
    return Uncertainty(sample, df, level, through_origin)
