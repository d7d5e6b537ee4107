"""Finding the block and naming its columns, in the layouts that instruments and textbooks use."""

from fractions import Fraction

import pytest

from gentlereg import RegressionError
from gentlereg.data.reader import read_table

POINTS = ((1, Fraction("3.1")), (2, Fraction("5.4")), (4, 8), (7, 12))
COMMAS = "1,3.1\n2,5.4\n4,8\n7,12\n"
SPACES = COMMAS.replace(",", " ")
Y_FIRST = "3.1,1\n5.4,2\n8,4\n12,7\n"
REFERENCE_FILE = """Dataset Name:  Gauge (Gauge.dat)
File Format:   ASCII
               Certified Values  (lines 31 to 46)
Data:          1 Response Variable (y)
               1 Predictor Variable (x)
               4 Observations
Model:         y = B0 + B1*x + e
        B0       -0.262323     0.232818
        B1        1.002116     0.429796E-03
     R-Squared            0.999993
Regression    1    4255954.13   4255954.13   5436385.54
Residual     34    26.617398    0.782864

Data:       y          x
           3.1         1
           5.4         2
           8           4
          12           7
"""


def read(text, *columns, **options):
    return read_table(text.encode(), *columns, **options)


LAYOUTS = {
    "comments with numbers": ("# Logger\n# Channel, 1\n# Range, 0, 10\n" + COMMAS, None),
    "comments over spaces": ("# Gain 2.5 offset 3\n#Rate 50\n" + SPACES, None),
    "other comment marks": ("% Gain, 2.5\n// Range, 0, 10\n" + COMMAS, None),
    "many comments": ("# Channel; 1; 2\n" * 300 + "t,v\n" + COMMAS, "t v"),
    "comments inside": ("t,v\n# fine, so far\n1,3.1\n2,5.4\n# 3,99\n4,8\n7,12\n# end, 4\n", "t v"),
    "header in a comment": ("# Gain, 2\n# t,v\n" + COMMAS, "t v"),
    "header in a comment, no space": ("#t v\n" + SPACES, "t v"),
    "header in a comment, other separator": ("# t v\n" + COMMAS, "t v"),
    "header in a comment, with tabs": ("# t\tv\n" + COMMAS.replace(",", "\t"), "t v"),
    "a name that starts with a hash": ("# of pets,v\n" + COMMAS, "# of pets v"),
    "a name that starts with a percent sign": ("% fat,v\n" + COMMAS, "% fat v"),
    "labels with a hash": ("n,t,v\n#1,1,3.1\n#2,2,5.4\n#a,4,8\n#b,7,12\n", "t v"),
    "title with a number": ("Experiment 3\n\n" + SPACES, None),
    "title with a number, no gap": ("Experiment 3\n" + SPACES, None),
    "title that starts with a number": ("2026 results\n\n" + SPACES, None),
    "title that is an equation": ("n = 4\n" + SPACES, None),
    "a point commented out": ("% 0 2\n" + SPACES, None),
    "title over labels": ("Trial 3\nA 1 3.1\nB 2 5.4\nC 4 8\nD 7 12\nMeasured by me\n", None),
    "title like a number with a unit": ("2026 survey\n" + COMMAS, None),
    "title split by a comma": ("Trial,3\n\n" + COMMAS, None),
    "settings": (
        "Gain: 2.5\nRate: 50\nChannel 1\nRun 2\nLab 3\nDay 4\nBox 5\nSet 6\nAt 7\n" + COMMAS,
        None,
    ),
    "settings split by commas": ("Gain,2.5\nRate,50\n" + COMMAS, None),
    "settings like a sideways table": ("Range,0,10,20\nGain,1,2,3\n\nt,v\n" + COMMAS, "t v"),
    "comments after a semicolon": ("; run 1\n; gain, 2\n" + COMMAS, None),
    "names and units in comments": ("# t v\n# (s) (m)\n" + SPACES, "t v"),
    "Data: in a cell of its own": ("Data:,y,x\n" + Y_FIRST, "x y"),
    "an X that is part of a name": ("Age,Drug X\n" + COMMAS, "Age Drug X"),
    "title of numbers": ("2026,3\n\nt,v\n" + COMMAS, "t v"),
    "subtitle": ("t,v\nGroup A\n\n" + COMMAS, "t v"),
    "units spelt out": (
        "t,v\nseconds,metres per second\n" + COMMAS,
        "t (seconds) v (metres per second)",
    ),
    "units as symbols": ("t v\nms kg/m³\n" + SPACES, "t (ms) v (kg/m³)"),
    "units of money": ("t,v\nyears,$1000s\n" + COMMAS, "t (years) v ($1000s)"),
    "a reference file": (REFERENCE_FILE, "x y"),
    "Data: y x": ("Data: y x\n" + Y_FIRST.replace(",", " "), "x y"),
    "y in brackets": ("Grade (y),Hours (x)\n" + Y_FIRST, "Hours (x) Grade (y)"),
    "only y marked": ("Grade (Y),Hours\n" + Y_FIRST, "Hours Grade (Y)"),
    "only x marked": ("Grade,Hours (x)\n" + Y_FIRST, "Hours (x) Grade"),
    "y with units": ("y (cm),t (s)\n" + Y_FIRST, "t (s) y (cm)"),
    "y in words": ("response,dose\n" + Y_FIRST, "dose response"),
    "y among spaces": (
        "Final grade (y) Hours (x)\n" + Y_FIRST.replace(",", " "),
        "Hours (x) Final grade (y)",
    ),
    "y for years": ("Age (y),Height\n" + COMMAS, "Age (y) Height"),
    "x for position": ("t,x\n" + COMMAS, "t x"),
    "sideways": ("x,1,2,4,7\ny,3.1,5.4,8,12\n", "x y"),
    "sideways, y on top": ("y\t3.1\t5.4\t8\t12\nx\t1\t2\t4\t7\n", "x y"),
    "sideways among spaces": (
        "Table 2\nHours of study 1 2 4 7\nGrade 3.1 5.4 8 12\n",
        "Hours of study Grade",
    ),
    "sideways under labels": ("Pupil,A,B,C,D\nt,1,2,4,7\nv,3.1,5.4,8,12\n", "t v"),
    "sideways in Markdown": (
        "| t | 1 | 2 | 4 | 7 |\n|--|--|--|--|--|\n| v | 3.1 | 5.4 | 8 | 12 |\n",
        "t v",
    ),
    "sideways with decimal commas": ("t;1;2;4;7\nv;3,1;5,4;8;12\n", "t v"),
    "two lists": ("x = 1, 2, 4, 7\ny = 3.1, 5.4, 8, 12\n", "x y"),
    "two named lists": ("t: 1 2 4 7\nv: 3.1 5.4 8 12\n", "t v"),
}


