"""Stage two: giving each column of the block its name."""

import re

from gentlereg.data.block import Block
from gentlereg.data.cells import is_value
from gentlereg.data.grid import MARKS, SPACED, SPACES, Cells, cell_at, counts_from, value_places
from gentlereg.data.heading import are_units
from gentlereg.data.quoting import name_key
from gentlereg.data.rows import Row

_SPACED_NAMES = (r"\S+(?: [(\[][^)\]]*[)\]])?", r"[^\s(\[][^(\[]*[(\[][^)\]]*[)\]]")  # time (s)
_NAME_OF_LABELS = re.compile(
    r".*(name|\bid|number)|student|pupil|person|country|city|label|sample"
    r"|n|no\.?|#|trial|run|day|week|month|year",
    re.I,
)


def heading_of(block: Block) -> tuple[Cells, Cells]:
    """The names of the columns, and their units. Either may be empty."""
    user, names, units = block.grid.user, Cells(), Cells()
    block.heading = block.heading or _header_in_comments(block)
    if block.heading[1:]:
        units = block.heading[1]
        user.tell(f"Row {block.heading[1].number} was read as the units of the columns.")
    if not (block.heading and (names := _fitted(block.heading[0], block))):
        user.tell(f"There are no column names, so the data start in row {block.start}.")
    return names, units


def _header_in_comments(block: Block) -> list[Row]:
    """The last comment above the data that has a word for each column, and not a unit."""
    found = []
    for number, (first, *others) in block.grid.comments.items():
        first = first.lstrip("".join(MARKS))
        names = [first, *others] if first or block.grid.separator not in SPACED else others
        names = names if len(names) > 1 else "".join(names).split()
        row = Row([name.rstrip(",") for name in names], block.usual, number)
        if number < block.start and len(row) >= block.usual.width and row.is_names:
            found.append(row)
    return sorted(found, key=lambda row: (row.is_full, not are_units(row), row.number))[-1:]


def _fitted(header: Cells, block: Block) -> Cells:
    """The header with one name over each column; or nothing, if its words do not match them."""
    width, widest = block.usual.width, max(map(len, block.data))
    if re.fullmatch(r".*:|[#%]", header[0]) and len(header) - 1 == width == widest:
        header = header[1:]  # Data: y x
    header = [re.sub(r"(?i)^data: *", "", header[0]), *header[1:]]
    if block.grid.separator in SPACED and (len(header) > width or " " in header[0]):
        header = _regrouped(header, width, block.grid.separator)
        cells = (cell for row in block.data if len(value_places(row)) > 1 for cell in row if cell)
        if len(header) > widest and all(map(is_value, cells)):
            return []
    if len(header) == width - 1 and (side := _unnamed(header, block)):
        return ["", *header] if side == "first" else [*header, ""]
    return header


def _regrouped(header: Cells, width: int, separator: str) -> Cells:
    """Among spaces, a name may be several words: `time (s)`, or `final grade (y)`."""
    line = re.sub(r"^\w+: ", "", " ".join(header))
    words, phrases = (re.findall(name, line) for name in _SPACED_NAMES)
    fitting = (names for names in (header, words, phrases) if len(names) == width)
    return next(fitting, words if separator == SPACES and len(header) > width else header)


def _unnamed(header: Cells, block: Block) -> str | None:
    """Which column a header that is one name short leaves out; or None if there are just remarks.

    R gives no name to its column of row labels. They all differ. They are in quotation marks, or
    count 1, 2, 3, or are words where the first name is needed for numbers. We ask about anything
    else. We also ask if the first name, such as Student or Trial, could be the name of those
    labels, unless they both count and are quoted.
    """
    grid, user = block.grid, block.grid.user
    points = [row for row in block.data if row.is_point]
    labels, last = [row[0] for row in points], [cell_at(row, len(header)) for row in points]
    counting = counts_from(1, labels)
    may_be_named = len(set(labels)) < len(labels) or bool(_NAME_OF_LABELS.fullmatch(header[0]))
    as_r_writes = grid.has_quoted_labels and (counting or not may_be_named)
    if any(map(is_value, last)):
        needed = not is_value(labels[0]) and (len(header) == 2 or name_key(header[0]) in user.names)
        numbered = counting and grid.separator != ","  # 1,2,5 may be 1 and 2,5
        as_r_writes |= (needed or numbered) and not may_be_named
    else:  # Words are remarks, unless they end every row and R could have put them there.
        could_be_r = as_r_writes or (counting and not may_be_named)
        if not (could_be_r and all(last) and len(block.usual.kinds.keys() - {0}) > 1):
            return None
    if as_r_writes and not user.answer("unnamed"):
        user.tell("The first column has no name, so it was read as row labels.")
        return "first"
    question = (
        f"Row {block.start} has {len(header) + 1} cells for {len(header)} names, so one has none."
    )
    if grid.separator == ",":
        question += " If a comma is part of a number, put semicolons between the columns."
    return user.ask("unnamed", question)
