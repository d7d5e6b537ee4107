"""Chapters 1, 3 and 7: questions that go in parts, from data to a line or a prediction."""

from fractions import Fraction

from gentlereg.core.line import Line
from gentlereg.explain import software
from gentlereg.practice import hints
from gentlereg.practice.draft import Draft, Piece, skill
from gentlereg.practice.samples import SUMS_FROM_SCRATCH, data_table, fit, scattered
from gentlereg.practice.settings import Setting

THE_LINE = r"The line of best fit is $\hat{y} = `line`$."


def _predict(draft: Draft, setting: Setting, line: Line, x: int) -> None:
    draft.tell(line=line)
    draft.ask(
        f"Predict the {setting.y.name} when the {setting.x.name} is {setting.x.amount(x)}.",
        f"Put {x} in place of $x$. Multiply first, and then add.",
        rf"$$\hat{{y}} = `line.intercept` + `line.slope` \times {x} = `answer`$$",
        answer=line(x),
        unit=setting.y.unit,
        slips=hints.prediction_slips(line, x),
    )


@skill("Predict, and find the error", "too-many-lines")
def predict_and_compare(draft: Draft) -> None:
    setting, line, low, high = fit(draft)
    x = draft.between(low, high)
    height = line(x)
    y = round(height) + draft.sign() * draft.between(1, 3 * setting.y.step)
    e = y - height
    draft.tell(r"A line for these data is $\hat{y} = `line`$.", height=height)
    _predict(draft, setting, line, x)
    draft.ask(
        f"For one {setting.case} with that $x$, the real $y$ is {setting.y.amount(y)}. "
        "Find the error.",
        "The error is real minus predicted.",
        rf"$$y - \hat{{y}} = {y} - `height` = `answer`$$",
        answer=e,
        unit=setting.y.unit,
        slips={"Check the sign. The error is the real value minus the predicted value.": -e},
    )
    way, sign = (1, "positive") if e > 0 else (-1, "negative")
    sides, misses = ("above", "below")[::way], ("low", "high")[::way]
    draft.cross(
        f"Which is true of this {setting.case}?",
        [f"The point is {s} the line. The prediction is too {m}." for s in sides for m in misses],
        f"The error is {sign}, so the real value is {sides[0]} the predicted value.",
        "A point above the line has a positive error. A point below it has a negative error.",
        "A prediction is too low when the real value is larger, and too high when it is smaller.",
    )


def _slope_and_intercept(draft: Draft, setting: Setting, *first: Piece) -> None:
    sample = draft.sample
    line = sample.best_fit()
    draft.tell(data_table, line=line)
    draft.ask(
        "Find the slope $b$ of the line of best fit.",
        *first,
        r"$$b = \frac{s_{xy}}{s_{xx}} = \frac{`s_xy`}{`s_xx`} = `answer`$$",
        answer=line.slope,
        unit=setting.slope_unit,
        slips={hints.SWAPPED: sample.s_xy / sample.s_yy, hints.UPSIDE_DOWN: 1 / line.slope},
    )
    draft.ask(
        "Find its intercept $a$.",
        r"$$a = \bar{y} - b\bar{x} = `y_bar` - `line.slope` \times `x_bar` = `answer`$$",
        answer=line.intercept,
        unit=setting.y.unit,
        slips=hints.intercept_slips(line.slope, sample.mean_point),
    )


@skill("Follow the recipe for the line", "the-recipe")
def follow_the_recipe(draft: Draft) -> None:
    setting, sample = scattered(draft, 4)
    draft.ask(
        "Find $s_{xx}$.",
        *SUMS_FROM_SCRATCH,
        answer=sample.s_xx,
        unsaid_unit=f"{setting.x.unit}²",
        slips={hints.SQUARED_TOO_SOON: sample.sum_xx},
    )
    draft.ask(
        "Find $s_{xy}$.",
        r"It is the total of the products, $(x - \bar{x})(y - \bar{y})$.",
        answer=sample.s_xy,
        unsaid_unit=setting.product_unit,
        slips={hints.MULTIPLIED_TOO_SOON: sample.sum_xy},
    )
    _slope_and_intercept(draft, setting)


@skill("Go from data to a prediction", "making-a-prediction")
def from_data_to_prediction(draft: Draft) -> None:
    setting, sample = scattered(draft, wanted=lambda s: max(s.x) - min(s.x) > s.n)
    x = draft.choice([x for x in range(*map(int, sample.x_range)) if x not in sample.x])
    _slope_and_intercept(draft, setting, *SUMS_FROM_SCRATCH)
    _predict(draft, setting, sample.best_fit(), x)


@skill("Predict from a calculator's screen", "making-a-prediction")
def read_a_calculator(draft: Draft) -> None:
    setting, sample = scattered(draft)
    line, (low, high) = sample.best_fit(), map(int, sample.x_range)
    letter = draft.choice("ba")
    draft.tell(
        f"The values of $x$ run from {low} to {high}. A calculator shows this.",
        *software.ti_linreg(sample, slope_first=letter == "a"),
    )
    draft.ask(
        "What is the slope of the line of best fit?",
        "The slope is the number that multiplies $x$. "
        f"The top of the screen shows that this is called ${letter}$ here.",
        answer=line.slope,
        unit=setting.slope_unit,
        slips={
            "That is the intercept. Look at the top of the screen: which letter multiplies x?": (
                line.intercept
            ),
            "That is the correlation, r. The slope is the number that multiplies x.": sample.r,
        },
    )
    _predict(draft, setting, line, draft.between(low + 1, high - 1))


@skill("Decide whether to trust a prediction", "extrapolating")
def trust_a_prediction(draft: Draft) -> None:
    setting, line, low, high = fit(draft)
    is_inside, step = draft.sign() > 0, setting.x.step
    x = draft.between(low + 1, high - 1)
    if is_inside:
        right = "It is interpolation, and we can usually trust it."
        why = f"{x} is inside the range {low} to {high}. The points are close to the line there."
    else:
        x = high + draft.between(4 * step, 6 * step)
        right = "It is extrapolation, and we should not trust it."
        why = f"{x} is outside the range {low} to {high}. The pattern may change there."
    draft.tell(
        f"The values of $x$ run from {low} to {high}, and $r = `r`$. {THE_LINE}",
        r=Fraction(setting.direction * draft.between(91, 98), 100),
    )
    _predict(draft, setting, line, x)
    reasons = {
        "It is interpolation, and we can usually trust it.": (
            "Interpolation is inside the range of the data. Compare your $x$ with that range."
        ),
        "It is interpolation, and we should not trust it.": (
            "When the points are close to the line, interpolation is usually reliable."
        ),
        "It is extrapolation, and we can usually trust it.": (
            "A strong $r$ describes only the data that we have. It cannot make extrapolation safe."
        ),
        "It is extrapolation, and we should not trust it.": (
            "Extrapolation is outside the range of the data. Compare your $x$ with that range."
        ),
    }
    draft.pick("Which is true of that prediction?", right, why, reasons)
