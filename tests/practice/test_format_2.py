"""Format 2: its answers are right, they cannot be guessed, and it never changes."""

import json
import re
from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache
from pathlib import Path

import pytest

from gentlereg.explain.to_html import to_html
from gentlereg.figures.drawing.sheet import Words
from gentlereg.practice import mark, question
from gentlereg.practice.formats import FORMATS
from gentlereg.practice.parts import LETTERS, NumberPart, Part
from tests.practice.digests import format_2_digest
from tests.practice.solving import numbers, solve, source, words

FORMAT = FORMATS[2]
SKILLS = {skill.name: skill for chapter in FORMAT.chapters for skill in FORMAT.skills(chapter)}
BOOK = Path(__file__).parents[2] / "book"
every_skill = pytest.mark.parametrize("skill", SKILLS)


@cache
def series(skill):
    return [question("v2-2009", index, [skill]) for index in range(100)]


def parts(skill, sort):
    """For each part of this sort, that part of every question."""
    each = zip(*(q.parts for q in series(skill)), strict=True)
    return [versions for versions in each if type(versions[0]) is sort]


def read(q):
    return repr(q.prompt), words(q), q.figure and q.figure.alt


@every_skill
def test_the_answers_follow_from_what_is_shown(skill):
    for q in series(skill):
        for part, expected in zip(q.parts, solve(q), strict=True):
            if isinstance(part, NumberPart):
                assert float(part.answer) == pytest.approx(expected, abs=float(part.margin) / 20), (
                    read(q)
                )
            else:
                found = [bool(re.search(expected, source(each.text))) for each in part.options]
                assert found == [each.correct for each in part.options], read(q)


@every_skill
def test_the_marker_takes_just_the_stated_range_and_names_each_slip(skill):
    for part in (part for versions in parts(skill, NumberPart) for part in versions[:25]):
        key, margin = part.key, part.tolerance
        assert (10**4 * key).denominator == (10**4 * margin).denominator == 1
        for way in (1, -1):
            assert mark(part, f"{float(key + way * margin):.4f}").correct
            assert not mark(part, f"{float(key + way * (margin + Fraction(1, 10**4))):.4f}").correct
        assert mark(part, repr(part.solution).splitlines()[-1].removeprefix("Answer:")).correct
        for hint, value in part.slips.items():
            assert mark(part, f"{float(value):.5f}") == (False, hint)


@every_skill
def test_a_question_can_be_shown_with_no_rounded_number_in_it(skill):
    for q in series(skill)[:20]:
        assert "`" not in to_html([*q.prompt, *q.solution])
        assert not re.search(r"approx|about [−\d]", repr(read(q)))


def test_each_option_is_marked_with_its_own_reason():
    for skill in SKILLS:
        for part in (part for versions in parts(skill, Part) for part in versions[:10]):
            verdicts = [mark(part, letter.lower()) for letter in LETTERS[: len(part.options)]]
            assert [v.correct for v in verdicts] == [each.correct for each in part.options]
            assert all(len(v.message) > 30 for v in verdicts)
            assert len({each.text for each in part.options}) == len(part.options) >= 3
            assert mark(part, "F").message.startswith("Choose one answer, from A to ")


@every_skill
def test_the_longest_sheet_on_one_skill_never_repeats_a_question(skill):
    assert len(set(map(read, series(skill)))) == 100


@pytest.mark.parametrize("chapters", [None, *([chapter] for chapter in FORMAT.chapters)], ids=str)
def test_a_sheet_of_thirty_never_repeats_a_question(chapters):
    for name in ("Ada", "Ben", "Zoë"):
        assert len({read(question("v2-7", i, chapters, version=name)) for i in range(30)}) == 30