@pytest.mark.parametrize(("text", "names"), LAYOUTS.values(), ids=LAYOUTS)
def test_layouts(text, names):
    reading = read(text)
    assert reading.sample.points == POINTS
    assert reading.has_header == bool(names)
    assert f"{reading.sample.x_name} {reading.sample.y_name}" == (names or "x y")
    assert reading.skipped_rows == ()


def test_the_names_asked_for_show_which_row_is_the_header():
    reading = read("t,v\nfortnights,furlongs\nraw,smoothed\n" + COMMAS, "t", "v")
    assert (reading.sample.points, reading.sample.x_name) == (POINTS, "t (fortnights)")


def test_a_short_wide_table_stays_upright():
    text = "town,a,b,c,d\nAyr,1,2,3,4\nEly,2,5,6,9\nRye,4,6,1,1\n"
    assert read(text, "a", "b").sample.points == read(text, 2, 3).sample.points
    assert read(text, "a", "b").sample.x == (1, 2, 4)
    assert read(text, "Ayr", "Ely").sample.x == (1, 2, 3, 4)


def test_gaps_in_a_sideways_table():
    assert read("x,1,2,3,4\ny,2,NA,,7\n").sample.points == ((1, 2), (4, 7))


def test_a_fault_in_a_sideways_table_is_placed_rightly():
    with pytest.raises(RegressionError, match='Column 3, row "y": "8O"'):
        read("x,1,2,4\ny,3,8O,9\n")


@pytest.mark.parametrize("stars", ["*", "***", "*****", "....", "n.d."])
def test_stars_mean_missing(stars):
    reading = read(f"t,v\n0,{stars}\n{COMMAS}9,{stars}\n")
    assert (reading.sample.points, reading.skipped_rows) == (POINTS, (2, 7))


ALIGNED = {
    "right": "day  size  water\n  1   2.4     50\n  2           60\n  3  10.5     55\n",
    "left": "day  size  water\n1    2.4   50\n2          60\n3    10.5  55\n",
    "remark": "day  size  water  note\n  1   2.4     50\n  2           60  ill\n  3  10.5     55\n",
    "NA out of line": "day   size   water\n1   2.4   50\n2      NA      60\n3   10.5   55\n",
    "blank x": "day  size  water\n  1   2.4     50\n      3.0     60\n  3  10.5     55\n",
    "blank at the end": "water  day  size\n   50    1   2.4\n   60    2\n   55    3  10.5\n",
    "names": "who      day  size  water\nAnn Lee    1   2.4     50\n"
    "Bo         2           60\nCy         3  10.5     55\n",
}


@pytest.mark.parametrize("text", ALIGNED.values(), ids=ALIGNED)
def test_a_blank_in_aligned_text_keeps_its_place(text):
    reading = read(text, "day", "size")
    assert (reading.sample.points, reading.skipped_rows) == (
        ((1, Fraction("2.4")), (3, 10.5)),
        (3,),
    )


