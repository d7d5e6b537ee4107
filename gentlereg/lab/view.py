"""What the page shows for a state. `frame` is quick enough for every frame of a drag."""

from dataclasses import replace
from functools import lru_cache
from html import escape

from gentlereg.core.line import Line, Point
from gentlereg.errors import RegressionError
from gentlereg.explain.numbers import equals, in_full, say, write
from gentlereg.figures import layers as book
from gentlereg.figures.drawing.scales import choose_range, to_float
from gentlereg.figures.marks import Axis, Dots, Mark, Role
from gentlereg.lab import drawing
from gentlereg.lab.drawing import Json, Room
from gentlereg.lab.layers import Fact, Picture, residual_marks
from gentlereg.lab.state import Data, Window


def frame(picture: Picture, room: Room) -> Json:
    """The picture, its key, and a note for each thing that cannot be shown."""
    data, window = picture.state.data, picture.state.window
    view: Json = {"panel": None, "residuals": None, "contest": None, "c": None, "handles": []}
    fault = no_line(data)
    marks, facts, notes = ([], [], [fault]) if fault else _contents(picture)
    if not fault:
        view |= _controls(picture)
    if not window:
        notes.append(_why_no_picture(picture))
    elif data.movable or not fault:
        dots = _dots(picture, has_line=not fault)
        if any(mark.role in book.GROUPS for mark in marks):
            dots = replace(dots, radius=1.2, sizes=())  # they keep their names
        if dots.note:
            notes.append(
                f"The picture shows {dots.note}, and they cannot be dragged. "
                "Every number here uses them all."
            )
        if view["contest"]:
            view["handles"], knobs = _handles(picture.state.line, window)
            marks.append(knobs)
        names = data.x_name, data.y_name
        view["panel"] = drawing.panel([*marks, dots], names, window, room.width, room.height)
    if window and not fault and "residuals" in picture.state.layers:
        try:
            view["residuals"] = _residuals(picture, window, room, view["panel"])
        except RegressionError as error:
            notes.append(f"Residual plot: {error}")
    return view | {"facts": list(map(_in_key, facts)), "notes": notes}


def _contents(picture: Picture) -> tuple[list[Mark], list[Fact], list[str]]:
    """The marks and facts of the layers that are switched on, and why any of them has none."""
    parts: list[Mark | Fact] = []
    notes = []
    for layer in picture.layers():
        try:
            parts.extend(layer.parts(picture))
        except RegressionError as error:
            notes.append(f"{layer.title}: {error}")
    marks = [part for part in parts if not isinstance(part, Fact)]
    marks.sort(key=lambda mark: mark.role != Role.PAIR_LINE)  # behind the lines that sum them up
    return marks, [part for part in parts if isinstance(part, Fact)], notes


def _in_key(fact: Fact) -> Json:
    term = f"<dt>{drawing.swatch(fact.role)}{escape(fact.name)}</dt>"
    values = "".join(f"<dd>{drawing.label_html(value)}</dd>" for value in fact.values)
    return fact._asdict() | {"html": f"<div>{term}{values}</div>"}


def no_line(data: Data) -> str:
    """Why these points have no line, or nothing if they have one."""
    if len(data.points) < 2:
        there = "is only one point" if data.points else "are no points"
        return f"There {there}, and a line needs at least two. Add some, or undo."
    try:
        data.sample  # noqa: B018
    except RegressionError as error:
        return str(error)
    return ""


def _why_no_picture(picture: Picture) -> str:
    try:
        Window.around(picture.state.data.points, picture.state.layers)
    except RegressionError as error:
        return str(error)
    return "These points cannot be drawn."


def _dots(picture: Picture, has_line: bool) -> Dots:
    data = picture.state.data
    if has_line:
        dots = book.dots(picture.sample, picture.drawn.points)
    else:
        labels = tuple(map(data.label, range(len(data.points)))) if picture.few else ()
        dots = Dots(data.points, labels=labels)
    return replace(dots, radius=5) if len(data.points) <= 12 else dots


def _controls(picture: Picture) -> Json:
    """What some layers need besides their marks."""
    controls: Json = {}
    if "own" in picture.state.layers:
        controls["contest"] = _contest(picture)
    if "second" in picture.state.layers:
        (step, low, high), text = picture.c_steps(), equals("c", picture.c)
        slider = {"min": low, "max": high, "value": round(picture.c / step)}
        controls["c"] = slider | {"text": text, "html": drawing.label_html(text)}
    return controls


def _residuals(picture: Picture, window: Window, room: Room, under: Json) -> Json:
    title, marks = residual_marks(picture)
    errors = [to_float(e) for mark in marks if isinstance(mark, Dots) for _, e in mark.points]
    reach = max(map(abs, errors))
    span = choose_range(Axis(margin=0.15), (-reach, reach))
    names, height = (picture.state.data.x_name, title), min(0.4 * room.width, 130)
    return drawing.panel(marks, names, Window(window.x, span), room.width, height, under)


def _contest(picture: Picture) -> Json:
    """Your SSE against the least possible."""
    yours, least = picture.sample.sse(picture.state.line), picture.sample.least_sse
    # In a wide cloud even a poor line is near the least SSE, so measure the gap against s_yy too.
    gap, s_yy = yours - least, picture.sample.s_yy
    won = 500 * gap <= s_yy and 4 * gap <= least
    if gap == 0:
        verdict = "That is the line of best fit. No line does better."
    elif won:
        verdict = "Very close! Your line is almost the best there is."
    elif 30 * gap <= s_yy:
        verdict = "Getting close. Try small moves now."
    else:
        verdict = "There is a better line."
    return {
        "yours": equals("SSE", yours),
        "least": equals("SSE", least),
        "share": float(least / yours) if yours else 1,
        "verdict": verdict,
        "won": won,
    }


@lru_cache(4)  # they stay as they are while a point is dragged
def _handles(line: Line, window: Window) -> tuple[list[Json], Dots]:
    """The handles of the reader's line, and dots under them for labels to keep clear of."""
    points = window.handles(line)
    in_view = tuple((x, min(max(y, window.y.low), window.y.high)) for x, y in points)
    handles = [
        {
            "at": drawing.place(window, at),
            "name": f"{side} handle of your line",
            "text": f"height {say(y)} where x is {say(x)}",
        }
        for side, (x, y), at in zip(("Left", "Right"), points, in_view, strict=True)
    ]
    return handles, Dots(in_view, Role.TRIAL_LINE, radius=9.5)


def grip(data: Data, window: Window, index: int) -> Json:
    """What a movable point needs: its place, and its name for a screen reader."""
    point = data.points[index]
    return {"at": drawing.place(window, point), "name": f"Point {data.label(index)} {pair(point)}"}


def pair(point: Point) -> str:
    """
    >>> pair(Point(4.125, -80))
    '(4.125, −80)'
    """
    return "({}, {})".format(*(write(in_full(value), fractions=False).text for value in point))


def spoken(view: Json) -> str:
    """The results of a frame, for a screen reader."""
    said = [f"{fact['name']}: {', '.join(fact['values'])}." for fact in view["facts"]]
    if contest := view["contest"]:
        said.append(f"Your {contest['yours']}; the least {contest['least']}. {contest['verdict']}")
    return " ".join([*said, *view["notes"]]).replace("_", " ")
