"""Blank cells in a table that is lined up with spaces. Only their place on the line shows them."""

import re
from functools import lru_cache

from gentlereg.data.cells import is_text, is_value
from gentlereg.data.grid import GAPS, usual_places, value_places


class Ruler:
    """Where each column lies along a line, as measured on the fullest rows."""

    def __init__(self, lines: list[str], separator: str) -> None:
        self._cell = re.compile(r"\S+(?: \S+)*" if separator == GAPS else r"\S+")
        places = [value_places(self._cell.findall(line)) for line in lines]
        usual = usual_places(places)
        self._places = max((p for p in places if p[: len(usual)] == usual), key=len, default=())
        full = [line for line, found in zip(lines, places, strict=True) if found == self._places]
        columns = list(zip(*map(self._cell.finditer, full), strict=False))
        self._spans = [
            (min(cell.start() for cell in cells), max(cell.end() for cell in cells))
            for cells in columns[: max(self._places, default=-1) + 1]
        ]
        self._gap = "  " if any("  " in line for line in full) else "   "
        self.blanks = lru_cache(4096)(self._blanks)

    def _blanks(self, line: str) -> list[int]:
        """The columns that a line leaves blank. Lines of one shape leave the same ones."""
        if self._gap not in line or '"' in line:
            return []
        cells, spans = list(self._cell.finditer(line)), self._spans
        values = sum(not is_text(cell[0]) for cell in cells)  # NA fills its place
        if len(cells) >= len(spans) and not 0 < values < len(self._places):
            return []
        blanks, index = [], 0
        for cell in cells:
            while index < len(spans) and cell.start() > spans[index][1]:
                blanks.append(index)
                index += 1
            under = [at for at, (a, b) in enumerate(spans) if a < cell.end() and cell.start() < b]
            if index in self._places and is_value(cell[0]) and under != [index]:
                return []  # this line is not lined up with the others
            index += 1
        return [*blanks, *range(index, len(spans))] if values else blanks
