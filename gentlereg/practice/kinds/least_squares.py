"""Chapter 6: errors, the SSE of a line, and the least SSE."""

from gentlereg.core.line import Line
from gentlereg.core.sample import Sample
from gentlereg.explain import steps
from gentlereg.numerics.exact import Number
from gentlereg.practice.draft import Draft, Piece, skill
from gentlereg.practice.samples import SUMS_FROM_SCRATCH, data_table, scattered


@skill("Find an error", "errors")
def one_error(draft: Draft) -> None:
    setting, sample = scattered(draft)
    line, index = sample.best_fit(), draft.choice(range(sample.n))
    p, e = sample.point(index), sample.error(line, index)
    sign, side = ("positive", "above") if e > 0 else ("negative", "below")
    draft.tell(
        r"The line of best fit is $\hat{y} = `line`$. Find the error $e$ at the point $`p`$.",
        line=line,
        p=p,
        height=line(p.x),
    )
    draft.solve(
        "Find the line's height at the point's $x$. Then take that from the point's $y$.",
        r"$$\hat{y} = `line.intercept` + `line.slope` \times `p.x` = `height`$$",
        r"$$e = y - \hat{y} = `p.y` - `height` = `answer`$$",
        f"The error is {sign} because the point is {side} the line.",
        answer=e,
        unit=setting.y.unit_after(e),
        slips={
            "Check the sign. An error is y − ŷ: what you saw, minus what the line says.": -e,
            "That is ŷ, the line's height. Take it away from the point's y.": line(p.x),
            "That is the squared error. The question asks for the error itself.": e * e,
        },
    )


def _has_easy_errors(sample: Sample) -> bool:
    """Whether the errors are small, and whole numbers or halves."""
    return 2 * sample.s_xy % sample.s_xx == 0 and sample.least_sse <= 150


def _find_sse(draft: Draft, line: Line, *first: Piece, unit: str, slip: dict[str, Number]) -> None:
    errors, sse = draft.sample.errors(line), draft.sample.sse(line)
    total, sizes = sum(errors), sum(max(e, -e) for e in errors)
    draft.solve(
        *first,
        r"Put each $x$ into the line to get $\hat{y}$. Square each error $e = y - \hat{y}$, "
        "and add up the squares.",
        lambda sample: steps.error_table(sample, line),
        answer=sse,
        unsaid_unit=f"{unit}²",
        slips={
            "Square each error before you add, or those above and below the line cancel.": total,
            "You added the sizes of the errors. Add their squares.": sizes,
            "That is the mean of the squared errors. The SSE is their total.": sse / len(errors),
            **slip,
        },
    )


@skill("Find the SSE of a line", "scoring-a-line")
def sse_of_a_line(draft: Draft) -> None:
    setting, sample = scattered(draft, 4, wanted=_has_easy_errors)
    best = sample.best_fit()
    line = Line(best.intercept + draft.choice((-2, -1, 1, 2)), best.slope)
    draft.tell(
        data_table, r"Someone draws the line $\hat{y} = `line`$ by eye. Find its SSE.", line=line
    )
    slip = {"That is the SSE of the best line. Use the line in the question.": sample.least_sse}
    _find_sse(draft, line, unit=setting.y.unit, slip=slip)


@skill("Find the least SSE", "every-line")
def least_sse(draft: Draft) -> None:
    setting, sample = scattered(draft, 4, wanted=_has_easy_errors)
    draft.tell(
        data_table, "What is the least SSE that any straight line can have for these points?"
    )
    _find_sse(
        draft,
        sample.best_fit(),
        "The line of best fit has the least SSE, so find that line first.",
        *SUMS_FROM_SCRATCH,
        steps.slope_and_intercept,
        unit=setting.y.unit,
        slip={"That is the SSE of the flat line at the mean. A tilt does better.": sample.s_yy},
    )
