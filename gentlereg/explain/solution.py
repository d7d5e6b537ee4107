"""The whole treatment of a sample: each step, why you take it, and what the answer means."""

from collections.abc import Mapping

from gentlereg.core.line import Line
from gentlereg.core.sample import Sample
from gentlereg.explain import steps
from gentlereg.explain.blocks import Block, cell, heading, text
from gentlereg.explain.calculation import Draft, written
from gentlereg.explain.digits import Predict, WorkedSample, as_shown
from gentlereg.explain.meaning import cautions, meaning, with_names
from gentlereg.explain.numbers import in_full, percent
from gentlereg.explain.working import Working
from gentlereg.numerics.exact import Number, exact

DATA, CHECKING, PREDICTING = "The data", "Checking the line", "Predicting"


def worked_solution(
    sample: Sample, through_origin: bool = False, predict: Predict = (), *, two_points: bool = True
) -> Working:
    """The steps as a student would write them, from the data to the meaning of the line.

    `predict` is one x, or several. `two_points=False` leaves out how to draw the line.

    >>> solution = worked_solution(Sample([4, 5, 6], [80, 83, 88]), predict=7)
    >>> "b = s_xy/s_xx = 8/2 = 4" in str(solution), "extrapolation" in str(solution)
    (True, True)
    """
    parts = sections(WorkedSample.of(sample, predict), through_origin, two_points)
    return Working(block for part in numbered(parts).values() for block in part)


def numbered(parts: Mapping[str, Draft]) -> dict[str, list[Block]]:
    """Each step, with a numbered heading as its first block."""
    return {
        title: [heading(f"{number}. {title}"), *written(part)]
        for number, (title, part) in enumerate(parts.items(), start=1)
    }


def sections(sample: WorkedSample, through_origin: bool, two_points: bool) -> dict[str, Draft]:
    """Each step of the solution, under its title."""
    line = sample.best_fit(through_origin)
    parts: dict[str, Draft] = {
        DATA: [
            with_names(
                sample, f"There are $n = {sample.n}$ points. The line will predict `y` from `x`."
            ),
            *steps.data_table(sample),
            text(
                r"The sign $\approx$ means that a number is rounded. Each number keeps enough "
                "digits for you to check the next step on a calculator."
            ),
        ]
    }
    parts |= _origin_fit(sample) if through_origin else _best_fit(sample)
    if two_points:
        parts["Two points to join"] = _two_points(sample, through_origin)
    parts["The residuals (errors)"] = _residuals(sample, line, through_origin)
    parts[CHECKING] = [
        text(
            "A residual plot shows each residual against its $x$. If a straight line suits the "
            "data, the residuals lie above and below 0 with no pattern. Look for a curve, or for "
            "one point far from the others."
        ),
        *map(cell, cautions(sample, through_origin)),
    ]
    parts["What the line says"] = meaning(sample, line, through_origin)
    if sample.predict:
        parts[PREDICTING] = _predictions(sample, line)
    return parts


def farthest_x(sample: Sample) -> Number:
    """The x farthest from 0."""
    return max(reversed(sample.x_range), key=lambda x: abs(exact(x)))


def _best_fit(sample: Sample) -> dict[str, Draft]:
    return {
        "The means": [
            text(
                r"The line of best fit goes through the mean point $(\bar{x},\ \bar{y})$, so find "
                "that first. Add up each column and divide by $n$."
            ),
            *steps.means(sample),
        ],
        "The deviations": [
            text(
                "A deviation is a value minus its mean. Find the two deviations of each point. "
                "Then square each one, and multiply the two together."
            ),
            *steps.deviation_table(sample),
        ],
        "The three sums": [
            text(
                "The three totals have names. $s_{xx}$ measures the spread of $x$, and $s_{yy}$ "
                "the spread of $y$. $s_{xy}$ measures how $x$ and $y$ change together."
            ),
            *steps.sums(sample),
        ],
        "The correlation": _correlation(sample),
        "The slope and the intercept": [
            text(
                r"The line is $\hat{y} = a + bx$, where $\hat{y}$ is the predicted $y$. First find "
                "the slope $b$. Then find the intercept $a$ that makes the line go through the "
                "mean point."
            ),
            *steps.slope_and_intercept(sample),
        ],
    }


