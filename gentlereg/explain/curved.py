"""The steps of Chapter 12: rewriting the points, and going back to their original units.

X and Y are the values as they came, and x and y are those that the line is fitted to.
"""

from functools import partial
from itertools import compress

from gentlereg.core.curves import LOGS, Curve
from gentlereg.core.sample import Sample
from gentlereg.explain.blocks import text
from gentlereg.explain.calculation import Calculation, Draft, Redo
from gentlereg.explain.digits import shown_point
from gentlereg.explain.effect import LARGEST_LOG, LEAST_LOG, SlopeInWords, original_value
from gentlereg.explain.numbers import in_full
from gentlereg.explain.places import apart, usual
from gentlereg.explain.tables import point_table
from gentlereg.numerics.exact import Number, exact, size
from gentlereg.numerics.logs import ln

NOTATION = {
    None: ("@", "@"),
    "ln": (r"\ln(@)", "e^{@}"),
    "log10": (r"\log_{10}(@)", "10^{@}"),
    "log2": (r"\log_2(@)", "2^{@}"),
    "square": ("@^2", r"\sqrt{@}"),
    "root": (r"\sqrt{@}", "(@)^2"),
    "reciprocal": (r"\frac{1}{@}", r"\frac{1}{@}"),
}
"""LaTeX for each scale and for the way back, with @ where the value goes."""


def forward(scale: str | None, value: str) -> str:
    return NOTATION[scale][0].replace("@", value)


def back(scale: str | None, value: str) -> str:
    return NOTATION[scale][1].replace("@", value)


def rewriting(curve: Curve, sample: Sample) -> Draft:
    original, scales = curve.original, (curve.x_as, curve.y_as)
    x, y = map(forward, scales, "XY")
    yield text(
        "Write $X$ for your column “`x`”, and $Y$ for your column “`y`”. To make the pattern "
        f"straight, use $x = {x}$ and $y = {y}$. Then fit a line to $x$ and $y$ in the usual way.",
        x=original.x_name,
        y=original.y_name,
    )
    yield from point_table(
        sample,
        ["$X$", "$Y$", *compress([f"${x}$", f"${y}$"], scales)],
        lambda i: [*map(in_full, original.point(i)), *compress(shown_point(sample, i), scales)],
    )


def going_back(work: Calculation, curve: Curve, words: SlopeInWords) -> Draft:
    """The curve's equation, from the a and b that `work` holds, and what it says."""
    a, b = curve.line.intercept, curve.line.slope
    yield text(
        "Write the line with $X$ in place of $x$"
        + (", and undo the change to $Y$" if curve.y_as else "")
        + r". This is the curve, with $\hat{Y}$ for the predicted `y`."
        + " Here $e$ is the number near 2.718, and not a residual." * (curve.y_as == "ln"),
        y=words.y,
    )
    line = ("`a` + " if a else "") + r"`b` \times " + forward(curve.x_as, "X")
    yield work.equation(r"\hat{Y} = " + back(curve.y_as, line))
    multiplies = curve.y_as in LOGS and b != 0
    if multiplies and curve.x_as in LOGS and size(a) < LARGEST_LOG:
        yield from _power_law(work, curve)
    if multiplies and not curve.x_as and LEAST_LOG < size(b) < LARGEST_LOG:
        yield from _exponential(work, curve)
    yield text("So `where`, `change`.", where=words.where, change=words.of(b))
    if multiplies and not curve.x_as:
        template = f"It {'doubles' if b > 0 else 'halves'} each time that `x` goes up by `step`."
        yield text(template, x=words.x, step=usual(size(curve.doubling)))
    if curve.y_as:
        yield text(
            "The curve predicts a typical $Y$, which is not the mean $Y$."
            + " It is the geometric mean, which is below the mean." * (curve.y_as in LOGS)
            + " The $r^2$ and the SSE above are for $y$, so do not compare them with those of a "
            "line fitted to $Y$."
        )


def _exponential(work: Calculation, curve: Curve) -> Draft:
    """Y = A × Bˣ. If A would not fit a calculator, as with years, X counts from its least value."""
    start = exact(curve.original.x_range[0]) if size(curve.line.intercept) >= LARGEST_LOG else 0
    undo = partial(original_value, curve.y_as)
    work.let(start=in_full(start))
    yield text(
        "This is an exponential curve, which has a shorter form."
        + " It counts $X$ from `start`, so that its numbers fit a calculator." * bool(start),
        start=in_full(start),
    )
    template = "A = " + back(curve.y_as, r"`a` + `b` \times `start`" if start else "`a`")
    yield work.step("A", template, curve(start), lambda a, b=0, x=0: undo(a + b * x))
    factor = apart(curve.factor, (curve.factor - 1) / 100)
    yield work.step("B", "B = " + back(curve.y_as, "`b`"), factor, undo)
    form = r"\hat{Y} = `A` \times `B`^{`X`" + (" - `start`}" if start else "}")
    yield from _example(work, curve, form, lambda A, B, X, start=0: A * _to_the(B, X - start))


def _power_law(work: Calculation, curve: Curve) -> Draft:
    """Y = A × Xᵏ."""
    yield text("This is a power law, which has a shorter form.")
    undo = partial(original_value, curve.y_as)
    yield work.step("A", "A = " + back(curve.y_as, "`a`"), curve.constant, undo)
    work["k"] = work["b"]
    if curve.x_as != curve.y_as:
        ratio = exact(curve.power) / exact(curve.line.slope)
        top, bottom = forward(curve.x_as, "2"), forward(curve.y_as, "2")
        template = rf"k = `b` \times \frac{{{top}}}{{{bottom}}}"
        yield work.step("k", template, curve.power, lambda b: b * ratio)
    form = r"\hat{Y} = `A` \times `X`^{`k`}"
    yield from _example(work, curve, form, lambda A, X, k: A * _to_the(X, k))


def _example(work: Calculation, curve: Curve, form: str, redo: Redo) -> Draft:
    """The shorter form of a curve, and then the same with a value for X."""
    yield work.equation(form.replace("`X`", "X"))
    yield text("For example, at the largest $X$ in your data:")
    high = curve.original.x_range[1]
    work.let(X=in_full(high))
    yield work.step("Y", form, curve(high), redo)


def _to_the(base: Number, power: Number) -> Number:
    return original_value("ln", exact(power) * exact(ln(base)))
