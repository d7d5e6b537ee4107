"""Chapter 11: standard errors, intervals, the t test, and a computer's output."""

from fractions import Fraction
from functools import cache
from operator import add

from gentlereg.core.sample import Sample
from gentlereg.core.uncertainty import uncertainty
from gentlereg.explain import software
from gentlereg.explain.blocks import Table, table
from gentlereg.explain.numbers import round_half_away, say
from gentlereg.numerics.exact import exact, magnitude
from gentlereg.numerics.rounding import root
from gentlereg.numerics.t_distribution import multiplier
from gentlereg.numerics.typed import read_number
from gentlereg.practice import plots
from gentlereg.practice.draft import Draft, skill
from gentlereg.practice.kinds.luck import ask_what_p_shows
from gentlereg.practice.parts import TWO_PLACES, rounding_margin
from gentlereg.practice.samples import fit, some_slope

DEGREES_OF_FREEDOM = (4, 6, 10, 20, 30)
ONE_WORD = ("distance", "food", "sunshine", "temperature", "age", "length", "time")
CONDITIONS_HOLD = "The four conditions hold."


@cache
def _t_star(df: int) -> str:
    """For 95%, as a printed table gives it."""
    return f"{multiplier(Fraction(95, 100), df):.3f}"


def _tell_se(draft: Draft, b: Fraction, df: int, about: Fraction) -> Fraction:
    """Give a slope, a standard error of two figures, and a table of t*."""
    se = round_half_away(about, 1 - magnitude(about))
    draft.tell(
        rf"A sample of $n = {df + 2}$ points has slope $b = `b`$, with $\text{{SE}} = `se`$. "
        + CONDITIONS_HOLD,
        table(["df", "$t^*$ for 95%"], ([str(row), _t_star(row)] for row in DEGREES_OF_FREEDOM)),
        b=b,
        se=se,
    )
    return se


@skill("Find the standard error of a slope", "standard-error")
def standard_error(draft: Draft) -> None:
    setting = draft.setting()
    n, s = draft.between(6, 14), Fraction(draft.between(2, 8) * setting.y.step, 2)
    spread = draft.choice((8, 10, 16, 20)) * setting.x.step
    sse, s_xx = s * s * (n - 2), spread**2
    draft.tell(
        rf"There are $n = {n}$ points, with $s_{{xx}} = {s_xx}$. "
        r"Their line of best fit has $\text{SSE} = `sse`$.",
        sse=sse,
        s=s,
        df=n - 2,
        spread=spread,
    )
    draft.ask(
        "Find the residual SD, $s$.",
        r"$$s = \sqrt{\frac{\text{SSE}}{n - 2}} = \sqrt{\frac{`sse`}{`df`}} = `answer`$$",
        answer=s,
        unit=setting.y.unit,
        slips={
            "Divide the SSE by n − 2, not by n.": root(sse / n),
            "Take the square root, after you divide.": s * s,
        },
    )
    draft.ask(
        "Find the standard error of the slope.",
        r"$$\text{SE} = \frac{s}{\sqrt{s_{xx}}} = \frac{`s`}{`spread`} = `answer`$$",
        answer=s / spread,
        unit=setting.slope_unit,
        slips={
            "Divide by the square root of the sum of squares, not by the sum itself.": s / s_xx,
            "Divide s by the root of the sum of squares for x, not by the root of n.": s / root(n),
        },
    )


@skill("Make an interval for a slope", "slope-interval")
def interval_for_the_slope(draft: Draft) -> None:
    setting, b = some_slope(draft)
    df = draft.choice(DEGREES_OF_FREEDOM)
    se, t_star = _tell_se(draft, b, df, abs(b) * draft.between(12, 34) / 100), exact(_t_star(df))
    draft.tell(t=t_star)
    low = "the low end of the 95% confidence interval for the population's slope"
    look_up = f"There are $n - 2 = {df}$ degrees of freedom, so $t^* = `t`$."
    for end, first, sign, step in ((low, look_up, "-", -se), ("its high end", "", "+", se)):
        draft.ask(
            f"Find {end}, to two decimal places.",
            first,
            rf"$$b {sign} t^* \times \text{{SE}} = `b` {sign} `t` \times `se` = `answer`$$",
            answer=b + t_star * step,
            unit=setting.slope_unit,
            margin=TWO_PLACES,
            slips={
                "That is the other end of the interval.": b - t_star * step,
                "That is only one standard error from b. Multiply the SE by t*.": b + step,
            },
        )


@skill("Test whether a slope could be zero", "t-test")
def t_test(draft: Draft) -> None:
    _, b = some_slope(draft)
    way, df = draft.sign(), draft.choice(DEGREES_OF_FREEDOM)
    tenths = draft.between(32, 60) if way > 0 else draft.between(6, 17)
    t = b / _tell_se(draft, b, df, abs(b) * 10 / tenths)
    draft.ask(
        "Find $t$, to two decimal places.",
        r"$$t = \frac{b}{\text{SE}} = \frac{`b`}{`se`} = `answer`$$",
        answer=t,
        margin=rounding_margin(t),
        slips={"That is upside down. Divide the slope by its standard error.": 1 / t},
    )
    draft.cross(
        "Compare $t$ with $t^*$. What follows?",
        [
            f"Zero is {place} the 95% interval. There is {amount} evidence of a trend."
            for place in ("outside", "inside")[::way]
            for amount in ("good", "little")[::way]
        ],
        f"With {df} degrees of freedom, $t^*$ is {_t_star(df)}. "
        f"Your $t$ is {'further from' if way > 0 else 'nearer to'} zero than that.",
        "Zero is outside the interval when $t$, without any minus sign, is larger than $t^*$.",
        "There is good evidence of a trend only when $t$ is further from zero than $t^*$.",
    )


