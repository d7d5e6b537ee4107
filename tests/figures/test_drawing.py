import gzip
import math
import re
import subprocess
import sys
from xml.etree import ElementTree

import matplotlib
import numpy as np
import pytest
from matplotlib import font_manager
from matplotlib.ft2font import FT2Font

from gentlereg import Line, RegressionError, Sample, figures
from gentlereg.figures import palette
from gentlereg.figures.drawing.sheet import Markers, Shape, Words
from gentlereg.figures.marks import Axis, Dots, Panel, Role
from gentlereg.files import is_our_figure
from tests.figures.catalogue import TRIPLES, catalogue, triple
from tests.figures.test_labels import faults

STUDY = triple("report")


def words(figure):
    return [item for item in figure.sheet().items if isinstance(item, Words)]


def luminance(colour):
    channels = np.array(list(bytes.fromhex(colour[1:]))) / 255
    linear = np.where(channels < 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
    return linear @ [0.2126, 0.7152, 0.0722]


@pytest.mark.parametrize("role", Role)
def test_every_role_can_be_read_on_both_pages(role):
    for colour, page in zip(palette.STYLES[role].colour, ("#ffffff", "#14181e"), strict=True):
        darker, lighter = sorted([luminance(colour), luminance(page)])
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5


def test_an_adaptive_figure_swaps_every_colour_that_it_uses():
    figure = figures.two_points(STUDY)
    assert "prefers-color-scheme" not in figure.svg()
    rules, drawing = figure.svg(adaptive=True).split("</style>")
    used = set(re.findall(r"(?:fill|stroke): #\w{6}", drawing))
    assert "fill: #ffffff" in used
    assert set(re.findall(r'style\*="(.*?)"', rules)) == used
    assert len(dict(palette.COLOURS)) == len(palette.COLOURS)  # one dark colour for each light


def test_a_figure_is_small_and_holds_no_text_or_date():
    svg = figures.two_points(STUDY).svg(adaptive=True)
    assert ElementTree.fromstring(svg).get("width") == "324pt"
    assert not re.search("<text|<metadata", svg)
    assert len(gzip.compress(svg.encode())) < 10_000


@pytest.mark.parametrize(
    ("kind", "start"), [("png", b"\x89PNG"), ("svg", b"<svg"), ("pdf", b"%PDF")]
)
def test_files_are_the_same_whatever_the_users_settings(tmp_path, kind, start):
    first, second = tmp_path / f"a.{kind}", tmp_path / f"b.{kind.upper()}"
    figures.fit(STUDY).save(first)
    theirs = {"font.size": 30, "savefig.bbox": "tight", "svg.fonttype": "none", "text.color": "r"}
    with matplotlib.rc_context(theirs):
        before = dict(matplotlib.rcParams)
        figures.fit(STUDY).save(str(second))
        assert dict(matplotlib.rcParams) == before
    assert first.read_bytes().startswith(start)
    assert first.read_bytes() == second.read_bytes()
    assert is_our_figure(first)


def test_another_process_draws_the_same_bytes_and_imports_late():
    script = """if True:
        import sys
        from gentlereg import Sample, figures
        study = Sample([4, 5, 6], [80, 83, 88], x_name="hours", y_name="grade")
        figure = figures.two_points(study)
        assert not {"numpy", "matplotlib"} & set(sys.modules)
        sys.stdout.buffer.write(figure.svg().encode())
        assert "matplotlib.pyplot" not in sys.modules"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    assert result.stdout.decode() == figures.two_points(STUDY).svg()


@pytest.mark.parametrize(("name", "message"), [("a.jpg", r"\.png"), ("no/a.svg", "be written")])
def test_a_file_that_cannot_be_saved_says_why(tmp_path, name, message):
    with pytest.raises(RegressionError, match=message):
        figures.scatter(STUDY).save(tmp_path / name)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "name",
    ["$x_1$ | \\frac{", '<script>"--></script>', "الطول", "身長", "s_xy", "a\0b\n", "w" * 9000],
)
def test_a_columns_name_stays_text(name):
    figure = figures.fit(Sample(range(5), [1, 3, 2, 5, 4], x_name=name, y_name=name))
    assert not ElementTree.fromstring(figure.svg()).findall(".//{*}script")
    assert "<script" not in figure._repr_mimebundle_()["text/html"]
    assert not ElementTree.fromstring(figure.web_svg()).findall(".//{*}script")
    assert {w.symbols for w in words(figure) if w.text[0] == name[0]} == {False}


def test_a_notebook_gets_the_picture_with_its_alt_text():
    figure = figures.scatter(STUDY)
    assert f'alt="{figure.alt}"' in figure._repr_mimebundle_()["text/html"]


def ticks(figure, side):
    """Each number along an axis, and its distance from the first dot."""
    sheet = figure.sheet()
    dot = next(item for item in sheet.items if isinstance(item, Markers)).spots[0]
    numbers = [w for w in words(figure) if w.colour == palette.GREY and (w.align == 1) == side]
    return {w.text: w.at[side] - dot[side] for w in numbers}


@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.parametrize(
    ("values", "label"),
    [
        ([2 * 10**8, 10**8, 5 * 10**8], "200 million"),
        ([2 * 10**9, 10**9, 5 * 10**9], "2 billion"),
        ([10**9 + 2, 10**9 + 1, 10**9 + 5], "1000000002"),
        (["0.00002", "0.00001", "0.00005"], "0.00002"),
        (["2e160", "1e160", "5e160"], "2 × 10¹⁶⁰"),
        (np.array([2e-170, 1e-170, 5e-170]), "2 × 10⁻¹⁷⁰"),
    ],
)
def test_a_tick_shows_the_true_value_where_that_value_is_drawn(values, label, side):
    figure = figures.scatter(Sample(*([values, [1, 2, 3]][:: -1 if side else 1])))
    assert len(ticks(figure, side)) >= 2
    assert ticks(figure, side)[label] == pytest.approx(0, abs=0.01)
    assert {"x", "y"} <= {w.text for w in words(figure)}  # with no "in units of" after them


@pytest.mark.parametrize(
    ("base", "values", "labels"),
    [
        (10, [100, 1, 10_000], ["1", "10", "100", "1000", "10000"]),
        (math.e, [5, 1, 50], ["1", "2", "5", "10", "20", "50"]),
        (2, [4, 0.5, 16], ["0.5", "1", "2", "4", "8", "16"]),
        (10, [30, 20, 50], ["20", "30", "40", "50"]),
        (10, [1, 1e-4, 1e8], ["0.0001", "0.01", "1", "100", "10000", "1 million", "100 million"]),
    ],
)
def test_a_logarithmic_axis_is_numbered_in_the_original_units(base, values, labels):
    dots = Dots(tuple(enumerate(math.log(value, base) for value in values)))
    up = ticks(figures.Figure((Panel((dots,), y=Axis(log_base=base, margin=0.05)),), ""), 1)
    assert list(up) == labels
    assert up[str(values[0])] == pytest.approx(0, abs=0.01)


def test_an_axis_of_very_long_numbers_still_has_two():
    figure = figures.scatter(Sample(["1.00000000001e99", "1.00000000009e99"], [10**15, 10**16]))
    assert len(ticks(figure, 0)) == 2
    assert list(faults(figure)) == []


def test_letters_that_matplotlib_lacks_are_left_to_the_viewer_of_an_svg():
    figure = figures.fit(Sample([1, 2], [3, 5], y_name="温度"))
    texts = ElementTree.fromstring(figure.svg(adaptive=True)).findall(".//{*}text")
    assert "温度" in [text.text for text in texts]
    assert "prefers-color-scheme" in figure.svg(adaptive=True)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("kind", ["png", "pdf"])
def test_an_installed_font_draws_letters_that_matplotlib_lacks(tmp_path, kind):
    if not any(FT2Font(path).get_char_index(ord("温")) for path in font_manager.findSystemFonts()):
        pytest.skip("No Chinese font is installed. Debian's fonts-wqy-microhei is one.")
    pictures = set()
    for name in ("温度", "湿度"):  # as boxes, these would look the same
        figures.fit(Sample([1, 2], [3, 5], y_name=name)).save(tmp_path / f"a.{kind}")
        pictures.add((tmp_path / f"a.{kind}").read_bytes())
    assert len(pictures) == 2


@pytest.mark.parametrize("kind", ["png", "pdf"])
def test_with_no_font_for_a_name_nothing_is_drawn_or_lost(tmp_path, monkeypatch, kind):
    monkeypatch.setattr(font_manager, "findSystemFonts", list)
    (path := tmp_path / f"a.{kind}").write_text("earlier")
    with pytest.raises(RegressionError, match=r"has the letters '温度'.*\.svg"):
        figures.fit(Sample([1, 2], [3, 5], y_name="温度")).save(path)
    assert path.read_text() == "earlier"


def test_the_web_picture_needs_no_library_and_stands_alone():
    script = """if True:
        import sys
        sys.modules.update(numpy=None, matplotlib=None)
        from gentlereg import Sample, figures
        study = Sample([4, 5, 6], [80, 83, 88], x_name="hours", y_name="grade")
        sys.stdout.buffer.write(figures.fit(study).web_svg(400).encode())"""
    source = subprocess.check_output([sys.executable, "-c", script]).decode()
    svg = ElementTree.fromstring(source)
    assert (svg.get("width"), svg.get("aria-label")) == ("400pt", figures.fit(STUDY).alt)
    assert len(svg.findall(".//{*}circle")) == 3
    texts = {"".join(text.itertext()) for text in svg.findall(".//{*}text")}
    assert {"A", "B", "C", "hours", "grade", "ŷ ≈ 63.67 + 4x"} <= texts
    assert not re.search(r" id=|href|url\(|var\(", source)


@pytest.mark.parametrize(
    ("x", "message"),
    [
        ([10**18, 10**18 + 1], "too close"),
        (["1e-400", "2e-400"], "too close"),
        ([1, "1e400"], "large"),
    ],
)
def test_values_that_cannot_be_drawn_say_so(x, message):
    with pytest.raises(RegressionError, match=message):
        figures.scatter(Sample(x, [1, 2])).svg()


def test_a_million_points_are_thinned_and_say_so():
    x, noise = np.random.default_rng(1).normal(size=(2, 1_000_000))
    figure = figures.fit(Sample(x, x + noise))
    assert "1,500 of the 1,000,000 points, outliers included" in [w.text for w in words(figure)]
    assert len(gzip.compress(figure.svg().encode())) < 25_000


def test_thinning_keeps_a_lone_outlier():
    x = list(range(50_000))
    y = [100_000 if i == 31_416 else i for i in x]
    (dots,) = figures.scatter(Sample(x, y)).panels[0].marks
    assert len(dots.points) == 1500
    assert (31_416, 100_000) in dots.points


@pytest.mark.parametrize("name", TRIPLES)
def test_squares_are_square_and_on_the_paper(name):
    items = catalogue(triple(name))["error_squares"].sheet().items
    red = palette.STYLES[Role.ERROR].colour
    squares = [np.array(s.spots) for s in items if isinstance(s, Shape) and s.pen.fill == red]
    assert len(squares) == 6
    for square in squares:
        width, height = np.ptp(square, axis=0)
        assert width == pytest.approx(height)
        assert 0 < square[:, 0].min() <= square[:, 0].max() < 324


def test_z_scores_have_equal_axes():
    items = figures.z_scores(Sample([1, 2, 3], [10, 30, 50])).sheet().items
    dots = next(item for item in items if isinstance(item, Markers))
    across, up = np.ptp(dots.spots, axis=0)
    assert across == pytest.approx(up)


@pytest.mark.parametrize("y", [[16, 18, 20, 32, 39], [1, 9, 2, 3, 4]])
def test_z_scores_have_the_same_numbers_each_way(y):
    figure = figures.z_scores(Sample([3, 5, 7, 7, 8], y))
    assert set(ticks(figure, 0)) == set(ticks(figure, 1))


@pytest.mark.parametrize("y", [[5, 5, 5], [0, 0, 0], [2, 4, 6]])
def test_points_on_a_line_can_be_drawn_too(y):
    sample = Sample([1, 2, 3], y)
    names = "fit two_points c_range slope_balance sse_parabola sse_contours quadrants rectangles"
    drawn = [getattr(figures, name)(sample) for name in names.split()]
    for figure in [*drawn, figures.split_bars(sample, {"level": Line(5, 0)})]:
        assert "nan" not in figure.svg()
