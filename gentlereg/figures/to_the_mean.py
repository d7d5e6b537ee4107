"""Chapter 8: strip averages, and regression to the mean."""

from collections.abc import Iterable

from gentlereg.core.line import Line, Point
from gentlereg.core.sample import Sample
from gentlereg.core.strips import in_z_scores, strip_at, strips, x_on_y
from gentlereg.explain.numbers import rounded, say
from gentlereg.figures.alt_text import number, the_points
from gentlereg.figures.figure import Figure, at_least_one
from gentlereg.figures.marks import Arrow, Axis, Crosshair, Dots, Mark, Panel, Role
from gentlereg.figures.plot import Plot, padded, tint
from gentlereg.messages import listed
from gentlereg.numerics.exact import Number, Numeric, exact


def _tenths(value: Number) -> str:
    return say(rounded(value, 1))


def _with_height(at: Point, role: Role) -> Dots:
    return Dots([at], role, [number(rounded(at.y, 1))])


def one_strip(sample: Sample, x: Numeric) -> Figure:
    """One vertical strip, with its average and the SD line's prediction for it."""
    strip, (low, high) = strip_at(sample, x), sample.x_range
    predicted, half = Point(strip.x, sample.sd_line()(x)), (high - low) / 24
    plot = Plot(sample, aspect=1).points().sd_line()
    plot.add(
        tint((strip.x - half, strip.x + half), padded(sample.y_range, 0.04), Role.HIGHLIGHT),
        _with_height(predicted, Role.SD_LINE),
        _with_height(strip.centre, Role.HIGHLIGHT),
    )
    return plot.figure(
        f"{the_points(sample)}. The strip at {say(strip.x)} is shaded. Its {strip.n} points "
        f"average {_tenths(strip.average)}, where the SD line predicts {_tenths(predicted.y)}."
    )


def strip_averages(sample: Sample) -> Figure:
    """Every strip's average, with the SD line and the line of best fit.

    >>> strip_averages(Sample([1, 1, 3, 3], [2, 6, 7, 9])).alt.split(". ")[0]
    'The averages of 2 vertical strips run from 4 to 8'
    """
    averages = [strip.centre for strip in strips(sample)]
    plot = Plot(sample, aspect=1).sd_line().best_fit("best fit").add(Dots(averages, Role.HIGHLIGHT))
    first, *_, last = averages
    best, sd = (
        f"from {_tenths(line(first.x))} to {_tenths(line(last.x))}"
        for line in (sample.best_fit(), sample.sd_line())
    )
    return plot.figure(
        f"The averages of {len(averages)} vertical strips run from {_tenths(first.y)} to "
        f"{_tenths(last.y)}. Over the same range, the line of best fit runs {best}, and the SD "
        f"line {sd}."
    )


def standard_units(sample: Sample, xs: Iterable[Numeric]) -> Figure:
    """Both lines in z-scores, with an arrow from the SD line to the best line at each x."""
    lines, way = (sample.sd_line(), sample.best_fit()), 1 if sample.r > 0 else -1
    places = at_least_one(map(exact, xs), "x")
    moves = [[in_z_scores(sample, Point(x, line(x))) for line in lines] for x in places]
    plot = Plot(sample, aspect=1).add(Crosshair([(0, 0)]))
    plot.line(Line(0, way), f"SD line: slope {say(way)}", Role.SD_LINE)
    plot.line(Line(0, sample.r), "best fit", Role.BEST_FIT)
    for start, end in moves:
        plot.add(Arrow([start, end], Role.HIGHLIGHT))
        plot.add(_with_height(start, Role.SD_LINE), _with_height(end, Role.BEST_FIT))
    reach = 1.5 * max(abs(float(start.x)) for start, _ in moves)
    plot.x, plot.y = (Axis(name, limits=(-reach, reach), symbols=True) for name in ("z_x", "z_y"))
    each = listed(f"from {_tenths(start.y)} to {_tenths(end.y)}" for start, end in moves)
    return plot.figure(
        f"On axes of z-scores, the SD line has slope {say(way)} and the line of best fit has "
        f"slope {say(rounded(sample.r))}. Arrows lead from the first to the second, {each}."
    )


def two_rounds(sample: Sample) -> Figure:
    """An arrow from each x to the average y of its strip. x and y must be in the same units."""
    rounds = [((0, strip.x), (1, strip.average)) for strip in strips(sample)]
    marks: list[Mark] = [Arrow(ends, Role.BEST_FIT, weight=0.55) for ends in rounds]
    for side, role in enumerate([Role.DATA, Role.HIGHLIGHT]):
        column = [ends[side] for ends in rounds]
        labels = [number(at[1]) if at in (column[0], column[-1]) else "" for at in column]
        marks.append(Dots(column, role, labels))
    x = Axis(f"{sample.x_name}  →  average {sample.y_name}", margin=0.2, ticks=False)
    lowest, highest = (f"from {say(p[1])} to {say(q[1])}" for p, q in (rounds[0], rounds[-1]))
    alt = (
        f"{len(rounds)} arrows lead from each {sample.x_name} to the average {sample.y_name} that "
        f"goes with it. The lowest goes {lowest}, and the highest {highest}."
    )
    return Figure([Panel(marks, x, Axis("score"), aspect=0.85)], alt)


def both_lines(sample: Sample) -> Figure:
    """The lines of y on x and of x on y, with the averages of the horizontal strips."""
    averages = [(strip.average, strip.x) for strip in strips(sample.swapped())]
    other, plot = x_on_y(sample), Plot(sample, aspect=1).points(named=False)
    plot.best_fit("predicts y").line(other, "predicts x").add(Dots(averages, Role.HIGHLIGHT))
    return plot.figure(
        f"Among {sample.n:,} points, two lines cross at {say(sample.mean_point)}. The line that "
        f"predicts y has slope {say(rounded(sample.best_fit().slope))}, and the line that predicts "
        f"x has slope {say(rounded(other.slope))}. Rings mark the averages of {len(averages)} "
        "horizontal strips."
    )
