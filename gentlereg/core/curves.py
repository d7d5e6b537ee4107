"""Straightening points that curve, and predicting back in the original units (Chapter 12)."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from gentlereg.core.influence import without_noise
from gentlereg.core.line import Line
from gentlereg.core.sample import Sample, checked
from gentlereg.errors import BadPoint, RegressionError
from gentlereg.messages import listed
from gentlereg.numerics.columns import Column
from gentlereg.numerics.exact import Number, Numeric, exact
from gentlereg.numerics.logs import logs, power_of, reciprocals, roots
from gentlereg.numerics.rounding import as_decimal, formula, formulas, result, root


class Scale(NamedTuple):
    """One way to rewrite a variable, and the way back."""

    noun: str
    name: str
    """How a column is named on this scale."""
    forward: Callable[[Column], Column]
    back: Callable[[Number], Number]
    takes: Callable[[Number], bool] = lambda value: True
    """Whether a value can be rewritten."""
    gives: Callable[[Number], bool] = lambda value: True
    """Whether a rewritten value has a way back."""


def _log(name: str, base: int | None) -> Scale:
    forward, back = partial(logs, base=base), partial(power_of, base)
    return Scale("logarithm", name + " of {}", forward, back, takes=lambda value: value > 0)


LOGS = ("ln", "log10", "log2")
SCALES = {
    None: Scale("value", "{}", lambda column: column, lambda value: value),
    "ln": _log("ln", None),
    "log10": _log("log₁₀", 10),
    "log2": _log("log₂", 2),
    "square": Scale("square", "square of {}", lambda v: v * v, root, gives=lambda v: v >= 0),
    "root": Scale(
        "square root",
        "square root of {}",
        forward=roots,
        back=lambda v: v * v,
        takes=lambda v: v >= 0,
        gives=lambda v: v >= 0,
    ),
    "reciprocal": Scale(
        "reciprocal",
        "1 over {}",
        forward=reciprocals,
        back=lambda v: 1 / v,
        takes=lambda v: v != 0,
        gives=lambda v: v != 0,
    ),
}


@formulas
class Curve:
    """A line of best fit on rewritten scales. Call it to predict y at any x, in the first units.

    `sample` holds the rewritten points, `line` their line of best fit, and `original` the points
    as they came.
    """

    @formula
    def __init__(
        self, original: Sample, x_as: str | None, y_as: str | None, through_origin: bool = False
    ) -> None:
        self.original, self.x_as, self.y_as = original, x_as, y_as
        x_scale, y_scale = _scale(x_as), _scale(y_as)
        _check(original.xs, original.x_name, x_scale.takes, f"has no {x_scale.noun}")
        _check(original.ys, original.y_name, y_scale.takes, f"has no {y_scale.noun}")
        if y_as == "square":
            _check(original.ys, original.y_name, y_scale.gives, "would lose its sign")
        self.sample = original.map(
            lambda x, y: (x_scale.forward(x), y_scale.forward(y)),
            x_name=x_scale.name.format(original.x_name),
            y_name=y_scale.name.format(original.y_name),
        )
        self.sample = without_noise(self.sample)
        self.line: Line = self.sample.best_fit(through_origin)

    def straight_x(self, x: Numeric) -> Number:
        """An x, rewritten as the points' x values were."""
        scale, value = SCALES[self.x_as], exact(x)
        if not scale.takes(value):
            raise RegressionError(f"There is no prediction at x = {x}, which has no {scale.noun}.")
        return scale.forward(Column([1]) * value)[0]

    def original_y(self, height: Numeric) -> Number:
        """A height of the straight line, back in the units of y."""
        scale = SCALES[self.y_as]
        if not scale.gives(exact(height)):
            raise RegressionError(
                f"There is no prediction here: no y has the line's height as its {scale.noun}."
            )
        return scale.back(exact(height))

    def __call__(self, x: Numeric) -> Number:
        return self.original_y(self.line(self.straight_x(x)))

    @property
    def constant(self) -> Number:
        """A, in y = A·Bˣ or y = A·xᵏ."""
        self._need(self.y_as in LOGS, "a logarithm of y")
        return self.original_y(self.line.intercept)

    @property
    def factor(self) -> Number:
        """B, in y = A·Bˣ: what y is multiplied by when x goes up by one."""
        self._need(self.y_as in LOGS and self.x_as is None, "a logarithm of y, and x as it is")
        return self.original_y(self.line.slope)

    @property
    def power(self) -> Number:
        """k, in y = A·xᵏ. It is the slope, if both logarithms have the same base."""
        self._need(self.y_as in LOGS and self.x_as in LOGS, "logarithms of both x and y")
        if self.x_as == self.y_as:
            return self.line.slope
        return self.line.slope * log_of_two(self.x_as) / log_of_two(self.y_as)

    @property
    def doubling(self) -> Number:
        """The step in x that doubles y. If it is negative, a step of that size halves y."""
        self._need(self.y_as in LOGS and self.x_as is None, "a logarithm of y, and x as it is")
        self._need(self.line.slope != 0, "a y that grows or shrinks")
        return log_of_two(self.y_as) / self.line.slope

    def _need(self, met: bool, what: str) -> None:
        if not met:
            raise RegressionError(f"This curve has no such number. It needs {what}.")

    def __repr__(self) -> str:
        return f"<Curve: {self.sample.y_name} against {self.sample.x_name}, {self.line}>"


def straighten(
    sample: Sample, x_as: str | None = None, y_as: str | None = None, through_origin: bool = False
) -> Curve:
    """Fit a line after rewriting x, y or both.

    Each may be "ln", "log10", "log2", "square", "root" or "reciprocal". A value that cannot be
    rewritten is refused, never left out.

    >>> growth = straighten(Sample([0, 1, 2], [4, 32, 256]), y_as="log2")
    >>> print(growth.line.slope, growth.factor, growth(3))
    3 8 2048
    """
    return Curve(checked(sample), x_as, y_as, through_origin)


def _scale(name: str | None) -> Scale:
    if name not in list(SCALES):
        raise RegressionError(f"{name!r} is no scale. There are {listed(filter(None, SCALES))}.")
    return SCALES[name]


def log_of_two(name: str | None) -> Number:
    """How far one doubling takes you along a logarithmic scale."""
    return result(SCALES[name].forward(Column([2]))[0])


def _check(column: Column, name: str, allows: Callable[[Number], bool], fault: str) -> None:
    low, high = column.ends()
    if allows(low) and allows(high) and (allows(0) or not low < 0 < high):
        return
    for index, value in enumerate(column):
        if not allows(value):
            raise BadPoint(index, f"{name} is {as_decimal(value)}, which {fault}.")
