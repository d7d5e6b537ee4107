"""Chapters 1, 3 and 7: what the variables, the slope, the intercept, r and r² mean."""

from fractions import Fraction

from gentlereg.explain.numbers import say
from gentlereg.messages import listed
from gentlereg.numerics.exact import exact
from gentlereg.practice.draft import Draft, skill
from gentlereg.practice.kinds.in_steps import THE_LINE
from gentlereg.practice.samples import fit

NEVER_ZERO = ("age", "distance", "length")


@skill("Choose the axes", "scatter-plot")
def choose_the_axes(draft: Draft) -> None:
    setting = draft.setting()
    draft.story, x, y = setting.story, setting.x.name, setting.y.name
    aim = draft.choice((f"predict the {y} from the {x}", f"use the {x} to predict the {y}"))
    role, way, verb = draft.choice((("explanatory", 1, "know"), ("response", -1, "predict")))
    names, axes = (x, y)[::way], ("horizontal", "vertical")[::way]
    draft.tell(f"There are data for {draft.between(12, 60)} {setting.case}s. You want to {aim}.")
    draft.cross(
        f"Which is the {role} variable, and where does it go on a scatter plot?",
        [f"The {name}, on the {axis} axis." for name in names for axis in axes],
        f"You {verb} the {names[0]}, and what you {verb} goes on the {axes[0]} axis.",
        f"The {role} variable is the one that you {verb}.",
        "What you know goes across, and what you predict goes up.",
    )


@skill("Compare correlations", "reading-r")
def compare_correlations(draft: Draft) -> None:
    starts = enumerate(draft.shuffled((5, 28, 51, 74)))
    values = [(-1) ** k * (start + draft.between(0, 18)) / 100 for k, start in starts]
    word, extreme, place, other = draft.choice(
        (("strongest", max, "furthest from", "larger"), ("weakest", min, "nearest to", "smaller"))
    )
    right = extreme(values, key=abs)
    reasons = {f"$r = {r}$": f"Without the signs, another value is {other}." for r in values}
    reasons[f"$r = {extreme(values)}$"] = (
        "The sign gives only the direction. To judge the strength, ignore any minus sign."
    )
    draft.tell(f"Four samples have correlations of {listed(map(say, values))}.")
    why = f"Of the four, {say(right)} is {place} zero."
    draft.pick(f"Which shows the {word} linear association?", f"$r = {right}$", why, reasons)


@skill("Say what a slope means", "reading-a-line")
def meaning_of_the_slope(draft: Draft) -> None:
    setting, line, _, _ = fit(draft)
    a, b, x, y = abs(exact(line.intercept)), abs(exact(line.slope)), setting.x, setting.y
    if a in (0, b):
        return
    way, other_way = ("up", "down")[:: setting.direction]
    mistakes = {
        ("real", b, way): (
            "The slope describes the line. Real points are scattered above and below it."
        ),
        ("predicted", a, way): (
            "That number is from the intercept. The slope is the number that multiplies $x$."
        ),
        ("predicted", b, other_way): (
            "Check the sign. A positive slope rises, and a negative slope falls."
        ),
    }
    wrong = draft.choice(list(mistakes))
    draft.tell(THE_LINE)
    draft.cross(
        "What does the slope tell you?",
        [
            f"When the {run.name} goes up by {run.amount(1)}, the {which} {rise.name} goes "
            f"{direction} by {rise.amount(size)}."
            for run, rise in ((x, y), (y, x))
            for which, size, direction in (("predicted", b, way), wrong)
        ],
        f"The slope is `line.slope` {setting.slope_unit}. It describes predictions, or averages.",
        "That swaps $x$ and $y$. A slope is the change in $y$ for each extra unit of $x$.",
        mistakes[wrong],
    )


@skill("Say what an intercept means", "extrapolating")
def meaning_of_the_intercept(draft: Draft) -> None:
    way = draft.sign()
    setting, line, low, high = fit(draft)
    while way > 0 and (setting.x.name in NEVER_ZERO or line.intercept <= 0 or high > 20):
        setting, line, low, high = fit(draft)
    low = 0 if way > 0 else max(low, high // 2)
    x, y = setting.x, setting.y
    places = ("within the data", "outside the data")[::way]
    verdict = "has a real meaning here" if way > 0 else "is extrapolation, and is not reliable"
    draft.tell(f"The values of $x$ run from {low} to {high}. {THE_LINE}")
    draft.cross(
        "What does the intercept tell you?",
        [
            f"When the {known.name} is {known.amount(0)}, the predicted {other.name} is "
            f"{other.amount(line.intercept)}. That is {place}."
            for known, other in ((x, y), (y, x))
            for place in places
        ],
        f"The intercept is the prediction at $x = 0$. That is {places[0]}, so it {verdict}.",
        "That swaps $x$ and $y$. The intercept is a value of $y$.",
        "Compare $x = 0$ with the range of $x$ in the data.",
    )


@skill("Say what r² means", "r-squared")
def meaning_of_r_squared(draft: Draft) -> None:
    setting = draft.setting()
    size = draft.choice([*range(35, 57), *range(76, 91)])  # r, r² and 1 − r² are far apart
    r = Fraction(setting.direction * size, 100)
    x, y = setting.x.name, setting.y.name
    right = f"of the variation in the {y} is explained by the line of best fit"
    mistakes = {
        f"of the {setting.case}s have exactly the {y} that is predicted by the line": (
            "$r^2$ does not count points. It can be high when no point is on the line."
        ),
        f"of the variation in the {y} is caused by changes in the {x}": (
            "$r^2$ compares two ways of predicting. It says nothing about causes."
        ),
        f"of the variation in the {y} is left in the line's errors": (
            "$r^2$ is the share that the line removes, not the share that is left."
        ),
    }
    wrong, share = draft.choice(list(mistakes)), round(100 * r * r)
    draft.tell("The correlation is $r = `r`$.", r=r, r_squared=r * r)
    draft.cross(
        "Which of these follows?",
        [f"About {number}% {words}." for number in (share, size) for words in (right, wrong)],
        "$r^2 = `r`^2 = `r_squared`$. It is the share of the variation that the line explains.",
        "That percentage comes from $r$. Square $r$ to get a share.",
        mistakes[wrong],
    )


@skill("Find r from r²", "r-squared")
def r_from_r_squared(draft: Draft) -> None:
    setting, *_ = fit(draft)
    r = Fraction(setting.direction * draft.between(7, 19), 20)
    draft.tell(
        f"{THE_LINE} It explains {say(100 * r * r)}% of the variation in $y$.",
        share=r * r,
        size=abs(r),
    )
    draft.ask(
        "Find the correlation $r$.",
        r"As a decimal, $r^2 = `share`$. Its square root is $\sqrt{`share`} = `size`$.",
        "$r$ has the same sign as the slope, which is $`line.slope`$.",
        answer=r,
        slips={
            "Check the sign. r has the same sign as the slope.": -r,
            "That is r². Take its square root.": r * r,
        },
    )
