"""The figures of Chapters 7 to 9 put their marks where arithmetic by hand says they belong."""

from fractions import Fraction

import pytest

from gentlereg import Line, RegressionError, Sample, datasets
from gentlereg.core.units import change_units
from gentlereg.figures import in_groups, misleading, to_the_mean, using_a_line
from gentlereg.figures.marks import Curve, Dots, Role, Rule, Segment, Square
from tests.figures.test_marks import area, marks, xs

# ŷ = 2 + 2x, with errors 1, −2, 2, −1 and the mean point (3, 8)
PLANTS = Sample([1, 2, 4, 5], [5, 4, 12, 11])
# The mean point is (3, 6), s_xx = 4, s_xy = 12, s_yy = 100: slopes 3 and 5, and r = 0.6
STRIPS = Sample([2, 2, 4, 4], [-1, 7, 5, 13])
# Each group falls by 1 a step; pooled, s_xy = s_xx = 20
GROUPS = {"small": Sample([1, 3], [16, 14]), "large": Sample([5, 7], [22, 20])}


def places(figure, role, panel=0):
    return [point for dots in marks(figure, Dots, role, panel) for point in dots.points]


def lines(figure, panel=0):
    return {rule.role: rule.line for rule in marks(figure, Rule, panel=panel)}


def strokes(figure, role, panel=0):
    return [tuple(stroke.points) for stroke in marks(figure, Segment, role, panel)]


def test_the_step_lies_on_the_line_and_carries_units():
    figure = using_a_line.slope_step(PLANTS, 2, 3, "weeks", "cm")
    assert strokes(figure, Role.STEP) == [((2, 6), (5, 6)), ((5, 6), (5, 12))]
    assert [stroke.label for stroke in marks(figure, Segment)] == ["3 weeks", "6 cm"]


def test_a_prediction_stands_among_the_points_with_its_x():
    figure = using_a_line.prediction(STRIPS, 4, "g")
    assert places(figure, Role.HIGHLIGHT) == [(4, 5), (4, 13)]
    assert places(figure, Role.STEP) == [(4, 9)]
    assert "from 5 to 13 g" in figure.alt


def test_the_line_is_solid_only_among_the_data():
    figure = using_a_line.extrapolation(PLANTS, 9, "cm")
    spans = {xs(s): s.dashed for s in marks(figure, Segment)}
    assert spans == {(1, 5): False, (1, 0): True, (5, 9): True}
    assert places(figure, Role.HIGHLIGHT) == [(9, 20)]


def test_the_squares_of_the_gain_share_one_scale():
    figure = using_a_line.gain(PLANTS)
    areas = [[area(s) for s in marks(figure, Square, panel=k)] for k in (0, 1)]
    assert areas == [[9, 16, 16, 9], [1, 4, 4, 1]]
    assert figure.shared


def test_new_units_change_the_slope_in_the_title_but_not_r():
    figure = using_a_line.two_units(STRIPS, change_units(STRIPS, y_times=10))
    assert [p.title for p in figure.panels] == ["slope = 3, r = 0.6", "slope = 30, r = 0.6"]


def test_errors_start_from_the_mean_and_then_from_zero():
    figure = using_a_line.two_opponents(PLANTS)
    assert [{foot[1] for foot, _ in strokes(figure, Role.ERROR, k)} for k in (0, 1)] == [{8}, {0}]
    assert "50 and to 306" in figure.alt


def test_one_strip_compares_its_average_with_the_sd_line():
    figure = to_the_mean.one_strip(STRIPS, 4)
    assert places(figure, Role.HIGHLIGHT) == [(4, 9)]
    assert places(figure, Role.SD_LINE) == [(4, 11)]


def test_strip_averages_with_both_slopes():
    figure = to_the_mean.strip_averages(STRIPS)
    assert places(figure, Role.HIGHLIGHT) == [(2, 3), (4, 9)]
    assert lines(figure) == {Role.BEST_FIT: Line(-3, 3), Role.SD_LINE: Line(-9, 5)}


