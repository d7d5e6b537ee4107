"""The sheets of an OpenDocument workbook, which stores equal neighbours once, with a count."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import repeat
from xml.etree.ElementTree import Element, fromstring

from gentlereg.data import limits
from gentlereg.data.grid import Cells, Sheet, stored_number

_TABLE, _OFFICE, _STYLE = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("table", "office", "style")
)


def ods_sheets(parts: dict[str, bytes]) -> list[Sheet]:
    """The visible sheets, with the open one first."""
    content = fromstring(parts["content.xml"])
    unseen = {
        style.get(f"{_STYLE}name")
        for style in content.iter(f"{_STYLE}style")
        if any(part.get(f"{_TABLE}display") == "false" for part in style)
    }
    sheets = [
        Sheet(table.get(f"{_TABLE}name", ""), partial(_rows, table))
        for table in content.iter(f"{_TABLE}table")
        if table.get(f"{_TABLE}style-name", "") not in unseen
    ]
    active = re.search(rb'"ActiveTable"[^>]*>([^<]*)', parts.get("settings.xml", b""))
    return sorted(sheets, key=lambda sheet: not active or sheet.title.encode() != active[1])


def _rows(table: Element) -> Iterator[tuple[Cells, bool]]:
    empty = 0  # a sheet may end in a million empty rows, so they wait for one that is filled
    for element in table.iter(f"{_TABLE}table-row"):
        count = int(element.get(f"{_TABLE}number-rows-repeated", 1))
        if row := _cells(element):
            limits.check_size(empty + count - limits.PROBE_ROWS, len(row))
            yield from repeat(([], False), empty)
            yield from repeat(
                (row, element.get(f"{_TABLE}visibility", "visible") != "visible"), count
            )
        empty = 0 if row else empty + count


def _cells(element: Element) -> Cells:
    row: Cells = []
    width = 0
    for cell in element:
        count = int(cell.get(f"{_TABLE}number-columns-repeated", 1))
        if text := _text(cell):
            limits.check_size(0, width + count)
            row += [""] * (width - len(row)) + [text] * count
        width += count
    return row


def _text(cell: Element) -> str:
    shown = " ".join(" ".join("".join(line.itertext()) for line in cell.findall("{*}p")).split())
    kind, value = cell.get(f"{_OFFICE}value-type"), cell.get(f"{_OFFICE}value")
    if kind in ("float", "percentage", "currency") and value and not shown.startswith(("#", "Err")):
        number = int(value) if value.lstrip("-").isdecimal() else float(value)
        return stored_number(number, percent=kind == "percentage")
    if kind == "date":
        return cell.get(f"{_OFFICE}date-value", shown)
    uncalculated = f"{_TABLE}formula" in cell.attrib and not kind and not len(cell)
    return "=…" if uncalculated else shown
