"""A worksheet and its key, as blocks."""

from base64 import b64encode
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from gentlereg.explain.blocks import Block, Heading, Text, table, text
from gentlereg.explain.to_markdown import escape, to_markdown
from gentlereg.explain.working import Working
from gentlereg.practice.formats import Seed, Topic
from gentlereg.practice.homework import MAX_COUNT, homework
from gentlereg.practice.marking import HOW_TO_ANSWER
from gentlereg.practice.parts import LETTERS, Part
from gentlereg.practice.questions import Question


@dataclass(frozen=True)
class Picture(Text):
    """A figure among the blocks. Where it cannot be drawn, its alt text stands in for it."""

    svg: str
    panels: int


class Illustrated(Working):
    """Working whose pictures show in a notebook."""

    def _repr_markdown_(self) -> str:
        return markdown(self)


class Worksheet(NamedTuple):
    """The questions to hand out, and the key to keep."""

    questions: Working
    key: Working


def worksheet(
    seed: Seed, count: int, chapters: Iterable[Topic] | None = None, *, version: str = ""
) -> Worksheet:
    """The first `count` questions of a seed's series. Each `version` has its own numbers.

    >>> questions, key = worksheet(seed=1, count=2)
    >>> "Answer:" in repr(questions), "Answer:" in repr(key)
    (False, True)
    """
    work = homework(seed, count, chapters)
    return sheet_and_key(work.questions(version), work.code())


def sheet_and_key(questions: Iterable[Question], code: str) -> Worksheet:
    """If there is a secret code, the key starts with it."""
    sheet: list[Block] = [text(HOW_TO_ANSWER)]
    warning = text("Keep this from students, since it makes the key again: `code`", code=code)
    key: list[Block] = [warning] if code else []
    for number, asked in enumerate(questions, start=1):
        start = [Heading(text(f"Question {number} (chapter {asked.chapter})")), *opening(asked)]
        sheet += start
        key += start
        for part in asked.parts:
            asking = [*labelled(asked, part), *options(part)]
            sheet += asking
            key += [*asking, text("Solution:"), *part.solution]
            if part.slips:
                key.append(table(["Hint for a common slip", "Gives"], part.slips.items()))
    return Worksheet(Illustrated(sheet), Illustrated(key))


@lru_cache(maxsize=MAX_COUNT)  # a sheet's pictures are drawn once, for HTML and for Markdown
def opening(asked: Question) -> list[Block]:
    """What all of a question's parts share."""
    if figure := asked.figure:
        return [*asked.prompt, Picture((figure.alt,), figure.web_svg(), len(figure.panels))]
    return list(asked.prompt)


def labelled(asked: Question, part: Part) -> list[Text]:
    """A part's prompt, starting with its number if the question has several parts."""
    label = f"Part {asked.parts.index(part) + 1}. " if len(asked.parts) > 1 else ""
    return [Text((label, *words.parts)) for words in part.prompt if isinstance(words, Text)]


def options(part: Part) -> list[Text]:
    return [Text((f"{LETTERS[i]}. ", *option.text.parts)) for i, option in enumerate(part.options)]


def markdown(blocks: Iterable[Block], heading_level: int | None = None) -> str:
    """Markdown that holds its own pictures."""
    return "\n".join(
        _image(block) if isinstance(block, Picture) else to_markdown([block], heading_level)
        for block in blocks
    )


def _image(picture: Picture) -> str:
    data = b64encode(picture.svg.encode()).decode()
    return f"![{escape(str(picture.parts[0]))}](data:image/svg+xml;base64,{data})\n"
