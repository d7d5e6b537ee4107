"""Tables as people save and type them, and what a right reading finds in each."""

import io
from fractions import Fraction

import pytest

from gentlereg import RegressionError
from gentlereg.data.reader import column_names, read_sample, read_table

POINTS = "4 80, 5.5 83.25, 7 91"
LINES = "4,80\n5.5,83.25\n7,91\n"
CLEAN = "hours,grade\n" + LINES
GERMAN = "hours;grade\n4;80\n5,5;83,25\n7;91\n"


def read(text, *columns, **options):
    return read_table(text.encode(), *columns, **options)


def points(text):
    return tuple(tuple(map(Fraction, point.split())) for point in text.split(", "))


def names(reading):
    return reading.sample.x_name, reading.sample.y_name


SAME_AS_CLEAN = {
    "plain": CLEAN,
    "no last newline": CLEAN.strip(),
    "windows": "\ufeff" + CLEAN.replace("\n", "\r\n") + "\x1a",
    "old mac": CLEAN.replace("\n", "\r"),
    "double spaced": CLEAN.replace("\n", "\r\r\n"),
    "tabs": CLEAN.replace(",", "\t"),
    "tabs to align": "hours\tgrade\n4\t\t80\n5.5\t83.25\n7\t\t91\n",
    "comma and space": CLEAN.replace(",", " , "),
    "comma and tab": CLEAN.replace(",", ",\t"),
    "trailing commas": CLEAN.replace("\n", ",,\n"),
    "trailing commas in the data only": "hours,grade\n" + LINES.replace("\n", ",\n"),
    "all quoted": '"hours","grade"\n"4","80"\n"5.5","83.25"\n"7","91"\n',
    "semicolons": GERMAN,
    "decimal commas with tabs": GERMAN.replace(";", "\t"),
    "decimal commas with spaces": GERMAN.replace(";", " "),
    "quoted decimal commas": 'hours,grade\n4,80\n"5,5","83,25"\n7,91\n',
    "a mark for each column": "hours;grade\n4;80\n5.5;83,25\n7;91\n",
    "sep line": "sep=;\n" + GERMAN,
    "aligned": "  hours   grade\n  -----   -----\n    4     80\n    5.5   83.25\n    7     91\n",
    "fixed spaces": CLEAN.replace(",", "\xa0\xa0"),
    "padded with fixed spaces": CLEAN.replace(",", "\xa0,\xa0"),
    "markdown": "| hours | grade |\n|:-|-:|\n| 4 | 80 |\n| 5.5 | 83.25 |\n| 7 | 91 |\n",
    "fenced": "```csv\n" + CLEAN + "```\n",
    "typed pairs": "(hours, grade)\n(4, 80),\n(5.5, 83.25),\n(7, 91)\n",
    "numpy": "# hours grade\n4.0e+00 8.0e+01\n5.5e+00 8.325e+01\n7.0e+00 9.1e+01\n",
    "titles": "Physics 101\nLab 3, group B\nDate:,2026-03-04\nCount,3\n\n" + CLEAN,
    "title with a comma just above": "Lab 3, group B\n" + CLEAN,
    "title with numbers over spaces": "Lab 3 of 2026\n\n" + CLEAN.replace(",", " "),
    "padded title": "Results;\n;\n" + GERMAN + ";\n;\n",
    "title with a stray quotation mark": 'The 12" ruler\n' + CLEAN,
    "moved down and right": ",,\n,hours,grade\n,4,80\n,5.5,83.25\n,7,91\n",
    "empty rows between": "hours,grade\n\n4,80\n,\n5.5,83.25\n\n7,91\n",
    "dashes for units": "hours,grade\n-,-\n" + LINES,
    "footnotes": CLEAN + "\nSource: Smith, 2020\n* measured twice, on 2 days\n",
    "one word below": CLEAN + "END\n",
    "source just below": CLEAN + "Source:,Smith\n",
    "footnote just below": CLEAN + "Grades are out of 100,\n",
    "footnote under spaces": CLEAN.replace(",", " ") + "Measured on 3 days in 2026\n",
    "names": 'name,hours,grade\n"Lee, Ann",4,80\nBo,5.5,83.25\nCy,7,91\n',
    "aligned names": "full name  hours  grade\nAnn Lee    4      80\nBo    5.5  83.25\nCy  7  91\n",
    "notes": "hours,grade,note\n4,80,late; tired\n5.5,83.25\n7,91,ill, but came\n",
    "notes of two lines": 'hours,grade,note\n4,80,"late\ntired"\n5.5,83.25,\n7,91,ok\n',
    "notes after spaces": "hours grade note\n4 80 came 5 minutes late\n5.5 83.25\n7 91 ok\n",
    "unnamed notes": "hours,grade\n4,80,late\n5.5,83.25\n7,91\n",
    "unused dates": "day,hours,grade\n1/2/26,4,80\n2/2/26,5.5,83.25\n3/2/26,7,91\n",
    "R write.csv": '"","hours","grade"\n"3",4,80\n"1",5.5,83.25\n"8",7,91\n',
    "R write.table": '"hours" "grade"\n"3" 4 80\n"1" 5.5 83.25\n"8" 7 91\n',
    "R write.table with commas": '"hours","grade"\n"1",4,80\n"2",5.5,83.25\n"3",7,91\n',
    "R write.table, with words last": '"hours" "grade" "sex"\n"3" 4 80 "F"\n"1" 5.5 83.25 "M"\n'
    '"8" 7 91 "F"\n',
    "R write.table, with named rows": '"hours","grade","sex"\n"Ann",4,80,"F"\n"Bo",5.5,83.25,"M"\n'
    '"Cy",7,91,"F"\n',
    "a note on every row, unnamed": "hours grade\n4 80 late\n5.5 83.25 ill\n7 91 ok\n",
    "R write.table, unquoted": "hours grade\n1 4 80\n2 5.5 83.25\n3 7 91\n",
    "count below": CLEAN.replace(",", " ") + "\nn = 3\n",
    "caption below": CLEAN.replace(",", " ") + "\nTable 3\n",
    "R row names": "hours\tgrade\nAnn\t4\t80\nBo\t5.5\t83.25\nCy\t7\t91\n",
    "pandas index": ",hours,grade\n0,4,80\n1,5.5,83.25\n2,7,91\n",
    "pandas printed": "   hours  grade\n0    4.0  80.00\n1    5.5  83.25\n2    7.0  91.00\n",
    "units": "hours,grade\n4 hours,80%\n5.5 hours,83.25%\n7 hours,91%\n",
    "units after spaces": "hours   grade\n4 h     80 %\n5.5 h   83.25 %\n7 h     91 %\n",
    "kept as text": 'hours,grade\n\'4,="80"\n\'5.5,="83.25"\n\'7,="91"\n',
    "arabic digits": "hours،grade\n٤،٨٠\n٥٫٥،٨٣٫٢٥\n٧،٩١\n",
}


