"""Chapter 8: regression to the mean, and the line of x on y."""

from fractions import Fraction

from gentlereg.practice import hints
from gentlereg.practice.draft import Draft, skill
from gentlereg.practice.settings import Setting

EXTREMES = (
    ("A school gives two spelling tests.", "pupils", range(56, 68), -1, "extra lessons"),
    (
        "A city counts the accidents on each main road, in each of two years.",
        "roads",
        range(26, 36),
        1,
        "speed cameras",
    ),
    (
        "A clinic measures its patients' blood pressure on two visits.",
        "patients",
        range(124, 136),
        1,
        "a new diet",
    ),
    (
        "A company counts each shop's sales of beds, in each of two months.",
        "shops",
        range(60, 90),
        -1,
        "new window displays",
    ),
    (
        "A factory counts each machine's faults, in each of two months.",
        "machines",
        range(30, 44),
        1,
        "a new oil",
    ),
    (
        "A club notes each player's score in two games of bowling.",
        "players",
        range(120, 150),
        -1,
        "extra coaching",
    ),
)
"""Cases that are measured twice, their means, whether the worst are high (1), and a treatment."""


def _summary(draft: Draft) -> tuple[Setting, int, int, int, int, Fraction]:
    """With no points: two means, two standard deviations and a correlation."""
    setting = draft.setting()
    x, y = setting.x, setting.y
    s_x, s_y = (draft.choice((2, 4, 5)) * each.step for each in (x, y))
    r = Fraction(setting.direction * draft.between(3, 9), 10)
    return setting, draft.choice(x.middles), draft.choice(y.middles), s_x, s_y, r


@skill("Predict with z-scores", "r-of-the-way")
def predict_with_z_scores(draft: Draft) -> None:
    setting, x_bar, y_bar, s_x, s_y, r = _summary(draft)
    dx = draft.sign() * draft.between(2, 6) * setting.x.step
    x, z_x = x_bar + dx, Fraction(dx, s_x)
    z_y = r * z_x
    if 100 * z_y % 1:  # rounding it would spoil the last part
        return
    draft.tell(
        rf"The trend is straight, with $r = `r`$. The means are $\bar{{x}} = {x_bar}$ and "
        rf"$\bar{{y}} = {y_bar}$. The standard deviations are $s_x = {s_x}$ and $s_y = {s_y}$.",
        r=r,
        z_x=z_x,
        z_y=z_y,
    )
    draft.ask(
        f"One {setting.case} has $x = {x}$. Find its z-score, $z_x$.",
        rf"$$z_x = \frac{{x - \bar{{x}}}}{{s_x}} = \frac{{{x} - {x_bar}}}{{{s_x}}} = `answer`$$",
        answer=z_x,
        unsaid_unit="standard deviations",
        slips={hints.SIGN_OF_Z: -z_x, hints.DEVIATION_ONLY: dx},
    )
    draft.ask(
        r"Find its predicted z-score for $y$, which is $\hat{z}_y$.",
        r"$$\hat{z}_y = r\,z_x = `r` \times `z_x` = `answer`$$",
        answer=z_y,
        unsaid_unit="standard deviations",
        slips={
            "That would need a perfect line. Multiply by r.": setting.direction * z_x,
            "Multiply by r. Do not divide by it.": z_x / r,
        },
    )
    draft.ask(
        f"Turn that into a prediction of the {setting.y.name}.",
        "Start at the mean of $y$, and move by that many standard deviations.",
        rf"$$\hat{{y}} = {y_bar} + `z_y` \times {s_y} = `answer`$$",
        answer=y_bar + z_y * s_y,
        unit=setting.y.unit,
        slips={
            "That is the distance from the mean of y. Add it to that mean.": z_y * s_y,
            "Multiply the z-score by the standard deviation of y before you add it.": y_bar + z_y,
        },
    )


@skill("Predict x from y", "x-on-y")
def predict_x_from_y(draft: Draft) -> None:
    setting, x_bar, y_bar, s_x, s_y, r = _summary(draft)
    s_xx, s_xy, s_yy = 10 * s_x**2, 10 * r * s_x * s_y, 10 * s_y**2
    back, forward = s_xy / s_yy, s_xy / s_xx
    if 100 * back % 1:  # rounding it would spoil the last part
        return
    dy = draft.sign() * draft.between(2, 5) * setting.y.step
    y = y_bar + dy
    draft.tell(
        rf"The means are $\bar{{x}} = {x_bar}$ and $\bar{{y}} = {y_bar}$. The sums are "
        f"$s_{{xx}} = {s_xx}$, $s_{{xy}} = {s_xy}$ and $s_{{yy}} = {s_yy}$.",
        back=back,
    )
    draft.ask(
        "Find the slope of the line of $x$ on $y$.",
        "This line predicts $x$, so divide by the sum of squares for $y$.",
        rf"$$\frac{{s_{{xy}}}}{{s_{{yy}}}} = \frac{{{s_xy}}}{{{s_yy}}} = `answer`$$",
        answer=back,
        unit=f"{setting.x.unit} per {setting.y.unit_after(1)}",
        slips={
            "That is the slope of y on x. To predict x, divide by the sum for y.": forward,
            "You solved the usual line for x. The line of x on y is a new line.": 1 / forward,
        },
    )
    draft.ask(
        f"Predict the {setting.x.name} when the {setting.y.name} is {setting.y.amount(y)}.",
        "This line passes through the mean point too. Start there, and follow its slope.",
        rf"$$\hat{{x}} = {x_bar} + `back` \times ({y} - {y_bar}) = `answer`$$",
        answer=x_bar + back * dy,
        unit=setting.x.unit,
        slips={
            "You solved the usual line for x. Use the line of x on y.": x_bar + dy / forward,
            "The line passes through the mean point, not the origin.": back * y,
        },
    )


@skill("Think about an extreme group", "regression-fallacy")
def chosen_for_being_extreme(draft: Draft) -> None:
    draft.story, cases, means, worst, treatment = draft.choice(EXTREMES)
    mean, half, count = draft.choice(means), worst * draft.between(7, 11), draft.between(10, 20) * 2
    first = mean + 2 * half
    draft.tell(
        f"The mean for all the {cases} is {mean} both times, and the spread is the same. The trend "
        "is straight, and the two results have a moderate positive correlation.",
        f"The {count} {cases} with the worst results the first time had a mean of {first}.",
    )
    wrong = {
        mean: "That needs a correlation of zero. Part of an extreme result is real, and it stays.",
        mean - half: "Bad luck is not followed by good luck. Expect average luck next time.",
        first + half: "A group that is chosen for being extreme is expected to be less so.",
    }
    draft.pick(
        "Nothing is changed. What mean do you expect for them the second time?",
        f"About {mean + half}",
        "The real part of an extreme result stays, but the luck does not. "
        "So the group moves part of the way to the mean.",
        {f"About {first}": "That needs a perfect correlation. Luck is part of a result."}
        | {f"About {value}": wrong[value] for value in draft.shuffled(wrong)[:2]},
    )
    draft.cross(
        f"Suppose that you want to test the effect of {treatment} on these {count} {cases}. "
        "Which plan is fair?",
        [
            f"Try it on half of them, {which}. Compare with {what}."
            for which in ("picked by chance", "the very worst")
            for what in ("the other half's second results", "their own results the first time")
        ],
        "Both halves move towards the mean alike, so a clear difference shows the effect.",
        "The very worst are expected to improve the most, even with no treatment.",
        "Their own results are expected to improve, even with no treatment.",
    )
