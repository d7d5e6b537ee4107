"""Figures for any data: the scatter plot, and lines drawn through it."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from gentlereg.core.checks import deciding_point
from gentlereg.core.groups import Group
from gentlereg.core.line import Line, Point
from gentlereg.core.sample import Sample
from gentlereg.explain.digits import Predict, WorkedSample, as_shown, x_values
from gentlereg.explain.numbers import Shown, equals, say, write_line
from gentlereg.figures.alt_text import between, equation, number, slant, the_points
from gentlereg.figures.figure import Figure
from gentlereg.figures.marks import Arrow, Dots, Role
from gentlereg.figures.plot import Plot, padded
from gentlereg.messages import listed
from gentlereg.numerics.exact import Numeric, exact


def scatter(sample: Sample) -> Figure:
    """The scatter plot.

    >>> scatter(Sample([4, 5, 6], [80, 83, 88])).alt
    'Points A at (4, 80), B at (5, 83) and C at (6, 88), on axes of y against x.'
    """
    plot = Plot(sample).points()
    if sample.n <= 4:
        return plot.figure(
            f"{the_points(sample)}, on axes of {sample.y_name} against {sample.x_name}."
        )
    return plot.figure(
        f"{the_points(sample)}. They lie {between(sample.x_range)} across, "
        f"and {between(sample.y_range)} up."
    )


def fit(
    sample: Sample,
    through_origin: bool = False,
    predict: Predict = (),
    *,
    mean_point: bool = False,
) -> Figure:
    """The data with their line of best fit, and its prediction at one x or several.

    The line is drawn in short dashes where it leaves the data behind. `mean_point` marks (x̄, ȳ).

    >>> fit(Sample(range(5), [1, 3, 5, 7, 9]), predict=[6]).alt
    '5 points of y against x, with the rising line ŷ = 1 + 2x. It predicts 13 at 6.'
    """
    line = sample.best_fit(through_origin)
    heights = {x: line(x) for x in x_values(predict)}
    return _fit(sample, through_origin, heights, equation(line), mean_point)


def _fit(
    sample: Sample,
    through_origin: bool,
    heights: Mapping[Fraction, Shown],
    label: str,
    mean_point: bool = False,
) -> Figure:
    """`label` and `heights` are the line and its predictions, as they are to be written."""
    line = sample.best_fit(through_origin)
    role = Role.ORIGIN_LINE if through_origin else Role.BEST_FIT
    plot = Plot(sample).points().extended(line, [*heights, *[0] * through_origin], role, label)
    for x, y in heights.items():
        words = number((x, y)) if len(heights) <= 4 else ""
        plot.spot((x, line(x)), role, words)
    if through_origin:
        plot.spot((0, 0), role)
    alt = f"{the_points(sample)}, with the {slant(line.slope)} line {label}."
    if mean_point:
        plot.mean_point()
        alt += f" The mean point is marked at {say(sample.mean_point)}."
    if 0 < len(heights) <= 4:
        alt += f" It predicts {listed(f'{say(y)} at {say(x)}' for x, y in heights.items())}."
    return plot.figure(alt)


def worked_fit(sample: WorkedSample, through_origin: bool = False) -> Figure:
    """The first plot of a hand-in. The line is labelled as the worked solution writes it."""
    shown = as_shown(sample, sample.best_fit(through_origin))
    written, is_exact = write_line(*shown.coefficients(fractions=False))
    heights = {x: shown.height(x) for x in sample.predict}
    return _fit(sample, through_origin, heights, f"ŷ {'=' if is_exact else '≈'} {written}")


def residual_plot(sample: WorkedSample, through_origin: bool = False) -> Figure:
    """Its x axis lines up with that of `worked_fit`."""
    line = sample.best_fit(through_origin)
    role = Role.ORIGIN_LINE if through_origin else Role.BEST_FIT
    plot = Plot(sample, aspect=0.5).residuals(line, role)
    errors = plot.drawn.errors(line)
    low, high = min(errors), max(errors)
    plot.x.include += (*sample.predict, *[0] * through_origin)
    plot.y.name, plot.y.include = "residual", (-low, -high)  # which puts zero in the middle
    alt = (
        f"The residual plot: the residual of each point against {sample.x_name}. They go from "
        f"{say(low)} to {say(high)}."
    )
    if (index := deciding_point(sample, through_origin)) is not None:
        at = sample.point(index).x, sample.error(line, index)
        plot.spot(at, Role.HIGHLIGHT, "decides the slope")
        alt += f" A ring marks point {sample.label(index)}, which decides the slope."
    return plot.figure(alt)


def by_group(sample: Sample, groups: Sequence[Group]) -> Figure:
    """The groups with their own lines, and the line that ignores them."""
    plot = Plot(sample, aspect=0.85, margin=0.12).groups(groups).best_fit("all together")
    each = listed(
        f"{label} has " + (f"the line {equation(own.best_fit())}" if own else "no line")
        for label, _, _, own in groups
    )
    return plot.figure(f"{the_points(sample)}, in groups: {each}.")


def stacked(figures: Sequence[Figure], note: str) -> Figure:
    """Several figures as one, each under the last, with a note at the foot."""
    panels = [panel for figure in figures for panel in figure.panels]
    if note:
        panels[-1].marks = [*panels[-1].marks, Dots([], note=note)]
    return Figure(panels, " ".join([*(figure.alt for figure in figures), note]).strip())


def candidates(sample: Sample, lines: Mapping[str, Line]) -> Figure:
    """The data with some lines to choose from, each under its name.

    They all look alike, so that the picture does not give away which is best.
    """
    plot = Plot(sample).points()
    for name, line in lines.items():
        plot.line(line, name).keep_in_view(line)
    each = "; ".join(f"{name}, {equation(line)}" for name, line in lines.items())
    return plot.figure(f"{the_points(sample)}, with these lines: {each}.")


def reading_off(sample: Sample, line: Line, x: Numeric) -> Figure:
    """A prediction read from the picture: up from x to the line, then across to ŷ."""
    at, plot = Point(exact(x), line(x)), Plot(sample).points()
    role = plot.role_of(line)
    plot.x.limits = left, _ = padded([*sample.x_range, at.x], 0.18)
    plot.y.limits = bottom, _ = padded([*sample.y_range, at.y], 0.18)
    plot.line(line, role=role).spot(at, role).add(
        Arrow([(at.x, bottom), at], Role.STEP, equals("x", at.x)),
        Arrow([at, (left, at.y)], Role.STEP, equals("ŷ", at.y)),
    )
    return plot.figure(
        f"An arrow goes up from {say(at.x)} on the {sample.x_name} axis to the line "
        f"{equation(line)}. A second goes across from there to {say(at.y)} on the "
        f"{sample.y_name} axis."
    )
