"""A figure that the browser paints, with no matplotlib, is the figure in the book."""

import io

import numpy as np
import pytest
from PIL import Image

from gentlereg import Sample, figures
from gentlereg.figures.histogram import histogram
from gentlereg.figures.plot import Plot
from gentlereg.site.sphinx_build import CONF
from tests.browser.harness import PHONE
from tests.lab.page import Live

STUDY = Sample([4, 5, 6], [80, 83, 88], x_name="hours", y_name="grade")
FIGURES = {
    "two points": figures.two_points(STUDY),
    "rectangles": figures.rectangles(STUDY),
    "histogram": figures.Figure((histogram(range(200), range(151, 200), ("b", "count")),), ""),
}
TO_PNG = """async ([script, svg, width]) => {
    const { toPng } = await import(`data:text/javascript,${encodeURIComponent(script)}`);
    return [...(await toPng(svg, width))];
}"""


@pytest.fixture
def page(browser):
    with browser.new_context() as context:
        yield context.new_page()


def coarse(picture, size):
    return np.asarray(picture.convert("RGB").resize(size, Image.Resampling.BOX), float)


@pytest.mark.parametrize("name", FIGURES)
def test_the_browsers_png_looks_like_matplotlibs(page, tmp_path, name):
    script = (CONF / "lab" / "js" / "png.js").read_text("utf-8")
    png = bytes(page.evaluate(TO_PNG, [script, FIGURES[name].web_svg(), 1080]))
    FIGURES[name].save(tmp_path / "book.png")
    with Image.open(io.BytesIO(png)) as ours, Image.open(tmp_path / "book.png") as book:
        assert ours.size == pytest.approx(book.size, abs=2)
        size = book.width // 60, book.height // 60  # the two fonts differ letter by letter
        difference = abs(coarse(ours, size) - coarse(book, size)).sum()
        assert difference < 0.12 * (255 - coarse(book, size)).sum()


@pytest.mark.parametrize("font", ["serif", "DejaVu Sans"])
def test_a_long_name_stays_in_the_picture_whatever_the_viewers_font(page, font):
    name = "Average number of hours spent on homework in each week of the autumn term, by <b>class"
    sample = Sample([1, 2, 4], [3, 5, 4], x_name=name, y_name=name)
    svg = Plot(sample).points().figure("").web_svg()
    page.set_content(f"<style>svg {{ font-family: {font} }}</style>{svg}")
    boxes = page.locator("text").evaluate_all(
        "texts => texts.map((text) => text.getBBox()).map(({ x, width }) => [x, x + width])"
    )
    assert 0 <= np.min(boxes) < np.max(boxes) <= 324
    assert " ".join(page.locator("text").all_text_contents()).count(name) == 2


def test_the_lab_is_laid_out_again_when_the_phone_is_turned(visit):
    page = visit("lab.html", width=PHONE)
    lab = Live(page.locator("[data-live]"))
    for width in (PHONE, 640):
        page.set_viewport_size({"width": width, "height": 400})
        page.wait_for_function("""() => {
            const svg = document.querySelector(".live-plot");
            return Math.abs(svg.viewBox.baseVal.width - svg.clientWidth) <= 1;
        }""")
        dot = lab.part("plot").locator("[data-role=data] circle").first
        assert lab.centre(lab.point(0)) == pytest.approx(lab.centre(dot), abs=1)
