"""What the reader sees and can do while Python is busy, and what a cell can import."""

from tests.browser.cells import CHAPTER, cells_of
from tests.browser.harness import axe_violations
from tests.lab.page import PATIENCE, Live

# Presses Reset, but sends Python a million shuffles in its place.
START_LONG_WORK = """(() => {
    const code = `from gentlereg import datasets, shuffle_test
from gentlereg.lab import dispatch, waiting
dispatch.shuffle = lambda: shuffle_test(datasets.galton(), 10**6, progress=waiting.progress)`;
    const send = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
        Worker.prototype.postMessage = send;
        const [steps, hear] = [[{ code, hidden: false }], this.onmessage];
        this.onmessage = () => (this.onmessage = hear); // the page did not ask for the first reply
        send.call(this, { request: JSON.stringify(["cells", "run", { steps }]) });
        send.call(this, { ...message, request: JSON.stringify(["dispatch", "shuffle", {}]) });
    };
    document.querySelector("[data-do=reset]").click();
})()"""


def test_long_work_shows_progress_and_stops_with_nothing_lost(visit):
    page = visit("lab.html")
    lab = Live(page.locator("[data-live]"))
    lab.press("Add a point")
    points = lab.points()
    for stop in (page.get_by_role("button", name="Stop").click, lambda: lab.keys("Escape")):
        page.evaluate(START_LONG_WORK)
        page.wait_for_function(
            "document.querySelector('.waiting progress')?.value > 0", timeout=PATIENCE
        )
        assert axe_violations(page, ["aria-progressbar-name", "color-contrast"]) == []
        stop()
        lab.settle()
        assert lab.text("notes") == "Stopped."
        assert lab.points() == points
        assert page.locator(".waiting").count() == 0
    lab.press("Undo")
    assert lab.points() == points[:-1]


def test_a_press_shows_before_python_has_answered(visit):
    lab = Live(visit("lab.html").locator("[data-live]"))
    press = "button => { button.click(); return button.getAnimations().length; }"
    assert lab.root.get_by_role("button", name="Add a point").evaluate(press) == 1


def test_a_cell_imports_any_standard_module_and_only_then_is_the_rest_fetched(visit):
    page, asked = visit(CHAPTER), []
    page.context.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    cell = cells_of(page)[0]
    assert "Did you mean: 'print'" in cell.run("prnt(1)").inner_text()
    assert "cannot read this" in cell.run("fro x in 1: pass").inner_text()
    assert "There is no numpy" in cell.run("import numpy").inner_text()
    assert "library.zip" not in asked

    page.context.route("**/library.zip", lambda route: route.abort())
    assert "Check your connection" in cell.run("import colorsys").inner_text()
    page.context.unroute_all()
    page.problems.clear()
    code = "import asyncio, colorsys, xml.dom.minidom, importlib.metadata\n"
    code += "asyncio.Queue.__name__, 'é'.encode('cp850')"
    assert cell.run(code).inner_text() == r"('Queue', b'\x82')"
