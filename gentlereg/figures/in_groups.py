"""Chapters 9 and 13: the slope within groups, two groups as a slope, and a variable held fixed."""

from collections.abc import Mapping, Sequence

from gentlereg.core.groups import holding, within_groups
from gentlereg.core.influence import pooled
from gentlereg.core.line import Line
from gentlereg.core.sample import Sample
from gentlereg.errors import RegressionError
from gentlereg.explain.numbers import equals, say
from gentlereg.figures.alt_text import the_points
from gentlereg.figures.figure import Figure, at_least_one
from gentlereg.figures.marks import Role
from gentlereg.figures.plot import Plot, with_roles
from gentlereg.messages import listed
from gentlereg.numerics.exact import Number, Numeric


def _everyone(samples: Mapping[str, Sample]) -> Sample:
    return pooled(*at_least_one(samples.values(), "group"))


def _add_groups(plot: Plot, samples: Mapping[str, Sample], slope: Number | None = None) -> Plot:
    """Each group's points and named line. The line has the group's own slope, or the one given."""
    for (name, own), role in with_roles(samples.items()):
        line = own.best_fit() if slope is None else Line.with_slope(slope, own.mean_point)
        plot.add(*Plot(own).points(role, named=False).extended(line, (), role, name).marks)
    return plot


def _slopes(everyone: Sample, samples: Mapping[str, Sample]) -> str:
    """The pooled slope and each group's, for alt text."""
    each = listed(f"{say(s.best_fit().slope)} for {name}" for name, s in samples.items())
    return (
        f"{the_points(everyone)}, in {len(samples)} groups. One line through them all has slope "
        f"{say(everyone.best_fit().slope)}. The groups' own lines have slopes of {each}."
    )


def pooled_and_apart(samples: Mapping[str, Sample]) -> Figure:
    """Groups thrown together with one line, above the same groups with a line each."""
    everyone = _everyone(samples)
    together = Plot(everyone, "All together", margin=0.12).points().best_fit()
    apart = _add_groups(Plot(everyone, "Group by group"), samples)
    return Figure([together, apart], _slopes(everyone, samples), shared=True)


def lurking(samples: Mapping[str, Sample]) -> Figure:
    """Each group's line and the line for them all, in one panel."""
    everyone = _everyone(samples)
    plot = _add_groups(Plot(everyone, aspect=0.85), samples).best_fit("all together")
    return plot.figure(_slopes(everyone, samples))


def common_slope(samples: Mapping[str, Sample]) -> Figure:
    """Groups with one slope, each through its own mean point, and the line that ignores them."""
    everyone = _everyone(samples)
    labels = [name for name, sample in samples.items() for _ in range(sample.n)]
    slope = within_groups(everyone, labels).slope
    plot = Plot(everyone, aspect=0.85, margin=0.12)
    _add_groups(plot, samples, slope).best_fit("all together")
    return plot.figure(
        f"{the_points(everyone)}, in {len(samples)} groups. Each group has a line with slope "
        f"{say(slope)}. One line through them all has slope {say(everyone.best_fit().slope)}."
    )


def two_means(sample: Sample) -> Figure:
    """Two groups, at x = 0 and x = 1. The line of best fit joins their means."""
    if set(sample.x) != {0, 1}:
        raise RegressionError("To compare two groups, give each point an x of 0 or 1.")
    line, plot = sample.best_fit(), Plot(sample, margin=0.12).points(named=False).best_fit()
    plot.x.whole, plot.x.margin = True, 0.55
    for x in 0, 1:
        plot.spot((x, line(x)), Role.MEAN_POINT, equals("mean", line(x)))
    return plot.figure(
        f"{the_points(sample)}, in two columns. The line joins the mean of the left column, "
        f"{say(line(0))}, to the mean of the right column, {say(line(1))}."
    )


def three_fits(sample: Sample, held: Sequence[Numeric], name: str) -> Figure:
    """x on the variable to hold fixed, y on that variable, and then the errors on each other."""
    left = holding(sample, held).sample
    fits = [
        Sample(held, sample.x, x_name=name, y_name=sample.x_name),
        Sample(held, sample.y, x_name=name, y_name=sample.y_name),
        Sample(left.xs, left.ys, x_name="error in fit 1", y_name="error in fit 2"),
    ]
    plots, alt = [], f"Three plots of {sample.n:,} points."
    for number, fit in enumerate(fits, start=1):
        line = fit.best_fit()
        plot = Plot(fit, equals(f"Fit {number}: slope", line.slope), aspect=0.5)
        if number < 3:
            plot.errors(line)
        plots.append(plot.points().best_fit())
        alt += f" Fit {number} is {fit.y_name} against {fit.x_name}, with slope {say(line.slope)}."
    return Figure(plots, alt)
