"""A pool of variants for each part of each question. A course system draws one from each pool."""

from collections.abc import Sequence
from typing import NamedTuple

from gentlereg.errors import RegressionError
from gentlereg.figures.figure import Figure
from gentlereg.numerics.draws import Progress
from gentlereg.practice.homework import Homework, numbered
from gentlereg.practice.parts import Part
from gentlereg.practice.questions import Question, question

USUAL_VARIANTS = 10
MAX_VARIANTS = 50
MAX_IN_POOLS = 1000  # questions; a large import is slow, and can hang


class Variant(NamedTuple):
    """One part of one version of a question. A course system asks it by itself."""

    name: str
    """Unique among all homework, and fit for a file's name. It gives nothing away."""
    asked: Question
    part: Part


class Pool(NamedTuple):
    title: str
    variants: list[Variant]


def variants_for(work: Homework, students: int) -> int:
    """One for each student, as far as the limits allow."""
    return min(students, MAX_VARIANTS, MAX_IN_POOLS // work.length)


def pools(work: Homework, variants: int, progress: Progress) -> list[Pool]:
    """A pool for each part of each question.

    A student may draw each part from a different variant. So a later part states the answers to
    the earlier ones, and has numbers of its own, so as not to answer a variant in another pool.
    """
    if (most := variants_for(work, variants)) < variants:
        raise RegressionError(
            f"For a course system, ask for {most} versions or fewer. A pool holds "
            f"{MAX_VARIANTS} at most, and versions × questions can be {MAX_IN_POOLS:,}."
        )
    found: dict[tuple[int, int], Pool] = {}
    tag = work.tag
    for done, version in enumerate(numbered(variants), start=1):
        for index, first in enumerate(work.questions(version)):
            for place in range(len(first.parts)):
                own = f"{version}, part {place + 1}"
                asked = question(work.seed, index, work.topics, version=own) if place else first
                part = f" part {place + 1}" if len(first.parts) > 1 else ""
                title = f"Question {index + 1:0{len(str(work.length))}}{part}: {asked.skill}"
                name = f"{tag}-q{index + 1:03}-p{place + 1}-v{done:02}"
                pool = found.setdefault((index, place), Pool(title, []))
                pool.variants.append(Variant(name, asked, asked.parts[place]))
        progress(done * work.length, variants * work.length)
    return list(found.values())


def figures(all_pools: Sequence[Pool]) -> dict[str, Figure]:
    """Each picture that is needed, by the name of its file."""
    variants = (variant for pool in all_pools for variant in pool.variants)
    return {f"{name}.png": asked.figure for name, asked, _ in variants if asked.figure}


def quiz_title(work: Homework) -> str:
    return f"{work.title or 'Regression homework'} (set {work.tag})"
