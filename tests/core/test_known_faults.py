"""Data on which other libraries are known to go wrong, on the exact path and the float path."""

import math
from decimal import Decimal
from fractions import Fraction as F

import numpy as np
import pandas as pd
import pytest

from gentlereg import Line, RegressionError, Sample, holding, straighten, within_groups
from gentlereg.core import long_ways, pairs
from gentlereg.core.influence import pooled
from gentlereg.core.strips import in_z_scores, strips
from gentlereg.core.two_points import c_range, second_point

both_paths = pytest.mark.parametrize("column", [list, np.array], ids=["exact", "float"])
GRADES, R = [80.0, 83.0, 88.0], 4 * math.sqrt(3) / 7


def close(value, expected, rel=1e-13):
    """Unlike `approx`, this has no absolute tolerance and works past the range of a float."""
    return abs(F(value) - F(expected)) <= F(rel) * abs(F(expected))


def by_definition(x, y):
    """a, b, r² and the SSE of the floats exactly as they are stored."""
    x, y = [F(v) for v in x.tolist()], [F(v) for v in y.tolist()]
    x_bar, y_bar = sum(x) / len(x), sum(y) / len(y)
    dx, dy = [v - x_bar for v in x], [v - y_bar for v in y]
    xx, xy, yy = (sum(map(F.__mul__, u, v)) for u, v in ((dx, dx), (dx, dy), (dy, dy)))
    return y_bar - xy / xx * x_bar, xy / xx, xy * xy / (xx * yy), yy - xy * xy / xx


@both_paths
@pytest.mark.parametrize("start", [1e9, 1e15])
def test_x_far_from_zero(column, start):
    # The deviations are −4/3, −1/3 and 5/3, so s_xx = 14/3 and s_xy = 37/3.
    s = Sample(column([start, start + 1, start + 3]), column(GRADES))
    line = s.best_fit()
    assert close(line.slope, F(37, 14))
    assert close(line(start + 1), F(251, 3) - F(37, 42))
    assert close(line(np.array([start + 3, start + 1]))[1], F(251, 3) - F(37, 42))
    assert close(s.deviation(1).x, F(-1, 3))
    assert close(c_range(s)[1], F(5, 14))
    assert close(long_ways.sums_by_shortcut(s)[0], F(14, 3))
    assert close(long_ways.r_from_z_scores(s), s.r)
    assert close(s.sd_line()(start), 251 / 3 - 4 / 3 * math.sqrt(7))
    for sse in (s.sse(line), s.least_sse, sum(e * e for e in s.errors(line))):
        assert close(sse, F(1, 14), rel=1e-11)


@pytest.mark.parametrize("y", [GRADES, np.array(GRADES)], ids=["list", "floats"])
@pytest.mark.parametrize("dtype", [np.int64, np.uint64])
def test_whole_numbers_near_ten_to_the_eighteen(y, dtype):
    x = np.array([10**18 + 4, 10**18 + 5, 10**18 + 6], dtype=dtype)
    line = Sample(x, y).best_fit()
    assert (line.slope, line(x[2])) == (4, F(263, 3))
    assert line(x) == pytest.approx([239 / 3, 251 / 3, 263 / 3])


def test_small_integer_types_do_not_overflow():
    x, y = np.array([-120, 0, 120], dtype=np.int8), np.array([0, 100, 250], dtype=np.uint8)
    assert Sample(x, y).s_xy == Sample(x, y.astype(float)).s_xy == 30_000


