"""Chapters 1 and 3: the patterns that points make, and how closely they follow a line."""

import math
import random
from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from itertools import product
from statistics import NormalDist

from gentlereg.core.line import Line
from gentlereg.core.pairs import pair_lines
from gentlereg.core.sample import Sample
from gentlereg.explain.numbers import equals, round_half_away, rounded, say
from gentlereg.figures.alt_text import named_values
from gentlereg.figures.figure import Figure, at_least_one
from gentlereg.figures.marks import Axis, Crosshair, Dots, Label, Mark, Panel, Role, Rule
from gentlereg.figures.plot import Plot, dots, padded, shown, sign_role, tint
from gentlereg.messages import listed
from gentlereg.numerics.exact import sign

GALLERY = (-0.99, -0.7, 0, 0.4, 0.8, 0.99)
CLOUD = 50  # points in each of the gallery's samples
SIGNS = {1: "(+)", -1: "(−)"}


def no_single_slope(sample: Sample) -> Figure:
    """Each pair of points has its own line, with its own slope."""
    few = sample.n <= 4  # then a wide margin lets the lines part, so that each can be labelled
    plot = Plot(sample, aspect=0.9, margin=0.45 if few else 0.1).points().pair_lines(labelled=few)
    slopes = named_values({pair.name: pair.line.slope for pair in pair_lines(sample)})
    return plot.figure(
        f"A line is drawn through each pair of the {sample.n} points. The slopes are {slopes}."
    )


def quadrants(sample: Sample) -> Figure:
    """The sign of (x − x̄)(y − ȳ) in each quarter of the plane."""
    plot = Plot(sample, aspect=0.85, margin=0).mean_point("", crosshair=True)
    mean = sample.mean_point
    (left, right), (bottom, top) = padded(sample.x_range, 0.1), padded(sample.y_range, 0.24)
    for (across, x), (up, y) in product([(-1, left), (1, right)], [(-1, bottom), (1, top)]):
        role, at = sign_role(across * up), ((x + mean.x) / 2, y - up * (top - bottom) / 14)
        label = f"{SIGNS[across]}{SIGNS[up]} = {SIGNS[across * up]}"
        plot.add(tint((mean.x, x), (mean.y, y), role), Label([at], role, label))
    signs = {i: math.prod(map(sign, sample.deviation(i))) for i in shown(sample)}
    places = {way: [sample.point(i) for i in signs if signs[i] == way] for way in (1, -1, 0)}
    for way in places:
        plot.add(dots(sample, places[way], sign_role(way) if way else Role.DATA, named=False))
    return plot.figure(
        f"Two lines through the mean point, {say(mean)}, make four quarters. The product of the "
        f"deviations is positive at upper right and lower left, with {len(places[1])} of the "
        f"points shown. It is negative at upper left and lower right, with {len(places[-1])}."
    )


def rectangles(sample: Sample) -> Figure:
    """The signed rectangles whose areas add up to s_xy.

    >>> print(rectangles(Sample([1, 2, 6], [5, 9, 7])).alt.split(". ")[1])
    The signed areas are 4, −2 and 0, and add up to 2.
    """
    plot = Plot(sample, aspect=0.85, margin=0.12).points()
    plot.rectangles(plot.few, named=False)  # a bare number fits inside a small rectangle
    plot.mean_point(crosshair=True)
    areas = f" are {listed(say(dx * dy) for dx, dy in sample.deviations)}, and" if plot.few else ""
    return plot.figure(
        f"A rectangle joins each point to the mean point, {say(sample.mean_point)}. "
        f"The signed areas{areas} add up to {say(sample.s_xy)}."
    )


def _z_dots(sample: Sample, named: bool = True) -> Dots:
    return dots(sample, [sample.z_scores[i] for i in shown(sample)], named=named)


def _z_panel(data: Dots, *marks: Mark, title: str = "", margin: float = 0.1) -> Panel:
    """Equal axes in z-scores, with zero in the middle."""
    far = max(max(z, -z) for point in data.points for z in point)
    x, y = (Axis(name, (-far, far), margin, symbols=True) for name in ("z_x", "z_y"))
    return Panel([Crosshair([(0, 0)]), data, *marks], x, y, title, aspect=1, equal=True)


