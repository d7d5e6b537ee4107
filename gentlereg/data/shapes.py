"""The shapes of the cells in a column. What is found of a shape holds for all of its cells."""

import re
from array import array
from collections import defaultdict
from collections.abc import Sequence
from importlib.util import find_spec
from io import BytesIO
from itertools import compress, count
from operator import mul

from gentlereg.data.cells import NINES, Kind, Notation, is_summary_label, kind_of, notation_of
from gentlereg.data.table import Column
from gentlereg.errors import RegressionError
from gentlereg.numerics.columns import LONG
from gentlereg.numerics.exact import MAX_DIGITS, MAX_EXPONENT
from gentlereg.numerics.typed import plain

_EXPONENT = re.compile(rb"([eE](?<=[\d.].)[-+]?\d+)")
_NOT_DIGITS = bytes(range(256)).translate(None, b"0123456789\n")
_PROBLEMS = {
    Kind.DATE: "is a date, a time or a fraction. Write it as one number, such as days since the "
    "first date.",
    Kind.MISTYPED: "is not a number. Correct it, or empty the cell to leave the row out.",
    Kind.TEXT: "is text, not a number. Correct it, or empty the cell to leave the row out.",
}
_FORMULA = (
    "is a formula with no saved value. Open the file in your spreadsheet program, recalculate it "
    "and save it again."
)


class Shapes:
    """A column whose cells have all been checked to be numbers with one unit, or missing.

    Each cell is split into its digits and its shape: 1.5e-07 into 15 and 9.9e-07.
    """

    def __init__(self, column: Column) -> None:
        self.column = column
        text = plain(column.text).encode() + b"\n"
        self._split([text])
        if _EXPONENT.search("".join(self.shapes).encode()):
            self._split(_EXPONENT.split(text))
        self.numbers: dict[str, Notation] = {}
        """The shapes that are numbers."""
        units: dict[str, str] = {}
        for shape in self.shapes:
            notation = notation_of(shape)
            if problem := _problem(shape, notation):
                raise self.fault(shape, problem)
            if notation:
                self.numbers[shape] = notation
                units.setdefault(re.sub(r"(?<=...)s$", "", notation.unit), shape)  # day, days
            if len(units) == 5:
                break  # codes such as 12ab look like countless units: refuse them early
        if not units:
            raise RegressionError(f"There are no numbers in {column.label}. Choose another column.")
        if len(units) > 1:
            usual, odd, *_ = sorted(units.values(), key=lambda shape: -len(self.where({shape})))
            raise self.fault(
                odd,
                f"is not written like {column.example(self.first(usual))}. Correct it if it is a "
                "typo, or give the whole column one unit.",
            )

    def _split(self, parts: list[bytes]) -> None:
        """Every second part of the text is an exponent, whose digits stay in the shape."""
        self._digits = b"".join(parts[::2]).translate(None, _NOT_DIGITS)
        parts[::2] = [part.translate(NINES) for part in parts[::2]]
        codes: dict[bytes, int] = defaultdict(count().__next__)
        self._codes = list(map(codes.__getitem__, BytesIO(b"".join(parts))))
        """For each cell, the index of its shape."""
        self.shapes = [shape.decode() for shape in codes]

    def first(self, shape: str) -> int:
        return self._codes.index(self.shapes.index(shape))

    def fault(self, shape: str, problem: str) -> RegressionError:
        return RegressionError(self.column.about(self.first(shape), problem))

    def where(self, shapes: set[str]) -> list[int]:
        """The indexes of the cells with these shapes."""
        wanted = [shape in shapes for shape in self.shapes]
        return list(compress(count(), map(wanted.__getitem__, self._codes))) if shapes else []

    def scaled(self, by_shape: dict[str, int]) -> Sequence[int]:
        """Each cell's digits as one whole number, times the factor for its shape; or else 0."""
        digits, factors = self._digits, [by_shape.get(shape, 0) for shape in self.shapes]
        if 0 in factors:
            digits = b"0" + digits[:-1].replace(b"\n", b"\n0")
        largest = max(abs(factor) * 10 ** shape.count("9") for shape, factor in by_shape.items())
        fits = len(factors) < 256 and largest < 2**63  # in a byte, and in NumPy's whole numbers
        if len(self._codes) > LONG and fits and find_spec("numpy"):
            import numpy as np

            wholes = np.fromstring(digits, np.int64, sep="\n")
            wholes *= np.array(factors)[np.asarray(bytearray(self._codes))]
            return array("q", wholes.tobytes())
        return list(map(mul, map(int, digits.split()), map(factors.__getitem__, self._codes)))


def _problem(shape: str, notation: Notation | None) -> str | None:
    """What is wrong with a cell in a column of numbers. It may be missing, or say "Total"."""
    if re.sub(r"(?<=[9.])[eE][-+]?\d+", "", shape).count("9") > MAX_DIGITS:
        return f"has more than {MAX_DIGITS} digits. Round it."
    if notation and abs(notation.power) > MAX_EXPONENT:
        return f"has an exponent beyond ±{MAX_EXPONENT}. Change the units."
    if notation or is_summary_label(shape):
        return None
    return _FORMULA if shape.lstrip().startswith("=") else _PROBLEMS.get(kind_of(shape))
