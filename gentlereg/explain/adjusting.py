"""The steps of Chapter 13: a line for each group, the slope within them, and holding z fixed."""

import re
from collections.abc import Iterator, Sequence
from operator import truediv

from gentlereg.core.groups import Adjusted, Group
from gentlereg.core.sample import Sample
from gentlereg.explain.blocks import Block, Cell, Text, equation, text
from gentlereg.explain.chain import Link, Quantity, Step
from gentlereg.explain.digits import WorkedSample, coefficients, shown_point, visible
from gentlereg.explain.effect import SlopeInWords, named
from gentlereg.explain.numbers import Rounded, Written, in_full, write_line
from gentlereg.explain.places import gloss, usual
from gentlereg.explain.tables import left_over_table, shortened_table
from gentlereg.numerics.exact import Number, exact, sign

SUMS = ("s_xx", "s_xy", "s_yy")


class LeftOver:
    """The last fit, which is of what is left of y on what is left of x."""

    def __init__(self, fit: Adjusted) -> None:
        self.sample = left = WorkedSample.computed(fit.sample)
        self.s_xx, self.s_xy, self.s_yy = (Quantity(getattr(left, name)) for name in SUMS)
        template = r"b = \frac{s_{xy}}{s_{xx}} = \frac{`xy`}{`xx`}"
        self.b = Step(template, fit.slope, truediv, xy=self.s_xy, xx=self.s_xx)
        self.sse = Step(
            r"\text{SSE} = s_{yy} - b\,s_{xy} = `yy` - `b` \times `xy`",
            left.least_sse,
            lambda yy, b, xy: yy - b * xy,
            yy=self.s_yy,
            b=self.b,
            xy=self.s_xy,
        )

    def totals(self) -> list[Rounded]:
        return [total.shown for total in (self.s_xx, self.s_xy, self.s_yy)]

    def closing(self, effect: SlopeInWords, among: str, before: Number) -> Iterator[Block]:
        """`before` is the slope of the line through all the points."""
        yield text(
            "So `among``where`, `change`.",
            among=among,
            where=effect.where,
            change=effect.of(self.b.value),
        )
        yield text(
            "Compare this slope with that of one line through all the points, which is `before`."
            + " They have opposite signs." * (sign(before) * sign(self.b.value) < 0)
            + " By itself, neither shows that changing $x$ would change $y$. Some other variable "
            "may still be the cause.",
            before=usual(before),
        )


def each_group(groups: Sequence[Group], name: str) -> Iterator[Block]:
    yield text(
        "The column `name` puts the points in groups. Work through each group by itself, with the "
        "same steps as above. These are the mean points:",
        name=f"“{name}”",
    )
    shown = [groups[index] for index in visible(len(groups))]
    means: list[list[Cell]] = [
        [str(group.label), len(group.indexes), *map(usual, group.mean_point)] for group in shown
    ]
    yield from shortened_table(["Group", "$n$", r"$\bar{x}$", r"$\bar{y}$"], means, len(groups))
    yield text("And these are the lines:")
    lines: list[list[Cell]] = [[str(group.label), _line(group)] for group in shown]
    yield from shortened_table(["Group", "Line of best fit"], lines, len(groups))
    if not all(group.sample for group in groups):
        yield text(
            "A group with only one value of $x$ has no line. It is kept, but it adds nothing to "
            "the slope within groups."
        )


def _line(group: Group) -> Text:
    if not group.sample:
        return Text(("no line",))
    line = write_line(*coefficients(group.sample, group.sample.best_fit()), latex=True)
    return text(r"$\hat{y} = `line`$", line=line)


def within(groups: Sequence[Group], left: LeftOver) -> Iterator[Link]:
    yield text(
        "Find one slope for all the groups, and let each group keep its own height. Take each "
        "group’s three sums, measured from its own mean point. Add them up."
    )
    rows: list[list[Cell]] = [
        [str(groups[index].label), *_sums(groups[index], left)] for index in visible(len(groups))
    ]
    header = ["Group", "$s_{xx}$", "$s_{xy}$", "$s_{yy}$"]
    yield from shortened_table(header, rows, len(groups), ["Total", *left.totals()])
    yield text("The slope within groups comes from the totals.")
    yield left.b


def _sums(group: Group, left: LeftOver) -> list[Cell]:
    if group.sample:
        sums = [getattr(group.sample, name) for name in SUMS]
    else:
        sums = [0, 0, sum(exact(left.sample.point(index).y) ** 2 for index in group.indexes)]
    totals = (left.s_xx, left.s_xy, left.s_yy)
    return [total.shown._replace(value=v) for v, total in zip(sums, totals, strict=True)]


def three_fits(
    sample: Sample,
    z: Sequence[Number],
    name: str,
    on_z: Sequence[Sample],
    left: LeftOver,
    in_groups: bool,
) -> Iterator[Link]:
    """`on_z` holds x against z, and y against z."""
    yield text("Write $z$ for `name`. Holding it fixed takes three simple fits.", name=named(name))
    rows: list[list[Cell]] = [
        [sample.label(index), in_full(z[index]), *shown_point(sample, index)]
        for index in visible(sample.n)
    ]
    yield from shortened_table(["Point", "$z$", "$x$", "$y$"], rows, sample.n)
    if in_groups:
        yield text(
            "To hold the group fixed too, first subtract its own means from $z$, $x$ and $y$."
        )
    for number, (v, fit) in enumerate(zip("xy", on_z, strict=True), start=1):
        line = fit.best_fit()
        room = exact(10) ** -max(gloss(value).places for value in shown_point(left.sample, 0)) / 2
        shown, is_exact = write_line(*coefficients(fit, line, room), latex=True)
        yield text(
            f"Fit {number} predicts ${v}$ from $z$, by the usual steps. Its residual, "
            rf"$e_{v} = {v} - \hat{{{v}}}$, is the part of ${v}$ that $z$ does not predict."
        )
        yield equation(rf"\hat{{{v}}} = `line`", line=Written(re.sub("x$", "z", shown), is_exact))
    yield text(
        "Fit 3 predicts $e_y$ from $e_x$. Their means are 0, so they are deviations already."
    )
    yield from left_over_table(left.sample, ["e_x", "e_y"], left.totals())
    yield text(
        "The totals are this fit’s $s_{xx}$, $s_{xy}$ and $s_{yy}$, and they give its slope."
    )
    yield left.b