@skill("Say what a confidence interval means", "slope-interval")
def meaning_of_an_interval(draft: Draft) -> None:
    setting, b = some_slope(draft)
    level = draft.choice((90, 95, 95, 99))
    reach = round_half_away(abs(b) * draft.between(25, 70) / 100, 2)
    draft.tell(
        f"A {level}% confidence interval for the slope runs from {say(b - reach)} to "
        f"{say(b + reach)}. {CONDITIONS_HOLD}"
    )
    sure, share = f"We are {level}% confident that", f"About {level}% of"
    right = (
        f"{sure} the population's slope is in this interval.",
        f"{share} the intervals that are made in this way contain the population's slope.",
    )
    wrong = {
        f"{share} the points are in this interval.": (
            "It is a range of slopes. It says nothing about where single points are."
        ),
        f"{sure} the {setting.y.name} for one new {setting.case} is in this interval.": (
            "That would be a prediction interval. This one is a range of slopes."
        ),
        f"{share} the intervals that are made in this way contain their own sample's slope.": (
            "Every interval contains its own $b$, exactly in the middle."
        ),
        f"{share} new samples from the population would have a slope in this interval.": (
            "New slopes are centred on the population's slope, not on this sample's slope."
        ),
        f"{sure} the next sample's slope will be in this interval.": (
            "The interval is for the population's slope. Another sample has its own miss."
        ),
    }
    draft.pick(
        "What does this mean?",
        draft.choice(right),
        rf"The {level}% describes the method. Over many samples, {level}% of the intervals "
        r"contain $\beta$.",
        dict(draft.shuffled(wrong.items())[:3]),
    )


@skill("Choose the right interval for a prediction", "two-intervals")
def which_interval(draft: Draft) -> None:
    setting, line, low, high = fit(draft)
    y, case = setting.y, setting.case
    x, way = draft.between(low, high), draft.sign()
    narrow, wide = (draft.between(*tenths) * y.step / 10 for tenths in ((5, 9), (25, 38)))
    names = ("prediction interval", "interval for the mean")[::way]
    spans = [f"{say(line(x))} ± {say(reach)}" for reach in (wide, narrow)][::way]
    if way > 0:
        aim = f"the {y.name} for one new {case}"
        why = f"One new {case} has its own distance from the line, so it needs the wider one."
    else:
        aim = f"the average {y.name} for all {case}s"
        why = "For an average, only the line itself can be off, so this is the narrower one."
    both = " and ".join(draft.shuffled(spans))
    draft.tell(f"At $x = {x}$, a computer gives two 95% intervals for $y$: {both}.")
    draft.cross(
        f"You want to know {aim} with this $x$. Which interval do you need?",
        [f"The {name}, which is {span}." for name in names for span in spans],
        why,
        "A prediction interval is for one new point. The interval for the mean is for an average.",
        "The prediction interval is always the wider of the two.",
    )


@skill("Check the conditions", "conditions")
def check_the_conditions(draft: Draft) -> None:
    draft.tell("Before you make an interval for a slope, you draw this residual plot.")
    plots.pick_a_meaning(
        draft,
        "What is the main thing that it shows?",
        "No condition seems to be broken.",
        "The trend is not straight.",
        "The spread is not equal at every $x$.",
        "The errors are not normal.",
    )


@skill("Read a computer's output", "reading-output")
def read_the_output(draft: Draft) -> None:
    setting, line, low, high = fit(draft)
    is_small, n = draft.sign() > 0, draft.between(8, 14)
    name = next(word for word in ONE_WORD if word in setting.x.name.split())
    noise = round(abs(exact(line.slope)) * (high - low) / (2 if is_small else 1)) + 1
    while True:
        x, errors = draft.several(n, low, high), draft.several(n, -noise, noise)
        trend = [round(line(u if is_small else Fraction(u + low + high, 3))) for u in x]
        sample = Sample(x, map(add, trend, errors), x_name=name)
        if sample.s_xy * setting.direction > 0 and sample.least_sse:
            t = abs(float(uncertainty(sample).t))
            if t > 3 if is_small else 0.3 < t < 1.4:
                break
    coefficients, *_ = output = software.r_summary(sample)
    assert isinstance(coefficients, Table)
    (a, a_se), (b, se) = (
        [read_number(str(cell.parts[0])) for cell in row[1:3]] for row in coefficients.rows
    )
    wrong_row = "That is in the row for the intercept. Use the row that has the name of x."
    draft.tell(f"The program R gives this output, in which $x$ is called “{name}”.", *output)
    draft.ask(
        "What is the slope, $b$?",
        f"Use the row “{name}”. Its first number, the estimate, is $b$.",
        answer=b,
        unit=setting.slope_unit,
        margin=rounding_margin(b),
        slips={wrong_row: a},
    )
    draft.ask(
        "What is the standard error of the slope?",
        "It is the second number in that row. The last number in the row is $p$.",
        answer=se,
        unit=setting.slope_unit,
        margin=rounding_margin(se),
        slips={
            wrong_row: a_se,
            "That is s, the residual SD. The slope's standard error is in the table.": uncertainty(
                sample
            ).residual_sd,
        },
    )
    ask_what_p_shows(draft, is_small)
