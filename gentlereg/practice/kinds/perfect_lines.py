"""Chapter 2: slopes and intercepts of points on a line; means and spreads."""

from gentlereg.core.line import Line, slope_between
from gentlereg.core.long_ways import slope_from_mean_point
from gentlereg.core.sample import Sample
from gentlereg.explain import steps
from gentlereg.explain.blocks import Block, equation, table, text
from gentlereg.explain.formula import terms
from gentlereg.messages import listed
from gentlereg.numerics.rounding import root
from gentlereg.practice import hints
from gentlereg.practice.draft import Draft, skill
from gentlereg.practice.samples import data_table, scattered, straight, with_whole_sd


@skill("Find a slope from two points", "rise-over-run")
def slope_from_two_points(draft: Draft) -> None:
    setting, sample = straight(draft)
    p, q = sorted(draft.shuffled(sample.points)[:2])
    b, rise, run = slope_between(p, q), q.y - p.y, q.x - p.x
    draft.tell(
        "The line passes through $`p`$ and $`q`$. Find its slope.", p=p, q=q, rise=rise, run=run
    )
    draft.solve(
        "The slope is the rise over the run. Subtract in the same order both times.",
        r"$$b = \frac{`q.y` - `p.y`}{`q.x` - `p.x`} = \frac{`rise`}{`run`} = `answer`$$",
        answer=b,
        unit=setting.slope_unit,
        slips={hints.RUN_OVER_RISE: 1 / b, hints.MIXED_ORDER: -b, hints.RISE_ONLY: rise},
    )


@skill("Find a slope from the mean point", "deviations")
def slope_from_the_mean_point(draft: Draft) -> None:
    setting, sample = straight(draft)
    index = draft.choice([i for i, x in enumerate(sample.x) if x != sample.x_bar])
    b = slope_from_mean_point(sample, index)
    draft.tell(
        r"Some readings lie exactly on a line. Their means are $\bar{x} = `x_bar`$ and "
        r"$\bar{y} = `y_bar`$, and one reading is $`p`$. Find the slope of the line.",
        p=sample.point(index),
        deviation=sample.deviation(index),
    )
    draft.solve(
        "The mean point lies on the line too, so it can be your second point.",
        r"$$b = \frac{y - \bar{y}}{x - \bar{x}} = \frac{`p.y` - `y_bar`}{`p.x` - `x_bar`}"
        r" = \frac{`deviation.y`}{`deviation.x`} = `answer`$$",
        answer=b,
        unit=setting.slope_unit,
        slips={
            hints.RUN_OVER_RISE: 1 / b,
            hints.MIXED_ORDER: -b,
            hints.RATIO_OF_MEANS: sample.y_bar / sample.x_bar,
        },
    )


@skill("Find an intercept from a point", "the-intercept")
def intercept_from_a_point(draft: Draft) -> None:
    setting, sample = straight(draft)
    p, b = draft.choice(sample.points), sample.best_fit().slope
    a = Line.with_slope(b, through=p).intercept
    draft.tell("The line has slope $`b`$ and passes through $`p`$. Find its intercept.", p=p, b=b)
    draft.solve(
        "The point lies on $y = a + bx$, so take $bx$ away from $y$ to leave $a$.",
        r"$$a = y - bx = `p.y` - `b` \times `p.x` = `answer`$$",
        answer=a,
        unit=setting.y.unit_after(a),
        slips=hints.intercept_slips(b, p),
    )


