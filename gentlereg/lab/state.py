"""Everything that the lab shows follows from one State. States never change, so undo is a list."""

import math
from collections.abc import Set
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import NamedTuple

from gentlereg.core.line import Line, Point
from gentlereg.core.sample import Sample
from gentlereg.errors import RegressionError
from gentlereg.explain.options import PLAIN, Options, ThirdColumn
from gentlereg.figures.drawing.scales import Range, choose_range, to_float
from gentlereg.figures.marks import Axis
from gentlereg.figures.plot import FEW, MOST
from gentlereg.lab.drafts import NO_DRAFTS, Drafts
from gentlereg.lab.sheet import Sheet
from gentlereg.numerics.exact import Number, exact, magnitude
from gentlereg.numerics.scatter import point_label

MAX_POINTS = 100_000
HANDLES = (0.08, 0.92)  # how far across the picture the two handles of your own line stand
EDGE = 0.03  # something dropped this close to the edge makes the picture grow
SMALLEST = 1e-300  # the shortest axis; floats lose their digits soon after
STEPS = 60  # a dragged point can stop in at least this many places across the picture


@dataclass(frozen=True)
class Data:
    """The points. Unlike a Sample, they may be too few for a line, or stand in one column."""

    points: tuple[Point, ...]
    names: tuple[str, str] = ("x", "y")
    source: str = field(default="", compare=False)
    """Which of the lab's own data sets the points started as, if any."""
    sheet: Sheet | None = field(default=None, compare=False)
    """The reader's own table that they came from, if any."""
    rows: tuple[int, ...] = field(default=(), compare=False)
    """Each point's row in that table or data set, or 0 for a point that was added."""

    @classmethod
    def of(cls, sample: Sample) -> "Data":
        if sample.n > MAX_POINTS:
            raise RegressionError(
                f"The lab takes up to {MAX_POINTS:,} points, and here are {sample.n:,}. "
                "Try a part of them."
            )
        return cls(sample.points, (sample.x_name, sample.y_name))

    def bundled_as(self, source: str) -> "Data":
        """Marked as one of the lab's own data sets, if `source` names one."""
        rows = range(1, len(self.points) + 1) if source else ()
        return replace(self, source=source, rows=tuple(rows))

    @cached_property
    def sample(self) -> Sample:
        """Raises RegressionError if these points have no line."""
        xs, ys = [x for x, _ in self.points], [y for _, y in self.points]
        return Sample(xs, ys, x_name=self.names[0], y_name=self.names[1])

    @cached_property
    def fault(self) -> str:
        """Why these points have no line, or nothing if they have one."""
        if len(self.points) < 2:
            there = "is only one point" if self.points else "are no points"
            return f"There {there}, and a line needs at least two. Add some, or undo."
        try:
            self.sample  # noqa: B018
        except RegressionError as error:
            return str(error)
        return ""

    @property
    def movable(self) -> bool:
        return len(self.points) <= MOST

    def spliced(self, start: int, stop: int, *new: Point) -> "Data":
        """With the new points in place of points[start:stop]."""
        rows = self.rows
        if (self.sheet or rows) and len(new) != stop - start:
            rows = (*rows[:start], *[0] * len(new), *rows[stop:])
        return replace(self, points=(*self.points[:start], *new, *self.points[stop:]), rows=rows)

    def label(self, index: int) -> str:
        """A point's name, the same as in the worked solution."""
        return point_label(index, len(self.points))