@pytest.mark.parametrize("way", [1, -1])
def test_in_z_scores_the_arrow_points_towards_zero(way):
    figure = to_the_mean.standard_units(Sample([1, 3, 5], [10 * way, 30 * way, 20 * way]), [7])
    assert strokes(figure, Role.HIGHLIGHT) == [((2, 2 * way), (2, way))]
    assert lines(figure) == {Role.SD_LINE: Line(0, way), Role.BEST_FIT: Line(0, way / 2)}


def test_two_rounds_joins_each_x_to_its_average():
    assert strokes(to_the_mean.two_rounds(STRIPS), None) == [((0, 2), (1, 3)), ((0, 4), (1, 9))]


def test_horizontal_strips_are_drawn_on_the_usual_axes():
    figure = to_the_mean.both_lines(Sample([1, 3, 5, 7], [10, 10, 20, 20]))
    assert places(figure, Role.HIGHLIGHT) == [(2, 10), (6, 20)]
    assert places(figure, Role.DATA) == [(1, 10), (3, 10), (5, 20), (7, 20)]
    assert lines(figure)[Role.TRIAL_LINE] == Line(5, 2.5)  # it joins the two averages


@pytest.mark.parametrize(
    ("sample", "words"),
    [
        (datasets.anscombe("I"), "scatter on both sides"),
        (datasets.anscombe("II"), "curve in an arch"),
        (datasets.anscombe("III"), "an outlier at (13, 12.74)"),
        (datasets.anscombe("IV"), "10 points stand in a column at x = 8"),
        (Sample([1, 2, 3, 4, 5], [4, 1, 0, 1, 4]), "curve in a bowl"),
        (Sample([1, 2, 3], [4, 1, 4]), "the largest miss is 2"),
        (Sample([1, 2, 3, 4, 5], [2, 4, 6, 8, 10]), "exactly on the line"),
    ],
)
def test_alt_text_names_the_shape_of_the_points(sample, words):
    assert words in misleading.side_by_side({"A": sample}).alt


def test_the_residual_plot_rings_the_largest_error():
    figure = misleading.residual_plot(Sample([1, 2, 3], [4, 1, 4]))
    assert places(figure, Role.DATA) == [(1, 1), (2, -2), (3, 1)]
    assert places(figure, Role.HIGHLIGHT) == [(2, -2)]


def test_the_curve_spans_the_data():
    figure = misleading.with_curve(Sample([-2, 0, 2], [4, 0, 4]), lambda x: x * x)
    (curve,) = marks(figure, Curve)
    assert curve.points[::16] == [(-2, 4), (-1, 1), (0, 0), (1, 1), (2, 4)]
    assert lines(figure)[Role.BEST_FIT] == Line(Fraction(8, 3), 0)


def test_a_lift_in_the_middle_shifts_and_one_at_the_end_tilts():
    figure = misleading.pull(Sample([1, 2, 3], [1, 2, 3]), [1, 2], 6)
    assert [lines(figure, k)[Role.BEST_FIT] for k in (0, 1)] == [Line(2, 1), Line(-4, 4)]
    assert [lines(figure, k)[Role.TRIAL_LINE] for k in (0, 1)] == [Line(0, 1)] * 2
    assert strokes(figure, Role.HIGHLIGHT, 1) == [((3, 3), (3, 9))]


@pytest.mark.parametrize("draw", [in_groups.pooled_and_apart, in_groups.lurking])
def test_groups_keep_their_own_lines(draw):
    figure = draw(GROUPS)
    assert lines(figure)[Role.BEST_FIT] == Line(14, 1)
    assert strokes(figure, None, -1) == [((1, 16), (3, 14)), ((5, 22), (7, 20))]
    assert "−1 for small and −1 for large" in figure.alt


def test_another_line_is_told_apart_from_the_best():
    figure = misleading.beside_best_fit(PLANTS, Line(1, 3), "mine")
    assert lines(figure) == {Role.BEST_FIT: Line(2, 2), Role.TRIAL_LINE: Line(1, 3)}


def test_no_group_is_dropped_for_want_of_a_colour():
    with pytest.raises(RegressionError, match="only 5 groups"):
        in_groups.lurking(dict.fromkeys("PQRSTU", PLANTS))
