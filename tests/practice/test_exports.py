"""The files for Moodle and Canvas: read by other people's parsers, and marked by their rules.

No live Moodle or Canvas is used. Each test of a trap names what that system would do.
"""

import base64
import io
import re
import sys
import zipfile
from fractions import Fraction
from functools import cache
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest
import qti2latex
from click.testing import CliRunner
from lxml import etree, html
from PIL import Image

from gentlereg.practice import files, mark
from gentlereg.practice.exports import EXPORTS, markup, pools
from gentlereg.practice.formats import FORMATS
from gentlereg.practice.homework import homework
from gentlereg.practice.parts import NumberPart, Part

SEED = "v2-0123456789abcdef01234567"
EVERY_SKILL = [s.name for chapter in FORMATS[2].chapters for s in FORMATS[2].skills(chapter)]
WORKS = {"v1": homework(7, 27), "v2": homework(SEED, len(EVERY_SKILL), EVERY_SKILL, "A/B <i>&")}
VARIANTS = 8
DECIMAL = re.compile(r"-?[0-9]+(\.[0-9]{1,4})?")  # Canvas is said to keep four places

each_format = pytest.mark.parametrize("name", WORKS)


def quiet(*_):
    pass


@cache
def pooled(name):
    return pools.pools(WORKS[name], VARIANTS, quiet)


def variants(name):
    return [variant for pool in pooled(name) for variant in pool.variants]


@cache
def exported(name, form):
    """Each picture is stood in for by its own name, which is quicker and shows any mix-up."""
    pngs = {picture: picture.encode() for picture in pools.figures(pooled(name))}
    return EXPORTS[form][1](WORKS[name], pooled(name), pngs)


def moodle(name):
    questions = etree.fromstring(exported(name, "moodle")).xpath("question[@type!='category']")
    return list(zip(questions, variants(name), strict=True))


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {path: archive.read(path) for path in archive.namelist()}


def canvas_quiz(name):
    package = unzipped(exported(name, "qti"))
    manifest = etree.fromstring(package["imsmanifest.xml"])
    path = manifest.find(".//{*}resource[@type='imsqti_xmlv1p2']/{*}file").get("href")
    return ElementTree.fromstring(package[path])


def canvas(name):
    return list(zip(canvas_quiz(name).findall(".//{*}item"), variants(name), strict=True))


def of_kind(kind, pairs):
    return [(element, variant.part) for element, variant in pairs if type(variant.part) is kind]


def moodle_grade(question, typed):
    """The first answer within its tolerance gives the grade and the feedback. PHP uses floats."""
    for answer in question.findall("answer"):
        key, tolerance = (float(answer.findtext(tag)) for tag in ("text", "tolerance"))
        if key - tolerance <= float(typed) <= key + tolerance:
            return int(answer.get("fraction")), answer.findtext("feedback/text")
    return 0, ""


def canvas_grades(item, typed):
    """Classic Quizzes takes the margin from the upper bound, and New Quizzes from the lower."""
    key, low, high = (float(item.findtext(f".//{{*}}var{end}")) for end in ("equal", "gte", "lte"))
    return {100 * (abs(float(typed) - key) <= margin) for margin in (high - key, key - low)}


def typings(value, margin=0):
    """Decimals near a value: rounded down and up, and at the ends of the margin."""
    near = {
        Fraction(int(Fraction(value) * 10**places) + step, 10**places)
        for places in (2, 3, 4, 7)
        for step in (-1, 0, 1)
    }
    ends = {Fraction(value) - margin, Fraction(value) + margin}
    return {f"{float(v):.7f}".rstrip("0").rstrip(".") for v in near | ends} | {
        f"{float(v):.2f}" for v in near
    }


@each_format
def test_both_tolerances_take_what_our_marker_takes_and_refuse_the_known_slips(name):
    questions, items = of_kind(NumberPart, moodle(name)), of_kind(NumberPart, canvas(name))
    assert len(questions) > 200
    for (question, part), (item, _) in zip(questions, items, strict=True):
        key, margin = part.key, part.tolerance
        right = [t for t in typings(part.answer) | typings(key, margin) if mark(part, t).correct]
        assert right
        for typed in right:
            assert {moodle_grade(question, typed)[0]} | canvas_grades(item, typed) == {100}
        for hint, slip in part.slips.items():
            for typed in (f"{float(slip):.2f}", f"{float(slip):.4f}"):
                if not mark(part, typed).correct:
                    assert {moodle_grade(question, typed)[0]} | canvas_grades(item, typed) == {0}
            assert html.fromstring(moodle_grade(question, float(slip))[1]).text == hint
        for beyond in (key - 2 * margin - Fraction(1, 1000), key + 2 * margin + Fraction(1, 1000)):
            assert {moodle_grade(question, beyond)[0]} | canvas_grades(item, beyond) == {0}