@both_paths
@pytest.mark.parametrize(("p", "q"), [(160, 160), (-170, -170), (160, 0), (0, -170), (-100, 160)])
def test_huge_and_tiny_values(column, p, q):
    s = Sample(
        column([float(f"{x}e{p}") for x in (4, 5, 6)]), column([float(f"{y}e{q}") for y in GRADES])
    )
    per_x, per_y = F(10) ** p, F(10) ** q
    for line in (s.best_fit(), pairs.weighted_average(s)):
        assert close(line.slope, 4 * per_y / per_x)
        assert close(line.intercept, F(191, 3) * per_y)
    for r in (s.r, long_ways.r_from_z_scores(s)):
        assert close(r, R)
    assert close(s.s_x, per_x)
    assert close(s.least_sse, F(2, 3) * per_y**2, rel=1e-12)
    assert close(s.best_fit(through_origin=True).slope, F(1263, 77) * per_y / per_x)
    assert close(long_ways.sums_by_definition(s)[1], 8 * per_x * per_y)
    assert close(second_point(s, c_range(s)[1]).y, F(263, 3) * per_y)
    assert close(pairs.plain_average(s).slope, 4 * per_y / per_x)
    assert close(pairs.weighted_average_sse(s), 2 * per_y**2, rel=1e-12)


@both_paths
@pytest.mark.parametrize("power", [160, -170])
def test_squares_that_a_float_cannot_hold(column, power):
    s = Sample(column([1.0, 2.0, 3.0]), column([float(f"{y}e{power}") for y in (1, 2, 3)]))
    for squared in (s.map(lambda x, y: (x, y * y)), straighten(s, y_as="square").sample):
        assert close(squared.best_fit().slope, 4 * F(10) ** (2 * power))  # 1, 4 and 9


def test_a_z_score_far_from_zero():
    s = Sample(np.array([1e15, 1e15 + 1, 1e15 + 3]), np.array(GRADES))
    assert close(in_z_scores(s, s.point(1)).x, -1 / 3 / math.sqrt(7 / 3))


def test_a_slope_that_is_too_small_for_a_float():
    x, y = np.array([1e160, 3e160]), np.array([1e-170, 2e-170])
    line = Sample(x, y).best_fit()
    assert close(line.slope, F(5, 10**331))
    assert close(line(x)[1], 2e-170)


def test_values_whose_difference_is_too_large_for_a_float():
    s = Sample(np.array([-1.5e308, 1.5e308, 0]), np.array([-1.5e308, 1.5e308, 1.5e308]))
    assert close(s.best_fit().slope, 1)
    assert close(s.r_squared, F(3, 4))


@both_paths
@pytest.mark.parametrize("n", [3, 10, 20_001])
def test_a_constant_one_tenth(column, n):
    tenths, counts = column([0.1] * n), column([float(i) for i in range(n)])
    assert Sample(counts, tenths).best_fit() == Line(0.1, 0)
    with pytest.raises(RegressionError, match="Every x is the same"):
        Sample(tenths, counts)


@both_paths
@pytest.mark.parametrize(
    ("x", "y", "slope"),
    [
        ([0.1, 0.2, 0.3], [0.3, 0.6, 0.9], 3),
        ([0.0, 1.0, 7.0, 13.0], [0.0, 0.1, 0.7, 1.3], 0.1),
        ([3.0, 6.0, 21.0], [-1.0, -2.0, -7.0], F(-1, 3)),
        ([1e9, 1e9 + 1, 1e9 + 3], [7e9, 7e9 + 7, 7e9 + 21], 7),
    ],
)
def test_a_line_through_the_origin_has_intercept_exactly_zero(column, x, y, slope):
    s = Sample(column(x), column(y))
    assert (s.best_fit().intercept, s.least_sse, abs(s.r)) == (0, 0, 1)
    assert float(s.best_fit().slope) == float(slope)


@pytest.mark.parametrize("n", [5, 30_000])
def test_a_perfect_line_of_floats_is_found_exactly(n):
    x = np.arange(n) ** 1.5 // 1
    s = Sample(x, 0.5 - 3 * x)
    assert (s.best_fit(), s.r, s.least_sse) == (Line(0.5, -3), -1, 0)
    assert Sample(x, 0.37 * x).best_fit() == Line(0, 0.37)


