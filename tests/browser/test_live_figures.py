"""The chapters' draggable figures."""

import pytest

from gentlereg import Sample
from gentlereg.lab.lab_page import Lab
from gentlereg.lab.layers import SCENES
from gentlereg.lab.link import from_link
from gentlereg.site.sphinx_build import BOOK
from tests.browser import checks
from tests.browser.harness import PHONE, axe_violations
from tests.lab.page import Live

PAGES = {
    scene: f"{path.stem}.html"
    for path in sorted(BOOK.glob("*.md"))
    for scene in SCENES
    if f"{{try-it}} {scene} " in path.read_text("utf-8")
}


def test_a_chapter_loads_none_of_the_runtime_until_it_is_asked(visit):
    page = visit(PAGES["error-squares"])
    page.wait_for_load_state("networkidle")
    fetched = page.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)")
    names = {url.rpartition("/")[2].partition("?")[0] for url in fetched if "/lab/" in url}
    assert (names, page.workers) == ({"start.js", "offline.js", "lab.css"}, [])


@pytest.mark.parametrize("scene", [scene for scene in SCENES if scene != "lab"])
def test_a_figure_becomes_draggable_in_place(visit, scene):
    page = visit(PAGES[scene], width=PHONE)
    root = page.locator(f"[data-scene={scene}]").first
    still = root.locator("xpath=../preceding-sibling::*[1]/self::figure/img")
    assert still.is_visible()
    root.get_by_role("button", name="Make this figure draggable").click()
    figure = Live(root)
    assert not still.is_visible()
    link, before = root.get_attribute("data-link"), figure.key()
    assert Sample.from_points(figure.points()).points == from_link(link).data.points

    figure.drag(figure.point(1), 15, -45)
    x, y = figure.centre(figure.point(1))
    page.mouse.click(x - 30, y - 30)  # the way to move a point without dragging
    figure.settle()
    assert figure.centre(figure.point(1)) == pytest.approx((x - 30, y - 30), abs=25)
    native = Lab(scene, link)
    for index, point in enumerate(figure.points()):
        for axis, text in zip("xy", point, strict=True):
            view = native.edit("type_cell", row=index, axis=axis, text=text)
    assert native.state.data != native.example.data
    assert figure.key() == {
        fact["name"]: [value.replace("_", "") for value in fact["values"]] for fact in view["facts"]
    }
    assert figure.part("status").text_content() == view["spoken"]
    assert checks.sideways_scroll(page) == []
    if scene in ("two-points", "error-squares"):  # between them, these have every control
        assert axe_violations(page) == []

    figure.press("Reset")
    assert figure.key() == before
    figure.press("Close")
    assert still.is_visible()
    figure.press("Make this figure draggable")
    figure.wait_for("ready")
