"""A sample's results as other tools name them, order them and round them.

These copy a screen, so nothing is marked ≈. With `labelled=True`, each number also has its name
in this book. A value that does not exist, such as t for a perfect fit, raises the reason.
"""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from typing import TypeAlias

from gentlereg.core.sample import Sample
from gentlereg.core.uncertainty import uncertainty
from gentlereg.errors import RegressionError
from gentlereg.explain.blocks import cell, table, text
from gentlereg.explain.numbers import CALCULATOR_DIGITS
from gentlereg.explain.places import power
from gentlereg.explain.working import Working
from gentlereg.numerics.exact import Number, exact
from gentlereg.numerics.rounding import root

Entry: TypeAlias = tuple[str, Number | str, str]  # the tool's name, the value, and our name

SLOPE, INTERCEPT = "slope, $b$", "intercept, $a$"
CELL_DIGITS = 6  # what fits in a narrow column of a spreadsheet
R_DIGITS = 4
R_LEAST_P = 2.0**-52
TI_LEAST_P = Fraction(1, 10**99)
FLOAT_POWERS = 300


def ti_linreg(sample: Sample, *, slope_first: bool = False, labelled: bool = False) -> Working:
    """A TI-84's LinReg(a+bx), or with `slope_first` its LinReg(ax+b). Diagnostics are on.

    >>> ti_linreg(Sample([1, 2, 4, 5], [5, 4, 12, 11]), labelled=True)
        LinReg        y=a+bx   In this book
        ──────   ───────────   ────────────
        a                  2   intercept, a
        b                  2       slope, b
        r²               0.8             r²
        r        0.894427191              r
    """
    form = "y=ax+b" if slope_first else "y=a+bx"
    return _screen("LinReg", form, _line(sample, slope_first) + _fit(sample), labelled)


def ti_t_test(sample: Sample, *, labelled: bool = False) -> Working:
    """A TI-84's LinRegTTest, for "β is not 0". A p that is too small for it is not shown as 0."""
    test = uncertainty(sample)
    entries: list[Entry] = [
        ("t", test.t, "$t$"),
        ("p", test.p if test.p >= TI_LEAST_P else "< 1E-99", "$p$"),
        ("df", test.df, "$n - 2$"),
        *_line(sample),
        ("s", test.residual_sd, "$s$"),
        *_fit(sample),
    ]
    return _screen("LinRegTTest", "y=a+bx", entries, labelled)


def ti_two_var(sample: Sample, *, labelled: bool = False) -> Working:
    """A TI-84's 2-Var Stats, as far as Σxy. The least and greatest values come after that."""
    n: Entry = ("n", sample.n, "$n$")
    entries = [*_variable(sample, "x"), n, *_variable(sample, "y")]
    return _screen("2-Var Stats", "", [*entries, ("Σxy", sample.sum_xy, r"$\sum xy$")], labelled)


def casio(sample: Sample, *, labelled: bool = False) -> Working:
    """A Casio fx-991EX's Regression Calc."""
    return _screen("y=a+bx", "", [*_line(sample), ("r", sample.r, "$r$")], labelled)


def linest(sample: Sample, *, labelled: bool = False) -> Working:
    """The ten cells that a spreadsheet fills for LINEST(y, x, TRUE, TRUE)."""
    test = uncertainty(sample)
    cells = {
        "$b$": test.line.slope,
        "$a$": test.line.intercept,
        "SE of $b$": test.slope_se,
        "SE of $a$": test.intercept_se,
        "$r^2$": sample.r_squared,
        "$s$": test.residual_sd,
        "$t^2$": exact(test.t) ** 2,
        "$n - 2$": test.df,
        "SST − SSE": exact(sample.s_yy) * exact(sample.r_squared),
        "SSE": test.sse,
    }
    shown = [text(f"{name}: " * labelled + _digits(v, CELL_DIGITS)) for name, v in cells.items()]
    rows = zip("12345", shown[::2], shown[1::2], strict=True)
    return Working([table(["Row", "Left", "Right"], rows)])


