"""Plots made of characters, for a terminal or a Markdown file."""

import math
from collections import Counter
from fractions import Fraction

from gentlereg.core.line import Line
from gentlereg.core.resampling import ShuffleTest
from gentlereg.core.sample import Sample
from gentlereg.explain.digits import shown_value
from gentlereg.explain.numbers import Shown, in_full, write
from gentlereg.explain.solution import CHECKING
from gentlereg.explain.to_text import spell
from gentlereg.numerics.exact import Number, exact, magnitude, round_step, sign
from gentlereg.numerics.rounding import as_float
from gentlereg.report.analysis import Analysis
from gentlereg.report.outline import LAST_CHECK, SHUFFLE

ACROSS, UP = 48, 5  # steps from the least x to the greatest, and from 0 to the top
MOST = 300  # of more points than this, the plot takes some from each part of the cloud
BARS = 6  # at most, on each side of 0


def text_plot(found: Analysis, title: str, encoding: str = "utf-8") -> str:
    """The plot that follows the step with this title, if there is one."""
    if title == CHECKING:
        return residual_plot(found.sample, found.line, encoding)
    if title == LAST_CHECK and found.last_fit:
        return residual_plot(found.last_fit, found.last_fit.best_fit(), encoding, "x left")
    if title == SHUFFLE and found.shuffle:
        return histogram(found.shuffle, found.line.slope, encoding)
    return ""


def residual_plot(sample: Sample, line: Line, encoding: str, across: str = "x") -> str:
    """A star for each residual. Only one that is exactly 0 lies on the line of dashes."""
    indexes = {*range(0, sample.n, math.ceil(sample.n / MOST))}
    indexes |= sample.landmarks if sample.n > MOST else set()
    spots = [(exact(sample.point(i).x), exact(sample.error(line, i))) for i in indexes]
    (low, high), largest = map(exact, sample.x_range), max(abs(e) for _, e in spots) or Fraction(1)
    step = Fraction(10) ** magnitude(largest) / 2
    top = math.ceil(largest / step) * step
    rows = {up: ["-" if up == 0 else " "] * (ACROSS + 1) for up in range(UP, -UP - 1, -1)}
    for x, e in spots:
        rows[round(UP * e / top) or sign(e)][round(ACROSS * (x - low) / (high - low))] = "*"
    labels = {up: _label(in_full(top * up / UP), encoding) for up in (UP, 0, -UP)}
    first, last = (_label(shown_value(sample, "x", x), encoding) for x in sample.x_range)
    margin = len(labels[-UP]) + 4
    lines = [f"{labels.get(up, ''):>{margin}} | {''.join(row)}" for up, row in rows.items()]
    ends = f"{first} {last:>{max(ACROSS - len(first), 0)}}   {across}"
    lines = [f"{'e':>{margin + 2}}", *lines, " " * (margin + 3) + ends]
    if len(spots) < sample.n:
        lines.append(f"    This plot shows {len(spots):,} of the {sample.n:,} points.")
    return "\n".join(line.rstrip() for line in lines)


def histogram(test: ShuffleTest, slope: Number, encoding: str) -> str:
    """A bar for each round slope, with the count of the shuffles that are nearest to it."""
    reach = max(abs(exact(pick(test.slopes))) for pick in (min, max)) or Fraction(1)
    step = round_step(reach / BARS)
    width = as_float(step)
    counts = Counter(round(each / width) for each in test.slopes)
    real, tallest = round(exact(slope) / step), max(counts.values())
    rows = [("slope", "shuffles", "")]
    for k in sorted({*range(min(counts), max(counts) + 1), real}):
        bar = "#" * math.ceil(counts[k] * (ACROSS - 10) / tallest)
        note = " <- the real slope" * (k == real)
        rows.append((_label(in_full(k * step), encoding), f"{counts[k]:,}", bar + note))
    margin = max(len(row[0]) for row in rows) + 4
    return "\n".join(f"{b:>{margin}} {count:>9} {bar}".rstrip() for b, count, bar in rows)


def _label(value: Shown, encoding: str) -> str:
    return spell(write(value).text, encoding)