class Window(NamedTuple):
    """The part of the plane that is in view. It stays still while you drag."""

    x: Range
    y: Range

    @classmethod
    def around(cls, points: tuple[Point, ...], layers: Set[str]) -> "Window":
        """Raises RegressionError if the points are too large or too close together to draw."""
        roomy = "origin" not in layers and (len(points) <= FEW or "before" in layers)
        axis = Axis(include=(0,) if "origin" in layers else (), margin=0.3 if roomy else 0.13)
        xs, ys = zip(*points, strict=True) if points else ((2, 8), (2, 8))
        return cls(_drawable(choose_range(axis, xs)), _drawable(choose_range(axis, ys)))

    def at(self, across: float, up: float) -> Point:
        """The round point nearest to a place in the picture, given as shares of its sides."""
        return Point(_value_at(self.x, across), _value_at(self.y, up))

    def holding(self, x: Number, y: Number) -> "Window":
        """This window, made larger if the point is near its edge or outside."""
        return Window(_drawable(_holding(self.x, x)), _drawable(_holding(self.y, y)))

    def dwarfs(self, other: "Window") -> bool:
        """Whether the other would take up less than half of an axis."""
        return any(2 * small.size < large.size for small, large in zip(other, self, strict=True))

    def handles(self, line: Line) -> list[Point]:
        xs = (_value_at(self.x, share) for share in HANDLES)
        return [Point(x, line(x)) for x in xs]


def _drawable(span: Range) -> Range:
    """Points that floats can hold may still have margins that they cannot."""
    low, high = map(to_float, span)  # refuses what is too large
    if high - low < SMALLEST:
        raise RegressionError("These numbers are too small to draw. Use smaller units.")
    return span


@lru_cache
def grid_step(size: Number) -> Fraction:
    """A round step, so that dragging gives numbers such as 4.35 and not 4.3512987.

    >>> print(grid_step(3.2), grid_step(12.8))
    1/20 1/10
    """
    most = exact(size) / STEPS
    unit = Fraction(10) ** magnitude(most)
    return 5 * unit if 5 * unit <= most else unit


def snap(value: Number, span: Range) -> Fraction:
    step = grid_step(span.size)
    return math.floor(exact(value) / step + Fraction(1, 2)) * step


def _value_at(span: Range, share: float) -> Fraction:
    return snap(span.low + min(max(share, EDGE / 2), 1 - EDGE / 2) * span.size, span)


def _holding(span: Range, value: Number) -> Range:
    share, place = span.share(value), to_float(value)
    if share < EDGE:
        return Range(place - (span.high - place) / 5, span.high)
    if share > 1 - EDGE:
        return Range(span.low, place + (place - span.low) / 5)
    return span


@dataclass(frozen=True)
class State:
    data: Data
    layers: Set[str]
    """The names of what is drawn besides the points."""
    line: Line
    """The reader's own line."""
    window: Window | None
    """None if the points cannot be drawn."""
    c: Fraction | None = None
    """The second point's c. None lets the package choose."""
    drafts: Drafts = NO_DRAFTS
    options: Options = PLAIN
    by: ThirdColumn | None = None
    held: ThirdColumn | None = None
    """These two hold a cell of text for each point. An empty one is a missing value."""

    @property
    def thirds(self) -> dict[str, ThirdColumn]:
        """The columns beside x and y that are in use, by their roles."""
        return {role: third for role, third in (("by", self.by), ("held", self.held)) if third}

    @property
    def goes_further(self) -> bool:
        return bool(self.thirds) or self.options != PLAIN

    def having(self, role: str, third: ThirdColumn | None) -> "State":
        return replace(self, by=third) if role == "by" else replace(self, held=third)

    def with_cells(self, role: str, start: int, stop: int, *new: str) -> "State":
        """With the new cells of one such column in place of its cells from start to stop."""
        name, cells = self.thirds[role]
        return self.having(role, ThirdColumn(name, (*cells[:start], *new, *cells[stop:])))

    @classmethod
    def opening(cls, data: Data, layers: Set[str]) -> "State":
        """New points, in a window that suits them, with a level line to improve on.

        >>> state = State.opening(Data.of(Sample([4, 5, 6], [80, 83, 88])), frozenset())
        >>> print(state.line.intercept, state.line.slope)
        84 0
        """
        window = fitted(data, layers)
        return cls(data, layers, Line(window.at(0.5, 0.5).y if window else 0, 0), window)


def fitted(data: Data, layers: Set[str]) -> Window | None:
    try:
        return Window.around(data.points, layers)
    except RegressionError:
        return None
