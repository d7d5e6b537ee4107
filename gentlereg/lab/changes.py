"""Carrying the reader's edits from one reading of a table to the next."""

from dataclasses import replace
from fractions import Fraction

from gentlereg.core.line import Point
from gentlereg.lab.sheet import Changes, Sheet
from gentlereg.lab.state import Data


def changes_made(sheet: Sheet, read: Data, edited: Data) -> Changes:
    """The sheet's changes, brought up to date for the rows and columns that are on show."""
    old, columns = sheet.changes, sheet.chosen
    before = dict(zip(read.rows, read.points, strict=True))
    after = list(zip(edited.rows, edited.points, strict=True))
    cells = {
        (row, column): value
        for (row, column), value in old.cells.items()
        if row not in before or column not in columns
    }
    for row, point in after:
        for column, value, was in zip(columns, point, before.get(row, point), strict=True):
            if value != was:
                cells[row, column] = Fraction(value)
    names = {column: name for column, name in old.names.items() if column not in columns}
    for column, name, was_named in zip(columns, edited.names, read.names, strict=True):
        if name != was_named:
            names[column] = name
    added = {pair: points for pair, points in old.added.items() if set(pair) != set(columns)}
    added[columns] = tuple(point for row, point in after if row == 0)
    deleted = old.deleted.difference(before).union(before.keys() - set(edited.rows))
    return Changes(cells, deleted, added, names)


def with_changes(read: Data) -> Data:
    """The points as they were read, with every change that bears on their two columns."""
    if not read.sheet or read.sheet.changes == Changes():
        return read
    changes, (x, y) = read.sheet.changes, read.sheet.chosen

    def changed(row: int, point: Point) -> Point:
        new = Point(changes.cells.get((row, x), point.x), changes.cells.get((row, y), point.y))
        return point if new == point else new

    kept = [
        (row, changed(row, point))
        for row, point in zip(read.rows, read.points, strict=True)
        if row not in changes.deleted
    ]
    kept += [(0, point) for point in changes.added.get((x, y), ())]
    kept += [(0, Point(point.y, point.x)) for point in changes.added.get((y, x), ())]
    edited = replace(
        read,
        points=tuple(point for _, point in kept),
        rows=tuple(row for row, _ in kept),
        names=(changes.names.get(x, read.names[0]), changes.names.get(y, read.names[1])),
    )
    return read if edited == read else edited
