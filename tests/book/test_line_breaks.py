"""Cutting a displayed formula into pieces must not change what it says or how it is spaced."""

import pytest
from bookext.line_breaks import pieces


def terms_of(piece):
    return [piece] if isinstance(piece, str) else [t for p in piece.parts for t in terms_of(p)]


@pytest.mark.parametrize(
    ("latex", "terms"),
    [
        ("-1 + 2 = 1", ["-1", "{}+ 2", "{}= 1"]),
        (r"2 \times -3 \approx -6", [r"2 \times -3", r"{}\approx -6"]),
        (r"\left(a + b\right)^2 - [c - d]", [r"\left(a + b\right)^2", "{}- [c - d]"]),
        (r"\sum_{i=1} x \leq 3", [r"\sum_{i=1} x", r"{}\leq 3"]),
        (r"a\ = b", ["a\\ ", "{}= b"]),
        (r"a \quad\text{or}\quad b", ["a", r"\text{or}", "b"]),
        (
            r"\begin{aligned} a &= b \\ &\quad + c \end{aligned}",
            ["a", "{}= b", "", r"{}\quad", "{}+ c"],
        ),
    ],
)
def test_cuts_fall_before_signs_outside_brackets(latex, terms):
    assert terms_of(pieces(latex)) == terms


@pytest.mark.parametrize(
    "latex",
    [
        r"a + b \over c",
        r"\color{red} a = b",
        r"a = \left. b + c \right)",
        r"a + (b = c",
        r"\begin{aligned} a &= b & c &= d \end{aligned}",
        r"\begin{cases} a = b \\ c + d \end{cases}",
    ],
)
def test_a_formula_that_cannot_be_cut_safely_stays_whole(latex):
    assert terms_of(pieces(latex)) == [latex]
