"""A QTI 1.2 zip, as Canvas reads it: a quiz that draws one question from each pool."""

import io
import zipfile
from collections.abc import Mapping, Sequence
from xml.etree.ElementTree import Element

from gentlereg.practice.exports.markup import asking, html, safe_tolerance, xml, xml_file
from gentlereg.practice.exports.pools import Pool, Variant, quiz_title
from gentlereg.practice.homework import Homework
from gentlereg.practice.parts import NumberPart, digits
from gentlereg.practice.sheets import options

QTI = "http://www.imsglobal.org/xsd/ims_qtiasiv1p2"
PACKAGE = "http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1"
CANVAS = "http://canvas.instructure.com/xsd/cccv1p0"
SETTINGS_TYPE = "associatedcontent/imscc_xmlv1p1/learning-application-resource"
RESPONSE = "response1"


def qti_zip(work: Homework, pools: Sequence[Pool], pngs: Mapping[str, bytes]) -> bytes:
    name, title = f"gentlereg-{work.tag}", quiz_title(work)
    quiz, settings = f"{name}/{name}.xml", f"{name}/assessment_meta.xml"
    pictures = {f"images/{picture}": png for picture, png in pngs.items()}
    files = {
        "imsmanifest.xml": _manifest(name, quiz, settings, list(pictures)),
        quiz: _quiz(name, title, pools),
        settings: _settings(name, title, len(pools)),
        **pictures,
    }
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path, data in files.items():  # with no date, so that it is the same every time
            archive.writestr(zipfile.ZipInfo(path), data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _manifest(name: str, quiz: str, settings: str, pictures: list[str]) -> bytes:
    needs = xml("file", href=quiz), xml("dependency", identifierref=f"{name}-0")
    resources = xml("resources/resource", *needs, identifier=name, type="imsqti_xmlv1p2")
    for number, path in enumerate([settings, *pictures]):
        file, kind = xml("file", href=path), "webcontent" if number else SETTINGS_TYPE
        resources.append(xml("resource", file, identifier=f"{name}-{number}", type=kind, href=path))
    metadata = xml("metadata", xml("schema", "IMS Content"), xml("schemaversion", "1.1.3"))
    inside = metadata, xml("organizations"), resources
    return xml_file(xml("manifest", *inside, identifier=f"{name}-manifest", xmlns=PACKAGE))


def _settings(name: str, title: str, points: int) -> bytes:
    settings = {
        "title": title,
        "description": "<p>Each student gets their own numbers.</p>",
        "shuffle_answers": "false",  # the solution names the right option by its letter
        "quiz_type": "assignment",
        "points_possible": str(points),
        "allowed_attempts": "1",
        "show_correct_answers": "true",
        "available": "false",
    }
    fields = map(xml, settings, settings.values())
    return xml_file(xml("quiz", *fields, identifier=name, xmlns=CANVAS))


def _quiz(name: str, title: str, pools: Sequence[Pool]) -> bytes:
    whole = xml("section", ident="root_section")
    for number, pool in enumerate(pools, start=1):
        one = xml("selection_number", "1"), xml("selection_extension/points_per_item", "1")
        group = xml("section", ident=f"{name}-pool-{number}", title=pool.title)
        group.append(xml("selection_ordering/selection", *one))
        group.extend(_item(variant, pool.title) for variant in pool.variants)
        whole.append(group)
    assessment = xml("assessment", whole, ident=name, title=title)
    return xml_file(xml("questestinterop", assessment, xmlns=QTI))


def _item(variant: Variant, title: str) -> Element:
    name, _, part = variant
    kind = "multiple_choice_question" if part.options else "numerical_question"
    fields = _field("question_type", kind), _field("points_possible", "1")
    shown = xml("presentation", _material(asking(variant, "$IMS-CC-FILEBASE$/images")))
    score = xml("outcomes/decvar", varname="SCORE", vartype="Decimal", minvalue="0", maxvalue="100")
    marking, metadata = xml("resprocessing", score), xml("itemmetadata/qtimetadata", *fields)
    item = xml("item", metadata, shown, marking, ident=name, title=title)

    def feedback(label: str, when: Element, words: str) -> None:
        item.append(xml("itemfeedback", xml("flow_mat", _material(words)), ident=label))
        show = xml("displayfeedback", feedbacktype="Response", linkrefid=label)
        marking.append(_rule(when, show, go_on="Yes"))

    feedback("general_fb", xml("other"), html(part.solution))
    if isinstance(part, NumberPart):
        box = xml("render_fib", xml("response_label", ident="answer1"), fibtype="Decimal")
        right = _near_the_key(part)
    else:
        box = xml("render_choice")
        for place, (words, option) in enumerate(zip(options(part), part.options, strict=True)):
            label = f"{name}-{place}"
            box.append(xml("response_label", _material(html([words])), ident=label))
            feedback(f"{label}_fb", _test("varequal", label), html([option.reason]))
            if option.correct:
                right = _test("varequal", label)
    response = "response_lid" if part.options else "response_str"
    shown.append(xml(response, box, ident=RESPONSE, rcardinality="Single"))
    marking.append(_rule(right, xml("setvar", "100", action="Set", varname="SCORE"), go_on="No"))
    return item


def _near_the_key(part: NumberPart) -> Element:
    """No slip is listed: Classic Quizzes gives full marks to every number that it is told of."""
    # Canvas's two readers each take the margin from a different end.
    low, key, high = (digits(part.key + side * safe_tolerance(part)) for side in (-1, 0, 1))
    return xml(
        "or", _test("varequal", key), xml("and", _test("vargte", low), _test("varlte", high))
    )


def _field(label: str, entry: str) -> Element:
    return xml("qtimetadatafield", xml("fieldlabel", label), xml("fieldentry", entry))


def _material(words: str) -> Element:
    return xml("material/mattext", words, texttype="text/html")


def _test(tag: str, value: str) -> Element:
    return xml(tag, value, respident=RESPONSE)


def _rule(when: Element, then: Element, go_on: str) -> Element:
    return xml("respcondition", xml("conditionvar", when), then, **{"continue": go_on})
