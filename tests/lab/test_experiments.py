"""The live figures of Chapters 10 to 12, without a browser."""

import re
from xml.etree import ElementTree

import numpy as np
import pytest
from scipy import stats

from gentlereg import Line, RegressionError, Sample, shuffle_test
from gentlereg.data import datasets
from gentlereg.figures.marks import Bars, Role, Segment
from gentlereg.lab import experiments

STUDY = Sample([4, 5, 6], [80, 83, 88])
DOUBLING = Sample(range(7), [3 * 2**k for k in range(7)])
SETUPS = {
    "shuffles": lambda: experiments.shuffles(datasets.draft_lottery()),
    "intervals": lambda: experiments.intervals(Line(2, 2), range(1, 9), 3),
    "logs": lambda: experiments.logs(datasets.mammals()),
}


def new(kind):
    return experiments.opened(SETUPS[kind]())


def run(experiment, *controls):
    """Press each control, and wait for it as the page does."""
    for control in controls:
        experiment.press(control)
        while experiment.pause() is not None:
            experiment.press("next")
    return experiment


def words(experiment):
    return experiment.words().replace("\N{NO-BREAK SPACE}", " ")


def bars(experiment, role=Role.BAR):
    marks = experiment.panels()[1].marks
    return [bar for m in marks if isinstance(m, Bars) and m.role == role for bar in m.bars]


def usable(experiment):
    return {control.label for control in experiment.controls() if control.on}


def test_one_shuffle_is_shown_alone_and_then_joins_the_histogram():
    lottery = new("shuffles")
    lottery.press("1")
    shown, real = lottery.on_show(), datasets.draft_lottery()
    assert (shown.x, sorted(shown.y)) == (real.x, sorted(real.y))
    slope = stats.linregress(np.array(shown.x, float), np.array(shown.y, float)).slope
    assert (bars(lottery), words(lottery)) == ([], f"Shuffle 1 has a slope of about {slope:.3f}.")
    assert lottery.pause() > 0
    lottery.press("next")
    [(left, right, height)] = bars(lottery)
    assert left <= slope <= right
    assert (height, lottery.pause()) == (1, None)
    assert "this shuffle" in lottery.view(328)["picture"]


def test_the_shuffles_are_those_of_the_shuffle_test_however_they_are_asked_for():
    sample = Sample(range(12), [3, 1, 4, 1, 5, 9, 2, 6, 5, 3, 5, 8])
    experiment = run(experiments.opened(experiments.shuffles(sample)), "1", "1000", "1", "100")
    test = shuffle_test(sample, 1102)
    assert experiment.test.slopes == pytest.approx(test.slopes, abs=1e-14)
    assert experiment.test.p == test.p
    assert f"{test.as_steep} of 1,102 shuffles are" in words(experiment)
    assert sum(bar[2] for bar in bars(experiment, Role.EXTREME_BAR)) == test.as_steep


def test_the_three_students_tie_with_the_real_slope_a_third_of_the_time():
    study = run(experiments.opened(experiments.shuffles(STUDY)), "1000", "1000", "1000")
    assert float(study.test.p) == pytest.approx(1 / 3, abs=0.03)
    assert len(bars(study)) == 6


def test_p_is_never_zero():
    assert words(run(new("shuffles"), "1000")).endswith("p = 1 ÷ 1,001 ≈ 0.000999.")


@pytest.mark.parametrize("kind", ["shuffles", "intervals"])
def test_hurried_presses_each_count_once(kind):
    hurried = new(kind)
    for control in ("1", "1", "100", "1", "100"):
        hurried.press(control)
    patient = run(new(kind), "1", "1", "1", "100", "100")
    assert run(hurried, "next").count == 203
    assert hurried.view(328) == patient.view(328)


@pytest.mark.parametrize("kind", ["shuffles", "intervals"])
def test_a_batch_can_be_stopped_and_starting_again_brings_new_luck(kind):
    experiment = new(kind)
    before = experiment.view(328)
    experiment.press("1000")
    assert "Stop" in usable(experiment)
    done = experiment.count
    assert 0 < run(experiment, "stop", "next").count == done < 1000
    assert "Stop" not in usable(experiment)
    assert run(experiment, "again").view(328) == before
    assert words(run(experiment, "1")) != words(run(new(kind), "1"))


def test_the_limit_is_kept_and_stated():
    study = run(experiments.opened(experiments.shuffles(STUDY)), "1", *["1000"] * 11, "1")
    assert sum(bar[2] for bar in bars(study)) == 10_000
    assert "The limit is 10,000." in words(study)
    assert usable(study) == {"Start again"}


