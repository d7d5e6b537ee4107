"""A browser in which release 2.0.0 was used. Its work must open, just so, in every later one."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.lab.page import Live

STORAGE = json.loads(Path(__file__).with_name("storage_2.0.0.json").read_text("utf-8"))


@pytest.fixture
def come_back(visit, base_url):
    def to(path):
        page = visit("index.html")
        page.evaluate("records => { Object.assign(localStorage, records); }", STORAGE)
        page.goto(base_url + path)
        return page

    return to


def test_the_lab_has_its_table_its_typing_and_its_earlier_work(come_back):
    lab = Live(come_back("lab.html").locator("[data-live]"))
    assert lab.points() == [("1", "7.5"), ("2", "9"), ("5", "1"), ("6", "2")]
    assert [lab.box("x of point B"), lab.box("shop of point C")] == ["8O", "B"]
    assert lab.part("paste").input_value() == "half a tab"
    lab.press("Undo")
    assert lab.points()[0] == ("1", "7")
    lab.root.get_by_text("Your earlier work").click()
    lab.root.get_by_role("button", name="Open 3 points: grade against hours").click()
    lab.settle()
    assert lab.points()[0] == ("4", "81")


def test_practice_has_its_score_and_its_unfinished_answer(come_back):
    practice = Live(come_back("practice.html").locator("[data-live]"))
    assert practice.text("title") == "Question 2, from Chapter 4"
    assert practice.part("answer").input_value() == "12 and"
    assert practice.text("score") == "Solved on your own: 1"


def test_homework_has_its_class_and_its_set(come_back):
    homework = Live(come_back("homework.html").locator("[data-live]"))
    assert homework.part("names").input_value() == "Ada\nBen"
    assert homework.text("summary").startswith("Set TKLPC: 2 sheets of 2 questions")
    assert "used this set before" in homework.text("summary")


def test_an_edited_cell_has_its_code(come_back):
    page = come_back("5-average-slope.html")
    kept = page.locator(".editing > textarea, .strays pre")  # the second, if its cell has changed
    expect(kept).to_have_count(1)
    assert kept.evaluate("code => code.value ?? code.textContent") == "mine = 6 * 7"
