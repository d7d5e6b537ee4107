"""A State as the end of a link: `v1-` or `v2-`, then JSON, compressed with zlib, in base 64.

Version 2 adds the options and the columns beside x and y, and only a state with those gets it.
People keep links, so each version must open for ever. To change the format, add a version.
"""

import base64
import json
import re
import zlib
from dataclasses import replace
from typing import Any
from urllib.parse import unquote

from gentlereg.core.line import Line, Point
from gentlereg.errors import RegressionError
from gentlereg.explain.options import ThirdColumn
from gentlereg.figures.drawing.scales import choose_range
from gentlereg.figures.marks import Axis
from gentlereg.lab.further import from_texts, to_texts
from gentlereg.lab.layers import CHOICES
from gentlereg.lab.state import Data, State, Window, fitted
from gentlereg.lab.typed import as_typed, measured
from gentlereg.numerics.exact import exact

MAX_LINK_POINTS = 5000
MAX_LENGTH = 30_000  # characters: browsers take more, but much else that carries links does not
MAX_UNPACKED = 300_000  # bytes
DAMAGED = "This link is damaged: part of it may have been lost when it was copied."
TOO_LONG = "These data are too long for a link. Download the points and share the file."


def to_link(state: State) -> str:
    """What follows the # in the address.

    >>> from gentlereg import Sample
    >>> state = State.opening(Data.of(Sample([4, 5, 6], [80, 83, 88])), frozenset({"best"}))
    >>> from_link(to_link(state)) == state
    True
    """
    points = state.data.points
    if len(points) > MAX_LINK_POINTS:
        raise RegressionError(TOO_LONG)
    content: dict[str, object] = {
        "x": [as_typed(x) for x, _ in points],
        "y": [as_typed(y) for _, y in points],
        "names": state.data.names,
        "show": sorted(state.layers & CHOICES.keys()),
        "line": [as_typed(state.line.intercept), as_typed(state.line.slope)],
        "c": None if state.c is None else as_typed(state.c),
        "window": state.window,
    }
    if state.goes_further:
        content |= {"options": to_texts(state.options), "by": state.by, "held": state.held}
    packed = zlib.compress(json.dumps(content, separators=(",", ":")).encode(), 9)
    version = "v2-" if state.goes_further else "v1-"
    link = version + base64.urlsafe_b64encode(packed).decode().rstrip("=")
    try:
        from_link(link)  # never hand out a link that will not open
    except RegressionError:
        raise RegressionError(TOO_LONG) from None
    return link


def from_link(link: str) -> State:
    """The state in a link. Anything else raises RegressionError."""
    found = len(link) <= MAX_LENGTH and re.fullmatch(r"v([0-9]{1,4})-([\w-]+)", _tidied(link))
    if not found:
        raise RegressionError(DAMAGED)
    if found[1] not in ("1", "2"):
        raise RegressionError("This link was made by a newer edition of the book. Open it there.")
    try:
        unpacker = zlib.decompressobj()
        unpacked = unpacker.decompress(base64.urlsafe_b64decode(found[2] + "=="), MAX_UNPACKED)
        if not unpacker.eof:  # only at the end is the checksum tested
            raise ValueError("cut short, or too large")
        return (_version_1 if found[1] == "1" else _version_2)(json.loads(unpacked))
    except (AttributeError, LookupError, RecursionError, TypeError, ValueError, zlib.error):
        raise RegressionError(DAMAGED) from None


def _tidied(link: str) -> str:
    """Mail programs wrap lines, and sentences put brackets and full stops after links."""
    return "".join(unquote(link).split()).rstrip(".,;:!?)]>")


def _version_1(content: Any) -> State:
    xs, ys, (x_name, y_name), show, (intercept, slope) = (
        _texts(content[name]) for name in ("x", "y", "names", "show", "line")
    )
    if len(xs) > MAX_LINK_POINTS or not CHOICES.keys() >= set(show):
        raise ValueError("too many points, or an unknown layer")
    pairs = zip(map(exact, xs), map(exact, ys), strict=True)
    data = Data(tuple(Point(measured(x), measured(y)) for x, y in pairs), (x_name, y_name))
    c = None if content["c"] is None else exact(*_texts([content["c"]]))
    layers, window = set(show), content["window"]
    window = fitted(data, layers) if window is None else _window(window, data)
    return State(data, layers, Line(intercept, slope), window, c)


def _version_2(content: Any) -> State:
    state = _version_1(content)
    by, held = (_third(content[role], state.data) for role in ("by", "held"))
    return replace(state, options=from_texts(content["options"]), by=by, held=held)


def _texts(content: Any) -> list[str]:
    """It must be a list of texts. Half of a surrogate pair is no character, and cannot be one."""
    if not isinstance(content, list):
        raise ValueError("not a list")
    "".join(content).encode()
    return content


def _third(content: Any, data: Data) -> ThirdColumn | None:
    match content:
        case None:
            return None
        case [name, [*cells]] if _texts([name, *cells]) and len(cells) == len(data.points):
            return ThirdColumn(name, tuple(cells))
    raise ValueError("not a column")


def _window(content: Any, data: Data) -> Window:
    match content:
        case [[float(), float()] as x, [float(), float()] as y] if x[0] < x[1] and y[0] < y[1]:
            window = Window(*(choose_range(Axis(limits=(low, high)), ()) for low, high in (x, y)))
            shares = (span.share(v) for p in data.points for span, v in zip(window, p, strict=True))
            if all(0 <= share <= 1 for share in shares):
                return window
    raise ValueError("not a window on these points")