@each_format
def test_keys_are_ascii_decimals(name):
    """Moodle reads -2/3 as -2, and a true minus stops its import."""
    keys = [
        entry.text
        for (question, _), (item, _) in zip(
            of_kind(NumberPart, moodle(name)), of_kind(NumberPart, canvas(name)), strict=True
        )
        for entry in (
            *question.xpath("answer/text | answer/tolerance"),
            *item.findall(".//{*}conditionvar//*[@respident]"),
        )
    ]
    assert [key for key in keys if not DECIMAL.fullmatch(key)] == []
    assert any(re.fullmatch(r"-\d+\.(3333|6667)", key) for key in keys)


@each_format
def test_students_are_asked_for_a_decimal(name):
    for question, part in of_kind(NumberPart, moodle(name)):
        words = html.fromstring(question.findtext("questiontext/text")).text_content()
        assert "Type a decimal" in words
        assert (f"Leave out the unit ({part.unit})" in words) == bool(part.unit)


def test_the_right_option_and_only_that_scores_and_each_has_its_reason():
    questions, items = of_kind(Part, moodle("v2")), of_kind(Part, canvas("v2"))
    assert questions
    for (question, part), (item, _) in zip(questions, items, strict=True):
        grades = [100 * mark(part, letter).correct for letter in "ABCDE"[: len(part.options)]]
        assert [int(answer.get("fraction")) for answer in question.findall("answer")] == grades
        assert all(answer.findtext("feedback/text") for answer in question.findall("answer"))
        assert (question.findtext("single"), question.findtext("shuffleanswers")) == ("true", "0")
        names = [ident for ident, _ in qti2latex.get_choices(item)]
        [scoring] = item.findall(".//{*}respcondition[{*}setvar]")
        assert [100 * (n == scoring.findtext(".//{*}varequal")) for n in names] == grades
        feedback = [each.get("ident") for each in item.findall("{*}itemfeedback")]
        assert feedback == ["general_fb", *(f"{n}_fb" for n in names)]
        assert feedback == [link.get("linkrefid") for link in item.findall(".//{*}displayfeedback")]


@each_format
def test_moodle_s_html_is_escaped_and_its_percentages_are_in_its_list(name):
    root = etree.fromstring(exported(name, "moodle"))
    assert root.xpath("//text/*") == []
    assert set(root.xpath("//@fraction")) == {"0", "100"}
    assert set(root.xpath("//questiontext/@format | //generalfeedback/@format")) == {"html"}


def test_moodle_gets_a_category_for_each_pool_and_no_idnumber_twice():
    roots = [etree.fromstring(exported(name, "moodle")) for name in WORKS]
    for path in ("//idnumber/text()", "//category/text/text()"):
        found = [text for root in roots for text in root.xpath(path)]
        assert len(set(found)) == len(found)
    assert {len(category.split("/")) for category in found} == {4}
    kinds = "".join("C" if q.get("type") == "category" else "q" for q in roots[1])
    assert kinds == ("C" + "q" * VARIANTS) * len(pooled("v2"))


@each_format
def test_canvas_is_told_of_no_slip_and_of_no_strict_bound(name):
    """Classic gives full marks to any number that it is told of, and vargt can change the rule."""
    for item, _ in of_kind(NumberPart, canvas(name)):
        tests = [test.tag.partition("}")[2] for test in item.findall(".//*[@respident]")]
        assert tests == ["varequal", "vargte", "varlte"]
        key, low, high = (Fraction(test.text) for test in item.findall(".//*[@respident]"))
        assert high - key == key - low
        assert len(item.findall("{*}presentation//{*}mattext")) == 1  # New Quizzes reads only one


def test_each_question_stands_alone_with_its_worked_solution():
    """An item of text alone vanishes in New Quizzes, and a student may draw any variant."""
    for (item, variant), (question, _) in zip(canvas("v2"), moodle("v2"), strict=True):
        kind = qti2latex.get_qti_metadata(item)["question_type"]
        assert kind in ("numerical_question", "multiple_choice_question")
        stem = qti2latex.get_item_stem(item)
        assert stem.startswith(markup.html(variant.asked.prompt))
        assert stem.count("Answer:") == variant.asked.parts.index(variant.part)
        solution = item.findtext("{*}itemfeedback[@ident='general_fb']/{*}flow_mat//{*}mattext")
        assert solution == question.findtext("generalfeedback/text")
        assert solution.count("Answer:") == 1