@pytest.mark.parametrize("kind", ["shuffles", "intervals"])
def test_axes_stay_still_while_a_batch_arrives(kind):
    experiment, seen = new(kind), set()
    experiment.press("1000")
    while experiment.pause() is not None:
        seen.add(repr([(panel.x, panel.y) for panel in experiment.panels()]))
        experiment.press("next")
    assert len(seen) == 1


@pytest.mark.parametrize("level", [80, 95, 99])
def test_intervals_agree_with_scipy_and_are_counted_as_they_are_drawn(level):
    experiment = run(new("intervals"), "100", f"{level}%")
    drawn = [mark for mark in experiment.panels()[1].marks if isinstance(mark, Segment)]
    caught = 0
    for number, stroke in enumerate(drawn):
        sample = experiment.drawn(number)
        fit = stats.linregress(np.array(sample.x, float), np.array(sample.y, float))
        low, high = stats.t.interval(level / 100, 6, fit.slope, fit.stderr)
        assert (stroke.points[0][0], stroke.points[1][0]) == pytest.approx((low, high), abs=1e-10)
        assert (stroke.role == Role.CAUGHT) == (low <= 2 <= high)
        caught += low <= 2 <= high
    assert f"{caught} of 100 intervals catch the population's slope, 2." in words(experiment)


def test_intervals_cover_as_often_as_their_level_says():
    experiment = run(new("intervals"), "1000", "1000")
    for level in (80, 95, 99):
        caught = re.search(r"([\d,]+) of 2,000", words(run(experiment, f"{level}%")))[1]
        assert stats.binomtest(int(caught.replace(",", "")), 2000, level / 100).pvalue > 0.001


def test_the_ends_that_are_written_show_whether_an_interval_catches():
    experiment, verbs = run(new("intervals"), "80%"), set()
    for _ in range(150):
        found = re.search(r"from (\S+) to (\S+), which (\w+)", words(run(experiment, "1")))
        low, high = (float(end.replace("−", "-")) for end in found.groups()[:2])
        assert 2 not in (low, high)
        assert found[3] == ("catches" if low < 2 < high else "misses")
        verbs.add(found[3])
    assert len(verbs) == 2


@pytest.mark.parametrize("base", [2, 10])
def test_a_log_scale_straightens_doubling_and_an_axis_with_zero_has_no_switch(base):
    growth = experiments.opened(experiments.logs(DOUBLING, base))
    assert [control.label for control in growth.controls()] == ["Log scale for y", "Start again"]
    assert "bend away" in words(growth)
    assert words(run(growth, "y", "y")).endswith("adding 1 to x multiplies the predicted y by 2.")
    assert "bend away" in words(run(growth, "again"))


def test_the_mammals_need_both_log_scales():
    mammals, data = new("logs"), datasets.mammals()
    assert all("crowded" in words(run(mammals, "again", axis)) for axis in ("", "x", "y"))
    power = stats.linregress(np.log(np.array(data.x, float)), np.log(np.array(data.y, float))).slope
    ending = f"doubling x multiplies the predicted y by about {2**power:.2f}."
    assert words(run(mammals, "x")).endswith(ending)


@pytest.mark.parametrize("width", [288, 328, 660])
@pytest.mark.parametrize(
    ("kind", "controls"),
    [("shuffles", "1 100 1000 1000"), ("intervals", "1 100 1 99%"), ("logs", "y x again x")],
)
def test_the_picture_keeps_its_height_so_that_the_controls_do_not_move(kind, controls, width):
    experiment = new(kind)
    pictures = [run(experiment, c).view(width)["picture"] for c in ["", *controls.split()]]
    assert len({ElementTree.fromstring(picture).get("height") for picture in pictures}) == 1


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        (lambda: experiments.shuffles(datasets.galton()), "from 3 to 500 points, not 928"),
        (lambda: experiments.shuffles(Sample([1, 2, 3], [5, 5, 5])), "Every y is the same"),
        (lambda: experiments.intervals(Line(2, 2), [1, 2], 1), "from 3 to 100 points, not 2"),
        (lambda: experiments.intervals(Line(2, 2), [1, 2, 3], 0), "more than 0"),
        (lambda: experiments.logs(Sample([0, 1, 2], [-1, 1, 2])), "neither has a log scale"),
        (lambda: experiments.logs(STUDY, base=3), "2 or 10, not 3"),
    ],
)
def test_an_experiment_that_cannot_work_is_refused_while_the_book_builds(setup, cause):
    with pytest.raises(RegressionError, match=cause):
        setup()
