r"""Where a displayed formula may wrap on a narrow screen.

A formula is cut into clauses at \quad, a clause into steps before each =, and a step into terms
before each + and −. static/book/maths.css wraps the largest pieces first.

>>> [step.parts for step in _steps(r"s = (x - 1)^2 + \frac{a + b}{2} = -3")]
[['s'], ['{}= (x - 1)^2', '{}+ \\frac{a + b}{2}'], ['{}= -3']]
"""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from gentlereg.explain.latex import RELATIONS, tokens

GAPS = {r"\quad", r"\qquad"}
SIGNS = {"+", "-", r"\pm"}
# After one of these, a minus is the sign of a number and no place to wrap.
OPERATORS = RELATIONS | SIGNS | {r"\times", r"\cdot", r"\div", r"\not", "/", ",", "^", "_"}
# These act on all that follows them, so a formula that has one stays in one piece.
FAR_REACHING = re.compile(r"\\(over|atop|choose|color|tag|small|textstyle|rm|bf)(?![a-zA-Z])")
ALIGNED = re.compile(r"\\begin\{aligned\}(.*)\\end\{aligned\}", re.DOTALL)


class Piece(NamedTuple):
    """Part of a formula. Its kind is its CSS class, and the smallest parts are LaTeX."""

    kind: str
    parts: Sequence["Piece | str"]


def pieces(latex: str) -> Piece:
    if FAR_REACHING.search(latex):
        return Piece("clauses", [latex])
    if rows := _aligned_rows(latex):
        cells = [[Piece("lead", [left]), Piece("rest", _steps("{}" + rest))] for left, rest in rows]
        return Piece("rows", [cell for row in cells for cell in row])
    return Piece("clauses", [_clause(clause) for clause in _split(latex, GAPS) if clause])


def _aligned_rows(latex: str) -> list[list[str]]:
    """The two sides of each row, if the formula is one `aligned` block with one & in each row."""
    block = ALIGNED.fullmatch(latex.strip())
    if not block or r"\\[" in latex or latex.count("{aligned}") > 2:
        return []
    rows = [_split(row, {"&"}) for row in _split(block[1], {r"\\"}) if row]
    return rows if all(len(row) == 2 for row in rows) else []


def _clause(latex: str) -> Piece:
    first, *others = _steps(latex)
    return Piece("clause", [first, Piece("rest", others)] if others else [first])


def _steps(latex: str) -> list[Piece]:
    return [Piece("terms", _before(step, SIGNS)) for step in _before(latex, RELATIONS)]


def _before(latex: str, signs: Collection[str]) -> list[str]:
    """Cut before each sign. The {} in front keeps the space that it has in the whole formula."""
    parts, previous = [""], ""
    for token, is_outermost in _tokens(latex):
        follows_a_value = previous not in OPERATORS and parts[0].strip() not in ("", "{}")
        if is_outermost and token in signs and follows_a_value:
            parts.append("{}")
        parts[-1] += token
        previous = token.strip() or previous
    return list(map(_trimmed, parts))


def _split(latex: str, separators: Collection[str]) -> list[str]:
    parts = [""]
    for token, is_outermost in _tokens(latex):
        if is_outermost and token in separators:
            parts.append("")
        else:
            parts[-1] += token
    return list(map(_trimmed, parts))


def _trimmed(latex: str) -> str:
    r"""Without outer spaces, except one that completes the command "\ "."""
    return re.sub(r"(?<!\\)\s+$", "", latex.lstrip())


def _tokens(latex: str) -> list[tuple[str, bool]]:
    """Each token, and whether it is outside all brackets. None is, if they do not pair up."""
    found, depth, environments = [], 0, 0
    for token, depth in tokens(latex):
        environments += token.startswith(r"\begin") - token.startswith(r"\end")
        found.append((token, depth == environments == 0))
        if depth < 0:
            break
    return found if depth == environments == 0 else [(latex, False)]
