"""From a seed to a question."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import zip_longest

from gentlereg.errors import RegressionError
from gentlereg.explain.blocks import Block, text
from gentlereg.explain.working import Working
from gentlereg.figures.figure import Figure
from gentlereg.numerics.exact import Number
from gentlereg.practice.draft import Draft, Skill
from gentlereg.practice.draws import Draws
from gentlereg.practice.formats import MAX_SEED, Seed, Topic, format_of
from gentlereg.practice.parts import Part

UNREPEATED = 100  # so many questions on one skill are all different: the most that a sheet holds
FRESH_STORIES = 2  # a skill does not go back to the stories of its last so many questions


@dataclass(frozen=True, eq=False)
class Question:
    """A `prompt`, perhaps a `figure`, and then `parts` that each ask for a number or a choice.

    In format 1 there is one part, whose words are all in the question's own prompt.
    """

    kind: str
    skill: str
    """The kind, in plain words."""
    chapter: int
    section: str
    """The label of the section that teaches it."""
    prompt: Working
    figure: Figure | None
    parts: tuple[Part, ...]

    @property
    def answer(self) -> Number | str:
        """The answer to the last part: a number, or the letter of a choice."""
        return self.parts[-1].answer

    @property
    def unit(self) -> str:
        """The unit of that answer."""
        return self.parts[-1].unit

    @property
    def slips(self) -> Mapping[str, Number]:
        """For each common slip in that answer: the hint, and the value that the slip leads to."""
        return self.parts[-1].slips

    @property
    def is_share(self) -> bool:
        """Whether that answer may be given as a percentage."""
        return self.parts[-1].is_share

    @property
    def solution(self) -> Working:
        """The working and the answer for every part."""
        blocks: list[Block] = []
        for number, part in enumerate(self.parts, start=1):
            label = [text("Part `n`.", n=number)] if len(self.parts) > 1 else []
            blocks += [*label, *part.solution]
        return Working(blocks)


def question(
    seed: Seed, index: int, chapters: Iterable[Topic] | None = None, *, version: str = ""
) -> Question:
    """The question at `index`, counting from zero, in the endless series that a seed fixes.

    The series takes the chapters in turn, and asks every kind before it repeats one. Another
    `version` has the same kinds in the same order, with other numbers. A whole-number seed gives
    format 1. A seed such as "v2-9f3c" gives format 2, whose `chapters` may also name skills.

    >>> question(seed=1, index=0, chapters=[5]).chapter
    5
    """
    series = format_of(seed)
    if type(index) is not int or not 0 <= index <= MAX_SEED:
        raise RegressionError(f"The index must be a whole number from 0 to {MAX_SEED:,}.")
    topics = tuple(series.chosen(chapters))
    lap, place = divmod(index, len(_dealt(seed, topics, 0)))
    chapter, skill = _dealt(seed, topics, lap)[place]
    if series.number > 1:
        return _unrepeated(seed, version, chapter, skill, lap)[1]
    return _drawn(chapter, skill, Draft(1, seed, index, version))


@lru_cache(maxsize=128)
def _dealt(seed: Seed, topics: tuple[Topic, ...], lap: int) -> list[tuple[int, Skill]]:
    """A lap asks every kind once: shuffle each topic's pile, then deal from the piles in turn."""
    series = format_of(seed)
    piles = [
        Draws(series.number, "order", seed, lap, topic).shuffled(pile)
        for topic, pile in series.chosen(topics).items()
    ]
    return [card for row in zip_longest(*piles) for card in row if card]


@lru_cache(maxsize=2 * UNREPEATED)
def _unrepeated(
    seed: Seed, version: str, chapter: int, skill: Skill, lap: int
) -> tuple[str, Question]:
    """A story, and a question in it that is unlike this skill's questions in the laps before."""
    laps = range(lap - lap % UNREPEATED, lap)
    earlier = [_unrepeated(seed, version, chapter, skill, before) for before in laps]
    stale = {story for story, _ in earlier[-FRESH_STORIES:] if story}
    draft = Draft(format_of(seed).number, seed, skill.name, lap, version)
    while True:
        asked = _drawn(chapter, skill, draft, stale)
        if all(_as_read(asked) != _as_read(before) for _, before in earlier):
            return draft.story, asked


def _as_read(asked: Question) -> object:
    """All that makes a question new to a student. Another order of its options does not."""
    return asked.prompt.blocks, repr(asked.figure), [part.prompt.blocks for part in asked.parts]


def _drawn(chapter: int, skill: Skill, draft: Draft, stale: Container[str] = ()) -> Question:
    """The first draft that is fair, and whose story is not stale."""
    while True:
        draft.start_again()
        skill.kind(draft)
        if draft.values.get("answer") in skill.too_common and draft.sign() > 0:
            continue
        if draft.parts and draft.is_fair and draft.story not in stale:
            break
    prompt = draft.written(draft.story, *draft.prompt, skill.note)
    parts = tuple(part() for part in draft.parts)
    return Question(skill.name, skill.title, chapter, skill.section, prompt, draft.figure, parts)
