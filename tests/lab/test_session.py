"""What a reader can do. The example's picture runs from 3.4 to 6.6, and from 77.6 to 90.4."""

import json
from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gentlereg import Line, RegressionError, Sample, datasets
from gentlereg.lab.dispatch import answer
from gentlereg.lab.drafts import NO_DRAFTS
from gentlereg.lab.layers import CHOICES
from gentlereg.lab.link import from_link
from gentlereg.lab.session import starting_link
from tests.lab.support import STUDY, session


def points(lab):
    return lab.state.data.points


def test_a_dragged_point_stops_on_round_numbers():
    lab = session()
    frame = lab.gesture("drag_point", index=1, across=0.6137, up=0.7219)
    assert points(lab) == ((4, 80), (Fraction("5.35"), Fraction("86.8")), (6, 88))
    assert frame["held"]["name"] == "Point B (5.35, 86.8)"


def test_a_whole_drag_is_one_step_to_undo():
    lab = session()
    for up in (0.5, 0.6, 0.99):
        lab.gesture("drag_point", index=1, across=0.5, up=up)
    lab.edit("drop_point", index=1)
    lab.edit("delete_point", index=0)
    lab.undo()
    assert len(points(lab)) == 3
    assert not lab.undo()["canUndo"]
    assert lab.state == lab.example


def test_redo_goes_forward_until_something_else_is_done():
    lab = session(scene="outlier")
    lab.edit("delete_point", index=0)
    lab.reset()
    lab.undo()
    assert lab.undo()["canRedo"]
    lab.redo()
    assert points(lab) == ((5, 83), (6, 88))
    assert not lab.edit("delete_point", index=0)["canRedo"]


def test_your_line_slides_without_turning():
    lab = session()
    lab.edit("type_coefficient", part="slope", text="2")
    lab.edit("drag_line", across=0.5, up=0.5)
    assert lab.state.line == Line(74, 2)  # through (5, 84)


@pytest.mark.parametrize(
    "mend", [{"name": "type_cell", "axis": "y", "text": "88"}, {"name": "delete_row"}]
)
def test_the_axes_shrink_when_the_point_that_stretched_them_goes(mend):
    lab = session()
    lab.edit("type_cell", row=2, axis="y", text="8800")
    assert lab.state.window.y.high > 8800
    lab.edit(row=2, **mend)
    assert 75 < lab.state.window.y.low < lab.state.window.y.high < 95


def test_the_axes_stay_still_in_a_drag_and_grow_for_a_point_dropped_at_the_edge():
    lab = session()
    window = lab.state.window
    lab.gesture("drag_point", index=2, across=3, up=0.5)
    assert lab.state.window == window
    assert 6.5 < points(lab)[2].x < 6.6
    lab.edit("drop_point", index=2)
    assert lab.state.window.x.high > 7
    assert lab.state.window.y == window.y


def test_moving_one_point_rounds_no_other_digit():
    sample = Sample(["4.123456789", 5, "6.000000001"], ["80.55555", 83, 88])
    lab = session(sample)
    lab.gesture("drag_point", index=1, across=0.4, up=0.4)
    lab.edit("nudge_point", index=0, across=0, up=1)
    assert points(lab)[0] == (Fraction("4.123456789"), Fraction("80.65555"))
    assert points(lab)[2] == sample.points[2]
    assert [box["text"] for box in lab.details(0)["rows"][0]["boxes"]] == [
        "4.123456789",
        "80.65555",
    ]


def test_a_handle_turns_your_line_about_the_other():
    lab = session()
    lab.edit("drag_handle", index=1, across=0.1, up=0.8125)
    assert lab.state.line == Line.through(("3.65", 84), ("6.35", 88))
    lab.edit("nudge_handle", index=0, across=0, up=-10)
    assert lab.state.line == Line.through(("3.65", 83), ("6.35", 88))


