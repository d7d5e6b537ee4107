"""A formula as MathML, which browsers typeset and screen readers speak with no script."""

from html import escape

from gentlereg.explain.latex import Node, Row, stand_apart
from gentlereg.messages import printable

PATTERNS = {
    "number": "<mn>{}</mn>",
    "letter": "<mi>{}</mi>",
    "function": "<mi>{}</mi>",
    "operator": '<mo form="infix">{}</mo>',  # spaced as usual even at the start of a wrapped line
    "relation": '<mo form="infix">{}</mo>',
    "sign": '<mo form="prefix">{}</mo>',
    "sum": '<mo largeop="false" lspace="0">∑</mo>',
    "frac": "<mfrac>{}</mfrac>",
    "sqrt": "<msqrt>{}</msqrt>",
    "_": "<msub>{}</msub>",
    "^": "<msup>{}</msup>",
    "_^": "<msubsup>{}</msubsup>",
    # WebKit gives a stretchy bar no width. Chromium sinks one that is marked as an accent into
    # its letter, and both shrink one that is not. WebKit would set ‾ a whole letter too high.
    "bar": '<mover>{}<mo stretchy="false" style="font-size:1em">_</mo></mover>',
    # WebKit sets a hat too high unless it may stretch.
    "hat": '<mover accent="true">{}<mo stretchy="true">ˆ</mo></mover>',
}
THIN_SPACE = '<mspace width="0.17em"></mspace>'


def mathml(row: Row, display: bool = False) -> str:
    """One <math> element. `display` gives fractions their full size.

    >>> from gentlereg.explain.latex import parse
    >>> mathml(parse("x^2"))
    '<math><msup><mi>x</mi><mn>2</mn></msup></math>'
    """
    opening = '<math displaystyle="true">' if display else "<math>"
    return opening + _nodes(row) + "</math>"


def _row(row: Row) -> str:
    return _node(row[0]) if len(row) == 1 else f"<mrow>{_nodes(row)}</mrow>"


def _nodes(row: Row) -> str:
    return "".join(
        THIN_SPACE * (index > 0 and stand_apart(row[index - 1], node)) + _node(node)
        for index, node in enumerate(row)
    )


def _node(node: Node) -> str:
    parts, text = list(map(_row, node.parts)), node.text and escape(printable(node.text))
    if node.kind in PATTERNS:
        return PATTERNS[node.kind].format("".join(parts) or text)
    match node.kind:
        case "group":
            match node.parts[0]:  # as in TeX, braces take the space from around a lone ≈
                case [Node("relation", sign)]:
                    return _node(Node("mark", sign))
            return f"<mrow>{parts[0]}</mrow>"
        case "brackets":
            opening, inside, closing = parts
            if "<mfrac>" in inside:  # only a fraction is tall enough to need taller brackets
                opening, closing = (end.replace('"false"', '"true"') for end in (opening, closing))
            return f"<mrow>{opening}{inside}{closing}</mrow>"
        case "word" | "text":
            return "<mtext>" + text.replace(" ", "\N{NO-BREAK SPACE}") + "</mtext>"
        case "mark":
            after = "0.17em" if text in ",;:" else "0"
            return f'<mo stretchy="false" lspace="0" rspace="{after}">{text.replace("*", "∗")}</mo>'
        case _:
            return '<mspace width="1em"></mspace>' if len(text) > 1 else THIN_SPACE
