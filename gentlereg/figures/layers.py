"""The layers of a plot as lists of marks, for callers that have yet to move to `Plot`."""

from collections.abc import Callable, Iterable
from typing import Any

from gentlereg.core.line import Line
from gentlereg.core.sample import Sample
from gentlereg.figures.marks import XY, Dots, Mark, Panel, Role, Span
from gentlereg.figures.plot import FEW, GROUPS, MOST, Plot, dots, sign_role

__all__ = ["FEW", "GROUPS", "MOST", "dots", "sign_role"]


def _layer(method: Callable[..., Plot]) -> Callable[..., list[Mark]]:
    return lambda sample, *rest, **named: method(Plot(sample), *rest, **named).marks


points, mean_point, sd_line = _layer(Plot.points), _layer(Plot.mean_point), _layer(Plot.sd_line)
pair_lines, second_point = _layer(Plot.pair_lines), _layer(Plot.second_point)
rectangles, error_squares = _layer(Plot.rectangles), _layer(Plot.error_squares)
residuals, ANY = _layer(Plot.residuals), Sample([0, 1], [0, 1])


def panel(sample: Sample, marks: Iterable[Mark], **options: Any) -> Panel:
    return Plot(sample, **options).add(*marks).figure("").panels[0]


def drawn(sample: Sample) -> Sample:
    return Plot(sample).drawn


def spot(at: XY, role: Role, label: str = "") -> Dots:
    return Dots([at], role, [label])


def best_fit(sample: Sample, label: str = "best fit") -> list[Mark]:
    return Plot(sample).best_fit(label).marks


def origin_line(sample: Sample) -> list[Mark]:
    line: Line = sample.best_fit(through_origin=True)
    return Plot(sample).line(line, "through the origin", Role.ORIGIN_LINE).marks


def step(start: XY, end: XY, run: str, rise: str) -> list[Mark]:
    return Plot(ANY).step(start, end, run, rise).marks


def curve(height: Any, span: Span, role: Role, label: str) -> list[Mark]:
    return Plot(ANY).curve(height, role, label, span=span).marks
