"""The reader's side of a conversation: it takes answers, asks questions and leaves notes."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from gentlereg.data.choices import CHOICES
from gentlereg.data.quoting import name_key, rows_named
from gentlereg.errors import ChoiceNeeded, RegressionError


class User:
    """What the user has told us about a table, and the notes that we have for them."""

    def __init__(self, arguments: Mapping[str, Any]) -> None:
        self.answer = arguments.get
        for name, (_, options) in CHOICES.items():
            if options and self.answer(name) not in (None, *options):
                first, second = options
                raise RegressionError(f'{name} must be "{first}" or "{second}".')
        self.progress = self.answer("progress") or (lambda rows: None)
        self.notes: list[str] = []
        self.tell = self.notes.append
        keys = (key for key in map(self.answer, ("x", "y", "holding")) if isinstance(key, str))
        self.names = {name for name in map(name_key, keys) if not re.fullmatch(r"\d{0,3}", name)}
        """The columns of numbers asked for by name. They show where the header is."""

    def ask(self, name: str, question: str) -> str:
        """The answer. If there is none yet, the reading stops here with the question."""
        if answer := self.answer(name):
            return str(answer)
        raise ChoiceNeeded(question, name, options=CHOICES[name].options)

    def named(self, cells: Iterable[str]) -> bool:
        """Whether all the names asked for are among these cells."""
        return bool(self.names) and self.names <= set(map(name_key, cells))

    def tell_rows(self, what: str, numbers: Sequence[int]) -> None:
        if numbers:
            self.tell(f"{what}: {rows_named(numbers)}.")
