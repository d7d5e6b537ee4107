"""Chapters 9 and 13: groups, and holding a variable fixed."""

from fractions import Fraction
from operator import mul

from gentlereg.explain.blocks import table
from gentlereg.explain.formula import terms
from gentlereg.figures.marks import Dots, Role
from gentlereg.practice import plots
from gentlereg.practice.draft import Draft, skill
from gentlereg.practice.samples import some_slope

TWO_GROUPS = (
    (
        "A gardener compares two soils. Here $y$ is a plant's height (cm).",
        ("The sandy soil", "The rich soil"),
        "cm",
        range(18, 34),
        1,
    ),
    (
        "A driver tries two routes to work. Here $y$ is the time (minutes).",
        ("The old route", "The new route"),
        "minutes",
        range(36, 52),
        -1,
    ),
    (
        "Two classes take one test. Here $y$ is the score (marks).",
        ("The morning class", "The evening class"),
        "marks",
        range(55, 75),
        -1,
    ),
    (
        "A shop tests two lamp batteries. Here $y$ is the life (hours).",
        ("The cheap battery", "The costly battery"),
        "hours",
        range(20, 40),
        1,
    ),
    (
        "A vet weighs dogs of two kinds. Here $y$ is the mass (kg).",
        ("The smaller kind", "The larger kind"),
        "kg",
        range(16, 26),
        1,
    ),
)
"""Two groups, the unit, the means that the first may have, and whether the second is higher (1)."""

HELD = (
    (
        "Some swimmers train for $x$ hours a week, and can swim $y$ lengths of a pool.",
        "swimmer",
        "age",
        1,
    ),
    (
        "Some flats are $x$ km from a city's centre, and their weekly rent is $y$ pounds.",
        "flat",
        "floor area",
        -1,
    ),
    (
        "Some students chose to revise for $x$ hours, and got $y$ marks in an exam.",
        "student",
        "earlier grade",
        1,
    ),
    (
        "Some used vans are $x$ years old, and cost $y$ hundred pounds.",
        "van",
        "distance driven",
        -1,
    ),
    (
        "Some farmers chose to put $x$ kg of plant food on a field, and got $y$ sacks of beans.",
        "field",
        "size",
        1,
    ),
)
"""An observed x and y, what one point is, a variable to hold fixed, and whether y rises (1)."""


@skill("See the trend within groups", "pooled-groups")
def hidden_groups(draft: Draft) -> None:
    between, within = draft.sign(), draft.sign()
    alt, marks = "A scatter plot.", []
    for k, role in enumerate((Role.GROUP_1, Role.GROUP_2, Role.GROUP_3)):
        points = tuple(
            (10 + 20 * k + 2 * i, 70 + 32 * between * (k - 1) + within * (3 * i - 9) + jog)
            for i, jog in enumerate(draft.several(7, -3, 3))
        )
        alt += f" Group {k + 1} is at {plots.where(points)}."
        marks.append(Dots(points, role))
    plots.show(draft, alt, *marks)
    draft.tell("These points come from three groups. Each group has its own shape of point.")
    verdict = "agrees with the groups" if between == within else "hides the trend within them"
    draft.cross(
        "Imagine one line of best fit for all the points, and then one for each group. "
        "What slopes would they have?",
        [
            f"For all the points, {together}. Within each group, {apart}."
            for together in ("positive", "negative")[::between]
            for apart in ("positive", "negative")[::within]
        ],
        f"The single line mostly goes from one group to the next. Here it {verdict}.",
        "The single line mostly goes from one group to the next. Compare the first with the last.",
        "Cover all the groups but one. Do its points rise or fall?",
    )