@pytest.mark.parametrize("text", SAME_AS_CLEAN.values(), ids=SAME_AS_CLEAN)
def test_reads_like_the_clean_file(text):
    reading = read(text)
    assert reading.sample.points == points(POINTS)
    assert names(reading) == ("hours", "grade")
    assert reading.has_header
    assert reading.skipped_rows == ()


@pytest.mark.parametrize("text", SAME_AS_CLEAN.values(), ids=SAME_AS_CLEAN)
def test_columns_can_be_named_in_any_case(text):
    assert read(text, "GRADE", " Hours").sample.x == (80, Fraction("83.25"), 91)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_excel_encodings(encoding):
    reading = read_table("Größe;Coût €\n–1,5;2\n3;4\n".encode(encoding))
    assert names(reading) == ("Größe", "Coût €")
    assert reading.sample.points == points("-1.5 2, 3 4")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1,2\n2,4\n", "1 2, 2 4"),
        ("1,5;2,25\n2,5;4,1\n", "1.5 2.25, 2.5 4.1"),
        ("1;2,5\n2;4,1\n", "1 2.5, 2 4.1"),
        ("1,5 2,25\n2,5 4,1\n", "1.5 2.25, 2.5 4.1"),
        ("Ann,4,80\nBo,5,83\n", "4 80, 5 83"),
        ("Lab 3 results\n1,2\n2,4\n", "1 2, 2 4"),
        ("hours of study final grade\n1 2\n2 4\n", "1 2, 2 4"),
        ("2019,2000\n2020,2050\n", "2019 2000, 2020 2050"),
        ("0,1\n0.5,1.6\n1,2.7\n1.5,4.5\n", "0 1, 0.5 1.6, 1 2.7, 1.5 4.5"),
    ],
)
def test_no_header(text, expected):
    reading = read(text)
    assert reading.sample.points == points(expected)
    assert names(reading) == ("x", "y")
    assert not reading.has_header


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ("−2|+3|–.5|4.", "-2 3 -0.5 4"),
        ("1,200.5|950|12,000", "1200.5 950 12000"),
        ("1.200,5|950|12.000", "1200.5 950 12000"),
        ("1,234,567|1,200", "1234567 1200"),
        ("12,34,567|1,200", "1234567 1200"),
        ("1 200,5|2\xa0400|3\u202f000", "1200.5 2400 3000"),
        ("1'200.5|2’400", "1200.5 2400"),
        ("0,125|1,250", "0.125 1.25"),
        ("1234,567|1,250", "1234.567 1.25"),
        ("-$5|$-6|($7.50)|$ 1,200.00", "-5 -6 -7.5 1200"),
        ("1,5 €|2 €", "1.5 2"),
        ("1 day|2 days", "1 2"),
        ("20°C|21.5 °C", "20 21.5"),
        ("1.5e-07|2E3|-3e+2|4", "0.00000015 2000 -300 4"),
        ("1,5E+03|1,250E+03", "1500 1250"),
        ("1e400|1e-400", "1e400 1e-400"),
        ("1000000000000000001|0.30000000000000004", "1000000000000000001 0.30000000000000004"),
        ("9" * 100 + "|007", "9" * 100 + " 7"),
    ],
)
def test_notations(cells, expected):
    text = "x;y\n" + "".join(f"{i};{cell}\n" for i, cell in enumerate(cells.split("|"), 10))
    assert read(text).sample.y == tuple(map(Fraction, expected.split()))


