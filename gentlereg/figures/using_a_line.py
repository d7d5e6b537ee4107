"""Chapter 7: reading a line, predicting with it, and scoring it."""

from gentlereg.core.gain import flat_line
from gentlereg.core.line import Line, Point
from gentlereg.core.sample import Sample
from gentlereg.core.strips import strip_at
from gentlereg.explain.numbers import equals, rounded, say
from gentlereg.figures.alt_text import between, equation, number, the_points, total
from gentlereg.figures.figure import Figure
from gentlereg.figures.marks import Dots, Role
from gentlereg.figures.plot import Plot
from gentlereg.numerics.exact import Number, Numeric, exact


def _whole(value: Number, unit: str) -> str:
    """A label to the nearest whole unit."""
    return f"{number(rounded(value, 0))} {unit}"


def slope_step(sample: Sample, start: Numeric, run: Numeric, x_unit: str, y_unit: str) -> Figure:
    """The slope of the best line, as one step along it in the data's own units."""
    line, left, length = sample.best_fit(), exact(start), exact(run)
    p, q = (Point(x, line(x)) for x in (left, left + length))
    across, rise = f"{say(length)} {x_unit}", q.y - p.y
    plot = Plot(sample, aspect=0.9).points().best_fit().step(p, q, across, _whole(rise, y_unit))
    plot.x.include = (q.x + length * 3 / 4,)  # room for the label beside the rise
    return plot.figure(
        f"{the_points(sample)}, with the line {equation(line)}. A step of {across} along it "
        f"changes the prediction by {say(rounded(rise, 0))} {y_unit}."
    )


def prediction(sample: Sample, x: Numeric, unit: str) -> Figure:
    """One prediction, among the real points that have the same x."""
    strip, predicted = strip_at(sample, x), sample.best_fit()(x)
    heights = sorted(set(strip.y))
    low, high = heights[0], heights[-1]
    labels = [_whole(y, unit) if y in (low, high) else "" for y in heights]
    plot = Plot(sample, aspect=0.9).points().best_fit()
    plot.add(Dots([(strip.x, y) for y in heights], Role.HIGHLIGHT, labels))
    plot.spot((strip.x, predicted), Role.STEP, _whole(predicted, unit))
    return plot.figure(
        f"{the_points(sample)}. At {say(strip.x)}, the line predicts {say(rounded(predicted, 0))} "
        f"{unit}. The {strip.n} real points there run from {say(low)} to {say(high)} {unit}."
    )


def extrapolation(sample: Sample, x: Numeric, unit: str) -> Figure:
    """The best line, carried beyond the data to x and to its intercept."""
    line, far = sample.best_fit(), exact(x)
    plot = Plot(sample, aspect=0.9).points().extended(line, [0, far])
    plot.spot((far, line(far)), Role.HIGHLIGHT, f"prediction {_whole(line(far), unit)}")
    plot.spot((0, line.intercept), Role.BEST_FIT, f"intercept {_whole(line.intercept, unit)}")
    return plot.figure(
        f"{the_points(sample)}, all {between(sample.x_range)} across. Their line goes on "
        f"in dashes to {say(rounded(line(far), 0))} {unit} at {say(far)}, and to its intercept, "
        f"{say(rounded(line.intercept, 0))} {unit}."
    )


def gain(sample: Sample) -> Figure:
    """The squared errors of guessing the mean, above those of the best line.

    >>> gain(Sample([1, 2, 4, 5], [5, 4, 12, 11])).panels[1].title
    'Using the line: SSE = 10'
    """
    best, plots = sample.best_fit(), []
    for line, role, title in (
        (flat_line(sample), Role.TRIAL_LINE, equals("Guessing the mean: s_yy", sample.s_yy)),
        (best, Role.BEST_FIT, equals("Using the line: SSE", sample.least_sse)),
    ):
        plot = Plot(sample, title, aspect=0.55).points(named=False).line(line, role=role)
        plots.append(plot.error_squares(line, labelled=plot.few, tilt=1))
    alt = (
        f"Squares stand on the errors of {sample.n:,} points. From the mean, "
        f"{say(sample.y_bar)}, their areas add up to {say(sample.s_yy)}. From the line "
        f"{equation(best)}, they add up to {say(sample.least_sse)}."
    )
    return Figure(plots, alt, shared=True)


def two_units(sample: Sample, converted: Sample) -> Figure:
    """The same points in two sets of units."""
    plots, alt = [], "Two scatter plots of the same shape."
    for version in sample, converted:
        facts = f"{equals('slope', version.best_fit().slope)}, {equals('r', rounded(version.r))}"
        plots.append(Plot(version, facts, aspect=0.5).points().best_fit())
        alt += f" {version.y_name.capitalize()} against {version.x_name} has {facts}."
    return Figure(plots, alt)


def two_opponents(sample: Sample) -> Figure:
    """The errors of guessing the mean, beside those of guessing zero."""
    plots = [
        Plot(sample, title, aspect=1.6).errors(line).line(line).points()
        for line, title in ((flat_line(sample), "Guessing the mean"), (Line(0, 0), "Guessing zero"))
    ]
    alt = (
        f"{the_points(sample)}, twice. Their errors are measured first from the "
        f"mean, {say(sample.y_bar)}, and then from zero. The squared errors add "
        f"up to {total(sample.s_yy)} and to {total(sample.sum_yy)}."
    )
    return Figure(plots, alt, columns=2, shared=True)
