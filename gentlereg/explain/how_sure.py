"""The steps of Chapters 10 and 11: the standard error, the interval, and the two tests.

`work` already holds the fit's b, sse and sums, as they have been shown.
"""

from fractions import Fraction
from operator import add, mul, sub, truediv

from gentlereg.core.resampling import ShuffleTest
from gentlereg.core.uncertainty import Interval, SlopeUncertainty, Uncertainty
from gentlereg.errors import RegressionError
from gentlereg.explain.blocks import Text, equation, text
from gentlereg.explain.calculation import Calculation, Draft
from gentlereg.explain.effect import SlopeInWords
from gentlereg.explain.numbers import p_value, percent
from gentlereg.explain.places import interval_ends, usual
from gentlereg.numerics.exact import Number, exact
from gentlereg.numerics.unrounded import unrounded_root as root

LEAST_P = Fraction(1, 10**300)  # a smaller p is given as this bound
SMALL_P = Fraction(5, 100)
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


def standard_error(work: Calculation, result: SlopeUncertainty, used_for: str) -> Draft:
    """`used_for` names the numbers that the fit has found."""
    n, df = result.sample.n, result.df
    work.let(n=n, df=df, t_star=usual(result.multiplier))
    yield text(
        "Think of your points as a sample from a larger population. Another sample would give "
        "another slope. The standard error, SE, says how far off such a slope typically is."
    )
    yield text(
        "First find the degrees of freedom, df. Start from $n$, and subtract 1 for each number "
        f"that the fit has found: {used_for}."
    )
    yield equation(r"\text{df} = `n` - `used` = `df`", n=n, used=n - df, df=df)
    yield text("Next find the residual standard deviation $s$: the size of a typical residual.")
    template = r"s = \sqrt{\frac{\text{SSE}}{\text{df}}} = \sqrt{\frac{`sse`}{`df`}}"
    yield work.step("s", template, result.residual_sd, lambda sse, df: root(sse / df))
    yield text("Then find the standard error of the slope.")
    template = r"\text{SE} = \frac{s}{\sqrt{s_{xx}}} = \frac{`s`}{\sqrt{`s_xx`}}"
    if result.through_origin:
        template = r"\text{SE} = \frac{s}{\sqrt{\sum x^2}} = \frac{`s`}{\sqrt{`sum_xx`}}"
    yield work.step("se", template, result.slope_se, lambda s, spread: s / root(spread))
    if result.slope_se == 0:
        yield text(
            "The fit is perfect, so the standard error is 0. There is no t or p, because t would "
            "divide by zero. Real measurements almost never fit perfectly: check that y was not "
            "calculated from x."
        )
    elif isinstance(result, Uncertainty) and not result.through_origin:
        yield text("The intercept has a standard error too.")
        yield work.step(
            "se of a",
            r"\text{SE of }a = s\sqrt{\frac{1}{n} + \frac{\bar{x}^2}{s_{xx}}}"
            r" = `s` \times \sqrt{\frac{1}{`n`} + \frac{`x_bar`^2}{`s_xx`}}",
            result.intercept_se,
            lambda s, n, x_bar, s_xx: s * root(1 / n + x_bar**2 / s_xx),
        )


def interval(work: Calculation, result: SlopeUncertainty, words: SlopeInWords) -> Draft:
    level = level_in_words(result.level)
    yield text(
        "A confidence interval goes $t^*$ standard errors down and up from the slope. For a level "
        rf"of {level} and $\text{{df}} = {result.df}$, a table or a program gives the multiplier:"
    )
    yield work.equation("t^* = `t_star`")
    template = r"\text{margin} = t^* \times \text{SE} = `t_star` \times `se`"
    yield work.step("margin", template, exact(result.multiplier) * exact(result.slope_se), mul)
    yield from low_and_high(work, "b", result.slope_interval)
    yield text(
        f"So with {level} confidence: in the population, `where`, `change`.",
        where=words.where,
        change=words.between(*result.slope_interval),
    )
    yield text(
        f"That means that about {level} of samples give an interval that contains the "
        "population’s slope. You cannot tell whether yours is one of them."
    )
    if result.level < Fraction(1, 2):
        meant = level_in_words(1 - result.level)
        yield text(f"Be careful: this level is very low. Did you mean {meant}?")


def low_and_high(work: Calculation, middle: str, ends: Interval) -> Draft:
    """The two ends of an interval, from the quantity in its middle and the margin."""
    low, high = interval_ends(*ends)
    yield work.step("low", rf"\text{{low}} = `{middle}` - `margin`", low, sub)
    yield work.step("high", rf"\text{{high}} = `{middle}` + `margin`", high, add)


def t_test(work: Calculation, result: SlopeUncertainty, link: str) -> Draft:
    """`link` is what there may be evidence of, unless the line goes through the origin."""
    p, is_of_r = bounded_p(result), isinstance(result, Uncertainty) and not result.through_origin
    yield text(
        "Suppose that the population’s slope is 0. Could luck alone give a slope like yours? "
        "Count how many standard errors yours is from 0."
        + " This also tests whether the population’s correlation is 0."
        * is_of_r
    )
    yield work.step("t", r"t = \frac{b}{\text{SE}} = \frac{`b`}{`se`}", result.t, truediv)
    yield text(
        "If the population’s slope is 0, then $p$ is the chance of a $t$ at least this far "
        rf"from 0, on either side. For $\text{{df}} = {result.df}$, a program gives:"
    )
    yield equation("p = `p`" if p > LEAST_P else "p < 10^{-300}", p=p_value(p))
    yield _verdict(p, "the slope through the origin is not 0" if result.through_origin else link)


def shuffling(test: ShuffleTest, seed: int, link: str) -> Draft:
    yield text(
        "Suppose that $x$ and $y$ are unrelated. Then any $y$ could just as well have come with "
        "any $x$. So shuffle the $y$ values, and find the slope again. A shuffle is “as steep” if "
        "its slope is at least as far from 0 as the real one, on either side."
    )
    k, total = test.as_steep, test.shuffles
    if test.is_complete:
        yield text(
            f"There are {total:,} orders, and the computer tried them all. The number that are as "
            f"steep is {k:,}, which includes the real order."
        )
    else:
        yield text(
            f"The computer made random shuffles, from seed {seed}. The number that are as steep is "
            f"{k:,}, out of {total:,}. The real order counts as one more."
        )
    real = "" if test.is_complete else " + 1"
    yield equation(rf"p = \frac{{{k}{real}}}{{{total}{real}}} = `p`", p=p_value(test.p))
    if not k:
        yield text("This many shuffles cannot give a smaller $p$. More shuffles might.")
    if Fraction(1, total + (not test.is_complete)) >= SMALL_P:
        yield text("With so few shuffles, no data could give a $p$ below 0.05.")
    yield _verdict(test.p, link)


def _verdict(p: Number, link: str) -> Text:
    if p < SMALL_P:
        return text(
            "This $p$ is below 0.05, the usual mark: luck alone would rarely give a result like "
            "yours. So the data give evidence that `link`. A small $p$ does not show that the "
            "link is large, or that one causes the other.",
            link=link,
        )
    return text(
        "This $p$ is not below 0.05, the usual mark: luck alone could give a result like yours. "
        "So the data do not give clear evidence that `link`. That does not show that there is "
        "no link. More data might find one.",
        link=link,
    )
