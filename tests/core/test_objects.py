"""How a Line and a Sample behave as Python objects."""

import pickle
import subprocess
import sys
import tracemalloc
from fractions import Fraction as F

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from gentlereg import Line, RegressionError, Sample
from gentlereg.core.influence import lifted, pooled, residuals, without
from gentlereg.core.strips import strips
from gentlereg.core.units import change_units
from gentlereg.numerics.unrounded import unrounded

STUDY = Sample([4, 5, 6], [80, 83, 88])


def test_a_repr_is_written_with_plain_fractions():
    assert repr(STUDY.best_fit()) == "Line(intercept=191/3, slope=4)"
    assert repr(STUDY.mean_point) == "Point(x=5, y=251/3)"
    assert repr(Sample(np.array([0.0, 2]), [1, 2]).best_fit()) == "Line(intercept=1.0, slope=0.5)"


def test_lines_are_equal_when_they_show_the_same_numbers():
    lines = [Line(0.1, 2), Line("1/10", F(2)), Line(unrounded(0.1), 2)]
    assert len(set(lines)) == 1
    assert Line(0.1, 2) not in (Line(2, 0.1), (0.1, 2))


def test_a_line_cannot_be_changed():
    with pytest.raises(AttributeError):
        Line(1, 2).slope = 3


@pytest.mark.parametrize("column", [list, np.array])
def test_results_survive_pickling(column):
    s = Sample(column([4.0, 5, 6]), [80, 83, 88])
    copy, line, sd_line = pickle.loads(pickle.dumps((s, s.best_fit(), s.sd_line())))
    assert (copy.points, line(9), sd_line(9)) == (s.points, s.best_fit()(9), s.sd_line()(9))


def test_a_line_takes_many_x_at_once():
    line = Line("1/2", 2)
    assert line([1, "1/3"]) == [F(5, 2), F(7, 6)]
    assert line(np.float32(0.1)) == line(np.array(0.1)) == F(7, 10)
    for dtype in (np.float32, np.float64, np.int8):
        heights = line(np.array([[-100, 100]], dtype=dtype))
        assert (heights.dtype, heights.tolist()) == (np.float64, [[-199.5, 200.5]])
    assert line(np.array([])).size == 0
    assert line(pd.Series([1, np.nan], index=[8, 9])).equals(pd.Series([2.5, np.nan], index=[8, 9]))


def test_extrapolation_starts_just_outside_the_data():
    assert [STUDY.extrapolates(x) for x in (3.99, 4, "6", 6.01)] == [True, False, False, True]


def test_points_are_lettered_while_the_alphabet_lasts():
    assert [Sample(range(n), range(n)).label(25) for n in (26, 27)] == ["Z", "26"]


@pytest.mark.parametrize("column", [list, np.array])
def test_changing_a_short_column_leaves_its_sample_alone(column):
    x = column([4.0, 5.0, 6.0])
    s = Sample(x, [80, 83, 88])
    x[0] = 100
    assert (s.x, s.x_range, s.swapped().y_bar) == ((4, 5, 6), (4, 6), 5)


def test_changing_a_long_array_is_noticed_or_harmless():
    x = np.arange(20_000.0)
    early, late = Sample(x, x % 7), Sample(x, x % 7)
    assert early.point(5) == (5, 5)
    x[5] = 6
    assert (early.point(5), late.x_bar) == ((5, 5), 9999.5)
    with pytest.raises(RegressionError, match="has changed"):
        late.point(5)


@pytest.mark.parametrize("dtype", [np.float64, np.float32, np.int64])
def test_fitting_long_arrays_copies_neither(dtype):
    x = np.arange(1_000_000, dtype=dtype)
    y = np.sqrt(x, dtype=np.float32)
    Sample(x[:9], y[:9])  # imports are not counted
    tracemalloc.start()
    try:
        r = Sample(x, y).r
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert r == pytest.approx(np.corrcoef(x, y)[0, 1])
    assert peak < y.nbytes / 5


