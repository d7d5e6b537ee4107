"""Chapter 10: the slopes that luck alone can make."""

import math
from collections.abc import Sequence

from gentlereg.core.imagined import every_shuffle
from gentlereg.core.resampling import ShuffleTest, shuffled
from gentlereg.core.sample import Sample
from gentlereg.explain.numbers import equals, rounded, say
from gentlereg.figures.alt_text import equation, slant, the_points
from gentlereg.figures.figure import Figure
from gentlereg.figures.histogram import histogram
from gentlereg.figures.marks import Dots, Role, Span, Vertical
from gentlereg.figures.plot import Plot
from gentlereg.messages import listed


def from_population(population: Sample, indexes: Sequence[int]) -> Figure:
    """A whole population and its line, with a sample filled in and the sample's own line."""
    sample = population.take(indexes)
    whole, part = population.best_fit(), sample.best_fit()
    plot = Plot(population, margin=0.3)
    plot.x.margin = 0.55  # room for the labels
    plot.points(Role.GUIDE, named=False).add(Dots(sample.points, radius=5))
    plot.line(whole, "population").line(part, "sample", Role.BEST_FIT)
    return plot.figure(
        f"{the_points(population)}, whose line is {slant(whole.slope)}. Filled dots mark a "
        f"sample of {sample.n}, whose line is {slant(part.slope)}, with slope {say(part.slope)}."
    )


def trend(sample: Sample) -> Figure:
    """The line of best fit among points that leave no room for its equation."""
    line = sample.best_fit()
    alt = f"{the_points(sample)}, with the {slant(line.slope)} line {equation(line)}."
    return Plot(sample).points().best_fit().figure(alt)


def shuffles(sample: Sample, seed: int = 0) -> Figure:
    """The real points, and then shuffles: all the others for three points, or three at random."""
    if sample.n <= 3:
        samples = every_shuffle(sample)
    else:
        samples = [sample, *(shuffled(sample, seed, number) for number in range(3))]
    slopes = [rounded(each.best_fit().slope) for each in samples]
    plots = [
        Plot(each, equals("b", slope)).points(named=False).best_fit()
        for each, slope in zip(samples, slopes, strict=True)
    ]
    plots[0].title = equals("Real: b", slopes[0])
    alt = (
        f"{the_points(sample)}, whose slope is {say(slopes[0])}. After shuffles of "
        f"{sample.y_name}, the slopes are {listed(map(say, slopes[1:]))}."
    )
    return Figure(plots, alt, columns=2, shared=True)


def shuffle_histogram(sample: Sample, test: ShuffleTest, span: Span | None = None) -> Figure:
    """The slopes of the shuffles. Those that are at least as steep as the real one are red.

    A `span` that holds every slope keeps the axis still while more shuffles arrive.
    """
    b = sample.best_fit().slope
    # The test counted ties exactly, so let its count decide which slopes are red.
    steepest = sorted(test.slopes, key=math.fabs, reverse=True)[: test.as_steep]
    lines = [Vertical(b, label="real slope"), Vertical(-b, Role.GUIDE)]
    names = "slope after a shuffle", "shuffles"
    low, high = (rounded(pick(test.slopes, default=0)) for pick in (min, max))
    alt = (
        f"A histogram of the slopes of {test.shuffles:,} shuffles, from {say(low)} to {say(high)}. "
        f"A dashed line marks the real slope, {say(b)}. Of the shuffles, {test.as_steep:,} are at "
        "least as far from zero."
    )
    return Figure([histogram(test.slopes, steepest, names, lines, span or ())], alt)
