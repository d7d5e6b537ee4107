"""Chapter 5: the best slope as an average of the slopes of pairs."""

from collections.abc import Sequence
from fractions import Fraction

from gentlereg.core import pairs
from gentlereg.core.line import Line
from gentlereg.core.sample import Sample
from gentlereg.explain.numbers import equals, say
from gentlereg.figures.alt_text import named_values, slant, the_points
from gentlereg.figures.figure import Figure
from gentlereg.figures.marks import (
    Area,
    Arrow,
    Axis,
    Curve,
    Dots,
    Label,
    Mark,
    Panel,
    Role,
    Segment,
)
from gentlereg.figures.plot import Plot, along, padded

NUDGE = 1
SHORT_RUN, LONG_RUN = 1, 5


def _slopes_and_weights(every: Sequence[pairs.PairLine]) -> tuple[str, str]:
    slopes = named_values({pair.name: pair.line.slope for pair in every})
    return slopes, named_values({pair.name: pair.weight for pair in every})


def pair_lines(sample: Sample, weighted: bool = False) -> Figure:
    """The line through each pair of points, with the best line. Weights show as thickness.

    >>> print(pair_lines(Sample([4, 5, 6], [80, 83, 88]), weighted=True).alt.split(". ")[1])
    Thickness shows weight: 1 for AB, 4 for AC and 1 for BC
    """
    few = sample.n <= 4  # then a wide margin lets the lines part, so that each can be labelled
    plot = Plot(sample, aspect=1.05, margin=0.45 if few else 0.1)
    plot.points().pair_lines(weighted, labelled=few).best_fit("best fit")
    slopes, weights = _slopes_and_weights(pairs.pair_lines(sample))
    thickness = f" Thickness shows weight: {weights}." if weighted else ""
    return plot.figure(
        f"Lines through each pair of points have slopes {slopes}.{thickness} "
        f"The line of best fit has slope {say(sample.best_fit().slope)}."
    )


def averages(sample: Sample) -> Figure:
    """The plain average of the pair lines, against their weighted average: the best line."""
    plain, b = pairs.plain_average(sample), sample.best_fit().slope
    plot = Plot(sample, aspect=0.85, margin=0.12).points().best_fit(equals("best fit: slope", b))
    plot.line(plain, equals("plain average: slope", plain.slope)).keep_in_view(plain)
    return plot.figure(
        f"{the_points(sample)}. The plain average of the pair lines is {slant(plain.slope)}, with "
        f"slope {say(plain.slope)}. The line of best fit is {slant(b)}, with slope {say(b)}."
    )


def slope_balance(sample: Sample) -> Figure:
    """The pair slopes as weights on a beam, which balances at the best slope."""
    every, b = pairs.pair_lines(sample), sample.best_fit().slope
    heaviest = max(pair.weight for pair in every)
    shares = [float(pair.weight / heaviest) for pair in every]
    tops = [(pair.line.slope, 0.2 + 0.8 * share) for pair, share in zip(every, shares, strict=True)]
    labels = [equals(f"{pair.name}: w", pair.weight) for pair in every if len(every) <= 6]
    left, right = padded((slope for slope, _ in tops), 0.12)
    half_base, floor = (right - left) / 22, -0.3
    pivot = [(b, 0), (b - half_base, floor), (b + half_base, floor), (b, 0)]
    marks: list[Mark] = [
        *(Segment([(slope, 0), (slope, top)], Role.PAIR_LINE) for slope, top in tops),
        Dots(tops, Role.PAIR_LINE, labels, sizes=[10 * share for share in shares]),
        Segment([(left, 0), (right, 0)], Role.DATA, weight=1.8),
        Area(pivot, Role.BEST_FIT),
        Curve(pivot, Role.BEST_FIT, weight=0.7),
        Label([(b, floor / 2)], Role.BEST_FIT, equals("b", b)),
    ]
    panel = Panel(marks, Axis("slope"), Axis(limits=(floor, 1.35), ticks=False), aspect=0.5)
    slopes, weights = _slopes_and_weights(every)
    alt = (
        f"A beam is marked with slopes: {slopes}. On them stand weights of {weights}. "
        f"It balances at {say(b)}, the slope of best fit."
    )
    return Figure([panel], alt)


def _swing(run: int) -> tuple[Panel, str]:
    """A pair whose second point is nudged up and down, and how much its slope changes."""
    steady, far = Line(0, Fraction(1, 4)), LONG_RUN + 1
    start, end = (0, 0), (run, steady(run))
    up, down = (run, steady(run) + NUDGE), (run, steady(run) - NUDGE)
    high, low = Line.through(start, up), Line.through(start, down)
    marks: list[Mark] = [
        Area([start, (far, high(far)), (far, low(far))], Role.PAIR_LINE),
        along(steady, (0, far), Role.PAIR_LINE),
        *(Segment([start, (far, line(far))], Role.TRIAL_LINE, weight=0.7) for line in (high, low)),
        Arrow([end, up], Role.ERROR, "moved"),
        Arrow([end, down], Role.ERROR),
        Dots([start, end]),
    ]
    x, y = Axis(limits=(-0.3, far), ticks=False), Axis(limits=(-1.6, 3.2), ticks=False)
    change = say(high.slope - steady.slope)
    title = f"{equals('run', run)}: the slope changes by {change} each way"
    return Panel(marks, x, y, title, aspect=0.45), change


def wobble() -> Figure:
    """The same nudge in y swings a short pair's line far more than a long pair's."""
    (short, big), (long, small) = _swing(SHORT_RUN), _swing(LONG_RUN)
    alt = (
        f"Two pairs of points, each with one point moved up and down by {say(NUDGE)}. With a run "
        f"of {say(SHORT_RUN)}, the slope changes by {big}. With "
        f"a run of {say(LONG_RUN)}, it changes by {small}."
    )
    return Figure([short, long], alt, shared=True)
