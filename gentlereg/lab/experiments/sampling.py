"""Chapter 11: draw samples, and watch their intervals catch or miss the population's slope."""

from fractions import Fraction

from gentlereg.core.imagined import noisy_sample
from gentlereg.core.sample import Sample
from gentlereg.core.uncertainty import uncertainty
from gentlereg.errors import RegressionError
from gentlereg.explain.numbers import percent, rounded, say, write
from gentlereg.figures.how_far_off import caught_or_missed
from gentlereg.figures.marks import Dots, Panel, Role
from gentlereg.figures.plot import Plot
from gentlereg.lab.experiments.experiment import MOST_ROUNDS, Control, Repeated, short

LEVELS = ("80%", "95%", "99%")
FEW_ROWS, MOST_ROWS = 20, 100


class Sampling(Repeated):
    """The given points lie on the population's line. Each sample adds normal errors to them."""

    labels = ("Draw a sample", "100 more", "1,000 more")
    choice = "Level"
    aspects = 0.4, 0.7, 1

    def __init__(self, sample: Sample, sd: float) -> None:
        super().__init__(sample, most_points=100)
        if not sd > 0:
            raise RegressionError("The standard deviation of the errors must be more than 0.")
        self.sd, self.truth, self.level = sd, sample.best_fit(), "95%"
        self.slope = float(self.truth.slope)
        self.multipliers = {
            level: uncertainty(sample, Fraction(level[:-1]) / 100).multiplier for level in LEVELS
        }

    def start(self, seed: int) -> None:
        super().start(seed)
        self.results: list[tuple[float, float]] = []
        """The slope of each sample, and its standard error."""

    def drawn(self, number: int) -> Sample:
        """One sample, counting from zero."""
        return noisy_sample(self.truth, self.sample.x, self.sd, self.seed * MOST_ROUNDS + number)

    def result(self, number: int) -> tuple[float, float]:
        fit = uncertainty(self.drawn(number))
        return float(fit.line.slope), float(fit.slope_se)

    def add(self, rounds: int) -> None:
        self.results += map(self.result, range(self.count, self.count + rounds))

    def interval(self, result: tuple[float, float]) -> tuple[float, float]:
        slope, margin = result[0], self.multipliers[self.level] * result[1]
        return slope - margin, slope + margin

    def catches(self, result: tuple[float, float]) -> bool:
        low, high = self.interval(result)
        return low <= self.slope <= high

    def press(self, control: str, on: bool = True) -> None:
        if control in LEVELS:
            self.level = control
        super().press(control)

    def controls(self) -> list[Control]:
        levels = (
            Control(level, level, level == self.level, "radio", "choices") for level in LEVELS
        )
        return [*super().controls(), *levels]

    def panels(self) -> tuple[Panel, Panel]:
        return self._points(), self._stack()

    def _points(self) -> Panel:
        plot = Plot(self.sample, "No sample yet", margin=0.07).line(self.truth, "population")
        if self.latest:
            plot.title = f"Sample {self.latest:,} and its line"
            plot.add(*Plot(self.drawn(self.latest - 1)).points(named=False).best_fit().marks)
        (low, high), room = self.sample.y_range, 4 * self.sd
        plot.y.limits = low - room, high + room
        return plot

    def _stack(self) -> Panel:
        rows = FEW_ROWS if self.asked <= FEW_ROWS else MOST_ROWS
        spans = list(map(self.interval, self.results[-rows:]))
        (panel,) = caught_or_missed(spans, self.slope, rows).panels
        # Nearly every interval fits. One that does not runs off the side.
        reach = (2 + 1.5 * self.multipliers["95%"]) * self.sd / float(self.sample.s_xx) ** 0.5
        panel.x.limits = self.slope - reach, self.slope + reach
        panel.y.limits = -1.03 * rows, 0.21 * rows
        is_part = self.count > rows
        panel.title = f"The last {rows} intervals" if is_part else "An interval for each sample"
        if self.batch == 1 and not self.is_held:
            own = self.results[-1][0], 1 - len(spans)
            panel.marks = [*panel.marks, Dots([own], Role.BEST_FIT, ["this sample"])]
        return panel

    def alt(self) -> str:
        return (
            "The population's line, with the latest sample and its line. Then the intervals, "
            "one under another, and a vertical line at the population's slope."
        )

    def so_far(self) -> str:
        truth = say(self.truth.slope)
        if not self.latest:
            return f"The population's slope is {truth}. There are no samples yet."
        words, target = [], f"the population's slope, {truth}"
        if self.batch == 1:
            result = self.result(self.latest - 1)
            low, high = self._ends(result)
            verb = "catches" if self.catches(result) else "misses"
            words.append(
                f"Sample {self.latest:,} gives an interval from {low} to {high}, "
                f"which {verb} {target}."
            )
        if self.count > 1:
            caught = sum(map(self.catches, self.results))
            words.append(
                f"So far, {caught:,} of {self.count:,} intervals "
                f"{'catches' if caught == 1 else 'catch'} {'it' if words else target}. "
                f"That is {percent(Fraction(caught, self.count))}."
            )
        return " ".join(words)

    def _ends(self, result: tuple[float, float]) -> list[str]:
        """An interval's ends, with enough digits that a near miss does not look like a catch."""
        low, high = self.interval(result)
        gap = min(abs(low - self.slope), abs(high - self.slope))
        places = max(short(high - low, 2).places, short(gap, 1).places)
        return [write(rounded(end, places)).text for end in (low, high)]
