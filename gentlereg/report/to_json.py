"""A report as JSON, for other programs. What does not exist is null, and a note says why.

A result that can be exact is a string: a fraction if it is exact, and a decimal if it is not.
"""

import json
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from typing import Any, TypeAlias

from gentlereg.core.checks import bends, deciding_point
from gentlereg.core.curves import LOGS, Curve
from gentlereg.core.groups import Group
from gentlereg.core.two_points import second_point
from gentlereg.errors import RegressionError
from gentlereg.explain.digits import MOST_LISTED
from gentlereg.explain.how_sure import LEAST_P, bounded_p
from gentlereg.explain.meaning import cautions
from gentlereg.explain.predicting import in_original_units, original_interval
from gentlereg.explain.solution import farthest_x
from gentlereg.numerics.exact import Number, exact
from gentlereg.numerics.logs import ln
from gentlereg.numerics.rounding import as_decimal, as_float
from gentlereg.report.analysis import Analysis

Fields: TypeAlias = dict[str, Any]

MEANINGS = {
    "r_squared": (
        "r squared: the gain of the line with a free intercept over guessing the mean of y"
    ),
    "r_squared_about_zero": (
        "the gain of the line through the origin over guessing 0; not comparable with r_squared"
    ),
}
STRAIGHTENED = "of the straightened line, like all but curve and predictions (in original units)"
UNCERTAINTY = ("residual_sd", "slope_se", "intercept_se", "t", "p", "slope_interval")
BOUNDED = "p is less than 1e-300, so that bound is given. log10_p has the logarithm of p itself."


def to_json(found: Analysis, notes: list[str], more: Fields) -> str:
    """`notes` gains one for each value that is null."""
    sample, line, origin = found.sample, found.line, found.options.through_origin
    results, asked_for = _results(found, notes), _asked_for(found, notes)
    predictions = [_prediction(found, x, notes) for x in found.options.predict]
    far, decider = farthest_x(sample), deciding_point(sample, origin)
    two = [(0, 0), (far, line(far))] if origin else [sample.mean_point, second_point(sample)]
    fields = {
        "n": sample.n,
        "x_name": found.original.x_name,
        "y_name": found.original.y_name,
        **more,
        "notes": list(dict.fromkeys(notes)),
        "through_origin": origin,
        "r": float(sample.r) if sample.s_yy else None,
        **{name: _string(value) for name, value in results.items()},
        **asked_for,
        "two_points": [list(map(_string, point)) for point in two],
        "predictions": predictions,
        "residuals": _residuals(found) if sample.n <= MOST_LISTED else None,
        "bends": bends(sample),
        "deciding_point": None if decider is None else list(map(_string, sample.point(decider))),
        "warnings": cautions(sample, origin),
        "decimals": {name: _float(value) for name, value in results.items()},
        "meanings": {name: meaning for name, meaning in MEANINGS.items() if name in results}
        | ({"slope": STRAIGHTENED} if found.curve else {}),
    }
    return json.dumps(fields, indent=2, allow_nan=False)


def _results(found: Analysis, notes: list[str]) -> Fields:
    sample, line = found.sample, found.line
    results = {"slope": line.slope, "intercept": line.intercept, "sse": sample.sse(line)}
    shares = ["r_squared", "r_squared_about_zero"][: 1 + found.options.through_origin]
    for name in (*shares, "x_bar", "y_bar", "s_xx", "s_xy", "s_yy"):
        results[name] = _or_null(notes, getattr, sample, name)
    if found.within:
        results["within_slope"] = found.within.best_fit().slope
    if found.held and found.last_fit:
        results["adjusted_slope"] = found.last_fit.best_fit().slope
    return results


def _asked_for(found: Analysis, notes: list[str]) -> Fields:
    fields: Fields = {}
    if curve := found.curve:
        fields |= {"x_as": curve.x_as, "y_as": curve.y_as, "curve": _curve(curve, notes)}
    if found.by:
        fields |= {"by": found.by.name, "groups": [_group(group, notes) for group in found.groups]}
    if found.held:
        fields["holding"] = found.held.name
    if found.options.level:
        fields["uncertainty"] = _uncertainty(found, found.options.level, notes)
    if test := found.shuffle:
        fields["shuffle"] = {
            "p": float(test.p),
            "as_steep": test.as_steep,
            "shuffles": test.shuffles,
            "is_complete": test.is_complete,
            "seed": None if test.is_complete else found.options.seed,
        }
    return fields


def _or_null(notes: list[str], work: Callable[..., Any], *given: Any, where: str = "") -> Any:
    """`work(*given)`; or None, with the reason added to the notes."""
    try:
        return work(*given)
    except RegressionError as error:
        notes.append(f"{where}{error}")
        return None


