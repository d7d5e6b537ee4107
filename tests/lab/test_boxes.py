"""Typing in the lab's table."""

import re
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.lab.support import STUDY, session


def texts(lab):
    return [[box["text"] for box in row["boxes"]] for row in lab.details(0)["rows"]]


def test_a_slip_stays_in_its_box_and_says_what_the_fit_uses():
    lab = session()
    lab.edit("type_cell", row=1, axis="x", text="8O")
    lab.edit("type_cell", row=1, axis="y", text="84")
    lab.edit("delete_row", row=0)
    assert texts(lab) == [["8O", "84"], ["6", "88"]]
    (fault,) = lab.details(0)["faults"]
    assert fault.endswith("Point A still has x = 5.")
    lab.edit("drag_point", index=0, across=0.5, up=0.5)
    assert lab.details(0)["faults"] == []


def test_the_advice_for_a_slip_can_be_followed():
    lab = session()
    lab.edit("type_cell", row=1, axis="x", text="8O")
    examples = re.search(r"such as (.*?)\. ", lab.details(0)["faults"][0])[1]
    for example in re.split(", | or ", examples):
        lab.edit("type_cell", row=1, axis="x", text=example)
        assert lab.details(0)["faults"] == []


ROW = st.integers(0, 5)
STEP = st.one_of(
    st.tuples(st.just("add_row"), ROW),
    st.tuples(st.just("delete_row"), ROW),
    st.tuples(st.sampled_from(["x", "y"]), ROW, st.sampled_from(["1", "7", "2O", "1,250", ""])),
)


@given(st.lists(STEP, max_size=15))
def test_rows_stay_where_they_are_and_only_typed_numbers_are_fitted(steps):
    lab = session()
    rows = [{"typed": [str(x), str(y)], "used": [x, y]} for x, y in STUDY.points]
    for what, row, *text in steps:
        if what == "add_row" and len(rows) < 10:
            lab.edit(what)
            rows.append({"typed": ["", ""], "used": None})
        elif what == "delete_row" and row < len(rows):
            lab.edit(what, row=row)
            del rows[row]
        elif text and row < len(rows):
            lab.edit("type_cell", row=row, axis=what, text=text[0])
            typed, used = rows[row].values()
            typed["xy".index(what)] = text[0]
            if used and text[0].isdigit():
                used["xy".index(what)] = int(text[0])
            elif all(map(str.isdigit, typed)):
                rows[row]["used"] = list(map(int, typed))
    assert texts(lab) == [row["typed"] for row in rows]
    assert list(map(list, lab.state.data.points)) == [row["used"] for row in rows if row["used"]]


@pytest.mark.parametrize(("typed", "name"), [("  height\n(cm) ", "height (cm)"), (" ", "y")])
def test_a_column_can_be_named(typed, name):
    lab = session()
    lab.edit("type_name", axis="y", text=typed)
    assert lab.state.data.sample.y_name == name
    assert name in lab.csv().splitlines()[0]


def test_your_line_is_shown_as_typed_until_a_handle_moves_it():
    lab = session()

    def after(name, **details):
        lab.edit(name, **details)
        return lab.details(0)["line"]

    line = after("type_coefficient", part="intercept", text="191/3")
    assert (line["sign"], line["boxes"][0]["text"]) == ("=", "191/3")
    assert "not used" in after("type_coefficient", part="slope", text="4x")["boxes"][1]["fault"]
    assert (lab.state.line.intercept, lab.state.line.slope) == (Fraction(191, 3), 0)
    line = after("drag_handle", index=1, across=0, up=0.5)
    assert line["sign"] == "≈"
    assert float(line["boxes"][1]["text"]) == pytest.approx(6.4 / 2.7, abs=0.005)