@both_paths
def test_the_sse_of_a_near_perfect_fit(column):
    # Lifting the middle of three evenly spaced points by d gives an SSE of 2d²/3.
    d = 2.0**-10
    s = Sample(column([1.0, 2.0, 3.0]), column([1e5 + 1, 2e5 + 1 + d, 3e5 + 1]))
    assert close(s.least_sse, F(2, 3) * F(d) ** 2)
    assert s.sse(s.best_fit()) == s.least_sse


def test_only_a_perfect_line_has_r_of_one():
    assert Sample([1, 2, 3], [10**20, 2 * 10**20 + 1, 3 * 10**20]).r < 1


@pytest.mark.parametrize("n", [40, 9000])
@pytest.mark.parametrize(
    "shape",
    ["ordinary", "far", "near perfect", "outlier in the middle", "hidden outlier", "sorted"],
)
def test_floats_against_exact_arithmetic(n, shape):
    noise = np.random.default_rng(n).normal
    x = np.arange(float(n)) if shape == "sorted" else noise(size=n) + 1e9 * (shape == "far")
    y = 5 - 3 * x + noise(size=n) * (1e-6 if shape in ("near perfect", "hidden outlier") else 1)
    if shape == "outlier in the middle":
        x[n // 2], y[n // 2] = 1e7, 1e3
    if shape == "hidden outlier":  # a first glance at a long column misses this point
        x[1] = 1e7
    s, (a, b, r_squared, sse) = Sample(x, y), by_definition(x, y)
    assert close(s.best_fit().slope, b, rel=1e-11)
    assert close(s.best_fit().intercept, a, rel=1e-11)
    assert close(s.r_squared, r_squared, rel=1e-11)
    assert close(s.least_sse, sse, rel=1e-9)


@pytest.mark.parametrize("number", [Decimal, F, str, float])
def test_decimal_and_fraction_input_is_exact(number):
    s = Sample(map(number, ["0.4", "0.5", "0.6"]), map(number, ["0.080", "0.083", "0.088"]))
    assert (s.best_fit().intercept, s.best_fit().slope) == (F(191, 3000), F(1, 25))


@pytest.mark.parametrize("text", ["1e-400", "0.1000000000000000001", "9007199254740993", "−1/3"])
def test_text_that_a_float_would_change_is_kept(text):
    assert Sample([text, "2"], [1, 2]).x[0] == F(text.replace("−", "-"))


@pytest.mark.parametrize("x", [[Decimal(4), F(5), "6"], [4.0, 5.0, 6.0], np.array([4, 5, 6])])
def test_one_float_column_makes_every_result_a_float(x):
    s = Sample(x, np.array(GRADES))
    results = [s.x[0], s.s_xx, s.r, s.best_fit()(6), s.least_sse, pairs.plain_average(s).slope]
    assert results == pytest.approx([4, 2, R, 263 / 3, 2 / 3, 4])
    assert {type(value) for value in results} == {float}


@pytest.mark.parametrize("dtype", [np.float32, np.float16])
def test_short_floats_are_added_up_as_float64(dtype):
    noise = np.random.default_rng(1).normal
    x, y = noise(1000, 1, 9000).astype(dtype), noise(-500, 9, 9000).astype(dtype)
    assert close(Sample(x, y).best_fit().slope, by_definition(x, y)[1], rel=1e-11)


@pytest.mark.parametrize("dtype", [int, float])
def test_a_masked_value_is_missing(dtype):
    x = np.ma.array([4, 5, 6], dtype=dtype)
    assert Sample(x, GRADES).best_fit().slope == 4
    x[1] = np.ma.masked
    with pytest.raises(RegressionError, match="x in point 2: the value is missing"):
        Sample(x, GRADES)


@pytest.mark.parametrize("dtype", ["Int64", "Float64", "object", "string"])
def test_pandas_na_is_missing(dtype):
    assert Sample(pd.Series([4, 5, 6], dtype=dtype), GRADES).best_fit().slope == 4
    with pytest.raises(RegressionError, match="x in point 2: the value is missing"):
        Sample(pd.Series([4, pd.NA, 6], dtype=dtype), GRADES)


@pytest.mark.parametrize("dtype", [int, float])
def test_series_must_share_an_index(dtype):
    table = pd.DataFrame({"hours": [4, 5, 6], "grade": GRADES}, index=[7, 3, 5]).astype(dtype)
    s = Sample(table.hours, table.grade)
    assert (s.x_name, s.y_name, s.point(0)) == ("hours", "grade", (4, 80))
    with pytest.raises(RegressionError, match="different pandas indexes"):
        Sample(table.hours, table.grade.sort_index())


@pytest.mark.parametrize("n", [4, 100, 12_000])
@pytest.mark.parametrize("start", [0, 1e6])
def test_the_sse_keeps_twelve_digits_at_any_r(n, start):
    x, noise = np.random.default_rng(n).normal(size=(2, n))
    for power in range(0, 14) if n < 1000 else (1, 2, 3, 9):
        y = 5 - 0.37 * x + noise * 10.0**-power
        s, (*_, sse) = Sample(x + start, y), by_definition(x + start, y)
        squares = math.fsum(e * e for e in s.errors(s.best_fit()))
        for found in (s.least_sse, s.sse(s.best_fit()), squares):
            assert close(found, sse, rel=1e-12), power


def test_a_fraction_with_thousands_of_digits_can_be_printed():
    x, y = np.random.default_rng(0).integers(10_000, 99_999, (2, 100)).tolist()
    pairs_of = [(i, k) for k in range(100) for i in range(k) if x[i] != x[k]]
    slopes = [F(y[k] - y[i], x[k] - x[i]) for i, k in pairs_of]
    line = pairs.plain_average(Sample(x, y))
    assert line.slope == sum(slopes) / len(slopes)
    assert f"slope=about {float(line.slope):.9f}"[:-1] in str(line)
    assert str(line(7)).startswith("about")


def test_long_exact_columns_add_up_exactly():
    x, y = np.random.default_rng(0).integers(-(2**53), 2**53, (2, 50_001)).tolist()
    s = Sample(x, y)
    assert (s.sum_x, s.sum_xy) == (sum(x), sum(u * v for u, v in zip(x, y, strict=True)))
    assert (s.sum_yy, s.x_range) == (sum(v * v for v in y), (min(x), max(x)))


@pytest.mark.parametrize("labels", [None, list("AAABBB")])
def test_a_held_variable_that_is_x_but_for_rounding(labels):
    years = np.array([0.1, 0.2, 0.4, 1.1, 1.3, 1.6])
    x, y = 2000 + years, np.array([1.0, 3, 2, 7, 9, 8])
    for given, z in ((x, years), (x, x - 2000), (years, x)):
        with pytest.raises(RegressionError, match="perfect line"):
            holding(Sample(given, y), z, labels)


def test_group_means_far_from_zero():
    x = 2000 + np.array([0.1, 0.2, 0.4, 1.1, 1.3, 1.6])
    left = within_groups(Sample(x, x - 2000), list("AAABBB")).sample
    assert (left.best_fit(), left.least_sse) == (Line(0, 1), 0)


def test_a_typed_tenth_is_pooled_with_the_float_tenth():
    typed, floats = Sample([0.1, 0.2], [1, 2]), Sample(np.array([0.1, 0.2]), np.array([3.0, 5]))
    for both in (pooled(typed, floats), pooled(floats, typed)):
        assert [(strip.x, strip.average) for strip in strips(both)] == [(0.1, 2), (0.2, 3.5)]


def test_small_roots_beside_a_huge_one():
    curve = straighten(Sample([1, 2, 3], [2, 3, 10**100 + 1]), y_as="root")
    assert curve.sample.y == (math.sqrt(2), math.sqrt(3), 1e50)


def test_long_whole_numbers_stay_apart_beside_floats():
    sample = Sample([10**18 + 4, 10**18 + 5, 10**18 + 6], GRADES).in_floats()
    assert sample.map(lambda x, y: (x, np.array(GRADES))).best_fit().slope == 4
