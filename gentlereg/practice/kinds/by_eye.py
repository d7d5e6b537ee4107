"""Chapters 1 to 6: reading a scatter plot, and judging one by eye."""

from dataclasses import replace
from fractions import Fraction

from gentlereg.core.line import Line, Point
from gentlereg.core.sample import Sample
from gentlereg.explain.numbers import round_half_away, say
from gentlereg.figures.marks import Dots, Role, Rule
from gentlereg.practice import hints, plots
from gentlereg.practice.draft import Draft, skill
from gentlereg.practice.samples import fit


def _goes(r: float) -> str:
    return "rise" if r > 0 else "fall"


@skill("Describe a scatter plot", "describing-a-plot")
def describe_a_plot(draft: Draft) -> None:
    patterns = {
        "Positive and linear, with little scatter.": 0.97,
        "Positive and linear, with a lot of scatter.": 0.62,
        "Negative and linear, with little scatter.": -0.97,
        "Negative and linear, with a lot of scatter.": -0.62,
        "Curved, with little scatter about the curve.": 0,
    }
    right, r = draft.choice(list(patterns.items()))
    if r:
        points, seen = plots.with_correlation(draft, r), _goes(r)
    else:
        errors = plots.residuals(draft, draft.choice(("U", "arch")), 42)
        points = plots.about_a_line(errors, Line(draft.between(40, 80), 0))
        seen = "turn: they go one way, and then the other"
    plots.scatter_plot(draft, points)
    scatter = "far from" if 0 < abs(r) < 0.9 else "close to"
    why = f"The points {seen}. Many of them are {scatter} that pattern."
    reasons = {words: _compared(other, r) for words, other in patterns.items()}
    draft.pick("Which best describes the association?", right, why, reasons, in_order=True)


def _compared(chosen: float, r: float) -> str:
    """Why a description does not fit. Here 0 stands for a curve."""
    if not r:
        return "Linear means that a straight line suits all the points. Follow them to both ends."
    if not chosen:
        return "A curved pattern bends. Scatter above and below a straight line is not a bend."
    return _misjudged(chosen, r)


def _misjudged(chosen: float, r: float) -> str:
    if not r:
        return f"That needs points that {_goes(chosen)} from left to right."
    if not chosen:
        return "That needs points with no rise or fall. Compare the left side with the right side."
    if chosen * r < 0:
        return "Check the direction. From left to right, positive rises and negative falls."
    band = "narrow" if abs(chosen) > abs(r) else "wide"
    return (
        f"The direction is right, but that needs a {band} band of points. "
        "Look at the scatter again."
    )


@skill("Judge r from a plot", "reading-r")
def judge_r(draft: Draft) -> None:
    strong, moderate = draft.one_of_each((0.95, 0.97), (0.6, 0.65))
    values = (-strong, -moderate, 0, moderate, strong)
    r = draft.choice(values)
    plots.scatter_plot(draft, plots.with_correlation(draft, r))
    band = "narrow" if abs(r) == strong else "wide"
    draft.pick(
        "Which value is closest to the correlation of these points?",
        f"$r = {r}$",
        f"The points {_goes(r)} from left to right, in a {band} band."
        if r
        else "The points do not rise or fall from left to right.",
        {f"$r = {value}$": _misjudged(value, r) for value in values},
        in_order=True,
    )


@skill("Read a prediction from a plot", "line-as-rule")
def read_a_line(draft: Draft) -> None:
    setting, line, low, high = fit(draft)
    x_axis, (left, *inside, right) = plots.ruled(setting.x.heading, low, high)
    y_axis, up = plots.ruled(setting.y.heading, line(left), line(right))
    x, margin = draft.choice(inside), Fraction(up.step, 5)
    if not margin < line(x) % up.step < up.step - margin:  # the nearest grid line would do
        return
    alt = (
        f"A graph of the {setting.y.name} against the {setting.x.name}. "
        f"A straight line runs {plots.ends(line, left, right)}."
    )
    plots.show(draft, alt, Rule(line), x=x_axis, y=y_axis)
    draft.ask(
        f"Use the line to predict the {setting.y.name} when the {setting.x.name} is "
        f"{setting.x.amount(x)}. Your reading may be up to {say(margin)} too high or too low.",
        f"Find {x} on the horizontal axis. Go up to the line, and then go across to the "
        f"vertical axis. There the grid lines are {up.step} apart.",
        answer=line(x),
        unit=setting.y.unit,
        margin=margin,
        slips={
            "That is the line's height at the left edge. Go across to your x first.": line(left)
        },
    )


