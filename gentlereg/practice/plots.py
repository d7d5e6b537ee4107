"""Points to judge by eye, and figures of them.

Alt text says where the points are, and never what pattern they make: that is the question.
Only + − × ÷ and √ are used on floats, since every machine rounds those alike.
"""

from collections.abc import Iterable, Sequence
from math import fsum, sqrt
from typing import NamedTuple, TypeAlias

from gentlereg.core.line import Line
from gentlereg.explain.numbers import say
from gentlereg.figures.figure import Figure
from gentlereg.figures.marks import Axis, Dots, Mark, Panel, Role, Rule
from gentlereg.numerics.exact import Number
from gentlereg.practice.draft import Draft

Points: TypeAlias = tuple[tuple[int, int], ...]

MOST_LISTED = 24  # more points than this are described a strip at a time
STRIPS = 6
X, Y, ERROR = (Axis(name, symbols=True, margin=0.08) for name in ("x", "y", "error, e"))
ZERO = Rule(Line(0, 0), Role.BEST_FIT)
PATTERNS = (
    {"band": "a horizontal band with no pattern"},
    {"U": "a U shape", "arch": "an upside-down U"},
    dict.fromkeys(("widening", "narrowing"), "a band that is wider at one end"),
    {"outlier": "one point far from the others"},
)
"""What a residual plot can show: the shapes that mean the same, each with how it looks."""


def with_correlation(draft: Draft, r: float, n: int = 42) -> Points:
    """Whole points whose correlation is within 0.02 of r."""
    x = [10 + 2 * i + jog for i, jog in enumerate(draft.several(n, 0, 1))]
    noise = [p + q for p, q in zip(draft.several(n, 0, 50), draft.several(n, 0, 20), strict=True)]
    z_x, z_noise = _standard(x), _standard(_errors(x, noise))
    middle, spread = draft.between(50, 90), draft.between(12, 18)
    z_y = (r * u + sqrt(1 - r * r) * v for u, v in zip(z_x, z_noise, strict=True))
    return tuple(zip(x, (round(middle + spread * z) for z in z_y), strict=True))


def _standard(values: Sequence[float]) -> list[float]:
    mean = fsum(values) / len(values)
    spread = sqrt(fsum((v - mean) * (v - mean) for v in values) / len(values))
    return [(v - mean) / spread for v in values]


def _errors(x: Sequence[int], y: Sequence[int]) -> list[float]:
    """The errors of the best line. A Sample would give them too, but slowly for so many drafts."""
    z_x, mean = _standard(x), sum(y) / len(y)
    slope = fsum(z * v for z, v in zip(z_x, y, strict=True)) / len(y)
    return [v - mean - slope * z for z, v in zip(z_x, y, strict=True)]


