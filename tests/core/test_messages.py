"""Input that cannot be used gets a RegressionError that names the cause."""

from decimal import Decimal

import numpy as np
import pandas as pd
import pytest

from gentlereg import (
    Line,
    RegressionError,
    Sample,
    pair_lines,
    second_point,
    slope_between,
    worked_solution,
)
from gentlereg.core import long_ways

both_paths = pytest.mark.parametrize("column", [list, np.array], ids=["exact", "float"])
GOOD = [1.0, 2.0, 4.0]


@both_paths
@pytest.mark.parametrize(
    ("x", "y", "message"),
    [
        ([], [], "at least two points, and you gave 0"),
        ([1.0], [2.0], "at least two points, and you gave 1"),
        ([1.0, 2.0], GOOD, "x has 2 values and y has 3"),
        ([5.0] * 3, GOOD, "Every x is the same"),
        ([0.1] * 3, GOOD, "Every x is the same"),
        ([1e300] * 3, GOOD, "Every x is the same"),
        ([0.0, -0.0, 0.0], GOOD, "Every x is the same"),
        ([1.0, np.nan, 3.0], GOOD, "x in point 2: the value is missing"),
        (GOOD, [1.0, 2.0, np.nan], "y in point 3: the value is missing"),
        ([-np.inf, 2.0, np.inf], GOOD, "x in point 1: the value is infinite"),
        (GOOD, [np.inf] * 3, "y in point 1: the value is infinite"),
        (GOOD, ["80", "8O", "88"], "y in point 2: '8O' is text"),
        (GOOD, ["80", " ", "88"], "y in point 2: the value is missing"),
        (GOOD, ["80", "nan", "88"], "y in point 2: the value is missing"),
        (GOOD, [1.0, None, 3.0], "y in point 2: the value is missing"),
        (GOOD, [1j, 2j, 3j], "y in point 1: 1j is not a number"),
        (GOOD, ["1/0", "1", "2"], "divides by zero"),
        (GOOD, ["1e401", "1", "2"], "exponent beyond ±400"),
        (GOOD, ["1e-999999999", "1", "2"], "exponent beyond ±400"),
        (GOOD, ["1" * 101, "1", "2"], "more than 100 digits"),
        (GOOD, [Decimal("Infinity"), 1, 2], "infinite"),
    ],
)
def test_bad_columns(column, x, y, message):
    with pytest.raises(RegressionError, match=message):
        Sample(column(x), column(y))


def test_a_bad_value_is_found_in_a_long_array():
    x, y = np.arange(30_000.0), np.arange(30_000.0)
    y[20_001] = np.nan
    with pytest.raises(RegressionError, match="y in point 20002: the value is missing"):
        Sample(x, y)


@pytest.mark.parametrize(
    ("x", "message"),
    [
        ("456", "list of numbers"),
        (4, "list of numbers"),
        ({4, 5, 6}, "list of numbers"),
        ({4: 1, 5: 1, 6: 1}, "list of numbers"),
        (np.ones((3, 2)), "one column"),
        (pd.DataFrame({"hours": GOOD}), "one column"),
        (pd.Series(pd.date_range("2020-01-01", periods=3)), "dates or times"),
    ],
)
def test_things_that_are_not_a_column(x, message):
    with pytest.raises(RegressionError, match=message):
        Sample(x, GOOD)


@pytest.mark.parametrize("second", [(1, 2, 3), 5, "12"])
def test_things_that_are_not_a_point(second):
    with pytest.raises(RegressionError, match="Point 2 must be a pair"):
        Sample.from_points([(4, 80), second])


@both_paths
@pytest.mark.parametrize(
    "ask",
    [
        lambda s: s.r,
        lambda s: s.r_squared,
        lambda s: s.z_scores,
        Sample.sd_line,
        long_ways.r_from_z_scores,
        long_ways.slope_from_r,
    ],
)
def test_constant_y_has_a_line_but_no_r(column, ask):
    flat = Sample(column(GOOD), column([0.1] * 3))
    assert (flat.best_fit(), flat.least_sse) == (Line(0.1, 0), 0)
    with pytest.raises(RegressionError, match="Every y is the same"):
        ask(flat)


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: slope_between((1, 2), (1, 3)), "same x"),
        (lambda: Sample(GOOD, GOOD).sse((68, 3)), "Give a Line"),
        (lambda: Sample(GOOD, GOOD).errors((68, 3)), "Give a Line"),
        (lambda: worked_solution([(4, 80), (5, 83)]), "Give a Sample"),
        (lambda: Line(3, 0).x_intercept, "flat line"),
        (lambda: Line("steep", 1), "is text"),
        (lambda: Line(0, 1)(np.array(["a"])), "must hold numbers"),
        (lambda: second_point(Sample(GOOD, GOOD), 0), "mean point again"),
        (lambda: Sample([1, 2, 3], [1, 2, 1]).sd_line(), "r is 0"),
        (lambda: Sample([1, 2], [0, 0]).r_squared_about_zero, "Every y is 0"),
        (lambda: long_ways.slope_from_mean_point(Sample([1, 2, 3], GOOD), 1), "no run"),
        (lambda: pair_lines(Sample(range(201), range(201))), "limit is 200"),
        (lambda: Sample(["1e400", "0"], [1, 2]).s_x, "change the units"),
    ],
)
def test_questions_with_no_answer(ask, message):
    with pytest.raises(RegressionError, match=message):
        ask()
