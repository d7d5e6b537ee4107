"""A histogram, for the slopes of many shuffles or resamples."""

import math
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from gentlereg.figures.drawing.scales import choose_range
from gentlereg.figures.marks import Axis, Bars, Panel, Role, Vertical
from gentlereg.numerics.exact import Number, exact, round_step

MOST_BARS = 45


def histogram(
    values: Sequence[Number],
    extreme: Sequence[Number],
    names: tuple[str, str],
    lines: Sequence[Vertical] = (),
    span: Sequence[Number] = (),
) -> Panel:
    """How often each value came up. The `extreme` ones among them are dark.

    A `span` that holds the values keeps the bars and the x axis still while more values arrive.

    >>> every, dark = histogram([0, 20, 20, 40], [40], ("b", "count")).marks
    >>> [count for _, _, count in every.bars], [count for _, _, count in dark.bars]
    ([1, 2, 1], [1])
    """
    ends = (pick(values) for pick in (min, max) if len(values))
    low, high = choose_range(Axis(margin=0), [*span, *ends, *(line.x for line in lines)])
    width = round_step(exact(high - low) / MOST_BARS)
    every, dark = _bars(values, width, Role.BAR), _bars(extreme, width, Role.EXTREME_BAR)
    tallest = max((count for _, _, count in every.bars), default=1)
    x = Axis(names[0], (low - width, high + width), margin=0.04)
    y = Axis(names[1], limits=(0, 1.2 * tallest), whole=True)
    return Panel([every, dark, *lines], x, y, aspect=0.62)


def _bars(values: Sequence[Number], width: Fraction, role: Role) -> Bars:
    """Bars centred on the multiples of `width`. A value and its negative get mirror bars."""
    step, half = float(width), width / 2
    counts = Counter(int(math.copysign(abs(float(v)) / step + 0.5 + 1e-9, v)) for v in values)
    return Bars([(k * width - half, k * width + half, counts[k]) for k in sorted(counts)], role)
