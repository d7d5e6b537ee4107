import csv
import io
from fractions import Fraction

import pytest

from gentlereg import RegressionError, Sample
from gentlereg.data.reader import read_table
from gentlereg.lab import tables
from gentlereg.lab.sheet import Sheet
from gentlereg.lab.state import Data
from tests.lab.support import STUDY, facts, session

THREE_COLUMNS = b"age,hours,grade\n19,4,80\n23,5,83\n20,6,88\n"


def test_a_pasted_table_is_read_and_its_gaps_reported():
    view = session(layers=["best"]).load_table(b"h\tg\n4\t80\n4,5\t\n5,0\t83\n6\t88\n")
    assert facts(view)["Line of best fit"][0] == "ŷ ≈ 63.67 + 4x"
    assert view["report"]["notes"][:2] == [
        "Read 3 points: g against h.",
        "Left out for a missing value: row 3.",
    ]


@pytest.mark.parametrize("table", [b"x,y\n1,2\n2,8O\n3,4\n5,6\n", b"", b"\0\1\2"])
def test_a_fault_gets_the_command_lines_message_and_changes_nothing(table):
    with pytest.raises(RegressionError) as refusal:
        read_table(table)
    lab = session()
    assert lab.load_table(table)["report"]["fault"] == str(refusal.value)
    assert lab.state == lab.example


def chosen(lab, **answers):
    for name, value in answers.items():
        view = lab.choose(name, value)
    return view["report"]


def test_a_choice_of_columns_is_a_question_and_not_a_fault():
    lab = session()
    report = lab.load_table(THREE_COLUMNS)["report"]
    assert (report["fault"], report["columns"]) == ("", ("age", "hours", "grade"))
    assert report["aboutColumns"]
    assert "--" not in report["aboutColumns"]
    assert chosen(lab, x=2, y=3)["aboutColumns"] == ""
    assert lab.state.data == Data.of(STUDY)


def test_any_other_choice_stays_on_offer_once_it_is_made():
    lab = session()
    (question,) = lab.load_table(b"x;y\n1;1,200\n2;950\n")["report"]["questions"]
    assert (question["name"], [v for v, _ in question["options"]]) == (
        "decimal",
        ["point", "comma"],
    )
    assert chosen(lab, decimal="point")["questions"] == [question | {"answer": "point"}]
    assert lab.state.data.points[0] == (1, 1200)
    chosen(lab, decimal="comma")
    assert lab.state.data.points[0] == (1, Fraction("1.2"))


def test_edits_outlast_a_change_of_column():
    lab = session()
    lab.load_table(b"a,b,c\n1,10,\n2,20,200\n3,30,300\n4,45,400\n5,50,550\n")
    chosen(lab, x=1, y=2)
    lab.edit("type_cell", row=1, axis="x", text="2.5")
    lab.edit("type_cell", row=2, axis="y", text="33")
    lab.edit("type_name", axis="x", text="age")
    lab.edit("delete_row", row=3)
    lab.edit("add_row")
    lab.edit("type_cell", row=4, axis="x", text="9")
    lab.edit("type_cell", row=4, axis="y", text="90")
    edited = lab.state.data

    assert "belong to other columns" in " ".join(chosen(lab, y=3)["notes"])
    assert lab.state.data == Data(((2.5, 200), (3, 300), (5, 550)), ("age", "c"))
    chosen(lab, y=2)
    assert lab.state.data == edited
    chosen(lab, x=2)
    assert lab.state.data.points == tuple((y, x) for x, y in edited.points)
    lab.reset()
    assert lab.state.data == Data(((10, 1), (20, 2), (30, 3), (45, 4), (50, 5)), ("b", "a"))


def test_the_report_is_about_the_points_on_show():
    lab = session()
    lab.load_table(b"a,b\n1,2\n2,3\n4,9\n")
    assert "Read 3" not in " ".join(lab.edit("delete_row", row=0)["report"]["notes"])
    assert lab.undo()["report"]["notes"] == ["Read 3 points: b against a."]
    assert lab.load_bundled("Anscombe I")["report"] is None


def test_the_limits_are_stated(monkeypatch):
    assert "up to 10 MB" in tables.read(Sheet(bytes(tables.MAX_BYTES + 1), "")).fault
    monkeypatch.setattr("gentlereg.lab.state.MAX_POINTS", 2)
    assert "up to 2 points" in tables.read(Sheet(THREE_COLUMNS, "", {"x": 2, "y": 3})).fault


def test_names_stay_text_in_the_solution():
    lab = session()
    lab.load_table(b"<img src=x>,a & b\n1,2\n2,3\n4,9\n")
    assert "&lt;img src=x&gt;" in lab.solution()
    assert "<img" not in lab.solution()


@pytest.mark.parametrize(
    "x",
    [
        ["1.200", "2.345", "7.001"],
        [10**18, 10**18 + 1, 10**18 + 5],
        ["1e-170", "-2.5e160", "0." + "123456789" * 10],
    ],
)
@pytest.mark.parametrize("name", ["hours", "=1+1", "2020", "a;b", 'a, "b"', "الطول", "NA", "Total"])
def test_a_download_reads_back(x, name):
    sample = Sample(x, [80, 83, 88], x_name=name, y_name="grade")
    back = read_table(tables.to_csv(Data.of(sample)).encode()).sample
    assert back.points == sample.points
    assert (back.x_name.removeprefix("x: "), back.y_name) == (name, "grade")


@pytest.mark.parametrize("name", ["=SUM(A1)", "+1", "-x", "@cmd", "\t=1", "1/2"])
def test_a_spreadsheet_takes_no_name_for_a_formula(name):
    text = tables.to_csv(Data(STUDY.points, (name, "grade")))
    header = next(csv.reader(io.StringIO(text.removeprefix("\ufeff"))))
    assert header == ["x: " + name.strip(), "grade"]
