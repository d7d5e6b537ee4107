"""The refresher: adding on a number line, and fractions as parts of a bar."""

from collections.abc import Sequence

from gentlereg.explain.numbers import say
from gentlereg.figures.alt_text import across
from gentlereg.figures.figure import Figure, at_least_one
from gentlereg.figures.marks import Arrow, Axis, Bars, Dots, Mark, Panel, Rectangle, Role, Segment
from gentlereg.messages import listed


def number_line(start: int, step: int) -> Figure:
    """An arrow from `start` to `start + step`.

    >>> number_line(3, -5).alt
    'On a number line, an arrow goes 5 left, from 3 to −2.'
    """
    end = start + step
    low, high = min(0, start, end) - 1, max(0, start, end) + 1
    marks: list[Mark] = [
        Arrow([(start, 1), (end, 1)], Role.STEP, across(step)),
        *(Segment([(x, 0), (x, 1)], dashed=True) for x in (start, end)),
        *(Segment([(x, 0), (x, 0.2)]) for x in range(low, high + 1)),
        Dots([(start, 0), (end, 0)]),
    ]
    x, y = Axis(limits=(low - 0.5, high + 0.5), whole=True), Axis(limits=(0, 2), ticks=False)
    alt = f"On a number line, an arrow goes {across(step)}, from {say(start)} to {say(end)}."
    return Figure([Panel(marks, x, y, aspect=0.22)], alt)


def fraction_bars(fractions: Sequence[tuple[int, int]]) -> Figure:
    """For each (top, bottom), a bar from 0 to 1 in `bottom` equal parts, with `top` coloured.

    >>> fraction_bars([(3, 4), (6, 8)]).alt
    'Bars from 0 to 1. The coloured parts are 3 of 4 and 6 of 8.'
    """
    x, y = Axis(limits=(0, 1)), Axis(limits=(0, 1), ticks=False)
    panels = []
    for top, bottom in at_least_one(fractions, "fraction"):
        parts = [(k / bottom, (k + 1) / bottom) for k in range(bottom)]
        plain = Bars([(left, right, 1) for left, right in parts[top:]])
        coloured = [Rectangle([(p, 0), (q, 1)], Role.POSITIVE) for p, q in parts[:top]]
        panels.append(Panel([plain, *coloured], x, y, f"{top} of {bottom} equal parts", 0.12))
    each = listed(f"{top} of {bottom}" for top, bottom in fractions)
    return Figure(panels, f"Bars from 0 to 1. The coloured parts are {each}.")
