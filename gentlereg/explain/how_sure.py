"""The steps of Chapters 10 and 11: the standard error, the interval, and the two tests."""

from collections.abc import Iterator
from fractions import Fraction
from operator import add, mul, sub, truediv

from gentlereg.core.resampling import ShuffleTest
from gentlereg.core.uncertainty import SlopeUncertainty, Uncertainty
from gentlereg.errors import RegressionError
from gentlereg.explain.blocks import Block, Text, equation, text
from gentlereg.explain.chain import Link, Quantity, Step
from gentlereg.explain.effect import SlopeInWords, ends_of
from gentlereg.explain.formula import formula
from gentlereg.explain.numbers import Written, p_value, percent
from gentlereg.numerics.exact import Number, exact
from gentlereg.numerics.unrounded import unrounded_root as root

LEAST_P = Fraction(1, 10**300)  # a smaller p is given as this bound
SMALL_P = Fraction(5, 100)
PERFECT = (
    "The fit is perfect, so the standard error is 0. There is no t or p, because t would divide "
    "by zero. Real measurements almost never fit perfectly: check that y was not calculated from x."
)
CONDITIONS = (
    "The standard errors, the intervals and the t test need four things. The trend is straight. "
    "The residuals have about the same spread everywhere. They are about normal, with no point far "
    "from the others. And the points are independent, like a random sample from a population. The "
    "plot can show that one of the first three fails. For the last, think about how the data were "
    "collected."
)
SHUFFLE_CONDITIONS = (
    "A shuffle tests whether x and y are unrelated in every way. So a spread that changes with x "
    "can give a small p too, even with no slope. The points must also be independent."
)


def level_in_words(level: Fraction) -> str:
    return percent(level, 12)


def bounded_p(result: SlopeUncertainty) -> Number:
    """p, or `LEAST_P` if it is smaller than that. The fit must not be perfect."""
    try:
        return max(result.p, LEAST_P)
    except RegressionError:  # it has millions of zeros
        return LEAST_P


class Errors:
    """The working for one slope's uncertainty."""

    def __init__(self, result: SlopeUncertainty, b: Quantity, sse: Quantity, spread: Quantity):
        self.result, self.b, self.spread = result, b, spread
        self.symbol = r"\sum x^2" if result.through_origin else "s_{xx}"
        self.s = Step(
            r"s = \sqrt{\frac{\text{SSE}}{\text{df}}} = \sqrt{\frac{`sse`}{`df`}}",
            result.residual_sd,
            lambda sse, df: root(sse / df),
            sse=sse,
            df=result.df,
        )
        self.se = Step(
            rf"\text{{SE}} = \frac{{s}}{{\sqrt{{{self.symbol}}}}} = \frac{{`s`}}{{\sqrt{{`xx`}}}}",
            result.slope_se,
            lambda s, xx: s / root(xx),
            s=self.s,
            xx=spread,
        )
        self.multiplier = Step("t^*", result.multiplier, lambda: result.multiplier)

    def standard_error(self, used_for: str) -> Iterator[Link]:
        """`used_for` names the numbers that the fit has found."""
        n, df = self.result.sample.n, self.result.df
        yield text(
            "Think of your points as a sample from a larger population. Another sample would give "
            "another slope. The standard error, SE, says how far off such a slope typically is."
        )
        yield text(
            "First find the degrees of freedom, df. Start from $n$, and subtract 1 for each number "
            "that the fit has found: `what`.",
            what=used_for,
        )
        yield equation(r"\text{df} = `n` - `used` = `df`", n=n, used=n - df, df=df)
        yield text("Next find the residual standard deviation $s$: the size of a typical residual.")
        yield self.s
        yield text("Then find the standard error of the slope.")
        yield self.se
        if self.result.slope_se == 0:
            yield Text((PERFECT,))

    def of_intercept(self, x_bar: Quantity) -> Iterator[Link]:
        result = self.result
        if not isinstance(result, Uncertainty) or result.through_origin or result.slope_se == 0:
            return
        yield text("The intercept has a standard error too.")
        yield Step(
            r"\text{SE of }a = s\sqrt{\frac{1}{n} + \frac{\bar{x}^2}{s_{xx}}}"
            r" = `s` \times \sqrt{\frac{1}{`n`} + \frac{`mean`^2}{`xx`}}",
            result.intercept_se,
            lambda s, n, mean, xx: s * root(1 / n + mean**2 / xx),
            s=self.s,
            n=result.sample.n,
            mean=x_bar,
            xx=self.spread,
        )

    def interval(self, effect: SlopeInWords, among: str) -> Iterator[Link]:
        """`among` is whatever is the same for the points that the slope compares."""
        result, level = self.result, level_in_words(self.result.level)
        low, high = result.slope_interval
        yield text(
            "A confidence interval goes $t^*$ standard errors down and up from the slope. For a "
            r"level of `level` and $\text{df} = `df`$, a table or a program gives the multiplier:",
            level=level,
            df=result.df,
        )
        yield self.multiplier
        margin = Step(
            r"\text{margin} = t^* \times \text{SE} = `t` \times `se`",
            exact(result.multiplier) * exact(result.slope_se),
            mul,
            t=self.multiplier,
            se=self.se,
        )
        yield margin
        yield from low_and_high(self.b, margin, low, high)
        yield text(
            "So with `level` confidence: in the population, `among``where`, `change`.",
            level=level,
            among=among,
            where=effect.where,
            change=effect.between(low, high),
        )
        yield text(
            "That means that about `level` of samples give an interval that contains the "
            "population’s slope. You cannot tell whether yours is one of them.",
            level=level,
        )
        if result.level < Fraction(1, 2):
            usual = level_in_words(1 - result.level)
            yield text("Be careful: this level is very low. Did you mean `usual`?", usual=usual)

    def test(self, subject: str, is_of_r: bool) -> Iterator[Link]:
        """`subject` is what there may be evidence of."""
        p = bounded_p(self.result)
        yield text(
            "Suppose that the population’s slope is 0. Could luck alone give a slope like yours? "
            "Count how many standard errors yours is from 0."
            + " This also tests whether the population’s correlation is 0."
            * is_of_r
        )
        template = r"t = \frac{b}{\text{SE}} = \frac{`b`}{`se`}"
        yield Step(template, self.result.t, truediv, b=self.b, se=self.se)
        yield text(
            "If the population’s slope is 0, then $p$ is the chance of a $t$ at least this far "
            r"from 0, on either side. For $\text{df} = `df`$, a program gives:",
            df=self.result.df,
        )
        shown = formula("p = `p`", p=p_value(p)) if p > LEAST_P else Written("p < 10^{-300}", True)
        yield equation("`p`", p=shown)
        yield _verdict(p, subject)


