"""What cannot be read safely gets one line that names the cause and the place."""

import io
import re

import pytest

from gentlereg import RegressionError
from gentlereg.data import limits
from gentlereg.data.reader import read_table

STUDY = "x,y\n4,80\n5,83\n7,88\n"
NAMED = "who,x,y\nAnn,4,80\nBo,5,83\nCy,7,88\n"


def refusal(data, *columns, **options):
    with pytest.raises(RegressionError) as caught:
        read_table(data.encode() if isinstance(data, str) else data, *columns, **options)
    message = str(caught.value)
    assert message.isprintable()
    assert len(message) < 400
    return message


REFUSED = {
    "empty": (b"", "empty"),
    "only separators": (" \n,,\n", "empty"),
    "only a header": ("x,y\n", "No numbers"),
    "one point": ("x,y\n1,2\n", "two points"),
    "only a total": ("n,x,y\nTotal,0,0\n", "two points"),
    "one whole point": ("x,y\n1,2\n3,\n", "missing in row 3"),
    "picture": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01", "binary"),
    "zeros": (bytes(100), "binary"),
    "pdf": (b"%PDF-1.4\n1 0 obj\n2 0 obj\n", "PDF"),
    "old workbook": (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "old .xls"),
    "broken zip": (b"PK\x03\x04 and no more", "damaged"),
    "one column": ("x\n1\n2\n", "only in column 1"),
    "one column with decimal commas": ("height\n1,75\n1,8\n1,62\n", "Row 1 names one column"),
    "three columns": ("a,b,c\n1,2,3\n4,5,7\n", r'"a" \(1\), "b" \(2\) and "c" \(3\)'),
    "sideways with no names": ("1,2,3,4\n2,4,7,8\n", "along the rows"),
    "a date among weights": ("x;y\n1 kg;2\n1/2/26;3\n", "holds text"),
    "halves are not a unit": ("x,y\n1½,2\n2½,3\n", 'column "x" holds text'),
    "counter for want of dates": ("pupil,day,y\n1,1/2/26,5\n2,4/2/26,7\n", "label the rows"),
    "extremes": (NAMED + "Min,4,80\nMax,7,88\n", "Row 5"),
    "SD set apart": (NAMED + "\nSD,1.53,4.04\n", r"Row 6 \(SD, "),
    "St. Dev.": (NAMED + "St. Dev.,1.53,4.04\n", "Row 5"),
    "marks out of ten": ("x,y\n1,7/10\n2,9/10\n", 'fractions or ranges, such as "7/10"'),
    "both numbers in one cell": ('"x,y"\n"4,80"\n"5,83"\n', "split it into two columns"),
    "counts": (NAMED + "Count,3,3\n", "Row 5"),
    "typo": (STUDY + "8,8O\n", 'Row 5, column "y": "8O"'),
    "typo in the first row": ("x,y\n4,8O\n5,83\n7,88\n", 'Row 2, column "y": "8O"'),
    "typo with no header": ("8O,4\n83,5\n88,7\n", 'Row 1, column 1: "8O"'),
    "a letter in a number with no header": ("4,8x1\n5,83\n7,88\n", "Row 1, column 2"),
    "two typos with no header": ("8O,4O\n83,5\n88,7\n", "Row 1, column 1"),
    "word in the first row": ("x,y\n4,absent\n5,83\n7,88\n", 'Row 2, column "y"'),
    "word with no header": ("four,80\n5,83\n7,88\n", "Row 1, column 1"),
    "words in the first row": ("x,y\nabsent,absent\n5,83\n7,88\n", 'Row 2, column "x"'),
    "no header and no comma": ("4;80\n5,83\n7,88\n8,90\n", "Row 1, column 1"),
    "word in the last of wide rows": ("x,y,a,b\n1,2,,\n2,5,,\nsix,9,u,v\n", 'Row 4, column "x"'),
    "number in a name among spaces": ("n x y z\nA 1 2 ok\nB 2 3 4 ok\nC 3 5 ok\n", "Row 3 has"),
    "word in the last row": (STUDY + "eight,90\n", 'Row 5, column "x"'),
    "words in the last row": (STUDY + "about 8,90\n", 'Row 5, column "x"'),
    "last row without its comma": (STUDY + "8 90\n", 'Row 5, column "x"'),
    "first row without its comma": ("x,y\n4 80\n5,83\n7,88\n", 'Row 2, column "x"'),
    "last row with another separator": (STUDY + "8;90\n", 'Row 5, column "x"'),
    "typos must not hide a column": ("a,b,c\n1,8O,3\n2,9O,5\n3,7O,6\n", "3 columns"),
    "words must not hide a column": ("a,b,c\n1,ill,3\n2,ill,5\n3,70,6\n", "3 columns"),
    "identifier for want of x": ("id,x,y\n1,low,3\n2,high,5\n3,low,6\n", 'column "id"'),
    "row names for want of x": ('"","y"\n"1",3\n"2",5\n', "label the rows"),
    "infinity": (STUDY + "8,inf\n", "Row 5"),
    "spreadsheet error": (STUDY + "8,#DIV/0!\n", "Row 5"),
    "bound": (STUDY + "8,<5\n", "Row 5"),
    "second table": (STUDY + "\nx,y\n1,2\n2,3\n", "Row 6"),
    "thousands or decimals": ('x,y\n1,950\n2,"1,200"\n', 'Row 3, column "y": "1,200".*two ways'),
    "points between semicolons": ("x;y\n1;1.200\n2;950\n", "two ways"),
    "points between tabs": ("x\ty\n1\t1.200\n2\t950\n", "two ways"),
    "mixed marks": ("x;y\n1;1.5\n2;2,5\n", 'Row 3.*"2,5" and "1.5" in row 2'),
    "mixed marks with a zero": ("x;y\n1;1.5\n2;0,125\n", "both decimal points and"),
    "mixed units": ("x,y\n1,5 kg\n2,300 g\n3,6 kg\n", 'Row 3.*"300 g".*"5 kg"'),
    "one percentage": ("x,y\n1,0.5\n2,60%\n3,0.7\n", 'Row 3.*"60%"'),
    "unquoted decimal commas": ("x,y\n1,5,2,25\n2,5,4,1\n", "Row 2 has 4 cells for 2"),
    "unquoted decimal commas in y": ("x,y\n1,2,5\n2,4,1\n3,6,2\n", "Row 2 has 3 cells for 2"),
    "one unquoted comma": (STUDY + "8,1,200\n9,90\n", "Row 5 has 3 cells"),
    "comma that pushes into notes": ("x,y,note\n1,2,a\n1,5,2,b\n3,4,c\n", "Row 3 has 4 cells"),
    "comma in a name": (NAMED + "Lee, Di,8,90\n", "Row 5 has 4 cells"),
    "gap among spaces": ("a b c\n1 2 3\n4 6\n7 8 9\n", "Row 3.*Write NA"),
    "gap in a sideways table": ("x 1 2 4 7\ny 3 5 8\n", "differ in length"),
    "open quotation": (STUDY + '8,"90\n9,91\n', "Row 5 opens a quotation"),
    "quotation that swallows rows": ('x,y,n\n1,2,"\n2,3,a\n3,5,"\n4,6,b\n', "Row 2 opens"),
    "years over names": ("town,2019,2020\nA,4,80\nB,5,83\n", "Row 1 .2019, 2020. could be"),
    "years alone": ("2019,2020\n4,80\n5,83\n", "could be column names"),
    "pandas' own names": ("0,1\n1.5,2.5\n2.5,3.0\n4.0,4.5\n", "could be column names"),
    "labelled totals": (NAMED + "Total,16,251\n", r"Row 5 \(Total, "),
    "totals under x": (STUDY + "Total,251\n", r"Row 5 \(Total, "),
    "stale totals": (NAMED + "TOTAL:,99,999\n", "Row 5"),
    "labelled means": (NAMED + "Class average,5.3,83.7\n", "Row 5"),
    "totals labelled on the right": ("x,y,n\n4,80,\n5,83,\n9,163,all students\n", "Row 4"),
    "totals on top": ("who,x,y\nTotal,9,163\nAnn,4,80\nBo,5,83\n", "Row 2"),
    "subtotals": (NAMED + "Group A total,16,251\nDi,1,2\nEd,3,5\n", "Row 5"),
    "unlabelled totals": (STUDY + "16,251\n", "Row 5 .* a total"),
    "totals of two rows": ("x,y\n4,80\n5,83\n9,163\n", "Row 4 .* a total"),
    "totals with a gap": (STUDY + "2,\n18,251\n", "Row 6 .* a total"),
    "totals then means": (STUDY + "16,251\n5.33,83.67\n", "Row 5 .* a total"),
    "totals set apart": ("x,y\n1,2\n2,4\n\n3,6\n", "Row 5 .* a total"),
    "unlabelled means": (STUDY + "5.33,83.67\n", "Row 5 .* a mean"),
    "long number": (STUDY + "8," + "1" * 101, "Row 5.*100 digits"),
    "very long number": (STUDY + "8," + "1" * 50_000, "Row 5.*100 digits"),
    "large exponent": (STUDY + "8,1e401\n", "Row 5.*±400"),
    "enormous exponent": (STUDY + "8,1e-99999999999\n", "Row 5.*±400"),
    "long row": ("1," * 60_000, "Row 1 has more than 100,000 characters"),
    "wide table": (("1," * 1000 + "1\n") * 3, "1,000 columns"),
    "many rows": ("1,2\n" * 2_100_000, "2,000,000 rows"),
}