def test_a_blank_that_is_not_lined_up_is_refused():
    with pytest.raises(RegressionError, match=r"Row 3.*Write NA"):
        read("day size water note\n1 2.4 50\n2 60 ill\n3 10.5 55\n", "day", "size")


GROUPED = "dose,kind,rise,age\n1,None,3,20\n2,B,5,31.5\n3,,6,40\n4,B,9,\n5,NA,9,22\n6,None,12,25\n"


def test_group_labels_stay_with_their_points():
    reading = read(GROUPED, "dose", "rise", by="Kind")
    assert (reading.groups, reading.group_name) == (("None", "B", "B", "None"), "kind")
    assert (reading.sample.x, reading.skipped_rows) == ((1, 2, 4, 6), (4, 6))
    assert list(reading.rows) == [2, 3, 5, 7]


def test_a_third_column_stays_with_its_points():
    reading = read(GROUPED, holding="age")
    assert (list(reading.held), reading.held_name) == ([20, 31.5, 40, 22, 25], "age")
    assert (reading.sample.x, reading.skipped_rows, reading.groups) == ((1, 2, 3, 5, 6), (5,), None)


def test_numbers_can_label_groups_and_are_then_not_x():
    reading = read("year,a,b\n2007,1,2\n2008,2,5\n2007,4,6\n", by="year")
    assert (reading.groups, reading.positions) == (("2007", "2008", "2007"), (2, 3))


@pytest.mark.parametrize("separator", [",", "\t", " "])
@pytest.mark.parametrize(
    ("odd", "outcome"),
    [
        ("7,1.5", None),
        ("", None),
        ("# 7,1", None),
        ("7,NA", 25_002),
        ("7,8O", "Row 25002,"),
        ("7,1,2", "Row 25002 has"),
    ],
)
def test_the_middle_of_a_long_file_obeys_the_same_rules(separator, odd, outcome):
    rows = [f"{i},{i % 97 - 40}.25" for i in range(50_000)]
    text = "\n".join(["x,y", *rows[:25_000], odd, *rows[25_000:], "Source: a logger"])
    if isinstance(outcome, str):
        with pytest.raises(RegressionError, match=outcome):
            read(text.replace(",", separator))
        return
    reading = read(text.replace(",", separator))
    assert reading.skipped_rows == ((outcome,) if outcome else ())
    assert reading.sample.n == 50_000 + (odd == "7,1.5")
    assert reading.sample.point(30_000 + (odd == "7,1.5")) == (30_000, -13.25)
    assert reading.rows[-1] == 50_002


@pytest.mark.parametrize(
    "cells",
    [
        ["-0.5", "12", "", "1234.125", "NA"],
        ["9" * 18, "1", "0.5"],
        ["1" * 19, "-2"],
        ["0." + "3" * 30, "7"],
        ["1.5e-07", "2E3", "-4"],
    ],
)
def test_a_long_column_is_as_exact_as_a_short_one(cells):
    rows = [f"{i},{cells[i % len(cells)]}" for i in range(60_000)]
    sample = read("\n".join(["x,y", *rows]), missing="none").sample
    values = [Fraction(cell) for cell in cells if cell not in ("", "NA")]
    assert [sample.point(-1 - i).y for i in range(len(values))] == values[::-1]
    assert sample.y_bar == sum(values) / len(values)


@pytest.mark.parametrize("above", ["Date:,2026-03-04", "Time:,10:30", "Mass:,2.5g"])
@pytest.mark.parametrize("names", ["m,F", "days,points", "100m,200m", "dose,2020"])
@pytest.mark.parametrize("separator", ", ")
def test_a_setting_above_the_header_is_a_title(above, names, separator):
    reading = read(f"{above}\n{names}\n{COMMAS}".replace(",", separator))
    assert (reading.sample.points, reading.columns) == (POINTS, tuple(names.split(",")))


def test_pandas_numbers_for_both_rows_and_columns():
    reading = read(",0,1\n0,1,3.1\n1,2,5.4\n2,4,8\n3,7,12\n")
    assert (reading.sample.points, reading.positions) == (POINTS, (2, 3))


def test_a_long_table_is_never_turned_by_its_first_rows():
    text = "a,1,2,3\nb,4,6,7\n" + "absent,,,\n" * 300 + "c,7,8,9\n"
    assert read(text, 2, 3).sample.points == ((1, 2), (4, 6), (7, 8))


def test_a_long_column_may_have_many_shapes():
    cells = [f"{i % 9 + 1}e{i % 300}" for i in range(60_000)]
    sample = read("x,y\n" + "".join(f"{i},{cell}\n" for i, cell in enumerate(cells))).sample
    assert sample.y_bar == sum(map(Fraction, cells)) / len(cells)
