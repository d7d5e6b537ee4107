"""Chapter 12: switch the axes to log scales, and watch the points straighten."""

from collections.abc import Sequence

from gentlereg.core.checks import bends
from gentlereg.core.curves import Curve, straighten
from gentlereg.core.sample import Sample
from gentlereg.errors import RegressionError
from gentlereg.explain.numbers import rounded, say
from gentlereg.figures.curving import straightened
from gentlereg.figures.marks import Axis, Panel
from gentlereg.figures.plot import Plot
from gentlereg.lab.experiments.experiment import Control, Experiment, short
from gentlereg.numerics.exact import Number, size


class Rescaling(Experiment):
    """An axis has a switch if all its values have a logarithm."""

    aspects = 0.68, 0.28, 0.85

    def __init__(self, sample: Sample, base: int) -> None:
        super().__init__(sample, most_points=500)
        if base not in (2, 10):
            raise RegressionError(f"The base of the logarithms can be 2 or 10, not {base}.")
        lowest = {"x": sample.x_range[0], "y": sample.y_range[0]}
        self.base, self.is_log = base, {axis: False for axis, low in lowest.items() if low > 0}
        if not self.is_log:
            raise RegressionError("Both x and y reach 0 or below, so neither has a log scale.")

    def press(self, control: str, on: bool = True) -> None:
        if control == "again":
            self.is_log = dict.fromkeys(self.is_log, False)
        elif control in self.is_log:
            self.is_log[control] = on

    def controls(self) -> list[Control]:
        return [
            *(Control(k, f"Log scale for {k}", on, "checkbox") for k, on in self.is_log.items()),
            Control("again", "Start again", any(self.is_log.values()), row="ending"),
        ]

    @property
    def curve(self) -> Curve:
        x_as, y_as = (f"log{self.base}" if self.is_log.get(axis) else None for axis in "xy")
        return straighten(self.sample, x_as, y_as)

    def panels(self) -> tuple[Panel, Panel]:
        curve = self.curve
        (points,) = straightened(curve, log_axes=True).panels
        errors = Plot(curve.sample).residuals(curve.line).marks
        return points, Panel(errors, points.x, Axis("error", ticks=False))

    def alt(self) -> str:
        return f"{self.sample.n} points with their line of best fit. Then their residual plot."

    def words(self) -> str:
        logged = " and ".join(axis for axis, on in self.is_log.items() if on)
        scales = f"With a log scale for {logged}" if logged else "With ordinary scales"
        return f"{scales}, {_verdict(self.curve)}."


def _verdict(curve: Curve) -> str:
    """What the eye sees. The slope gets a meaning only if the line suits the points."""
    sample = curve.sample
    if _is_crowded(sample.x) or _is_crowded(sample.y):
        return "most of the points are crowded together, so their pattern is hard to see"
    if bends(sample):
        return "the points bend away from the straight line"
    return f"the points show no clear bend. On the line, {_meaning(curve)}"


def _is_crowded(values: Sequence[Number]) -> bool:
    """Whether three quarters of the values lie in the lowest tenth of their range."""
    low, high = min(values), max(values)
    return sum(value - low < (high - low) / 10 for value in values) > 0.75 * len(values)


def _meaning(curve: Curve) -> str:
    """What the slope says. A log scale turns adding into multiplying."""
    step = "doubling x" if curve.x_as else "adding 1 to x"
    change = curve.line.slope * (curve.straight_x(2) - curve.straight_x(1))
    if curve.y_as:
        factor = curve.original_y(change)
        places = max(short(factor).places, short(factor - 1, 2).places)
        return f"{step} multiplies the predicted y by {say(rounded(factor, places))}"
    amount = say(short(size(change)))
    return f"{step} {'lowers' if change < 0 else 'raises'} the predicted y by {amount}"
