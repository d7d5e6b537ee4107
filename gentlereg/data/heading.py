"""The top of a table: which rows are titles, names and units, and where the data start."""

import re
from itertools import compress, pairwise

from gentlereg.data.cells import Kind, is_text, is_value, kind_of
from gentlereg.data.grid import Cells, counts_from, trimmed
from gentlereg.data.quoting import tidy
from gentlereg.data.rows import Row
from gentlereg.data.user import User
from gentlereg.numerics.typed import plain

_SPELT = re.compile(r"(?i)(about|zero|one|two|three|four|five|six|seven|eight|nine|ten)\b")
_UNIT = re.compile(
    r"[kcmµμunMG]?(m|g|s|l|L|V|A|N|J|W|Wh|Hz|Pa|mol|Ω|bar|cal)|(deg)?[CFK]|h|mmHg|USD|EUR|GBP|(?i:in|of"
    r"|per|(kilo|centi|milli|micro)?(met(re|er)|gram(me)?|lit(re|er)|sec(ond)?|volt|amp(ere)?|watt"
    r"|joule|newton|pascal|ohm)s?|(hour|hr|day|week|month|year|yr|min(ute)?|point|pt|mark|mile|lb"
    r"|pound|ounce|dollar|euro|deg(ree)?|rad(ian)?|tonne|thousand|million|unit)s?|ft|feet|inch(es)?"
    r"|oz|mph|ppm|bpm|rpm|percent|celsius|fahrenheit|kelvin|hertz|squared?|cubic)"
)


def find_top(rows: list[Row], user: User) -> tuple[list[Row], list[Row]]:
    """The header and the row of units, as far as they exist; and the rows of data below them.

    A row between the header and the data is a faulty point, unless an empty row follows it.
    """
    named = [index for index, pair in enumerate(pairwise(rows)) if _may_be_header(*pair)]
    start = first = _first_point(rows, named)
    while start and _is_faulty_point(rows[start - 1], rows[start].is_apart):
        start -= 1
    named = [index for index in named if index < start]
    if _numbers_are_names(rows[start:], bool(named), user):
        header = start
    elif named:
        header = _header(rows, named, user)
    elif start and _mixed_names(rows[start - 1], user):
        header = start - 1
    elif user.answer("header") == "yes":
        header = start
    else:
        return [], rows[start:]
    after = header + 1
    while after < first and _describes_columns(rows[after]):
        after += 1
    return rows[header:after][:2], rows[max(start, after) if rows[start].is_apart else after :]


def _may_be_header(row: Row, below: Row) -> bool:
    """A setting such as `Date: 1/2/26` is a title. So is a short row with a gap below it."""
    is_setting = row[0].endswith(":") and len(trimmed(row)) == 2 and is_value(row[1])
    return row.is_names and not is_setting and not (row.is_short and below.is_apart)


def _first_point(rows: list[Row], named: list[int]) -> int:
    """One or two rows of numbers, then an empty row and a whole table, are a title."""
    points = [index for index, row in enumerate(rows) if row.is_point] or [0]
    if named and rows[named[0]].is_apart:
        below = [index for index in points if index > named[0]]
        if len(points) - len(below) < 3 <= len(below):
            return below[0]
    return points[0]


def _is_faulty_point(row: Row, has_gap_below: bool) -> bool:
    """Whether the row above the data has only gaps and typos in it, or has two numbers.

    Anything else, such as Trial 3, is a title.
    """
    if all(row.fits):  # but a short row that starts with a word or a date is a title
        return any(row.values) and not (row.is_short and kind_of(row[0]) in (Kind.TEXT, Kind.DATE))
    if has_gap_below or row.is_names or _is_words_and_years(row.values):
        return False
    return not row.words() or (row.is_full and sum(row.fits) + bool(_SPELT.match(row[0])) > 1)


def _header(rows: list[Row], named: list[int], user: User) -> int:
    """The row with the names asked for; or else the last row of words.

    If that one holds units or is a faulty point (absent, absent), the row just above is the header.
    """
    for index in reversed(named):
        if user.named(rows[index]):
            return index
    last = named[-1]
    if last - 1 not in named or rows[last].is_apart:
        return last
    upper, lower = rows[last - 1].values, rows[last].values
    covered = all(compress(upper, lower))
    faulty = len(set(lower)) == 1 or any(map(is_value, lower))
    return last - 1 if covered and (faulty or are_units(lower)) else last


def _describes_columns(row: Row) -> bool:
    """Whether a row under the header says more about the columns, as a row of units does."""
    return are_units(row) or (row.is_names and len(set(row.values)) > 1)


def are_units(row: Cells) -> bool:
    """Whether most cells are made of nothing but units, as in kg, [mV], miles per hour or -."""
    cells = [cell for cell in map(str.strip, row) if cell]
    return 2 * sum(map(_is_unit, cells)) > len(cells)


def _is_unit(cell: str) -> bool:
    if re.fullmatch(r"[(\[]\D.*[)\]]|[-%‰°$£€]|\W?1,?000s", cell):
        return True
    words = re.findall(r"[^\W\d_²³¹]+", cell)
    return bool(words) and not is_value(cell) and all(map(_UNIT.fullmatch, words))


def _mixed_names(row: Row, user: User) -> bool:
    """A row with numbers in it is the header if it is like `hours,2020`, or if the user says so."""
    said = user.answer("header") == "yes" or user.named(row)
    return row.is_full and (said or _is_words_and_years(row.values))


def _numbers_are_names(rows: list[Row], headed: bool, user: User) -> bool:
    """Ask about a first row of years, or of the names 0, 1, … that pandas gives to columns."""
    first, *others = rows
    if not headed and user.named(first):
        return True
    top = [plain(cell) for cell in first.values if cell]
    if not others or len(set(top)) < max(len(top), 2):
        return False
    columns = [[plain(row.values[at]) for row in others] for at in range(len(first.values))]
    counting = not headed and counts_from(0, top)
    if counting and not first[0] and others[0][0] == "0":  # pandas numbers its rows too
        return user.answer("header") != "no"
    decimals = len(others) > 2 and all("." in cell for column in columns for cell in column)
    if not ((counting and decimals) or _years_stand_out(top, columns, headed)):
        return False
    question = f"Row {first.number} ({tidy(', '.join(top), 40)}) could be column names or a point."
    return user.ask("header", question) == "yes"


def _years_stand_out(top: Cells, columns: list[Cells], headed: bool) -> bool:
    """Whether the first row holds years, and the rows below it do not go on in the same way."""
    years = [int(cell) for cell in top if _is_year(cell)]
    if len(years) < max(2, len(columns) - 1):
        return False
    of_years = [column for column in columns if all(map(_is_year, column))]
    in_order = any(column in (sorted(column), sorted(column, reverse=True)) for column in of_years)
    if in_order or of_years == columns:
        return False
    step = max(abs(later - year) for year, later in pairwise(years))
    if headed:  # the words above may be only a title
        return step == 1
    return step <= 30 or not any(_is_year(cell) for column in columns for cell in column)


def _is_words_and_years(cells: Cells) -> bool:
    return len(cells) > 1 and is_text(cells[0]) and all(is_text(c) or _is_year(c) for c in cells)


def _is_year(cell: str) -> bool:
    return bool(re.fullmatch(r"(18|19|20)\d\d|2100", cell))
