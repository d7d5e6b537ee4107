"""Choosing the column for each role: x, y, and perhaps `by` and `holding`."""

import re

from gentlereg.data.cells import Kind, kind_of
from gentlereg.data.grid import counts_from
from gentlereg.data.quoting import name_key, quoted, some
from gentlereg.data.table import Column
from gentlereg.data.user import User
from gentlereg.errors import ChoiceNeeded, RegressionError

_INDEX = re.compile(r"|unnamed: 0|rownames|\.\.\.1", re.I)  # what R and pandas call row labels
_IDENTIFIER = re.compile(r"(.*[ _])?id|#|no\.?|index|row|rownames|unnamed: 0", re.I)
_WORDS = {"x": "predictor|independent|explanatory", "y": "response|dependent|outcome"}
_IN_YEARS = re.compile(r"\b(age|time|years?|duration|experience|period|life|service)", re.I)


def choose(table: list[Column], user: User) -> dict[str, Column]:
    """The columns asked for. For x and y, if not asked for, the only ones that can be meant."""
    numeric = [column for column in table if column.kind is Kind.NUMBER]
    roles: dict[Column, str] = {}
    for role in ("x", "y", "by", "holding"):
        if (key := user.answer(role)) is not None:
            usable = table if role == "by" else numeric
            if twin := roles.get(column := _find(table, role, key, usable)):
                problem = f"{twin} and {role} are both {column.label}."
                raise _needed(f"{problem} Choose two different columns.", usable, twin, role)
            roles[column] = role
    wanted = [role for role in "xy" if role not in roles.values()]
    free = [column for column in numeric if column not in roles]
    if len(free) < len(wanted):
        raise _too_few(table, numeric)
    if wanted:
        roles.update(zip(_only_possible(table, free, wanted), wanted, strict=True))
    chosen = {role: column for column, role in roles.items()}
    x, y = chosen["x"], chosen["y"]
    unused = [c for c in table if c not in roles and c.first_cells]
    if wanted and (unused or y.position < x.position):
        names = [quoted(column.name) if column.heading else column.label for column in unused]
        others = f" Not used: {some(names)}." if names else ""
        user.tell(f"x is {x.label} and y is {y.label}.{others}")
    return chosen


def _only_possible(table: list[Column], free: list[Column], wanted: list[str]) -> list[Column]:
    """A column for each role that is wanted, if there is just one way to choose them."""
    if len(free) > len(wanted) and _holds_row_labels(table, free[0]):
        free = free[1:]
    if len(free) > len(wanted):
        message = f"There are {len(free)} columns of numbers to choose from: {_menu(free)}. "
        if len(free[0].rows) == 2 and not has_header(table):
            message += "If x and y run along the rows, start each row with its name. "
        raise _needed(f"{message}Choose {some(wanted)}.", free, *wanted)
    if len(free) == 2:
        _refuse_identifier(table, *free)
        if _y_comes_first(*free):
            free.reverse()
    return free


def has_header(table: list[Column]) -> bool:
    return any(column.heading for column in table)


def _needed(message: str, columns: list[Column], *roles: str) -> ChoiceNeeded:
    return ChoiceNeeded(message, *roles, options={c.position: c.name for c in columns})


def _menu(columns: list[Column]) -> str:
    return some([f"{quoted(c.name)} ({c.position})" if c.heading else c.label for c in columns])


def _find(table: list[Column], role: str, key: str | int, usable: list[Column]) -> Column:
    """The column with this name, or else in this position."""
    found = [column for column in table if column.name == key]
    if isinstance(key, str) and not found:
        found = [c for c in table if name_key(key) in map(name_key, (c.name, c.heading or c.name))]
    found = found or [column for column in table if str(column.position) == name_key(key)]
    if len(found) > 1:
        message = f"Columns {some([c.position for c in found])} are each called {quoted(str(key))}."
        raise _needed(f"{message} Choose one by its position.", found, role)
    if found and found[0] in usable:
        return found[0]
    problem = f"There is no column {quoted(str(key))}."
    if found:
        problem = f"{role} must be numbers, but {_what_it_holds(found[0])}"
    if not usable:
        raise RegressionError(problem)
    raise _needed(f"{problem} Choose {role} from {_menu(usable)}.", usable, role)


