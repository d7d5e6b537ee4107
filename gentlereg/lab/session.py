"""One picture that can be changed: its state, its past, and its answers to the page.

A chapter's draggable figure is a Session. The lab, in `lab_page`, is a Session with more to it.
"""

from dataclasses import replace
from typing import Any, NamedTuple

from gentlereg.core.sample import Sample
from gentlereg.errors import RegressionError
from gentlereg.lab import view
from gentlereg.lab.drawing import Json, Room
from gentlereg.lab.edits import EDITS
from gentlereg.lab.layers import SCENES
from gentlereg.lab.link import from_link, to_link
from gentlereg.lab.state import Data, State

UNDO_STEPS = 200


def starting_link(scene: str, sample: Sample) -> str:
    """How a page carries its points to the browser. This runs while the book builds."""
    if scene not in SCENES:
        raise RegressionError(f"There is no scene {scene!r}. Choose from {', '.join(SCENES)}.")
    exact = Sample(sample.x, sample.y, x_name=sample.x_name, y_name=sample.y_name)
    return to_link(State.opening(Data.of(exact), SCENES[scene]))


class Step(NamedTuple):
    """What Undo and Redo bring back: a state, and the one to which Reset would take it."""

    state: State
    start: State


class Session:
    """
    >>> figure = Session("outlier", starting_link("outlier", Sample([4, 5, 6], [80, 83, 88])))
    >>> figure.edit("delete_point", index=2)["facts"][0]["values"]
    ('ŷ = 68 + 3x', 'r = 1')
    """

    edits = EDITS

    def __init__(self, scene: str, link: str) -> None:
        given = from_link(link)
        data = replace(given.data, source="example")
        self.example = replace(given, data=data, layers=SCENES[scene])
        self.state = self.start = self.example
        self.past: list[Step] = []
        self.future: list[Step] = []
        self.in_gesture = False
        """Whether a drag or a slide is under way. All of it is one step to undo."""
        self.room = Room()

    def _become(self, state: State, start: State | None = None) -> None:
        if state != self.state and not self.in_gesture:
            self.past, self.future = [*self.past, Step(self.state, self.start)][-UNDO_STEPS:], []
        self.state, self.start = state, start or self.start

    def resize(self, width: float, screen: float) -> None:
        self.room = Room(max(width, 160), screen)

    def frame(self) -> Json:
        """The pictures, at the size that they have on the screen, and their numbers."""
        return view.frame(self.state, self.start.data, self.room)

    def show(self) -> Json:
        """What is shown once the reader lets go."""
        self.in_gesture = False
        state, shown = self.state, self.frame()
        movable = state.data.points if state.data.movable and state.window else ()
        return shown | {
            "points": list(map(self._grip, range(len(movable)))),
            "layers": sorted(state.layers),
            "canUndo": bool(self.past),
            "canRedo": bool(self.future),
            "spoken": view.spoken(shown),
        }

    def _grip(self, index: int) -> Json:
        data = self.state.data
        return view.grip(data.points[index], data.label(index), self.state.window)

    def edit(self, name: str, **details: Any) -> Json:
        self._become(self.edits[name](self.state, **details))
        return self.show()

    def gesture(self, name: str, **details: Any) -> Json:
        """One frame of a drag or a slide, which `edit` or `show` will end."""
        before = self.state
        self._become(self.edits[name](before, **details))
        self.in_gesture |= self.state != before
        shown = self.frame()
        if name == "drag_point":
            shown["held"] = self._grip(details["index"]) | {"index": details["index"]}
        return shown

    def undo(self) -> Json:
        return self._step(self.past, self.future)

    def redo(self) -> Json:
        return self._step(self.future, self.past)

    def _step(self, towards: list[Step], away: list[Step]) -> Json:
        if towards:
            away.append(Step(self.state, self.start))
            self.state, self.start = towards.pop()
        return self.show()

    def reset(self) -> Json:
        """Back to how these points were when they came."""
        self._become(self.start)
        return self.show()
