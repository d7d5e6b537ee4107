"""Chapter 11: how lines vary from sample to sample, and the intervals that allow for it."""

from collections.abc import Mapping, Sequence

from gentlereg.core.checks import bends
from gentlereg.core.influence import largest_error, residuals, without
from gentlereg.core.line import Line
from gentlereg.core.resampling import Bootstrap
from gentlereg.core.sample import Sample
from gentlereg.core.uncertainty import Uncertainty
from gentlereg.explain.numbers import percent, rounded, say
from gentlereg.figures.alt_text import equation, the_points
from gentlereg.figures.figure import Figure, at_least_one
from gentlereg.figures.histogram import histogram
from gentlereg.figures.marks import (
    XY,
    Area,
    Axis,
    Curve,
    Dots,
    Mark,
    Panel,
    Role,
    Segment,
    Span,
    Vertical,
)
from gentlereg.figures.plot import Plot, steps
from gentlereg.numerics.exact import Number


def _from_to(ends: Sequence[Number]) -> str:
    return f"from {say(rounded(min(ends)))} to {say(rounded(max(ends)))}"


def sample_lines(samples: Sequence[Sample], truth: Line) -> Figure:
    """The lines of many samples from one population, and that population's own line."""
    lines = [sample.best_fit() for sample in at_least_one(samples, "sample")]
    plot = Plot(samples[0], margin=0.1)
    plot.y.include = ()  # no points are drawn, so they need no room
    for line in lines:
        plot.line(line, role=Role.BEST_FIT, weight=0.25)
    plot.line(truth, "population", weight=2).keep_in_view(truth, *lines)
    return plot.figure(
        f"The lines of {len(lines)} samples cross each other around the population's line, whose "
        f"slope is {say(truth.slope)}. Their slopes go {_from_to([line.slope for line in lines])}."
    )


def coin_tosses(sample: Sample, truth: Line) -> Figure:
    """Points that coins put above or below a line. Rings show where the others would have been."""
    others = Dots([(x, 2 * truth(x) - y) for x, y in sample.points], Role.GUIDE)
    plot = Plot(sample, aspect=0.9, margin=0.12)
    plot.line(truth, "population").best_fit("sample").add(others).points(named=False)
    return plot.figure(
        f"{the_points(sample)} are above or below a dashed line with slope {say(truth.slope)}. "
        f"Each has a ring opposite it, across that line. Their own line is "
        f"{equation(sample.best_fit())}."
    )


def caught_or_missed(
    spans: Sequence[Span], truth: Number, rows: int = 0, span: Span | None = None
) -> Figure:
    """Intervals for a slope, one from each sample, against the population's slope.

    Room for `rows` of them, and a `span` that holds them all, keep the axes still as more arrive.
    """
    rows, strokes = max(rows, len(spans)), []
    middles: dict[Role, list[XY]] = {Role.CAUGHT: [], Role.MISSED: []}
    for row, (low, high) in enumerate(spans):
        role = Role.CAUGHT if low <= truth <= high else Role.MISSED
        strokes.append(Segment([(low, -row), (high, -row)], role))
        middles[role].append(((low + high) / 2, -row))
    caught, missed = middles.values()
    marks: list[Mark] = [
        *strokes,
        Vertical(truth, label="population's slope"),
        Dots(caught if rows <= 50 else [], Role.CAUGHT, radius=2.6),  # more would be specks
        Dots(missed, Role.MISSED, radius=3.4),
    ]
    aspect = min(max(rows / 40, 0.5), 1.3)
    headroom = 1 + rows * 0.08 / aspect  # for the label of the true value
    x, y = Axis("slope", span or (), margin=0.05), Axis(limits=(-rows, headroom), ticks=False)
    alt = (
        f"{len(spans):,} intervals, one under another, and a vertical line at the population's "
        f"slope, {say(truth)}. Of these, {len(caught):,} contain it and {len(missed):,} miss it."
    )
    return Figure([Panel(marks, x, y, aspect=aspect)], alt)


def bands(result: Uncertainty) -> Figure:
    """The line, with its interval for the mean y and its interval for one new point."""
    sample, line, middle = result.sample, result.line, result.sample.x_bar
    plot = Plot(sample, aspect=0.9)
    for interval, role, label in (
        (result.prediction_interval, Role.PREDICTION_BAND, "one new point"),
        (result.mean_interval, Role.MEAN_BAND, "the mean"),
    ):
        ends = {x: interval(x) for x in steps(sample.x_range)}
        lower, upper = ([(x, ends[x][side]) for x in ends] for side in (0, 1))
        plot.add(Area(lower[::-1] + upper, role, label), Curve(lower, role), Curve(upper, role))
    plot.points(named=False).extended(line, role=plot.role_of(line))
    return plot.figure(
        f"{the_points(sample)}, with the line {equation(line)} and two bands of "
        f"{percent(result.level, 2)} intervals. At {say(middle)}, the band for the mean goes "
        f"{_from_to(result.mean_interval(middle))}, and the band for one new point goes "
        f"{_from_to(result.prediction_interval(middle))}."
    )


def _pattern(sample: Sample) -> str:
    """What the eye sees first in a residual plot, for alt text."""
    errors = [e for _, e in sorted(residuals(sample).points)]
    if sample.n < 10 or not sample.least_sse:
        return f"the errors go {_from_to(errors)}"
    if without(sample, largest_error(sample)).least_sse < sample.least_sse / 2:
        return "one point is far from all the others"
    if bends(sample):
        return "the points make a U shape" if errors[0] > 0 else "the points make an arch"
    third = sample.n // 3
    left, right = (sum(e * e for e in part) for part in (errors[:third], errors[-third:]))
    if max(left, right) > 6 * min(left, right):
        return f"the points spread out towards the {'right' if right > left else 'left'}"
    return "the points make an even band around zero"


def residual_plots(samples: Mapping[str, Sample]) -> Figure:
    """Named residual plots with no scales, to compare their shapes."""
    x, y, panels = Axis("x", ticks=False), Axis(ticks=False), []
    for name, sample in at_least_one(samples.items(), "sample"):
        marks = Plot(residuals(sample)).best_fit().points(named=False).marks
        panels.append(Panel(marks, x, y, name, 0.8 if len(samples) > 1 else 0.45))
    each = " ".join(f"{name}: {_pattern(sample)}." for name, sample in samples.items())
    return Figure(panels, f"Errors against x. {each}", columns=min(len(panels), 2))


def resample_histogram(result: Bootstrap) -> Figure:
    """The slopes of the resamples. Those outside the interval are red."""
    low, high = result.slope_interval
    outside = [slope for slope in result.slopes if not low <= slope <= high]
    names = "slope of a resample", "resamples"
    panel = histogram(result.slopes, outside, names, [Vertical(low), Vertical(high)])
    alt = (
        f"A histogram of the slopes of {len(result.slopes):,} resamples. Two dashed lines mark the "
        f"middle {percent(result.level, 2)} of them, {_from_to((low, high))}."
    )
    return Figure([panel], alt)