def _what_it_holds(column: Column) -> str:
    """Why a column is no use as numbers."""
    if column.kind is Kind.MISSING:
        return f"{column.label} is empty."
    kinds = map(kind_of, column.text.split("\n"))
    index = next(at for at, found in enumerate(kinds) if found not in (Kind.MISSING, Kind.NUMBER))
    example = f"such as {column.example(index)}."
    if column.kind is Kind.TEXT:
        return f"{column.label} holds text, {example}"
    return (
        f"{column.label} holds dates, times, fractions or ranges, {example} Write each as one "
        "number: a decimal, or the days since the first date."
    )


def _too_few(table: list[Column], numeric: list[Column]) -> RegressionError:
    if len(table) == 1 and "," in table[0].text:
        return RegressionError(
            "The table has only one column. If each cell holds both x and y, split it into two "
            "columns, or take away the quotation marks around each row."
        )
    kinds = {column.kind: column for column in reversed(table)}
    found = f"there are numbers only in {_menu(numeric)}." if numeric else "there are none."
    if other := kinds.get(Kind.DATE) or kinds.get(Kind.TEXT):
        found = _what_it_holds(other)
    return RegressionError(f"A line needs a column of numbers for x and one for y, but {found}")


def _holds_row_labels(table: list[Column], column: Column) -> bool:
    unnamed = has_header(table) and column.position == 1 and _INDEX.fullmatch(column.heading)
    return bool(unnamed) and all(map(str.isdecimal, column.first_cells))


def _refuse_identifier(table: list[Column], first: Column, second: Column) -> None:
    """Row numbers must not stand in for a column of dates or text that was meant as x."""
    counts = counts_from(0, first.first_cells) or counts_from(1, first.first_cells)
    others = [c.kind for c in table if c not in (first, second) and (c.heading or c.first_cells)]
    if (others and _IDENTIFIER.fullmatch(first.heading)) or (
        counts and (Kind.DATE in others or _holds_row_labels(table, first))
    ):
        message = (
            f"Besides {second.label}, the only numbers are in {first.label}, which seems just to "
            "label the rows. Dates and text cannot be x: turn them into numbers, or choose "
            f"{first.label} as x if you mean it."
        )
        raise _needed(message, [first, second], "x")


def _says(column: Column, role: str) -> bool:
    """Whether a name tells its role, as do y, y (cm), Grade (y), y: grade and Response."""
    mark = rf"(?:{role}\d?|{_WORDS[role]})(?:[- _](?:values?|axis|var(?:iable)?))?"
    forms = rf"{mark}(?: ?[(\[:=,/_].*| [-–] .*)?|.*[(\[] ?{mark} ?[)\]].*|.*[,:=_] ?{mark}"
    return bool(re.fullmatch(forms, column.heading, re.I))


def _y_comes_first(first: Column, second: Column) -> bool:
    """Whether the names say that y is first or x is second. But in Age (y), y means years."""
    if re.fullmatch(r"(?i).* y\n.* x", f"{first.heading}\n{second.heading}"):
        return True
    if _says(first, "x") or _says(second, "y"):
        return False
    if not _says(first, "y"):
        return _says(second, "x") and not re.match(r"x\b", second.heading)  # t, x is time, place
    if _says(second, "x") or not re.search(r".[(\[, _]y[)\]]?$", first.heading):
        return True
    if _IN_YEARS.search(first.heading):
        return False
    if re.search(r"[(\[]", second.heading):
        message = f"In {first.label}, y may mean years or the y of the line. Choose x and y."
        raise _needed(message, [first, second], "x", "y")
    return True
