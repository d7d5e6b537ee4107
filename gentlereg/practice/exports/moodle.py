"""Moodle XML: a category for each pool, from which the teacher adds a random question to a quiz."""

from base64 import b64encode
from collections.abc import Iterator, Mapping, Sequence
from html import escape
from xml.etree.ElementTree import Element

from gentlereg.practice.exports.markup import asking, html, inline, safe_tolerance, xml, xml_file
from gentlereg.practice.exports.pools import Pool, Variant, quiz_title
from gentlereg.practice.homework import Homework
from gentlereg.practice.parts import NumberPart, Part, digits


def moodle_xml(work: Homework, pools: Sequence[Pool], pngs: Mapping[str, bytes]) -> bytes:
    quiz = xml("quiz")
    for pool in pools:
        names = (name.replace("/", "\N{DIVISION SLASH}") for name in (quiz_title(work), pool.title))
        category = xml("category/text", "/".join(["$course$/top", *names]))
        quiz.append(xml("question", category, type="category"))
        for number, variant in enumerate(pool.variants, start=1):
            quiz.append(_question(f"{pool.title}, variant {number}", variant, pngs))
    return xml_file(quiz)


def _question(title: str, variant: Variant, pngs: Mapping[str, bytes]) -> Element:
    name, asked, part = variant
    words = _html_field("questiontext", asking(variant, "@@PLUGINFILE@@"))
    if asked.figure:
        picture = b64encode(pngs[f"{name}.png"]).decode()
        words.append(xml("file", picture, name=f"{name}.png", path="/", encoding="base64"))
    return xml(
        "question",
        xml("name/text", title),
        words,
        _html_field("generalfeedback", html(part.solution)),
        xml("defaultgrade", "1"),
        xml("idnumber", name),
        *_numbers(part) if isinstance(part, NumberPart) else _options(part),
        type="multichoice" if part.options else "numerical",
    )


def _html_field(tag: str, words: str, *more: Element, **attributes: str) -> Element:
    return xml(tag, xml("text", words), *more, format="html", **attributes)


def _numbers(part: NumberPart) -> Iterator[Element]:
    """The first answer that fits is taken. Each known slip is worth nothing, and gets its hint."""
    for feedback, value in {"Correct.": part.answer, **part.slips}.items():
        yield xml(
            "answer",
            xml("text", digits(value)),
            xml("tolerance", digits(safe_tolerance(part))),
            _html_field("feedback", f"<p>{escape(feedback, False)}</p>"),
            fraction="100" if value == part.answer else "0",
        )


def _options(part: Part) -> Iterator[Element]:
    yield xml("single", "true")
    yield xml("shuffleanswers", "0")  # the solution names the right option by its letter
    yield xml("answernumbering", "ABCD")
    for words, reason, correct in part.options:
        feedback = _html_field("feedback", html([reason]))
        yield _html_field("answer", inline(words), feedback, fraction="100" if correct else "0")
