"""Blocks as plain text, for a terminal."""

import re
import unicodedata
from collections.abc import Iterable

from gentlereg.explain.blocks import Block, Equation, Heading, Math, Table, Text
from gentlereg.explain.latex import Node, Row, cut, is_factor, parse, stand_apart
from gentlereg.explain.numbers import SUPERSCRIPTS
from gentlereg.messages import printable

WIDTH = 79
NO_BREAK = "\0"  # a space at which no line may break; `printable` keeps it out of users' text
ACCENTS = {"bar": "\N{COMBINING MACRON}", "hat": "\N{COMBINING CIRCUMFLEX ACCENT}"}
THIN_SPACE, NOTHING = Node("space", " "), Node("space", "")
DOUBLE_SPACE = re.compile(r"(?<=\S)  (?=\S)")
POWERS = re.compile("[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+")
PLAIN_DIGITS = {raised: plain for plain, raised in SUPERSCRIPTS.items()}
IN_ASCII = str.maketrans(
    {"−": "-", "–": "-", "×": "*", "·": "*", "÷": "/", "±": "+/-", "≈": "~", "≠": "!="}
    | {"≤": "<=", "≥": ">=", "→": "->", "⇒": "=>", "Σ": "sum" + NO_BREAK, "√": "sqrt", "…": "..."}
    | {"“": '"', "”": '"', "‘": "'", "’": "'", "─": "-", "═": "=", "ȳ": "ybar", "ŷ": "yhat"}
    | {ACCENTS["bar"]: "bar", ACCENTS["hat"]: "hat", "α": "alpha", "β": "beta", "Δ": "d"}
    | {"ε": "epsilon", "μ": "mu", "π": "pi", "ρ": "rho", "σ": "sigma", "∼": "~", "∞": "infinity"}
    | {"Ŷ": "Yhat", "₀": "0", "₁": "1", "₂": "2"}
)


def to_text(blocks: Iterable[Block], encoding: str = "utf-8") -> str:
    r"""Aligned text. For an encoding that lacks the symbols, they are spelt out.

    >>> mean = [Equation(r"\bar{y} = \frac{251}{3} \approx 83.67")]
    >>> to_text(mean).strip(), to_text(mean, "cp1252").strip()
    ('ȳ = 251/3 ≈ 83.67', 'ybar = 251/3 ~ 83.67')
    """
    return "\n\n".join(_block(block, encoding) for block in blocks).replace(NO_BREAK, " ")


def spell(plain: str, encoding: str) -> str:
    """Text that a stream with this encoding can carry."""
    if not encoding.lower().startswith("utf"):
        plain = POWERS.sub(lambda power: "^" + power[0].translate(PLAIN_DIGITS), plain)
        plain = re.sub(r"(?<=[a-z])(?=x̄|ȳ|ŷ)", NO_BREAK, plain)  # b xbar, not bxbar
        plain = plain.translate(IN_ASCII).replace(NO_BREAK + "(", "(")
    return plain.encode(encoding, "backslashreplace").decode(encoding)


def width(plain: str) -> int:
    """How many columns of a terminal the text fills.

    >>> width("x̄"), width("身長")
    (1, 4)
    """
    shown = (c for c in plain if unicodedata.category(c) not in ("Mn", "Me", "Cf"))
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in shown)


def _block(block: Block, encoding: str) -> str:
    match block:
        case Heading(text):
            title = _inline(text, encoding)
            return title + "\n" + spell("═", encoding) * min(width(title), WIDTH)
        case Equation(latex):
            return "\n".join(_equation(line, encoding) for line in cut(parse(latex), "break"))
        case Table():
            return _table(block, encoding)
        case _:
            return _wrap(_inline(block, encoding).split(" "))


def _inline(text: Text, encoding: str) -> str:
    parts = (
        linear(parse(part.latex)).replace(" ", NO_BREAK)
        if isinstance(part, Math)
        else printable(part)
        for part in text.parts
    )
    return spell("".join(parts), encoding)


def _wrap(words: Iterable[str], first: str = "", later: str = "") -> str:
    lines: list[str] = []
    for word in filter(None, words):
        if lines and width(lines[-1]) + 1 + width(word) <= WIDTH:
            lines[-1] += " " + word
        else:
            lines.append((later if lines else first) + word)
    return "\n".join(lines)


