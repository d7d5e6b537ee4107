"""Chapter 6: errors, their squares, and the line that makes their sum least."""

import math
from collections.abc import Mapping

from gentlereg.core.line import Line
from gentlereg.core.sample import Sample
from gentlereg.errors import RegressionError
from gentlereg.explain.numbers import equals, say
from gentlereg.figures.alt_text import equation, named_values
from gentlereg.figures.figure import Figure
from gentlereg.figures.marks import Area, Axis, Curve, Dots, Mark, Panel, Role, Segment
from gentlereg.figures.plot import Plot, shown, steps
from gentlereg.numerics.exact import Number, exact
from gentlereg.numerics.rounding import root

CIRCLE = [(math.cos(k * math.tau / 72), math.sin(k * math.tau / 72)) for k in range(73)]


def errors(sample: Sample, line: Line) -> Figure:
    """Each point's error: how far it is above or below a line.

    >>> print(errors(Sample([4, 5, 6], [80, 83, 88]), Line(68, 3)).alt.split(". ")[1])
    The errors are 0 for A, 0 for B and 2 for C.
    """
    plot = Plot(sample, aspect=0.9).points()
    plot.line(line, equation(line), plot.role_of(line)).errors(line, labelled=plot.few)
    each = named_values({sample.label(i): sample.error(line, i) for i in shown(sample)})
    return plot.figure(
        f"Vertical strokes join the line {equation(line)} to each point. The errors are {each}."
    )


def error_squares(sample: Sample, lines: Mapping[str, Line]) -> Figure:
    """The errors as squares, in one panel for each of up to four named lines."""
    if not 1 <= len(lines) <= 4:
        raise RegressionError(f"Give from 1 to 4 lines to compare, not {len(lines)}.")
    alone, plots = len(lines) == 1, []
    for name, line in lines.items():
        plot = Plot(sample, equals(f"{name}: SSE", sample.sse(line)), 0.9 if alone else 1.35, 0.15)
        plot.x.margin = 0.1 if not plot.few else 0.24 if alone else 0.48  # for the outer squares
        plot.points(size=0.65)  # small dots do not hide a small square
        plot.line(line, role=plot.role_of(line), weight=0.85)
        plots.append(plot.error_squares(line, labelled=plot.few if alone else sample.n <= 3))
    totals = named_values({name: sample.sse(line) for name, line in lines.items()})
    alt = f"A square stands on each error of {sample.n:,} points. The areas add up to {totals}."
    return Figure(plots, alt, columns=1 if alone else 2, shared=True)


def cover() -> Figure:
    """The book's cover: a line of best fit, with a square on each error."""
    sample = Sample([1, 2.5, 4, 5.5, 7.5, 9], [3.4, 1.8, 6.2, 4.1, 8.9, 6.8])
    plot = Plot(sample, aspect=0.85).points(named=False).best_fit().error_squares(sample.best_fit())
    plot.x = plot.y = Axis(ticks=False, margin=0.16)
    return plot.figure(f"A line rises among {sample.n} points, with a square on each error.")


def sse_parabola(sample: Sample, through_origin: bool = False) -> Figure:
    """The SSE against the slope b, for lines through the mean point or through the origin."""
    best = sample.best_fit(through_origin)
    b, least = exact(best.slope), sample.sse(best)
    pivot, steepness, role = (
        ((0, 0), sample.sum_xx, Role.ORIGIN_LINE)
        if through_origin
        else (sample.mean_point, sample.s_xx, Role.BEST_FIT)
    )
    reach = exact(root(5 * exact(least) / exact(steepness))) or abs(b) or 1
    span = b - reach, b + reach
    curve = [(slope, sample.sse(Line.with_slope(slope, pivot))) for slope in steps(span, 48)]
    marks = (
        Curve(curve, Role.ERROR),
        Segment([(b, 0), (b, least)]),
        Dots([(b, least)], role, [equals("b", b)]),
        Segment([(b - reach, least), (b, least)], label=equals("least", least)),
    )
    x, y = Axis("slope b", limits=span, symbols=True), Axis("SSE", limits=(0, curve[0][1]))
    alt = (
        f"The SSE of lines through the {'origin' if through_origin else 'mean point'}, against "
        f"their slope, is a parabola that opens upwards. Its lowest point is at a slope of "
        f"{say(b)}, where the SSE is {say(least)}."
    )
    return Figure([Panel(marks, x, y)], alt)


def _contour(sample: Sample, sse: Number) -> list[Line]:
    """Lines that all have this SSE: what is above the least is shared between tilt and shift."""
    spare, b = exact(sse) - exact(sample.least_sse), sample.best_fit().slope
    tilt, shift = root(spare / exact(sample.s_xx)), root(spare / sample.n)
    x_bar, y_bar = sample.mean_point
    return [Line.with_slope(b + tilt * u, (x_bar, y_bar + shift * v)) for u, v in CIRCLE]


def sse_contours(sample: Sample) -> Figure:
    """A map of the SSE, on which each point is a line: its intercept across, and its slope up."""
    best, least = sample.best_fit(), sample.least_sse
    inner, outer = (least + k * (least or 1) for k in (1, 4))
    marks: list[Mark] = [Dots([(best.intercept, best.slope)], Role.BEST_FIT, ["best fit"])]
    for sse in inner, outer:
        ring = [(line.intercept, line.slope) for line in _contour(sample, sse)]
        marks += Area(ring, Role.ERROR), Curve(ring, Role.ERROR, equals("SSE", sse), weight=0.5)
    x, y = Axis("intercept a", symbols=True), Axis("slope b", symbols=True)
    alt = (
        f"On axes of slope against intercept, two oval rings join the lines with an SSE of "
        f"{say(inner)} and of {say(outer)}. At their centre is the best line, "
        f"{equation(best)}, with SSE {say(least)}."
    )
    return Figure([Panel(marks, x, y, aspect=0.9)], alt)