def _origin_fit(sample: Sample) -> dict[str, Draft]:
    why = text(
        r"A line through the origin is $\hat{y} = bx$, where $\hat{y}$ is the predicted $y$. "
        "Its best slope is the total of $xy$ divided by the total of $x^2$."
    )
    return {"The slope": [why, *steps.origin_fit(sample)]}


def _correlation(sample: Sample) -> Draft:
    if sample.s_yy == 0:
        yield text(
            "Every $y$ is the same, so $s_{yy} = 0$. The correlation $r$ divides by that, so "
            "these data have no $r$. They do have a line, and it is horizontal."
        )
        return
    yield text(
        "The correlation coefficient $r$ says how close the points are to a straight line. It is "
        "always between $-1$ and $1$."
    )
    yield from steps.correlation(sample)
    sign, way = ("positive", "rise") if sample.s_xy > 0 else ("negative", "fall")
    if sample.s_xy == 0:
        yield text("So the best line does not rise or fall. The points may still follow a curve.")
    elif sample.n == 2:
        yield text(f"Two points always lie on a line, so this $r$ only says that it {way}s.")
    elif sample.least_sse == 0:
        yield text(f"So the points lie exactly on a line, and it {way}s from left to right.")
    else:
        yield text(f"It is {sign}, so $y$ tends to {way} as $x$ gets larger.")


def _two_points(sample: Sample, through_origin: bool) -> Draft:
    start = "You need two points to draw the line. "
    if through_origin:
        yield text(start + "One is the origin. For the other, take the $x$ farthest from 0.")
        yield from steps.origin_points(sample, sample.best_fit(True), farthest_x(sample))
    else:
        yield text(
            start + "One is the mean point. For the other, choose a number $c$. From the mean "
            r"point, go $c\,s_{xx}$ across and $c\,s_{xy}$ up."
        )
        yield from steps.two_points(sample)


def _residuals(sample: Sample, line: Line, through_origin: bool) -> Draft:
    yield text(
        r"The residual, or error, of a point is $e = y - \hat{y}$. It is positive if the point is "
        "above the line, and negative if it is below. Square the residuals and add them up to get "
        "the SSE, the sum of squared errors."
    )
    yield from steps.error_table(sample, line)
    yield from steps.sse(sample, line)
    if sample.sse(line) == 0:
        yield text("The line passes through every point.")
    elif through_origin:
        yield from _gain_over_zero(sample, line)
    else:
        yield text(
            r"No other line has a smaller SSE. If you guessed $\bar{y}$ for every point, the SSE "
            f"would be $s_{{yy}}$. The line removes {percent(sample.r_squared)} of that. "
            "This share is $r^2$, the coefficient of determination."
        )
        yield from steps.r_squared(sample)


def _gain_over_zero(sample: Sample, line: Line) -> Draft:
    yield text(
        "No other line through the origin has a smaller SSE. It removes `share` of the SSE that "
        "you would get by always guessing 0. Some programs call this share $r^2$. Do not compare "
        "it with the usual $r^2$, which starts from guessing the mean.",
        share=percent(sample.r_squared_about_zero),
    )
    if sample.best_fit() != line:
        template = r"A line that is free to miss the origin does better, with $\text{SSE} = `sse`$:"
        yield text(template, sse=as_shown(sample).sse)
        yield from steps.line_equation(sample, sample.best_fit())


def _predictions(sample: WorkedSample, line: Line) -> Draft:
    for x in sample.predict:
        template = "To predict `y` where `x` is `at`, put `at` into the equation of the line."
        yield with_names(sample, template, at=in_full(x))
        yield from steps.prediction(sample, line, x)