def z_scores(sample: Sample) -> Figure:
    """The points on axes that count standard deviations from the mean point."""
    mean = Dots([(0, 0)], Role.MEAN_POINT, ["mean point"])
    alt = f"The {sample.n:,} points as z-scores, on equal axes with the mean point at (0, 0)."
    if sample.n > 4:
        return Figure([_z_panel(_z_dots(sample), mean)], alt)
    to_two_places = ((rounded(z_x), rounded(z_y)) for z_x, z_y in sample.z_scores)
    labels = [equals(sample.label(i), z) for i, z in enumerate(to_two_places)]
    panel = _z_panel(Dots(sample.z_scores, labels=labels), mean, margin=0.3)
    return Figure([panel], f"{alt} The points are {listed(labels)}.")


@cache
def gallery_samples() -> tuple[Sample, ...]:
    """Six made-up clouds with the same spread, from falling through shapeless to rising.

    >>> [round(float(sample.r), 2) for sample in gallery_samples()]
    [-0.99, -0.7, 0.0, 0.4, 0.8, 0.99]
    """
    return tuple(_cloud(r, seed) for seed, r in enumerate(GALLERY))


def _cloud(r: float, seed: int) -> Sample:
    """Mix x with errors, which have no correlation with x, in the shares that give r."""
    bell = [round_half_away(NormalDist().inv_cdf((i + 1) / (CLOUD + 1)), 2) for i in range(CLOUD)]
    chance = random.Random(seed)  # only random() is promised to repeat in every Python
    shuffled = Sample(bell, sorted(bell, key=lambda _: chance.random()))
    noise, slope = shuffled.errors(shuffled.best_fit()), Fraction(str(r))
    share = round_half_away(math.sqrt((1 - r * r) * shuffled.s_xx / shuffled.least_sse), 4)
    return Sample(bell, [slope * x + share * e for x, e in zip(bell, noise, strict=True)])


def r_gallery() -> Figure:
    """What different values of r look like."""
    samples, bare = gallery_samples(), Axis(ticks=False, margin=0.08)
    panels = [Panel([Dots(s.points)], bare, bare, equals("r", rounded(s.r)), 0.8) for s in samples]
    alt = (
        f"{len(samples)} clouds of points, with r of {listed(say(rounded(s.r)) for s in samples)}. "
        "They go from a thin falling band, through a shapeless cloud, to a thin rising band."
    )
    return Figure(panels, alt, columns=2, shared=True)


def patterns() -> Figure:
    """Four made-up clouds that differ in direction, form, strength and outliers."""
    strong, bare = _cloud(0.96, 1), Axis(ticks=False)
    stray = (strong.x_range[1] * Fraction(3, 4), strong.y_range[0])
    clouds = {
        "positive, strong": [Dots(strong.points)],
        "negative, weak": [Dots(_cloud(-0.38, 1).points)],
        "curved": [Dots([(x, e / 3 - x * x) for x, e in _cloud(0, 2).points])],
        "with an outlier": [Dots(strong.points), Dots([stray], Role.NEGATIVE)],
    }
    panels = [Panel(marks, bare, bare, title, 0.85) for title, marks in clouds.items()]
    alt = (
        "Four scatter plots: a thin rising band, a wide falling cloud, an arch, and a thin rising "
        "band with one point far below it."
    )
    return Figure(panels, alt, columns=2)


def r_scales_slope(samples: Iterable[Sample]) -> Figure:
    """In z-scores the best line has slope r: the diagonal, flattened by the scatter."""
    every = at_least_one(samples, "sample")
    clearest = min(every, key=lambda sample: sample.r_squared)  # its lines are furthest apart
    panels = []
    for sample in every:
        way, labelled = sign(sample.r) or 1, sample is clearest
        perfect = Rule(Line(0, way), Role.SD_LINE, equals("if r", way) * labelled)
        best = Rule(Line(0, sample.r), Role.BEST_FIT, "best fit" * labelled)
        title = equals("slope = r", rounded(sample.r))
        panels.append(_z_panel(_z_dots(sample, named=False), perfect, best, title=title))
    alt = (
        "Points in z-scores, with a perfect line and the line of best fit, which is never steeper. "
        f"Panel by panel, its slope is r: {listed(say(rounded(sample.r)) for sample in every)}."
    )
    return Figure(panels, alt, columns=min(len(panels), 2), shared=True)
