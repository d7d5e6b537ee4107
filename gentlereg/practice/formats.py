"""Question formats. With a seed, a format fixes a series of questions for ever.

So a released format never changes: new kinds, settings or numbers go in a new one beside it.
A whole-number seed means format 1. A later format's seed starts with its number, as v2-9f3c… does.
"""

import os
import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeAlias

from gentlereg.errors import RegressionError
from gentlereg.practice.draft import Skill
from gentlereg.practice.skills import FORMAT_1, FORMAT_2, FORMAT_2_BY_NAME

MAX_SEED = 10**15  # a browser can hold every whole number up to here
SEED_BYTES = 12  # too many seeds to try them all against a worksheet, and so find its key

Seed: TypeAlias = int | str
Topic: TypeAlias = int | str
"""A chapter's number. After format 1, it may also be the name of one skill."""


class Format(NamedTuple):
    """The skills in each chapter. Their order matters."""

    number: int
    chapters: Mapping[int, tuple[Skill, ...]]
    by_name: Mapping[int, tuple[Skill, ...]]
    """More skills, which are asked only when they are named."""

    def skills(self, chapter: int) -> tuple[Skill, ...]:
        """All of a chapter's skills, with those that must be named."""
        return self.chapters[chapter] + self.by_name.get(chapter, ())

    def chosen(self, topics: Iterable[Topic] | None) -> dict[Topic, list[tuple[int, Skill]]]:
        """Each topic once, in the book's order, with its skills. None means every chapter."""
        if not isinstance(topics, Iterable | None) or isinstance(topics, str):
            raise RegressionError("Give the chapters as a list, such as [4] or [4, 5, 6].")
        wanted = set(self.chapters if topics is None else topics)
        unknown = wanted - self.chapters.keys()
        piles: dict[Topic, list[tuple[int, Skill]]] = {}
        for chapter, usual in self.chapters.items():
            if chapter in wanted:
                piles[chapter] = [(chapter, skill) for skill in usual]
            for skill in self.skills(chapter) if unknown and self.number > 1 else ():
                unknown.discard(skill.name)
                if skill.name in wanted and not (chapter in wanted and skill in usual):
                    piles[skill.name] = [(chapter, skill)]
        if unknown or not wanted:
            raise RegressionError(
                f"There are questions for chapters {min(self.chapters)} to {max(self.chapters)}. "
                "Choose one or more of those."
            )
        return piles


FORMATS = {1: Format(1, FORMAT_1, {}), 2: Format(2, FORMAT_2, FORMAT_2_BY_NAME)}


def newest() -> Format:
    return FORMATS[max(FORMATS)]


def new_seed() -> str:
    """A seed of the newest format, chosen by chance."""
    return f"v{newest().number}-{os.urandom(SEED_BYTES).hex()}"


def format_of(seed: Seed) -> Format:
    """The format that a seed belongs to."""
    if type(seed) is int and 0 <= seed <= MAX_SEED:
        return FORMATS[1]
    found = isinstance(seed, str) and re.fullmatch(r"v([2-9]|[1-9][0-9])-[0-9a-z]{1,40}", seed)
    if not found:
        raise RegressionError(
            f"The seed must be a whole number from 0 to {MAX_SEED:,}, or one copied from a key."
        )
    if int(found[1]) not in FORMATS:
        raise RegressionError(f"Questions in format {found[1]} need a later release of gentlereg.")
    return FORMATS[int(found[1])]
