"""A plot of a sample, built up one layer at a time. Most of the book's figures start here.

It needs no NumPy or matplotlib, and is quick enough to follow a dragged point.

>>> study = Sample([4, 5, 6], [80, 83, 88])
>>> plot = Plot(study).points().error_squares(Line(68, 3), labelled=True)
>>> dots, square = plot.marks
>>> dots.labels, square.label
(['A', 'B', 'C'], '4')
"""

import random
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Self, TypeVar

from gentlereg.core import pairs, two_points
from gentlereg.core.groups import Group
from gentlereg.core.line import Line, Point
from gentlereg.core.sample import Sample
from gentlereg.errors import RegressionError
from gentlereg.explain.numbers import equals
from gentlereg.figures import marks as m
from gentlereg.figures.alt_text import number, signed
from gentlereg.figures.drawing.scales import to_float
from gentlereg.figures.figure import Figure
from gentlereg.figures.marks import XY, Role, Span
from gentlereg.numerics.exact import Number, Numeric, exact, sign

FEW = 6  # up to this many points, each is named and its values are written in
MOST = 1500  # past this many points, only some are drawn
GROUPS = tuple(role for role in Role if role.startswith("group"))
T = TypeVar("T")


class Plot(m.Panel):
    """A panel on a sample's own axes, with all the data in view.

    Each layer returns the plot, so that one can follow another.
    """

    marks: list[m.Mark]

    def __init__(
        self, sample: Sample, title: str = "", aspect: float = 0.75, margin: float | None = None
    ) -> None:
        self.sample, self.few = sample, sample.n <= FEW
        if margin is None:
            margin = 0.18 if self.few else 0.07
        x = m.Axis(sample.x_name, sample.x_range, margin)
        y = m.Axis(sample.y_name, sample.y_range, margin)
        super().__init__([], x, y, title, aspect)

    @cached_property
    def drawn(self) -> Sample:
        """The points that get drawn. More than a few come as floats, which are quick."""
        part = self.sample if self.sample.n <= MOST else self.sample.take(shown(self.sample))
        return part.in_floats() if part.is_exact and not self.few else part

    def figure(self, alt: str) -> Figure:
        """The figure that has this plot as its only panel."""
        return Figure([self], alt)

    def add(self, *marks: m.Mark) -> Self:
        """Any marks that have no layer of their own."""
        self.marks += marks
        return self

    def keep_in_view(self, *lines: Line) -> Self:
        """Make room for these lines, as they pass the data."""
        self.y.include += tuple(line(x) for line in lines for x in self.sample.x_range)
        return self

    # Points

    def points(self, role: Role = Role.DATA, named: bool = True, size: float = 1) -> Self:
        """The data. A few points are named A, B, C."""
        places = list(map(self.sample.point, shown(self.sample)))
        return self.add(dots(self.sample, places, role, named, size))

    def spot(self, at: XY, role: Role, label: str = "") -> Self:
        """A single point."""
        return self.add(m.Dots([at], role, [label]))

    def mean_point(self, label: str = "(x̄, ȳ)", crosshair: bool = False) -> Self:
        """The mean point, and if you like the lines through it that cut the plane in four."""
        if crosshair:
            self.add(m.Crosshair([self.sample.mean_point]))
        return self.spot(self.sample.mean_point, Role.MEAN_POINT, label)

    def second_point(self, c: Numeric | None = None, labelled: bool = False) -> Self:
        """The point (x̄ + c s_xx, ȳ + c s_xy), and the step to it from the mean point."""
        mean, second = self.sample.mean_point, two_points.second_point(self.sample, c)
        if not labelled:
            return self.step(mean, second).spot(second, Role.SECOND_POINT)
        run, rise = equals("c s_xx", second.x - mean.x), equals("c s_xy", second.y - mean.y)
        return self.step(mean, second, run, rise).spot(second, Role.SECOND_POINT, number(second))

    def groups(self, groups: Sequence[Group]) -> Self:
        """Each group's points, and its line if it has one."""
        sample, drawn = self.sample, set(shown(self.sample))
        for group, role in with_roles(groups):
            places = [sample.point(i) for i in group.indexes if i in drawn]
            self.add(dots(sample, places, role, named=False))
            if own := group.sample:
                self.add(along(own.best_fit(), own.x_range, role, str(group.label)))
            else:
                self.spot(sample.point(group.indexes[0]), role, str(group.label))
        return self

    # Lines and curves

    def role_of(self, line: Line) -> Role:
        """The role that a line plays for this sample, so that it looks the same in every figure."""
        if line == self.sample.best_fit():
            return Role.BEST_FIT
        if self.few and any(line == pair.line for pair in pairs.pair_lines(self.sample)):
            return Role.PAIR_LINE
        return Role.TRIAL_LINE

    def line(
        self, line: Line, label: str = "", role: Role = Role.TRIAL_LINE, weight: float = 1
    ) -> Self:
        """Any line, right across the plot."""
        return self.add(m.Rule(line, role, label, weight))

    def best_fit(self, label: str = "") -> Self:
        """The line of best fit."""
        return self.line(self.sample.best_fit(), label, Role.BEST_FIT)

    def sd_line(self) -> Self:
        """The SD line, or both if r is 0."""
        return self.add(*(m.Rule(line, Role.SD_LINE, "SD line") for line in sd_lines(self.sample)))

    def pair_lines(self, weighted: bool = False, labelled: bool = False) -> Self:
        """The line through each pair of points; if weighted, as thick as it is heavy."""
        every = pairs.pair_lines(self.sample)
        heaviest, thickest = max(pair.weight for pair in every), 3.6 if self.few else 1.5
        for name, _, _, line, weight in every:
            value = equals("weight", weight) if weighted else equals("slope", line.slope)
            width = thickest * max(float(weight / heaviest), 0.14) if weighted else thickest / 3.6
            self.line(line, f"{name}: {value}" if labelled else "", Role.PAIR_LINE, width)
        return self

    def extended(
        self, line: Line, to: Iterable[Number] = (), role: Role = Role.BEST_FIT, label: str = ""
    ) -> Self:
        """A line among the data, carried on in short dashes to any x beyond them."""
        low, high = self.sample.x_range
        self.add(along(line, (low, high), role, label))
        for end, far in (low, min([low, *to])), (high, max([high, *to])):
            if far != end:
                self.add(along(line, (end, far), role, dashed=True))
        return self

    def curve(
        self,
        height: Callable[[Number], Number],
        role: Role = Role.BEST_FIT,
        label: str = "",
        weight: float = 1,
        span: Span | None = None,
    ) -> Self:
        """The graph of a function, over the data or over another `span` of x."""
        points = [(x, height(x)) for x in steps(span or self.sample.x_range)]
        return self.add(m.Curve(points, role, label, weight))

    # Distances and areas

    def step(self, start: XY, end: XY, run: str = "", rise: str = "") -> Self:
        """Across, then up or down, from one point to another: a tinted triangle and two arrows."""
        corner = (end[0], start[1])
        return self.add(
            m.Area([start, corner, end], Role.STEP),
            m.Arrow([start, corner], Role.STEP, run),
            m.Arrow([corner, end], Role.STEP, rise),
        )

    def rectangles(self, labelled: bool = False, named: bool = True) -> Self:
        """From the mean point to each point, a rectangle. Their signed areas add up to s_xy."""
        mean = self.sample.mean_point if self.few else Point(*map(to_float, self.sample.mean_point))
        for point, i in dict(zip(self.drawn.points, shown(self.sample), strict=True)).items():
            dx, dy = point.x - mean.x, point.y - mean.y
            role = sign_role(sign(dx) * dy) if dx and dy else Role.GUIDE
            label = signed(dx * dy, f"{self.sample.label(i)}: area" * named) if labelled else ""
            self.marks.append(m.Rectangle((mean, point), role, label))
        return self

    def errors(self, line: Line, labelled: bool = False) -> Self:
        """Each point's error, as a stroke from the line up or down to the point."""
        weight = 1 if self.sample.n <= 30 else 0.4
        for i in shown(self.sample):
            (x, y), e = self.sample.point(i), self.sample.error(line, i)
            label = signed(e, "e") if labelled else ""
            self.add(m.Segment([(x, y - e), (x, y)], Role.ERROR, label, weight))
        return self

    def error_squares(self, line: Line, labelled: bool = False, tilt: int = 0) -> Self:
        """A square on each error that is not zero, on the side away from the line.

        A `tilt` of 1 places them as for a rising line, whatever its slope.
        """
        part, tilt, role = self.drawn, tilt or sign(line.slope), Role.ERROR
        for point, e in dict(zip(part.points, part.errors(line), strict=True)).items():
            if e:
                area = number(e * e, fractions=e * e < 2) if labelled else ""
                foot = point.x, point.y - (e if self.few else to_float(e))
                side = (-tilt if e > 0 else tilt) or 1
                self.marks.append(m.Square((point, foot), role, area, side=side))
        return self

    def residuals(self, line: Line, role: Role = Role.BEST_FIT) -> Self:
        """Each error against x, about a level line at zero."""
        places = list(zip(self.drawn.x, self.drawn.errors(line), strict=True))
        stems = (m.Segment([(x, 0), (x, e)], Role.ERROR, weight=0.6) for x, e in places)
        self.line(Line(0, 0), role=role).add(*stems if self.sample.n <= 30 else ())
        return self.add(dots(self.sample, places))


