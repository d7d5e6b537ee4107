"""Each figure's marks say what the mathematics says. Expected values are the report's."""

from fractions import Fraction as F

import numpy as np
import pytest

from gentlereg import Line, RegressionError, Sample, datasets, figures
from gentlereg.figures.marks import Curve, Dots, Rectangle, Role, Rule, Segment, Square
from gentlereg.figures.plot import Plot
from tests.figures.catalogue import TRIPLES, catalogue, triple

STUDY = triple("report")
LINES = {"AB": Line(68, 3), "AC": Line(64, 4), "BC": Line(58, 5), "ABC": Line(F(191, 3), 4)}


def marks(figure, kind, role=None, panel=0):
    every = figure.panels[panel].marks
    return [mark for mark in every if isinstance(mark, kind) and role in (None, mark.role)]


def area(square):
    (_, top), (_, foot) = square.points
    return (top - foot) ** 2


def xs(mark):
    return tuple(x for x, _ in mark.points)


def test_figure_1_steps_from_the_mean_point_to_the_second_point():
    run, rise = marks(figures.two_points(STUDY), Segment)
    assert (*run.points, rise.points[1]) == ((5, F(251, 3)), (6, F(251, 3)), (6, F(263, 3)))
    assert (run.label, rise.label) == ("c s_xx = 1", "c s_xy = 4")


def test_the_range_of_c_is_marked_at_its_ends():
    ends = marks(figures.c_range(STUDY), Dots, Role.SECOND_POINT)
    assert [(end.points[0][0], *end.labels) for end in ends] == [(4, "c = −0.5"), (6, "c = 0.5")]


def test_rectangles_add_up_to_s_xy_and_show_their_sign():
    boxes = marks(figures.rectangles(triple("counter")), Rectangle)
    areas = [(q[0] - p[0]) * (q[1] - p[1]) for p, q in (box.points for box in boxes)]
    assert sum(areas) == F(124, 3)
    assert [box.role for box in boxes] == [Role.NEGATIVE, Role.POSITIVE, Role.POSITIVE]


def test_points_that_coincide_share_a_rectangle():
    boxes = marks(figures.rectangles(Sample([1, 1, 4], [2, 2, 8])), Rectangle)
    assert [box.label for box in boxes] == ["+2", "+8"]


def test_deviations_in_x_and_in_y_have_a_panel_each():
    figure = figures.deviations(Sample([1, 2, 6], [5, 9, 7]))
    labels = [[arrow.label for arrow in marks(figure, Segment, panel=k)] for k in (0, 1)]
    assert labels == [["−2", "−1", "+3"], ["−2", "+2"]]


def test_mirror_lines_keep_their_own_names():
    fare, left = Sample([1, 2], [3, 5], y_name="fare"), Sample([1, 2], [5, 3], y_name="left")
    assert not figures.mirror_lines(fare, left).shared


def test_each_pattern_is_what_its_title_says():
    panels = figures.patterns().panels
    strong, weak, arch, _ = (np.array(p.marks[0].points, dtype=float).T for p in panels)
    assert np.corrcoef(strong)[0, 1] > 0.9
    assert -0.6 < np.corrcoef(weak)[0, 1] < -0.3
    assert np.corrcoef(arch[0] ** 2, arch[1])[0, 1] < -0.9
    ((x, y),) = panels[3].marks[1].points
    assert float(y) < np.polyval(np.polyfit(*strong, 1), float(x)) - 2 * strong[1].std()


def test_squares_add_up_to_each_sse():
    figure = figures.error_squares(STUDY, LINES)
    totals = [sum(area(s) for s in marks(figure, Square, panel=i)) for i in range(4)]
    assert totals == [4, 1, 4, F(2, 3)]
    assert [panel.title for panel in figure.panels][2:] == ["BC: SSE = 4", "ABC: SSE ≈ 0.67"]


def test_errors_keep_their_sign():
    strokes = marks(figures.errors(STUDY, LINES["ABC"]), Segment)
    assert [stroke.label for stroke in strokes] == ["e ≈ +0.33", "e ≈ −0.67", "e ≈ +0.33"]


def test_pair_lines_are_as_thick_as_they_are_heavy():
    ab, ac, bc = marks(figures.pair_lines(STUDY, weighted=True), Rule, Role.PAIR_LINE)
    assert ac.weight == 4 * ab.weight == 4 * bc.weight


