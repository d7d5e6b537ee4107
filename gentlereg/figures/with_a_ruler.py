"""Chapter 4: points that lie on the line of best fit, and the SD line."""

from gentlereg.core import two_points as core
from gentlereg.core.sample import Sample
from gentlereg.explain.numbers import equals, say
from gentlereg.figures.alt_text import across, between, equation, upward
from gentlereg.figures.figure import Figure
from gentlereg.figures.marks import Label, Role
from gentlereg.figures.plot import Plot, padded, sd_lines, tint
from gentlereg.numerics.exact import Numeric


def two_points(sample: Sample, c: Numeric | None = None) -> Figure:
    """The report's Figure 1: join the mean point to (x̄ + c s_xx, ȳ + c s_xy).

    >>> print(two_points(Sample([4, 5, 6], [80, 83, 88])).alt.split(". ")[1])
    A step of 1 right and 4 up leads to the second point, about (6, 87.67)
    """
    mean, second, line = sample.mean_point, core.second_point(sample, c), sample.best_fit()
    plot = Plot(sample, aspect=0.95).best_fit(equation(line))
    plot.second_point(c, labelled=True).mean_point(equals("(x̄, ȳ)", mean)).points()
    return plot.figure(
        f"Among {sample.n:,} points of {sample.y_name} against {sample.x_name} is the mean point, "
        f"{say(mean)}. A step of {across(second.x - mean.x)} and {upward(second.y - mean.y)} "
        f"leads to the second point, {say(second)}. The line through both is {equation(line)}."
    )


def c_range(sample: Sample) -> Figure:
    """The stretch of the line where the second point stays among the data."""
    line, (left, right), (least, most) = sample.best_fit(), sample.x_range, core.c_range(sample)
    beyond = padded(sample.x_range, 0.25)
    heights = padded([*sample.y_range, *map(line, beyond)], 0.08)
    plot = Plot(sample, aspect=0.85, margin=0)
    plot.add(tint(sample.x_range, heights)).extended(line, beyond)
    for x, c in (left, least), (right, most):
        plot.spot((x, line(x)), Role.SECOND_POINT, equals("c", c))
    plot.mean_point("c = 0").points()
    return plot.figure(
        f"A band covers the data, from {say(left)} to {say(right)} across. The second point slides "
        f"along the line of best fit, from the band's left edge, where c is {say(least)}, past the "
        f"mean point, where c is 0, to its right edge, where c is {say(most)}."
    )


def far_intercept(sample: Sample) -> Figure:
    """The point (0, a), against where the data are."""
    line, (left, right) = sample.best_fit(), sample.x_range
    crossing = (0, line.intercept)
    low, high = padded([*sample.y_range, line.intercept, line(left), line(right)], 0.15)
    plot = Plot(sample, margin=0).add(tint(sample.x_range, (low, high)))
    plot.x.margin = 0.08
    plot.add(Label([((left + right) / 2, low + (high - low) / 14)], label="the data"))
    plot.points(named=False).extended(line, [0])
    plot.spot(crossing, Role.BEST_FIT, equals("(0, a)", crossing))
    return plot.figure(
        f"The data lie {between(sample.x_range)} across. The line of best fit meets "
        f"x = 0 at {say(crossing)}, {'outside' if sample.extrapolates(0) else 'inside'} that range."
    )


def other_points(sample: Sample) -> Figure:
    """The mean point, and the points of the line one unit to its left and right."""
    mean, b = sample.mean_point, sample.best_fit().slope
    left, right = core.step_along(sample, -1), core.step_along(sample, 1)
    plot = Plot(sample, aspect=0.9, margin=0.22).best_fit()
    plot.step(left, mean, "1", equals("b", b)).spot(left, Role.SECOND_POINT, "(x̄ − 1, ȳ − b)")
    plot.step(mean, right, "1", equals("b", b)).spot(right, Role.SECOND_POINT, "(x̄ + 1, ȳ + b)")
    plot.mean_point().points(named=False)
    if sample.x_range[1] - sample.x_range[0] > 5:  # the steps would be specks, so look closer
        plot.x.limits = padded([left.x, right.x], 0.35)
        plot.y.limits = padded([left.y, right.y], 0.35)
    return plot.figure(
        f"Two steps, each 1 right and {upward(b)}, follow the line of best fit from {say(left)} "
        f"to the mean point, {say(mean)}, and on to {say(right)}."
    )


def sd_line(sample: Sample) -> Figure:
    """The SD line beside the line of best fit. When r is 0, both possible SD lines."""
    b, lines = sample.best_fit().slope, sd_lines(sample)
    plot = Plot(sample, aspect=0.9, margin=0.18).points().mean_point("")
    plot.best_fit(equals("best fit: slope", b))
    for line in lines:
        plot.line(line, equals("SD line: slope", line.slope), Role.SD_LINE)
    slopes = " or ".join(say(line.slope) for line in lines)
    return plot.figure(
        f"The SD line and the line of best fit both pass through the mean point, "
        f"{say(sample.mean_point)}, of {sample.n:,} points. The SD line has slope {slopes}, "
        f"and the line of best fit has slope {say(b)}."
    )
