"""Nothing in the lab, or in a chapter's figure, changes by accident, and nothing is made up."""

# ruff: noqa: F811

import pytest

from tests.browser.harness import PHONE
from tests.browser.one_lab import STUDY, lab, running  # noqa: F401
from tests.browser.test_live_figures import PAGES
from tests.lab.page import Live


@pytest.mark.parametrize("slip", ["1,250", "2O"])
def test_a_new_row_starts_empty_and_counts_only_when_whole(lab, slip):
    lab.press("Add a row")
    assert (lab.box("x of point D"), lab.box("y of point D"), lab.points()) == ("", "", STUDY)
    lab.type_in("x of point D", slip)
    lab.type_in("y of point D", "90")
    assert (lab.box("x of point D"), lab.points()) == (slip, STUDY)
    assert f"“{slip}” was not used" in lab.text("table-fault")
    lab.type_in("x of point D", "7")
    assert (lab.points(), lab.text("table-fault")) == ([*STUDY, ("7", "90")], "")


def test_rows_can_be_typed_without_waiting(lab):
    lab.start_from("An empty plot")
    for _ in range(3):
        lab.press("Add a row")
    lab.root.get_by_label("x of point A").focus()
    for key in "100>7>>200>9>>400>8>":
        lab.page.keyboard.press("Tab" if key == ">" else key)
    lab.settle()
    assert lab.points() == [("100", "7"), ("200", "9"), ("400", "8")]


def test_dragging_your_line_moves_it_and_adds_no_point(lab):
    (left, y), (right, _) = lab.centre(lab.handle(0)), lab.centre(lab.handle(1))
    lab.drag_from((0.7 * left + 0.3 * right, y), 5, -60)
    assert lab.points() == STUDY
    assert float(lab.box("Intercept of your line")) > 85
    assert lab.box("Slope of your line") == "0"
    lab.drag_from((left + 40, y + 120), 50, 20)  # on nothing at all
    assert lab.points() == STUDY


def test_a_dragged_line_is_written_in_decimals(lab):
    lab.drag(lab.handle(0), 0, 100)
    a, b = lab.box("Intercept of your line"), lab.box("Slope of your line")
    assert lab.key()["Your line"] == [f"ŷ {lab.text('line-sign')} {a} + {b}x"]
    assert "/" not in a + b


@pytest.mark.parametrize("gap", [0, 400])
@pytest.mark.parametrize("name", ["Delete point A", "Delete a point"])
def test_a_double_click_deletes_one_point(lab, name, gap):
    lab.point(0).focus()
    lab.root.get_by_role("button", name=name).dblclick(delay=gap / 2)
    lab.settle()
    assert lab.points() == STUDY[1:]


def test_a_double_click_in_the_picture_adds_one_point(lab):
    x, y = lab.centre(lab.point(0))
    lab.page.mouse.dblclick(x, y - 250)
    lab.settle()
    assert len(lab.points()) == 4


def test_a_second_paste_replaces_the_first_and_undo_brings_that_back(lab):
    first, second = "a\tb\n1\t2\n2\t5\n3\t4", "7\t1\n8\t3\n"
    lab.part("paste").fill("")
    for table in (first, second):
        lab.read(lambda table=table: lab.paste_into(lab.part("paste"), table))
    assert (lab.part("paste").input_value(), lab.points()) == (second, [("7", "1"), ("8", "3")])
    lab.press("Undo")
    assert (lab.part("paste").input_value(), len(lab.points())) == (first, 3)
    lab.press("Redo")
    assert len(lab.points()) == 2


def test_a_table_that_was_refused_is_put_aside_when_a_paste_replaces_it(lab):
    typed = "u,v\n1,2\n2,8O\n3,4\n5,6"
    assert "8O" in lab.paste(typed)
    lab.read(lambda: lab.paste_into(lab.part("paste"), "7\t1\n8\t3\n"))
    assert lab.points() == [("7", "1"), ("8", "3")]
    lab.part("earlier-work").evaluate("list => list.open = true")
    lab.root.get_by_role("button", name="Open Text from the paste box: u,v").click()
    lab.settle()
    assert lab.part("paste").input_value() == typed