def _curve(curve: Curve, notes: list[str]) -> Fields:
    """With A, B and k, if it is y = A·Bˣ or y = A·xᵏ."""

    def undone(name: str, log: Number) -> Fields:
        where = f"The curve's {name}: "
        return {name: _or_null(notes, in_original_units, curve.y_as, log, where=where)}

    numbers = {}
    if curve.y_as in LOGS and curve.x_as in (None, *LOGS):
        numbers = undone("constant", curve.line.intercept)
        numbers |= {"power": curve.power} if curve.x_as else undone("factor", curve.line.slope)
    shown = {name: _string(value, curve.sample.is_exact) for name, value in numbers.items()}
    return {"equation": _equation(curve), **shown}


def _group(group: Group, notes: list[str]) -> Fields:
    fields = {"label": group.label, "n": len(group.indexes), "slope": None, "intercept": None}
    if not group.sample:
        notes.append(f"The group “{group.label}” has only one value of x, so it has no line.")
        return fields
    line = group.sample.best_fit()
    return fields | {"slope": _string(line.slope), "intercept": _string(line.intercept)}


def _uncertainty(found: Analysis, level: Fraction, notes: list[str]) -> Fields:
    result = found.uncertainty
    of = "adjusted_slope" if found.held else "within_slope" if found.within else "slope"
    fields = {"of": of, "level": float(level), "df": result.df if result else 0}
    fields |= dict.fromkeys((*UNCERTAINTY, "log10_p"))
    if not result:
        notes.append(found.why_no_uncertainty)
        return fields
    if found.last_fit:
        notes.append(f"{of} has no one intercept, so intercept_se is null.")
    for name in UNCERTAINTY:
        if name != "p":
            fields[name] = _numbers(_or_null(notes, getattr, result, name, None))
    if result.slope_se:
        if (p := bounded_p(result)) == LEAST_P:  # a float cannot hold it, and it must not be 0
            notes.append(BOUNDED)
        fields["p"] = float(p)
        fields["log10_p"] = _or_null(notes, lambda: ln(result.p) / ln(10), where="log10_p: ")
    return fields


def _prediction(found: Analysis, given: Fraction, notes: list[str]) -> Fields:
    y_as, where = found.options.y_as, f"At x = {as_decimal(given)}: "
    x = found.curve.straight_x(given) if found.curve else given
    y_hat = _or_null(notes, in_original_units, y_as, found.line(x), where=where)
    fields = {
        "x": _string(given),
        "y_hat": _string(y_hat, found.sample.is_exact),
        "extrapolates": found.original.extrapolates(given),
    }
    for name in ("mean_interval", "prediction_interval") if found.options.level else ():
        fields[name] = None
        if found.uncertainty and y_hat is not None:
            straight = getattr(found.uncertainty, name)(x)
            fields[name] = _numbers(_or_null(notes, original_interval, y_as, straight, where=where))
    return fields


def _residuals(found: Analysis) -> list[Fields]:
    pairs = zip(found.sample.x, found.sample.errors(found.line), strict=True)
    return [{"x": _float(x), "e": _float(e)} for x, e in pairs]


def _equation(curve: Curve) -> str:
    """The curve as a program would write it, in the original x and y."""
    forward = {None: "x", "square": "x^2", "root": "sqrt(x)", "reciprocal": "(1/x)"}
    back = {None: "{}", "ln": "exp({})", "log10": "10^({})", "log2": "2^({})"}
    back |= {"square": "sqrt({})", "root": "({})^2", "reciprocal": "1/({})"}
    a, b = (_string(value, is_exact=False) for value in (curve.line.intercept, curve.line.slope))
    line = f"{a} + {b} * {forward.get(curve.x_as, f'{curve.x_as}(x)')}".replace("+ -", "- ")
    return "y = " + back[curve.y_as].format(line)


def _string(value: Number | None, is_exact: bool = True) -> str | None:
    """Through Decimal, because `str` refuses an int of more than 4300 digits."""
    if value is None:
        return None
    if isinstance(value, float) or not is_exact:
        return str(_numbers(value))
    top, bottom = map(Decimal, exact(value).as_integer_ratio())
    return str(top) if bottom == 1 else f"{top}/{bottom}"


def _float(value: Number | None) -> float | None:
    """The nearest float, if one can hold the value."""
    nearest = None if value is None else as_float(value)
    return nearest if isinstance(nearest, float) else None


def _numbers(value: Any) -> Any:
    """A number, or the two of an interval. One that no float can hold is a decimal in a string."""
    if value is None or isinstance(value, tuple | list):
        return value and list(map(_numbers, value))
    nearest = _float(value)
    return str(as_decimal(value)).lower() if nearest is None else nearest
