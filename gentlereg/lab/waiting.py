"""Long work in the browser: saying how far it has got, and letting the reader stop it."""

from collections.abc import Callable
from time import monotonic

PAUSE = 0.1  # seconds between reports to the page


class Interrupted(BaseException):
    """The work cannot go on, and the message says why.

    It is not an Exception, so that no code on the way mistakes it for a fault in the data.
    """


goes_on: Callable[[float], bool] | None = None
"""Set by worker.js. It shows a share of the work as done, and is false once Stop is pressed."""
_last_report = 0.0


def progress(done: int, total: int) -> None:
    """Call this often during long work, and change nothing until that work is over."""
    global _last_report
    if goes_on and monotonic() - _last_report > PAUSE:
        if not goes_on(done / total):
            raise Interrupted("Stopped.")
        _last_report = monotonic()
