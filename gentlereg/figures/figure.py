"""A figure: panels of marks, and the words that stand in for them."""

import html
from binascii import b2a_base64
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import TypeVar

from gentlereg.errors import RegressionError
from gentlereg.figures.drawing.layout import WIDTH, lay_out
from gentlereg.figures.drawing.sheet import Sheet
from gentlereg.figures.drawing.to_svg import to_svg
from gentlereg.figures.marks import Panel

FORMATS = ("png", "svg", "pdf")
T = TypeVar("T")


@dataclass(frozen=True, repr=False)
class Figure:
    """A picture that shows itself in a notebook. Nothing is drawn until it is needed.

    >>> from gentlereg.figures.marks import Dots, Panel
    >>> figure = Figure([Panel([Dots([(1, 2), (3, 5)])])], alt="Two points.")
    >>> figure.svg().startswith("<svg")
    True
    """

    panels: Sequence[Panel]
    alt: str
    columns: int = 1
    """Panels in a row: 1 or 2."""
    shared: bool = False
    """Whether all panels have the same axes, which are then named once."""

    def sheet(self, width: float = WIDTH) -> Sheet:
        """Where everything goes, for whatever draws it."""
        return lay_out(self.panels, self.columns, self.shared, width)

    def svg(self, adaptive: bool = False) -> str:
        """The figure as SVG. An adaptive one turns dark when the reader's screen does."""
        from gentlereg.figures.drawing.render import svg

        return svg(self.sheet(), self.alt, adaptive)

    def web_svg(self, width: float = WIDTH) -> str:
        """The same picture without matplotlib, `width` points wide, in the viewer's own fonts."""
        if not 150 <= width <= 2000:
            raise RegressionError(f"A figure can be from 150 to 2000 points wide, not {width}.")
        return to_svg(self.sheet(width), self.alt)

    def save(self, path: str | PathLike[str]) -> None:
        """Write the figure to a .png, .svg or .pdf file, whole or not at all."""
        file = Path(path)
        kind = file.suffix.lower().removeprefix(".")
        if kind not in FORMATS:
            raise RegressionError(
                f"A figure cannot be saved as {file.name!r}. End the name in .png, .svg or .pdf."
            )
        from gentlereg.figures.drawing.render import render
        from gentlereg.files import sealed, write_whole

        picture = self.svg().encode() if kind == "svg" else render(self.sheet(), kind)
        write_whole(file, sealed(picture, kind))

    def __repr__(self) -> str:
        return f"<Figure: {self.alt}>"

    def _repr_mimebundle_(self, include: object = None, exclude: object = None) -> dict[str, str]:
        svg = self.svg()
        source = "data:image/svg+xml;base64," + b2a_base64(svg.encode(), newline=False).decode()
        image = f'<img src="{source}" alt="{html.escape(self.alt)}" width="480">'
        return {"text/html": image, "image/svg+xml": svg}


def at_least_one(things: Iterable[T], name: str) -> list[T]:
    """What a figure is to show, or a plain message if there is nothing."""
    if every := list(things):
        return every
    raise RegressionError(f"Give at least one {name} to draw.")
