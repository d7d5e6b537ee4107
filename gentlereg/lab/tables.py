"""Tables in and out: the same reader as the command line's, and CSV to download."""

import csv
import io
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from gentlereg.data.quoting import left_out, tidy
from gentlereg.data.reader import Reading, column_names, read_table
from gentlereg.errors import ChoiceNeeded, RegressionError
from gentlereg.explain.options import ThirdColumn
from gentlereg.lab.sheet import Question, Sheet, Stuck
from gentlereg.lab.state import Data
from gentlereg.lab.typed import as_typed

MAX_BYTES = 10_000_000
TOO_LARGE = f"The lab takes files of up to {MAX_BYTES // 10**6} MB. Save a copy with only x and y."
WHICH = "Which columns should the line use? It will predict y from x."


def read(sheet: Sheet) -> Data | Stuck:
    r"""The table's points, or what stands in their way.

    >>> read(Sheet(b"a,b,c\n1,2,3\n2,5,4\n", "", {"x": 1, "y": 3})).sheet.notes[0]
    'Read 2 points: c against a.'
    """
    if len(sheet.table) > MAX_BYTES:
        return Stuck(sheet, TOO_LARGE)
    try:
        reading = read_table(sheet.table, **sheet.answers)
        data = Data.of(reading.sample)
    except RegressionError as error:
        return _stuck(sheet, error)
    x, y = reading.positions
    sheet = sheet._replace(answers={**sheet.answers, "x": x, "y": y}, columns=reading.columns)
    sheet = sheet._replace(notes=_notes(sheet, reading))
    return replace(data, sheet=sheet, rows=tuple(reading.rows))


def _stuck(sheet: Sheet, error: RegressionError) -> Stuck:
    choices = {k: v for k, v in sheet.answers.items() if k not in ("x", "y")}
    with suppress(RegressionError):
        sheet = sheet._replace(columns=column_names(sheet.table, **choices))
    if not isinstance(error, ChoiceNeeded):
        return Stuck(sheet, fault=str(error))
    if (name := error.arguments[0]) in ("x", "y"):
        is_unanswered = sheet.answers.keys().isdisjoint(error.arguments)
        return Stuck(sheet, about_columns=WHICH if is_unanswered else str(error))
    earlier = (question for question in sheet.questions if question.name != name)
    question = Question(name, str(error), list(error.options.items()))
    return Stuck(sheet.answering(name, None)._replace(questions=(*earlier, question)))


def _notes(sheet: Sheet, reading: Reading) -> tuple[str, ...]:
    sample, added = reading.sample, sheet.changes.added
    notes = [f"Read {sample.n:,} points: {sample.y_name} against {sample.x_name}."]
    if reading.skipped_rows:
        notes.append(left_out(reading.skipped_rows))
    if any(points and set(pair) != set(sheet.chosen) for pair, points in added.items()):
        notes.append(
            "The points that you added belong to other columns. Choose those again to see them."
        )
    return (*notes, *reading.notes)


def to_csv(data: Data, thirds: Iterable[ThirdColumn] = ()) -> str:
    """The points with every digit. It starts with the mark that tells Excel it is UTF-8.

    >>> from gentlereg import Sample
    >>> to_csv(Data.of(Sample([4, 5.5], [80, 83], y_name="=1+1")))[1:].splitlines()
    ['"x","y: =1+1"', '4,80', '5.5,83']
    """
    file, names = io.StringIO(), list(map(_as_text, "xy", data.names))
    rows = [list(map(as_typed, point)) for point in data.points]
    for name, cells in thirds:
        names.append(_as_text("column", name))
        for row, cell in zip(rows, cells, strict=True):
            row.append(_as_cell(cell))
    csv.writer(file, quoting=csv.QUOTE_ALL).writerow(names)
    csv.writer(file).writerows(rows)
    return "\ufeff" + file.getvalue()


def _as_cell(text: str) -> str:
    """A group's label or a number. A spreadsheet must not take it for a formula."""
    is_safe = text[:1] not in tuple("=+-@") or re.fullmatch(r"-[\d.,]+(e-?\d+)?", text)
    return text if is_safe else f"'{text}"


def _as_text(axis: str, name: str) -> str:
    """A heading starts with a letter, so that nothing takes it for a formula or a number."""
    name = tidy(name)
    return name if name[:1].isalpha() else f"{axis}: {name}"
