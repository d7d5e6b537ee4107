"""The report's other routes to the same answers, each written as it is printed.

A Sample takes the fastest route. These take the long ones, so you can see them agree.
"""

from gentlereg.core.sample import Sample
from gentlereg.errors import RegressionError
from gentlereg.numerics.exact import Number
from gentlereg.numerics.rounding import formula, root


@formula
def means_by_definition(sample: Sample) -> tuple[Number, Number]:
    """x̄ and ȳ: each total, shared equally among the n points.

    >>> print(*means_by_definition(Sample([4, 5, 6], [80, 83, 88])))
    5 251/3
    """
    return sample.xs.total() / sample.n, sample.ys.total() / sample.n


@formula
def slope_from_mean_point(sample: Sample, index: int) -> Number:
    """Equation (2.2): the slope from the mean point to one point.

    >>> print(slope_from_mean_point(Sample([1, 2, 6], [5, 7, 15]), 0))
    2
    """
    run, rise = sample.deviation(index)
    if run == 0:
        raise RegressionError("This point's x is the mean of x, so there is no run to divide by.")
    return rise / run


@formula
def sums_by_definition(sample: Sample) -> tuple[Number, Number, Number]:
    """s_xx, s_xy and s_yy from the deviations, equation (2.3).

    >>> print(*sums_by_definition(Sample([4, 5, 6], [80, 83, 88])))
    2 8 98/3
    """
    dx, dy = sample.xs - sample.x_bar, sample.ys - sample.y_bar
    return (dx * dx).total(), (dx * dy).total(), (dy * dy).total()


@formula
def sums_by_shortcut(sample: Sample) -> tuple[Number, Number, Number]:
    """s_xx, s_xy and s_yy from plain totals, as in Example 4.1.

    >>> print(*sums_by_shortcut(Sample([4, 5, 6], [80, 83, 88])))
    2 8 98/3
    """
    n, sum_x, sum_y = sample.n, sample.sum_x, sample.sum_y
    return (
        sample.sum_xx - sum_x**2 / n,
        sample.sum_xy - sum_x * sum_y / n,
        sample.sum_yy - sum_y**2 / n,
    )


@formula
def r_from_z_scores(sample: Sample) -> Number:
    """Equation (3.4): the products of the z-scores, added up and divided by n − 1.

    >>> round(r_from_z_scores(Sample([4, 5, 6], [80, 83, 88])), 4)
    0.9897
    """
    return sum(z_x * z_y for z_x, z_y in sample.z_scores) / (sample.n - 1)


@formula
def slope_from_r(sample: Sample) -> Number:
    """Equation (3.1): b = r s_y/s_x.

    >>> round(slope_from_r(Sample([4, 5, 6], [80, 83, 88])), 9)
    4.0
    """
    return sample.r * root(sample.s_yy / sample.s_xx)