@skill("Read a slope and an intercept from a plot", "the-intercept")
def line_from_a_plot(draft: Draft) -> None:
    wide, tall = draft.one_of_each((1, 2, 5, 10), (2, 5, 10, 20, 50))  # one grid square
    inside: list[int] = []
    while len(inside) < 2:
        start, run = draft.between(1, 5), draft.between(1, 3)
        rise = draft.sign() * draft.between(1, 2)
        inside = [k for k in range(1, 6) if k * run < 6 and 0 < start + k * rise < 6]
    steps = sorted(draft.shuffled(inside)[:2])
    p, q = (Point(k * run * wide, (start + k * rise) * tall) for k in steps)
    line = Line.through(p, q)
    b = line.slope
    alt = f"A straight line on a grid. Two points on it are marked, at {say(p)} and {say(q)}."
    x, y = replace(plots.X, limits=(0, 6 * wide)), replace(plots.Y, limits=(0, 6 * tall))
    plots.show(draft, alt, Rule(line), Dots((p, q)), x=x, y=y)
    draft.tell("The two marked points are exactly where grid lines cross.", p=p, q=q)
    draft.ask(
        "Find the slope of the line.",
        "The marked points are $`p`$ and $`q`$. The slope is the rise over the run.",
        r"$$b = \frac{`q.y` - `p.y`}{`q.x` - `p.x`} = `answer`$$",
        answer=b,
        slips={
            hints.RUN_OVER_RISE: 1 / b,
            hints.RISES_OR_FALLS: -b,
            "You counted grid squares. Use the numbers on the axes.": Fraction(rise, run),
        },
    )
    draft.ask(
        "Find its intercept.",
        "The intercept is the line's height at $x = 0$, where it meets the vertical axis.",
        answer=line.intercept,
        slips={"That is the height of the first marked point. You need the height at x = 0.": p.y},
    )


@skill("Pick the line with the least SSE", "scoring-a-line")
def pick_the_best_line(draft: Draft) -> None:
    n, way = 8, draft.sign()
    trend = Line(draft.between(70, 90), way * draft.between(4, 6))
    points = plots.about_a_line(plots.residuals(draft, "band", n), trend)
    sample = Sample.from_points(points)
    b, (x, y) = round_half_away(sample.best_fit().slope, 1), sample.mean_point
    shift = draft.sign() * draft.between(11, 14)
    lines = {
        "Its errors are small all along the line, so their squares have the least total.": (
            Line.with_slope(b, (x, y))
        ),
        "That line has a good slope, but it is too high or too low, so its errors are large.": (
            Line.with_slope(b, (x, y + shift))
        ),
        "That line is too steep. Its errors cancel, but their squares do not.": Line.with_slope(
            b + 5 * way, (x, y)
        ),
        "Half of the points on each side is not enough. That line has large errors at both ends.": (
            Line.with_slope(b - 4 * way, (x, y))
        ),
    }
    options = [
        plots.Plot(
            reason,
            f"it runs from (1, {round(line(1))}) to ({n}, {round(line(n))})",
            (Rule(line, Role.TRIAL_LINE), Dots(points, radius=3)),
        )
        for reason, line in lines.items()
    ]
    draft.tell("Each plot shows the same points, with a different line.")
    plots.pick_a_plot(
        draft,
        "Which line has the smallest sum of squared errors (SSE)?",
        f"Four plots of the points {plots.where(points)}. Each has a line.",
        draft.shuffled(options),
        right=options[0],
        y=replace(plots.Y, include=tuple(line(end) for line in lines.values() for end in (1, n))),
    )
