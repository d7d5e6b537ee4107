"""Could it be luck? Shuffling (Chapter 10), and resampling (Chapter 11)."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil, factorial
from typing import NamedTuple

from gentlereg.core.influence import residuals
from gentlereg.core.sample import Sample, checked
from gentlereg.core.uncertainty import Interval
from gentlereg.errors import RegressionError
from gentlereg.numerics import draws
from gentlereg.numerics.draws import Progress
from gentlereg.numerics.exact import Number, Numeric
from gentlereg.numerics.intake import confidence_level
from gentlereg.numerics.resampled_sums import resampled_slopes, shuffled_slopes

ALL_SHUFFLES_UP_TO = 8
"""With this many points or fewer, every one of the n! shuffles is counted."""


class ShuffleTest(NamedTuple):
    """What came of shuffling y against x."""

    slopes: Sequence[float]
    """The slope of each shuffle, for drawing: long values give it only about six digits."""
    as_steep: int
    """How many of them are at least as far from 0 as the real slope. This count is exact."""
    is_complete: bool
    """Whether these are all the shuffles that there are."""

    @property
    def shuffles(self) -> int:
        """How many shuffles were made."""
        return len(self.slopes)

    @property
    def p(self) -> Fraction:
        """The share that are as steep. The real order counts as one of them, so p is never 0."""
        if self.is_complete:
            return Fraction(self.as_steep, self.shuffles)
        return Fraction(self.as_steep + 1, self.shuffles + 1)

    def __repr__(self) -> str:
        return f"<{self.as_steep} of {self.shuffles} shuffles are as steep: p = {self.p}>"


def shuffle_test(
    sample: Sample, shuffles: int = 9999, seed: int = 0, *, progress: Progress | None = None
) -> ShuffleTest:
    """How often a slope this far from 0 comes by luck, if x and y are unrelated.

    Up to eight points, it counts every shuffle. With more, it draws `shuffles` of them, and a
    seed always gives the same ones. `progress` is told how many are done, and of how many.

    >>> print(shuffle_test(Sample([4, 5, 6], [80, 83, 88])).p)
    1/3
    """
    n = checked(sample).n
    draws.check(shuffles, "shuffles", n, seed)
    is_complete = n <= ALL_SHUFFLES_UP_TO
    orders = draws.all_shuffles(n) if is_complete else draws.shuffles(n, shuffles, seed)
    told = draws.telling(orders, factorial(n) if is_complete else shuffles, progress)
    return ShuffleTest(*shuffled_slopes(sample.xs, sample.ys, told), is_complete)


def shuffled(sample: Sample, seed: int = 0, number: int = 0) -> Sample:
    """One shuffle: each x gets one of the y values at random. `number` counts them from zero."""
    return sample.map(lambda x, y: (x, y.take(draws.one_shuffle(sample.n, seed, number))))


class Bootstrap(NamedTuple):
    """What came of drawing new samples from the points."""

    slopes: Sequence[Number]
    """The slope of each resample that has one, from the smallest to the largest."""
    without_slope: int
    """How many resamples were set aside, because every x in them was the same."""
    is_complete: bool
    """Whether these are all the resamples that there are."""
    level: Fraction

    @property
    def resamples(self) -> int:
        """How many resamples were made."""
        return len(self.slopes) + self.without_slope

    @property
    def slope_interval(self) -> Interval:
        """The middle 95% of the slopes, or whatever share the level is, as (low, high)."""
        count, tail = len(self.slopes), (1 - self.level) / 2
        return Interval(*(self.slopes[ceil(count * share) - 1] for share in (tail, 1 - tail)))

    def __repr__(self) -> str:
        aside = f", of which {self.without_slope} have no slope" if self.without_slope else ""
        return f"<{self.resamples} resamples{aside}: {self.slope_interval}>"


def bootstrap(
    sample: Sample,
    resamples: int = 9999,
    seed: int = 0,
    *,
    level: Numeric = 0.95,
    progress: Progress | None = None,
) -> Bootstrap:
    """The slopes of new samples, each of n points drawn from these n, with replacement.

    If there are no more than `resamples` ways to draw, it takes each way once. On a small sample
    its interval is too narrow, so prefer that of `uncertainty`.

    >>> bootstrap(Sample([4, 5, 6], [80, 83, 88])).without_slope
    3
    """
    n, share = checked(sample).n, confidence_level(level)
    draws.check(resamples, "resamples", n, seed)
    if n < 3:
        raise RegressionError("Two points give only one line, so resampling needs at least three.")
    is_complete = n < 8 and n**n <= resamples
    count = n**n if is_complete else resamples
    picks = draws.all_resamples(n) if is_complete else draws.resamples(n, count, seed)
    # The slope of a resample is b, plus the slope of its residuals.
    left, b = residuals(sample), sample.best_fit().slope
    errors = left.ys if sample.least_sse else left.ys * 0
    slopes = resampled_slopes(left.xs, errors, draws.telling(picks, count, progress), plus=b)
    if not slopes:
        raise RegressionError("No resample had two different x values. Ask for more resamples.")
    return Bootstrap(slopes, count - len(slopes), is_complete, share)
