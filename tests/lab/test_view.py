"""What the lab shows. The expected numbers are the report's."""

import json
import re

import numpy as np
import pytest

from gentlereg import Sample, datasets
from gentlereg.lab.layers import SCENES
from tests.lab.support import STUDY, facts, session, shapes, with_everything


def test_every_layer_has_the_reports_numbers():
    assert facts(with_everything().show()) == {
        "Your line": ["ŷ = 84"],
        "Line of best fit": ["ŷ ≈ 63.67 + 4x", "r ≈ 0.9897"],
        "Signed areas": ["s_xy = 8", "r ≈ 0.9897"],
        "Second point": ["about (6, 87.67)", "c = 0.5", "s_xx = 2", "s_xy = 8"],
        "Mean point": ["(x̄, ȳ) ≈ (5, 83.67)"],
        "SD line": ["ŷ ≈ 63.46 + 4.041x"],  # 7/√3
        "Weighted average of the pairs": ["slope = 4"],
        "Plain average of the pairs": ["slope = 4"],
        "Pair lines, as thick as they are heavy": [
            "AB: slope = 3, weight = 1",
            "AC: slope = 4, weight = 4",
            "BC: slope = 5, weight = 1",
        ],
        "Through the origin": ["ŷ ≈ 16.40x", "SSE ≈ 316.52"],  # 1263/77; 21033 − 1263²/77
    }


@pytest.mark.parametrize(
    ("a", "b", "sse", "verdict"),
    [
        ("68", "3", "= 4", "better"),
        ("64", "4", "= 1", "close"),
        ("191/3", "4", "≈ 0.67", "No line"),
    ],
)
def test_your_sse_against_the_least(a, b, sse, verdict):
    lab = session()
    lab.edit("type_coefficient", part="intercept", text=a)
    contest = lab.edit("type_coefficient", part="slope", text=b)["contest"]
    assert (contest["yours"], contest["least"]) == (f"SSE {sse}", "SSE ≈ 0.67")
    assert verdict in contest["verdict"]


def test_a_level_line_through_a_wide_cloud_is_not_called_close():
    assert session(datasets.galton()).show()["contest"]["verdict"] == "There is a better line."


def test_marks_stand_where_the_data_are():
    view = session(layers=["best"]).show()  # x runs from 3.4 to 6.6, and y from 77.6 to 90.4
    dots = [[0.1875, 0.1875], [0.5, 0.4219], [0.8125, 0.8125]]
    assert np.vstack(shapes(view, "data")) == pytest.approx(np.array(dots), abs=1e-3)
    assert np.array([point["at"] for point in view["points"]]) / 1e4 == pytest.approx(
        np.array(dots)
    )
    assert shapes(view, "error")[0][:, 1] == pytest.approx([0.1875, 0.1875, 0.5, 0.5], abs=1e-3)
    assert shapes(view, "best_fit")[0].ravel() == pytest.approx([0.026, 0, 1, 0.974], abs=1e-3)
    assert ">16</text>" in "".join(view["panel"]["parts"])


def test_a_crowd_is_drawn_from_floats_in_the_right_places():
    lab = session(datasets.hubble(), layers=["rectangles"])
    view = lab.edit("type_coefficient", part="slope", text="300")
    x, y = np.array(lab.state.data.points, float).T
    low, high = lab.state.window.y
    feet = (float(lab.state.line.intercept) + 300 * x - low) / (high - low)
    squares = [shape for shape in shapes(view, "error") if len(shape) == 4]
    assert [square[2, 1] for square in squares] == pytest.approx(feet, abs=1e-3)
    areas = (x - x.mean()) * (y - y.mean())
    assert len(shapes(view, "positive")) == sum(areas > 0)
    assert len(shapes(view, "negative")) == sum(areas < 0) > 0


@pytest.mark.parametrize("width", [288, 700])
def test_the_pictures_are_laid_out_for_the_screen_and_line_up(width):
    lab = session(layers=["residuals"])
    lab.resize(width, 800)
    panel, under = (lab.frame()[name] for name in ("panel", "residuals"))
    assert panel["size"][0] == under["size"][0] == width
    for side in ("left", "right"):
        assert panel["frame"][side] == pytest.approx(under["frame"][side])


def test_the_axes_stay_still_while_a_point_is_dragged():
    lab = with_everything()
    before = lab.show()["panel"]
    after = lab.gesture("drag_point", index=0, across=0.1, up=0.95)["panel"]
    assert (after["frame"], after["size"]) == (before["frame"], before["size"])
    assert after["parts"] != before["parts"]


def test_the_counter_example_parts_the_two_averages():
    shown = facts(session(Sample([1, 2, 10], [10, 2, 14]), "pair-slopes").show())
    assert shown["Plain average of the pairs"] == ["slope ≈ −2.02"]  # −109/54
    assert shown["Weighted average of the pairs"] == ["slope ≈ 0.85"]  # 62/73


@pytest.mark.parametrize(
    ("x", "scene", "fact", "words"),
    [
        ([1, 1, 3], "pair-slopes", "Plain average of the pairs", "A and B have the same x"),
        ([1, 1, 3, 3], "pair-slopes", "Plain average of the pairs", "2 of the 6 pairs"),
        ([1, 3, 3], "perfect-line", "Slopes between pairs", "B and C have the same x"),
    ],
)
def test_a_pair_with_no_slope_is_said_to_be_left_out(x, scene, fact, words):
    _, sentence = facts(session(Sample(x, range(len(x))), scene).show())[fact]
    assert sentence.startswith(words)
    assert sentence.endswith("left out")


