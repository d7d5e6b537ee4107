"""A table that runs sideways, as textbooks print them: a row for x and a row for y."""

import re
from itertools import dropwhile, takewhile, zip_longest

from gentlereg.data.cells import is_text
from gentlereg.data.grid import SPACED, Cells, Grid, trimmed, value_places
from gentlereg.data.quoting import name_key
from gentlereg.errors import RegressionError

_LABEL_AND_VALUE = re.compile(r"([^\W\d].*?) *[=:] *(-?[\d.]+)")  # x = 4


def turned(rows: list[Cells], grid: Grid) -> list[tuple[str, ...]]:
    """The table turned upright, if it has two or more rows that are a name and a run of numbers.

    It is sideways if those names are x and y, or the ones asked for. It is sideways too if it is
    wider than it is tall, unless more than two rows lie under a header. Rows that have another
    table below them are only its settings.
    """
    is_spaced, user = grid.separator in SPACED, grid.user
    lines = [_labelled(trimmed(cells), is_spaced) for cells in rows]
    runs = [index for index, line in enumerate(lines) if len(line) > 2 and _is_a_run(line[1:])]
    if len(runs) < 2 or not all(is_text(lines[index][0]) for index in runs):
        return []
    table = lines[runs[0] : runs[-1] + 1]
    names, *points = upright = list(zip_longest(*table, fillvalue=""))
    headers = [cells for cells in rows[: runs[0]] if len(trimmed(cells)) >= len(points)]
    said = user.named(names) or sorted(map(name_key, names)) == ["x", "y"]
    wide = len(runs) == 2 < len(points) - 1 if headers else len(runs) < len(points)
    below = [cells for cells in rows[runs[-1] + 1 :] if len(value_places(cells)) > 1]
    if not (said or wide) or below[1:] or any(map(user.named, [*headers, rows[runs[0]][1:]])):
        return []
    if is_spaced and len(set(map(len, table))) > 1:
        raise RegressionError(
            "The table runs sideways, and its rows differ in length. Write NA in each gap."
        )
    return upright


def _is_a_run(cells: Cells) -> bool:
    return not is_text(cells[0]) and len(value_places(cells)) > sum(map(is_text, cells))


def _labelled(cells: Cells, is_spaced: bool) -> Cells:
    """A row with all of its label in its first cell, however it was split."""
    label, *others = dropwhile("".__eq__, cells)
    if is_spaced and is_text(label):
        words = list(takewhile(is_text, others))
        label, others = " ".join([label, *words]), others[len(words) :]
    if both := _LABEL_AND_VALUE.fullmatch(label):
        return [*both.groups(), *others]
    return [label.rstrip(" =:"), *others]
