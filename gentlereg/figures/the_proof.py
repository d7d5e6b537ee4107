"""The appendix: the three parts of any line's SSE, and the line through the origin."""

from collections.abc import Mapping
from itertools import accumulate

from gentlereg.core.line import Line
from gentlereg.core.sample import Sample
from gentlereg.explain.numbers import equals, say
from gentlereg.figures.alt_text import equation, named_values, total
from gentlereg.figures.figure import Figure, at_least_one
from gentlereg.figures.marks import Arrow, Axis, Panel, Rectangle, Role, Rule
from gentlereg.figures.plot import Plot, padded

PARTS = {"scatter": Role.BEST_FIT, "tilt": Role.TILT, "shift": Role.SHIFT}


def split_bars(sample: Sample, lines: Mapping[str, Line]) -> Figure:
    """Each named line's SSE as three bars, laid end to end: scatter, tilt and shift.

    >>> print(split_bars(Sample([1, 2, 3], [0, 3, 0]), {"AC": Line(0, 0)}).alt.split(". ")[1])
    Every line starts with the same scatter, 6
    """
    splits = {name: sample.sse_split(line) for name, line in lines.items()}
    longest = max(map(sample.sse, at_least_one(lines.values(), "line")))
    x, y = Axis("SSE", limits=(0, longest or 1)), Axis(limits=(-3.2, 0.1), ticks=False)
    panels = []
    for name, split in splits.items():
        parts = zip(PARTS, split, accumulate(split), strict=True)
        bars = [
            Rectangle([(end - size, -row - 1), (end, -row)], PARTS[part], equals(part, size))
            for row, (part, size, end) in enumerate(parts)
        ]
        panels.append(Panel(bars, x, y, equals(f"{name}: SSE", sample.sse(lines[name])), 0.22))
    alt = (
        f"Bars split each line's SSE in three. Every line starts with the same scatter, "
        f"{say(sample.least_sse)}. Tilt adds {named_values({k: s.tilt for k, s in splits.items()})}"
        f". Shift adds {named_values({k: s.shift for k, s in splits.items()})}."
    )
    return Figure(panels, alt, shared=True)


def shift_and_tilt(sample: Sample, line: Line) -> Figure:
    """Two moves that mend any line: slide it to the mean point, then turn it about that point."""
    slid, best = Line.with_slope(line.slope, sample.mean_point), sample.best_fit()

    def move(name: str, before: Rule, after: Rule, role: Role) -> Plot:
        old, new = before.line, after.line
        title = f"{name}: SSE from {say(sample.sse(old))} to {say(sample.sse(new))}"
        arrows = (Arrow([(x, old(x)), (x, new(x))], role) for x in padded(sample.x_range, 0.1))
        plot = Plot(sample, title, aspect=0.66, margin=0.08)
        return plot.points().add(before, after, *arrows).mean_point("")

    shifted = Rule(slid, Role.SHIFT, "shifted")
    plots = [
        move("Shift", Rule(line, Role.TRIAL_LINE, "trial line"), shifted, Role.SHIFT),
        move("Tilt", shifted, Rule(best, Role.BEST_FIT, "best fit"), Role.TILT),
    ]
    alt = (
        f"The line {equation(line)} has SSE {say(sample.sse(line))}. Slid to pass through the mean "
        f"point, it has SSE {say(sample.sse(slid))}. Turned about that point to slope "
        f"{say(best.slope)}, it is the line of best fit, with SSE {say(sample.least_sse)}."
    )
    return Figure(plots, alt, shared=True)


def through_origin(sample: Sample) -> Figure:
    """The best line through (0, 0), beside the best line of all."""
    forced, best = sample.best_fit(through_origin=True), sample.best_fit()
    plot = Plot(sample, aspect=0.85, margin=0.1).points().keep_in_view(forced, best)
    plot.best_fit(equation(best)).line(forced, equation(forced), Role.ORIGIN_LINE)
    plot.spot((0, 0), Role.ORIGIN_LINE, "origin")
    return plot.figure(
        f"Two lines pass among {sample.n:,} points. The best line through the origin is "
        f"{equation(forced)}, with SSE {total(sample.sse(forced))}. The line of best fit is "
        f"{equation(best)}, with SSE {total(sample.least_sse)}."
    )
