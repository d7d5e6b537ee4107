"""Reading a workbook as the text that its cells show."""

import io
import re
import warnings
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from xml.etree.ElementTree import ParseError

from gentlereg.data import limits
from gentlereg.data.grid import CUT, WORKBOOK, Cells, Grid, Sheet, value_places
from gentlereg.data.ods import ods_sheets
from gentlereg.data.quoting import quoted, rows_named, some
from gentlereg.data.user import User
from gentlereg.errors import RegressionError

_SAVE_AS = "Open it in your spreadsheet program, and save the table as CSV or xlsx."


@contextmanager
def _careful() -> Iterator[None]:
    """Reading can fail anywhere in zipfile, the XML parser or openpyxl."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about styles and charts, which we do not use
        try:
            yield
        except (RegressionError, ImportError):  # the lab fetches openpyxl when it is missed
            raise
        except (zipfile.BadZipFile, zlib.error, ParseError):
            raise RegressionError(f"This file is damaged, or has a password. {_SAVE_AS}") from None
        except Exception:
            raise RegressionError(f"A part of this workbook cannot be read. {_SAVE_AS}") from None


def workbook_grid(data: bytes | bytearray, user: User) -> Grid:
    """The sheet that was open when the workbook was saved, or else the first with a table."""
    with _careful():
        if not (sheets := _sheets(data)):
            raise RegressionError(f"This workbook shows no sheet of cells. {_SAVE_AS}")
        sheet = next(filter(_has_table, sheets), sheets[0])
    if others := [quoted(other.title) for other in sheets if other is not sheet]:
        user.tell(
            f"The sheet {quoted(sheet.title)} was read, not {some(others)}. "
            "To read another, save the workbook with that sheet open."
        )
    grid, rows = Grid(WORKBOOK, user), _shown(sheet, user)
    while True:
        with _careful():
            batch = list(islice(rows, 2000))
        if not batch:
            return grid
        grid.add_rows(batch)


def _sheets(data: bytes | bytearray) -> list[Sheet]:
    """The visible sheets, with the open one first. No part is unpacked past its declared size."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        limits.check_bytes(sum(p.file_size for p in archive.infolist()), "Unpacked, the workbook")
        parts = {
            part.filename: archive.open(part).read(part.file_size)
            for part in archive.infolist()
            if part.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
        }
    if b"opendocument.spreadsheet" in parts.get("mimetype", b""):
        return ods_sheets(parts)
    if any(re.fullmatch(r"xl/workbook.*\.xml", name) for name in parts):
        from gentlereg.data.xlsx import xlsx_sheets  # openpyxl is slow to import

        return xlsx_sheets(parts)
    raise RegressionError(
        "This is a zip archive or a document, and not an xlsx or ods workbook. "
        "Take the table out of it, and save that as CSV or xlsx."
    )


def _has_table(sheet: Sheet) -> bool:
    rows = islice(sheet.rows(), limits.PROBE_ROWS)
    return sum(len(value_places(cells)) > 1 for cells, _ in rows) > 1


def _shown(sheet: Sheet, user: User) -> Iterator[Cells]:
    """The rows. Hidden numbers may be rejected trials or a view of the moment, so we ask."""
    hidden, size = [], 0
    for number, (cells, is_hidden) in enumerate(sheet.rows(), 1):
        if (size := size + len(cells)) > limits.MAX_CELLS:
            raise limits.too_large("The sheet", limits.MAX_CELLS, "cells")
        if is_hidden and user.answer("hidden") != "keep" and value_places(cells):
            hidden.append(number)
            cells = []
        yield [cell.replace("\n", " ").replace(CUT, " ") for cell in cells]
    if hidden:
        user.ask("hidden", f"The sheet has numbers in hidden or filtered {rows_named(hidden)}.")
        user.tell_rows("Left out as hidden", hidden)