@skill("Fit a line to two groups", "two-groups")
def two_groups(draft: Draft) -> None:
    draft.story, names, unit, middles, way = draft.choice(TWO_GROUPS)
    first, gap = draft.choice(middles), way * draft.between(3, 14)
    second, sums = first + gap, []
    for x, mean in enumerate((first, second)):
        deviations = draft.several(draft.between(2, 3), -3, 3)
        values = [str(mean + d) for d in (*deviations, -sum(deviations))]
        draft.tell(f"{names[x]} has $x = {x}$. Its values of $y$ are {', '.join(values)}.")
        sums.append(rf"({' + '.join(values)}) \div {len(values)}")
    draft.ask(
        "Find the intercept of the line of best fit.",
        "The intercept is the mean of the group that has $x = 0$.",
        f"$$a = {sums[0]} = `answer`$$",
        answer=first,
        unit=unit,
        slips={"That is the mean of group one. The intercept is the height at x = 0.": second},
    )
    draft.ask(
        "Find its slope.",
        f"The other mean is ${sums[1]} = {second}$. "
        "The run is 1, so the slope is the difference of the means.",
        f"$$b = {second} - {first} = `answer`$$",
        answer=gap,
        unit=unit,
        slips={
            "Check the sign. Take the mean of group zero away from the mean of group one.": -gap,
            "That is the height of the line at x = 1. The slope is the rise.": second,
        },
    )


@skill("Find the slope within groups", "within-groups")
def slope_within_groups(draft: Draft) -> None:
    setting, b = some_slope(draft)
    bottom = draft.choice((40, 50, 100)) * setting.x.step**2
    top, small = round(b * bottom), bottom * draft.between(1, 3) // 10
    steep = round(b * small * draft.between(12, 16) / 10)
    xx, xy = (small, bottom - small), (steep, top - steep)
    draft.tell(
        f"The {setting.case}s are in two groups. Each group's sums are from its own mean point.",
        table(["Group", "$s_{xx}$", "$s_{xy}$"], zip(("First", "Second"), xx, xy, strict=True)),
        xx=terms(xx),
        xy=terms(xy),
    )
    draft.ask(
        "Find the slope within groups.",
        "Add each column. Then divide the total of the $s_{xy}$ by the total of the $s_{xx}$.",
        rf"$$b = \frac{{`xy`}}{{`xx`}} = \frac{{{top}}}{{{bottom}}} = `answer`$$",
        answer=Fraction(top, bottom),
        unit=setting.slope_unit,
        slips={
            "That is the plain average of the two slopes. Add each column, and then divide.": sum(
                map(Fraction, xy, xx)
            )
            / 2,
            "That is upside down. The sums of products go on top.": Fraction(bottom, top),
        },
    )


@skill("Hold a variable fixed", "holding-fixed")
def hold_a_variable_fixed(draft: Draft) -> None:
    draft.story, case, held, way = draft.choice(HELD)
    slope = way * draft.between(1, 6)
    patterns = (-2, -1, 1, 2), (-2, -1, 0, 1, 2), (-3, -1, 1, 3), (-3, -1, 0, 1, 3)
    u = draft.shuffled(draft.choice(patterns))
    v = [slope * e + jog for e, jog in zip(u[1:], draft.several(len(u) - 1, -3, 3), strict=True)]
    v.insert(0, -sum(v))
    squares, products = list(map(mul, u, u)), list(map(mul, u, v))
    xx, xy, yy = sum(squares), sum(products), sum(map(mul, v, v))
    if xy * way <= 0:
        return
    draft.tell(
        f"One line predicts $x$ from the {held}, and another predicts $y$ from it. "
        "Here are their errors.",
        table([case.title(), "Error for $x$", "Error for $y$"], zip("ABCDE", u, v, strict=False)),
        products=terms(products),
        squares=terms(squares),
    )
    draft.ask(
        "Find the adjusted slope.",
        "Errors have a mean of zero, so they are already deviations.",
        f"$$s_{{xy}} = `products` = {xy}$$",
        f"$$s_{{xx}} = `squares` = {xx}$$",
        rf"$$b = \frac{{{xy}}}{{{xx}}} = `answer`$$",
        answer=Fraction(xy, xx),
        slips={
            "You have swapped x and y. Divide by the squares of the errors for x.": Fraction(
                xy, yy
            ),
            "That is the sum of products. Divide it by the sum of squares.": xy,
        },
    )
    draft.cross(
        "What does the adjusted slope tell you?",
        [
            f"{which} {held}, it is the change in $y$ that {verb} each extra unit of $x$."
            for which in ("At the same", "Ignoring the")
            for verb in ("is predicted for", "is caused by")
        ],
        f"It compares {case}s with the same {held}, and it describes an average.",
        f"That is the slope before adjusting. The adjusted slope holds the {held} fixed.",
        "Adjusting does not prove a cause. There may be other confounding variables.",
    )
