"""The lab's work as a record for the browser to keep: its state, and what Undo and Redo hold.

Students keep this, so version 1 must open for ever. A new field needs a default for old records;
any other change needs a new version, here and in `lab/shelf.js`.
"""

import base64
import json
import zlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache
from typing import Any, TypeVar

from gentlereg.core.line import Line, Point
from gentlereg.errors import RegressionError
from gentlereg.explain.options import ThirdColumn
from gentlereg.figures.drawing.scales import Range
from gentlereg.lab.drafts import Draft, Drafts
from gentlereg.lab.drawing import Json
from gentlereg.lab.further import from_texts, to_texts
from gentlereg.lab.session import Step
from gentlereg.lab.sheet import Changes, Question, Sheet
from gentlereg.lab.state import Data, State, Window

T = TypeVar("T")

MOST_STEPS = 50  # of Undo, and of Redo
MOST_POINTS = 10_000  # in the other data sets that those steps reach
MOST_TABLE_BYTES = 300_000  # past this a table's points are kept, but not its other columns
UNREADABLE = "The work that was kept here cannot be read. It has been left as it is."


class Saver:
    """A record lists each Data once, and edited data only by how they differ from their start."""

    def __init__(self) -> None:
        self._packed: dict[int, tuple[object, str]] = {}
        self._earlier = self._packed

    def record(self, now: Step, past: Sequence[Step], future: Sequence[Step]) -> Json:
        self._earlier, self._packed = self._packed, {}
        return {
            "now": self._step(now),
            "past": list(map(self._step, _nearest(past, now))),
            "future": list(map(self._step, _nearest(future, now))),
            "packed": [text for _, text in self._packed.values()],
        }

    def _step(self, step: Step) -> list[Json]:
        return [self._state(state, step.start.data) for state in step]

    def _state(self, state: State, start: Data) -> Json:
        return {
            "data": self._place(state.data, lambda data: _of_data(data, start)),
            "options": {name: text for name, text in to_texts(state.options).items() if text},
            **{role: self._place(third, list) for role, third in state.thirds.items()},
            "show": sorted(state.layers),
            "line": [str(state.line.intercept), str(state.line.slope)],
            "c": None if state.c is None else str(state.c),
            "window": state.window,
            "drafts": state.drafts,
        }

    def _place(self, thing: T, content: Callable[[T], object]) -> int:
        """Where it is in the record's `packed`. Only what is new has to be packed."""
        if (key := id(thing)) not in self._packed:
            self._packed[key] = self._earlier.get(key) or (thing, _pack(content(thing)))
        return list(self._packed).index(key)


def _pack(content: object) -> str:
    return base64.b64encode(zlib.compress(json.dumps(content).encode())).decode()


def _nearest(steps: Sequence[Step], now: Step) -> list[Step]:
    """As many of the last steps as there is room for."""
    nearest: list[Step] = []
    room, start = MOST_POINTS, now.start.data
    for step in reversed(steps):
        if step.start.data is not start:
            start = step.start.data
            room -= len(start.points)
        if room < 0 or len(nearest) == MOST_STEPS:
            break
        nearest.insert(0, step)
    return nearest


def _of_data(data: Data, start: Data) -> Json:
    content: Json = {"names": data.names, "rows": _runs(data.rows)}
    if data is start:
        sheet = data.sheet
        content |= {"points": _texts(data.points), "source": data.source}
        if sheet and len(sheet.table) <= MOST_TABLE_BYTES:
            content["sheet"] = _of_sheet(sheet)
    else:
        # Each point is one of the start's, by its place there, or else the next of `points`.
        known = {id(point): place for place, point in enumerate(start.points)}
        content["places"] = _runs(known.get(id(point), -1) for point in data.points)
        content["points"] = _texts(point for point in data.points if id(point) not in known)
    return content


def _runs(numbers: Iterable[int]) -> list[list[int]]:
    """
    >>> _runs([2, 3, 4, -1, 6, 7])
    [[2, 5], [-1, 0], [6, 8]]
    """
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][1] == number:
            runs[-1][1] += 1
        else:
            runs.append([number, number + 1])
    return runs


def _texts(points: Iterable[Point]) -> list[str]:
    return [str(value) for point in points for value in point]


def _of_sheet(sheet: Sheet) -> Json:
    changes = sheet.changes
    return {
        "table": sheet.table.decode("latin-1"),
        "name": sheet.name,
        "answers": sheet.answers,
        "questions": sheet.questions,
        "columns": sheet.columns,
        "notes": sheet.notes,
        "cells": [[*place, str(value)] for place, value in changes.cells.items()],
        "deleted": sorted(changes.deleted),
        "added": [[*columns, _texts(points)] for columns, points in changes.added.items()],
        "names": list(changes.names.items()),
    }


def restore(record: Any) -> tuple[Step, list[Step], list[Step]]:
    """The present step, the past and the future. Anything else raises RegressionError."""

    def unpacked(place: int) -> Any:
        return json.loads(zlib.decompress(base64.b64decode(record["packed"][place])))

    @cache
    def data(place: int, start: int) -> Data:
        return _data(unpacked(place), None if place == start else data(start, start))

    @cache
    def third(place: int) -> ThirdColumn:
        name, cells = unpacked(place)
        return ThirdColumn(name, tuple(cells))

    def state(content: Any, start: Any) -> State:
        window, c, (rows, *line_as_typed) = content["window"], content["c"], content["drafts"]
        return State(
            data(content["data"], start["data"]),
            set(content["show"]),
            Line(*map(Fraction, content["line"])),
            Window(*(Range(*map(float, span)) for span in window)) if window else None,
            None if c is None else Fraction(c),
            Drafts(tuple(Draft(*row) for row in rows), *line_as_typed),
            from_texts(content.get("options", {})),
            **{role: third(content[role]) for role in ("by", "held") if role in content},
        )

    def step(now: Any, start: Any) -> Step:
        return Step(state(now, start), state(start, start))

    try:
        past, future = ([step(*states) for states in record[way]] for way in ("past", "future"))
        return step(*record["now"]), past, future
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError, zlib.error):
        raise RegressionError(UNREADABLE) from None


def _data(content: Any, start: Data | None) -> Data:
    (x_name, y_name), points = content["names"], _points(content["points"])
    rows = tuple(row for run in content["rows"] for row in range(*run))
    if start is None:
        sheet = _sheet(content["sheet"]) if "sheet" in content else None
        return Data(points, (x_name, y_name), content["source"], sheet, rows)
    new, old = list(reversed(points)), start.points
    points = tuple(
        old[i] if i >= 0 else new.pop() for run in content["places"] for i in range(*run)
    )
    return replace(start, points=points, names=(x_name, y_name), rows=rows)


def _points(texts: list[str]) -> tuple[Point, ...]:
    values = list(map(Fraction, texts))
    return tuple(Point(x, y) for x, y in zip(values[::2], values[1::2], strict=True))


def _sheet(content: Any) -> Sheet:
    changes = Changes(
        {(row, column): Fraction(value) for row, column, value in content["cells"]},
        frozenset(content["deleted"]),
        {(x, y): _points(points) for x, y, points in content["added"]},
        dict(content["names"]),
    )
    return Sheet(
        content["table"].encode("latin-1"),
        content["name"],
        content["answers"],
        tuple(Question(*question) for question in content["questions"]),
        tuple(content["columns"]),
        tuple(content["notes"]),
        changes,
    )
