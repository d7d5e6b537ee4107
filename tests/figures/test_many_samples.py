"""Histograms, stacks of intervals, bands, curves and groups."""

import random
from fractions import Fraction

import numpy as np
import pytest

from gentlereg import Line, RegressionError, Sample, figures, groups, uncertainty
from gentlereg.figures import Figure, palette
from gentlereg.figures.drawing.sheet import Shape, Words
from gentlereg.figures.histogram import histogram
from gentlereg.figures.marks import Role, Segment, Vertical
from gentlereg.figures.plot import GROUPS, Plot
from tests.figures.test_labels import faults

CHANCE = random.Random(1)
SLOPES = [CHANCE.gauss(0, 1) for _ in range(2000)]
SPANS = [(b - 1.5, b + 1.5) for b in SLOPES[:40]]
CLOUD = Sample(range(20), [round(x + 3 * e, 1) for x, e in enumerate(SLOPES[:20])])
NAMES = "b", "count"


def intervals(spans, truth, rows=0):
    return figures.caught_or_missed(spans, truth, rows).panels[0]


def examples():
    seen, far = Vertical(2.1, label="your sample"), [b for b in SLOPES if abs(b) >= 2.1]
    five = {
        f"group {k}": Sample(range(k, k + 14), [6 * k + e for e in SLOPES[14 * k : 14 * k + 14]])
        for k in range(5)
    }
    panels = [
        histogram(SLOPES, far, NAMES, [seen]),
        histogram([-8, -5, -3, 3, 5, 8], [-8, 8], NAMES),
        histogram([], [], NAMES, span=(-1, 1)),
        intervals(SPANS, 0),
        intervals([], 0, rows=20),
        *figures.bands(uncertainty(CLOUD)).panels,
        Plot(CLOUD).points().curve(lambda x: x * x / 19, label="a curve"),
        *figures.pooled_and_apart(five).panels,
    ]
    return [Figure([panel], "An example.") for panel in panels]


def test_every_kind_is_drawn_with_clear_labels():
    for figure in examples():
        assert list(faults(figure)) == []
        assert "nan" not in figure.web_svg() + figure.svg()


def test_a_histogram_counts_as_numpy_does():
    far = [b for b in SLOPES if b > 1.03]
    every, dark = histogram(SLOPES, far, NAMES).marks
    for bars, values in [(every, SLOPES), (dark, far)]:
        for left, right, count in bars.bars:
            assert count == np.histogram(values, [float(left), float(right)])[0][0]
        assert sum(count for *_, count in bars.bars) == len(values)


def test_values_on_the_edges_of_bars_fall_symmetrically():
    bars, _ = histogram([Fraction(k, 10) for k in range(-43, 44)], [], NAMES).marks
    counts = [count for *_, count in bars.bars]
    assert counts == counts[::-1]
    assert set(counts) == {1, 2}


def test_a_span_keeps_a_filling_histogram_still():
    early, late = (histogram(SLOPES[:n], [], NAMES, span=(-4, 4)) for n in (3, 2000))
    assert early.x == late.x


def test_counts_get_whole_ticks_and_one_in_many_is_seen():
    sheet = Figure((histogram([1, 2], [], NAMES),), "").sheet()
    assert [w.text for w in sheet.items if isinstance(w, Words) and w.align == 1] == ["0", "1"]
    sheet = Figure((histogram([0] * 9999 + [5], [], NAMES),), "").sheet()
    bars = [s.spots for s in sheet.items if isinstance(s, Shape) and s.pen.role == Role.BAR]
    assert min(np.ptp(bar, axis=0)[1] for bar in bars) >= 1.5


def test_an_interval_that_ends_on_the_truth_catches_it_and_a_miss_differs_in_shape():
    marks = intervals([(1, 2), (2, 3), (3, 4)], 2).marks
    roles = [mark.role for mark in marks if isinstance(mark, Segment)]
    assert roles == [Role.CAUGHT, Role.CAUGHT, Role.MISSED]
    caught, missed = palette.STYLES[Role.CAUGHT], palette.STYLES[Role.MISSED]
    assert caught.dashes != missed.dashes
    assert caught.marker != missed.marker


def test_the_name_of_the_true_slope_stands_above_a_tall_stack_with_no_leader():
    figure = figures.caught_or_missed([(b - 3, b + 3) for b in SLOPES[:100]], 0)
    *_, before_it, label, _ = figure.sheet().items
    assert label.text == "population's slope"
    assert before_it.pen.role  # a mark, where a leader would have no role


def test_the_lines_of_many_samples_fill_their_panel():
    wild = Sample([0, 0, 1, 1], [-50, 50, -49, 51])  # its line is y = x
    (panel,) = figures.sample_lines([wild], Line(0, 2)).panels
    assert (min(panel.y.include), max(panel.y.include)) == (0, 2)


def test_a_band_is_all_in_view():
    sheet = figures.bands(uncertainty(CLOUD, 0.9999)).sheet()
    area = next(s for s in sheet.items if isinstance(s, Shape) and s.pen.fill)
    assert all(sheet.boxes[0].holds(*spot) for spot in area.spots)


def test_each_group_has_its_own_marker_and_a_lone_point_is_named():
    sample = Sample([1, 3, 4], [2, 6, 0])
    _, line, _, name = Plot(sample).groups(groups(sample, list("aab"))).marks
    assert (line.points, line.label, name.labels) == ([(1, 2), (3, 6)], "a", ["b"])
    assert len({palette.STYLES[role].marker for role in GROUPS}) == 5
    with pytest.raises(RegressionError, match="only 5 groups"):
        Plot(CLOUD).groups(groups(CLOUD, range(20)))
