"""Showing results in a notebook the way the book writes them."""

import re

from gentlereg.core.line import Line
from gentlereg.explain.blocks import Equation, equation
from gentlereg.explain.numbers import Value, Written
from gentlereg.explain.working import Working

SYMBOLS = {"x_bar": r"\bar{x}", "y_bar": r"\bar{y}", "y_hat": r"\hat{y}", "r_squared": "r^2"}


def show(*values: Value, **named: Value) -> Working:
    """Typeset numbers, points and lines, each under the name that you give it.

    >>> from fractions import Fraction
    >>> show(s_xx=2, y_bar=Fraction(251, 3)).blocks[0].latex
    's_{xx} = 2'
    """
    return Working(
        [*map(_unnamed, values)]
        + [equation("`name` = `v`", name=_symbol(name), v=v) for name, v in named.items()]
    )


def _unnamed(value: Value) -> Equation:
    if isinstance(value, Line):
        return equation(r"\hat{y} = `v`", v=value)
    return Equation(equation("= `v`", v=value).latex.removeprefix("= "))


def _symbol(name: str) -> Written | str:
    if re.fullmatch(r"[a-z]|[sz]_[xy]+", name):
        return Written(re.sub(r"_(\w+)", r"_{\1}", name), True)
    return Written(SYMBOLS[name], True) if name in SYMBOLS else name.replace("_", " ")
