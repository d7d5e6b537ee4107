"""Each thing that a reader can do, as a function from one State to the next.

Places in the picture come as shares of its width and height, from 0 to 1.
"""

from collections.abc import Callable
from dataclasses import replace

from gentlereg.core.line import Line, Point
from gentlereg.errors import RegressionError
from gentlereg.lab.drafts import Draft, Drafts
from gentlereg.lab.layers import c_steps
from gentlereg.lab.state import MAX_POINTS, State, Window, fitted, grid_step, snap

# Steps of the golden ratio scatter new points over the middle half of the picture.
NEW_PLACES = [(0.5 + i * 0.618 % 1 / 2 - 0.25, 0.75 - i * 0.382 % 1 / 2) for i in range(1, 14)]


def _window(state: State) -> Window:
    if state.window is None:
        raise RegressionError("There is no picture to do that in.")
    return state.window


def _with_points(state: State, start: int, stop: int, *new: Point) -> State:
    for role in state.thirds if len(new) != stop - start else ():
        state = state.with_cells(role, start, stop, *[""] * len(new))
    return replace(state, data=state.data.spliced(start, stop, *new))


def _put(state: State, index: int, point: Point) -> State:
    if point == state.data.points[index]:
        return state
    drafts = state.drafts.having(Draft(state.drafts.row_of(index)))
    return replace(_with_points(state, index, index + 1, point), drafts=drafts)


def _holding(state: State, point: Point) -> State:
    """The same state, with room in its window for this point."""
    try:
        window = _window(state).holding(*point)
    except RegressionError:
        return refit(state)
    return replace(state, window=window)


def _suiting(state: State, point: Point) -> State:
    """The same state, with room for a typed point, and none left over from what it replaced."""
    state, snug = _holding(state, point), fitted(state.data, state.layers)
    if not (state.window and snug and state.window.dwarfs(snug)):
        return state
    state = replace(state, window=snug)
    if state.line.slope == 0 and not snug.y.low < state.line.intercept < snug.y.high:
        was_typed = state.drafts.intercept is not None
        return state if was_typed else replace(state, line=Line(snug.at(0.5, 0.5).y, 0))
    return state


def drag_point(state: State, index: int, across: float, up: float) -> State:
    return _put(state, index, _window(state).at(across, up))


def drop_point(state: State, index: int) -> State:
    return _holding(state, state.data.points[index])


def nudge_point(state: State, index: int, across: int, up: int) -> State:
    """Move a point by whole steps. Whatever digits it has beyond the step, it keeps."""
    window, (x, y) = _window(state), state.data.points[index]
    point = Point(x + across * grid_step(window.x.size), y + up * grid_step(window.y.size))
    return _holding(_put(state, index, point), point)


def set_point(state: State, index: int, point: Point) -> State:
    return _suiting(_put(state, index, point), point)


def insert_point(state: State, index: int, point: Point) -> State:
    return _suiting(_with_points(state, index, index, point), point)


def check_room(count: int) -> None:
    if count >= MAX_POINTS:
        raise RegressionError(f"The lab takes up to {MAX_POINTS:,} points.")


def add_point(state: State, across: float | None = None, up: float | None = None) -> State:
    """A new last point. Given no place, it goes near the middle."""
    check_room(count := len(state.data.points))
    if state.window is None:
        return _with_points(state, count, count, state.data.points[-1])
    if across is None or up is None:
        across, up = NEW_PLACES[count % len(NEW_PLACES)]
    return _with_points(state, count, count, state.window.at(across, up))


def delete_point(state: State, index: int) -> State:
    """The axes stay, unless it was this point that stretched them."""
    before = fitted(state.data, state.layers)
    drafts = state.drafts.without_row(state.drafts.row_of(index))
    state = replace(_with_points(state, index, index + 1), drafts=drafts)
    after = fitted(state.data, state.layers)
    stretched = len(state.data.points) > 1 and before and after and before.dwarfs(after)
    return refit(state) if stretched or not state.window else state


def _handles(state: State) -> list[Point]:
    """The handles where they are seen: on the grid, and inside the picture."""
    window = _window(state)
    low, high = window.y
    return [Point(x, snap(min(max(y, low), high), window.y)) for x, y in window.handles(state.line)]


def _with_line(state: State, line: Line) -> State:
    return replace(state, line=line, drafts=Drafts(state.drafts.rows))


def _with_handle(state: State, index: int, point: Point) -> State:
    return _with_line(state, Line.through(point, _handles(state)[1 - index]))


def drag_line(state: State, across: float, up: float) -> State:
    """Slide your line, keeping its slope, until it passes through this place."""
    (x, y), slope = _window(state).at(across, up), state.line.slope
    return _with_line(state, Line(y - slope * x, slope))


def drag_handle(state: State, index: int, across: float, up: float) -> State:
    """A handle slides only up and down, so your line can never stand upright."""
    height = _window(state).at(across, up).y
    return _with_handle(state, index, Point(_handles(state)[index].x, height))


def drop_handle(state: State, index: int) -> State:
    return _holding(state, _handles(state)[index])


def nudge_handle(state: State, index: int, across: int, up: int) -> State:
    x, y = _handles(state)[index]
    point = Point(x, y + (up + across) * grid_step(_window(state).y.size))
    return _holding(_with_handle(state, index, point), point)


def slide_c(state: State, steps: int) -> State:
    return replace(state, c=steps * c_steps(state.data.sample)[0])


def switch(state: State, layer: str, on: bool) -> State:
    state = replace(state, layers=state.layers | {layer} if on else state.layers - {layer})
    return refit(state) if layer == "origin" else state


def refit(state: State) -> State:
    return replace(state, window=fitted(state.data, state.layers))


def by_name(*edits: Callable[..., State]) -> dict[str, Callable[..., State]]:
    return {edit.__name__: edit for edit in edits}


EDITS = by_name(
    *(drag_point, drop_point, nudge_point, add_point, delete_point),
    *(drag_handle, drop_handle, nudge_handle, drag_line, slide_c, switch, refit),
)
