"""The identities again, now for the package's own results, against brute force and SciPy."""

import math
from fractions import Fraction as F
from itertools import combinations

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from scipy import stats

from gentlereg import Line, Sample
from gentlereg.core import long_ways, pairs
from gentlereg.core.two_points import c_range, convenient_c, other_points, second_point

numbers = st.builds(F, st.integers(-999, 999), st.sampled_from([1, 3, 10]))
often_tied = st.one_of(st.integers(0, 2).map(F), numbers)
samples = (
    st.lists(st.tuples(often_tied, numbers), min_size=2, max_size=8)
    .filter(lambda points: all(len(set(column)) > 1 for column in zip(*points, strict=True)))
    .map(Sample.from_points)
)


def direct_sse(sample, a, b):
    return sum((y - a - b * x) ** 2 for x, y in sample.points)


def direct_pairs(sample):
    for (x1, y1), (x2, y2) in combinations(sample.points, 2):
        if x1 != x2:
            slope = (y2 - y1) / (x2 - x1)
            yield (x2 - x1) ** 2, y1 - slope * x1, slope


@given(samples)
def test_every_route_gives_the_same_sums(s):
    assert (
        long_ways.sums_by_definition(s) == long_ways.sums_by_shortcut(s) == (s.s_xx, s.s_xy, s.s_yy)
    )
    assert (s.sum_x, s.sum_y) == (sum(s.x), sum(s.y))
    assert s.sum_xy == sum(x * y for x, y in s.points)
    assert (s.sum_xx, s.sum_yy) == (sum(x * x for x in s.x), sum(y * y for y in s.y))


@given(samples)
def test_every_route_gives_the_same_r_and_b(s):
    assert [s.covariance / (s.s_x * s.s_y), long_ways.r_from_z_scores(s)] == pytest.approx(
        [s.r] * 2
    )
    assert long_ways.slope_from_r(s) == pytest.approx(s.best_fit().slope)


@given(samples, st.sampled_from([1, -1]))
def test_the_squares_that_bound_r(s, sign):
    assert sum(z.x**2 for z in s.z_scores) == pytest.approx(s.n - 1)
    mean_square = sum((u + sign * v) ** 2 for u, v in s.z_scores) / (s.n - 1)
    assert mean_square == pytest.approx(2 * (1 + sign * s.r), abs=1e-12)
    assert -1 <= s.r <= 1


@given(samples, numbers, numbers.filter(bool))
def test_points_on_a_line(s, a, b):
    line = Sample(s.x, [a + b * x for x in s.x])
    assert line.best_fit() == line.sd_line() == Line(a, b)
    assert (line.r, line.least_sse) == (math.copysign(1, b), 0)
    assert long_ways.slope_from_mean_point(line, s.x.index(max(s.x))) == b


@given(samples)
def test_the_errors_of_the_best_line_balance(s):
    errors = s.errors(s.best_fit())
    assert sum(errors) == sum(e * x for e, x in zip(errors, s.x, strict=True)) == 0
    assert s.least_sse == sum(e * e for e in errors) == s.s_yy - s.r_squared * s.s_yy


@given(samples, numbers, numbers)
def test_the_split_adds_up_to_the_squared_errors(s, a, b):
    split = s.sse_split(Line(a, b))
    assert sum(split) == s.sse(Line(a, b)) == direct_sse(s, a, b)
    assert split.scatter == s.least_sse
    assert split.scatter + split.tilt == direct_sse(s, s.y_bar - b * s.x_bar, b)
    assert min(split) >= 0


@given(samples, numbers)
def test_the_split_through_the_origin(s, b):
    best = s.best_fit(through_origin=True)
    least = s.sum_yy * (1 - s.r_squared_about_zero)
    assert direct_sse(s, 0, b) == least + s.sum_xx * (b - best.slope) ** 2
    assert (best.intercept, s.sse(best)) == (0, least)


@given(samples)
def test_the_two_regression_slopes_multiply_to_r_squared(s):
    assert s.best_fit().slope * s.swapped().best_fit().slope == s.r_squared


