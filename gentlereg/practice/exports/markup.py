"""What both course systems are sent: questions that stand alone, as plain HTML inside XML."""

import re
from collections.abc import Iterable
from fractions import Fraction
from html import escape
from xml.etree.ElementTree import Element, indent, tostring

from gentlereg.explain.blocks import Block, Equation, Math, Table, Text
from gentlereg.practice.exports.pools import Variant
from gentlereg.practice.parts import LAST_PLACE, NumberPart
from gentlereg.practice.sheets import labelled

CELL = 'style="padding: 2px 10px; text-align: right; border-bottom: 1px solid #999"'


def safe_tolerance(part: NumberPart) -> Fraction:
    """Our marker's margin, and a little more: an answer on its very edge must survive floats."""
    return part.tolerance + LAST_PLACE


def asking(variant: Variant, picture_folder: str) -> str:
    """All that a student reads, except the options."""
    name, asked, part = variant
    words = html(asked.prompt)
    if asked.figure:
        source, alt = f"{picture_folder}/{name}.png", escape(asked.figure.alt)
        words += f'<p><img src="{source}" alt="{alt}" width="450" style="max-width:100%"></p>'
    for earlier in asked.parts[: asked.parts.index(part)]:
        words += html([*labelled(asked, earlier), earlier.solution.blocks[-1]])
    words += html(labelled(asked, part))
    if part.options:
        return words
    # Course systems refuse the fractions, percentages and units that our own marker reads.
    no_unit = part.unit and f"Leave out the unit ({escape(part.unit)}). "
    return (
        f"{words}<p><em>Type a decimal, not a {'percentage or a ' * part.is_share}fraction. "
        f"{no_unit}If you round, keep at least two decimal places and two significant figures."
        "</em></p>"
    )


def html(blocks: Iterable[Block]) -> str:
    r"""HTML that needs no style sheet. Both systems typeset what is between \( and \)."""
    return "".join(map(_block, blocks))


def inline(text: Text) -> str:
    return "".join(_math(p.latex) if isinstance(p, Math) else escape(p, False) for p in text.parts)


def _math(latex: str) -> str:
    if re.fullmatch(r"-?[\d.]+", latex):
        return latex.replace("-", "−")
    return rf"\({escape(' '.join(latex.split()), False)}\)"


def _block(block: Block) -> str:
    match block:
        case Equation(latex):
            return "<p>" + _math(rf"\displaystyle {latex}") + "</p>"
        case Table(header, rows, total):
            head = "".join(f'<th scope="col" {CELL}>{inline(name)}</th>' for name in header)
            body = "".join(
                f"<tr>{''.join(f'<td {CELL}>{inline(entry)}</td>' for entry in row)}</tr>"
                for row in (*rows, *([total] if total else []))
            )
            return f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"
        case _:
            assert isinstance(block, Text)  # no question has a heading
            return f"<p>{inline(block)}</p>"


def xml(path: str, /, *inside: Element | str, **attributes: str) -> Element:
    """The elements of a path such as a/b/c, one inside another. The last gets all the rest.

    >>> tostring(xml("a/b", xml("c", "1 < 2"), kind="sum"))
    b'<a><b kind="sum"><c>1 &lt; 2</c></b></a>'
    """
    tag, _, rest = path.partition("/")
    if rest:
        return xml(tag, xml(rest, *inside, **attributes))
    element = Element(tag, attributes)
    for each in inside:
        if isinstance(each, str):
            element.text = each
        else:
            element.append(each)
    return element


def xml_file(root: Element) -> bytes:
    indent(root)
    return tostring(root, "UTF-8", xml_declaration=True) + b"\n"  # type: ignore[no-any-return]
