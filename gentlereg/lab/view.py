"""What the page shows for a state. `frame` is quick enough for every frame of a drag."""

from functools import lru_cache
from html import escape

from gentlereg.core.line import Line, Point
from gentlereg.core.sample import Sample
from gentlereg.errors import RegressionError
from gentlereg.explain.numbers import equals, say
from gentlereg.figures.drawing.scales import choose_range, to_float
from gentlereg.figures.marks import Axis, Dots, Mark, Role
from gentlereg.figures.plot import FEW, GROUPS, MOST, Plot, dots
from gentlereg.lab import drawing
from gentlereg.lab.drawing import Json, Room
from gentlereg.lab.layers import Fact, Picture, c_steps, chosen_c
from gentlereg.lab.state import Data, State, Window
from gentlereg.lab.typed import pair


def frame(state: State, start: Data, room: Room) -> Json:
    """The picture, its key, and a note for each thing that cannot be shown."""
    data, window, layers = state.data, state.window, state.layers
    picture = None if data.fault else Picture(state, start)
    marks, notes = (picture.marks, picture.notes) if picture else ([], [data.fault])
    view: Json = {"panel": None, "residuals": None, "handles": [], "notes": notes}
    view["facts"] = list(map(_in_key, picture.facts)) if picture else []
    view["contest"] = _contest(data.sample, state.line) if picture and "own" in layers else None
    view["c"] = _slider(state) if picture and "second" in layers else None
    if not window:
        notes.append(_why_no_picture(state))
    if not window or not (picture or data.movable):
        return view

    points = _dots(data, picture, marks)
    if points.note:
        notes.append(
            f"The picture shows {points.note}, and they cannot be dragged. "
            "Every number here uses them all."
        )
    if view["contest"]:
        view["handles"], knobs = _handles(state.line, window)
        marks.append(knobs)
    view["panel"] = drawing.panel([*marks, points], data.names, window, room.width, room.height)
    if picture and "residuals" in layers:
        try:
            view["residuals"] = _residuals(picture, window, room, view["panel"])
        except RegressionError as error:
            notes.append(f"Residual plot: {error}")
    return view


def _in_key(fact: Fact) -> Json:
    term = f"<dt>{drawing.swatch(fact.role)}{escape(fact.name)}</dt>"
    values = "".join(f"<dd>{drawing.label_html(value)}</dd>" for value in fact.values)
    return fact._asdict() | {"html": f"<div>{term}{values}</div>"}


def _why_no_picture(state: State) -> str:
    try:
        Window.around(state.data.points, state.layers)
    except RegressionError as error:
        return str(error)
    return "These points cannot be drawn."


def _dots(data: Data, picture: Picture | None, marks: list[Mark]) -> Dots:
    count = len(data.points)
    if picture:
        points = dots(data.sample, picture.drawn.points)
    else:
        points = Dots(data.points, labels=[data.label(i) for i in range(count) if count <= FEW])
    if any(mark.role in GROUPS for mark in marks):  # those cover the points, which keep their names
        points.radius, points.sizes = 1.2, ()
    elif count <= 12:
        points.radius = 5
    return points


def _slider(state: State) -> Json:
    (step, low, high), c = c_steps(state.data.sample), chosen_c(state)
    text = equals("c", c)
    html = drawing.label_html(text)
    return {"min": low, "max": high, "value": round(c / step), "text": text, "html": html}


def _residuals(picture: Picture, window: Window, room: Room, under: Json) -> Json:
    """For the reader's line, until the best is revealed."""
    state, plot = picture.state, Plot(picture.drawn)
    if "own" in state.layers and "best" not in state.layers:
        plot.residuals(state.line, Role.TRIAL_LINE)
        title = "errors of your line"
    else:
        plot.residuals(picture.sample.best_fit())
        title = "errors of the line of best fit"
    reach = max(abs(to_float(error)) for _, error in plot.marks[-1].points)
    span = choose_range(Axis(margin=0.15), (-reach, reach))
    names, height = (state.data.names[0], title), min(0.4 * room.width, 130)
    return drawing.panel(plot.marks, names, Window(window.x, span), room.width, height, under)


def _contest(sample: Sample, line: Line) -> Json:
    """Your SSE against the least possible."""
    yours, least = sample.sse(line), sample.least_sse
    # In a wide cloud even a poor line is near the least SSE, so measure the gap against s_yy too.
    gap = yours - least
    won = 500 * gap <= sample.s_yy and 4 * gap <= least
    if gap == 0:
        verdict = "That is the line of best fit. No line does better."
    elif won:
        verdict = "Very close! Your line is almost the best there is."
    elif 30 * gap <= sample.s_yy:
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


@lru_cache(2 * MOST)  # most points are as they were, and writing a thousand names would be felt
def grip(point: Point, label: str, window: Window) -> Json:
    """What a movable point needs: its place, and its name for a screen reader."""
    return {"at": drawing.place(window, point), "name": f"Point {label} {pair(point)}"}


def spoken(view: Json) -> str:
    """The results of a frame, for a screen reader."""
    said = [f"{fact['name']}: {', '.join(fact['values'])}." for fact in view["facts"]]
    if contest := view["contest"]:
        said.append(f"Your {contest['yours']}; the least {contest['least']}. {contest['verdict']}")
    return " ".join([*said, *view["notes"]]).replace("_", " ")
