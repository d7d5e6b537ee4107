"""A panel as a grid of cells, each with what it would cost to write over it."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import TypeAlias

from gentlereg.figures.drawing.sheet import Box, Markers, Shape, Spot
from gentlereg.figures.palette import GREY

CLOUD, GUIDE, LINE, LEADER, DOT, LABEL = 1, 2, 5, 10, 250, 255  # for one cell
CELL = 1.5  # points
BORDER = 14  # spare cells on every side, for whatever reaches just outside the panel

Patch: TypeAlias = Sequence[tuple[int, int]]
"""Some cells, as a start and a stop for each row of them, counted from the cell at the centre."""


class Costs:
    """The rows lie end to end in one array of bytes, so a row of a patch is one quick slice."""

    def __init__(self, box: Box, drawn: Sequence[Shape | Markers]) -> None:
        self.box = box
        self.columns, rows = (int(side / CELL) + 2 * BORDER for side in (box.width, box.height))
        self.cells = bytearray(self.columns * rows)
        self.dots: list[Spot] = []
        """Those few enough that a label could be taken for the name of one."""
        for item in sorted(drawn, key=_cost):  # so that the dearest is painted last
            if isinstance(item, Markers):
                self.dots += item.spots if len(item.spots) <= 12 else []
                disc, cost = _disc(round(item.radius + 2, 1), self.columns), _cost(item)
                for spot in item.spots:
                    self._paint(spot, disc, cost)
            elif item.pen.width:
                spots = [*item.spots, item.spots[0]] if item.pen.fill else item.spots
                self.paint_stroke(spots, item.pen.width, _cost(item))

    def _place(self, spot: Spot) -> Spot:
        """In cells, from the corner of the grid."""
        return (spot[0] - self.box.left) / CELL + BORDER, (spot[1] - self.box.top) / CELL + BORDER

    def _index(self, spot: Spot) -> int:
        column, row = self._place(spot)
        return int(row) * self.columns + int(column)

    def at(self, spot: Spot) -> int:
        return self.cells[self._index(spot)] if self.box.holds(*spot) else LABEL

    def under(self, centre: Spot, width: float, height: float, angle: float) -> bytes:
        """The cells under a slanted rectangle."""
        at, patch = self._index(centre), _rectangle(width, height, round(angle, 2), self.columns)
        return b"".join([self.cells[at + start : at + stop] for start, stop in patch])

    def paint_label(self, centre: Spot, width: float, height: float, angle: float) -> None:
        self._paint(centre, _rectangle(width, height, round(angle, 2), self.columns), LABEL)

    def _paint(self, centre: Spot, patch: Patch, cost: int) -> None:
        at, cells, ink = self._index(centre), self.cells, bytes([cost])
        for start, stop in patch:
            if at + start >= 0 and at + stop <= len(cells):
                cells[at + start : at + stop] = ink * (stop - start)

    def paint_stroke(self, spots: Sequence[Spot], width: float, cost: int) -> None:
        cells = self.cells
        for start, end in pairwise(spots):
            if ends := self.box.part_of(start, end):
                first, last = map(self._place, ends)
                for index in _trail(first, last, width > 2, self.columns):
                    if cells[index] < cost:
                        cells[index] = cost


@lru_cache(32)  # in a drag, some strokes stay as they were
def _trail(start: Spot, end: Spot, is_thick: bool, columns: int) -> list[int]:
    """The cells under a straight stroke. A thick one takes a cell on each side, too."""
    (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
    steps = int(max(abs(across), abs(down))) + 1
    dx, dy = across / steps, down / steps
    line = [int(y + k * dy) * columns + int(x + k * dx) for k in range(steps + 1)]
    side = columns if abs(across) > abs(down) else 1
    return line + [i + shift for shift in (-side, side) for i in line] if is_thick else line


def _cost(item: Shape | Markers) -> int:
    if isinstance(item, Markers):
        return CLOUD if item.is_cloud else DOT
    return GUIDE if item.pen.colour == GREY and not item.pen.fill else LINE


@lru_cache(256)
def _disc(radius: float, columns: int) -> Patch:
    size = radius / CELL
    halves = {row: int(math.sqrt(size**2 - row**2)) for row in range(-int(size), int(size) + 1)}
    return [(row * columns - half, row * columns + half + 1) for row, half in halves.items()]


@lru_cache(256)
def _rectangle(width: float, height: float, angle: float, columns: int) -> Patch:
    """Each row lies between the slanted rectangle's two ends, and between its two sides."""
    cos, sin = math.cos(angle), math.sin(angle) or 1e-9
    along, across = width / 2 / CELL, height / 2 / CELL
    to_end, to_side = along / abs(cos), across / abs(sin)
    reach, patch = int(along * abs(sin) + across * abs(cos)), []
    for row in range(-reach, reach + 1):
        ends, sides = -row * sin / cos, row * cos / sin
        first, last = max(ends - to_end, sides - to_side), min(ends + to_end, sides + to_side)
        patch.append((row * columns + round(first), row * columns + round(last) + 1))
    return patch
