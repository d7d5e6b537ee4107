"""The steps of a worked solution, one function each. The book, the keys and `explain` share them.

>>> from gentlereg import Sample
>>> print(slope_and_intercept(Sample([4, 5, 6], [80, 83, 88])))
    b = s_xy/s_xx = 8/2 = 4
<BLANKLINE>
    a = ȳ − bx̄ = 251/3 − 4 × 5 = 191/3 ≈ 63.67
<BLANKLINE>
    ŷ = 191/3 + 4x ≈ 63.67 + 4x
"""

from gentlereg.core.line import Line
from gentlereg.core.sample import Sample
from gentlereg.core.two_points import c_range, convenient_c, second_point
from gentlereg.explain.blocks import Block, Equation, Text, equation, text
from gentlereg.explain.digits import Digits, a_plus_bx, as_shown, shown_value
from gentlereg.explain.formula import Blank, terms
from gentlereg.explain.numbers import Shown, in_full, is_short_fraction, write_line
from gentlereg.explain.places import all_exact, all_short, apart, as_rounded, typeable
from gentlereg.explain.tables import (
    DX,
    DY,
    data_table,
    deviation_table,
    error_table,
    pair_table,
    totals_table,
    z_table,
)
from gentlereg.explain.working import Working
from gentlereg.numerics.exact import Number, Numeric, exact

__all__ = [
    "correlation",
    "data_table",
    "deviation_table",
    "error_table",
    "line_equation",
    "means",
    "origin_fit",
    "pair_table",
    "prediction",
    "r_squared",
    "shortcut_sums",
    "slope_and_intercept",
    "sse",
    "standard_deviations",
    "sums",
    "totals_table",
    "two_points",
    "z_table",
]

MOST_TERMS = 12  # a longer sum is not written out
ABOVE_A_BAR = 22  # characters; a fraction cannot wrap, so a longer sum gets its own line


def means(sample: Sample) -> Working:
    """x̄ and ȳ.

    >>> print(means(Sample([4, 5, 6], [80, 83, 88])))
        x̄ = (4 + 5 + 6)/3 = 15/3 = 5
    <BLANKLINE>
        ȳ = (80 + 83 + 88)/3 = 251/3 ≈ 83.67
    """
    shown, points = as_shown(sample), sample.points if sample.n <= MOST_TERMS else ()
    written = {v: terms(shown_value(sample, v, getattr(p, v)) for p in points) for v in "xy"}
    is_short = points and all(len(added.text) <= ABOVE_A_BAR for added in written.values())
    blocks = []
    for v, added in written.items():
        if points and not is_short:
            blocks.append(_step(shown, rf"\sum {v} = `added`", f"sum_{v}", added=added))
        start = r"\frac{`added`}{`n`}" if is_short else rf"\frac{{\sum {v}}}{{n}}"
        template = rf"\bar{{{v}}} = {start} = \frac{{`sum_{v}`}}{{`n`}}"
        blocks.append(_step(shown, template, f"{v}_bar", added=added, n=sample.n))
    return Working(blocks)


def sums(sample: Sample) -> Working:
    """s_xx, s_xy and s_yy by their definition (2.3): the totals of `deviation_table`."""
    shown, blocks = as_shown(sample), []
    for name, each, i, k in (
        ("xx", f"({DX})^2", 0, 0),
        ("xy", f"({DX})({DY})", 0, 1),
        ("yy", f"({DY})^2", 1, 1),
    ):
        added = _term_by_term([d[i] * d[k] for d in sample.deviations]) if _is_small(shown) else ""
        blocks.append(_step(shown, rf"s_{{{name}}} = \sum {each}{added}", f"s_{name}"))
    return Working(blocks)


def shortcut_sums(sample: Sample) -> Working:
    """A table of plain totals, and the three sums from them, as in Example 4.1."""
    shown, blocks = as_shown(sample), [*totals_table(sample)]
    for name, template in (
        ("xx", r"\sum x^2 - \frac{(\sum x)^2}{n} = `p` - \frac{`u`^2}{`n`}"),
        ("xy", r"\sum xy - \frac{(\sum x)(\sum y)}{n} = `p` - \frac{`u` \times `v`}{`n`}"),
        ("yy", r"\sum y^2 - \frac{(\sum y)^2}{n} = `p` - \frac{`u`^2}{`n`}"),
    ):
        p, u, v = (typeable(getattr(sample, f"sum_{of}")) for of in (name, *name))
        step, _ = shown.last_step(
            f"s_{{{name}}} = {template}",
            lambda p, u, v, n: p - u * v / n,
            shown.decimals[f"s_{name}"],
            p=p,
            u=u,
            v=v,
            n=sample.n,
        )
        blocks.append(step)
    return Working(blocks)


def standard_deviations(sample: Sample) -> Working:
    """s_x and s_y."""
    return Working(as_shown(sample).standard_deviation(v)[0] for v in "xy")


def correlation(sample: Sample) -> Working:
    """r, by equation (3.5)."""
    _ = sample.r  # if there is no r, this says why
    template = (
        r"r = \frac{s_{xy}}{\sqrt{s_{xx}\,s_{yy}}} = \frac{`s_xy`}{\sqrt{`s_xx` \times `s_yy`}}"
    )
    return Working([_step(as_shown(sample), template, "r")])


def r_squared(sample: Sample) -> Working:
    """r², as the share of s_yy that the line of best fit removes."""
    shown, _ = as_shown(sample), sample.r_squared
    share = rf"1 - \frac{{\text{{SSE}}}}{{s_{{yy}}}} = 1 - {_divided(shown, 'sse', 's_yy')}"
    return Working([_step(shown, "r^2 = " + ("`r`^2" if shown.squares_r else share), "r_squared")])