def r_summary(sample: Sample) -> Working:
    """The coefficients and last lines of R's summary(lm(y ~ x)), without its stars."""
    test = uncertainty(sample)
    a_t, b_t = _r_format([round(_float(t), R_DIGITS - 1) for t in (test.intercept_t, test.t)])
    a, b, a_se, b_se = _r_estimates(
        [test.line.intercept, test.line.slope, test.intercept_se, test.slope_se]
    )
    a_p, b_p = _r_p_values([test.intercept_p, test.p])
    rows = [("(Intercept)", a, a_se, a_t, a_p), (sample.x_name, b, b_se, b_t, b_p)]
    s = _r_format([float(f"{_float(test.residual_sd):.4g}")])[0]
    p = "< 2.2e-16" if test.p < R_LEAST_P else _r_format([float(test.p)])[0]
    adjusted = 1 - (1 - exact(sample.r_squared)) * (sample.n - 1) / test.df
    last_lines = [
        f"Residual standard error: {s} on {test.df} degrees of freedom",
        f"Multiple R-squared: {_float(sample.r_squared):.4g}, "
        f"Adjusted R-squared: {_signed(f'{_float(adjusted):.4g}')}",
        f"F-statistic: {_float(exact(test.t) ** 2):.4g} on 1 and {test.df} DF, p-value: {p}",
    ]
    header = ["", "Estimate", "Std. Error", "t value", "Pr(>|t|)"]
    return Working([table(header, rows), *map(cell, last_lines)])


def _line(sample: Sample, slope_first: bool = False) -> list[Entry]:
    line = sample.best_fit()
    if slope_first:
        return [("a", line.slope, SLOPE), ("b", line.intercept, INTERCEPT)]
    return [("a", line.intercept, INTERCEPT), ("b", line.slope, SLOPE)]


def _fit(sample: Sample) -> list[Entry]:
    return [("r²", sample.r_squared, "$r^2$"), ("r", sample.r, "$r$")]


def _variable(sample: Sample, v: str) -> list[Entry]:
    return [
        (rf"$\bar{{{v}}}$", getattr(sample, f"{v}_bar"), rf"$\bar{{{v}}}$"),
        (f"Σ{v}", getattr(sample, f"sum_{v}"), rf"$\sum {v}$"),
        (f"Σ{v}²", getattr(sample, f"sum_{v}{v}"), rf"$\sum {v}^2$"),
        (f"S{v}", getattr(sample, f"s_{v}"), f"$s_{v}$"),
        (f"σ{v}", root(exact(getattr(sample, f"s_{v}{v}")) / sample.n), "not used"),
    ]


def _screen(title: str, form: str, entries: Sequence[Entry], labelled: bool) -> Working:
    columns = 3 if labelled else 2
    rows = [
        (text(name), value if isinstance(value, str) else _digits(value), text(ours))[:columns]
        for name, value, ours in entries
    ]
    return Working([table([title, form, "In this book"][:columns], rows)])


def _float(value: Number) -> float:
    if abs(power(value)) > FLOAT_POWERS:
        raise RegressionError("These results are too large or too small for other tools to show.")
    return float(value)


def _signed(digits: str) -> str:
    """With a true minus sign, which is easier to see than a hyphen. Zero has none."""
    return ("−" if float(digits) < 0 else "") + digits.removeprefix("-")


def _digits(value: Number, most: int = CALCULATOR_DIGITS) -> str:
    return _signed(f"{_float(value):.{most}G}".replace("E-0", "E-").replace("E+", "E"))


def _r_format(values: Sequence[float], digits: int = R_DIGITS) -> list[str]:
    """R gives a column the decimals that its neediest value wants, or powers of ten if shorter."""
    kept = [Decimal(f"{value:.{digits}g}").normalize() for value in values]
    places = max(len(f"{value:f}".partition(".")[2]) for value in kept)
    figures = max(len(value.as_tuple().digits) for value in kept)
    plain = [_signed(f"{value:.{places}f}") for value in values]
    powers = [_signed(f"{value:.{figures - 1}e}") for value in values]
    return min(plain, powers, key=lambda column: max(map(len, column)))


def _r_estimates(values: Sequence[Number]) -> list[str]:
    """Estimates and standard errors are rounded together, to suit the smallest."""
    places = max(1, R_DIGITS - 1 - min(power(value) for value in values if value))
    return _r_format([round(_float(value), places) for value in values])


def _r_p_values(values: Sequence[Number]) -> list[str]:
    """The very small p-values are rounded together, and so are the others."""
    shown: dict[Number, str] = {}
    for low, high in ((R_LEAST_P, 0.0001), (0.0001, 2)):
        if group := [p for p in values if low <= p < high]:
            shown |= dict(zip(group, _r_format(list(map(float, group)), R_DIGITS - 1), strict=True))
    return [shown.get(p, "< 2e-16") for p in values]
