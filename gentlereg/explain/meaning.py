"""A line read back in the words of its columns, and what to be careful of."""

from collections.abc import Iterator

from gentlereg.core.checks import bends, deciding_point
from gentlereg.core.influence import without
from gentlereg.core.line import Line
from gentlereg.core.sample import Sample
from gentlereg.errors import RegressionError
from gentlereg.explain.blocks import Block, Text, text
from gentlereg.explain.digits import as_shown, shown_point
from gentlereg.explain.formula import Blank
from gentlereg.explain.numbers import decimal, say, write
from gentlereg.explain.steps import line_equation

BENDS = (
    "Be careful: the residuals follow a clear curve. A straight line is the wrong shape for these "
    "data, even if the points look close to it. Its predictions will be too high in some places "
    "and too low in others."
)


def meaning(sample: Sample, line: Line, through_origin: bool) -> Iterator[Block]:
    """The line's equation, then what its slope and its intercept say and do not say."""
    a, b = as_shown(sample, line).coefficients(fractions=False)
    yield with_names(sample, r"This is the fitted line, with $\hat{y}$ for the predicted `y`.")
    yield from line_equation(sample, line)
    if line.slope == 0:
        yield with_names(
            sample, "The slope is 0: for every `x`, the line predicts that `y` is `a`.", a=a
        )
        return
    yield with_names(
        sample,
        "The slope: where `x` is 1 higher, the line predicts that `y` is `size` `way`. That is a "
        "pattern in these data. It does not show that changing `x` would change `y`.",
        size=say(b).replace("−", "", 1),
        way="higher" if line.slope > 0 else "lower",
    )
    template = "The intercept: where `x` is 0, the line predicts that `y` is `a`."
    if through_origin:
        template = (
            "The intercept is 0 because you chose it. It does not come from the data. "
            "That makes sense only if `y` must be 0 where `x` is 0."
        )
    elif sample.extrapolates(0):
        template += " But 0 is outside your data, so this number may have no real meaning."
    yield with_names(sample, template, a=a)


def cautions(sample: Sample, through_origin: bool) -> list[str]:
    """What to say if one point decides the slope, and if the residuals clearly bend."""
    index = deciding_point(sample, through_origin)
    said = [] if index is None else [_one_point_decides(sample, index, through_origin)]
    return [*said, BENDS] if bends(sample) else said


def _one_point_decides(sample: Sample, index: int, through_origin: bool) -> str:
    slope = as_shown(sample, sample.best_fit(through_origin)).decimals["b"]
    try:
        other = decimal(without(sample, index).best_fit(through_origin).slope)
        change = f"With it, the slope is {say(slope)}. Without it, the slope is {say(other)}."
    except RegressionError:
        change = "All the other points have the same x, so without it there is no slope."
    return (
        f"Be careful: one point decides the slope. It is point {sample.label(index)}, at "
        f"{write(shown_point(sample, index)).text}. {change} "
        "Check this point, but remove it only if it is a mistake."
    )


def with_names(sample: Sample, template: str, **values: Blank) -> Text:
    """A sentence in which `x` and `y` are the columns' names."""
    for letter, name in (("x", sample.x_name), ("y", sample.y_name)):
        if name == letter:
            template = template.replace(f"`{letter}`", f"${letter}$")
        values[letter] = f"“{name}”"
    return text(template, **values)
