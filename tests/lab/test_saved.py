"""The record in which the browser keeps the lab's work."""

import json
from contextlib import suppress
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gentlereg import RegressionError
from gentlereg.lab import saved
from gentlereg.lab.state import Data
from tests.lab.support import session
from tests.lab.test_session import ANY_EDIT

# Students have records like this one. It must open, just so, in every later release.
VERSION_1 = json.loads(Path(__file__).with_name("kept_v1.json").read_text("utf-8"))


def test_a_version_1_record_opens_whole():
    lab = session()
    view = lab.resume(VERSION_1)
    assert lab.state.data == Data(((1, 7), (2, 8), (3, 5)), ("größe", "c"))
    assert (lab.state.line.slope, view["layers"]) == (Fraction(1, 3), ["best", "own"])
    assert [box["text"] for box in lab.details(0)["rows"][3]["boxes"]] == ["2O", ""]
    assert view["report"]["name"] == "mine.csv"
    assert len(lab.redo()["points"]) == 2
    lab.undo()
    assert lab.undo()["layers"] == ["own"]
    lab.choose("y", 2)
    assert lab.state.data.points == ((1, 1100), (2, 950), (3, 900))


@given(st.lists(ANY_EDIT, max_size=8), st.integers(0, 3))
def test_any_work_comes_back_with_its_undo_and_redo(edits, undone):
    lab, again = session(), session()
    for edit in edits:
        with suppress(RegressionError):
            lab.edit(**edit)
    for _ in range(undone):
        lab.undo()
    again.resume(json.loads(json.dumps(lab.show()["kept"]["record"], allow_nan=False)))
    assert (again.state, again.past, again.future) == (lab.state, lab.past, lab.future)


@pytest.mark.parametrize(
    "record",
    [
        None,
        [],
        {},
        VERSION_1 | {"packed": []},
        VERSION_1 | {"now": [1, 2]},
        VERSION_1 | {"past": 3},
    ],
)
def test_a_damaged_record_is_refused_and_changes_nothing(record):
    lab = session()
    with pytest.raises(RegressionError, match="cannot be read"):
        lab.resume(record)
    assert lab.state == lab.example


def test_a_long_table_keeps_its_points_and_their_edits_but_not_its_other_columns(monkeypatch):
    monkeypatch.setattr(saved, "MOST_POINTS", 2)
    monkeypatch.setattr(saved, "MOST_TABLE_BYTES", 5)
    lab, again = session(), session()
    lab.load_table(b"1,2\n2,3\n4,9\n")
    for text in "567":
        view = lab.edit("type_cell", row=0, axis="y", text=text)
    assert again.resume(view["kept"]["record"])["report"] is None
    assert (again.state, len(again.past)) == (lab.state, 3)


def test_only_what_the_reader_made_is_called_their_own():
    lab = session()
    assert not lab.load_bundled("Anscombe I")["kept"]["isOwn"]
    assert not lab.edit("switch", layer="best", on=True)["kept"]["isOwn"]
    assert lab.edit("delete_row", row=0)["kept"]["isOwn"]
    assert lab.reset()["replaced"]
    assert lab.load_table(b"1,2\n2,3\n")["kept"]["isOwn"]