@pytest.mark.parametrize(("data", "cause"), REFUSED.values(), ids=REFUSED)
def test_refused(data, cause):
    assert re.search(cause, refusal(data))


@pytest.mark.parametrize(
    "date",
    ["2026-03-0{}", "{}/3/26", "0{}.03.2026", "{}-Jan", "{} May", "Mar {} 2026", "10:0{}", "{}/4"],
)
def test_dates(date):
    text = "day,y\n" + "".join(f"{date.format(day)},{day * day}\n" for day in (1, 2, 4))
    assert 'column "day" holds dates' in refusal(text)
    assert "in row 2" in refusal(text, "day", "y")


@pytest.mark.parametrize(
    "text",
    [
        "x,y\n1,2\n2,4\n3,6\n",
        "x,y\n1,2\n2,3\n3,5\n",
        "x,y\n0,0\n1,2\n2,4\n3,6\n",
        "x,y\n2,4\n3,6\n5,10\n",
        "x,y\n1,2\n3,6\n2,4\n",
        "x,y\n-1,-2\n1,2\n0,0\n",
        "x,y\n1,2\n2,4\n3,6\n4,8\n",
        "x,y\n1,1\n5,4\n2,3\n4,5\n3,3\n",
        "firm,x,y\nShell,4,80\nTotal,5,83\nBP,7,88\n",
        "film,x,y\nUp,4,80\nJaws,5,83\nTotal Recall,7,88\n",
        "x,y,rating\n4,80,poor\n5,83,good\n7,88,average\n",
        "who,x,y\nAnn,4,80\nBo,5,83\nMax,7,88\n",
        "state,x,y\nNY,4,80\nSC,5,83\nSD,7,88\n",
    ],
)
def test_honest_points_are_not_taken_for_totals(text):
    assert read_table(text.encode()).sample.n == text.count("\n") - 1


