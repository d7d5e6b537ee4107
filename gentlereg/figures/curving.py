"""Chapter 12: points that curve, and the scales on which they are straight."""

import math

from gentlereg.core.curves import Curve
from gentlereg.core.sample import Sample
from gentlereg.explain.numbers import say
from gentlereg.figures.alt_text import slant, the_points
from gentlereg.figures.figure import Figure
from gentlereg.figures.marks import Role
from gentlereg.figures.plot import Plot

BASES = {"ln": math.e, "log10": 10, "log2": 2}


def _plain(sample: Sample, title: str = "") -> Plot:
    return Plot(sample, title, margin=0.08).points(named=False)


def straightened(curve: Curve, log_axes: bool = False) -> Figure:
    """The rewritten points and their line. `log_axes` numbers logarithms in the original units."""
    sample, original, slope = curve.sample, curve.original, curve.line.slope
    plot = _plain(sample).extended(curve.line)
    for axis, name, scale in (
        (plot.x, original.x_name, curve.x_as),
        (plot.y, original.y_name, curve.y_as),
    ):
        if log_axes and scale in BASES:
            axis.name, axis.log_base = f"{name}, log scale", BASES[scale]
    fit = f" and r is {say(sample.r)}" if sample.s_yy else ""
    return plot.figure(
        f"{sample.n:,} points of {sample.y_name} against {sample.x_name}, with a "
        f"{slant(slope)} straight line. Its slope is {say(slope)}{fit}."
    )


def curve_fit(curve: Curve, later: Sample | None = None) -> Figure:
    """The points in their original units, with the fitted curve. It goes on to any `later` ones."""
    sample = curve.original
    plot, (low, high) = _plain(sample).curve(curve), sample.x_range
    alt = (
        f"{the_points(sample)}, with a curve that goes from {say(curve(low))} on the left to "
        f"{say(curve(high))} on the right."
    )
    if later:
        end, real = max(later.points)
        plot.curve(curve, Role.TRIAL_LINE, "extrapolation", span=(high, end))
        plot.add(*Plot(later).points(Role.HIGHLIGHT, named=False).marks)
        alt += (
            f" Dashes carry it on to {say(curve(end))} at {say(end)}. Rings show {later.n:,} later "
            f"points, and the last is at {say(real)}."
        )
    return plot.figure(alt)


def before_and_after(curve: Curve, log_axes: bool = False) -> Figure:
    """The points as they came, above the same points rewritten, with their line."""
    sample, straight = curve.original, straightened(curve, log_axes)
    before, [after] = _plain(sample, "Before"), straight.panels
    after.title = "After"
    before.aspect = after.aspect = 0.6
    low, high = sample.y_range
    alt = (
        f"Before: {the_points(sample)}, with heights from {say(low)} to {say(high)}. "
        f"After: {straight.alt}"
    )
    return Figure([before, after], alt)
