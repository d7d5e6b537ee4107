"""The lab's boxes: the table of points, its headings, and the reader's line.

Typing is never refused. Text that is not a number stays in its box as a draft, and out of the fit.
"""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from typing import Any

from gentlereg.core.line import Line, Point
from gentlereg.data.quoting import tidy
from gentlereg.errors import RegressionError
from gentlereg.explain.digits import coefficients
from gentlereg.explain.numbers import write
from gentlereg.lab import edits
from gentlereg.lab.drafts import Draft
from gentlereg.lab.drawing import Json
from gentlereg.lab.state import State
from gentlereg.lab.typed import as_typed, read_coordinate
from gentlereg.numerics.scatter import point_label
from gentlereg.numerics.typed import read_number

PAGE = 10  # rows
UNFINISHED = "A new row counts once it has a number for both x and y."


def _fault(text: str | None, read: Callable[[str], Fraction] = read_coordinate) -> str:
    """Why the text in a box cannot be used, or nothing if it can."""
    if text is None:
        return ""
    try:
        read(text)
    except RegressionError as error:
        return f"“{tidy(text, 30)}” was not used. {error}" if text.strip() else "A box is empty."
    return ""


def _row_count(state: State) -> int:
    return len(state.data.points) + len(state.drafts.new_rows)


def _draft(state: State, row: int) -> Draft:
    if row >= _row_count(state):
        raise RegressionError("That row is not in the table.")
    return state.drafts.at(row)


def add_row(state: State) -> State:
    edits.check_room(row := _row_count(state))
    return replace(state, drafts=state.drafts.having(Draft(row, "", "", is_new=True)))


def delete_row(state: State, row: int) -> State:
    if _draft(state, row).is_new:
        return replace(state, drafts=state.drafts.without_row(row))
    return edits.delete_point(state, state.drafts.point_in(row))


def type_cell(state: State, row: int, axis: str, text: str) -> State:
    """`axis` is "x" or "y", or the role of a third column."""
    draft, index = _draft(state, row), state.drafts.point_in(row)
    if axis in state.thirds:
        text = tidy(text)
        if not draft.is_new:
            return state.with_cells(axis, index, index + 1, text)
    elif axis not in Point._fields:
        raise RegressionError("That column is not in the table.")
    typed: dict[str, Any] = {axis: text}
    if not (draft.is_new or _fault(text)):
        point = state.data.points[index]._replace(**{axis: read_coordinate(text)})
        state, typed = edits.set_point(state, index, point), {axis: None}
    draft = draft._replace(**typed)
    if draft.is_new and draft.x and draft.y and not (_fault(draft.x) or _fault(draft.y)):
        point = Point(read_coordinate(draft.x), read_coordinate(draft.y))
        state = edits.insert_point(state, index, point)
        for role in state.thirds:
            state = state.with_cells(role, index, index + 1, getattr(draft, role))
        draft = Draft(row)
    return replace(state, drafts=state.drafts.having(draft))


def type_name(state: State, axis: str, text: str) -> State:
    if axis not in Point._fields:
        third = state.thirds.get(axis)
        return state.having(axis, third and third._replace(name=tidy(text) or third.name))
    name, (x_name, y_name) = tidy(text) or axis, state.data.names
    names = (name, y_name) if axis == "x" else (x_name, name)
    return replace(state, data=replace(state.data, names=names))


def type_coefficient(state: State, part: str, text: str) -> State:
    """`part` is "intercept" or "slope". The other one stays exactly as it is."""
    parts = {"intercept": state.line.intercept, "slope": state.line.slope}
    if not _fault(text, read_number):
        parts[part] = read_number(text)
    typed: dict[str, Any] = {part: text}
    return replace(state, line=Line(**parts), drafts=state.drafts._replace(**typed))


TYPING = edits.by_name(add_row, delete_row, type_cell, type_name, type_coefficient)


def table_page(state: State, page: int) -> Json:
    """One page of the table, the reader's line, and what is wrong in any box, on whichever page."""
    count, line = _row_count(state), _line(state)
    page = max(0, min(page, (count - 1) // PAGE))
    shown = range(page * PAGE, min(count, (page + 1) * PAGE))
    drafted = [*(_row(state, draft.row) for draft in state.drafts.rows), line]
    return {
        "axes": ["x", "y", *state.thirds],
        "names": [*state.data.names, *(third.name for third in state.thirds.values())],
        "rows": [_row(state, row) for row in shown],
        "line": line,
        "page": page,
        "pages": -(-count // PAGE),
        "range": f"{shown.start + 1:,} to {shown.stop:,} of {count:,}",
        "faults": [box["fault"] for row in drafted for box in row["boxes"] if box["fault"]],
        "unfinished": UNFINISHED if state.drafts.new_rows else "",
    }


def _row(state: State, row: int) -> Json:
    data, draft = state.data, state.drafts.at(row)
    if draft.is_new:
        index = len(data.points) + state.drafts.new_rows.index(row)
        label = point_label(index, _row_count(state))
        boxes = [{"text": text, "fault": _fault(text or None)} for text in (draft.x, draft.y)]
    else:
        index = state.drafts.point_in(row)
        label = data.label(index)
        values = map(as_typed, data.points[index])
        boxes = [
            _box(text, value, f"Point {label} still has {axis} = {value}.", read_coordinate)
            for axis, text, value in zip("xy", (draft.x, draft.y), values, strict=True)
        ]
    for role, third in state.thirds.items():
        text = getattr(draft, role) if draft.is_new else third.values[index]
        fault = _fault(text or None, read_number) if role == "held" else ""
        boxes.append({"text": text, "fault": fault})
    return {"row": row, "label": label, "isNew": draft.is_new, "boxes": boxes}


def _box(text: str | None, value: str, in_use: str, read: Callable[[str], Fraction]) -> Json:
    fault = _fault(text, read)
    return {"text": value if text is None else text, "fault": fault and f"{fault} {in_use}"}


def _line(state: State) -> Json:
    """The reader's line as they typed it, or else with the digits that the key gives it."""
    data, line, drafts = state.data, state.line, state.drafts
    values = (line.intercept, line.slope) if data.fault else coefficients(data.sample, line)
    boxes, sign = [], "="
    for typed, value in zip((drafts.intercept, drafts.slope), values, strict=True):
        text, is_exact = write(value, fractions=False)
        boxes.append(_box(typed, text, "Your line has not changed.", read_number))
        if not (typed or is_exact):
            sign = "≈"
    return {"isShown": "own" in state.layers, "sign": sign, "boxes": boxes}
