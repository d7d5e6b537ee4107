"""A figure as it lies on the paper: lengths in points, from the top left corner."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from gentlereg.figures.palette import INK, Colour

Spot: TypeAlias = tuple[float, float]

CORNERS = {  # for a radius of 1, so that every marker has about the area of a circle
    "diamond": [(0, -1.4), (1.4, 0), (0, 1.4), (-1.4, 0)],
    "square": [(-0.92, -0.92), (0.92, -0.92), (0.92, 0.92), (-0.92, 0.92)],
    "triangle": [(0, -1.4), (1.21, 0.7), (-1.21, 0.7)],
}


def between(start: Spot, end: Spot, share: float) -> Spot:
    return start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def middle(self) -> Spot:
        return between(self[:2], self[2:], 0.5)

    @property
    def corners(self) -> list[Spot]:
        left, top, right, bottom = self
        return [(left, bottom), (right, bottom), (right, top), (left, top)]

    def holds(self, x: float, y: float) -> bool:
        left, top, right, bottom = self
        return left - 0.01 <= x <= right + 0.01 and top - 0.01 <= y <= bottom + 0.01

    def part_of(self, start: Spot, end: Spot) -> list[Spot]:
        """The ends of the part of a straight stroke that is inside; nothing if it misses.

        >>> Box(0, 0, 4, 4).part_of((-2, 1), (6, 5))
        [(0.0, 2.0), (4.0, 4.0)]
        """
        first, last = 0.0, 1.0
        for p, q, low, high in zip(start, end, self[:2], self[2:], strict=True):
            if p != q:
                enters, leaves = sorted(((low - p) / (q - p), (high - p) / (q - p)))
                first, last = max(first, enters), min(last, leaves)
        ends = [between(start, end, first), between(start, end, last)]
        return ends if first < last and self.holds(*ends[0]) and self.holds(*ends[1]) else []


class Pen(NamedTuple):
    """How something is drawn: its outline, and its inside if it has a `fill`."""

    colour: Colour
    width: float = 0
    dashes: tuple[float, ...] = ()
    opacity: float = 1
    fill: Colour | None = None
    fill_opacity: float = 1
    clip: Box | None = None
    role: str = ""


class Shape(NamedTuple):
    """A stroke through some spots, or a polygon if its pen fills."""

    spots: Sequence[Spot]
    pen: Pen


class Markers(NamedTuple):
    """One marker, at many spots. It is round unless it is one of `CORNERS`."""

    spots: Sequence[Spot]
    pen: Pen
    marker: str
    radius: float

    @property
    def is_cloud(self) -> bool:
        """Whether there are so many that they are faint, and lines and labels may lie on them."""
        return self.pen.fill_opacity < 0.8


class Words(NamedTuple):
    """A line of text."""

    text: str
    at: Spot
    colour: Colour = INK
    align: float = 0.5
    """Which part of the text is `at` that spot: its start (0), middle (½) or end (1)."""
    angle: float = 0
    """Clockwise, in radians."""
    symbols: bool = True


Item: TypeAlias = Shape | Markers | Words


class Sheet(NamedTuple):
    """Everything to draw, from the back to the front, and where each panel's axes are."""

    width: float
    height: float
    items: list[Item]
    boxes: list[Box]
