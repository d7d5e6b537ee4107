"""A third column, of groups or of values to hold fixed. A table or a data set may supply it."""

from contextlib import suppress
from dataclasses import replace

from gentlereg.core.sample import Sample
from gentlereg.data.datasets import LABELS, other_columns
from gentlereg.data.quoting import some, tidy
from gentlereg.errors import RegressionError
from gentlereg.explain.options import ThirdColumn
from gentlereg.lab.drawing import Json
from gentlereg.lab.state import Data, State
from gentlereg.lab.typed import as_typed, pair
from gentlereg.numerics.typed import read_number

OWN = "own"
"""In a menu: a column that the reader types. The others have their positions."""
OWN_NAMES = {"by": "group", "held": "z"}


def _offered(data: Data, role: str) -> dict[int, str]:
    """The names of the columns that could play a role, by their positions."""
    if data.sheet:
        names = enumerate(data.sheet.columns, start=1)
        return {place: name for place, name in names if place not in data.sheet.chosen}
    names = enumerate(other_columns(data.source) if data.rows else (), start=1)
    return {place: name for place, name in names if (name in LABELS) == (role == "by")}


def _position(data: Data, role: str, third: ThirdColumn) -> int | None:
    return next((k for k, name in _offered(data, role).items() if name == third.name), None)


def menu(state: State, role: str) -> Json:
    third = state.thirds.get(role)
    offered = [(str(place), name) for place, name in _offered(state.data, role).items()]
    chosen = str(_position(state.data, role, third) or OWN) if third else ""
    own = third.name if third and chosen == OWN else "a new column, to type in"
    return {"choices": [("", "none"), *offered, (OWN, own)], "chosen": chosen}


def _by_row(data: Data, role: str, place: int, answers: Json) -> dict[int, str]:
    if not data.sheet:
        return dict(enumerate(other_columns(data.source)[_offered(data, role)[place]], start=1))
    from gentlereg.data.reader import read_table

    given = {**data.sheet.answers, **answers, "by" if role == "by" else "holding": place}
    reading = read_table(data.sheet.table, **given)
    values = reading.groups or map(as_typed, reading.held or ())
    return dict(zip(reading.rows, values, strict=True))


def use(state: State, role: str, choice: str, answers: Json) -> State:
    """With a choice from `menu`. A table can raise ChoiceNeeded, which `answers` settles."""
    data, offered = state.data, _offered(state.data, role)
    if choice in ("", OWN):
        blank = ThirdColumn(OWN_NAMES[role], ("",) * len(data.points))
        return state.having(role, blank if choice else None)
    if int(choice) not in offered:
        raise RegressionError("These data have no such column.")
    cells = _by_row(data, role, int(choice), answers)
    values = tuple(cells.get(row, "") for row in data.rows)
    if role == "by":  # the squares on the reader's line would hide the groups' colours
        state = replace(state, layers=state.layers - {"own"})
    return state.having(role, ThirdColumn(offered[int(choice)], values))


def carried(old: State, new: State) -> State:
    """The same table, read another way, keeps its options and its other columns."""
    new = replace(new, options=old.options)
    for role, third in old.thirds.items():
        place = _position(new.data, role, third)
        if not place and _position(old.data, role, third):
            continue  # it has become x or y
        cells: dict[int, str] = {}
        with suppress(RegressionError):  # then new rows have no value, and the report says so
            cells = _by_row(new.data, role, place, {}) if place else {}
        pairs = list(zip(old.data.rows, third.values, strict=True))
        cells |= dict(pairs)
        added = [value for row, value in pairs if not row]
        if len(added) != new.data.rows.count(0):
            added = [""] * new.data.rows.count(0)
        values = tuple(cells.get(row, "") if row else added.pop(0) for row in new.data.rows)
        new = new.having(role, ThirdColumn(third.name, values))
    return new


def used(state: State) -> tuple[Sample, ThirdColumn | None, ThirdColumn | None, list[str]]:
    """The points that have a value in every column, their groups, their held values, and notes.

    Raises RegressionError if too few points are left, or a held value is not a number.
    """
    data, by, held = state.data, state.by, state.held
    thirds = state.thirds.values()
    gaps = {i for third in thirds for i, cell in enumerate(third.values) if not cell}
    kept = [i for i in range(len(data.points)) if i not in gaps] if thirds else []
    sample, notes = data.sample, []
    if gaps:
        names = " or ".join(f"“{third.name}”" for third in thirds if not all(third.values))
        if len(kept) < 2:
            raise RegressionError(
                f"Too few points have a value of {names}. Type them in the table."
            )
        places = some([pair(data.points[i]) for i in sorted(gaps)])
        notes.append(
            f"{len(gaps):,} of the {sample.n:,} points have no {names}. Left out: {places}."
        )
        sample = sample.take(kept)
    by = by and ThirdColumn(by.name, [by.values[i] for i in kept])
    held = held and ThirdColumn(held.name, [_number(data, held, i) for i in kept])
    return sample, by, held, notes


def _number(data: Data, held: ThirdColumn, index: int) -> object:
    cell = held.values[index]
    try:
        return read_number(cell)
    except RegressionError as error:
        raise RegressionError(
            f"“{held.name}” of point {data.label(index)} is “{tidy(cell, 30)}”. {error}"
        ) from None
