"""The steps of Chapter 12: rewriting the points, and going back to their original units.

X and Y are the values as they came, and x and y are those that the line is fitted to.
"""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from gentlereg.core.curves import LOGS, Curve
from gentlereg.explain.blocks import Block, Cell, text
from gentlereg.explain.chain import Link, Quantity, Statement, Step
from gentlereg.explain.digits import WorkedSample, shown_point, visible
from gentlereg.explain.effect import (
    LARGEST_LOG,
    LEAST_LOG,
    SlopeInWords,
    named,
    original_value,
)
from gentlereg.explain.numbers import in_full
from gentlereg.explain.places import Shown, apart, usual
from gentlereg.explain.tables import shortened_table
from gentlereg.numerics.exact import Number, exact, size
from gentlereg.numerics.logs import ln


class Notation(NamedTuple):
    """LaTeX for a scale and for the way back, with @ where the value goes."""

    forward: str
    back: str


NOTATION = {
    None: Notation("@", "@"),
    "ln": Notation(r"\ln(@)", "e^{@}"),
    "log10": Notation(r"\log_{10}(@)", "10^{@}"),
    "log2": Notation(r"\log_2(@)", "2^{@}"),
    "square": Notation("@^2", r"\sqrt{@}"),
    "root": Notation(r"\sqrt{@}", "(@)^2"),
    "reciprocal": Notation(r"\frac{1}{@}", r"\frac{1}{@}"),
}


def forward(scale: str | None, value: str) -> str:
    return NOTATION[scale].forward.replace("@", value)


def back(scale: str | None, value: str) -> str:
    return NOTATION[scale].back.replace("@", value)


def rewriting(curve: Curve, sample: WorkedSample) -> Iterator[Block]:
    original, scales = curve.original, (curve.x_as, curve.y_as)
    yield text(
        "Write $X$ for your column `x`, and $Y$ for your column `y`. To make the pattern straight, "
        f"use $x = {forward(curve.x_as, 'X')}$ and $y = {forward(curve.y_as, 'Y')}$. Then fit a "
        "line to $x$ and $y$ in the usual way.",
        x=f"“{original.x_name}”",
        y=f"“{original.y_name}”",
    )
    rows: list[list[Cell]] = [
        [
            sample.label(index),
            *map(in_full, original.point(index)),
            *(
                value
                for value, scale in zip(shown_point(sample, index), scales, strict=True)
                if scale
            ),
        ]
        for index in visible(sample.n)
    ]
    new = (f"${forward(scale, v)}$" for v, scale in zip("XY", scales, strict=True) if scale)
    yield from shortened_table(["Point", "$X$", "$Y$", *new], rows, sample.n)


def going_back(curve: Curve, a: Quantity, b: Quantity, effect: SlopeInWords) -> Iterator[Link]:
    slope = rf"`b` \times {forward(curve.x_as, 'X')}"
    line = f"`a` + {slope}" if curve.line.intercept else slope
    yield text(
        "Write the line with $X$ in place of $x$"
        + (", and undo the change to $Y$" if curve.y_as else "")
        + r". This is the curve, with $\hat{Y}$ for the predicted `y`."
        + " Here $e$ is the number near 2.718, and not a residual." * (curve.y_as == "ln"),
        y=named(curve.original.y_name),
    )
    yield Statement(r"\hat{Y} = " + back(curve.y_as, line), a=a, b=b)
    if curve.y_as in LOGS and curve.x_as in (None, *LOGS) and curve.line.slope:
        yield from (_power_law if curve.x_as else _exponential)(curve, a, b)
    yield text("So `where`, `change`.", where=effect.where, change=effect.of(curve.line.slope))
    if curve.y_as in LOGS and not curve.x_as and curve.line.slope:
        yield text(
            "It `changes` each time that `x` goes up by `step`.",
            changes="doubles" if curve.line.slope > 0 else "halves",
            x=named(curve.original.x_name),
            step=usual(size(curve.doubling)),
        )
    if curve.y_as:
        yield text(
            "The curve predicts a typical $Y$, which is not the mean $Y$."
            + " It is the geometric mean, which is below the mean." * (curve.y_as in LOGS)
            + " The $r^2$ and the SSE above are for $y$, so do not compare them with those of a "
            "line fitted to $Y$."
        )


def _exponential(curve: Curve, a: Quantity, b: Quantity) -> Iterator[Link]:
    """Y = A × Bˣ. If A would not fit a calculator, as with years, X counts from its least value."""
    low, high = map(exact, curve.original.x_range)
    start = low if size(curve.line.intercept) >= LARGEST_LOG else 0
    if not LEAST_LOG < size(curve.line.slope) < LARGEST_LOG:
        return
    undo, first = partial(original_value, curve.y_as), in_full(start)
    yield text(
        "This is an exponential curve, which has a shorter form."
        + " It counts $X$ from `start`, so that its numbers fit a calculator." * bool(start),
        start=first,
    )
    template = "A = " + back(curve.y_as, r"`a` + `b` \times `x`" if start else "`a`")
    constant = Step(template, curve(start), lambda a, b, x: undo(a + b * x), a=a, b=b, x=first)
    shown = apart(curve.factor, (curve.factor - 1) / 100)
    factor = Step("B = " + back(curve.y_as, "`b`"), shown, undo, b=b)
    form = r"\hat{Y} = `A` \times `B`^{@" + " - `start`" * bool(start) + "}"
    blanks: dict[str, Quantity | Shown] = {"A": constant, "B": factor, "start": first}
    yield from (constant, factor, Statement(form.replace("@", "X"), **blanks))
    yield text("For example, at the largest $X$ in your data:")
    yield Step(
        form.replace("@", "`X`"),
        curve(high),
        lambda A, B, start, X: A * _to_the(B, X - start),
        **blanks,
        X=in_full(high),
    )


def _power_law(curve: Curve, a: Quantity, b: Quantity) -> Iterator[Link]:
    """Y = A × Xᵏ."""
    if size(curve.line.intercept) >= LARGEST_LOG:
        return
    yield text("This is a power law, which has a shorter form.")
    undo = partial(original_value, curve.y_as)
    constant, power = Step("A = " + back(curve.y_as, "`a`"), curve.constant, undo, a=a), b
    yield constant
    if curve.x_as != curve.y_as:
        ratio = exact(curve.power) / exact(curve.line.slope)
        template = rf"k = `b` \times \frac{{{forward(curve.x_as, '2')}}}"
        template += "{" + forward(curve.y_as, "2") + "}"
        yield (power := Step(template, curve.power, lambda b: b * ratio, b=b))
    yield Statement(r"\hat{Y} = `A` \times X^{`k`}", A=constant, k=power)
    yield text("For example, at the largest $X$ in your data:")
    high = curve.original.x_range[1]
    yield Step(
        r"\hat{Y} = `A` \times `X`^{`k`}",
        curve(high),
        lambda A, X, k: A * _to_the(X, k),
        A=constant,
        X=in_full(high),
        k=power,
    )


def _to_the(base: Number, power: Number) -> Number:
    return original_value("ln", exact(power) * exact(ln(base)))
