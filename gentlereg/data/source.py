"""From a path, bytes or an open file to text, or to the cells of a workbook."""

import os
import re
from typing import IO

from gentlereg.data import limits
from gentlereg.data.grid import Grid
from gentlereg.data.quoting import tidy
from gentlereg.data.user import User
from gentlereg.errors import RegressionError

Source = str | os.PathLike[str] | bytes | IO[bytes]

_SAVE_AS = "Save the table as CSV (UTF-8), xlsx or ods."
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # Excel's
_BINARY = re.compile(r"[\x00-\x08\x0e-\x19]")


def open_source(source: Source, user: User) -> Grid | str:
    """The cells of a workbook; or the text of any other file, with plain newlines."""
    data = _load(source)
    limits.check_bytes(len(data), "The file")
    if data.startswith(b"PK\x03\x04"):
        from gentlereg.data.workbook import workbook_grid  # zip and XML are slow to import

        return workbook_grid(data, user)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise RegressionError(f"This is an old .xls workbook, or one with a password. {_SAVE_AS}")
    if data.startswith((b"%PDF-", b"{\\rtf")):
        raise RegressionError(f"This is a PDF or RTF document, not a table. {_SAVE_AS}")
    from charset_normalizer import from_bytes

    # A table looks garbled to the library's tests for prose, so give them next to nothing to test.
    match = from_bytes(data, cp_isolation=_ENCODINGS, threshold=100, steps=1, chunk_size=1).best()
    if match is None or _BINARY.search(text := str(match), 0, limits.MAX_ROW_LENGTH):
        raise RegressionError(f"This file is binary, or text in an unknown encoding. {_SAVE_AS}")
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text.strip("\ufeff\x1a")


def _load(source: Source) -> bytes | bytearray:
    if isinstance(source, bytes | bytearray):
        return source
    if not isinstance(source, str | os.PathLike):
        return _read(source)
    if isinstance(source, str) and "\n" in source.strip():
        raise RegressionError("That is a table, not a file name. Give it as bytes: text.encode().")
    name = f'"{tidy(os.fspath(source))}"'
    if os.path.isdir(source):
        raise RegressionError(f"{name} is a folder. Name the file inside it that holds the table.")
    try:
        file = open(source, "rb")  # noqa: SIM115
    except (FileNotFoundError, ValueError):
        raise RegressionError(f"There is no file {name}. Check its name and folder.") from None
    except OSError as error:
        raise RegressionError(
            f"{name} cannot be opened ({error.strerror}). Check its name, and close it elsewhere."
        ) from None
    with file:
        return _read(file)


def _read(file: IO[bytes]) -> bytearray:
    """Everything in the file, stopping one byte past the limit."""
    data = bytearray()
    try:
        while part := file.read(min(1 << 20, limits.MAX_BYTES + 1 - len(data))):
            data += part
    except (AttributeError, TypeError, ValueError):
        raise RegressionError(
            'Give the table as a file name, as bytes, or as a file opened with "rb".'
        ) from None
    except OSError as error:
        raise RegressionError(f"The file cannot be read ({error.strerror}). Try a copy.") from None
    return data
