"""A panel's axes: their ticks, numbers and grid."""

from collections.abc import Iterator

from gentlereg.figures.drawing import text
from gentlereg.figures.drawing.scales import Range
from gentlereg.figures.drawing.sheet import Box, Item, Pen, Shape, Words
from gentlereg.figures.drawing.ticks import Ticks, choose_ticks
from gentlereg.figures.marks import Axis, Crosshair, Panel
from gentlereg.figures.palette import AXIS, GREY, GRID

TICK = 3.5  # its length
BESIDE = TICK + 3  # from the y axis to its numbers
OVERHANG = 4.5  # how far the numbers under a panel may reach past its ends


class Axes:
    """The numbers along y are chosen first, for a guessed `width`. They decide the true one."""

    def __init__(self, panel: Panel, x: Range, y: Range, width: float) -> None:
        self.panel, self.x, self.y = panel, x, y
        least, beside = (36, 12) if panel.equal else (24, 0)
        self.up = _ticks(panel.y, y, width * panel.aspect, least, beside)
        self.indent = max((text.width(label) + BESIDE for _, label in self.up), default=0)

    def items(self, box: Box, numbers_x: bool, numbers_y: bool) -> Iterator[Item]:
        """The axes, their ticks and numbers, and a faint grid unless a crosshair does that job."""
        panel, (left, top, right, bottom) = self.panel, box
        across = self.up if panel.equal else _ticks(panel.x, self.x, box.width, 30, beside=22)
        xs = [left + share * box.width for share, _ in across if numbers_x or self.up]
        ys = [bottom - share * box.height for share, _ in self.up]
        grid, axis = Pen(GRID, 0.7), Pen(AXIS, 0.8)
        if xs and ys and Crosshair not in map(type, panel.marks):
            yield from (Shape([(x, bottom), (x, top)], grid) for x in xs)
            yield from (Shape([(left, y), (right, y)], grid) for y in ys)
        yield from (Shape([(x, bottom), (x, bottom + TICK)], axis) for x in xs)
        yield from (Shape([(left, y), (left - TICK, y)], axis) for y in ys)
        if panel.y.ticks or panel.y.name:
            yield Shape([(left, top), (left, bottom), (right, bottom)], axis)
        elif xs:
            yield Shape([(left, bottom), (right, bottom)], axis)
        elif not panel.x.ticks:
            yield Shape([*box.corners, (left, bottom)], Pen(AXIS, 0.5))
        if numbers_x:
            yield from _numbers_under(box, across)
        if numbers_y:
            for y, (_, label) in zip(ys, self.up, strict=True):
                yield Words(label, (left - BESIDE, max(y, top + 3)), GREY, align=1)


def _ticks(axis: Axis, span: Range, length: float, least: float, beside: float) -> Ticks:
    if not axis.ticks:
        return ()
    return choose_ticks(span, length, least, beside, axis.log_base, axis.whole)


def _numbers_under(box: Box, ticks: Ticks) -> Iterator[Words]:
    """One with no room is left out, unless it is the only other."""
    taken: list[tuple[float, float]] = []
    for share, label in sorted(ticks, key=lambda tick: abs(tick[0] - 0.5)):
        x, half = box.left + share * box.width, text.width(label) / 2
        moved = min(max(x, box.left - OVERHANG + half), box.right + OVERHANG - half)
        is_clear = all(abs(moved - other) > half + reach + 5 for other, reach in taken)
        if len(taken) < 2 or (is_clear and abs(moved - x) < 4):
            taken.append((moved, half))
            drop = TICK + 9 + (0 if is_clear else text.HEIGHT + 1)
            yield Words(label, (moved, box.bottom + drop), GREY)
