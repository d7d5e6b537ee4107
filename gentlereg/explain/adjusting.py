"""The steps of Chapter 13: a line for each group, the slope within them, and holding z fixed.

`left` holds the points of the last fit, which is of what is left of y on what is left of x.
"""

import re
from collections.abc import Sequence
from operator import truediv

from gentlereg.core.groups import Group, within_groups
from gentlereg.core.sample import Sample
from gentlereg.explain.blocks import Cell, equation, text
from gentlereg.explain.calculation import Calculation, Draft, Quantity
from gentlereg.explain.digits import coefficients, shown_point
from gentlereg.explain.effect import SlopeInWords, named
from gentlereg.explain.numbers import Rounded, Written, in_full, write_line
from gentlereg.explain.options import ThirdColumn
from gentlereg.explain.places import as_rounded, usual
from gentlereg.explain.tables import left_over_table, point_table, shortened_table
from gentlereg.numerics.exact import Number, exact, sign

SUMS = ("s_xx", "s_xy", "s_yy")


def each_group(groups: Sequence[Group], name: str) -> Draft:
    yield text(
        "The column “`name`” puts the points in groups. Work through each group by itself, with "
        "the same steps as above. These are the mean points:",
        name=name,
    )
    yield from shortened_table(
        ["Group", "$n$", r"$\bar{x}$", r"$\bar{y}$"],
        groups,
        lambda group: [str(group.label), len(group.indexes), *map(usual, group.mean_point)],
    )
    yield text("And these are the lines:")
    yield from shortened_table(["Group", "Line of best fit"], groups, _line)
    if not all(group.sample for group in groups):
        yield text(
            "A group with only one value of $x$ has no line. It is kept, but it adds nothing to "
            "the slope within groups."
        )


def _line(group: Group) -> list[Cell]:
    if not group.sample:
        return [str(group.label), "no line"]
    line = write_line(*coefficients(group.sample, group.sample.best_fit()), latex=True)
    return [str(group.label), text(r"$\hat{y} = `line`$", line=line)]


def within(work: Calculation, left: Sample, groups: Sequence[Group]) -> Draft:
    totals = _totals(work, left)

    def row(group: Group) -> list[Cell]:
        if group.sample:
            sums = [getattr(group.sample, name) for name in SUMS]
        else:
            sums = [0, 0, sum(exact(left.point(index).y) ** 2 for index in group.indexes)]
        places = (as_rounded(total.shown).places for total in totals)
        return [str(group.label), *map(Rounded, sums, places)]

    yield text(
        "Find one slope for all the groups, and let each group keep its own height. Take each "
        "group’s three sums, measured from its own mean point. Add them up."
    )
    header = ["Group", "$s_{xx}$", "$s_{xy}$", "$s_{yy}$"]
    yield lambda: shortened_table(header, groups, row, ["Total", *(q.shown for q in totals)])
    yield text("The slope within groups comes from the totals.")


def three_fits(
    work: Calculation, left: Sample, sample: Sample, z: ThirdColumn, by: ThirdColumn | None
) -> Draft:
    template = "Write $z$ for `name`. Holding it fixed takes three simple fits."
    yield text(template, name=named(z.name))
    yield from point_table(
        sample, ["$z$", "$x$", "$y$"], lambda i: [in_full(z.values[i]), *shown_point(sample, i)]
    )
    if by:
        yield text(
            "To hold the group fixed too, first subtract its own means from $z$, $x$ and $y$."
        )
    room = exact(10) ** -max(as_rounded(value).places for value in shown_point(left, 0)) / 2
    for number, v, column in ((1, "x", sample.xs), (2, "y", sample.ys)):
        on_z = Sample(z.values, column)
        on_z = within_groups(on_z, by.values).sample if by else on_z
        line, is_exact = write_line(*coefficients(on_z, on_z.best_fit(), room), latex=True)
        yield text(
            f"Fit {number} predicts ${v}$ from $z$, by the usual steps. Its residual, "
            rf"$e_{v} = {v} - \hat{{{v}}}$, is the part of ${v}$ that $z$ does not predict."
        )
        yield equation(rf"\hat{{{v}}} = `line`", line=Written(re.sub("x$", "z", line), is_exact))
    yield text(
        "Fit 3 predicts $e_y$ from $e_x$. Their means are 0, so they are deviations already."
    )
    totals = _totals(work, left)
    yield lambda: left_over_table(left, [total.shown for total in totals])
    yield text(
        "The totals are this fit’s $s_{xx}$, $s_{xy}$ and $s_{yy}$, and they give its slope."
    )


def _totals(work: Calculation, left: Sample) -> list[Quantity]:
    """From here on, the three sums are those of the last fit."""
    work.let(**{name: usual(getattr(left, name)) for name in SUMS})
    return [work[name] for name in SUMS]


def slope(work: Calculation, left: Sample, words: SlopeInWords, before: Number) -> Draft:
    """The last fit's slope, beside that of the line through all the points, which is `before`."""
    b = left.best_fit().slope
    yield work.step("b", r"b = \frac{s_{xy}}{s_{xx}} = \frac{`s_xy`}{`s_xx`}", b, truediv)
    yield text("So `where`, `change`.", where=words.where, change=words.of(b))
    yield text(
        "Compare this slope with that of one line through all the points, which is `before`."
        + " They have opposite signs." * (sign(before) * sign(b) < 0)
        + " By itself, neither shows that changing $x$ would change $y$. Some other variable "
        "may still be the cause.",
        before=usual(before),
    )


def sse(work: Calculation, left: Sample) -> Draft:
    yield text("This is for the slope that you found last. It needs that fit’s SSE.")
    template = r"\text{SSE} = s_{yy} - b\,s_{xy} = `s_yy` - `b` \times `s_xy`"
    yield work.step("sse", template, left.least_sse, lambda s_yy, b, s_xy: s_yy - b * s_xy)