@pytest.mark.parametrize(
    ("text", "decimal", "first_y"),
    [
        ("x,y\n1,1.234\n2,2.345\n", None, "1.234"),
        ("x y\n1 1.234\n2 2.345\n", None, "1.234"),
        ("x,y\n1,1.234\n2,2.345\n", "comma", "1234"),
        ("x;y\n1,5;1.234\n2;950\n", None, "1234"),
        ("x;y\n1,5;1,234\n2;950\n", None, "1.234"),
        ('x,y\n1.5,"1,234"\n2,950\n', None, "1234"),
        ('x,y\n1,"1,234"\n2,950\n', "point", "1234"),
        ('x,y\n1,"1,234"\n2,950\n', "comma", "1.234"),
        ("x,y\n1,1.234\n2,2.5\n", "comma", "1.234"),
    ],
)
def test_what_settles_three_digits_after_a_mark(text, decimal, first_y):
    assert read(text, decimal=decimal).sample.y[0] == Fraction(first_y)


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        ("Time, s;Length, cm", ("Time, s", "Length, cm")),
        ("time;length\ns;cm", ("time (s)", "length (cm)")),
        ("time;length\n[fortnights];", ("time (fortnights)", "length")),
        ("100m;200m", ("100m", "200m")),
        ("2019 sales;2020 sales", ("2019 sales", "2020 sales")),
        ("$a_1|b$;<script>", ("$a_1|b$", "<script>")),
        ("ساعات;الدرجة", ("ساعات", "الدرجة")),
        ('"study\nhours";\x1b[31mgrade', ("study hours", "[31mgrade")),
        ("total;mean", ("total", "mean")),
        ("hours;2020", ("hours", "2020")),
        ("2026-01;2026-02", ("2026-01", "2026-02")),
        ("NA;EU", ("NA", "EU")),
    ],
)
def test_names(header, expected):
    reading = read(header + "\n1;2\n2;5\n4;6\n")
    assert names(reading) == expected
    assert reading.sample.points == points("1 2, 2 5, 4 6")


def test_names_with_spaces_over_aligned_columns():
    assert names(read("study hours   grade\n4   80\n5   83\n")) == ("study hours", "grade")
    assert names(read("time (s) length (m)\n4 80\n5 83\n")) == ("time (s)", "length (m)")


def test_a_title_with_values_in_it_is_not_the_header():
    reading = read("Date,2026-01-04,Time,10:30\na,b,c,d\n1,2,3,4\n2,5,6,7\n", "a", "d")
    assert reading.sample.points == points("1 4, 2 7")


def test_words_in_unused_cells_do_not_make_a_point_the_header():
    assert read("1,2,ill,ill\n2,5,6,7\n4,6,8,9\n", 1, 2).sample.x == (1, 2, 4)


def test_years_are_names_once_chosen():
    reading = read("town,2019,2020\nA,4,80\nB,5,83\n", "2020", "2019")
    assert reading.sample.points == points("80 4, 83 5")


@pytest.mark.parametrize("gap", ["", " ", "NA", "n/a", "#N/A", "NaN", "null", "-", "—", "?", "."])
def test_missing_values_are_reported_by_row(gap):
    reading = read(f"Title\n\nx,y\n1,{gap}\n2,3\n\n{gap},7\n4,5\n6,{gap}\n")
    assert reading.sample.points == points("2 3, 4 5")
    assert reading.skipped_rows == (4, 7, 9)


