"""The options under the lab's "Go further". They are those of the command."""

from dataclasses import replace

from gentlereg.errors import RegressionError
from gentlereg.explain.options import PLAIN, Options, read_level
from gentlereg.lab.state import State
from gentlereg.lab.typed import as_typed
from gentlereg.numerics.typed import read_number

SCALES = {
    "": "as it is",
    "ln": "its logarithm, ln",
    "log10": "its logarithm, base 10",
    "log2": "its logarithm, base 2",
    "square": "its square",
    "root": "its square root",
    "reciprocal": "1 over it",
}
MENUS = {
    "level": {"": "no", **{level: f"yes, at {level}%" for level in ("90", "95", "99")}},
    "shuffles": {"": "no", "1000": "yes, 1,000 times", "9999": "yes, 9,999 times"},
    "x_as": SCALES,
    "y_as": SCALES,
    "through_origin": {"": "no", "yes": "yes"},
}
"""Each menu's values and their labels. Links hold the values, so none may ever change."""


def to_texts(options: Options) -> dict[str, str]:
    """The options as the page's controls, links and kept work hold them."""
    return {
        "level": str(100 * options.level) if options.level else "",
        "shuffles": str(options.shuffles or ""),
        "x_as": options.x_as or "",
        "y_as": options.y_as or "",
        "through_origin": "yes" * options.through_origin,
        "predict": "".join(map(as_typed, options.predict)),
    }


def from_texts(texts: dict[str, str]) -> Options:
    """
    >>> print(from_texts({"level": "95", "predict": "4,5"}).predict[0])
    9/2
    """
    chosen = to_texts(PLAIN) | texts
    predict = chosen.pop("predict")
    if any(value not in MENUS.get(name, ()) for name, value in chosen.items()):
        raise RegressionError("The lab has no such choice.")
    return Options(
        through_origin=bool(chosen["through_origin"]),
        predict=(read_number(predict),) if predict.strip() else (),
        level=read_level(chosen["level"]) if chosen["level"] else None,
        shuffles=int(chosen["shuffles"]) if chosen["shuffles"] else None,
        x_as=chosen["x_as"] or None,
        y_as=chosen["y_as"] or None,
    )


def set_option(state: State, option: str, text: str) -> State:
    return replace(state, options=from_texts(to_texts(state.options) | {option: text}))
