"""One piece of homework: what fixes its questions, and who gets a version of it."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from hashlib import sha256
from typing import NamedTuple

from gentlereg.data.quoting import quoted
from gentlereg.data.roster import read_roster
from gentlereg.data.source import Source
from gentlereg.errors import RegressionError
from gentlereg.messages import listed, printable
from gentlereg.practice.formats import Seed, Topic, format_of
from gentlereg.practice.questions import Question, question

MAX_COUNT = 100
MAX_VERSIONS = 1000
MAX_QUESTIONS = 10_000  # over all versions
MAX_NAME = 100  # characters, in a name or a title


class Homework(NamedTuple):
    """Every version asks about the same skills in the same order. Its name fixes its numbers."""

    seed: Seed
    length: int
    topics: tuple[Topic, ...]
    title: str

    def questions(self, version: str) -> list[Question]:
        return [question(self.seed, i, self.topics, version=version) for i in range(self.length)]

    def code(self, versions: Iterable[str] = ()) -> str:
        """The command that makes these questions again. Whoever has it can make the keys.

        >>> homework(7, 3, [4, 2]).code(numbered(5))
        'gentlereg practice --seed 7 --count 3 --chapters 2,4 --versions 5'
        """
        names = list(versions)
        is_numbered = names and names == numbered(len(names))
        options = {
            "seed": self.seed,
            "count": self.length,
            "chapters": ",".join(str(topic) for topic in self.topics if isinstance(topic, int)),
            "skills": ",".join(topic for topic in self.topics if isinstance(topic, str)),
            "versions": len(names) if is_numbered else "",
        }
        given = [f"--{name} {value}" for name, value in options.items() if value != ""]
        return " ".join(["gentlereg practice", *given])

    def heading(self, kind: str, name: str) -> str:
        """For one version's "worksheet" or "key"."""
        title = self.title + ", key" * (kind == "key") if self.title else f"Regression {kind}"
        return f"{title}: {name}" if name else title

    @property
    def tag(self) -> str:
        """Tells which key goes with a sheet. The seed cannot be worked out from it."""
        digest = sha256(self.code().encode()).digest()
        return "".join("BCDFGHJKLMNPQRSTVWXZ"[byte % 20] for byte in digest[:5])


def homework(
    seed: Seed, count: int, topics: Iterable[Topic] | None = None, title: str = ""
) -> Homework:
    """Check the choices, and put the topics in the book's order."""
    if type(count) is not int or not 1 <= count <= MAX_COUNT:
        raise RegressionError(f"A worksheet holds from 1 to {MAX_COUNT} questions.")
    if len(title) > MAX_NAME:
        raise RegressionError(f"A title has {MAX_NAME} characters at most.")
    chosen = tuple(format_of(seed).chosen(topics))
    return Homework(seed, count, chosen, " ".join(printable(title).split()))


def read_seed(typed: str) -> Seed:
    try:
        return int(typed)
    except ValueError:
        return typed.strip()


def read_chapters(typed: str) -> list[int]:
    """The chapters in a list such as 2,4-6.

    >>> read_chapters("2, 4-6")
    [2, 4, 5, 6]
    """
    chapters: list[int] = []
    for part in typed.replace(",", " ").split():
        span = re.fullmatch(r"(\d\d?)(?:[-–](\d\d?))?", part)
        if not span or int(span[1]) > int(span[2] or span[1]):
            raise RegressionError("Give the chapters as a list such as 2,3 or a range such as 4-6.")
        chapters += range(int(span[1]), int(span[2] or span[1]) + 1)
    return chapters


def read_topics(seed: Seed, chapters: str, skills: str) -> list[Topic] | None:
    """The chapters and the skills in two typed lists, or None if both are empty."""
    series, named = format_of(seed), skills.replace(",", " ").split()
    if named and series.number == 1:
        raise RegressionError("Skills cannot be chosen with a whole-number seed. Leave out --seed.")
    known = [skill.name for chapter in series.chapters for skill in series.skills(chapter)]
    for name in named:
        if name not in known:
            raise RegressionError(f"There is no skill {quoted(name)}. Choose from {listed(known)}.")
    return [*read_chapters(chapters), *named] if chapters or skills else None


def check_size(versions: int, count: int = 1) -> None:
    if not 1 <= versions <= MAX_VERSIONS:
        raise RegressionError(f"There must be from 1 to {MAX_VERSIONS:,} versions or students.")
    if count * versions > MAX_QUESTIONS:
        raise RegressionError(
            f"That makes over {MAX_QUESTIONS:,} questions. Ask for fewer questions or versions."
        )


def numbered(versions: int) -> list[str]:
    check_size(versions)
    return [f"version {n}" for n in range(1, versions + 1)]


def students(class_list: Source) -> list[str]:
    """The names in a class list, or in answers.csv. Spacing and the coding of accents do not count.

    >>> students(b"Ann  Lee\\n'=Ben\\n")
    ['Ann Lee', '=Ben']
    """
    names = Counter(
        " ".join(unicodedata.normalize("NFC", re.sub(r"^'(?=[\W\d_])", "", name)).split())
        for name in read_roster(class_list)
    )
    if not names:
        raise RegressionError("The class list has no names in it. Put one on each line.")
    check_size(len(names))
    for name, times in names.items():
        if len(name) > MAX_NAME:
            raise RegressionError(
                f"{quoted(name)} is too long: a name has {MAX_NAME} characters at most."
            )
        if times > 1:
            raise RegressionError(f"{name!r} is listed more than once. Add an initial or a number.")
    return list(names)
