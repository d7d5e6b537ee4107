import json
import re
from fractions import Fraction

import pytest

from gentlereg import Sample, datasets
from gentlereg.explain.options import Options
from gentlereg.figures.marks import Dots, Role
from gentlereg.report import Report
from gentlereg.report.text_plot import residual_plot

STUDY = Sample([4, 5, 6], [80, 83, 88])
PENDULUM = Sample(
    [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1], [0.63, 0.9, 1.1, 1.27, 1.42, 1.55, 1.79, 2.01]
)
SLIP = Sample([1, 2, 3, 4, 5, 6, 7], [2, 4, 6, 8, 10, 12, 41])
ONE_COLUMN = Sample([8, 8, 8, 8, 19], [5, 7, 6, 8, 12])


def hand_ins(sample, origin=False):
    """What each format says, without line breaks."""
    report = Report(sample, Options(origin))
    picture = re.sub("<[^>]*>", " ", report.picture().web_svg())
    formats = report.text(), report.markdown(), report.page(), report.json(), picture
    return [" ".join(written.split()) for written in formats]


@pytest.mark.parametrize("origin", [False, True])
@pytest.mark.parametrize(
    ("sample", "warning"),
    [(PENDULUM, "follow a clear curve"), (SLIP, "It is point G, at (7, 41).")],
)
def test_every_format_gives_the_warning(sample, warning, origin):
    assert [warning in written for written in hand_ins(sample, origin)] == [True] * 5


@pytest.mark.parametrize("sample", [STUDY, datasets.galton(), Sample(range(2000), range(2000))])
def test_straight_data_get_no_warning(sample):
    assert not any("Be careful" in written for written in hand_ins(sample))


def test_the_slope_without_the_deciding_point_is_given():
    assert "Without it, the slope is 2." in hand_ins(SLIP)[0]
    assert "without it there is no slope" in hand_ins(ONE_COLUMN)[0]


@pytest.mark.parametrize(("origin", "last"), [(False, Fraction(1, 3)), (True, Fraction(-802, 77))])
def test_the_residual_plot_is_of_the_fitted_line(origin, last):
    """Through the origin, the last residual is 88 − 6 × 1263/77."""
    report = Report(STUDY, Options(origin))
    panel = report.picture().panels[1]
    [dots] = (mark for mark in panel.marks if isinstance(mark, Dots) and mark.role == Role.DATA)
    assert dots.points[-1] == (6, last)
    assert json.loads(report.json())["residuals"][-1] == {"x": 6, "e": float(last)}


def test_a_plot_in_characters():
    sample = Sample([1, 2, 4, 5], [5, 4, 12, 11])  # the residuals are 1, −2, 2 and −1
    lines = residual_plot(sample, sample.best_fit(), "ascii").split("\n")
    stars = {(row, line.index("*") - 9) for row, line in enumerate(lines) if "*" in line}
    assert stars == {(1, 36), (4, 0), (8, 48), (11, 12)}
    assert [line.split()[0] for line in lines[1::5]] == ["2", "0", "-2"]
    assert lines[-1].split() == ["1", "5", "x"]


def test_a_page_has_each_plot_in_its_place_and_every_point():
    sample = Sample(range(27), [1000 + x * x % 31 * 7 + 100 * x for x in range(27)])
    body = Report(sample, notes=["<Mine>"]).html()
    order = [
        "&lt;Mine&gt;",
        "rising line",
        "The data",
        "Checking",
        "The residual plot:",
        "What the",
    ]
    assert sorted(order, key=body.index) == order
    for written in (body, Report(sample).markdown()):
        assert all(str(y) in written.partition("All the data")[2] for y in sample.y)
