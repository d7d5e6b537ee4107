"""A table that the reader has pasted or opened, with all that they have said about it."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any, NamedTuple, TypeAlias

from gentlereg.core.line import Point

Answer: TypeAlias = str | int

ABOUT_COLUMNS = ("missing", "dates")
"""An answer to these holds for the columns that raised the question, and not for others."""


class Question(NamedTuple):
    """A choice that the table needs. `name` is an argument of `read_table`."""

    name: str
    text: str
    options: list[tuple[Answer, str]]


class Changes(NamedTuple):
    """The reader's edits, by the table's own rows and columns, so that they outlast a choice."""

    cells: Mapping[tuple[int, int], Fraction] = {}
    """By row and column."""
    deleted: frozenset[int] = frozenset()
    added: Mapping[tuple[int, int], tuple[Point, ...]] = {}
    """By the two columns in which they have values."""
    names: Mapping[int, str] = {}


class Sheet(NamedTuple):
    table: bytes
    name: str
    """The file's name, or nothing if it was pasted."""
    answers: Mapping[str, Any] = {}
    """Arguments for `read_table`. Once the table is read, x and y are among them."""
    questions: tuple[Question, ...] = ()
    """Those that have been asked, but for the choice of x and y."""
    columns: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    """How it was read. The first says how many points it gave."""
    changes: Changes = Changes()

    @property
    def chosen(self) -> tuple[int, int]:
        return self.answers["x"], self.answers["y"]

    def answering(self, name: str, value: Answer | None) -> "Sheet":
        """With one answer changed. To choose for x the column that is y swaps the two.

        >>> Sheet(b"", "", {"x": 1, "y": 2, "missing": "none"}).answering("x", 2).answers
        {'x': 2, 'y': 1}
        """
        answers = {**self.answers, name: value}
        questions = self.questions
        if other := {"x": "y", "y": "x"}.get(name):
            if answers.get(other) == value:
                answers[other] = self.answers.get(name)
            answers |= dict.fromkeys(ABOUT_COLUMNS)
            questions = tuple(q for q in questions if q.name not in ABOUT_COLUMNS)
        given = {name: value for name, value in answers.items() if value is not None}
        return self._replace(answers=given, questions=questions)


class Stuck(NamedTuple):
    """A table that gave no points. Without a fault, it only waits for an answer."""

    sheet: Sheet
    fault: str = ""
    about_columns: str = ""
    """The question, if it is which columns to use."""


def report(table: Sheet | Stuck | None, is_edited: bool) -> dict[str, Any] | None:
    """What the page says about the table, and the choices that it offers."""
    if table is None:
        return None
    sheet, fault, about_columns = table if isinstance(table, Stuck) else Stuck(table)
    notes = list(sheet.notes)
    if isinstance(table, Stuck):
        notes = ["The picture still shows the earlier points."]
    elif is_edited:
        notes[0] = "You have changed some points. Reset brings back the table’s own."
    return {
        "name": sheet.name,
        "columns": sheet.columns,
        "aboutColumns": about_columns,
        "questions": [q._asdict() | {"answer": sheet.answers.get(q.name)} for q in sheet.questions],
        "answers": sheet.answers,
        "notes": notes,
        "fault": fault,
    }
