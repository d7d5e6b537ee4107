"""What each switch in the lab adds: the book's own marks, and the numbers to go beside them."""

from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from gentlereg.core import pairs, two_points
from gentlereg.core.curves import straighten
from gentlereg.core.groups import groups
from gentlereg.core.line import Line
from gentlereg.core.sample import Sample
from gentlereg.errors import RegressionError
from gentlereg.explain.digits import coefficients
from gentlereg.explain.numbers import equals, say, write_line
from gentlereg.figures.marks import Dots, Role
from gentlereg.figures.plot import Plot, sign_role, with_roles
from gentlereg.lab.columns import used
from gentlereg.lab.state import Data, State, grid_step
from gentlereg.numerics.exact import exact, sign

MOST_PAIR_POINTS = 30  # 435 lines


class Fact(NamedTuple):
    """One entry in the key beside the picture."""

    role: Role
    name: str
    values: tuple[str, ...]


class Picture(Plot):
    """The layers that a state calls for. `start` has the points before any was moved.

    Every number that is written comes from all the points, even if only some are drawn.
    """

    def __init__(self, state: State, start: Data) -> None:
        super().__init__(state.data.sample)
        self.state, self.start = state, start
        self.facts: list[Fact] = []
        self.notes: list[str] = []
        """Why a layer could not be shown."""
        self.labelled = self.few and len(state.layers - {"best", "mean", "residuals"}) <= 1
        """Whether the picture has room for values as well as names."""
        self.has_curve = bool(state.options.x_as or state.options.y_as)
        called_for = {"curve": self.has_curve, "groups": state.by}
        for name, title in LAYERS.items():
            try:
                if name in state.layers or called_for.get(name):
                    getattr(self, f"show_{name}")()
            except RegressionError as error:
                self.notes.append(f"{title}: {error}")
        self.marks.sort(key=lambda mark: mark.role != Role.PAIR_LINE)  # behind their averages

    def key(self, role: Role, name: str, *values: str) -> None:
        self.facts.append(Fact(role, name, values))

    def equation(self, line: Line) -> str:
        """With the digits that the worked solution gives it, which are enough to predict from."""
        text, is_exact = write_line(*coefficients(self.sample, line))
        return f"ŷ {'=' if is_exact else '≈'} {text}"

    def show_own(self) -> None:
        line = self.state.line
        self.line(line, "your line", weight=1.3)
        self.key(Role.TRIAL_LINE, "Your line", self.equation(line))
        if self.state.window:
            self.error_squares(line, self.labelled)

    def show_best(self) -> None:
        line = self.sample.best_fit()
        self.best_fit("best fit")
        self.key(Role.BEST_FIT, "Line of best fit", self.equation(line), _r(self.sample))

    def show_before(self) -> None:
        line = self.start.sample.best_fit()
        if line != self.sample.best_fit():
            self.line(line, "at the start", Role.GUIDE, 1.6)
        self.key(Role.GUIDE, "At the start", self.equation(line))

    def show_mean(self) -> None:
        self.mean_point(crosshair="rectangles" in self.state.layers)
        self.key(Role.MEAN_POINT, "Mean point", equals("(x̄, ȳ)", self.sample.mean_point))

    def show_rectangles(self) -> None:
        s_xy = self.sample.s_xy
        if self.state.window:
            self.rectangles(self.labelled)
        self.key(sign_role(s_xy), "Signed areas", equals("s_xy", s_xy), _r(self.sample))

    def show_second(self) -> None:
        sample, c = self.sample, chosen_c(self.state)
        point = two_points.second_point(sample, c)
        self.second_point(c, self.labelled)
        sums = equals("s_xx", sample.s_xx), equals("s_xy", sample.s_xy)
        self.key(Role.SECOND_POINT, "Second point", say(point), equals("c", c), *sums)

    def show_spread(self) -> None:
        """One standard deviation across and one up, against the slopes that the pairs give."""
        sample = self.sample
        s_x, s_y, (x, y) = sample.s_x, sample.s_y, sample.mean_point
        self.step((x, y), (x + s_x, y + (sign(sample.s_xy) or 1) * s_y), "s_x", "s_y")
        self.key(Role.STEP, "Ratio of the spreads", equals("s_y/s_x", s_y / s_x))
        lines = [pair.line for pair in pairs.pair_lines(sample)]
        low, high = (pick(lines, key=lambda line: line.slope) for pick in (min, max))
        for line in dict.fromkeys((low, high)):
            self.line(line, role=Role.PAIR_LINE)
        slopes = f"from {say(low.slope)} to {say(high.slope)}"
        words = f"every one is {say(low.slope)}" if low.slope == high.slope else slopes
        self.key(Role.PAIR_LINE, "Slopes between pairs", words, *_upright_pairs(sample))

    def show_sd(self) -> None:
        equation = self.equation(self.sample.sd_line())
        self.sd_line().key(Role.SD_LINE, "SD line", equation)

    def show_pairs(self) -> None:
        sample = self.sample
        weighted = pairs.weighted_average(sample)
        if "best" not in self.state.layers:
            self.line(weighted, "weighted", Role.BEST_FIT)
        self.key(Role.BEST_FIT, "Weighted average of the pairs", equals("slope", weighted.slope))
        if sample.n > MOST_PAIR_POINTS:
            raise RegressionError(
                f"{sample.n:,} points have too many pairs to draw. The limit is {MOST_PAIR_POINTS} "
                "points."
            )
        plain = pairs.plain_average(sample)
        self.line(plain, "plain", Role.TILT, 1.3).pair_lines(weighted=True)
        slope = equals("slope", plain.slope)
        self.key(Role.TILT, "Plain average of the pairs", slope, *_upright_pairs(sample))
        each = [
            f"{pair.name}: {equals('slope', pair.line.slope)}, {equals('weight', pair.weight)}"
            for pair in (pairs.pair_lines(sample) if sample.n <= 4 else ())
        ]
        self.key(Role.PAIR_LINE, "Pair lines, as thick as they are heavy", *each)

    def show_origin(self) -> None:
        line = self.sample.best_fit(through_origin=True)
        self.line(line, "through the origin", Role.ORIGIN_LINE)
        sse = equals("SSE", self.sample.sse(line))
        self.key(Role.ORIGIN_LINE, "Through the origin", self.equation(line), sse)

    def show_curve(self) -> None:
        from gentlereg.explain.effect import SlopeInWords, unbroken

        options = self.state.options
        fitted = straighten(self.sample, options.x_as, options.y_as, options.through_origin)
        words = SlopeInWords(self.sample, options.x_as, options.y_as)
        self.key(Role.TILT, "Curve", f"{words.where}, {words.of(fitted.line.slope)}")
        self.curve(unbroken(fitted), Role.TILT, "curve")

    def show_groups(self) -> None:
        """Each group's own line. With a curve, those lines are on other axes than the picture's."""
        sample, by, _, _ = used(self.state)
        assert by
        each = groups(sample, by.values)
        marks = Plot(sample).groups(each).marks
        self.add(*(mark for mark in marks if isinstance(mark, Dots) or not self.has_curve))
        for (label, _, _, own), role in with_roles(each):
            line = self.equation(own.best_fit()) if own else "no line, as it has only one x"
            self.key(role, str(label), *[] if self.has_curve else [line])


