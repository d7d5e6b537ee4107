"""Groups, and holding a second variable fixed, each with simple fits alone (Chapter 13)."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

from gentlereg.core.influence import residuals, without_noise
from gentlereg.core.line import Point
from gentlereg.core.sample import Sample, checked
from gentlereg.core.uncertainty import SlopeUncertainty
from gentlereg.errors import RegressionError
from gentlereg.numerics.columns import Column
from gentlereg.numerics.exact import Number, Numeric, size
from gentlereg.numerics.in_parts import less_group_means
from gentlereg.numerics.intake import places_by_label, third_column
from gentlereg.numerics.rounding import formula


class Group(NamedTuple):
    """The points that share a label."""

    label: Hashable
    indexes: tuple[int, ...]
    mean_point: Point
    sample: Sample | None
    """None if the group has no line of its own, because it has only one x."""


class Adjusted(NamedTuple):
    """What is left of x and of y, once the groups or a second variable have had their share."""

    sample: Sample
    df: int
    """n, less one for each number that the fit has used up."""

    @property
    def slope(self) -> Number:
        """The slope of what is left of y on what is left of x."""
        return self.sample.best_fit().slope

    def uncertainty(self, level: Numeric = 0.95) -> SlopeUncertainty:
        """The standard error, test and interval of this slope, on its own degrees of freedom."""
        return SlopeUncertainty(self.sample, self.df, level)


@formula
def groups(sample: Sample, labels: Iterable[Hashable]) -> list[Group]:
    """The sample, split by each point's label.

    >>> shops = Sample([1, 2, 5, 6, 9], [7, 9, 1, 2, 4])
    >>> [(group.label, len(group.indexes)) for group in groups(shops, list("AABBC"))]
    [('A', 2), ('B', 2), ('C', 1)]
    """
    found = []
    for label, places in places_by_label(labels, checked(sample).n).items():
        x, y = sample.xs.take(places), sample.ys.take(places)
        own = sample.take(places) if x.ends()[0] != x.ends()[1] else None
        found.append(Group(label, tuple(places), Point(x.mean(), y.mean()), own))
    return found


@formula
def within_groups(sample: Sample, labels: Iterable[Hashable]) -> Adjusted:
    """Each point measured from its own group's mean point. The slope is then Σs_xy/Σs_xx.

    >>> print(within_groups(Sample([1, 2, 5, 6], [7, 9, 1, 2]), list("AABB")).slope)
    3/2
    """
    places = list(places_by_label(labels, checked(sample).n).values())
    if _is_fixed_in_each(sample.xs, places):
        raise RegressionError("No group has two different x values, so none has a slope.")
    left = sample.map(lambda x, y: (less_group_means(x, places), less_group_means(y, places)))
    return Adjusted(without_noise(left), df=sample.n - len(places) - 1)


@formula
def holding(
    sample: Sample, z: Iterable[Numeric], labels: Iterable[Hashable] | None = None
) -> Adjusted:
    """The slope of y on x while z is held fixed. With labels, the group is held fixed too.

    It takes three simple fits: x on z, y on z, and then one set of residuals on the other.

    >>> print(holding(Sample([1, 2, 3, 5], [5, 7, 15, 16]), z=[1, 1, 3, 2]).slope)
    2
    """
    zs, places = third_column(z, checked(sample).n), [list(range(sample.n))]
    x_blur, z_blur = sample.xs.blur(), zs.blur()
    if labels is not None:
        labels = list(labels)
        places = list(places_by_label(labels, sample.n).values())
        sample = within_groups(sample, labels).sample
    if _is_fixed_in_each(zs, places):
        raise RegressionError("The variable to hold fixed never changes, so it is fixed already.")
    zs = zs if labels is None else less_group_means(zs, places)
    x_on_z, y_on_z = Sample(zs, sample.xs), Sample(zs, sample.ys)
    if x_on_z.least_sse <= sample.n * (x_blur + size(x_on_z.best_fit().slope) * z_blur) ** 2:
        raise RegressionError(
            "x lies on a perfect line with the variable to hold fixed. "
            "So x cannot change while that variable stays the same, and there is no slope."
        )
    e_x, e_y = residuals(x_on_z).ys, residuals(y_on_z).ys
    left = Sample(e_x, e_y, x_name=sample.x_name, y_name=sample.y_name)
    return Adjusted(without_noise(left), df=sample.n - len(places) - 2)


def _is_fixed_in_each(column: Column, places: list[list[int]]) -> bool:
    return all(low == high for low, high in (column.take(group).ends() for group in places))
