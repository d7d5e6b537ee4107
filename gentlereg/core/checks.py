"""Two warnings that a residual plot can give: the points bend, or one of them decides the slope.

Each is given only when it is both large and hard to put down to luck, so it is rare on straight
data. The tests measure how rare.
"""

from fractions import Fraction

from gentlereg.core.influence import leverage, without
from gentlereg.core.sample import Sample
from gentlereg.errors import RegressionError
from gentlereg.numerics.exact import Number, size
from gentlereg.numerics.rounding import formula
from gentlereg.numerics.t_distribution import two_tails

FEWEST = 5  # points; with fewer, any sample has a bend and a deciding point
BY_LUCK = Fraction(1, 100)
LARGE = Fraction(1, 4)
NEXT_TO_NOTHING = Fraction(1, 10**9)
CERTAIN = 10**4  # a larger t² is as far beyond luck as this one


@formula
def bends(sample: Sample) -> bool:
    """Whether a parabola through the residuals would remove a quarter of the SSE, beyond luck.

    >>> bends(Sample([1, 2, 3, 4, 5, 6], [1, 4, 9, 16, 25, 36]))
    True
    """
    n, sse = sample.n, sample.least_sse
    if n < FEWEST or sse == 0:
        return False
    xs, ys = sample.data.quick_columns()
    dx, e = xs - sample.x_bar, ys - sample.best_fit()(xs)
    square = dx * dx
    # The part of the square that no straight line can follow.
    curved = (
        (square * square).total() - sample.s_xx**2 / n - (square * dx).total() ** 2 / sample.s_xx
    )
    if curved <= NEXT_TO_NOTHING * sample.s_xx**2 / n:  # there are only two different x
        return False
    saved = (square * e).total() ** 2 / curved
    return saved > LARGE * sse and _chance(saved, sse, n - 3) < BY_LUCK


@formula
def deciding_point(sample: Sample, through_origin: bool = False) -> int | None:
    """The index of a point that stands apart, and changes the slope by a quarter. Or None.

    >>> deciding_point(Sample([1, 2, 3, 4, 5, 6], [1, 2, 3, 4, 5, 16]))
    5
    """
    if sample.n < FEWEST:
        return None
    line = sample.best_fit(through_origin)
    xs, ys = sample.data.quick_columns()
    reach = xs if through_origin else xs - sample.x_bar
    for index in (reach.furthest_from_zero(), (reach * (ys - line(xs))).furthest_from_zero()):
        try:
            others = without(sample, index)
        except RegressionError:  # the others all have one x
            return None if through_origin else index
        change = others.best_fit(through_origin).slope - line.slope
        if size(change) > LARGE * size(line.slope) and _stands_apart(sample, index, others):
            return index
    return None


def _stands_apart(sample: Sample, index: int, others: Sample) -> bool:
    """Whether a point is far out in x, or too far from the others' line for any of n to be."""
    if leverage(sample, index) > 1 - BY_LUCK * min(sample.n - 4, 10):
        return True
    sse = sample.least_sse
    return sse > 0 and _chance(sse - others.least_sse, sse, sample.n - 3) * sample.n < BY_LUCK


def _chance(saved: Number, sse: Number, df: int) -> Number:
    """The chance that one more free number saves this much of the SSE by luck."""
    if saved >= sse:
        return 0
    return two_tails(min(max(saved, 0) * df / (sse - saved), CERTAIN), df)
