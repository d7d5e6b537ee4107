"""The practice page: one question at a time. The page's address says which.

An address holds the format, the seed, the question's number from 1, and the topics, if any:
v1-587836-5-34 has a digit for each chapter, and v2-9f3c-5-3.12.z-score has dots between its topics.

A seed such as v2-open3x9f3c has a first question that is made with the site. Its later questions
are the version 9f3c of the series v2-open3, so each student gets their own.
"""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from gentlereg.errors import RegressionError
from gentlereg.explain.blocks import Block
from gentlereg.explain.to_html import to_html
from gentlereg.practice import Question, mark, question
from gentlereg.practice.formats import Seed, Topic, new_seed
from gentlereg.practice.parts import LETTERS, Part

NUMBER = "(0*[1-9][0-9]{0,14})"
FIRST_FORMAT = re.compile(f"v1-([0-9]{{1,16}})-{NUMBER}-([0-9]{{0,9}})")
LATER_FORMAT = re.compile(f"(v(?!1-)[0-9]+-[0-9a-z]+)-{NUMBER}-([-.0-9a-z]*)")
NEW_SERIES = re.compile("(?:(?:chapter|skill)-([-.0-9a-z]+))?")
OPENED = re.compile("(v2-open[0-9])x([0-9a-f]+)")
OPENERS = 5  # for each chapter


class Address(NamedTuple):
    seed: Seed
    number: int
    topics: list[Topic]

    def __str__(self) -> str:
        start, between = ("v1-", "") if isinstance(self.seed, int) else ("", ".")
        return f"{start}{self.seed}-{self.number}-{between.join(map(str, self.topics))}"

    def question(self) -> Question:
        opened = OPENED.fullmatch(str(self.seed))
        seed, version = (opened[1], opened[2] * (self.number > 1)) if opened else (self.seed, "")
        return question(seed, self.number - 1, self.topics or None, version=version)


def ask(address: str = "") -> dict[str, Any]:
    """The question at an address. "chapter-3", "skill-judge-r.mean" and "" start a new series.

    >>> asked = ask("v1-7-1-5")
    >>> asked["title"], asked["next"]
    ('Question 1, from Chapter 5', 'v1-7-2-5')
    """
    new = NEW_SERIES.fullmatch(address)
    place = read_address(f"{new_seed()}-1-{new[1] or ''}" if new else address)
    asked = place.question()
    return {
        "address": str(place),
        "next": str(place._replace(number=place.number + 1)),
        "series": str(place._replace(number=1)),
        "number": place.number,
        "topics": ".".join(map(str, place.topics)),
        "title": f"Question {place.number}, from Chapter {asked.chapter}",
        "skill": asked.kind,
        "prompt": _html(asked.prompt),
        "figure": asked.figure.web_svg() if asked.figure else "",
        "parts": list(map(_shown, asked.parts)),
        "solution": _html(asked.solution),
    }


def openers(chapters: list[int]) -> list[dict[str, Any]]:
    """First questions, for the page to show before Python is there. It chooses each seed's end."""
    return [ask(str(Address(f"v2-open{k}x0", 1, [*chapters]))) for k in range(OPENERS)]


def check(address: str, typed: str, part: int = 0) -> dict[str, Any]:
    """Whether the answer to one part is correct, and what to say about it."""
    return mark(read_address(address).question().parts[part], typed)._asdict()


def _html(blocks: Iterable[Block]) -> str:
    return to_html(blocks, heading_level=3)


def _shown(part: Part) -> dict[str, Any]:
    options = {key: _html([each.text]) for key, each in zip(LETTERS, part.options, strict=False)}
    return {"prompt": _html(part.prompt), "unit": part.unit, "options": options}


def as_topics(words: Iterable[str]) -> list[Topic]:
    """A chapter is known by its number, and a skill by its name."""
    return [int(word) if word.isdecimal() else word for word in words if word]


def read_address(address: str) -> Address:
    if len(address) < 2000:
        if found := FIRST_FORMAT.fullmatch(address):
            return Address(int(found[1]), int(found[2]), as_topics(found[3]))
        if found := LATER_FORMAT.fullmatch(address):
            return Address(found[1], int(found[2]), as_topics(found[3].split(".")))
    raise RegressionError("This link is damaged, so its question cannot be found.")
