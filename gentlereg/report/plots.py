"""A report's figures. Each follows one of its steps."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from gentlereg.core.curves import Curve
from gentlereg.core.line import Point
from gentlereg.core.uncertainty import Uncertainty
from gentlereg.errors import RegressionError
from gentlereg.explain.effect import unbroken
from gentlereg.explain.meaning import cautions
from gentlereg.explain.numbers import say
from gentlereg.explain.predicting import in_original_units
from gentlereg.explain.solution import CHECKING, DATA
from gentlereg.figures import curving, general, how_far_off, luck
from gentlereg.figures.alt_text import number
from gentlereg.figures.figure import Figure
from gentlereg.figures.marks import Dots, Role
from gentlereg.numerics.exact import Number
from gentlereg.report import outline
from gentlereg.report.analysis import Analysis


def plots(found: Analysis) -> dict[str, Callable[[], Figure]]:
    """By the title of their steps. One that cannot be drawn raises the reason."""
    sample, origin = found.sample, found.options.through_origin
    each: dict[str, Callable[[], Figure]] = {DATA: partial(general.worked_fit, sample, origin)}
    if curve := found.curve:
        each[outline.CURVE] = partial(_curve, curve, found.options.predict)
    if found.by:
        each[outline.GROUPS] = partial(general.by_group, sample, found.groups)
    if found.within:
        each[outline.WITHIN] = partial(general.fit, found.within)
    if found.held and found.last_fit:
        each[outline.HOLDING] = partial(general.fit, found.last_fit)
    if isinstance(found.uncertainty, Uncertainty) and found.uncertainty.slope_se:
        each[outline.INTERVAL] = partial(how_far_off.bands, found.uncertainty)
    if found.shuffle:
        each[outline.SHUFFLE] = partial(luck.shuffle_histogram, sample, found.shuffle)
    each[CHECKING] = partial(general.residual_plot, sample, origin)
    if found.last_fit and found.options.level:
        each[outline.LAST_CHECK] = partial(general.residual_plot, found.last_fit)
    return each


def _curve(curve: Curve, predict: Sequence[Number]) -> Figure:
    """The points as they came, with the curve and each prediction that it gives."""
    figure = curving.curve_fit(unbroken(curve))
    [panel], alt = figure.panels, figure.alt
    for x in predict:
        with suppress(RegressionError):  # the working says why there is none
            at = Point(x, in_original_units(curve.y_as, curve.line(curve.straight_x(x))))
            label = number(at) if len(predict) <= 4 else ""
            panel.marks = [*panel.marks, Dots([at], Role.BEST_FIT, [label])]
            alt += f" It predicts {say(at.y)} at {say(x)}."
    return Figure([panel], alt)


def together(found: Analysis) -> Figure:
    """All the figures as one, with a note for the warnings and for any that is missing."""
    figures, notes = [], cautions(found.sample, found.options.through_origin)
    for title, make in plots(found).items():
        try:
            figures.append(make())
        except RegressionError as error:
            if title == DATA:
                raise
            notes.append(f"“{title}” has no figure. {error}")
    return general.stacked(figures, " ".join(notes))