def test_a_later_part_does_not_answer_a_variant_of_an_earlier_one():
    work = homework(SEED, 1, ["from-data-to-prediction"])
    prompts = [
        markup.html(v.asked.prompt) for pool in pools.pools(work, 3, quiet) for v in pool.variants
    ]
    assert len(set(prompts)) == len(prompts) > 3


@each_format
def test_maths_is_marked_so_that_both_systems_typeset_it(name):
    r"""Canvas does not load MathJax for \[ \] alone, and MathML suffers in its item banks."""
    fields = [field.text for field in canvas_quiz(name).findall(".//{*}mattext")]
    for field in fields:
        words = html.fromstring(field).text_content()
        assert not re.search(r"<math|<svg|data:", field)
        assert not re.search(r"\\|\$\$", re.sub(r"\\\(.+?\\\)", "", words))
        assert not re.search(r"\\text[a-z]+\{\}|\\text\{[^}]*\\", words)  # MathJax shows these raw
    assert sum(r"\(" in field for field in fields) > len(fields) / 3


def test_each_picture_is_beside_its_question_with_alt_text_and_a_name_of_its_own():
    package = unzipped(exported("v2", "qti"))
    manifest = etree.fromstring(package["imsmanifest.xml"])
    listed = [file.get("href") for file in manifest.findall(".//{*}file")]
    assert sorted([*listed, "imsmanifest.xml"]) == sorted(package)
    names = [path.rpartition("/")[2] for path in listed]
    assert len(names) > VARIANTS
    assert all(sum(other.endswith(name) for other in names) == 1 for name in names)  # as Classic
    for (item, variant), (question, _) in zip(canvas("v2"), moodle("v2"), strict=True):
        stems = qti2latex.get_item_stem(item), question.findtext("questiontext/text")
        pictures = [html.fromstring(stem).find(".//img") for stem in stems]
        if not variant.asked.figure:
            assert pictures == [None, None]
            continue
        assert [picture.get("alt") for picture in pictures] == [variant.asked.figure.alt] * 2
        [file] = question.findall("questiontext/file")
        assert pictures[1].get("src") == f"@@PLUGINFILE@@{file.get('path')}{file.get('name')}"
        in_zip = package[pictures[0].get("src").removeprefix("$IMS-CC-FILEBASE$/")]
        assert in_zip == base64.b64decode(file.text) == f"{variant.name}.png".encode()


def test_the_command_draws_real_pngs():
    work = homework(SEED, 1, ["read-a-line"])
    package = unzipped(files.for_a_course_system(work, 1, "qti", quiet, quiet)["canvas.zip"])
    [png] = [Image.open(io.BytesIO(data)) for path, data in package.items() if ".png" in path]
    assert (png.format, png.width > 900) == ("PNG", True)


def test_neither_file_holds_the_seed():
    package = unzipped(exported("v2", "qti"))
    everything = [exported("v2", "moodle"), *package.values(), *map(str.encode, package)]
    assert not any(SEED[3:11].encode() in data for data in everything)


def test_amc2moodle_reads_every_question_and_its_key(tmp_path, monkeypatch):
    # It needs ImageMagick only for pictures that are not PNG.
    monkeypatch.setitem(sys.modules, "wand.image", SimpleNamespace(Image=None))
    from amc2moodle.moodle2amc import CreateQuestion

    monkeypatch.chdir(tmp_path)
    for question, variant in moodle("v2")[::VARIANTS]:
        part = variant.part
        if part.answer == 0:
            continue  # it takes the logarithm of a key
        read = CreateQuestion(question.get("type"), question).transform("pool")
        if isinstance(part, NumberPart):
            assert mark(part, read.find("AMCnumericChoices").get("target")).correct
        else:
            assert "ABCDE"[int(read.find("choices/correctchoice").get("order"))] == part.answer
    assert list(tmp_path.glob("Figures/*.png"))


def test_qti2latex_draws_one_question_from_each_pool(tmp_path, monkeypatch):
    monkeypatch.setattr(qti2latex, "html_to_latex", str)  # which would run pandoc
    monkeypatch.chdir(tmp_path)
    (tmp_path / "canvas.zip").write_bytes(exported("v2", "qti"))
    result = CliRunner().invoke(qti2latex.main, ["canvas.zip", "-o", "q.tex", "--choose-item", "1"])
    assert result.exit_code == 0
    asked = (tmp_path / "q.tex").read_text("utf-8").split(r"\question[1]")[1:]
    assert len(asked) == len(pooled("v2"))
    for latex, pool in zip(asked, pooled("v2"), strict=True):
        part = pool.variants[0].part
        if isinstance(part, NumberPart):
            assert mark(part, re.search(r"\\begin\{solution\}\n(.*)", latex)[1]).correct
        else:
            assert latex.count(r"hoice <p>") == len(part.options)
