"""The lab: a picture that can be changed, with data sets, tables, links and kept work."""

import zlib
from dataclasses import replace
from typing import Any

from gentlereg.data.choices import CHOICES
from gentlereg.data.datasets import BUNDLED
from gentlereg.errors import ChoiceNeeded, RegressionError
from gentlereg.lab import boxes, columns, further, saved
from gentlereg.lab.drawing import Json
from gentlereg.lab.link import from_link, to_link
from gentlereg.lab.session import Session, Step
from gentlereg.lab.sheet import Answer, Sheet, Stuck, report
from gentlereg.lab.state import Data, State


class Lab(Session):
    """
    >>> from gentlereg import Sample
    >>> from gentlereg.lab.session import starting_link
    >>> lab = Lab("lab", starting_link("lab", Sample([4, 5, 6], [80, 83, 88])))
    >>> lab.load_table(b"a,b\\n1,2\\n2,5\\n")["kept"]["title"]
    '2 points: b against a'
    """

    edits = Session.edits | boxes.TYPING | {"set_option": further.set_option}

    def __init__(self, scene: str, link: str) -> None:
        super().__init__(scene, link)
        self.stuck: Stuck | None = None
        """A table that waits for an answer, or cannot be read."""
        self._saver = saved.Saver()
        self._solved: tuple[object, str] | None = None
        self._last_start: Data | None = self.start.data

    def _load(self, state: State, start: State | None = None) -> Json:
        self.in_gesture, self.stuck = False, None
        self._become(state, start or state)
        return self.show()

    # These answer with the view.

    def show(self) -> Json:
        """Everything but the slow parts, which `details` and `solution` give."""
        data, read = self.state.data, self.start.data
        replaced, self._last_start = read is not self._last_start, read
        was_pasted = replaced and data.sheet and not data.sheet.name
        return super().show() | {
            "source": data.source,
            "printsPicture": self._adds_to_the_report(),
            "report": report(self.stuck or data.sheet, is_edited=data.points != read.points),
            "replaced": replaced,
            "pasted": data.sheet.table.decode() if data.sheet and was_pasted else None,
            "kept": self._kept(),
            "further": {
                "options": further.to_texts(self.state.options),
                "columns": {role: columns.menu(self.state, role) for role in ("by", "held")},
                "inUse": self.state.goes_further,
            },
        }

    def _adds_to_the_report(self) -> bool:
        """Whether the picture shows the best line with something of the reader's choosing."""
        layers = self.state.layers
        has_tried = "own" in layers and self.state.line.slope != 0
        return "best" in layers and (has_tried or bool(layers - {"own", "best", "residuals"}))

    def _kept(self) -> Json:
        """The record for the browser to keep, and how to list it among earlier work."""
        state, start, data = self.state, self.start, self.state.data
        record = self._saver.record(Step(state, start), self.past, self.future)
        is_changed = (data, state.line, state.drafts) != (start.data, start.line, start.drafts)
        is_changed |= state.thirds != start.thirds
        count, (x_name, y_name) = len(data.points), data.names
        packed = [record["packed"][each["data"]] for each in record["now"]]
        content = [packed, state.line.intercept, state.line.slope, state.drafts]
        content += [record["packed"][record["now"][0][role]] for role in state.thirds]
        return {
            "record": record,
            "title": f"{count:,} point{'s' * (count != 1)}: {y_name} against {x_name}",
            "isOwn": is_changed or not data.source,
            "mark": zlib.crc32(repr(content).encode()),
        }

    def undo(self) -> Json:
        self.stuck = None
        return super().undo()

    def reset(self) -> Json:
        self._last_start = None  # what Reset replaces is put aside, as if for new data
        return super().reset()

    def resume(self, record: Any) -> Json:
        """Go on with kept work, just as it was left."""
        (self.state, self.start), self.past, self.future = saved.restore(record)
        self.stuck, self._last_start = None, self.start.data
        return self.show()

    def load_kept(self, record: Any) -> Json:
        """Earlier work, as one more step."""
        return self._load(*saved.restore(record)[0])

    def load_bundled(self, title: str) -> Json:
        """One of `BUNDLED`, "example" for the book's own, or "blank" for no points."""
        if title in BUNDLED:
            data = Data.of(BUNDLED[title]())
        else:
            data = Data(()) if title == "blank" else self.example.data
        return self._load(State.opening(data.bundled_as(title), self.state.layers))

    def load_link(self, link: str) -> Json:
        state = from_link(link)
        if state == replace(self.state, drafts=state.drafts):
            return self.show()
        state = replace(state, data=state.data.bundled_as(self._source(state.data)))
        if self.state == self.example and not self.past:
            self.state = state  # nothing is replaced, so there is nothing to undo
        return self._load(state)

    def _source(self, data: Data) -> str:
        """Which of the lab's own data sets this is, if any. A link does not say."""
        if data == self.example.data:
            return "example"
        return next((title for title, make in BUNDLED.items() if Data.of(make()) == data), "")

    def load_table(self, table: bytes, name: str = "") -> Json:
        """A file with this name, or pasted text."""
        return self._read(Sheet(table, name))

    def choose(self, name: str, value: Answer | None) -> Json:
        """Read the table again, with one of the reader's choices made or changed."""
        from gentlereg.lab.changes import changes_made

        shown = self.state.data.sheet
        sheet = self.stuck.sheet if self.stuck else shown
        if sheet is None:
            raise RegressionError("Paste a table or open a file first.")
        if shown and shown.table is sheet.table:
            sheet = sheet._replace(changes=changes_made(shown, self.start.data, self.state.data))
        return self._read(sheet.answering(name, value))

    def _read(self, sheet: Sheet) -> Json:
        from gentlereg.lab.changes import with_changes
        from gentlereg.lab.tables import read

        data = read(sheet)
        if isinstance(data, Stuck):
            self.stuck = data
            return self.show()
        start = State.opening(data, self.state.layers)
        edited = with_changes(data)
        state = start if edited is data else State.opening(edited, start.layers)
        shown = self.state.data.sheet
        is_same_table = shown and shown.table is sheet.table
        return self._load(columns.carried(self.state, state) if is_same_table else state, start)

    def use_column(self, role: str, choice: str, **answers: Answer) -> Json:
        """Choose the groups, or what to hold fixed. The view may ask a question first."""
        try:
            self._become(columns.use(self.state, role, choice, answers))
        except ChoiceNeeded as error:
            if (name := error.arguments[0]) not in CHOICES:
                raise
            again = {"role": role, "choice": choice, **answers}
            buttons = [(label, again | {name: value}) for value, label in error.options.items()]
            return self.show() | {"question": {"text": str(error), "answers": buttons}}
        return self.show()

    # These answer with something else.

    def details(self, page: int) -> Json:
        """A page of the table of points, and the link."""
        try:
            link = "" if self.state == self.example else self.link()
        except RegressionError:
            link = ""
        return boxes.table_page(self.state, page) | {"link": link}

    def link(self) -> str:
        return to_link(self.state)

    def solution(self) -> str:
        """What the reader hands in, as HTML. It is slow to write, so the last one is remembered."""
        from gentlereg.lab.hand_in import hand_in

        state, notes = self.state, _notes(self.state, self.start)
        subject = state.data, state.options, state.thirds, notes, "second" in state.layers
        if self._solved is None or self._solved[0] != subject:
            self._solved = subject, hand_in(state, notes)
        return self._solved[1]

    def csv(self) -> str:
        from gentlereg.lab.tables import to_csv

        return to_csv(self.state.data, self.state.thirds.values())


def _notes(state: State, start: State) -> tuple[str, ...]:
    """What a teacher should know about where the points came from."""
    sheet, source = state.data.sheet, state.data.source
    notes = sheet.notes[1:] if sheet else ()
    if (sheet or source in BUNDLED) and state.data.points != start.data.points:
        origin = "a table" if sheet else f"“{source}”"
        return (f"These points come from {origin}, with changes made in the lab.", *notes)
    return notes