def test_a_point_off_a_perfect_line_parts_the_pair_slopes():
    lab = session(Sample([1, 4, 5], [5, 11, 13]), "perfect-line")
    assert facts(lab.show())["Slopes between pairs"] == ["every one is 2"]
    assert facts(lab.show())["Ratio of the spreads"] == ["s_y/s_x = 2"]
    moved = lab.edit("type_cell", row=2, axis="y", text="17")
    assert facts(moved)["Slopes between pairs"] == ["from 2 to 6"]


def test_an_outlier_is_compared_with_the_starting_line():
    moved = session(STUDY, "outlier").edit("type_cell", row=2, axis="y", text="74")
    assert facts(moved)["At the start"] == ["ŷ ≈ 63.67 + 4x"]
    assert facts(moved)["Line of best fit"][0] == "ŷ = 94 − 3x"


@pytest.mark.parametrize("scene", SCENES)
def test_every_scene_has_a_picture_and_numbers(scene):
    view = session(STUDY, scene).show()
    assert view["notes"] == []
    assert view["facts"]
    assert len(shapes(view, "data")) == len(view["points"]) == 3


def test_the_slider_covers_inequality_4_2():
    lab = session(layers=["second"])
    slider = lab.show()["c"]
    assert facts(lab.edit("slide_c", steps=slider["min"]))["Second point"][1] == "c = −0.5"
    assert facts(lab.edit("slide_c", steps=slider["max"]))["Second point"][1] == "c = 0.5"
    at_zero = lab.edit("slide_c", steps=0)
    assert "Second point" not in facts(at_zero)
    assert "mean point again" in at_zero["notes"][0]


def test_the_residual_plot_follows_your_line_until_the_best_is_revealed():
    lab = session(layers=["residuals"])
    assert lab.show()["residuals"]["name"] == "errors of your line"
    view = lab.edit("switch", layer="best", on=True)
    a, b, c = (dot[0, 1] - 0.5 for dot in shapes(view, "data", "residuals"))
    assert (a, b) == (c, pytest.approx(-2 * c, abs=2e-3))  # 1/3, −2/3, 1/3
    assert c > 0


def no_numbers(view):
    return not (view["facts"] or view["contest"] or view["residuals"] or view["c"])


def test_one_column_of_points_explains_itself():
    lab = with_everything()
    lab.edit("type_cell", row=0, axis="x", text="5")
    view = lab.edit("type_cell", row=2, axis="x", text="5")
    assert no_numbers(view)
    assert len(view["points"]) == 3
    assert "Every x is the same" in view["spoken"]
    assert lab.solution().startswith("<p>Every x is the same")


def test_too_few_points_explain_themselves():
    lab = with_everything()
    lab.edit("delete_point", index=0)
    for words in ("only one point", "no points"):
        view = lab.edit("delete_point", index=0)
        assert no_numbers(view)
        assert words in view["notes"][0]
        assert words in lab.solution()


def test_a_level_sample_has_a_line_but_no_r():
    view = with_everything(Sample([1, 2, 3], [0.1] * 3)).show()
    assert facts(view)["Line of best fit"] == ["ŷ = 0.1", "no r, as every y is the same"]
    assert view["notes"][0].startswith("SD line: Every y is the same")


def test_too_many_pairs_are_not_drawn_but_still_averaged():
    view = session(datasets.galton(), layers=["pairs"]).show()
    assert "too many pairs" in view["notes"][0]
    assert not shapes(view, "pair_line")
    assert facts(view)["Weighted average of the pairs"] == ["slope ≈ 0.6463"]


def test_a_picture_of_only_some_points_says_so():
    lab = with_everything()
    view = lab.load_table("\n".join(f"{i},{3 * i}" for i in range(2000)).encode())
    assert any("1,500 of the 2,000 points" in note for note in view["notes"])
    assert view["points"] == []
    assert facts(view)["Mean point"] == ["(x̄, ȳ) = (999.5, 2998.5)"]


def test_points_too_close_to_draw_still_get_their_line():
    view = session(Sample([10**18, 10**18 + 1], [1, 3]), layers=["best"]).show()
    assert view["panel"] is None
    assert "too close together to draw" in view["notes"][0]
    assert facts(view)["Line of best fit"][0].endswith("+ 2x")


def test_years_keep_the_digits_that_the_line_needs():
    view = session(Sample([2001, 2002, 2004], [1, 2, 2]), layers=["best"]).show()
    a, b = facts(view)["Line of best fit"][0][4:-1].replace("−", "-").split(" + ")
    assert float(a) + float(b) * 2002 == pytest.approx(11 / 7, abs=0.01)


@pytest.mark.parametrize("sample", [STUDY, datasets.hubble()])
@pytest.mark.parametrize("slope", ["1e20", "1e290"])
def test_a_line_far_out_of_the_picture_keeps_its_handles_in_reach(sample, slope):
    sample = sample.map(lambda x, y: (10**20 * (x + 5), y))
    view = session(sample).edit("type_coefficient", part="slope", text=slope)
    assert [handle["at"][1] for handle in view["handles"]] == [10000, 10000]
    assert not re.search(r"\b(nan|inf)\b", json.dumps(view, allow_nan=False))
