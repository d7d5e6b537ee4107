"""Chapter 7: predicting, reading a slope, r², changing units, and the line through the origin."""

from fractions import Fraction

from gentlereg.core.units import change_units
from gentlereg.explain import steps
from gentlereg.explain.numbers import percent
from gentlereg.numerics.rounding import root
from gentlereg.practice import hints
from gentlereg.practice.draft import Draft, skill
from gentlereg.practice.samples import data_table, proportional, scattered
from gentlereg.practice.settings import SCATTERED

OTHER_UNITS = {
    "minutes": ("seconds", Fraction(60)),
    "hours": ("minutes", Fraction(60)),
    "days": ("weeks", Fraction(1, 7)),
    "weeks": ("days", Fraction(7)),
    "months": ("years", Fraction(1, 12)),
    "cm": ("mm", Fraction(10)),
}
"""Another unit for the same thing, and what a value is multiplied by to change to it."""


@skill("Make a prediction", "making-a-prediction")
def prediction(draft: Draft) -> None:
    setting, sample = scattered(draft)
    line, (low, high) = sample.best_fit(), map(int, sample.x_range)
    x = draft.between(low + 1, high - 1)
    draft.tell(
        f"The values of $x$ run from ${low}$ to ${high}$, and the line of best fit is "
        rf"$\hat{{y}} = `line`$. Predict the `y_name` when the `x_name` is {setting.x.amount(x)}.",
        line=line,
    )
    draft.solve(
        f"$x = {x}$ lies among the data, so the line is a fair guide there.",
        lambda sample: steps.prediction(sample, line, x),
        answer=line(x),
        unit=setting.y.unit_after(line(x)),
        slips={
            **hints.prediction_slips(line, x),
            "You have swapped x and y. The value that you were given is x.": (
                (x - line.intercept) / line.slope
            ),
        },
    )


@skill("Predict a change", "reading-a-line")
def slope_in_units(draft: Draft) -> None:
    setting, sample = scattered(draft)
    line, run = sample.best_fit(), draft.between(2, 4) * setting.x.step
    change = line.slope * run
    draft.tell(
        r"The line of best fit is $\hat{y} = `line`$. When the `x_name` goes up by "
        f"{setting.x.amount(run)}, what is the change in the predicted `y_name`? "
        "Count a fall as negative.",
        line=line,
    )
    draft.solve(
        f"The slope is $`line.slope`$ {setting.slope_unit}. The intercept is in both "
        "predictions, so it drops out of the change.",
        rf"$$`line.slope` \times {run} = `answer`$$",
        answer=change,
        unit=setting.y.unit_after(change),
        slips={
            "That is a prediction. A change between two predictions has no intercept in it.": line(
                run
            ),
            "That is the change when x goes up by 1. Here it goes up by more.": line.slope,
            hints.RISES_OR_FALLS: -change,
        },
    )


@skill("Calculate r²", "r-squared")
def gain_over_the_mean(draft: Draft) -> None:
    _, sample = scattered(draft, r_squared_places=2)
    gain, fall = sample.r_squared, sample.s_yy - sample.least_sse
    draft.tell(
        r"If you guess $\bar{y}$ for every point, your SSE is $`s_yy`$. The line of best "
        "fit has an SSE of $`least_sse`$. Find $r^2$."
    )
    draft.solve(
        "$r^2$ is the share of the first SSE that the line removes.",
        r"$$r^2 = \frac{`s_yy` - `least_sse`}{`s_yy`} = `answer`$$",
        f"Knowing the `x_name` cuts the SSE by {percent(gain)}.",
        answer=gain,
        is_share=True,
        slips={
            "That is the share of the SSE that is left. r² is the share removed.": 1 - gain,
            "That is the size of r. The question asks for r².": root(gain),
            "That is how much the SSE falls. Divide it by the SSE of guessing the mean.": fall,
        },
    )


@skill("Change the units", "changing-units")
def changing_units(draft: Draft) -> None:
    axes = [(s, axis, getattr(s, axis)) for s in SCATTERED[draft.format_number] for axis in "xy"]
    setting, axis, quantity = draft.choice([each for each in axes if each[2].unit in OTHER_UNITS])
    _, sample = scattered(draft, settings=[setting])
    line, (unit, factor) = sample.best_fit(), OTHER_UNITS[quantity.unit]
    part, x_times, y_times = ("run", factor, 1) if axis == "x" else ("rise", 1, factor)
    b, new = line.slope, change_units(sample, x_times=x_times, y_times=y_times).best_fit().slope
    done = "multiplied" if factor > 1 else "divided"
    effect, sign = ("multiplied", r"\times") if new / b > 1 else ("divided", r"\div")
    draft.tell(
        r"The line of best fit is $\hat{y} = `line`$. What would its slope be if the "
        f"{quantity.name} were measured in {unit}?",
        line=line,
        size=max(factor, 1 / factor),
    )
    draft.solve(
        f"In {unit}, every ${axis}$ is {done} by `size`, and so is every {part}. "
        f"The slope is rise over run, so it is {effect} by `size`.",
        f"$$`line.slope` {sign} `size` = `answer`$$",
        answer=new,
        unit=setting._replace(**{axis: quantity._replace(unit=unit)}).slope_unit,
        slips={
            "You converted the wrong way. Is it the rise or the run that changes?": b * b / new,
            "A change of units leaves r as it was, but it does change the slope.": b,
        },
    )


@skill("Fit a line through the origin", "through-the-origin")
def through_the_origin(draft: Draft) -> None:
    setting, sample = proportional(draft)
    draft.tell(data_table, r"Find the slope of the best line through the origin, $\hat{y} = bx$.")
    draft.solve(
        "This line must pass through the origin, so no means are taken away.",
        steps.origin_fit,
        answer=sample.best_fit(through_origin=True).slope,
        unit=setting.slope_unit,
        slips={
            "That line is free to miss the origin. Use Σxy and Σx², with no means taken away.": (
                sample.best_fit().slope
            ),
            "That is Σy over Σx. The least SSE comes from Σxy over Σx².": sample.sum_y
            / sample.sum_x,
            "You have swapped x and y. Divide Σxy by Σx², not by Σy².": sample.sum_xy
            / sample.sum_yy,
        },
    )