def shown(sample: Sample) -> Sequence[int]:
    """The indexes of the points that get drawn. Thinning never hides an outlier."""
    if sample.n <= MOST:
        return range(sample.n)
    some = random.Random(0).sample(range(sample.n), MOST)
    return sorted([*sample.landmarks, *(i for i in some if i not in sample.landmarks)][:MOST])


def dots(
    sample: Sample,
    places: Sequence[XY],
    role: Role = Role.DATA,
    named: bool = True,
    size: float = 1,
) -> m.Dots:
    """One dot for each point shown, at these places. Dots that coincide make a larger one."""
    counts = Counter(places)
    labels = [
        ", ".join(sample.label(i) for i, place in enumerate(places) if place == spot)
        for spot in (counts if named and sample.n <= FEW else ())
    ]
    note = f"{MOST:,} of the {sample.n:,} points, outliers included" if sample.n > MOST else ""
    return m.Dots(list(counts), role, labels, [size * count for count in counts.values()], note)


def along(line: Line, span: Span, role: Role, label: str = "", dashed: bool = False) -> m.Segment:
    """The part of a line between two values of x."""
    return m.Segment([(x, line(x)) for x in span], role, label, dashed=dashed)


def tint(xs: Span, ys: Span, role: Role = Role.GUIDE) -> m.Area:
    """The area between two values of x and two values of y."""
    (left, right), (bottom, top) = xs, ys
    return m.Area([(left, bottom), (right, bottom), (right, top), (left, top)], role)


