"""Chapter 9: residual plots, and influential points."""

from dataclasses import replace
from fractions import Fraction

from gentlereg.core.line import Line
from gentlereg.figures.marks import Dots, Panel, Role, Rule
from gentlereg.practice import plots
from gentlereg.practice.draft import Draft, skill

PLACES = {
    "U": "above the line at both ends, and below it in the middle",
    "arch": "below the line at both ends, and above it in the middle",
    "widening": "close to the line on the left, and far from it on the right",
    "narrowing": "far from the line on the left, and close to it on the right",
}


@skill("Read a residual plot", "residual-plots")
def read_a_residual_plot(draft: Draft) -> None:
    draft.tell("This is the residual plot for a line of best fit.")
    plots.pick_a_meaning(
        draft,
        "What does it suggest?",
        "A straight line suits all of the data.",
        "A curve would suit the data better.",
        "Predictions are less reliable at one end.",
        "There is one point that needs checking.",
    )


@skill("Match data to their residual plot", "residual-plots")
def match_a_residual_plot(draft: Draft) -> None:
    n, shapes = 14, draft.shuffled(PLACES)[:3]
    right = draft.choice(shapes)
    errors = {shape: plots.residuals(draft, shape, n) for shape in shapes}
    line = Line(draft.between(90, 120), draft.sign() * draft.between(3, 4))
    points = plots.about_a_line(errors[right], line)
    data = Panel((Rule(line), Dots(points, radius=2.6)), plots.X, plots.Y, "The data", aspect=0.9)
    options = [
        plots.Plot(
            f"The points are {PLACES[shape]}."
            if shape == right
            else f"That plot belongs to points that are {PLACES[shape]}.",
            f"they are {plots.heights(its)}",
            (plots.ZERO, Dots(its, radius=2.6)),
        )
        for shape, its in errors.items()
    ]
    draft.tell("The first picture shows some data, with their line of best fit.")
    plots.pick_a_plot(
        draft,
        "Which is their residual plot?",
        f"The data are at x = 1 to {n}, at heights of {plots.heights(points)}. Their line runs "
        f"{plots.ends(line, 1, n)}. Three plots show errors from left to right.",
        options,
        right=options[shapes.index(right)],
        y=replace(plots.ERROR, limits=(-32, 32)),
        beside=(data,),
    )


@skill("Spot an influential point", "leaving-a-point-out")
def spot_the_influential_point(draft: Draft) -> None:
    way, side = draft.sign(), draft.sign()
    line, start = Line(170 - 60 * way + draft.between(0, 20), 4 * way), 1 if side > 0 else 18
    errors = [(start + x, e // 2) for x, e in plots.residuals(draft, "band", 8)]
    others = plots.about_a_line(errors, line)
    middle = start + draft.between(4, 5)
    far, off = middle + side * draft.between(17, 20), draft.between(85, 100)

    def with_p(x: int, error: int, reason: str) -> plots.Plot:
        p = plots.about_a_line([(x, error)], line)
        marks = Dots(others, radius=2.4), Dots(p, Role.SECOND_POINT, ("P",))
        return plots.Plot(reason, f"P is at {p[0]}", marks)

    options = [
        with_p(
            far,
            -way * side * off,
            "It is far from the other values of $x$, and also far from their trend.",
        ),
        with_p(far, 0, "That point has high leverage, but it agrees with the trend of the others."),
        with_p(
            middle,
            draft.sign() * off,
            "That outlier is near the mean of $x$, so it moves the line but hardly turns it.",
        ),
        with_p(
            middle,
            draft.sign() * 12,
            "That point is near the mean of $x$ and near the trend, so it changes very little.",
        ),
    ]
    draft.tell("The four plots are the same, except for the point P.")
    plots.pick_a_plot(
        draft,
        "In which plot would leaving out P change the slope of the line of best fit the most?",
        f"Four plots of the points {plots.where(others)}, and a point P.",
        draft.shuffled(options),
        right=options[0],
    )


@skill("Find a point's leverage", "outliers-and-leverage")
def leverage(draft: Draft) -> None:
    x = draft.setting().x
    n, x_bar, squares = draft.one_of_each((8, 10, 20, 25), x.middles, (100, 125, 200, 250))
    s_xx, dx = squares * x.step**2, draft.sign() * draft.between(2, 7) * x.step
    share, pull = Fraction(1, n), Fraction(dx * dx, s_xx)
    draft.tell(
        rf"There are $n = {n}$ points, with $\bar{{x}} = {x_bar}$ and $s_{{xx}} = {s_xx}$.",
        share=share,
        pull=pull,
    )
    draft.ask(
        f"Find the leverage $h$ of a point with $x = {x_bar + dx}$.",
        r"$$h = \frac{1}{n} + \frac{(x - \bar{x})^2}{s_{xx}}$$",
        rf"$$h = \frac{{1}}{{{n}}} + \frac{{({x_bar + dx} - {x_bar})^2}}{{{s_xx}}}"
        " = `share` + `pull` = `answer`$$",
        answer=share + pull,
        slips={
            "You left out the first part, 1/n.": pull,
            "Square the distance from the mean.": share + pull / dx,
        },
    )
