"""A slope read back in the data's own units, on whichever scales the line was fitted."""

from collections.abc import Sequence

from gentlereg.core.curves import LOGS, SCALES, Curve, log_of_two
from gentlereg.core.sample import Sample
from gentlereg.errors import RegressionError
from gentlereg.explain.numbers import Rounded, say
from gentlereg.explain.places import apart, interval_ends, usual
from gentlereg.messages import listed
from gentlereg.numerics.exact import Number, size
from gentlereg.numerics.rounding import formula, rounded
from gentlereg.numerics.unrounded import unrounded

LARGEST_LOG = 90  # the number with a larger logarithm may not fit a calculator
LEAST_LOG = 1e-9  # and it cannot tell the number with a smaller one from 1


def named(name: str) -> str:
    """A column's name, for a sentence."""
    return name if name in ("x", "y") else f"“{name}”"


class SlopeInWords:
    """Words for what a slope says. With logarithms, they speak of doubling and of multiplying.

    `same` names the columns that are the same for the points that the slope compares.

    >>> growth = SlopeInWords(Sample([1, 2], [4, 32], x_name="day"), y_as="log2")
    >>> print(growth.where, growth.of(3), growth.between(1, 3.5), sep="\\n")
    where “day” is 1 higher
    the predicted y is 8 times as large
    the typical y is between 2 and about 11.31 times as large
    """

    def __init__(
        self,
        original: Sample,
        x_as: str | None = None,
        y_as: str | None = None,
        same: Sequence[str] = (),
    ) -> None:
        self.original, self.y_as = original, y_as
        self.x, self.y = named(original.x_name), named(original.y_name)
        self.straight_y = named(SCALES[y_as].name.format(original.y_name))
        self.step: Number = 1
        self.where = f"where {named(SCALES[x_as].name.format(original.x_name))} is 1 higher"
        if x_as in LOGS:
            self.step, self.where = log_of_two(x_as), f"where {self.x} is twice as large"
        self.link = f"{self.y} is linked to {self.x} in the population"
        if same:
            among = f"among points with the same {listed(map(named, same))}"
            self.where, self.link = f"{among}, {self.where}", f"{self.link}, {among}"

    def of(self, slope: Number) -> str:
        change = _times(slope, self.step)
        if self._multiplies(change):
            factor = original_value(self.y_as, change)
            return f"the predicted {self.y} is {say(apart(factor, factor - 1))} times as large"
        amount = _higher(usual(change)) if change else "the same"
        return f"the predicted {self.straight_y} is {amount}"

    def between(self, low: Number, high: Number) -> str:
        """The same for an interval, which is about the population."""
        low, high = _times(low, self.step), _times(high, self.step)
        if self._multiplies(low) and self._multiplies(high):
            first, last = interval_ends(*(original_value(self.y_as, end) for end in (low, high)))
            return f"the typical {self.y} is between {say(first)} and {say(last)} times as large"
        first, last = interval_ends(low, high)[:: -1 if high < 0 else 1]
        start = _higher(first) if low < 0 <= high else _unsigned(first)
        return f"the mean of {self.straight_y} is between {start} and {_higher(last)}"

    def _multiplies(self, change: Number) -> bool:
        return self.y_as in LOGS and (change == 0 or LEAST_LOG < size(change) < LARGEST_LOG)


@formula
def _times(slope: Number, step: Number) -> Number:
    return slope if step == 1 else unrounded(slope) * unrounded(step)


def original_value(scale: str | None, value: Number) -> Number:
    """A rewritten value, back on its first scale."""
    original: Number = rounded(SCALES[scale].back(value))
    return original


def unbroken(curve: Curve) -> Curve:
    """The curve itself, for drawing; or the reason, if it has a gap among the data."""
    low, high = curve.original.x_range
    heights = curve.line(list(curve.sample.x_range))
    if (curve.x_as == "reciprocal" and low < 0 < high) or (
        curve.y_as == "reciprocal" and min(heights) <= 0 <= max(heights)
    ):
        raise RegressionError("The curve divides by zero at an x among your data.")
    return curve


def _unsigned(shown: Rounded) -> str:
    return say(shown).replace("−", "")


def _higher(shown: Rounded) -> str:
    return f"{_unsigned(shown)} {'lower' if shown.value < 0 else 'higher'}"
