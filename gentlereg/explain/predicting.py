"""A prediction with its two intervals, and back in the original units of a curve."""

from functools import partial
from operator import mul

from gentlereg.core.curves import LOGS, SCALES, Curve
from gentlereg.core.uncertainty import Interval, Uncertainty
from gentlereg.errors import RegressionError
from gentlereg.explain.blocks import cell, text
from gentlereg.explain.calculation import Calculation, Draft, Later
from gentlereg.explain.curved import back, forward
from gentlereg.explain.digits import Digits, a_plus_bx
from gentlereg.explain.effect import SlopeInWords, original_value
from gentlereg.explain.how_sure import level_in_words, low_and_high
from gentlereg.explain.numbers import Shown, in_full
from gentlereg.explain.places import interval_ends
from gentlereg.explain.steps import extrapolation
from gentlereg.numerics.exact import Number, exact, size
from gentlereg.numerics.unrounded import unrounded_root as root

LARGEST_POWER = 10**5  # a number with a larger logarithm is too long to write


def in_original_units(y_as: str | None, height: Number) -> Number:
    """A height of the line as a y. If there is none, this raises the reason."""
    if not SCALES[y_as].gives(height):
        raise RegressionError(f"No value has the line’s height here as its {SCALES[y_as].noun}.")
    if y_as in LOGS and size(height) > LARGEST_POWER:
        raise RegressionError("The value here is too large or too small to write.")
    return original_value(y_as, height)


def original_interval(y_as: str | None, interval: Interval) -> list[Number]:
    """Each y whose rewritten value is in the interval. If those have no end, this raises why."""
    low, high = interval
    if y_as == "reciprocal" and low <= 0 <= high:
        raise RegressionError("The interval for 1 over y contains 0, so that for y has no end.")
    if y_as in ("square", "root"):
        low = max(low, 0)
    return sorted(in_original_units(y_as, end) for end in (low, high))


def prediction(
    work: Calculation,
    shown: Digits,
    given: Number,
    words: SlopeInWords,
    curve: Curve | None,
    result: Uncertainty | None,
) -> Draft:
    """The working at one x. With a `result`, `work` must hold its s and t_star."""
    yield text("Predict `y` where `x` is `at`.", x=words.x, y=words.y, at=in_full(given))
    x = curve.straight_x(given) if curve else given
    work.let(x=in_full(given))
    if curve and curve.x_as:
        work.let(X=in_full(given))
        yield work.step("x", "x = " + forward(curve.x_as, "`X`"), x, lambda _: x)
    height = shown.height(x)
    if shown.line.intercept:
        yield work.step("y", r"\hat{y} = a + bx = `a` + `b` \times `x`", height, a_plus_bx)
    else:
        yield work.step("y", r"\hat{y} = `b` \times `x`", height, mul)
    try:
        y = in_original_units(words.y_as, height.value)
    except RegressionError as error:
        yield cell(f"So there is no prediction. {error}")
        return
    if words.y_as:
        yield _undone(work, r"\hat{Y}", words.y_as, "y", y)
    value = work["Y" if words.y_as else "y"].shown
    yield text("So the predicted `y` is `value`.", y=words.y, value=value)
    yield from extrapolation(words.original, given, "X" if curve else "x")
    if result:
        yield from _intervals(work, result, x, words)


def _undone(work: Calculation, symbol: str, y_as: str, straight: str, value: Shown) -> Later:
    """The step from the quantity named `straight` back to the original units."""
    template = f"{symbol} = {back(y_as, f'`{straight}`')}"
    return work.step("Y", template, value, partial(original_value, y_as))


def _intervals(work: Calculation, result: Uncertainty, x: Number, words: SlopeInWords) -> Draft:
    yield text("There are two intervals. Both use $h$, which says how far out this $x$ is.")
    if result.through_origin:
        template = r"h = \frac{x^2}{\sum x^2} = \frac{`x`^2}{`sum_xx`}"
        yield work.step("h", template, result.leverage(x), lambda x, sum_xx: x**2 / sum_xx)
    else:
        yield work.step(
            "h",
            r"h = \frac{1}{n} + \frac{(x - \bar{x})^2}{s_{xx}}"
            r" = \frac{1}{`n`} + \frac{(`x` - `x_bar`)^2}{`s_xx`}",
            result.leverage(x),
            lambda n, x, x_bar, s_xx: 1 / n + (x - x_bar) ** 2 / s_xx,
        )
    mean = f"the population’s {'typical' if words.y_as else 'mean'} {words.y}"
    for subject, extra, se, ends in (
        (mean, 0, result.mean_se(x), result.mean_interval(x)),
        (f"one new point’s {words.y}", 1, result.prediction_se(x), result.prediction_interval(x)),
    ):
        yield text("For `subject` at this $x$:", subject=subject)
        plus = "1 + " * extra
        yield work.step(
            "margin",
            rf"\text{{margin}} = t^* \times s\sqrt{{{plus}h}}"
            rf" = `t_star` \times `s` \times \sqrt{{{plus}`h`}}",
            exact(result.multiplier) * exact(se),
            lambda t_star, s, h, extra=extra: t_star * s * root(extra + h),
        )
        yield from low_and_high(work, "y", ends)
        try:
            low, high = interval_ends(*original_interval(words.y_as, ends))
        except RegressionError as error:
            yield cell(f"There is no interval in the original units. {error}")
            continue
        if y_as := words.y_as:
            yield text("Turn each end back into the original units.")
            first, last = (high, low) if y_as == "reciprocal" else (low, high)
            if SCALES[y_as].gives(ends.low):
                yield _undone(work, "Y", y_as, "low", first)
            else:
                yield text("The low end counts as $Y = 0$, because $y$ cannot be negative.")
            yield _undone(work, "Y", y_as, "high", last)
        level = level_in_words(result.level)
        template = f"So with {level} confidence, `subject` there is between `low` and `high`."
        yield text(template, subject=subject, low=low, high=high)
