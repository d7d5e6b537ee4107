"""What the experiments have in common. The page paints a view, and decides nothing."""

from abc import ABC, abstractmethod
from time import perf_counter
from typing import ClassVar, Literal, NamedTuple

from gentlereg.core.sample import Sample
from gentlereg.errors import RegressionError
from gentlereg.explain.numbers import Rounded
from gentlereg.figures.drawing.layout import lay_out
from gentlereg.figures.drawing.to_svg import to_svg
from gentlereg.figures.marks import Panel
from gentlereg.lab.drawing import INDENT, ZOOM, Json
from gentlereg.numerics.exact import Number, exact, magnitude

SIDE_BY_SIDE = 560  # pixels; with this much room, the two panels share a row
MOST_ROUNDS = 10_000
BATCHES = (1, 100, 1000)
FRAMES = 8  # a batch arrives in at least this many parts, so that it is seen to fill the picture
FRAME_TIME = 0.1  # seconds of work, after which a slow device shows what it has
LOOK_TIME = 700  # milliseconds for which one round is shown, before it joins the others


def short(value: Number, digits: int = 3) -> Rounded:
    """A value to this many significant digits. One that is not 0 is never shown as 0.

    >>> short(0.00012345).places, short(12345).places
    (6, 0)
    """
    return Rounded(value, max(digits - 1 - magnitude(exact(value)), 0) if value else 0)


class Control(NamedTuple):
    """A button, a switch or one of several choices. A button is `on` while it can be pressed."""

    name: str
    label: str
    on: bool = True
    kind: Literal["button", "checkbox", "radio"] = "button"
    row: Literal["main", "choices", "ending"] = "main"


class Experiment(ABC):
    """Two panels, some controls, and a few words about what they show."""

    choice: ClassVar[str] = ""
    """What the radio buttons choose, if there are any."""
    aspects: ClassVar[tuple[float, float, float]]
    """Of the upper panel and the lower one, and of both when they are side by side."""

    def __init__(self, sample: Sample, most_points: int) -> None:
        if not 3 <= sample.n <= most_points:
            raise RegressionError(
                f"This experiment takes from 3 to {most_points:,} points, not {sample.n:,}."
            )
        self.sample = sample

    @abstractmethod
    def press(self, control: str, on: bool = True) -> None: ...

    @abstractmethod
    def controls(self) -> list[Control]: ...

    @abstractmethod
    def panels(self) -> tuple[Panel, Panel]: ...

    @abstractmethod
    def alt(self) -> str: ...

    @abstractmethod
    def words(self) -> str: ...

    def pause(self) -> int | None:
        """If there is more to come, the milliseconds after which the page presses "next"."""
        return None

    def view(self, width: float) -> Json:
        """What the page shows, in a space that is `width` pixels wide."""
        panels, is_wide = self.panels(), width >= SIDE_BY_SIDE
        upper, lower, beside = self.aspects
        panels[0].aspect, panels[1].aspect = (beside, beside) if is_wide else (upper, lower)
        sheet = lay_out(panels, 1 + is_wide, width=max(width, 200) / ZOOM, indent=INDENT, live=True)
        return {
            "picture": to_svg(sheet, self.alt()),
            "words": self.words(),
            "controls": [control._asdict() for control in self.controls()],
            "choice": self.choice,
            "pause": self.pause(),
        }


class Repeated(Experiment):
    """An experiment that is made again and again: one round at a time, or in batches."""

    labels: ClassVar[tuple[str, str, str]]
    """Of the buttons, one for each of BATCHES."""

    def __init__(self, sample: Sample, most_points: int) -> None:
        super().__init__(sample, most_points)
        self.start(seed=0)

    def start(self, seed: int) -> None:
        """Forget every round."""
        self.seed = seed
        self.count = self.goal = self.batch = 0
        """How many rounds are done, how many are wanted, and how many were last asked for."""
        self.asked = 0
        """The most that were ever wanted. Axes make room for these, and so stay still."""
        self.is_held = False
        """Whether the next round is on show alone, and has yet to join the others."""

    @abstractmethod
    def add(self, rounds: int) -> None:
        """Make this many more rounds."""

    @abstractmethod
    def so_far(self) -> str: ...

    def press(self, control: str, on: bool = True) -> None:
        if self.is_held:
            self._advance(1)
            self.is_held = False
        if control == "again":
            self.start(self.seed + 1)
        elif control == "stop":
            self.goal = self.count
        elif control.isdigit() and self.goal < MOST_ROUNDS:
            self.is_held = control == "1" and self.goal == self.count
            self.goal = min(self.goal + int(control), MOST_ROUNDS)
            self.batch, self.asked = self.goal - self.count, max(self.asked, self.goal)
        if not self.is_held:
            self._work()

    def _work(self) -> None:
        """One frame's share of the batch. The page can ask to stop between frames."""
        until = min(self.count + self.batch // FRAMES + 1, self.goal)
        deadline = perf_counter() + FRAME_TIME
        while self.count < until:
            self._advance(min(until - self.count, 50))
            if perf_counter() > deadline:
                break

    def _advance(self, rounds: int) -> None:
        self.add(rounds)
        self.count += rounds

    @property
    def latest(self) -> int:
        """The number of the round that is on show, counting from one."""
        return self.count + self.is_held

    def pause(self) -> int | None:
        return LOOK_TIME if self.is_held else 0 if self.count < self.goal else None

    def words(self) -> str:
        ending = f" The limit is {MOST_ROUNDS:,}. Press Start again for more."
        return self.so_far() + ending * (self.count == MOST_ROUNDS)

    def controls(self) -> list[Control]:
        batches = zip(BATCHES, self.labels, strict=True)
        return [
            *(Control(str(size), label, self.goal < MOST_ROUNDS) for size, label in batches),
            Control("stop", "Stop", self.latest < self.goal, row="ending"),
            Control("again", "Start again", self.goal > 0, row="ending"),
        ]
