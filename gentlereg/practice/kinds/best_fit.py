"""Chapter 4: the line of best fit, the two points that draw it, and the SD line."""

from gentlereg.core.two_points import c_range, convenient_c, second_point
from gentlereg.explain import steps
from gentlereg.practice import hints
from gentlereg.practice.draft import Draft, is_clean, skill
from gentlereg.practice.samples import SUMS_FROM_SCRATCH, data_table, scattered


@skill("Use the shortcut for the sums", "shortcut-sums")
def shortcut_sum(draft: Draft) -> None:
    setting, sample = scattered(draft)
    n, sum_xy, product = sample.n, sample.sum_xy, sample.sum_x * sample.sum_y
    draft.tell(
        r"For $n = `n`$ points, $\sum x = `sum_x`$, $\sum y = `sum_y`$, $\sum x^2 = `sum_xx`$ "
        r"and $\sum xy = `sum_xy`$. Use the shortcut to find $s_{xy}$.",
        part=product / n,
    )
    draft.solve(
        r"The shortcut needs only the totals. $\sum x^2$ plays no part in this one.",
        r"$$\begin{aligned} s_{xy} &= \sum xy - \frac{(\sum x)(\sum y)}{n} \\"
        r" &= `sum_xy` - \frac{`sum_x` \times `sum_y`}{`n`} \\"
        r" &= `sum_xy` - `part` = `answer` \end{aligned}$$",
        answer=sample.s_xy,
        unsaid_unit=setting.product_unit,
        slips={
            "Divide (Σx)(Σy) by n before you take it away.": sum_xy - product,
            "Only (Σx)(Σy) is divided by n, not Σxy too.": (sum_xy - product) / n,
            "Divide (Σx)(Σy) by n, not by n − 1.": sum_xy - product / (n - 1),
            "That is the sum of squares for x. The question asks for the sum of products.": (
                sample.s_xx
            ),
        },
    )


@skill("Find the best slope from data", "regression-line")
def line_of_best_fit(draft: Draft) -> None:
    setting, sample = scattered(draft, draft.between(4, 5))
    line = sample.best_fit()
    draft.tell(data_table, r"Find the line of best fit, $\hat{y} = a + bx$. What is its slope $b$?")
    draft.solve(
        *SUMS_FROM_SCRATCH,
        steps.slope_and_intercept,
        answer=line.slope,
        unit=setting.slope_unit,
        slips={
            hints.SWAPPED: sample.s_xy / sample.s_yy,
            hints.UPSIDE_DOWN: 1 / line.slope,
            hints.WITHOUT_R: sample.sd_line().slope,
            hints.RISES_OR_FALLS: -line.slope,
            "That is the intercept. The question asks for b.": line.intercept,
        },
    )


@skill("Find the second point", "the-second-point")
def the_second_point(draft: Draft) -> None:
    setting, sample = scattered(draft)
    c, y_bar = convenient_c(sample), sample.y_bar
    x, y = point = second_point(sample, c)
    draft.tell(
        r"The data give $\bar{x} = `x_bar`$, $\bar{y} = `y_bar`$, $s_{xx} = `s_xx`$ and "
        "$s_{xy} = `s_xy`$. To draw the line of best fit, you join the mean point to a "
        "second point. Take $c = `c`$. What is the second point's $y$?",
        c=c,
        point=point,
    )
    draft.solve(
        r"From the mean point, move $c\,s_{xx}$ in $x$ and $c\,s_{xy}$ in $y$.",
        r"$$\bar{x} + c\,s_{xx} = `x_bar` + `c` \times `s_xx` = `point.x`$$",
        r"$$\bar{y} + c\,s_{xy} = `y_bar` + `c` \times `s_xy` = `point.y`$$",
        "So you join $`mean_point`$ to $`point`$.",
        answer=y,
        unit=setting.y.unit_after(y),
        slips={
            "That is the second point's x. The question asks for its y.": x,
            "That is the step in y. Add it to the mean of y.": y - y_bar,
            "The step in y uses the sum of products, not the sum of squares.": (
                y_bar + c * sample.s_xx
            ),
            "Multiply the sum of products by c before you add it.": y_bar + sample.s_xy,
        },
    )


@skill("Choose c", "choosing-c")
def range_of_c(draft: Draft) -> None:
    end = draft.between(0, 1)
    setting, sample = scattered(draft, wanted=lambda s: all(map(is_clean, c_range(s))))
    cs, xs, limit = c_range(sample), sample.x_range, ("lowest", "highest")[end]
    draft.tell(
        r"The values of $x$ run from $`x_min`$ to $`x_max`$, with $\bar{x} = `x_bar`$ and "
        rf"$s_{{xx}} = `s_xx`$. What is the {limit} $c$ that keeps the second point's $x$, "
        r"$\bar{x} + c\,s_{xx}$, within that range?",
        x_min=xs[0],
        x_max=xs[1],
        low=cs[0],
        high=cs[1],
    )
    draft.solve(
        r"You need $`x_min` \le `x_bar` + `s_xx`c \le `x_max`$.",
        "Take $`x_bar`$ from all three parts, then divide them by $`s_xx`$.",
        r"$$\frac{`x_min` - `x_bar`}{`s_xx`} \le c \le \frac{`x_max` - `x_bar`}{`s_xx`}$$",
        r"$$`low` \le c \le `high`$$",
        answer=cs[end],
        unsaid_unit=f"per {setting.x.unit_after(1)}",
        limit=limit,
        slips={
            "That is the other end of the range of c.": cs[1 - end],
            "That is the distance from the mean of x. Divide it by the sum of squares.": (
                xs[end] - sample.x_bar
            ),
            "Take the mean of x away before you divide.": xs[end] / sample.s_xx,
        },
    )


@skill("Use the SD line", "the-sd-line")
def sd_line(draft: Draft) -> None:
    setting, sample = scattered(draft, whole_sds=True, r_squared_places=4)
    way, side = draft.choice(((-1, "left"), (1, "right")))
    x, line = sample.x_bar + way * sample.s_x, sample.sd_line()
    y, best = line(x), sample.best_fit()(x)
    sign, level = ("+", "above") if y > sample.y_bar else ("-", "below")
    draft.tell(
        r"The data give $\bar{x} = `x_bar`$, $\bar{y} = `y_bar`$, $s_x = `s_x`$, "
        "$s_y = `s_y`$ and $r = `r`$. How high is the SD line at $x = `x`$?",
        x=x,
        moves="rises" if sample.r > 0 else "falls",
    )
    draft.solve(
        "The SD line passes through the mean point. Only the sign of $r$ matters: the line "
        "`moves` by $s_y = `s_y`$ for each step of $s_x = `s_x`$ to the right.",
        rf"$x = `x`$ is one such step to the {side} of $\bar{{x}} = `x_bar`$, "
        rf"so the line is {level} $\bar{{y}}$ there.",
        rf"$$\bar{{y}} {sign} s_y = `y_bar` {sign} `s_y` = `answer`$$",
        answer=y,
        unit=setting.y.unit_after(y),
        slips={
            "That is on the line of best fit. The SD line uses only the sign of r.": best,
            "You went the wrong way from the mean of y. Does the line rise or fall?": (
                2 * sample.y_bar - y
            ),
            "That is the SD line's slope. The question asks for its height.": line.slope,
        },
    )
