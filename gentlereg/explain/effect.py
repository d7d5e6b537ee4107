"""A slope read back in the data's own units, on whichever scales the line was fitted."""

from gentlereg.core.curves import LOGS, SCALES, Curve, log_of_two
from gentlereg.core.sample import Sample
from gentlereg.errors import RegressionError
from gentlereg.explain.numbers import Rounded, say
from gentlereg.explain.places import apart, usual
from gentlereg.numerics.exact import Number, exact, size
from gentlereg.numerics.rounding import formula, rounded
from gentlereg.numerics.unrounded import unrounded

LARGEST_LOG = 90  # the number with a larger logarithm may not fit a calculator
LEAST_LOG = 1e-9  # and it cannot tell the number with a smaller one from 1


def named(name: str) -> str:
    """A column's name, for a sentence."""
    return name if name in ("x", "y") else f"“{name}”"


class SlopeInWords:
    """Words for what a slope says. With logarithms, they speak of doubling and of multiplying.

    >>> growth = SlopeInWords(Sample([1, 2], [4, 32], x_name="day"), y_as="log2")
    >>> print(growth.where, growth.of(3), growth.between(1, 3.5), sep="\\n")
    where “day” is 1 higher
    the predicted y is 8 times as large
    the typical y is between 2 and about 11.31 times as large
    """

    def __init__(self, original: Sample, x_as: str | None = None, y_as: str | None = None) -> None:
        self.y_as, self.y_name = y_as, original.y_name
        self.straight_y = named(SCALES[y_as].name.format(original.y_name))
        self.step: Number = 1
        self.where = f"where {named(SCALES[x_as].name.format(original.x_name))} is 1 higher"
        if x_as in LOGS:
            self.step = log_of_two(x_as)
            self.where = f"where {named(original.x_name)} is twice as large"

    def of(self, slope: Number) -> str:
        change = _times(slope, self.step)
        if self._multiplies(change):
            factor = self._factor(change)
            shown = say(apart(factor, factor - 1))
            return f"the predicted {named(self.y_name)} is {shown} times as large"
        amount = _higher(usual(change)) if change else "the same"
        return f"the predicted {self.straight_y} is {amount}"

    def between(self, low: Number, high: Number) -> str:
        """The same for an interval, which is about the population."""
        low, high = _times(low, self.step), _times(high, self.step)
        if self._multiplies(low) and self._multiplies(high):
            low, high = self._factor(low), self._factor(high)
            ends = " and ".join(map(say, ends_of(low, high)))
            return f"the typical {named(self.y_name)} is between {ends} times as large"
        first, last = ends_of(low, high)[:: -1 if high < 0 else 1]
        start = _higher(first) if low < 0 <= high else say(_unsigned(first))
        return f"the mean of {self.straight_y} is between {start} and {_higher(last)}"

    def _multiplies(self, change: Number) -> bool:
        return self.y_as in LOGS and (change == 0 or LEAST_LOG < size(change) < LARGEST_LOG)

    def _factor(self, change: Number) -> Number:
        return original_value(self.y_as, change)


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


def ends_of(low: Number, high: Number) -> list[Rounded]:
    """The ends of an interval, with the places that tell them apart."""
    return [apart(end, exact(high) - exact(low)) for end in (low, high)]


def _unsigned(shown: Rounded) -> Rounded:
    return Rounded(size(shown.value), shown.places)


def _higher(shown: Rounded) -> str:
    return f"{say(_unsigned(shown))} {'lower' if shown.value < 0 else 'higher'}"


Effect = SlopeInWords