def c_steps(sample: Sample) -> tuple[Fraction, int, int]:
    """The slider for c: its step, and how many steps it reaches below and above zero."""
    low, high = map(exact, two_points.c_range(sample))
    step = grid_step(high - low)
    return step, int(low / step), int(high / step)


def chosen_c(state: State) -> Fraction:
    """The reader's c, for as long as it keeps the second point among the data."""
    sample, c = state.data.sample, state.c
    low, high = two_points.c_range(sample)
    return c if c is not None and low <= c <= high else two_points.convenient_c(sample)


def _r(sample: Sample) -> str:
    return equals("r", sample.r) if sample.s_yy else "no r, as every y is the same"


def _upright_pairs(sample: Sample) -> list[str]:
    """A sentence on the pairs that have no slope, if there are any."""
    x, n = sample.x, sample.n
    upright = [(i, k) for i, k in combinations(range(n), 2) if x[i] == x[k]]
    if len(upright) == 1:
        first, second = map(sample.label, upright[0])
        return [f"{first} and {second} have the same x, so that pair has no slope and is left out"]
    some = f"{len(upright)} of the {n * (n - 1) // 2} pairs"
    return [f"{some} have the same x, so they have no slope and are left out"] if upright else []


LAYERS = {
    "own": "Your line",
    "best": "Line of best fit",
    "before": "At the start",
    "rectangles": "s_xy rectangles",
    "second": "Second point",
    "spread": "Spreads",
    "mean": "Mean point",
    "sd": "SD line",
    "pairs": "Pair lines",
    "origin": "Through the origin",
    "curve": "Curve",
    "groups": "Groups",
}
"""In the order of drawing. For each name, Picture has a method such as `show_own`."""

CHOICES = {
    name: LAYERS[name]
    for name in ("own", "best", "mean", "rectangles", "second", "sd", "pairs", "origin")
} | {"residuals": "Residual plot"}
"""The lab's switches. Links hold these names, so none may ever change."""

SCENES = {
    "lab": {"own"},
    "perfect-line": {"mean", "spread"},
    "correlation": {"mean", "rectangles"},
    "two-points": {"best", "mean", "second"},
    "pair-slopes": {"pairs"},
    "error-squares": {"own"},
    "outlier": {"best", "before"},
}
"""The layers that the lab, and each draggable figure in a chapter, open with."""
