"""What has been typed but is not a number in the fit: an unfinished row, or a slip in a box."""

from typing import NamedTuple


class Draft(NamedTuple):
    """The text in one row of the table. None stands for the point's own value."""

    row: int
    x: str | None = None
    y: str | None = None
    is_new: bool = False
    """A new row is not yet a point."""
    by: str = ""
    held: str = ""
    """A new row's group, and its value to hold fixed."""


class Drafts(NamedTuple):
    """The table's rows are the points, with the new rows standing among them.

    >>> drafts = Drafts((Draft(1, "2O", "", is_new=True),))
    >>> drafts.point_in(2), drafts.row_of(1)
    (1, 2)
    """

    rows: tuple[Draft, ...] = ()
    """From the top down."""
    intercept: str | None = None
    slope: str | None = None
    """The reader's line as it was typed, until a handle moves it."""

    @property
    def new_rows(self) -> list[int]:
        return [draft.row for draft in self.rows if draft.is_new]

    def point_in(self, row: int) -> int:
        """The index that this row's point has, or will have."""
        return row - sum(new < row for new in self.new_rows)

    def row_of(self, index: int) -> int:
        for new in self.new_rows:
            index += new <= index
        return index

    def at(self, row: int) -> Draft:
        return next((draft for draft in self.rows if draft.row == row), Draft(row))

    def having(self, draft: Draft) -> "Drafts":
        """With this draft in place of its row's last one."""
        rows = [old for old in self.rows if old.row != draft.row]
        if draft != Draft(draft.row):
            rows.append(draft)
        return self._replace(rows=tuple(sorted(rows)))

    def without_row(self, row: int) -> "Drafts":
        rows = (d._replace(row=d.row - (d.row > row)) for d in self.rows if d.row != row)
        return self._replace(rows=tuple(rows))


NO_DRAFTS = Drafts()