def test_a_paste_under_a_typed_heading_joins_it(lab):
    lab.part("paste").fill("a\tb\n")
    lab.paste_into(lab.part("paste"), "7\t1\n8\t3\n")
    assert "b against a" in lab.read(lambda: lab.press("Use these data"))


def test_a_table_pasted_into_one_cell_is_read_as_a_table(lab):
    lab.read(lambda: lab.paste_into(lab.root.get_by_label("x of point A"), "1\t250\n2\t300\n"))
    assert lab.points() == [("1", "250"), ("2", "300")]


def test_a_finger_scrolls_unless_it_has_chosen_a_point_or_goes_sideways(visit):
    page = visit("lab.html", width=PHONE, has_touch=True, is_mobile=True)
    phone = Live(page.locator("[data-live]"))

    def scrolls(spot):
        before, top = phone.points(), page.evaluate("scrollY")
        phone.swipe(spot, 0, -120)
        page.wait_for_function("top => scrollY > top + 50", arg=top)
        return phone.points() == before

    assert page.get_by_text("tap it and then drag it").is_visible()
    assert scrolls(phone.centre(phone.point(0)))
    x, y = phone.centre(phone.point(0))
    page.touchscreen.tap(x, y)
    phone.root.locator(".chosen:focus").wait_for()
    top = page.evaluate("scrollY")
    phone.swipe((x + 14, y + 14), 0, -45)  # a finger need not be exact
    assert float(phone.points()[0][1]) == pytest.approx(82, abs=0.4)
    assert page.evaluate("scrollY") == top

    x, y = phone.centre(phone.point(2))
    assert scrolls((x, y + 170))
    assert scrolls(phone.centre(phone.point(0)))  # scrolling let go of it
    phone.swipe(phone.centre(phone.point(2)), -90, 0)
    assert float(phone.points()[2][0]) < 5.5
    x, y = phone.centre(phone.point(2))
    page.touchscreen.tap(x + 60, y + 170)
    phone.point(3).wait_for()

    phone.start_from("Galton: children and parents")
    crowd = phone.points()
    assert scrolls(phone.centre(phone.point(500)))
    page.touchscreen.tap(*phone.centre(phone.point(500)))
    phone.root.locator(".chosen:focus").wait_for()
    phone.swipe(phone.centre(phone.point(500)), 0, -60)
    assert sum(now != was for now, was in zip(phone.points(), crowd, strict=True)) == 1


def test_a_scroll_that_starts_on_a_handle_or_the_slider_changes_nothing(visit):
    page = visit("lab.html", width=PHONE, has_touch=True, is_mobile=True)
    phone = Live(page.locator("[data-live]"))
    phone.switch("second")
    before = phone.key()
    for control in (phone.handle(0), phone.handle(1), phone.part("c-slider")):
        spot, top = phone.centre(control), page.evaluate("scrollY")
        phone.swipe(spot, 0, -120)
        assert phone.key() == before
        page.wait_for_function("top => scrollY > top + 50", arg=top)

    page.touchscreen.tap(*phone.centre(phone.handle(1)))
    phone.root.locator(".handle.chosen:focus").wait_for()
    spot, top = phone.centre(phone.handle(1)), page.evaluate("scrollY")
    phone.swipe(spot, 0, -60)
    assert float(phone.box("Slope of your line")) > 0.5
    assert (page.evaluate("scrollY"), phone.points()) == (top, STUDY)


def test_in_a_figure_the_first_tap_on_an_empty_place_moves_nothing(visit):
    page = visit(PAGES["pair-slopes"], width=PHONE, has_touch=True, is_mobile=True)
    root = page.locator("[data-scene=pair-slopes]").first
    root.get_by_role("button", name="Make this figure draggable").tap()
    figure = Live(root)
    before = figure.points()
    (x, _), (_, y) = figure.centre(figure.point(1)), figure.centre(figure.point(0))
    page.touchscreen.tap(x, y)
    figure.settle()
    assert figure.points() == before

    page.touchscreen.tap(*figure.centre(figure.point(0)))
    figure.root.locator(".chosen:focus").wait_for()
    page.touchscreen.tap(x, y)  # A goes to B's x
    figure.part("key").filter(has_text="A and B have the same x").wait_for()
    figure.press("Undo")
    assert figure.points() == before
    figure.press("Redo")
    assert figure.points()[0][0] == before[1][0]
