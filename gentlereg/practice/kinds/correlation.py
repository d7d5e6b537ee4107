"""Chapter 3: products of deviations, z-scores, r, and the line that r gives."""

from gentlereg.core.long_ways import slope_from_r
from gentlereg.explain import steps
from gentlereg.practice import hints
from gentlereg.practice.draft import Draft, skill
from gentlereg.practice.samples import SUMS_FROM_SCRATCH, data_table, scattered


@skill("Find a sum of products", "signed-rectangles")
def sum_of_products(draft: Draft) -> None:
    setting, sample = scattered(draft)
    unsigned = sum(max(dx * dy, -dx * dy) for dx, dy in sample.deviations)
    draft.tell(data_table, "Find $s_{xy}$.")
    draft.solve(
        *SUMS_FROM_SCRATCH,
        answer=sample.s_xy,
        unsaid_unit=setting.product_unit,
        slips={
            hints.MULTIPLIED_TOO_SOON: sample.sum_xy,
            "That is the covariance. This sum is not divided by anything.": sample.covariance,
            "Keep the signs. One negative deviation makes a negative product.": unsigned,
        },
    )


@skill("Find a z-score", "z-scores")
def z_score(draft: Draft) -> None:
    _, sample = scattered(draft, whole_sds=True)
    index = draft.choice([i for i, y in enumerate(sample.y) if y != sample.y_bar])
    y, z = sample.y[index], sample.z_score(index).y
    sign, side = ("positive", "above") if z > 0 else ("negative", "below")
    draft.tell(
        r"The mean of $y$ is $\bar{y} = `y_bar`$ and its standard deviation is "
        "$s_y = `s_y`$. Find the z-score of $y = `y`$.",
        y=y,
    )
    draft.solve(
        "A z-score counts how many standard deviations a value is from the mean.",
        r"$$z_y = \frac{y - \bar{y}}{s_y} = \frac{`y` - `y_bar`}{`s_y`} = `answer`$$",
        f"It is {sign} because the value is {side} the mean.",
        answer=z,
        unsaid_unit="standard deviations",
        slips={
            hints.SIGN_OF_Z: -z,
            hints.DEVIATION_ONLY: y - sample.y_bar,
            "Take the mean away before you divide.": y / sample.s_y,
        },
    )


@skill("Calculate r", "the-correlation")
def correlation(draft: Draft) -> None:
    _, sample = scattered(draft, whole_sds=True, r_squared_places=4)
    r, n, b = sample.r, sample.n, sample.best_fit().slope
    total = r * (n - 1)
    draft.tell(data_table, "Find the correlation $r$.")
    draft.solve(
        *SUMS_FROM_SCRATCH,
        steps.correlation,
        answer=r,
        slips={
            hints.RISES_OR_FALLS: -r,
            "That is r². Take its square root, with the sign of the trend.": r * r,
            "That is the slope. The correlation divides by the spreads of both x and y.": b,
            "That is the total of the products of the z-scores. Divide it by n − 1.": total,
            "Divide the total of the products of the z-scores by n − 1, not by n.": total / n,
        },
    )


@skill("Find the slope from r", "slope-and-intercept")
def slope_from_correlation(draft: Draft) -> None:
    setting, sample = scattered(
        draft, whole_sds=True, r_squared_places=4, wanted=lambda s: 100 * slope_from_r(s) % 1 == 0
    )
    b = slope_from_r(sample)
    draft.tell(
        "The data give $s_x = `s_x`$, $s_y = `s_y`$ and $r = `r`$. "
        "Find the slope of the line of best fit."
    )
    draft.solve(
        "A perfect line would be as steep as $s_y/s_x$. Scatter shrinks that by $r$.",
        r"$$b = r\,\frac{s_y}{s_x} = `r` \times \frac{`s_y`}{`s_x`} = `answer`$$",
        answer=b,
        unit=setting.slope_unit,
        slips={
            hints.WITHOUT_R: sample.sd_line().slope,
            hints.SPREADS_SWAPPED: sample.s_xy / sample.s_yy,
            hints.RISES_OR_FALLS: -b,
        },
    )


@skill("Find the intercept from the means", "slope-and-intercept")
def intercept_of_best_fit(draft: Draft) -> None:
    setting, sample = scattered(draft)
    line = sample.best_fit()
    draft.tell(
        r"The means are $\bar{x} = `x_bar`$ and $\bar{y} = `y_bar`$, and the line of best "
        "fit has slope $b = `b`$. Find its intercept $a$.",
        b=line.slope,
    )
    draft.solve(
        r"The line passes through the mean point, so $\bar{y} = a + b\bar{x}$.",
        r"$$a = \bar{y} - b\bar{x} = `y_bar` - `b` \times `x_bar` = `answer`$$",
        answer=line.intercept,
        unit=setting.y.unit_after(line.intercept),
        slips=hints.intercept_slips(line.slope, sample.mean_point),
    )
