"""Writing a sheet as SVG in plain Python. Words stay words, in the viewer's own fonts."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from html import escape
from itertools import chain, groupby

from gentlereg.figures.drawing import text
from gentlereg.figures.drawing.sheet import CORNERS, Item, Pen, Shape, Sheet, Spot, Words
from gentlereg.figures.palette import BACKGROUND, COLOURS
from gentlereg.messages import printable

FONTS = "Times New Roman,Times,Liberation Serif,serif"
ANCHORS = {0: "start", 0.5: "middle", 1: "end"}
LONG = 200  # points; a longer line is held to its width, in case the viewer's font is wider


def to_svg(sheet: Sheet, alt: str, adaptive: bool = False) -> str:
    """A whole picture. It refers to nothing outside itself, and has no ids that could clash."""
    width, height = f"{sheet.width:g}", f"{sheet.height:g}"
    rules = "".join(
        f'.sheet [{paint}="{light}"]{{{paint}:{dark}}}'
        for light, dark in (COLOURS if adaptive else ())
        for paint in ("fill", "stroke")
    )
    style = rules and f"<style>@media (prefers-color-scheme: dark){{{rules}}}</style>"
    return (
        f'<svg role="img" aria-label="{escape(printable(alt))}" class="sheet" '
        f'xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" '
        f'viewBox="0 0 {width} {height}" font-family="{FONTS}" direction="ltr">{style}'
        f'<rect width="{width}" height="{height}" fill="{BACKGROUND.light}"/>'
        f"{''.join(elements(sheet))}</svg>"
    )


def elements(sheet: Sheet) -> Iterator[str]:
    """One element for each run of items that are drawn alike."""
    for pen, items in groupby(sheet.items, lambda item: getattr(item, "pen", None)):
        inside = "".join(map(_element, items))
        yield inside.join(_tags(pen)) if pen else f'<g font-size="{text.SIZE:g}">{inside}</g>'


@lru_cache(256)
def _tags(pen: Pen) -> tuple[str, str]:
    """What goes before and after the items that this pen draws."""
    attributes = {
        "data-role": pen.role,
        "fill": pen.fill.light if pen.fill else "none",
        "fill-opacity": pen.fill_opacity < 1 and f"{pen.fill_opacity:.3f}",
        "stroke": pen.width and pen.colour.light,
        "stroke-width": pen.width and f"{pen.width:.2f}",
        "stroke-opacity": pen.opacity < 1 and pen.opacity,
        "stroke-dasharray": " ".join(map(str, pen.dashes)),
        "stroke-linejoin": "round",
    }
    written = " ".join([f'{name}="{value}"' for name, value in attributes.items() if value])
    if not pen.clip:
        return f"<g {written}>", "</g>"
    # An inner picture cuts off whatever leaves it.
    x, y, width, height = (f"{v:.1f}" for v in (*pen.clip[:2], pen.clip.width, pen.clip.height))
    frame = f'x="{x}" y="{y}" width="{width}" height="{height}" viewBox="{x} {y} {width} {height}"'
    return f"<svg {frame}><g {written}>", "</g></svg>"


def _element(item: Item) -> str:
    if isinstance(item, Shape):
        return _path(item.spots, item.pen.fill is not None)
    if isinstance(item, Words):
        return _words(item)
    spots, _, marker, r = item
    if corners := CORNERS.get(marker):
        return "".join([_path([(x + r * u, y + r * v) for u, v in corners]) for x, y in spots])
    pattern = f'<circle cx="%.1f" cy="%.1f" r="{r:.2f}"/>'
    return "".join([pattern % spot for spot in spots])


def _path(spots: Sequence[Spot], closed: bool = True) -> str:
    pattern = '<path d="M' + "%.1f %.1f " * len(spots) + ('Z"/>' if closed else '"/>')
    return pattern % tuple(chain(*spots))


@lru_cache(256)
def _words(words: Words) -> str:
    runs, width = text.runs(words.text, words.symbols), text.width(words.text, words.symbols)
    pieces, drop = [], 0.0
    for run in runs:
        look = ' font-style="italic"' if run.italic else ""
        look += f' font-size="{run.size:g}"' if run.size != text.SIZE else ""
        look += f' dy="{run.drop - drop:g}"' if run.drop != drop else ""
        pieces.append(f"<tspan{look}>{escape(run.text)}</tspan>" if look else escape(run.text))
        drop = run.drop
    (x, y), degrees = words.at, math.degrees(words.angle)
    extra = f' transform="rotate({degrees:.1f} {x:.1f} {y:.1f})"' if degrees else ""
    if width > LONG and len(runs) == 1:
        extra += f' textLength="{width:.0f}" lengthAdjust="spacingAndGlyphs"'
    return (
        f'<text x="{x:.1f}" y="{y + text.BASELINE:.1f}" fill="{words.colour.light}" '
        f'text-anchor="{ANCHORS[words.align]}"{extra}>{"".join(pieces)}</text>'
    )