@pytest.mark.parametrize(("typed", "value"), [("−2,5", -2.5), (" 1e3 ", 1000), ("7/2", 3.5)])
def test_a_typed_value_is_used_and_kept_in_view(typed, value):
    lab = session()
    view = lab.edit("type_cell", row=0, axis="x", text=typed)
    assert points(lab)[0] == (value, 80)
    assert all(0 < place < 10000 for point in view["points"] for place in point["at"])


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("8O", "cannot be read"),
        ("", "is empty"),
        ("1,200", "two ways"),
        ("1/3", "never ends"),
    ],
)
def test_a_bad_value_moves_no_point(typed, why):
    lab = session()
    lab.edit("type_cell", row=0, axis="y", text=typed)
    assert why in lab.details(0)["faults"][0]
    assert lab.state.data == lab.example.data


def test_reset_goes_back_to_the_data_set_and_can_be_undone():
    lab = session()
    lab.load_bundled("Anscombe II")
    lab.edit("add_point", across=0.5, up=0.5)
    assert lab.reset()["source"] == "Anscombe II"
    assert points(lab) == datasets.anscombe("II").points
    assert len(lab.undo()["points"]) == 12
    lab.undo()
    assert lab.undo()["source"] == "example"
    lab.reset()
    assert points(lab) == STUDY.points


def test_added_points_do_not_hide_each_other():
    lab = session()
    lab.load_bundled("blank")
    for _ in range(12):
        lab.edit("add_point")
    assert len(set(points(lab))) == 12


def test_the_origin_comes_into_view_with_its_line():
    window = session(layers=["origin"]).state.window
    assert window.x.low < 0 > window.y.low


def test_the_table_comes_a_page_at_a_time():
    lab = session(datasets.hubble())
    last = lab.details(99)
    assert (last["page"], last["pages"], last["range"]) == (2, 3, "21 to 24 of 24")
    assert [row["label"] for row in last["rows"]] == list("UVWX")


def test_a_scene_must_exist():
    with pytest.raises(RegressionError, match="Choose from"):
        starting_link("outliers", STUDY)


def test_dispatch_speaks_json_and_turns_a_refusal_into_a_message():
    def call(*request):
        return json.loads(answer(json.dumps(request)))

    number = call("dispatch", "open_session", {"scene": "lab", "link": starting_link("lab", STUDY)})
    assert call(number["value"], "show", {})["value"]["contest"]["yours"] == "SSE = 33"
    assert "damaged" in call(number["value"], "load_link", {"link": "v1-oops"})["error"]


PLACE = {"across": st.floats(-1, 2), "up": st.floats(-1, 2)}
STEP = {"across": st.integers(-10, 10), "up": st.integers(-10, 10)}
TEXT = st.sampled_from(["0", "5", "-3.25", "1e9", "1e-9", "1e250", "1e399"])
INDEX = st.integers(0, 1)
EDITS = {
    "drag_point": {"index": INDEX, **PLACE},
    "drop_point": {"index": INDEX},
    "nudge_point": {"index": INDEX, **STEP},
    "type_cell": {"row": INDEX, "axis": st.sampled_from("xy"), "text": TEXT},
    "add_point": PLACE,
    "drag_handle": {"index": INDEX, **PLACE},
    "drag_line": PLACE,
    "drop_handle": {"index": INDEX},
    "nudge_handle": {"index": INDEX, **STEP},
    "type_coefficient": {"part": st.sampled_from(["intercept", "slope"]), "text": TEXT},
    "slide_c": {"steps": st.integers(-5, 5)},
    "switch": {"layer": st.sampled_from(list(CHOICES)), "on": st.booleans()},
    "refit": {},
}
ANY_EDIT = st.one_of(st.fixed_dictionaries({"name": st.just(k), **v}) for k, v in EDITS.items())


@given(st.lists(ANY_EDIT, max_size=12))
def test_any_edits_give_a_view_and_a_true_link_and_can_be_undone(edits):
    lab = session()
    for edit in edits:
        try:
            json.dumps(lab.edit(**edit), allow_nan=False)
        except RegressionError:
            continue
    if link := lab.details(0)["link"]:
        assert from_link(link) == replace(lab.state, drafts=NO_DRAFTS)
    while lab.undo()["canUndo"]:
        pass
    assert lab.state == lab.example
