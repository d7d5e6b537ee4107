"""Only for tests/browser/test_web_figures.py, until it moves to `histogram`."""

from typing import Any

from gentlereg.figures.histogram import histogram as _histogram


def histogram(values: Any, name: str, highlight: Any) -> Any:
    return _histogram(values, list(filter(highlight, values)), (name, "count"))