def residuals(draft: Draft, shape: str, n: int) -> Points:
    """An even number of errors, at x = 1, 2, 3 …, that have one of the shapes and no trend."""
    # Each two neighbours lie on opposite sides, so that chance adds no shape of its own.
    sides = [side for coin in draft.several(n // 2, 0, 1) for side in (2 * coin - 1, 1 - 2 * coin)]
    sizes, heights = draft.several(n, 0, 10), []
    for i, (side, size) in enumerate(zip(sides, sizes, strict=True)):
        reach = side * (0.3 if i % 3 == 1 else 1)  # so that the middle of a band is not empty
        along = (n - 1 - i if shape == "narrowing" else i) / (n - 1)
        if shape in ("U", "arch"):
            bend = 150 * (along - 0.5) * (along - 0.5)
            heights.append(round((bend if shape == "U" else -bend) + side * size / 3))
        elif shape in ("widening", "narrowing"):
            heights.append(round(reach * (1 + 24 * along * along) * (0.7 + size / 30)))
        else:
            heights.append(round(reach * (3 + size / 2.5)))
    if shape == "outlier":
        heights[draft.between(n // 4, 3 * n // 4)] = draft.sign() * draft.between(28, 36)
    x = range(1, n + 1)
    return tuple(zip(x, map(round, _errors(x, heights)), strict=True))


def about_a_line(errors: Iterable[tuple[int, int]], line: Line) -> Points:
    """The points that have these errors."""
    a, b = int(line.intercept), int(line.slope)
    return tuple((x, a + b * x + e) for x, e in errors)


def where(points: Points) -> str:
    """The points, for alt text."""
    ordered = sorted(points)
    if len(points) <= MOST_LISTED:
        return ", ".join(f"({say(x)}, {say(y)})" for x, y in ordered)
    size = len(points) // STRIPS
    strips = ([y for _, y in ordered[k * size : (k + 1) * size]] for k in range(STRIPS))
    spans = "; ".join(f"{say(min(strip))} to {say(max(strip))}" for strip in strips)
    return f"in {STRIPS} strips from left to right, at heights of {spans}"


def heights(points: Points) -> str:
    """Evenly spaced points, for alt text."""
    return ", ".join(say(y) for _, y in points)


def ends(line: Line, low: int, high: int) -> str:
    return f"from ({low}, {say(line(low))}) to ({high}, {say(line(high))})"


def ruled(name: str, *ends: Number) -> tuple[Axis, range]:
    """An axis that holds these ends between round numbers, and those numbers."""
    low, high = sorted(ends)
    for gap in (1, 2, 5, 10, 20, 50, 100, 200):
        ticks = range(int(low // gap) * gap, int(high // gap + 1) * gap + 1, gap)
        if len(ticks) <= 7:
            break
    # With fewer than five, the figure would choose closer numbers of its own.
    ticks = range(ticks.start, max(ticks.stop, ticks.start + 4 * gap + 1), gap)
    return Axis(name, limits=(ticks[0], ticks[-1])), ticks


def show(draft: Draft, alt: str, *marks: Mark, x: Axis = X, y: Axis = Y) -> None:
    """Give the question a figure of one panel."""
    draft.figure = Figure((Panel(marks, x, y),), alt)


def scatter_plot(draft: Draft, points: Points) -> None:
    show(draft, f"A scatter plot of {len(points)} points. They are {where(points)}.", Dots(points))


class Plot(NamedTuple):
    """A small plot to choose: why it is right or wrong, its share of the alt text, its marks."""

    reason: str
    alt: str
    marks: tuple[Mark, ...]


def pick_a_plot(
    draft: Draft,
    prompt: str,
    alt: str,
    plots: Sequence[Plot],
    right: Plot,
    y: Axis = Y,
    beside: tuple[Panel, ...] = (),
) -> None:
    """Ask for a choice among Plot 1, Plot 2 and so on. With no other panel, they share axes."""
    panels, reasons = list(beside), {}
    for number, plot in enumerate(plots, start=1):
        name = f"Plot {number}"
        panels.append(Panel(plot.marks, X, y, name, aspect=0.9))
        alt += f" In {name}, {plot.alt}."
        reasons[name] = plot.reason
    draft.figure = Figure(tuple(panels), alt, columns=2, shared=not beside)
    draft.pick(prompt, f"Plot {plots.index(right) + 1}", right.reason, reasons, in_order=True)


def pick_a_meaning(draft: Draft, prompt: str, *meanings: str) -> None:
    """Show a residual plot, and ask what it means. There is a meaning for each of the patterns."""
    patterns = dict(zip(meanings, PATTERNS, strict=True))
    right = draft.choice(meanings)
    shape = draft.choice(list(patterns[right]))
    errors = residuals(draft, shape, 24)
    alt = f"A residual plot. From left to right, the errors are {heights(errors)}."
    show(draft, alt, ZERO, Dots(errors), y=ERROR)
    reasons = {
        words: f"For that, you would see {' or '.join(dict.fromkeys(shapes.values()))}."
        for words, shapes in patterns.items()
    }
    draft.pick(prompt, right, f"The plot shows {patterns[right][shape]}.", reasons, in_order=True)