def low_and_high(middle: Quantity, margin: Quantity, low: Number, high: Number) -> list[Step]:
    """The two ends of an interval."""
    first, last = ends_of(low, high)
    return [
        Step(r"\text{low} = `v` - `m`", first, sub, v=middle, m=margin),
        Step(r"\text{high} = `v` + `m`", last, add, v=middle, m=margin),
    ]


def shuffling(test: ShuffleTest, seed: int, subject: str) -> Iterator[Block]:
    yield text(
        "Suppose that $x$ and $y$ are unrelated. Then any $y$ could just as well have come with "
        "any $x$. So shuffle the $y$ values, and find the slope again. A shuffle is “as steep” if "
        "its slope is at least as far from 0 as the real one, on either side."
    )
    counts = {"k": f"{test.as_steep:,}", "total": f"{test.shuffles:,}", "seed": str(seed)}
    if test.is_complete:
        yield text(
            "There are `total` orders, and the computer tried them all. The number that are as "
            "steep is `k`, which includes the real order.",
            **counts,
        )
        share = r"\frac{`k`}{`total`}"
    else:
        yield text(
            "The computer made random shuffles, from seed `seed`. The number that are as steep is "
            "`k`, out of `total`. The real order counts as one more.",
            **counts,
        )
        share = r"\frac{`k` + 1}{`total` + 1}"
    yield equation(f"p = {share} = `p`", k=test.as_steep, total=test.shuffles, p=p_value(test.p))
    if not test.as_steep:
        yield text("This many shuffles cannot give a smaller $p$. More shuffles might.")
    if 1 / Fraction(test.shuffles + (not test.is_complete)) >= SMALL_P:
        yield text("With so few shuffles, no data could give a $p$ below 0.05.")
    yield _verdict(test.p, subject)


def _verdict(p: Number, subject: str) -> Text:
    if p < SMALL_P:
        return text(
            "This $p$ is below 0.05, the usual mark: luck alone would rarely give a result like "
            "yours. So the data give evidence that `subject`. A small $p$ does not show that the "
            "link is large, or that one causes the other.",
            subject=subject,
        )
    return text(
        "This $p$ is not below 0.05, the usual mark: luck alone could give a result like yours. "
        "So the data do not give clear evidence that `subject`. That does not show that there is "
        "no link. More data might find one.",
        subject=subject,
    )