@given(samples, numbers, numbers.filter(bool), numbers, numbers.filter(bool))
def test_changing_units(s, shift_x, p, shift_y, q):
    new = Sample([shift_x + p * x for x in s.x], [shift_y + q * y for y in s.y])
    assert new.best_fit().slope == s.best_fit().slope * q / p
    assert new.best_fit()(shift_x + p * 7) == shift_y + q * s.best_fit()(7)
    assert (new.r_squared, new.least_sse) == (s.r_squared, q * q * s.least_sse)
    assert new.r == (s.r if p * q > 0 else -s.r)


@given(samples, numbers.filter(bool))
def test_the_points_of_section_4_are_on_the_line(s, c):
    line, (low, high) = s.best_fit(), c_range(s)
    assert line(second_point(s, c).x) == second_point(s, c).y
    assert (second_point(s, low).x, second_point(s, high).x) == (min(s.x), max(s.x))
    assert low <= convenient_c(s) <= high
    assert abs(convenient_c(s)) > max(-low, high) / F(5, 2)
    for x, y in other_points(s):
        assert line(x) == pytest.approx(y, abs=1e-7)


@given(samples)
def test_the_sd_line(s):
    assume(s.s_xy != 0)
    step = math.copysign(s.s_y, s.s_xy)
    assert s.sd_line()(s.x_bar + 2 * s.s_x) == pytest.approx(s.y_bar + 2 * step, abs=1e-7)


@given(samples)
def test_sums_over_pairs(s):
    gaps = [(p.x - q.x, p.y - q.y) for p, q in combinations(s.points, 2)]
    assert sum(dx * dx for dx, _ in gaps) == s.n * s.s_xx
    assert sum(dx * dy for dx, dy in gaps) == s.n * s.s_xy


@given(samples)
def test_the_pair_averages_against_brute_force(s):
    lines = list(direct_pairs(s))
    weight = sum(w for w, _, _ in lines)
    assert [(p.weight, p.line.intercept, p.line.slope) for p in pairs.pair_lines(s)] == lines
    weighted = Line(*(sum(row[0] * row[i] for row in lines) / weight for i in (1, 2)))
    assert pairs.weighted_average(s) == weighted == s.best_fit()
    plain = Line(*(sum(row[i] for row in lines) / len(lines) for i in (1, 2)))
    assert pairs.plain_average(s) == plain
    assert pairs.plain_average_sse(s) == sum(direct_sse(s, a, b) for _, a, b in lines) / len(lines)
    weighted_sse = sum(w * direct_sse(s, a, b) for w, a, b in lines) / weight
    assert pairs.weighted_average_sse(s) == weighted_sse <= 3 * s.least_sse
    if len(set(s.x)) == s.n:
        assert weighted_sse == 3 * s.least_sse


@given(numbers, numbers.filter(bool), st.lists(numbers, min_size=3, max_size=3))
def test_the_plain_average_is_b_for_three_evenly_spaced_x(middle, gap, y):
    s = Sample([middle - gap, middle, middle + gap], y)
    assert pairs.plain_average(s).slope == s.best_fit().slope


@given(samples, st.sampled_from([list, np.array]))
def test_agreement_with_scipy(s, column):
    x, y = [float(v) for v in s.x], [float(v) for v in s.y]
    ours, theirs = Sample(column(x), column(y)), stats.linregress(x, y)
    line = ours.best_fit()
    assert (line.slope, line.intercept, ours.r) == pytest.approx(
        (theirs.slope, theirs.intercept, theirs.rvalue), rel=1e-9, abs=1e-9
    )
    assert (ours.s_x, ours.s_y) == pytest.approx((stats.tstd(x), stats.tstd(y)))
    assert ours.covariance == pytest.approx(np.cov(x, y)[0, 1], abs=1e-9)
    assert [z.y for z in ours.z_scores] == pytest.approx(stats.zscore(y, ddof=1), abs=1e-9)
    origin_slope = np.linalg.lstsq(np.array([x]).T, y)[0][0]
    assert ours.best_fit(through_origin=True).slope == pytest.approx(origin_slope, abs=1e-9)


@given(samples)
def test_the_median_slope_against_scipy(s):
    x, y = np.array(s.x, float), np.array(s.y, float)
    expected = pytest.approx(stats.theilslopes(y, x).slope, abs=1e-9)
    assert pairs.median_slope(s) == expected
    assert pairs.median_slope(Sample(x, y)) == expected