@skill("Find a mean", "the-mean-point")
def mean(draft: Draft) -> None:
    setting, sample = scattered(draft)
    total, n = sample.sum_y, sample.n
    middle = sorted(sample.y)[n // 2]
    draft.tell(data_table, r"Find $\bar{y}$, the height of the mean point.")
    draft.solve(
        "The mean point is made of the two means. Add up each column and divide by $n$.",
        steps.means,
        answer=sample.y_bar,
        unit=setting.y.unit,
        slips={
            "That is the mean of x. The question asks for the mean of y.": sample.x_bar,
            "That is the total. Now divide it by the number of points.": total,
            "A mean divides by n, the number of points, not by n − 1.": total / (n - 1),
            "That is the middle value. The mean is the total divided by n.": middle,
        },
    )


def _s_xx_working(sample: Sample) -> list[Block]:
    runs = [dx for dx, _ in sample.deviations]
    total, n, x_bar = terms(sample.x), sample.n, sample.x_bar
    return [
        text("Find the mean of $x$. Take it from each $x$, square what is left, and add up."),
        equation(r"\bar{x} = \frac{`total`}{`n`} = `x_bar`", total=total, n=n, x_bar=x_bar),
        table(
            ["Point", "$x$", r"$x - \bar{x}$", r"$(x - \bar{x})^2$"],
            ([sample.label(i), sample.x[i], dx, dx * dx] for i, dx in enumerate(runs)),
            ["Total", sample.sum_x, 0, sample.s_xx],
        ),
        text("The last total is $s_{xx} = `s_xx`$.", s_xx=sample.s_xx),
    ]


@skill("Find a sum of squares", "standard-deviation")
def sum_of_squares(draft: Draft) -> None:
    setting, sample = scattered(draft)
    variance = sample.s_xx / (sample.n - 1)
    draft.tell(data_table, "Find $s_{xx}$.")
    draft.solve(
        _s_xx_working,
        answer=sample.s_xx,
        unsaid_unit=f"{setting.x.unit}²",
        slips={
            hints.SQUARED_TOO_SOON: sample.sum_xx,
            "That is the variance. This sum is not divided by anything.": variance,
            "Square each deviation first. Unsquared, they always add up to 0.": 0,
            "That is the sum for y. The question asks about x.": sample.s_yy,
        },
    )


@skill("Find a standard deviation", "standard-deviation")
def standard_deviation(draft: Draft) -> None:
    setting, _ = scattered(draft, whole_sds=True)
    draft.tell(data_table)
    _find_s_x(draft, setting.x.unit)


@skill("Find a standard deviation", "standard-deviation")
def spread_of_a_list(draft: Draft) -> None:
    setting = draft.setting()
    values = with_whole_sd(draft, setting.y)
    draft.story, draft.sample = setting.story, Sample(values, values)
    draft.tell(f"Here $x$ is the {setting.y.heading}. Its values are {listed(map(str, values))}.")
    _find_s_x(draft, setting.y.unit)


def _find_s_x(draft: Draft, unit: str) -> None:
    s_xx, n = draft.sample.s_xx, draft.sample.n
    variance = s_xx / (n - 1)
    draft.tell("Find $s_x$, the standard deviation of $x$.", variance=variance)
    draft.solve(
        _s_xx_working,
        r"$$s_x = \sqrt{\frac{s_{xx}}{n - 1}} = \sqrt{\frac{`s_xx`}{`n` - 1}}"
        r" = \sqrt{`variance`} = `s_x`$$",
        answer=draft.sample.s_x,
        unit=unit,
        slips={
            "That is the variance. Take its square root.": variance,
            "Divide the sum of squares by n − 1, not by n.": root(s_xx / n),
            "Divide the sum of squares by n − 1 before you take the root.": root(s_xx),
            "That is the sum of squares. Divide it by n − 1, then take the root.": s_xx,
        },
    )


@skill("Find a slope from the spreads", "slope-from-spread")
def slope_from_spreads(draft: Draft) -> None:
    setting, sample = straight(draft, 5, whole_sds=True)
    b = sample.sd_line().slope
    draft.tell(
        "Some readings lie exactly on a line. Their standard deviations are $s_x = `s_x`$ "
        "and $s_y = `s_y`$. Find the slope of the line."
    )
    moves = "rises" if b > 0 else "falls"
    draft.solve(
        f"The `y_name` {moves} as the `x_name` grows, and the line is perfect, so $r = `r`$.",
        r"$$b = r\,\frac{s_y}{s_x} = `r` \times \frac{`s_y`}{`s_x`} = `answer`$$",
        answer=b,
        unit=setting.slope_unit,
        slips={hints.SPREADS_SWAPPED: 1 / b, hints.RISES_OR_FALLS: -b},
    )
