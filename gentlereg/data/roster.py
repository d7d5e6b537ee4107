"""The names in a class list: one to a line, or as Canvas or Moodle exports them."""

import csv
import re
from collections import Counter

from gentlereg.data.grid import CUT, Cells, cell_at
from gentlereg.data.quoting import name_key, quoted
from gentlereg.data.source import Source, open_source
from gentlereg.data.user import User
from gentlereg.errors import RegressionError

_HEADINGS = {
    "whole": r"((full|students?'?s?|pupil|display|sortable) ?)?names?|students?|pupils?|roster"
    r"|participants?|class list|first name ?/ ?(last name|surname)|(last|sur) ?name, first ?name",
    "first": r"(first|given|fore) ?(names?)?|vorname|prénom|nombre|nome",
    "last": r"(last|family|sur) ?(names?)?|nachname|nom( de famille)?|apellidos?(\(s\))?|cognome",
    "id": r"(sis |student )?(user |login )?id( number)?|e-?mail( address)?|username",
}
_WITH_DETAILS = re.compile(r"[,;\t ].*(@|\d{4})|(@|\d{4}).*[,;\t]")  # an address or an ID
_NOT_STUDENTS = ("", "points possible", "student, test", "test student")  # Canvas adds these rows


def read_roster(source: Source) -> list[str]:
    r"""Each student's name, in order. Students of an export who share a name get their ID too.

    >>> read_roster(b"First name,Last name,Email address\nAnn,Lee,al@example.org\n")
    ['Ann Lee']
    """
    content = open_source(source, User({"hidden": "keep"}))
    if isinstance(content, str):
        lines = [line.strip(" ") for line in content.splitlines() if line.strip()]
        whole = [[re.sub(r'^"([^"]*)"$', r"\1", line)] for line in lines]
        tables = [whole, *(_split(lines, separator) for separator in ",;\t")]
    else:
        lines = "".join(content.pieces.values()).split("\n")
        tables = [[line.split(CUT) for line in lines if line]]
    for rows in tables:
        for index, row in enumerate(rows[:5]):
            if _name_columns(row) and (len(row) > 1 or rows is tables[0]):
                return _names(row, rows[index + 1 :])
    names = [" ".join(row).strip() for row in tables[0]]
    with_details = list(map(_WITH_DETAILS.search, names))
    if len(names) > 2 and all(with_details[1:]) and not with_details[0]:
        raise RegressionError(
            f"The first row, {quoted(names[0])}, looks like a header. Head the column of names "
            '"Name", or give only the names, one to a line.'
        )
    return names


def _split(lines: list[str], separator: str) -> list[Cells]:
    try:
        return list(csv.reader(lines, delimiter=separator, skipinitialspace=True))
    except csv.Error:
        return []  # one enormous cell


def _columns(header: Cells, part: str) -> list[int]:
    keys = (name_key(cell).replace("_", " ").rstrip(":") for cell in header)
    return [index for index, key in enumerate(keys) if re.fullmatch(_HEADINGS[part], key)]


def _name_columns(header: Cells) -> list[int]:
    """The columns of first and last names; or else whatever there is, as in Name, Surname."""
    halves = _columns(header, "first")[:1] + _columns(header, "last")[:1]
    return halves if len(halves) == 2 else sorted(halves + _columns(header, "whole")[-1:])


def _names(header: Cells, rows: list[Cells]) -> list[str]:
    columns, ids = _name_columns(header), _columns(header, "id")
    names = [" ".join(cell_at(row, at) for at in columns).strip() for row in rows]
    uses, students = Counter(map(name_key, names)), []
    for name, row in zip(names, rows, strict=True):
        known_by = next(filter(None, (cell_at(row, at) for at in ids)), "")
        if name_key(name) not in _NOT_STUDENTS:
            students.append(
                f"{name} ({known_by})" if known_by and uses[name_key(name)] > 1 else name
            )
    return students
