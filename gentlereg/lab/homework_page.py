"""The instructor's page. Each call is given all that the page's boxes hold, as typed."""

import re
from base64 import b64decode, b64encode
from functools import lru_cache
from typing import Any, TypeAlias

from gentlereg.errors import RegressionError
from gentlereg.lab.practice_page import as_topics
from gentlereg.lab.waiting import progress
from gentlereg.messages import listed
from gentlereg.practice import class_files
from gentlereg.practice.exports import EXPORTS, pools
from gentlereg.practice.formats import format_of, new_seed
from gentlereg.practice.homework import (
    Homework,
    check_size,
    homework,
    numbered,
    read_seed,
    read_topics,
    students,
)

MAX_BYTES = 2_000_000  # of a class list

Choices: TypeAlias = dict[str, Any]


def fresh_seed() -> str:
    return new_seed()


def preview(choices: Choices, whose: str = "", with_key: bool = False) -> dict[str, Any]:
    """One version's sheet or key, and the choices in words. With no seed, one is chosen."""
    work, names = _read(choices | {"seed": choices["seed"] or fresh_seed()})
    shown = class_files.paper(work, whose if whose in names else names[0])
    chapters = sorted({each.chapter for each in shown.questions})
    asked = len({each.kind for each in shown.questions})
    chosen = sum(map(len, format_of(work.seed).chosen(work.topics).values()))
    summary = (
        f"{_some(len(names), 'sheet')} of {_some(work.length, 'question')}, "
        f"from Chapter{'s' * (len(chapters) > 1)} {listed(map(str, chapters))}"
    )
    coverage = f" They ask about {asked} of the {chosen} skills that you chose." * (asked < chosen)
    return {
        "seed": str(work.seed),
        "tag": work.tag,
        "about": f"{pools.quiz_title(work)}: {summary}",
        "summary": f"Set {work.tag}: {summary}.{coverage}",
        "pool": _some(pools.variants_for(work, len(names)), "variant"),
        "versions": names,
        "names": "\n".join(names) if choices["names"].strip() else "",
        "html": shown.key if with_key else shown.sheet,
    }


def pictures(choices: Choices, what: str) -> list[str]:
    """The SVG of each picture that the page must turn into a PNG, before it asks for a file."""
    figures = list(pools.figures(_pools(*_read(choices))).values()) if what in EXPORTS else []
    drawings = []
    for figure in figures:
        drawings.append(figure.web_svg())
        progress(len(drawings), len(figures))
    return drawings


def file(choices: Choices, what: str, pngs: list[str]) -> dict[str, str]:
    """A download. `what` is one of the class's files, or the format of a course system."""
    work, names = _read(choices)
    if what in EXPORTS:
        pooled, (name, write) = _pools(work, names), EXPORTS[what]
        drawn = dict(zip(pools.figures(pooled), map(b64decode, pngs), strict=True))
        data = write(work, pooled, drawn)
    else:
        name, data = what, class_files.CLASS_FILES[what](work, _papers(work, names)).encode()
    words = re.findall(r"\w+", work.title[:40].lower())
    return {"name": "-".join([*words, name]), "base64": b64encode(data).decode()}


def class_list(table: bytes) -> Choices:
    """The names in a file."""
    return {"names": "\n".join(_students(table))}


def code(typed: str) -> Choices:
    """The choices in a code, which may have been copied from several printed lines."""
    squeezed = "".join(typed[:10_000].split())
    options = dict(re.findall(r"--(seed|count|chapters|skills|versions)(.*?)(?=--|$)", squeezed))
    if not ({"seed", "count"} <= options.keys() and {"chapters", "skills"} & options.keys()):
        raise RegressionError(
            'That is not a whole code. Copy it all, from "gentlereg practice --seed" to its end.'
        )
    seed = read_seed(options["seed"])
    topics = read_topics(seed, options.get("chapters", ""), options.get("skills", ""))
    work = homework(seed, _whole_number(options["count"], "questions"), topics)
    versions = {"names": "", "versions": options["versions"]} if "versions" in options else {}
    chosen = {"seed": str(seed), "count": str(work.length), "topics": list(map(str, work.topics))}
    return chosen | versions | {"title": ""}


def answers_file(table: bytes) -> Choices:
    """The choices that made an answers.csv."""
    found = re.search(rb"gentlereg practice [-\w ,]+", table)
    if not found:
        raise RegressionError("That file holds no code. Open the answers.csv of your homework.")
    return class_list(table) | code(found[0].decode())


def _read(choices: Choices) -> tuple[Homework, tuple[str, ...]]:
    if not choices["topics"]:
        raise RegressionError("Tick at least one chapter or skill.")
    count = _whole_number(choices["count"], "questions")
    work = homework(
        read_seed(choices["seed"]), count, as_topics(choices["topics"]), choices["title"]
    )
    if choices["names"].strip():
        names = _students(choices["names"].encode(errors="replace"))
    else:
        names = numbered(_whole_number(choices["versions"], "versions"))
    check_size(len(names), count)
    return work, tuple(names)


def _whole_number(typed: str, what: str) -> int:
    if not re.fullmatch(r"\s*\d{1,9}\s*", typed):
        raise RegressionError(f"Give the number of {what} as a whole number, such as 10.")
    return int(typed)


def _students(table: bytes) -> list[str]:
    if len(table) > MAX_BYTES:
        raise RegressionError(f"A class list can be {MAX_BYTES // 10**6} MB at most.")
    return students(table)


def _some(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'s' * (count != 1)}"


@lru_cache(maxsize=1)  # each download of a class uses the same questions
def _papers(work: Homework, names: tuple[str, ...]) -> list[class_files.Paper]:
    return list(class_files.papers(work, names, progress))


@lru_cache(maxsize=1)
def _pools(work: Homework, names: tuple[str, ...]) -> list[pools.Pool]:
    return pools.pools(work, pools.variants_for(work, len(names)), progress)