def sd_lines(sample: Sample) -> list[Line]:
    """The SD line. When r is 0 it might rise or fall, so both lines are given."""
    if sample.s_xy != 0 or sample.s_yy == 0:
        return [sample.sd_line()]
    return [Line.with_slope(way * sample.s_y / sample.s_x, sample.mean_point) for way in (1, -1)]


def steps(span: Span, count: int = 64) -> list[Number]:
    """Enough values of x, from one end to the other, for a curve to look smooth."""
    low, high = span
    return [low + (high - low) * Fraction(k, count) for k in range(count + 1)]


def padded(values: Iterable[Number], margin: float) -> Span:
    """Limits for an axis, for a figure whose marks must run right up to its edge."""
    ordered = sorted(map(exact, values))
    low, high = ordered[0], ordered[-1]
    room = exact(margin) * (high - low or abs(high) or 1)
    return low - room, high + room


def sign_role(value: Number) -> Role:
    """The role of a signed quantity."""
    return Role.NEGATIVE if value < 0 else Role.POSITIVE


def with_roles(groups: Collection[T]) -> Iterable[tuple[T, Role]]:
    """Each group, with a look of its own."""
    if len(groups) > len(GROUPS):
        raise RegressionError(f"A picture can tell only {len(GROUPS)} groups apart.")
    return zip(groups, GROUPS, strict=False)