@pytest.mark.slow
@every_skill
def test_there_are_plenty_of_questions_and_no_number_answers_15_percent(skill):
    sheets = [question(f"v2-{i}", 0, [skill]) for i in range(600)]
    assert len(set(map(read, sheets))) > 130  # with much fewer, the hundredth could not be found
    for versions in zip(*(q.parts for q in sheets), strict=True):
        if isinstance(versions[0], NumberPart):
            [(_, count)] = Counter(part.answer for part in versions).most_common(1)
            assert count <= 0.15 * len(sheets)


def success(versions, score):
    """How often a guesser is right, who takes any of the options with the highest score."""
    total = 0
    for part in versions:
        texts = [source(option.text) for option in part.options]
        scores = [score(text, texts) for text in texts]
        if scores[LETTERS.index(part.answer)] == max(scores):
            total += 1 / scores.count(max(scores))
    return total / len(versions)


GUESSES = {
    "the longest": lambda text, texts: len(text),
    "the shortest": lambda text, texts: -len(text),
    "the most like the rest": lambda text, texts: sum(
        len(set(text.split()) & set(other.split())) for other in texts if other != text
    ),
    **{letter: lambda text, texts, i=i: texts.index(text) == i for i, letter in enumerate("ABCD")},
}


@pytest.mark.parametrize("guess", GUESSES)
def test_a_choice_cannot_be_told_by_its_length_or_place(guess):
    every = {(s, i): each for s in SKILLS for i, each in enumerate(parts(s, Part))}
    scores = {name: success(versions, GUESSES[guess]) for name, versions in every.items()}
    by_chance = sum(1 / len(versions[0].options) for versions in every.values())
    assert abs(sum(scores.values()) - by_chance) < 0.08 * len(every)
    assert {name: score for name, score in scores.items() if score > 0.65} == {}


def test_no_word_marks_the_right_choice():
    right, skills = defaultdict(list), defaultdict(set)
    for skill in SKILLS:
        for part in (part for versions in parts(skill, Part) for part in versions):
            for option in part.options:
                for word in set(re.findall("[a-z]+", source(option.text).lower())):
                    right[word].append(option.correct)
                    skills[word].add(skill)
    shares = {word: sum(its) / len(its) for word, its in right.items() if len(skills[word]) > 1}
    assert len(shares) > 30
    assert {word: share for word, share in shares.items() if share > 0.6} == {}


@pytest.mark.parametrize("skill", ["read-a-line", "line-from-a-plot"])
def test_what_must_be_read_is_on_a_numbered_grid_line(skill):
    for q in series(skill):
        labels = {item.text for item in q.figure.sheet().items if isinstance(item, Words)}
        wanted = numbers(words(q))[:1] or numbers(q.figure.alt)
        assert {f"{value:g}" for value in wanted} <= labels, read(q)


def test_alt_text_names_no_pattern():
    for q in (q for skill in SKILLS for q in series(skill)[:10] if q.figure):
        assert not re.search("ris|fall|curve|shape|outlier|strong|weak|posit|negat", q.figure.alt)


def test_each_skill_is_taught_in_its_chapter():
    for chapter in range(1, 14):
        [page] = BOOK.glob(f"{chapter}-*.md")
        labels = re.findall(r"^\((.+)\)=$", page.read_text("utf-8"), re.MULTILINE)
        assert {skill.section for skill in FORMAT.skills(chapter)} <= set(labels)
    assert len({skill.title for skill in SKILLS.values()}) == len(SKILLS)


def test_choosing_c_must_be_asked_for():
    lap = sum(map(len, FORMAT.chapters.values()))
    usual = {question("v2-1", index).kind for index in range(lap)}
    assert SKILLS.keys() - usual == {"range-of-c", "changing-units", "through-the-origin"}
    assert "range-of-c" in {question("v2-1", i, [4, "range-of-c"]).kind for i in range(2)}


@pytest.mark.parametrize("chapter", FORMAT.chapters)
def test_a_published_seed_asks_what_it_always_did(chapter):
    """Never record these again: see digests.py."""
    released = json.loads(Path(__file__).with_name("format_2.json").read_text("utf-8"))
    assert format_2_digest(chapter) == released[str(chapter)]
