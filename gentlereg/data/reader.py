"""Reading your own table: CSV, TSV, aligned text, Markdown, xlsx or ods.

Any file first becomes a `grid` of cells. Then there are three stages: find the `block` of data,
give its columns their `names`, and read their `values`. What had to be decided is told in a note.
What could be meant two ways is asked.
"""

import warnings
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple

from gentlereg.core.sample import Sample
from gentlereg.data.cells import is_missing
from gentlereg.data.codes import ask_about_codes, count_days, given_codes, leave_out_codes
from gentlereg.data.quoting import left_out, rows_named, tidy
from gentlereg.data.roles import choose, has_header
from gentlereg.data.separators import text_grid
from gentlereg.data.source import Source, open_source
from gentlereg.data.summaries import summary_rows
from gentlereg.data.table import Column, columns_of
from gentlereg.data.user import User
from gentlereg.data.values import Values, read_numbers, without_rows
from gentlereg.errors import RegressionError
from gentlereg.numerics import columns

__all__ = ["Reading", "column_names", "read_sample", "read_table"]

_PARTNERS = {"x": "y", "y": "x", "holding": "x"}
"""The columns of numbers. Where one is unclear, its partner may settle it."""


class Reading(NamedTuple):
    """A sample, and how it was read."""

    sample: Sample
    skipped_rows: tuple[int, ...]
    """The rows left out for a missing value, numbered as in your editor or spreadsheet."""
    notes: tuple[str, ...]
    """Every other decision that you should know of, a sentence for each."""
    columns: tuple[str, ...]
    has_header: bool
    positions: tuple[int, int]
    """Which columns are x and y, counting from 1."""
    rows: Sequence[int]
    """The row that each point came from."""
    groups: tuple[str, ...] | None
    """Each point's label in the column `by`."""
    group_name: str | None
    held: columns.Column | None
    """Each point's value in the column `holding`."""
    held_name: str | None


def read_table(
    source: Source,
    x: str | int | None = None,
    y: str | int | None = None,
    *,
    by: str | int | None = None,
    holding: str | int | None = None,
    decimal: str | None = None,
    header: str | None = None,
    unnamed: str | None = None,
    missing: str | float | Iterable[str | float] | None = None,
    summaries: str | None = None,
    hidden: str | None = None,
    dates: str | None = None,
    progress: Callable[[int], object] | None = None,
) -> Reading:
    r"""Read two columns from a path, from bytes or from a file opened with "rb".

    `x` and `y` are column names in any letter case, or positions counting from 1. So are `by`, a
    column of group labels, and `holding`, a third column of numbers. The arguments from `decimal`
    to `dates` answer a `ChoiceNeeded`, which lists their values. `progress` is called now and then
    with the number of rows read.

    >>> reading = read_table(b"hours;grade\n4;80\n4,5;\n5,5;83\n")
    >>> reading.sample, reading.skipped_rows
    (<Sample of 2 points: grade against hours>, (3,))
    >>> reading.notes
    ('The commas in column "hours" were read as decimal commas.',)
    """
    user = User(locals())  # all of the arguments, by name
    codes, table = given_codes(missing), _table(source, user)
    chosen = choose(table, user)
    values = {}
    for role in filter(chosen.get, _PARTNERS):
        values[role] = read_numbers(chosen[role], chosen[_PARTNERS[role]], table, user)
        leave_out_codes(values[role], codes)
    for role, numbers in values.items():
        ask_about_codes(numbers, values[_PARTNERS[role]], codes)
        count_days(numbers, user)
    return _reading(table, chosen, values, codes, user)


def read_sample(
    source: Source, x: str | int | None = None, y: str | int | None = None, **choices: Any
) -> Sample:
    r"""The sample that `read_table` finds. Each note, and any row left out, becomes a warning.

    >>> print(read_sample(b"hours,grade\n4,80\n5,83\n6,88\n").best_fit().slope)
    4
    """
    reading = read_table(source, x, y, **choices)
    if reading.skipped_rows:
        warnings.warn(left_out(reading.skipped_rows), stacklevel=2)
    for note in reading.notes:
        warnings.warn(note, stacklevel=2)
    return reading.sample


def column_names(source: Source, **choices: Any) -> tuple[str, ...]:
    r"""The columns of a table, to choose x and y from. The choices are those of `read_table`.

    >>> column_names(b"name,hours,\nAda,4,80\nBo,5,83\n")
    ('name', 'hours', 'column 3')
    """
    return tuple(column.name for column in _table(source, User(choices)))


def _table(source: Source, user: User) -> list[Column]:
    content = open_source(source, user)
    if isinstance(content, str):
        content = text_grid(content, user)
    return columns_of(content)


def _groups(column: Column, codes: list[str]) -> list[str]:
    """Each row's label, which is empty if it is missing. "None" is a label, as of a treatment."""

    @cache
    def label(cell: str) -> str:
        text = tidy(cell, 1000)
        return "" if text.lower() != "none" and (is_missing(text) or text in codes) else text

    return list(map(label, column.text.split("\n")))


def _reading(
    table: list[Column],
    chosen: dict[str, Column],
    values: dict[str, Values],
    codes: list[str],
    user: User,
) -> Reading:
    """Keep the rows that have every cell asked for, and are not summaries."""
    x, y, by, held = chosen["x"], chosen["y"], chosen.get("by"), chosen.get("holding")
    summaries = summary_rows(table, values["x"], values["y"], user)
    groups = _groups(by, codes) if by else []
    dropped = {index for index, label in enumerate(groups) if not label}
    dropped.update(summaries, *(numbers.gaps for numbers in values.values()))
    skipped = tuple(x.rows[index] for index in sorted(dropped.difference(summaries)))
    rows = without_rows(x.rows, dropped)
    if len(rows) < 2 and skipped:
        raise RegressionError(
            f"A line needs at least two points, but a value is missing in {rows_named(skipped)}. "
            "Fill in the gaps, or choose other columns."
        )
    xs, ys = values["x"].without(dropped), values["y"].without(dropped)
    return Reading(
        Sample(xs, ys, x_name=x.heading and x.name, y_name=y.heading and y.name),
        skipped,
        tuple(user.notes),
        tuple(column.name for column in table),
        has_header(table),
        (x.position, y.position),
        rows,
        tuple(without_rows(groups, dropped)) if by else None,
        by.name if by else None,
        values["holding"].without(dropped) if held else None,
        held.name if held else None,
    )