def test_the_beam_balances_on_its_pivot():
    figure = figures.slope_balance(triple("counter"))
    (weights,), pivot = marks(figure, Dots), marks(figure, Curve)[0].points[0][0]
    assert pivot == F(62, 73)
    turning = [
        size * (x - pivot) for (x, _), size in zip(weights.points, weights.sizes, strict=True)
    ]
    assert sum(turning) == pytest.approx(0, abs=1e-9)


def test_the_counter_example_has_slopes_of_opposite_sign():
    slopes = [rule.line.slope for rule in marks(figures.averages(triple("counter")), Rule)]
    assert slopes == [F(62, 73), F(-109, 54)]


def test_every_line_on_a_contour_has_the_same_sse():
    rings = marks(figures.sse_contours(STUDY), Curve)
    x, y = np.array(TRIPLES["report"])
    for ring, level in zip(rings, (4 / 3, 10 / 3), strict=True):
        totals = [((y - float(a) - float(b) * x) ** 2).sum() for a, b in ring.points]
        assert totals == pytest.approx([level] * len(totals))


@pytest.mark.parametrize(("through_origin", "slope"), [(False, 4), (True, F(1263, 77))])
def test_the_parabola_is_lowest_at_the_best_slope(through_origin, slope):
    (curve,) = marks(figures.sse_parabola(STUDY, through_origin), Curve)
    assert min(curve.points, key=lambda point: point[1])[0] == slope


def test_bars_lie_end_to_end():
    bars = marks(figures.split_bars(STUDY, LINES), Rectangle)
    spans = list(map(xs, bars))
    assert spans == [(0, F(2, 3)), (F(2, 3), F(8, 3)), (F(8, 3), 4)]


def test_only_the_extrapolated_part_is_dashed():
    strokes = marks(figures.fit(STUDY, predict=[5, "9"]), Segment)
    assert [(*xs(s), s.dashed) for s in strokes] == [(4, 6, False), (6, 9, True)]


def test_both_sd_lines_are_drawn_when_r_is_zero():
    rules = marks(figures.sd_line(triple("r_zero")), Rule, Role.SD_LINE)
    assert [rule.line.slope for rule in rules] == pytest.approx([75**0.5, -(75**0.5)])


def test_the_gallery_is_labelled_with_its_own_r():
    for panel in figures.r_gallery().panels:
        r = np.corrcoef(np.array(panel.marks[0].points, dtype=float).T)[0, 1]
        assert float(panel.title.split()[-1].replace("−", "-")) == pytest.approx(r, abs=0.005)


def test_points_that_coincide_make_one_larger_dot():
    (dots,) = Plot(Sample([1, 1, 2], [5, 5, 7])).points().marks
    assert (dots.points, dots.sizes, dots.labels) == ([(1, 5), (2, 7)], [2, 1], ["A, B", "C"])
    assert sum(Plot(datasets.galton()).points().marks[0].sizes) == 928


def test_residuals_stand_about_zero():
    assert Plot(STUDY).residuals(LINES["AC"]).marks[-1].points == [(4, 0), (5, -1), (6, 0)]


@pytest.mark.parametrize("name", TRIPLES)
def test_alt_text_is_short_and_follows_the_data(name):
    others = catalogue(Sample([10, 21, 47], [3, 1, 9]))
    for key, figure in catalogue(triple(name)).items():
        assert len(figure.alt.split()) <= 62, key
        assert figure.alt != others[key].alt, key


@pytest.mark.parametrize(
    ("draw", "message"),
    [
        (lambda: figures.error_squares(STUDY, {}), "from 1 to 4"),
        (lambda: figures.split_bars(STUDY, {}), "at least one line"),
        (lambda: figures.r_scales_slope([]), "at least one sample"),
        (lambda: figures.side_by_side({}), "at least one sample"),
        (lambda: figures.residual_plots({}), "at least one sample"),
        (lambda: figures.sample_lines([], LINES["AB"]), "at least one sample"),
        (lambda: figures.lurking({}), "at least one group"),
        (lambda: figures.pooled_and_apart({}), "at least one group"),
        (lambda: figures.common_slope({}), "at least one group"),
        (lambda: figures.pull(STUDY, [], 1), "at least one point"),
        (lambda: figures.standard_units(STUDY, []), "at least one x"),
        (lambda: figures.fraction_bars([]), "at least one fraction"),
        (lambda: figures.two_points(STUDY, c=0), "mean point again"),
        (lambda: figures.spread(triple("r_zero")), "r is 0"),
        (lambda: figures.z_scores(Sample([1, 2], [3, 3])), "Every y is the same"),
    ],
)
def test_an_impossible_figure_says_why(draw, message):
    with pytest.raises(RegressionError, match=message):
        draw()
