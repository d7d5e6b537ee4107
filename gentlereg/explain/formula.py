"""Formulas with blanks: LaTeX in which `name`, in backticks, stands for a computed value.

Filling a blank takes care of what a careful writer would: brackets round a negative number,
≈ in place of = beside anything rounded, and a decimal after a final fraction.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any, TypeAlias

from gentlereg.core.line import Point
from gentlereg.explain.latex import ESCAPES, tokens
from gentlereg.explain.numbers import Value, Written, write
from gentlereg.messages import printable

Blank: TypeAlias = Value | Written | str

BLANK = re.compile(r"`([^`]+)`")
UNCUT = re.compile(r"(`[^`]+`|\\\\(?:\[\w+\])?\s*&\s*=)")  # a blank, or an = on the next line
NEW_STATEMENT = re.compile(
    r"[,;]|\\q?quad|\\\\|\\text|\\(?:begin|end)\{\w+\}|[<>]|\\[lgn]eq?|\\sim"
)
OPERATOR = re.compile(r"(?:[-+]|\\pm|\\times|\\cdot|\\div)[\s&]*$")
COMMAND = re.compile(r"\\[a-zA-Z]+$")
POWER = re.compile(r"\s*\^")


def formula(template: str, /, **values: Blank) -> Written:
    r"""Fill every blank of a formula.

    >>> from fractions import Fraction
    >>> print(formula("e = 2 - `b` = `e`", b=Fraction(-1, 3), e=Fraction(7, 3)).text)
    e = 2 - \left(-\frac{1}{3}\right) = \frac{7}{3} \approx 2.33
    """
    return _join(_statement(parts, values) for parts in _statements(template))


def terms(values: Iterable[Any], each: str = "`v`", between: str = " + ") -> Written:
    """A sum written out term by term. In `each`, `v` is the value, or `u` and `v` a pair's two.

    >>> terms([2, -1], "`v`^2").text
    '2^2 + (-1)^2'
    """
    parts: list[Written] = []
    for value in values:
        names = dict(zip("uv", value, strict=True)) if "`u`" in each else {"v": value}
        parts.append(_side((between if parts else "") + each, names))
    return _join(parts)


def _join(parts: Iterable[Written]) -> Written:
    text, exact = "", True
    for part in parts:
        would_merge = part.text[:1].isalnum() and COMMAND.search(text[-20:])  # \le, x
        text, exact = text + (" " if would_merge else "") + part.text, exact and part.exact
    return Written(text, exact)


@lru_cache(maxsize=1024)
def _statements(template: str) -> tuple[Sequence[str], ...]:
    """Cut a formula into statements, each a list: side, equals sign, side, …"""
    statements, parts, depth = [], [""], 0
    for index, piece in enumerate(UNCUT.split(template)):
        found = [(piece, depth)] if index % 2 else tokens(piece, depth)
        for token, depth in found:
            if depth == 0 and NEW_STATEMENT.fullmatch(token):
                statements += [parts, [token]]
                parts = [""]
            elif depth == 0 and token.endswith("="):
                parts += [token, ""]
            else:
                parts[-1] += token
    return (*statements, parts)


def _statement(parts: Sequence[str], values: dict[str, Blank]) -> Written:
    if len(parts) == 1:
        return _side(parts[0], values)
    sides = [_side(side, values) for side in parts[::2]]
    text = sides[0].text
    for equals, (left, right) in zip(parts[1::2], pairwise(sides), strict=True):
        if _bare(left.text) == _bare(right.text):
            # 8 = 8 says nothing, so keep only the full stop.
            text = text.rstrip() + right.text[len(right.text.rstrip(". \n")) :]
        elif left.exact and right.exact:
            text += equals + right.text
        else:
            text += equals[:-1] + r"\approx " + right.text
    if len(sides) > 1 and (result := BLANK.fullmatch(_bare(parts[-1]))):
        text = _with_decimal(text, values[result[1]])
    return Written(text, all(side.exact for side in sides))


def _bare(side: str) -> str:
    """A side without its full stop, and with −1 over 2 written as −(1 over 2)."""
    return side.strip(". \n").replace(r"\frac{-", r"-\frac{")


def _with_decimal(text: str, value: Blank) -> str:
    """Follow a final fraction with its decimal."""
    if isinstance(value, Written | str):
        return text
    decimal = write(value, latex=True, fractions=False)
    if decimal == write(value, latex=True):
        return text
    end = len(text.rstrip(". \n"))
    return rf"{text[:end]} \approx {decimal.text}{text[end:]}"


def _side(template: str, values: dict[str, Blank]) -> Written:
    if "`" not in template:
        return Written(template, True)
    pieces = BLANK.split(template)  # text, blank, text, …
    parts = [Written(pieces[0], True)]
    for before, name, after in zip(pieces[::2], pieces[1::2], pieces[2::2], strict=False):
        parts += [_blank(values[name], before, after), Written(after, True)]
    return _join(parts)


def _blank(value: Blank, before: str, after: str) -> Written:
    if isinstance(value, Written):
        return value
    if isinstance(value, str):
        words = printable(value)  # a line break could end the formula
        return Written(r"\text{" + "".join(ESCAPES.get(c, c) for c in words) + "}", True)
    text, exact = write(value, latex=True)
    if not isinstance(value, Point) and _needs_brackets(text, before, after):
        text = rf"\left({text}\right)" if "\\" in text else f"({text})"
    return Written(text, exact)


def _needs_brackets(text: str, before: str, after: str) -> bool:
    """Whether a value would be misread beside its neighbours: 2 − −3, −3², 1 ÷ 2 × 10⁵."""
    if POWER.match(after):
        return not re.fullmatch(r"[\d.]+|x", text)
    if not (operator := OPERATOR.search(before)):
        return False
    is_sum, is_product = " + " in text or " - " in text, r"\times" in text
    return (
        text.startswith("-")
        or (is_sum and not operator[0].startswith("+"))
        or (is_product and operator[0].startswith("\\"))
    )