@pytest.mark.parametrize(
    ("text", "skipped"),
    [
        ("1,\n2,3\n4,5\n", (1,)),
        ("x,y\nNA,NA\n2,3\n4,5\nNA,NA\n", (2, 5)),
        ("x y\n2 3\n7\n4 5\n", (3,)),
        ("sep=;\nx;y\n2;3\n7;\n4;5\n", (4,)),
        ("who,x,y\nAnn,,\nBo,2,3\nCy,4,5\nDi,,\n", (2, 5)),
        ('x,y,note\n2,3,"a\nb"\n7,,\n4,5,\n', (3,)),
    ],
)
def test_gaps_at_the_edges(text, skipped):
    reading = read(text)
    assert reading.sample.points == points("2 3, 4 5")
    assert reading.skipped_rows == skipped


def test_a_gap_at_the_start_of_a_row_moves_no_cell():
    assert read("a|b|c|d\n|2|3|\n1|4|5|6\n", "b", "c").sample.points == points("2 3, 4 5")


def test_a_last_row_named_like_a_footnote_is_kept():
    text = "phone,a,b,c\nPixel,2,3,1\nNokia,4,5,1\nNote 10,7,6,\n"
    assert read(text, "a", "b").sample.points == points("2 3, 4 5, 7 6")


def test_choosing_columns():
    text = "a,b,3,note\n1,2,7,x\n2,5,9,y\n4,6,8,z\n"
    assert read(text, 2, "1").sample.points == points("2 1, 5 2, 6 4")
    assert read(text, "3", "a").positions == (3, 1)
    assert read(text, "a", "b").columns == ("a", "b", "3", "note")
    assert read(CLEAN, y="hours").positions == (2, 1)
    assert read("T,t\n1,2\n2,5\n", x="t").positions == (2, 1)
    assert read("Y,X\n1,2\n2,5\n").positions == (2, 1)
    assert read("time,length\ns,cm\n1,2\n2,5\n", "length").positions == (2, 1)


def test_columns_are_named_even_if_they_cannot_be_read():
    assert column_names(b"who,a,b,c\nAnn,1,2,3\nBo,4,5,8O\n") == ("who", "a", "b", "c")


def test_notes_tell_each_decision():
    assert read(CLEAN).notes == ()
    assert read("Prices\nitem;mass;cost\nA;1,5;1.200 €\nB;2;950 €\n\nSource: a shop\n").notes == (
        "The text above the table was passed over: row 1.",
        "The text below the table was passed over: row 6.",
        'x is column "mass" and y is column "cost". Not used: "item".',
        'The commas in column "mass" were read as decimal commas.',
        'The points in column "cost" were read as thousands marks.',
        'The unit "€" was taken off each cell of column "cost".',
    )


def test_read_sample_warns_of_every_note():
    with pytest.warns(UserWarning, match="passed over|decimal commas") as caught:
        read_sample(("Results\n" + GERMAN).encode())
    assert [str(warning.message) for warning in caught] == [*read("Results\n" + GERMAN).notes]


def test_every_kind_of_source(tmp_path):
    path = tmp_path / "class.csv"
    path.write_text(CLEAN)
    for source in (path, str(path), CLEAN.encode(), io.BytesIO(CLEAN.encode())):
        assert read_sample(source).points == points(POINTS)
    for source, cause in [
        (tmp_path, "is a folder"),
        (tmp_path / "other.csv", "no file"),
        (CLEAN, "Give it as bytes"),
        (io.StringIO(CLEAN), '"rb"'),
    ]:
        with pytest.raises(RegressionError, match=cause):
            read_sample(source)


def test_read_sample_never_drops_a_row_silently():
    with pytest.warns(UserWarning, match="row 3"):
        assert read_sample(b"x,y\n1,2\n2,\n3,5\n").n == 2


def test_a_long_table_is_read_whole_with_progress():
    rows = [f'{i},{i % 7}.5,"seen\ntwice"\n' for i in range(20_000)]
    rows[15_000] = "15000,,\n"
    counts = []
    reading = read("x,y,note\n" + "".join(rows), progress=counts.append)
    assert reading.sample.x == tuple(i for i in range(20_000) if i != 15_000)
    assert reading.skipped_rows == (15_002,)
    assert counts == sorted(counts)
    assert counts[0] < counts[-1] == 20_000
