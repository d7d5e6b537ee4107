"""Laying a figure out: where its panels go, and their axes, names and titles."""

from collections.abc import Sequence

from gentlereg.figures.drawing import text
from gentlereg.figures.drawing.axes import Axes
from gentlereg.figures.drawing.labels import Request, place_labels
from gentlereg.figures.drawing.scales import View, shared_ranges
from gentlereg.figures.drawing.shapes import parts
from gentlereg.figures.drawing.sheet import Box, Item, Markers, Shape, Sheet, Words
from gentlereg.figures.marks import Axis, Dots, Panel
from gentlereg.figures.palette import GREY

WIDTH = 324.0  # points: 4.5 inches
EDGE = 6.0  # of blank paper round a figure
GUTTER = 14.0
LINE = 18.0  # from one line of text to the next


def lay_out(
    panels: Sequence[Panel],
    columns: int = 1,
    shared: bool = False,
    width: float = WIDTH,
    *,
    indent: float = 0,
    live: bool = False,
) -> Sheet:
    """Everything in a figure, placed on a sheet.

    Panels that share their axes have names and numbers only on the outside. `indent` is the least
    room for the numbers along y.

    A `live` figure is laid out for every frame of a drag. Its labels get a shorter search, and one
    with no place is left out. Numbers that need more than `indent` make its panels narrower but
    not shorter, so that the page stays still.
    """
    room, paper = width - 2 * EDGE, Paper(live)

    def panel_width(indent: float) -> float:
        indents = indent * (1 if shared else columns)
        return max((room - indents - (columns - 1) * GUTTER) / columns, 20)

    common = shared and shared_ranges(panels)
    every = [Axes(panel, *common or shared_ranges([panel]), panel_width(30)) for panel in panels]
    usual, indent = panel_width(indent), max(indent, *(axes.indent for axes in every))
    across = panel_width(indent)
    stride = across + GUTTER + (0 if shared else indent)
    lefts = [EDGE + indent + stride * column for column in range(columns)]

    if shared:
        paper.write(_name(panels[0].y, EDGE, 0, room), gap=2)
    for start in range(0, len(panels), columns):
        row = list(zip(panels[start:], lefts, strict=False))
        paper.top += 10 if start else 0
        paper.write(*(_title(panel.title, left + 1, across) for panel, left in row))
        if not shared:
            paper.write(*(_name(p.y, left - indent, 0, across + indent) for p, left in row), gap=2)
        top = paper.top + 2
        for i, (panel, left) in enumerate(row, start):
            box = Box(left, top, left + across, top + (usual if live else across) * panel.aspect)
            is_lowest, is_leftmost = i + columns >= len(panels), i == start
            paper.draw(every[i], box, is_lowest or not shared, is_leftmost or not shared)
        if not shared:
            paper.write(*(_name(p.x, left + across / 2, 0.5, across) for p, left in row))
    if shared:
        paper.write(_name(panels[0].x, (width + indent) / 2, 0.5, room - indent))

    notes = (mark.note for panel in panels for mark in panel.marks if isinstance(mark, Dots))
    for note in dict.fromkeys(notes):
        paper.write(_lines(Words(note, (width / 2, 0), GREY), room))
    return Sheet(width, round(paper.top + EDGE), paper.items, paper.boxes)


class Paper:
    """A sheet that is filled from the top. `top` is where the blank part starts."""

    def __init__(self, live: bool) -> None:
        self.live, self.top, self.items, self.boxes = live, EDGE, list[Item](), list[Box]()

    def write(self, *blocks: list[Words], gap: float = 0) -> None:
        """Add blocks of lines, side by side."""
        for block in blocks:
            for i, words in enumerate(block):
                self.items.append(words._replace(at=(words.at[0], self.top + LINE * (i + 0.5))))
        self.top += LINE * max(map(len, blocks)) + gap

    def draw(self, axes: Axes, box: Box, numbers_x: bool, numbers_y: bool) -> None:
        """Add a panel: its axes, then tints, strokes and dots, and last its labels."""
        frame = list(axes.items(box, numbers_x, numbers_y))
        found = list(parts(axes.panel.marks, View(box, axes.x, axes.y)))
        requests = [part for part in found if isinstance(part, Request) and part.text]
        drawn = sorted((part for part in found if not isinstance(part, Request)), key=_depth)
        self.items += [*frame, *drawn, *place_labels(requests, drawn, box, self.live)]
        self.boxes.append(box)
        feet = (item.at[1] + 7.5 for item in frame if isinstance(item, Words) and item.align < 1)
        self.top = max(self.top, box.bottom, *feet)


def _depth(item: Shape | Markers) -> int:
    if isinstance(item, Markers):
        return 1 if item.is_cloud else 3
    return 0 if item.pen.fill_opacity < 1 else 2


def _lines(words: Words, room: float) -> list[Words]:
    return [words._replace(text=line) for line in text.wrapped(words.text, room, words.symbols)]


def _name(axis: Axis, x: float, align: float, room: float) -> list[Words]:
    symbols = axis.symbols or axis.name in ("x", "y")
    return _lines(Words(axis.name, (x, 0), align=align, symbols=symbols), room)


def _title(title: str, x: float, room: float) -> list[Words]:
    """A title that is too long for one line breaks first after its colon."""
    if text.width(title[: text.LONGEST]) > room:
        title = title.replace(": ", ":\n", 1)
    lines = (_lines(Words(part, (x, 0), align=0), room) for part in title.splitlines())
    return [words for block in lines for words in block]
