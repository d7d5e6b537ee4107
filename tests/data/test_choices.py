"""A table that can be meant in two ways raises a question, and each answer settles it."""

import re

import pytest

from gentlereg import RegressionError
from gentlereg.data.reader import read_table
from gentlereg.errors import ChoiceNeeded

FIVE = "2,61\n4,70\n5,74\n7,85\n9,90\n"
NAMED = "A,2,61\nB,4,70\nC,5,74\nD,7,85\nE,9,90\n"
NOTED = FIVE.replace("\n", ",\n")


def read(text, *columns, **options):
    return read_table(text.encode(), *columns, **options)


def question(text, *columns, **options):
    with pytest.raises(ChoiceNeeded) as caught:
        read(text, *columns, **options)
    assert not re.search("--|=|button|command|Python", str(caught.value))
    assert caught.value.options
    return caught.value


def column(cells):
    return "x,y\n" + "".join(f"{i * i},{cell}\n" for i, cell in enumerate(cells.split(), 1))


@pytest.mark.parametrize(
    ("cells", "code"),
    [
        ("1.1 -200 1.9 2.4 -200 3", "-200"),
        ("1.1 -200.0 1.9 2.4", "-200"),
        ("166 -200 103 131 372 45 62", "-200"),
        ("-1.9 -200 12 25 -200 8", "-200"),
        ("315.7 -99.99 317.5 315.9", "-99.99"),
        ("900 -200 1500 2600 1200", "-200"),
        ("5 -999 5", "-999"),
        ("-12 -999 -3 8", "-999"),
        ("5000 -9999 90000 20000", "-9999"),
        ("23 -99 45 31", "-99"),
        ("12 9999 15 19", "9999"),
        ("12 999.9 15 19", "999.9"),
        ("1 99 3 5 99 2", "99"),
        ("41 -1 45 52 -1 47", "-1"),
    ],
)
def test_a_code_for_missing(cells, code):
    asked = question(column(cells))
    assert str(asked).startswith(f'Row 3, column "y": "{code}')
    assert (asked.arguments, list(asked.options)) == (("missing",), [code, "none"])
    kept = [cell for cell in cells.split() if float(cell) != float(code)]
    reading = read(column(cells), missing=code)
    assert [*map(float, reading.sample.y)] == [*map(float, kept)]
    assert reading.skipped_rows[0] == 3
    assert read(column(cells), missing="none").sample.n == len(cells.split())


@pytest.mark.parametrize(
    "cells",
    [
        "1.1 -47.3 1.9 2.4",
        "1.1 470 1.9 2.4",
        "12 -500 15 19",
        "-150 -200 -120 -35",
        "-5 -200 -3 -8",
        "-200 -200 -180 -90",
        "-99 -80 -64 -71",
        "-200 100 400 750",
        "-200 -200 0 0 200 200",
        "45 99 52 60",
        "99 99 85 70",
        "499 799 999 999",
        "0.99 1.49 1.25 9.99",
        "-1 8 9 11",
        "-1 -1 1 1",
    ],
)
def test_a_true_extreme_is_data(cells):
    assert read(column(cells)).sample.n == len(cells.split())


@pytest.mark.parametrize(
    "rows", ["-200,18.5 0,100 20,107.8 50,119.4 100,138.5", "0,-99 10,20 20,150 30,255"]
)
def test_a_lone_negative_that_lies_on_the_line_is_data(rows):
    assert read("\n".join(["x,y", *rows.split()])).sample.n == len(rows.split())


@pytest.mark.parametrize(
    "rows",
    [
        "-200,-200 10,11 20,19 30,31",
        "0,-200 10,20 20,30 30,42",
        "-200,NA 10,105 20,110 30,115",
        "-40,-200 -40,-200 10,50 20,100 30,150",
        "0,-999 10,1 20,1001 30,2001",
    ],
)
def test_a_line_does_not_excuse_every_code(rows):
    assert question("\n".join(["x,y", *rows.split()])).arguments == ("missing",)


def test_a_second_code_is_asked_about_too():
    text = column("1 -999 3 -99 4 8")
    assert list(question(text, missing=-999).options) == ["-999 -99", "-999 none"]
    assert read(text, missing=[-999, "−99"]).sample.y == (1, 3, 4, 8)
    with pytest.raises(RegressionError, match="missing must be"):
        read(text, missing="many")


