"""The figures of Chapters 10 to 13 put their marks where arithmetic by hand says they belong."""

import pytest

from gentlereg import Line, RegressionError, Sample, datasets, figures, straighten
from gentlereg.figures.marks import Area, Bars, Curve, Role, Vertical
from tests.figures.catalogue import course_catalogue
from tests.figures.test_labels import all_faults
from tests.figures.test_later_chapters import lines, marks, places, strokes


@pytest.fixture(scope="module")
def drawn():
    return course_catalogue()


def count(figure, role):
    return sum(height for bars in marks(figure, Bars, role) for _, _, height in bars.bars)


def test_labels_are_whole_and_clear(drawn):
    assert all_faults(drawn) == []


def test_a_sample_is_filled_in_its_population():
    figure = figures.from_population(Sample([1, 1, 3, 3], [2, 6, 2, 6]), [0, 3])
    assert places(figure, Role.DATA) == [(1, 2), (3, 6)]
    assert lines(figure) == {Role.TRIAL_LINE: Line(4, 0), Role.BEST_FIT: Line(0, 2)}


def test_three_points_show_all_six_shuffles(drawn):
    titles = [panel.title for panel in drawn["shuffles"].panels]
    assert titles == ["Real: b = 4", "b = 1.5", "b = 2.5", "b = −1.5", "b = −2.5", "b = −4"]
    assert len(drawn["some_shuffles"].panels) == 4


def test_shuffles_that_tie_with_the_real_slope_are_red(drawn):
    figure = drawn["shuffle_histogram"]
    assert (count(figure, Role.BAR), count(figure, Role.EXTREME_BAR)) == (24, 8)
    assert [line.x for line in marks(figure, Vertical)] == [2, -2]


def test_each_coin_has_its_other_side(drawn):
    assert places(drawn["coin_tosses"], Role.GUIDE) == [(1, 5), (2, 5), (4, 9), (5, 11)]


def test_an_interval_that_misses_is_counted(drawn):
    assert "2 contain it and 1 miss it" in drawn["caught_or_missed"].alt


def test_the_band_for_one_point_holds_the_band_for_the_mean(drawn):
    wide, narrow = marks(drawn["bands"], Area)
    assert (wide.role, narrow.role) == (Role.PREDICTION_BAND, Role.MEAN_BAND)
    _, upper_wide, _, upper_narrow = (edge.points for edge in marks(drawn["bands"], Curve))
    assert all(p[1] > q[1] + 500 for p, q in zip(upper_wide, upper_narrow, strict=True))


@pytest.mark.parametrize(
    ("sample", "words"),
    [
        (datasets.anscombe("I"), "an even band"),
        (datasets.anscombe("II"), "an arch"),
        (datasets.anscombe("III"), "one point is far"),
        (Sample(range(20), [x * (-1) ** x for x in range(20)]), "spread out towards the right"),
    ],
)
def test_alt_text_names_the_pattern_of_the_errors(sample, words):
    assert words in figures.residual_plots({"A": sample}).alt


def test_log_axes_keep_the_original_names(drawn):
    [panel] = drawn["straightened"].panels
    assert (panel.x.name, panel.x.log_base) == ("body mass (kg), log scale", 10)
    plain = figures.straightened(straighten(Sample([1, 2, 3], [1, 4, 9]), "square"), log_axes=True)
    assert plain.panels[0].x.log_base is None


def test_the_curve_goes_on_to_the_later_points(drawn):
    fitted, beyond = marks(drawn["curve_fit"], Curve)
    assert (fitted.points[0], beyond.points[0], beyond.points[-1]) == ((0, 8), (3, 512), (5, 8192))


def test_after_straightening_the_heights_are_doublings(drawn):
    assert places(drawn["before_and_after"], Role.DATA, 1) == [(0, 3), (1, 5), (2, 7), (3, 9)]


def test_the_line_joins_the_two_means(drawn):
    assert places(drawn["two_means"], Role.MEAN_POINT) == [(0, 10), (1, 16)]
    with pytest.raises(RegressionError, match="0 or 1"):
        figures.two_means(Sample([1, 2], [3, 4]))


def test_each_group_has_the_common_slope_through_its_own_mean_point(drawn):
    assert strokes(drawn["common_slope"], None) == [((1, 77), (3, 83)), ((5, 54), (9, 66))]


def test_the_third_fit_is_of_the_errors_of_the_first_two(drawn):
    assert places(drawn["three_fits"], Role.DATA, 2) == [(1, 1), (-1, 1), (-1, -5), (1, 3)]
