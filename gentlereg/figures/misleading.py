"""Chapter 9: curves and outliers, which a line and its r can hide."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from itertools import groupby, pairwise

from gentlereg.core.influence import largest_error, lifted, residuals, without
from gentlereg.core.line import Line, slope_between
from gentlereg.core.sample import Sample
from gentlereg.explain.numbers import equals, rounded, say
from gentlereg.figures.alt_text import equation, slant, the_points
from gentlereg.figures.figure import Figure, at_least_one
from gentlereg.figures.marks import Arrow, Role
from gentlereg.figures.plot import Plot
from gentlereg.messages import listed
from gentlereg.numerics.exact import Number, Numeric, size


def _signs(sample: Sample) -> str:
    """Which side of the best line the points lie on, for alt text. A curve shows as long runs."""
    in_order = len(set(sample.x)) == sample.n
    left_over = residuals(sample)
    errors = [e for _, e in sorted(left_over.points)] if in_order else sorted(left_over.y)
    sides = ["above" if e > 0 else "below" if e < 0 else "on it" for e in errors]
    runs = listed(f"{len(list(run))} {side}" for side, run in groupby(sides))
    return f"{runs}, from left to right" if in_order else runs


def _shape(sample: Sample) -> str:
    """What the eye sees at once: a column, a curve, a stray point, or plain scatter."""
    if sample.least_sse == 0:
        return "the points lie exactly on the line"
    worst = largest_error(sample)
    miss = say(rounded(size(sample.error(sample.best_fit(), worst)), 1))
    scatter = f"the points scatter on both sides of the line, and the largest miss is {miss}"
    if sample.n < 5:  # too few to make a pattern
        return scatter
    [(column, count)] = Counter(sample.x).most_common(1)
    if count == sample.n - 1:
        lone = next(point for point in sample.points if point.x != column)
        return (
            f"{count:,} points stand in a column at {equals('x', column)}, and the line runs "
            f"from there through the only other point, {say(lone)}"
        )
    if without(sample, worst).least_sse < sample.least_sse / 100:
        return (
            f"the points lie almost in a straight row, except for an outlier at "
            f"{say(sample.point(worst))}, which the line misses by {miss}"
        )
    if count == 1:
        slopes = [slope_between(p, q) for p, q in pairwise(sorted(sample.points))]
        if all(earlier > later for earlier, later in pairwise(slopes)):
            return "the points curve in an arch, below the line at both ends and above it between"
        if all(earlier < later for earlier, later in pairwise(slopes)):
            return "the points curve in a bowl, above the line at both ends and below it between"
    return scatter


def side_by_side(samples: Mapping[str, Sample]) -> Figure:
    """Named samples on shared axes, each with its line of best fit."""
    plots, alt = [], "Scatter plots, each with its line of best fit."
    for name, sample in at_least_one(samples.items(), "sample"):
        plots.append(Plot(sample, f"Set {name}", aspect=1, margin=0.1).points().best_fit())
        alt += f" In set {name}, {_shape(sample)}."
    return Figure(plots, alt, columns=2, shared=True)


def residual_plot(sample: Sample) -> Figure:
    """The errors of the best line against x, with the largest one ringed.

    >>> residual_plot(Sample([1, 2, 3], [4, 1, 4])).alt.split(". ")[1]
    'There are 1 above, 1 below and 1 above, from left to right'
    """
    left_over = residuals(sample)
    x, e = left_over.point(largest_error(sample))
    plot = Plot(left_over).residuals(Line(0, 0))
    plot.spot((x, e), Role.HIGHLIGHT, equals("e", rounded(e)))
    return plot.figure(
        f"The errors of {sample.n:,} points against {sample.x_name}, above and below zero. "
        f"There are {_signs(sample)}. The largest is {say(rounded(e))}, at {say(x)}."
    )


def with_curve(sample: Sample, curve: Callable[[Number], Number]) -> Figure:
    """The line of best fit, beside the curve that the points really follow."""
    line, plot = sample.best_fit(), Plot(sample, margin=0.12).points(named=False)
    plot.curve(curve, Role.GUIDE, weight=1.5).best_fit(equals("best fit: r", sample.r))
    return plot.figure(
        f"{the_points(sample)} lie on a curve. Their line of best fit is {slant(line.slope)}: "
        f"{equation(line)}. There are {_signs(sample)}."
    )


def pull(sample: Sample, indexes: Iterable[int], by: Numeric) -> Figure:
    """A panel for each of these points: the best line before and after that point is lifted."""
    before, plots = sample.best_fit(), []
    alt = f"{the_points(sample)}, with the line {equation(before)}."
    for index in at_least_one(indexes, "point"):
        moved = lifted(sample, index, by)
        start, end, after = sample.point(index), moved.point(index), moved.best_fit()
        title = f"Lifted at {equals('x', start.x)}: {equals('slope', after.slope)}"
        plot = Plot(moved, title, aspect=0.6).points().line(before, "before").best_fit("after")
        plots.append(plot.add(Arrow([start, end], Role.HIGHLIGHT)).spot(start, Role.GUIDE))
        alt += f" Moving the point {say(start)} to {say(end)} changes it to {equation(after)}."
    return Figure(plots, alt, shared=True)


def beside_best_fit(sample: Sample, line: Line, name: str) -> Figure:
    """Another line, under its name, beside the line of best fit."""
    plot = Plot(sample).points().best_fit("least squares").line(line, name)
    return plot.figure(
        f"{the_points(sample)}, with the least squares line, {equation(sample.best_fit())}, and a "
        f"dashed line marked {name}, {equation(line)}."
    )