SUMMARIES = {
    "a block set apart": "x,y\n" + FIVE + "\n27,380\n5.4,76\n2.70,11.64\n5,5\n",
    "a block with no gap": "x,y\n" + FIVE + "27,380\n5.4,76\n2.70,11.64\n5,5\n",
    "extremes first": "x,y\n" + FIVE + "2,61\n9,90\n5.4,76\n",
    "extremes set apart": "x,y\n" + FIVE + "\n2,61\n9,90\n",
    "an SD set apart": "x,y\n" + FIVE + "\n2.70,11.64\n",
    "an unknown statistic": "x,y\n" + FIVE + "\n5.4,76\n0.31,-0.2\n",
    "a sum and a mean": "x,y\n" + FIVE + "27,76\n",
    "unlabelled on top": "x,y\n27,380\n" + FIVE,
    "a block on top": "x,y\n27,380\n5.4,76\n\n" + FIVE,
    "labelled on top": "n,x,y\nTotal,27,76\n" + NAMED,
    "stale, on top": "n,x,y\nTotal,30,71.3\n" + NAMED,
    "a weighted mean on top": "n,x,y\nAverage,5.1,71.3\n" + NAMED,
    "several labelled on top": "n,x,y\nMean,5.4,76\nSD,2.7,11.6\nMax,9,90\n" + NAMED,
    "several labelled": "n,x,y\n" + NAMED + "Mean,5.4,76\nSD,2.7,11.6\nMin,2,61\nMax,9,90\nn,5,5\n",
    "an unknown label among them": "n,x,y\n" + NAMED + "Mean,5.4,76\nSpread,2.7,11.6\n",
    "a maximum alone": "n,x,y\n" + NAMED + "Max,9,90\n",
    "labelled in another language": "n,x,y\n" + NAMED + "Yhteensä,27,380\n",
    "labelled on the right": "x,y,\n" + NOTED + "27,380,Total\n5.4,76,Mean\n",
    "labelled beyond the header": "x,y\n" + FIVE + "2.7,11.6,SD\n",
    "stale, on the right": "x,y,note\n" + NOTED + "30,400,total\n",
    "labelled under x": "x,y\n" + FIVE + "Total,380\nMean,76\n",
    "points possible": "n,x,y\nPoints Possible,10,100\n" + NAMED,
    "highest and lowest": "n,x,y\n" + NAMED + "Highest,9,90\nLowest,2,61\n",
    "described by pandas": ",x,y\n" + NAMED + "count,5,5\nmin,2,61\n25%,4,70\nmax,9,90\n",
    "a range last": "n,x,y\n" + NAMED + "Average,5,75\nMax,9,90\nRange,7,29\n",
    "group means": "n,x,y\nA,2,61\nB,4,70\nmean,3,65.5\nC,5,74\nD,7,85\nE,9,90\nmean,7,83\n",
    "subtotals": "n,x,y\nA,2,61\nB,4,70\nTotal,6,131\nC,5,74\nD,7,85\nE,9,90\nTotal,21,249\n",
}


@pytest.mark.parametrize("text", SUMMARIES.values(), ids=SUMMARIES)
def test_summary_rows(text):
    assert question(text).arguments == ("summaries",)
    reading = read(text, summaries="skip")
    assert reading.sample.points == read(FIVE).sample.points
    assert reading.notes[-1].startswith("Left out as a summary")
    assert reading.skipped_rows == ()


def test_a_student_called_max_is_kept_above_a_total():
    text = "n,x,y\n" + NAMED + "Max,3,66\nTotal,30,446\n"
    assert read(text, summaries="skip").sample.x == (2, 4, 5, 7, 9, 3)


def test_a_summary_row_may_be_a_point_after_all():
    assert read("x,y\n" + FIVE + "27,380\n", summaries="keep").sample.n == 6


@pytest.mark.parametrize(
    "text",
    [
        "x,y\n" + FIVE + "27,200\n",
        "x,y\n" + FIVE + "12,76\n",
        "x,y\n" + FIVE + "5,76\n",
        "x,y\n" + FIVE + "9,90\n",
        "x,y\n" + FIVE + "\n11,99\n12,104\n",
        "x,y\n1,2\n2,4\n\n3,6\n4,8\n\n5,10\n6,12\n",
        "x,y\n1,2\n3,4\n4,6\n6,7\n",
        "x,y\n3,6\n1,2\n2,4\n4,8\n5,10\n",
        "x,y\n6,2\n5,4\n6,2\n6,1\n4,1\n6,2\n",
        "n,x,y\nTotal,3,66\n" + NAMED,
        "n,x,y\nMax,3,66\n" + NAMED,
        "n,x,y\nAnn,4,80\nMax,5,83\nCy,6,86\n",
        "mood,x,y\naverage,1,2\ngood,2,4\naverage,3,6\npoor,4,8\naverage,5,10\n",
    ],
)
def test_a_coincidence_is_not_a_summary(text):
    assert read(text).sample.n == len(text.split()) - 1


@pytest.mark.parametrize(
    "text",
    [
        "2019,2020\n1450,1520\n1985,2140\n860,905\n",
        "2010,2020\n1900,1950\n1850,2300\n860,905\n",
        "Pupils, by school\n2019,2020\n1450,1520\n1985,2140\n860,905\n",
        ",2019,2020\nAyr,14,15\nEly,19,21\nRye,8,9\n",
    ],
)
def test_years_on_top(text):
    assert question(text).arguments == ("header",)
    assert read(text, header="yes").sample.y_name == "2020"
    assert (read(text, header="yes").sample.n, read(text, header="no").sample.n) == (3, 4)


