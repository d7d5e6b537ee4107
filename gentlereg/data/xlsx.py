"""The sheets of an Excel workbook."""

import io
import re
import zipfile
from collections.abc import Iterator
from functools import cache, partial
from typing import Any

import openpyxl

from gentlereg.data import limits
from gentlereg.data.grid import Cells, Sheet, stored_number, trimmed

_LITERALS = re.compile(r'"[^"]*"|\\.')  # parts of a number format that are only printed
_ROW = re.compile(rb"<(?:\w+:)?row\b([^>]*)>")
_HIDDEN = re.compile(rb"""\bhidden=["'](?:1|true)|\bht=["']0["']""")
_SAVED_RESULT = re.compile(rb"(?:f>|<f [^>]*/>)\s*<(?:\w+:)?v>([^<]+)")
_STRICT = re.compile(rb"purl.oclc.org/ooxml/(spreadsheetml|officeDocument)/(?=main|relationships)")


def xlsx_sheets(parts: dict[str, bytes]) -> list[Sheet]:
    """The visible sheets, with the open one first."""
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, part in parts.items():
            limits.check_size(part.count(b"<row") - limits.PROBE_ROWS)
            # A "strict" workbook differs, for us, only in the names of its XML namespaces.
            archive.writestr(name, _STRICT.sub(rb"schemas.openxmlformats.org/\1/2006/", part))
    # A workbook is opened either for its formulas, or for the values that were saved with them.
    opened = cache(partial(openpyxl.load_workbook, file, read_only=True, keep_links=False))
    book = opened(data_only=False)
    sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    sheets.sort(key=lambda sheet: sheet is not book.active)
    return [Sheet(sheet.title, partial(_rows, sheet, opened, parts)) for sheet in sheets]


def _cells(opened: Any, title: str, data_only: bool) -> Iterator[tuple[int, Any]]:
    sheet = opened(data_only=data_only)[title]
    sheet.reset_dimensions()  # some programs record a wrong size, which would cut the table short
    yield from enumerate(sheet.iter_rows(), 1)


def _rows(sheet: Any, opened: Any, parts: dict[str, bytes]) -> Iterator[tuple[Cells, bool]]:
    """Each row as text. A formula gives its saved value, or itself if it was never calculated."""
    xml = parts[sheet._worksheet_path]  # read-only openpyxl tells nothing of hidden rows
    saved, hidden = _cells(opened, sheet.title, data_only=True), set(_hidden_rows(xml))
    # A program that cannot calculate saves 0 for every formula, and asks Excel to do it on loading.
    results = _SAVED_RESULT.findall(xml)
    put_off = re.search(rb'fullCalcOnLoad="(1|true)', parts.get("xl/workbook.xml", b""))
    calculated = set(results) != {b"0"} or not (put_off or len(results) > 2)
    for number, cells in _cells(opened, sheet.title, data_only=False):
        if calculated and any(cell.data_type == "f" for cell in cells):
            values = next(row for at, row in saved if at == number)
            cells = [
                cell if value.value is None and value.data_type == "n" else value
                for cell, value in zip(cells, values, strict=True)
            ]
        yield trimmed(list(map(_text, cells))), number in hidden


def _hidden_rows(xml: bytes) -> Iterator[int]:
    number = 0
    for attributes in _ROW.findall(xml):
        stated = re.search(rb"""\br=["'](\d+)""", attributes)
        number = int(stated[1]) if stated else number + 1
        if _HIDDEN.search(attributes):
            yield number


def _text(cell: Any) -> str:
    value = cell.value
    if cell.data_type == "f":
        return value if isinstance(value, str) else "=…"
    if cell.data_type == "d" and value is not None:
        return value.isoformat() if hasattr(value, "isoformat") else str(value).split()[-1]
    if type(value) not in (int, float):
        return "" if value is None else str(value)
    form = cell.number_format
    return stored_number(value, percent="%" in form and "%" in _LITERALS.sub("", form))
