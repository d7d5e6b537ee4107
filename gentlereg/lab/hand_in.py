"""The lab's worked solution, which is also what it prints: the command's report, as HTML."""

from html import escape

from gentlereg.errors import BadPoint, RegressionError
from gentlereg.explain.digits import MOST_LISTED
from gentlereg.explain.options import Options
from gentlereg.lab.columns import used
from gentlereg.lab.state import State
from gentlereg.lab.typed import pair
from gentlereg.lab.waiting import Interrupted, progress
from gentlereg.report import Report

TOO_MANY = (
    f"There are more than {MOST_LISTED:,} points, which is too many to print. "
    "Download them as CSV, and hand in that file too."
)
STOPPED = "You stopped the shuffle test, so it is left out. To run it, turn it off and on again."


def hand_in(state: State, notes: tuple[str, ...]) -> str:
    """The data, the plots and the working; or why there are none.

    >>> from gentlereg.lab.state import Data
    >>> hand_in(State.opening(Data(()), set()), ())[:23]
    '<p>There are no points,'
    """
    if state.data.fault:
        return f"<p>{escape(state.data.fault)}</p>"
    if len(state.data.points) > MOST_LISTED:
        notes = (*notes, TOO_MANY)
    options = state.options._replace(two_points="second" in state.layers)
    try:
        report = _report(state, options, notes)
        return f'<p class="report-title">{escape(report.title)}</p>{report.html()}'
    except RegressionError as error:
        return f'<p class="live-fault" role="alert">{escape(str(error))}</p>'


def _report(state: State, options: Options, notes: tuple[str, ...]) -> Report:
    sample, by, held, left_out = used(state)
    try:
        return Report(sample, options, (*notes, *left_out), by, held, progress)
    except BadPoint as error:
        raise RegressionError(
            f"At the point {pair(sample.point(error.index))}, {error.fault} "
            "Choose another scale, or delete that point yourself."
        ) from None
    except Interrupted:
        if not options.shuffles:
            raise
        return _report(state, options._replace(shuffles=None), (STOPPED, *notes))
