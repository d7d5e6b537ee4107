"""Chapter 10: shuffle, and watch the histogram fill."""

import math
from collections.abc import Sequence
from itertools import chain, islice

from gentlereg.core.resampling import ShuffleTest, shuffle_test, shuffled
from gentlereg.core.sample import Sample
from gentlereg.errors import RegressionError
from gentlereg.explain.numbers import equals, p_value, say
from gentlereg.figures.luck import shuffle_histogram
from gentlereg.figures.marks import Bars, Dots, Panel, Role
from gentlereg.figures.plot import Plot
from gentlereg.lab.experiments.experiment import MOST_ROUNDS, Repeated, short
from gentlereg.numerics import draws
from gentlereg.numerics.exact import Number
from gentlereg.numerics.resampled_sums import shuffled_slopes

ENOUGH_FOR_P = 100  # shuffles; with fewer, p says more about their number than about the data
HEIGHTS = [k * 10**power for power in range(4) for k in (6, 10, 15, 25, 40)]
"""The count axis grows only in these steps, and before a batch arrives."""


def _bars(panel: Panel) -> Sequence[tuple[Number, Number, Number]]:
    return next(mark.bars for mark in panel.marks if isinstance(mark, Bars))


class Shuffling(Repeated):
    """The shuffles are those of `shuffle_test`, with seed 0 until the reader starts again."""

    labels = ("Shuffle once", "100 times", "1,000 times")
    aspects = 0.45, 0.45, 0.8

    def __init__(self, sample: Sample) -> None:
        super().__init__(sample, most_points=500)
        if sample.s_yy == 0:
            raise RegressionError("Every y is the same, so a shuffle would change nothing.")
        self.real = sample.best_fit().slope
        steepest = float(sample.s_y / sample.s_x)
        spread = steepest / math.sqrt(sample.n - 1)  # the standard deviation of shuffled slopes
        reach = max(min(steepest, 5 * spread), abs(float(self.real)))
        self.span = -reach, reach
        trial = shuffle_test(sample, 800)
        (panel,) = shuffle_histogram(sample, trial, self.span).panels
        self.share = max(height for *_, height in _bars(panel)) / trial.shuffles
        """About what share of the shuffles the tallest bar will hold."""

    def start(self, seed: int) -> None:
        super().start(seed)
        self.orders = chain.from_iterable(draws.shuffles(self.sample.n, MOST_ROUNDS, seed))
        self.test = ShuffleTest([], 0, is_complete=False)

    def add(self, rounds: int) -> None:
        block = list(islice(self.orders, rounds))
        slopes, as_steep = shuffled_slopes(self.sample.xs, self.sample.ys, iter([block]))
        self.test = ShuffleTest([*self.test.slopes, *slopes], self.test.as_steep + as_steep, False)

    def on_show(self) -> Sample:
        return shuffled(self.sample, self.seed, self.latest - 1) if self.latest else self.sample

    def panels(self) -> tuple[Panel, Panel]:
        shown = self.on_show()  # a shuffle has the axes of the real points
        name = f"Shuffle {self.latest:,}" if self.latest else "Real"
        plot = Plot(shown, f"{name}: {equals('b', short(shown.best_fit().slope))}")
        return plot.points(named=False).best_fit(), self._histogram()

    def _histogram(self) -> Panel:
        (panel,) = shuffle_histogram(self.sample, self.test, self.span).panels
        tops = [((left + right) / 2, height) for left, right, height in _bars(panel)]
        if self.batch == 1 and not self.is_held:
            own = min(tops, key=lambda top: abs(top[0] - self.test.slopes[-1]))
            panel.marks = [*panel.marks, Dots([own], Role.BEST_FIT, ["this shuffle"])]
        expected = self.share * self.asked
        room = expected + 3 * math.sqrt(expected)  # luck may make it taller
        usual = next(height for height in HEIGHTS if height >= room)
        panel.y.limits = 0, max([usual, *(height for _, height in tops)])
        return panel

    def alt(self) -> str:
        return (
            f"{self.sample.n} {'shuffled ' if self.latest else ''}points and their line of best "
            "fit. Then a histogram of the slopes of the shuffles, with the real slope marked."
        )

    def so_far(self) -> str:
        real = say(short(self.real))
        if not self.latest:
            return f"The real slope is {real}. There are no shuffles yet."
        words, steep = [], self.test.as_steep
        if self.batch == 1:
            slope = say(short(self.on_show().best_fit().slope))
            words.append(f"Shuffle {self.latest:,} has a slope of {slope}.")
        if self.count == 1 and not self.is_held:
            words.append(f"That is {'at least' if steep else 'not'} as steep as the real slope.")
        elif self.count > 1:
            words.append(
                f"So far, {steep:,} of {self.count:,} shuffles {'is' if steep == 1 else 'are'} "
                "at least as steep as the real line, rising or falling."
            )
        if self.count >= ENOUGH_FOR_P:
            division = f"{steep + 1:,} ÷ {self.count + 1:,}"
            p = equals(f"p = {division}", p_value(self.test.p)).replace(" ", "\N{NO-BREAK SPACE}")
            words.append(f"The real order counts too, so {p}.")
        return " ".join(words)
