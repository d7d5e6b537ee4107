"""The lab's boxes: the table of points, its headings, and the reader's line.

Typing is never refused. Text that is not a number stays in its box as a draft, and out of the fit.
"""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction

from gentlereg.core.line import Point
from gentlereg.core.scatter import point_label
from gentlereg.data.quoting import tidy
from gentlereg.errors import RegressionError
from gentlereg.explain.digits import coefficients
from gentlereg.explain.numbers import write
from gentlereg.lab import edits
from gentlereg.lab.drafts import Draft
from gentlereg.lab.drawing import Json
from gentlereg.lab.state import MAX_POINTS, State
from gentlereg.lab.typed import as_typed, read_coordinate
from gentlereg.lab.view import no_line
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
    if (row := _row_count(state)) >= MAX_POINTS:
        raise RegressionError(f"The lab takes up to {MAX_POINTS:,} points.")
    return replace(state, drafts=state.drafts.having(Draft(row, "", "", is_new=True)))


def delete_row(state: State, row: int) -> State:
    if _draft(state, row).is_new:
        return replace(state, drafts=state.drafts.without_row(row))
    return edits.delete_point(state, state.drafts.point_in(row))


def type_cell(state: State, row: int, axis: str, text: str) -> State:
    draft, index = _draft(state, row), state.drafts.point_in(row)
    if axis not in ("x", "y"):
        if axis not in state.thirds:
            raise RegressionError("That column is not in the table.")
        if not draft.is_new:
            return state.with_cells(axis, index, index + 1, tidy(text))
        draft = draft._replace(by=tidy(text)) if axis == "by" else draft._replace(held=tidy(text))
    elif not (draft.is_new or _fault(text)):
        state = edits.type_point(state, index, axis, text)
        draft = draft._replace(x=None) if axis == "x" else draft._replace(y=None)
    else:
        draft = draft._replace(x=text) if axis == "x" else draft._replace(y=text)
    if draft.is_new and draft.x and draft.y and not (_fault(draft.x) or _fault(draft.y)):
        point = Point(read_coordinate(draft.x), read_coordinate(draft.y))
        state = edits.insert_point(state, index, point)
        for role in state.thirds:
            state = state.with_cells(role, index, index + 1, getattr(draft, role))
        draft = Draft(row)
    return replace(state, drafts=state.drafts.having(draft))


def type_name(state: State, axis: str, text: str) -> State:
    if axis not in ("x", "y"):
        third = state.thirds.get(axis)
        return state.having(axis, third and third._replace(name=tidy(text) or third.name))
    name, data = tidy(text) or axis, state.data
    data = replace(data, x_name=name) if axis == "x" else replace(data, y_name=name)
    return replace(state, data=data)


def type_coefficient(state: State, part: str, text: str) -> State:
    """`part` is "intercept" or "slope"."""
    if not _fault(text, read_number):
        state = edits.type_line(state, part, text)
    drafts = state.drafts
    drafts = replace(drafts, slope=text) if part == "slope" else replace(drafts, intercept=text)
    return replace(state, drafts=drafts)


TYPING: dict[str, Callable[..., State]] = {
    edit.__name__: edit for edit in (add_row, delete_row, type_cell, type_name, type_coefficient)
}


def table_page(state: State, page: int) -> Json:
    """One page of the table, and what is wrong with any draft, on whichever page."""
    count = _row_count(state)
    page = max(0, min(page, (count - 1) // PAGE))
    shown = range(page * PAGE, min(count, (page + 1) * PAGE))
    drafted = [_row(state, draft.row) for draft in state.drafts.rows]
    line = _line(state)
    boxes = [box for row in (*drafted, line) for box in row["boxes"]]
    return {
        "axes": ["x", "y", *state.thirds],
        "names": [state.data.x_name, state.data.y_name, *(t.name for t in state.thirds.values())],
        "rows": [_row(state, row) for row in shown],
        "page": page,
        "pages": -(-count // PAGE),
        "range": f"{shown.start + 1:,} to {shown.stop:,} of {count:,}",
        "faults": [box["fault"] for box in boxes if box["fault"]],
        "line": line,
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
    line, typed = state.line, (state.drafts.intercept, state.drafts.slope)
    values = (line.intercept, line.slope)
    shown = values if no_line(state.data) else coefficients(state.data.sample, line)
    written = [write(value, fractions=False) for value in shown]
    boxes = [
        _box(text, value.text, "Your line has not changed.", read_number)
        for text, value in zip(typed, written, strict=True)
    ]
    is_exact = all(text or value.exact for text, value in zip(typed, written, strict=True))
    return {"isShown": "own" in state.layers, "sign": "=" if is_exact else "≈", "boxes": boxes}
