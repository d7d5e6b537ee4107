"""Splitting text into rows of cells, with the separator that makes a table of it."""

import csv
import re
from collections.abc import Iterator
from io import StringIO
from itertools import islice

from gentlereg.data import limits
from gentlereg.data.aligned import Ruler
from gentlereg.data.cells import Kind, kind_of, shape_of
from gentlereg.data.grid import CUT, GAPS, REMARK, SPACED, Cells, Grid
from gentlereg.data.user import User
from gentlereg.errors import RegressionError

_SEPARATORS = ("\t", ";", "|", ",", *SPACED, "،", "，")  # the earlier wins a tie
_SEP_LINE = re.compile(r'"?sep=([^\n"\w])"?[,;\t]*$', re.I | re.M)
_TYPED_POINT = r"^ *\(([^()\n]+)\)[,; ]*$"
_MARKDOWN = r"^(?=.*(?:--|[|:]-))[-+:| ]+$|^ *\|(.*)\| *$"
_FIXED_SPACE = re.compile(r"[\xa0\u2007\u2009\u202f\u3000](?!(?<=\d.)\d{3}\b)")  # not in 1 200
_RUN_TOGETHER = re.compile(r"[-+.,\d]*\d,?[;|\s]+[-+.,;|\s\d]*")
_GAP = re.compile(r"  +")


def text_grid(text: str, user: User) -> Grid:
    limits.check_size(text.count("\n") - limits.PROBE_ROWS)
    for frame in (_TYPED_POINT, _MARKDOWN):
        if _on_most_lines(frame, text):
            text = re.sub(frame, r"\1", text, flags=re.M)
    lines = _first_lines(text)
    if declared := _SEP_LINE.match(text):
        text, separator = text[declared.end() :], declared[1]
    else:
        separator = _best_separator("\n".join(lines) + "\n")
    grid = Grid(separator, user, has_quoted_labels=_on_most_lines('"', text))
    ruler = Ruler(list(map(_spaced, lines)), separator) if separator in SPACED else None
    start = 0
    while start < len(text):
        piece = text[start : start + limits.MAX_ROW_LENGTH + 1]
        if len(piece) <= limits.MAX_ROW_LENGTH:
            piece += "\n"  # the last line may lack one
        if not (piece := piece[: piece.rfind("\n") + 1]):
            raise limits.too_large(f"Row {grid.count + 1}", limits.MAX_ROW_LENGTH, "characters")
        start += len(_add_piece(grid, piece, ruler))
    return grid


def _first_lines(text: str) -> list[str]:
    lines = text[: 2 * limits.MAX_ROW_LENGTH].split("\n")
    filled = (line for line in lines if line.strip() and not REMARK.match(line))
    return list(islice(filled, limits.PROBE_ROWS))


def _on_most_lines(pattern: str, text: str) -> bool:
    lines = _first_lines(text)
    return 2 * sum(1 for line in lines if re.match(pattern, line)) > len(lines)


def _spaced(text: str) -> str:
    return (text if text.isascii() else _FIXED_SPACE.sub(" ", text)).replace("\t", GAPS)


def _split(text: str, separator: str) -> Iterator[Cells]:
    """The rows of some whole lines, then an empty row unless a quotation is still open."""
    if separator in SPACED:
        text = "\n".join(map(str.strip, _spaced(text).split("\n")))
    if separator == GAPS:
        return map(_GAP.split, text.split("\n"))
    return csv.reader(StringIO(text + "\n"), delimiter=separator, skipinitialspace=True)


def _add_piece(grid: Grid, piece: str, ruler: Ruler | None) -> str:
    """Add some whole lines to the grid, and return them. A row that is cut short is held back."""
    spaced = _spaced(piece) if ruler else piece
    if '"' not in piece and not (ruler and GAPS in " " + spaced.replace("\n", " ")):
        grid.add(spaced.replace(grid.separator, CUT))
        return piece
    *rows, unfinished = _split(piece, grid.separator)
    if not rows:
        raise _open_quotation(grid.count + 1)
    if held_back := "".join(unfinished).count("\n"):
        piece = piece.rsplit("\n", held_back)[0] + "\n"
    if len(rows) != piece.count("\n"):
        rows = [_on_one_line(cells, at, grid) for at, cells in enumerate(rows, grid.count + 1)]
    elif ruler:
        for cells, shape in zip(rows, shape_of(spaced).split("\n"), strict=False):
            for index in ruler.blanks(shape):
                cells.insert(index, "")
    grid.add_rows(rows)
    return piece


def _on_one_line(cells: Cells, number: int, grid: Grid) -> Cells:
    """A cell may have several lines, unless a stray quotation mark has swallowed data."""
    for line in (line for cell in cells for line in cell.split("\n")[1:]):
        if list(map(kind_of, line.split(grid.separator)[:20])).count(Kind.NUMBER) > 1:
            raise _open_quotation(number)
    return [cell.replace("\n", " ") for cell in cells]


def _open_quotation(row: int) -> RegressionError:
    return RegressionError(
        f'Row {row} opens a quotation mark (") and does not close it. Close it or remove it.'
    )


def _best_separator(probe: str) -> str:
    scores = {mark: _score(probe, mark) for mark in _SEPARATORS if mark in probe or mark in SPACED}
    most = max(scores.values())[0]
    # A few odd rows must not decide, so any separator that serves half as many rows stays in.
    return max(scores, key=lambda mark: (2 * scores[mark][0] > most, scores[mark][1:]))


def _score(probe: str, separator: str) -> tuple[float, ...]:
    """How many rows it serves; then whether they match a header, hold pairs, and agree."""
    try:
        rows = [cells for cells in _split(probe, separator) if "".join(cells).strip()]
    except csv.Error:
        rows = []  # one enormous cell
    values = list(map(_count_values, rows))
    found = [index for index, count in enumerate(values) if count]
    paired = [index for index in found if values[index] > 1]
    if not (data := paired or found):
        return (0,)
    widths = {len(rows[index]) for index in data}
    above = [{len(rows[index])} for index in range(data[0])[-2:] if not values[index]]
    served = len(paired) + len(found) / 10
    return served, above.count(widths), 2 * len(paired) >= len(found), len(widths) == 1


def _count_values(cells: Cells) -> int:
    """The numbers and dates in a row; none if it was split in the wrong places, as in 1 | 5;2."""
    count = 0
    for cell in cells[:50]:
        if kind_of(cell) in (Kind.NUMBER, Kind.MEASURE, Kind.DATE):
            count += 1
        elif len(cell) < 200 and _RUN_TOGETHER.fullmatch(cell.strip()):
            return 0
    return count if len(cells) > 1 else 0
