"""What a figure shows, as plain data. The book and the lab draw the same marks.

Positions are in the data's units, and the axes stretch to hold every mark's `points`.
A mark's `label` is placed for it, clear of everything else. In a label, one-letter symbols are
set in italics and s_xy gets its subscript.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import TypeAlias

from gentlereg.core.line import Line
from gentlereg.numerics.exact import Number

XY: TypeAlias = tuple[Number, Number]
Span: TypeAlias = tuple[Number, Number]


class Role(StrEnum):
    """What a mark stands for. The palette gives each role one look throughout the book."""

    DATA = auto()
    MEAN_POINT = auto()
    SECOND_POINT = auto()
    HIGHLIGHT = auto()
    BEST_FIT = auto()
    TRIAL_LINE = auto()
    SD_LINE = auto()
    ORIGIN_LINE = auto()
    PAIR_LINE = auto()
    STEP = auto()
    ERROR = auto()
    POSITIVE = auto()
    NEGATIVE = auto()
    TILT = auto()
    SHIFT = auto()
    GUIDE = auto()
    GROUP_1 = auto()
    GROUP_2 = auto()
    GROUP_3 = auto()
    GROUP_4 = auto()
    GROUP_5 = auto()
    BAR = auto()
    EXTREME_BAR = auto()
    OBSERVED = auto()
    MEAN_BAND = auto()
    PREDICTION_BAND = auto()
    CAUGHT = auto()
    MISSED = auto()


@dataclass
class Dots:
    """Points. If there are `labels` or `sizes`, there is one for each point."""

    points: Sequence[XY]
    role: Role = Role.DATA
    labels: Sequence[str] = ()
    sizes: Sequence[float] = ()
    """Relative areas, such as how many points coincide."""
    note: str = ""
    """Printed under the figure, for example to say that not every point is drawn."""
    radius: float | None = None
    """In points. Left out, it suits the number of dots."""


@dataclass
class Rule:
    """A straight line, right across the panel. It has no say in the range of the axes."""

    line: Line
    role: Role = Role.BEST_FIT
    label: str = ""
    weight: float = 1
    """Multiplies the role's line width."""
    points = ()


@dataclass
class Vertical:
    """A vertical line through (x, 0), from the bottom of the panel to the top."""

    x: Number
    role: Role = Role.OBSERVED
    label: str = ""

    @property
    def points(self) -> list[XY]:
        return [(self.x, 0)]


@dataclass
class Bars:
    """Bars that stand on zero, each given as its left edge, its right edge and its height."""

    bars: Sequence[tuple[Number, Number, Number]]
    role: Role = Role.BAR

    @property
    def points(self) -> list[XY]:
        """Two opposite corners of each bar."""
        return [corner for left, right, top in self.bars for corner in ((left, 0), (right, top))]


@dataclass
class AtPoints:
    """What the other kinds of mark have in common."""

    points: Sequence[XY]
    role: Role = Role.GUIDE
    label: str = ""
    weight: float = 1


@dataclass
class Segment(AtPoints):
    """A straight stroke from one point to another."""

    dashed: bool = False


class Arrow(Segment):
    """A segment with a head at its second point."""


class Curve(AtPoints):
    """Points joined in order."""


class Area(AtPoints):
    """A tinted polygon with no outline."""


class Rectangle(AtPoints):
    """A tinted rectangle with an outline, given by two opposite corners."""


@dataclass
class Square(AtPoints):
    """An error, from a point up or down to a line, as one side of a square.

    It is square on the screen, whatever the scales of the axes.
    """

    side: int = 1
    """1 to lie to the right of the error, −1 to the left, if there is room."""


class Crosshair(AtPoints):
    """A level line and an upright line through one point, right across the panel."""


class Label(AtPoints):
    """Words that belong to no mark, centred as near to one point as there is room."""


Mark: TypeAlias = Dots | Rule | Vertical | Bars | AtPoints


@dataclass
class Axis:
    """One axis of a panel. It stretches to hold every mark, unless you give `limits`."""

    name: str = ""
    include: tuple[Number, ...] = ()
    """More values to keep in view."""
    margin: float = 0.1
    """Room at each end, as a share of the range."""
    limits: Span | None = None
    ticks: bool = True
    symbols: bool = False
    """Whether the name is set like a label. A column's name is not, unless it is x or y."""
    log_base: float | None = None
    """If the positions are logarithms, their base. The ticks then show the original units."""
    whole: bool = False
    """Whether only whole numbers get a tick, as for a count."""


@dataclass
class Panel:
    """Marks on one pair of axes."""

    marks: Sequence[Mark]
    x: Axis = field(default_factory=lambda: Axis("x"))
    y: Axis = field(default_factory=lambda: Axis("y"))
    title: str = ""
    aspect: float = 0.75
    """The height of the plotting area over its width."""
    equal: bool = False
    """Whether it is a square with the same range each way, and so gets the same ticks."""