@pytest.mark.parametrize(
    ("columns", "cause"),
    [
        (("z", "y"), 'no column "z"'),
        ((0, 2), 'no column "0"'),
        (("4", 2), 'no column "4"'),
        (("y", 3), "both"),
        (("who", "y"), '"who" holds text, such as "Ann" in row 2'),
        (("a\nb\x1b" * 500, "y"), "no column"),
    ],
)
def test_bad_choices(columns, cause):
    assert cause in refusal(NAMED, *columns)


def test_a_name_used_twice_must_be_chosen_by_position():
    assert "Columns 1 and 2" in refusal("a,a,b\n1,2,3\n2,3,7\n", "a", "b")


def test_an_unused_column_never_turns_decimals_into_thousands():
    assert "two ways" in refusal('x,y,missed\n1,1.234,"1,2"\n2,2.345,"3,4"\n', "x", "y")


def test_unknown_decimal_mark():
    assert '"point" or "comma"' in refusal(STUDY, decimal="dot")


def test_the_row_limit_counts_data_only(monkeypatch):
    monkeypatch.setattr(limits, "MAX_ROWS", 3)
    assert read_table(b"Title\n\n" + STUDY.encode()).sample.n == 3
    assert "more than 3 rows" in refusal(STUDY + "8,90\n")


def test_a_stream_is_not_read_past_the_limit(monkeypatch):
    monkeypatch.setattr(limits, "MAX_BYTES", 2_000_000)
    stream = io.BytesIO(b"1,2\n" * 1_000_000)
    assert "2 MB" in refusal(stream)
    assert stream.tell() == 2_000_001


def test_one_tiny_number_may_not_lengthen_a_whole_column(monkeypatch):
    monkeypatch.setattr(limits, "MAX_COLUMN_DIGITS", 1000)
    assert "400 powers of ten" in refusal(STUDY + "8,1e-400\n")