def _equation(row: Row, encoding: str) -> str:
    """One line if it fits. Otherwise a line for each equals sign, one under another."""
    sides = [
        [spell(linear(term), encoding) for term in cut(side, "operator")]
        for side in cut(row, "relation")
    ]
    whole = "    " + spell(linear(row), encoding)
    if width(whole) <= WIDTH:
        return whole
    name = " ".join(sides[0])
    if len(sides) > 1 and width(name) <= WIDTH // 4:
        sides, start = sides[1:], f"    {name} "
    else:
        start = "    "
    indent = " " * width(start)
    return "\n".join(
        _wrap(side, indent if index else start, indent + "  ") for index, side in enumerate(sides)
    )


def _table(table: Table, encoding: str) -> str:
    rows = [table.header, *table.rows, *([table.total] if table.total else [])]
    cells = [[_inline(cell, encoding) for cell in row] for row in rows]
    widths = [max(map(width, column)) for column in zip(*cells, strict=True)]
    lines = [_aligned(row, widths) for row in cells]
    rule = _aligned([spell("─", encoding) * size for size in widths], widths)
    if table.total:
        lines.insert(-1, rule)
    return "\n".join([lines[0], rule, *lines[1:]])


def _aligned(cells: list[str], widths: list[int]) -> str:
    gaps = [" " * (size - width(cell)) for cell, size in zip(cells, widths, strict=True)]
    numbers = (gap + cell for gap, cell in zip(gaps[1:], cells[1:], strict=True))
    return "   ".join(["    " + cells[0] + gaps[0], *numbers]).rstrip()


def plain_formula(latex: str) -> str:
    """Any formula on one line. One that is beyond our part of LaTeX stays as LaTeX."""
    try:
        return " ".join(linear(parse(latex)).split())
    except ValueError:
        return " ".join(latex.split())


def linear(row: Row) -> str:
    r"""A formula on one line, with the brackets that this makes necessary.

    >>> linear(parse(r"\frac{1}{3}x^2 - \frac{a + b}{2n}"))
    '(1/3)x² − (a + b)/(2n)'
    """
    if len(row) == 1 and not row[0].parts:  # most rows inside a formula
        return _node(row[0]).strip()
    solid = [NOTHING, *(node for node in row if node != THIN_SPACE), NOTHING]
    line, passed = "", 0  # a node's neighbours are found by looking past thin spaces
    for node in row:
        before, passed = solid[passed], passed + (node != THIN_SPACE)
        line += _between(before, node, solid[passed + 1])
    return DOUBLE_SPACE.sub(" ", line).strip()


def _between(before: Node, node: Node, after: Node) -> str:
    shown = _node(node)
    if node.kind == "frac" and any(is_factor(n) or n.text in ("÷", "/") for n in (before, after)):
        return f"({shown})"
    would_run_on = node.kind in ("_", "_^", "word") or shown.endswith("*")  # s_x s_y, not s_xs_y
    start = " " * stand_apart(before, node)
    if (
        would_run_on
        and is_factor(after)
        and after.kind != "brackets"
        and not stand_apart(node, after)
    ):
        return start + shown + " "
    return " " + shown if node.kind == "_" and before.kind == "letter" else start + shown


def _node(node: Node) -> str:
    if not node.parts:
        if node.kind in ("operator", "relation"):
            return f" {node.text} "
        return node.text + " " if node == Node("mark", ",") else printable(node.text)
    first, last = node.parts[0], node.parts[-1]
    match node.kind:
        case "frac":
            is_product = not any(n.kind in ("operator", "frac") for n in first)
            return f"{linear(first) if is_product else _as_one(first)}/{_as_one(last)}"
        case "sqrt":
            return f"√({linear(first)})"
        case "bar" | "hat":
            return unicodedata.normalize("NFC", _as_one(first) + ACCENTS[node.kind])
        case "_" | "^" | "_^":
            below = "_" + _subscript(node.parts[1]) if "_" in node.kind else ""
            return _as_one(first) + below + (_power(last) if "^" in node.kind else "")
        case _:
            return "".join(map(linear, node.parts))


def _as_one(row: Row) -> str:
    """In brackets, unless it is a single thing."""
    if len(row) == 1 and row[0].kind == "group":
        return _as_one(row[0].parts[0])
    is_single = len(row) <= 1 and all(node.kind != "frac" for node in row)
    return linear(row) if is_single else f"({linear(row)})"


def _subscript(row: Row) -> str:
    return linear(row) if linear(row).isalnum() else _as_one(row)


def _power(row: Row) -> str:
    power = linear(row).replace("−", "-")
    return power.translate(SUPERSCRIPTS) if re.fullmatch(r"-?\d+|\*", power) else "^" + _as_one(row)
