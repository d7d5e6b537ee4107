"""A board's pictures, laid out as the book's are, at the size that they have on the screen.

The page gets SVG to paint. Whatever can be dragged has a place from 0 to UNITS across and up the
panel, so a script never meets the data's own units, and has nothing to calculate with.
"""

from functools import cache
from html import escape
from typing import Any, NamedTuple, TypeAlias

from gentlereg.figures import palette
from gentlereg.figures.drawing import shapes
from gentlereg.figures.drawing.layout import EDGE, lay_out
from gentlereg.figures.drawing.sheet import Box, Item, Shape, Sheet
from gentlereg.figures.drawing.text import SYMBOL
from gentlereg.figures.drawing.to_svg import elements
from gentlereg.figures.marks import XY, Axis, Mark, Panel, Role
from gentlereg.lab.state import Window

UNITS = 10_000
ZOOM = 1.12  # pixels to a point
INDENT = 31  # points; room for most numbers along y, so that two panels line up

Json: TypeAlias = dict[str, Any]


class Room(NamedTuple):
    """In pixels: the width that a picture may take, and the height of the reader's screen."""

    width: float = 600
    screen: float = 800

    @property
    def height(self) -> float:
        """Of the scatter plot, inside its axes. There is always some page left to scroll by."""
        return min(self.width * (0.85 if self.width < 420 else 0.65), max(0.58 * self.screen, 220))


def place(window: Window, point: XY) -> list[int]:
    """Where a point is in a panel. One that is outside is put on the edge.

    >>> from gentlereg.figures.drawing.scales import Range
    >>> place(Window(Range(0, 10), Range(0, 2)), (5, 3))
    [5000, 10000]
    """
    shares = window.x.share(point[0]), window.y.share(point[1])
    return [round(UNITS * min(max(share, 0), 1)) for share in shares]


def panel(
    marks: list[Mark],
    names: tuple[str, str],
    window: Window,
    width: float,
    height: float,
    under: Json | None = None,
) -> Json:
    """Marks on named axes. A panel lines up with the one that it is `under`."""
    x, y = Axis(names[0], limits=window.x), Axis(names[1], limits=window.y)
    indent = under["frame"]["left"] / ZOOM - EDGE if under else INDENT
    aspect = height / (width - ZOOM * (indent + 2 * EDGE))
    sheet = lay_out(
        [Panel(marks, x, y, aspect=aspect)], width=width / ZOOM, indent=indent, live=True
    )
    return {
        "name": y.name,
        "parts": list(elements(sheet)),
        "zoom": ZOOM,
        "size": [width, round(ZOOM * sheet.height)],
        "frame": {side: ZOOM * at for side, at in sheet.boxes[0]._asdict().items()},
    }


@cache
def swatch(role: Role) -> str:
    """A role's look in small, for the key."""
    item: Item = Shape([(1, 8), (27, 8)], shapes.stroke(role))
    if role in (Role.MEAN_POINT, Role.SECOND_POINT):
        item = shapes.markers([(14, 8)], role, 5)
    elif role in (Role.POSITIVE, Role.NEGATIVE):
        item = Shape(Box(4, 2, 24, 14).corners, shapes.tinted(role))
    drawn = "".join(elements(Sheet(28, 16, [item], [])))
    return f'<svg viewBox="0 0 28 16" aria-hidden="true"><g class="sheet">{drawn}</g></svg>'


def label_html(label: str) -> str:
    """A label for the page, with its symbols set as they are in the picture.

    >>> label_html("s_xy < 8")
    '<i>s<sub>xy</sub></i> &lt; 8'
    """
    marked = SYMBOL.sub(lambda m: m[3] or f"<i>{m[1]}<sub>{m[2] or ''}</sub></i>", escape(label))
    return marked.replace("<sub></sub>", "")


def role_styles() -> str:
    """CSS that lets pictures follow the page's colours, and gives words the colour of a role."""
    rules = [
        f'.sheet [{paint}="{colour.light}"]{{{paint}:var(--{name.lower()})}}'
        for name, colour in vars(palette).items()
        if isinstance(colour, palette.Colour)
        for paint in ("fill", "stroke")
    ]
    rules += (f'[data-role="{r}"]{{color:var(--role-{r.replace("_", "-")})}}' for r in Role)
    return "".join(rules)