def test_lists_need_no_numpy():
    script = (
        "import sys, gentlereg; s = gentlereg.Sample([1, 2.5], ['3', 4]); s.r, s.best_fit()([1]);"
        "print(sorted({'numpy', 'matplotlib'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"


@pytest.mark.parametrize(("column", "kind"), [(list, F), (np.array, float)])
def test_new_samples_keep_the_kind_of_number(column, kind):
    s = Sample(column([1.0, 2, 4, 5]), column([5.0, 4, 12, 11]))
    made = {
        s.take([0, 1, 3]): F(22, 13),
        without(s, 2): F(22, 13),
        residuals(s): 0,
        pooled(s, Sample([3, 3, 1, 5], [8, 8, 4, 12])): 2,
        s.map(lambda x, y: (1 - x * 0.1, -y / 0.4)): 50,
        lifted(s, 3, by=5): 3,
        change_units(s, x_times=4, y_plus="1/3"): F(1, 2),
    }
    for sample, slope in made.items():
        assert sample.best_fit().slope == pytest.approx(slope)
        assert {type(value) for value in (*sample.x, *sample.y, sample.s_xy)} == {kind}


@pytest.mark.parametrize("column", [list, np.array])
def test_leaving_out_each_point_agrees_with_fitting_again(column):
    x, y = np.random.default_rng(3).normal(size=(2, 30))
    x[4], y[9] = 1e9, -1e9
    s = Sample(column(x.tolist()), column(y.tolist()))
    for index in range(-1, 30):
        others = Sample(np.delete(x, index).tolist(), np.delete(y, index).tolist())
        found = without(s, index)
        assert [found.best_fit().slope, found.least_sse] == pytest.approx(
            [others.best_fit().slope, others.least_sse], rel=1e-11
        )
        assert found.x == pytest.approx(others.x)


@pytest.mark.parametrize("column", [list, np.array])
def test_new_units_agree_with_fitting_again(column):
    s = Sample(column([1.0, 2, 4, 5]), column([5.0, 4, 12, 11]))
    new = change_units(s, x_times=-1.5, x_plus=2, y_times=3, y_plus=-1)
    again = Sample([0.5, -1, -4, -5.5], [14, 11, 35, 32])
    assert (new.points, new.best_fit(), new.s_yy) == (again.points, again.best_fit(), again.s_yy)


def test_a_float_in_a_rule_means_the_decimal_that_was_typed():
    assert STUDY.map(lambda x, y: (x * 0.1 + 0.2, y)).x[0] == F(3, 5)


def test_taking_away_point_after_point_keeps_the_digits():
    x = 1.2 ** np.arange(150.0)
    y = x * np.random.default_rng(5).normal(3, 1, 150)
    s = Sample(x, y)
    while s.n > 10:
        s = without(s, -1)
    assert s.best_fit().slope == pytest.approx(stats.linregress(x[:10], y[:10]).slope, rel=1e-12)


def test_long_float_results_behave_as_tuples():
    x, y = np.random.default_rng(4).normal(size=(2, 3000))
    s = Sample(x.round(1), y)
    errors = s.errors(Line(1, 2))
    assert np.array(errors) == pytest.approx(y - 1 - 2 * x.round(1))
    assert errors == tuple(errors) == errors[:5] + errors[5:] == pickle.loads(pickle.dumps(errors))
    assert np.array(s.z_scores)[:, 1] == pytest.approx(stats.zscore(y, ddof=1))
    assert s.deviations[-1].y == pytest.approx(y[-1] - y.mean())
    expected = pd.Series(y).groupby(x.round(1)).mean()
    assert [strip.average for strip in strips(s)] == pytest.approx(expected.tolist())
    assert [strip.y[0] for strip in strips(Sample(x, y))] == y[x.argsort()].tolist()


def test_reordering_long_arrays_is_noticed():
    x, y = np.random.default_rng(0).normal(size=(2, 20_000))
    sample, order = Sample(x, y), y.argsort()
    x[:], y[:] = x[order], y[order]
    with pytest.raises(RegressionError, match="has changed"):
        sample.point(0)


@pytest.mark.parametrize("column", [list, np.array])
def test_points_can_be_taken_by_true_and_false(column):
    sample = Sample(column([1.0, 2.0, 3.0]), column([1.0, 3.0, 2.0]))
    assert sample.take(column([False, True, True])).points == ((2, 3), (3, 2))
    with pytest.raises(RegressionError, match="each of the 3 points"):
        sample.take(column([True, True]))


@pytest.mark.parametrize("column", [list, np.array])
def test_a_rule_meets_only_ordinary_numbers(column):
    sample = Sample(column([1.0, 2.0, 3.0]), column([1.0, 4.0, 16.0]))
    assert sample.map(lambda x, y: (x, [v**0.5 for v in y])).y == (1, 2, 4)
    assert sample.map(lambda x, y: (x, y.mean() - y)).y == (6, 3, -9)
    with pytest.raises(RegressionError, match="not by a column"):
        sample.map(lambda x, y: (x, y / x))
