"""Choosing the range of each axis, and turning the data's units into places on the sheet."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from gentlereg.errors import RegressionError
from gentlereg.figures.drawing.sheet import Box, Spot
from gentlereg.figures.marks import XY, Axis, Panel, Square
from gentlereg.numerics.exact import Number

HUGE = 1e300


class Range(NamedTuple):
    low: float
    high: float

    @property
    def size(self) -> float:
        return self.high - self.low

    def share(self, value: Number) -> float:
        """How far along the range a value is: 0 at the low end, 1 at the high end."""
        return (to_float(value) - self.low) / self.size

    def at_least(self, size: float) -> "Range":
        extra = max(size - self.size, 0) / 2
        return Range(self.low - extra, self.high + extra)


def to_float(value: Number) -> float:
    if not isinstance(value, float) and value.numerator.bit_length() < 900:
        return value.numerator / value.denominator
    if -HUGE < value < HUGE:
        return float(value)
    raise RegressionError("These numbers are too large to draw. Use larger units.")


class View:
    """Where a panel lies on the sheet, and what range of the data it shows."""

    def __init__(self, box: Box, x: Range, y: Range) -> None:
        self.box, self.x, self.y = box, x, y
        self.x_ends = Fraction(x.low), Fraction(x.high)
        self._scales = box.left, x.low, box.width / x.size, box.bottom, y.low, box.height / y.size

    def spot(self, point: XY) -> Spot:
        """Where a point of the data lies. It may be far outside the box."""
        left, x_low, across, bottom, y_low, up = self._scales
        try:
            x, y = float(point[0]), float(point[1])
        except OverflowError:
            x, y = (float(min(max(value, -HUGE), HUGE)) for value in point)
        return left + (x - x_low) * across, bottom - (y - y_low) * up


def choose_range(axis: Axis, values: Iterable[Number]) -> Range:
    """A range that holds the values, with the axis's margin at each end."""
    wanted = list(axis.limits or (*values, *axis.include)) or [0]
    floats = list(map(to_float, wanted))
    low, high = min(floats), max(floats)
    size, largest = high - low, max(-low, high)
    if size <= max(1e-14 * largest, 1e-300):
        if any(value != wanted[0] for value in wanted):
            raise RegressionError(
                "These numbers are too close together to draw. "
                "Subtract a round number from them all, or use smaller units."
            )
        return Range(low, high).at_least(largest / 2 if largest > 1e-300 else 2)
    margin = 0 if axis.limits else axis.margin * size
    return Range(low - margin, high + margin)


def shared_ranges(panels: Sequence[Panel]) -> tuple[Range, Range]:
    """The ranges of x and y that hold everything in these panels."""
    first, marks = panels[0], [mark for panel in panels for mark in panel.marks]
    is_fixed = first.x.limits and first.y.limits
    points = [] if is_fixed else [point for mark in marks for point in mark.points]
    x = choose_range(first.x, [x for x, _ in points] + [x for p in panels for x in p.x.include])
    y = choose_range(first.y, [y for _, y in points] + [y for p in panels for y in p.y.include])
    if not first.y.limits:
        # A square no wider than half the panel always has room on one side of its point.
        errors = (mark.points for mark in marks if isinstance(mark, Square))
        widest = max((abs(to_float(p[1] - q[1])) for p, q in errors), default=0)
        y = y.at_least(2 * first.aspect * widest)
    return x, y
