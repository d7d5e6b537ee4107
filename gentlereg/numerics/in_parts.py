"""Changing a column part by part, and putting its values back in their order."""

from fractions import Fraction

from gentlereg.numerics.columns import Column
from gentlereg.numerics.intake import stacked


def with_one_moved(column: Column, index: int, by: Fraction) -> Column:
    """The column with `by` added to one of its values."""
    rows = list(range(len(column)))
    rows[index] = len(column)  # the new value goes below the others, and takes this one's place
    return stacked([column, column.take([index]) + by]).take(rows)


def less_group_means(column: Column, groups: list[list[int]]) -> Column:
    """Each value less the mean of its group. A group is a list of places in the column."""
    parts = [column.take(places) for places in groups]
    order = [place for places in groups for place in places]
    back = sorted(range(len(order)), key=order.__getitem__)
    return stacked([part - part.mean() for part in parts]).take(back)