@pytest.mark.parametrize(
    "text",
    [
        "2019,2020\n2020,2500\n2021,2750\n",
        "1990,1994\n1985,1989\n2001,2006\n",
        "1850,2010\n1990,2300\n1200,1400\n",
        "2019,35\n12,40\n15,48\n",
    ],
)
def test_data_that_look_like_years(text):
    assert read(text).sample.n == 3


@pytest.mark.parametrize(
    "text",
    [
        "name,a,b\nAda,2,58,64\nBen,3,63,61\nCy,7,69,77\n",
        "tree\ta\tb\nAsh\t2\t58\t64\nElm\t3\t63\t61\nYew\t7\t69\t77\n",
        '"name","a","b"\n"Ada",2,58,64\n"Ben",3,63,61\n"Cy",7,69,77\n',
        "n,a,b\nAda,2,58,64\nBen,3,63,\nCy,7,69,77\n",
        "day a b\n1 2 58 64\n2 3 63 61\n3 7 69 77\n",
        "n;a;b\n1;2;58;64\n2;3;63;61\n3;7;69;77\n",
    ],
)
def test_a_header_one_name_short(text):
    assert question(text, "a", "b").arguments == ("unnamed",)
    assert read(text, "a", "b", unnamed="last").sample.x == (2, 3, 7)
    assert read(text, "a", "b", unnamed="first").sample.x[-1] == 69


def test_words_last_may_be_remarks_or_a_column_from_r():
    text = "a b c\n1 5 60 ash\n2 7 75 elm\n3 9 80 ash\n"
    assert question(text, "a", "b").arguments == ("unnamed",)
    assert read(text, "a", "b", unnamed="first").sample.y == (60, 75, 80)
    assert read(text, "a", "b", unnamed="last").sample.y == (5, 7, 9)
    assert read("n" + text[1:], "b", "c").sample.y == (60, 75, 80)


def test_only_r_puts_its_row_numbers_in_quotation_marks():
    text = '"year" "sales"\n"1" 2020 5\n"2" 2021 8\n"3" 2022 9\n'
    assert read(text).sample.points == ((2020, 5), (2021, 8), (2022, 9))


def test_a_name_asked_for_as_x_is_not_over_the_row_labels():
    text = "mpg\tcyl\thp\nFiat\t32\t4\t66\nVolvo\t21\t6\t109\n"
    assert read(text, "mpg", "hp").sample.points == ((32, 66), (21, 109))
    assert question(text, "cyl", "hp", by="mpg").arguments == ("unnamed",)


@pytest.mark.parametrize("choice", [{"header": "yes"}, {"x": "dose"}])
def test_a_number_among_the_names(choice):
    sample = read("dose,10\n" + FIVE, **choice).sample
    assert (sample.n, sample.y_name) == (5, "10")


def test_years_under_a_title_with_a_number():
    sample = read("Trial,3\n2019,2020\n" + FIVE, header="yes").sample
    assert (sample.n, sample.y_name) == (5, "2020")


def test_dates_as_eight_digits():
    text = "when,y\n20240228,1\nNA,2\n20240301,4\n20240227,3\n"
    assert str(question(text)).startswith('Row 2, column "when": "20240228" looks like a date')
    assert read(text, dates="days").sample.x == (2, 4, 1)
    assert read(text.replace("8,", "8.0,"), dates="days").sample.x == (2, 4, 1)
    assert read(text, dates="numbers").sample.x[0] == 20240228


@pytest.mark.parametrize(
    "cells", ["202411 202412 202501", "240131 240201 240202", "31012024 01022024 02022024"]
)
def test_other_dates_in_digits_can_only_be_taken_as_numbers(cells):
    assert list(question(column(cells)).options) == ["numbers"]


def test_large_numbers_are_not_dates():
    assert read(column("20240131 20245890 19873412")).sample.n == 3


def test_only_usable_columns_are_offered():
    text = "Sex,age,height,mass\nF,20,160,55\nM,31,180,80\n"
    usable = {2: "age", 3: "height", 4: "mass"}
    assert (question(text).arguments, question(text).options) == (("x", "y"), usable)
    asked = question(text, "Sex", "mass")
    assert (asked.arguments, asked.options) == (("x",), usable)
    assert 'holds text, such as "F" in row 2' in str(asked)
    assert question(text, 2, 3, by="colour").options == {1: "Sex"} | usable


def test_a_y_that_may_mean_years():
    assert question("Wait (y),Cost ($)\n" + FIVE).arguments == ("x", "y")


@pytest.mark.parametrize(
    "rows",
    [
        "1,2.51 2,4.12 4,6.23 5,8.44 12,21.31",  # the cells were rounded after they were added
        "1,20 2,50 4,30 9,60 4,40",  # two exact means
    ],
)
def test_a_summary_that_no_label_or_gap_shows(rows):
    assert question("\n".join(["x,y", *rows.split()])).arguments == ("summaries",)


def test_one_high_mark_among_low_ones_is_data():
    assert read(column("12 99 15 19")).sample.n == 4
