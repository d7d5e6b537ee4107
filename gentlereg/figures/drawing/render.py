"""Painting a laid-out sheet with matplotlib, to the same bytes every time."""

import html
import io
import math
import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import matplotlib
import matplotlib.figure
from matplotlib.artist import Artist
from matplotlib.backend_bases import GraphicsContextBase, RendererBase
from matplotlib.colors import to_rgba
from matplotlib.path import Path
from matplotlib.textpath import text_to_path
from matplotlib.transforms import Affine2D, Bbox

from gentlereg.figures.drawing import fonts, text
from gentlereg.figures.drawing.sheet import CORNERS, Pen, Shape, Sheet, Spot, Words
from gentlereg.figures.drawing.to_svg import to_svg
from gentlereg.figures.palette import BACKGROUND, COLOURS
from gentlereg.messages import printable

SETTINGS: dict[Any, Any] = {
    "svg.hashsalt": "gentlereg",
    "svg.fonttype": "path",
    "svg.id": None,
    "pdf.use14corefonts": False,
    "savefig.bbox": None,
    "savefig.transparent": False,
    "figure.autolayout": False,
    "figure.constrained_layout.use": False,
    "path.sketch": None,
    "path.effects": [],
    "path.snap": False,
}
NO_DATES: dict[str, dict[str, None]] = {
    "svg": dict.fromkeys(["Date", "Creator", "Format", "Type"]),
    "pdf": dict.fromkeys(["CreationDate", "Creator", "Producer"]),
    "png": {"Software": None},
}
PNG_DPI = 240
BARRED = {"x̄": "x", "ȳ": "y"}  # the fonts set these bars badly, so we draw them


class Painter(Artist):
    """Paints a whole sheet. One artist is many times quicker than one for each item."""

    def __init__(self, sheet: Sheet) -> None:
        super().__init__()
        self.sheet, self.families = sheet, fonts.families_for(sheet)

    def draw(self, renderer: RendererBase) -> None:
        scale: Any = renderer.points_to_pixels(1)
        to_paper = Affine2D().translate(0, -self.sheet.height).scale(scale, -scale)
        for item in self.sheet.items:
            pen = Pen(item.colour, 0.7) if isinstance(item, Words) else item.pen
            fill = to_rgba(pen.fill.light, pen.fill_opacity) if pen.fill else None
            held = renderer.new_gc()
            held.set_foreground(to_rgba(pen.colour.light, pen.opacity), isRGBA=True)
            held.set_linewidth(pen.width)
            held.set_dashes(0, list(pen.dashes) or None)
            if pen.clip:
                held.set_clip_rectangle(Bbox(to_paper.transform(pen.clip.corners[::2])))
            if isinstance(item, Words):
                self._write(item, renderer, held, to_paper)
            elif isinstance(item, Shape):
                path = _polygon(item.spots) if fill else Path(item.spots)
                renderer.draw_path(held, path, to_paper, fill)
            else:
                corners = CORNERS.get(item.marker)
                marker = _polygon(corners) if corners else Path.unit_circle()
                size = Affine2D().scale(item.radius * scale, -item.radius * scale)
                renderer.draw_markers(held, marker, size, Path(item.spots), to_paper, fill)

    def _write(
        self, words: Words, renderer: RendererBase, held: GraphicsContextBase, to_paper: Affine2D
    ) -> None:
        written = text.runs(words.text, words.symbols)
        runs = [r._replace(text=BARRED.get(r.text, r.text)) if r.italic else r for r in written]
        width = sum(_advance(run, self.families) for run in runs)
        # The layout only estimates the width of rare letters, so shrink any that need more room.
        shrink = min(1, (text.width(words.text, words.symbols) + 6) / (width or 1))
        place = Affine2D().scale(shrink).rotate(words.angle).translate(*words.at) + to_paper
        along = -words.align * width
        for run, as_written in zip(runs, written, strict=True):
            x, y = place.transform((along, text.BASELINE + run.drop))
            if renderer.flipy():
                y = renderer.get_canvas_width_height()[1] - y
            font = fonts.font(self.families, run.italic, run.size * shrink)
            renderer.draw_text(held, x, y, run.text, font, -math.degrees(words.angle))
            start, along = along, along + _advance(run, self.families)
            if run != as_written:
                bar = [(end, text.BASELINE - 8.2) for end in (start + 1, along + 0.8)]
                renderer.draw_path(held, Path(bar), place)


def _polygon(corners: Sequence[Spot]) -> Path:
    return Path([*corners, corners[0]], closed=True)


@lru_cache(4096)
def _advance(run: text.Run, families: tuple[str, ...]) -> float:
    """How far a run really moves the pen. The bars on each side make its spaces count."""
    font = fonts.font(families, run.italic, run.size)
    with_run, without = (
        text_to_path.get_text_width_height_descent(f"|{letters}|", font, False)[0]
        for letters in (run.text, "")
    )
    return with_run - without


def render(sheet: Sheet, kind: str) -> bytes:
    """A sheet as the bytes of a png, svg or pdf file."""
    file, painter = io.BytesIO(), Painter(sheet)
    # Type 42 embeds only TrueType fonts, and this computer's may be of another kind.
    embedding: dict[Any, Any] = {"pdf.fonttype": 42 if painter.families == fonts.OWN else 3}
    with matplotlib.rc_context(SETTINGS | embedding):
        paper = matplotlib.figure.Figure((sheet.width / 72, sheet.height / 72))
        paper.add_artist(painter)
        paper.savefig(
            file, format=kind, dpi=PNG_DPI, facecolor=BACKGROUND.light, metadata=NO_DATES[kind]
        )
    return file.getvalue()


def svg(sheet: Sheet, alt: str, adaptive: bool) -> str:
    """Compact SVG with its letters as outlines, or as text if our fonts lack any of them."""
    if fonts.other_letters(sheet):
        return to_svg(sheet, alt, adaptive)
    source = render(sheet, "svg").decode()
    source = re.sub(r"<!--.*?-->", "", source[source.index("<svg") :], flags=re.DOTALL)
    source = re.sub(r"\s+", " ", source).replace("> <", "><").strip()
    source = re.sub(r' [dxy]="[^"]*"|translate\([^)]*\)', _shortened, source)
    source = re.sub(r' d="([^"]*)" transform="scale\(0\.015625\)"', _coarser_letter, source)
    if adaptive:
        source = source.replace("</style>", _dark_rules(source) + "</style>", 1)
    alt = html.escape(printable(alt))
    return source.replace("<svg ", f'<svg role="img" aria-label="{alt}" ', 1)


def _shortened(coordinates: re.Match[str]) -> str:
    """Two decimal places of a point are finer than any screen or printer."""
    return re.sub(r"(\.\d\d)\d+", r"\1", coordinates[0])


def _coarser_letter(outline: re.Match[str]) -> str:
    """matplotlib draws a letter on a grid of 6,400. One of 640 looks the same, and weighs less."""
    path = re.sub(r"-?[\d.]+", lambda number: str(round(float(number[0]) / 10)), outline[1])
    path = re.sub(" ?([A-Za-z]) ?", r"\1", path)
    return f' d="{path}" transform="scale(0.15625)"'


def _dark_rules(source: str) -> str:
    rules = (
        f'[style*="{paint}: {light}"]{{{paint}:{dark}!important}}'
        for light, dark in COLOURS
        for paint in ("fill", "stroke")
        if f"{paint}: {light}" in source
    )
    return f"@media (prefers-color-scheme: dark){{{''.join(rules)}}}"