def slope_and_intercept(sample: Sample) -> Working:
    """b, then a, then the line of best fit."""
    shown = as_shown(sample)
    slope = _step(shown, r"b = \frac{s_{xy}}{s_{xx}} = " + _divided(shown, "s_xy", "s_xx"), "b")
    intercept = _step(shown, r"a = \bar{y} - b\bar{x} = `y_bar` - `b` \times `x_bar`", "a")
    return Working([slope, intercept, *line_equation(sample, shown.line)])


def line_equation(sample: Sample, line: Line) -> Working:
    """ŷ = a + bx, with enough digits to predict from."""
    first, short = (
        write_line(*as_shown(sample, line).coefficients(way), latex=True) for way in (True, False)
    )
    return Working([equation(r"\hat{y} = `first` = `short`", first=first, short=short)])


def sse(sample: Sample, line: Line) -> Working:
    """A line's SSE: the total of `error_table`, term by term where the terms are short."""
    shown = as_shown(sample, line)
    added = _term_by_term([e * e for e in sample.errors(line)]) if _is_small(shown) else ""
    return Working([_step(shown, rf"\text{{SSE}} = \sum e^2{added}", "sse")])


def origin_fit(sample: Sample) -> Working:
    """The best line through (0, 0): a table of totals, b = Σxy/Σx², and the line."""
    line = sample.best_fit(through_origin=True)
    shown = as_shown(sample, line)
    slope = _step(
        shown, r"b = \frac{\sum xy}{\sum x^2} = " + _divided(shown, "sum_xy", "sum_xx"), "b"
    )
    return Working([*totals_table(sample, y_squared=False), slope, *line_equation(sample, line)])


def two_points(sample: Sample, c: Numeric | None = None) -> Working:
    """The mean point and the second point of Chapter 4. Leave out c to get a convenient one."""
    c = convenient_c(sample) if c is None else exact(c)
    shown, (low, high) = as_shown(sample), c_range(sample)
    advice = "Any $c$ from `low` to `high`, except 0, keeps the second point among the data. "
    advice += "Take $c = `c`$." if low <= c <= high else "With $c = `c`$ it lies beyond them."
    blocks: list[Block] = [text(advice, low=low, high=high, c=in_full(c))]
    ends = []
    for v, end in zip("xy", second_point(sample, c), strict=True):
        mean, s = shown.by_name[f"{v}_bar"], shown.by_name[f"s_x{v}"]
        template = rf"\bar{{{v}}} + c\,s_{{x{v}}} = `mean` + `c` \times `s`"
        result = apart(end, c * exact(as_rounded(s).value))
        step, end_shown = shown.last_step(template, a_plus_bx, result, mean=mean, c=in_full(c), s=s)
        blocks.append(step)
        ends.append(end_shown)
    return Working([*blocks, _points_to_join(shown.x_bar, shown.y_bar, *ends)])


def origin_points(sample: Sample, line: Line, x: Number) -> Working:
    """The origin, and the point at x on a line through it."""
    height, y = _height(sample, line, x)
    return Working([height, _points_to_join(0, 0, shown_value(sample, "x", x), y)])


def prediction(sample: Sample, line: Line, x: Numeric) -> Working:
    """The line's height at x, and a warning if x lies outside the data."""
    return Working([_height(sample, line, exact(x))[0], *extrapolation(sample, x)])


def extrapolation(sample: Sample, x: Numeric, symbol: str = "x") -> list[Text]:
    """A warning, if x lies outside the data."""
    low, high = map(in_full, sample.x_range)
    warning = text(
        f"This is extrapolation: in the data, ${symbol}$ only goes from `low` to `high`. "
        "The data do not show that the pattern continues as far as `x`.",
        low=low,
        high=high,
        x=in_full(exact(x)),
    )
    return [warning] if sample.extrapolates(x) else []


def _step(shown: Digits, template: str, result: str, **more: Blank) -> Equation:
    """A line of working whose blanks name quantities. A fraction is followed by its decimal."""
    template += f" = `{result}` = `decimal`"
    return equation(template, decimal=shown.decimals[result], **shown.by_name, **more)


def _is_small(shown: Digits) -> bool:
    return shown.in_fractions and shown.sample.n <= MOST_TERMS


def _term_by_term(values: list[Number]) -> str:
    return f" = {terms(values).text}" if all_short(values) else ""


def _divided(shown: Digits, top: str, bottom: str) -> str:
    """One fraction over another is hard to read, so that gets ÷."""
    is_stacked = any(is_short_fraction(getattr(shown, name)) for name in (top, bottom))
    return rf"`{top}` \div `{bottom}`" if is_stacked else rf"\frac{{`{top}`}}{{`{bottom}`}}"


def _height(sample: Sample, line: Line, x: Number) -> tuple[Equation, Shown]:
    shown, at = as_shown(sample, line), shown_value(sample, "x", x)
    form = r"a + bx = `a` + `b` \times `x`" if line.intercept else r"bx = `b` \times `x`"
    return shown.last_step(
        r"\hat{y} = " + form, a_plus_bx, shown.height(x), a=shown.a, b=shown.b, x=at
    )


def _points_to_join(*coordinates: Shown) -> Text:
    x1, y1, x2, y2 = decimals = list(map(as_rounded, coordinates))
    opening = "The points" if all_exact(decimals) else "After rounding, the points"
    template = opening + r" are $(`x1`,\ `y1`)$ and $(`x2`,\ `y2`)$. Join them with a ruler."
    return text(template, x1=x1, y1=y1, x2=x2, y2=y2)
