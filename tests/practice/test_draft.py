"""What a new kind of question can count on, shown with a format of made-up kinds."""

from fractions import Fraction

import pytest

from gentlereg.practice import mark, question
from gentlereg.practice.draft import skill
from gentlereg.practice.formats import FORMATS, Format


@pytest.fixture
def series(monkeypatch):
    def asked(kind):
        monkeypatch.setitem(FORMATS, 99, Format(99, {1: (skill("A skill", "label")(kind),)}, {}))
        return [question(f"v99-{kind.__name__}{k}", 0) for k in range(40)]

    return asked


def test_each_part_has_its_own_answer_and_a_margin(series):
    def halves(draft):
        n = draft.between(3, 99)
        draft.tell("Take $n = `n`$.", n=n)
        draft.ask("Halve it.", "It is `answer`.", answer=Fraction(n, 2), slips={"Divide.": n})
        draft.ask("Double it.", "It is `answer`.", answer=2 * n, slips={}, unit="cm")

    for q in series(halves):
        n = int(repr(q.prompt).removeprefix("Take n = ").rstrip(".\n"))
        assert f"It is {n / 2:g}." in repr(q.parts[0].solution)
        assert f"It is {2 * n}." in repr(q.parts[1].solution)
        assert mark(q.parts[0], n) == (False, "Divide.")
        assert mark(q, f"{2 * n}.004 cm").correct


def test_an_unfair_or_unfinished_draft_is_drawn_again(series):
    def choosy(draft):
        answer = draft.choice([1, 2, 3, Fraction(1, 13), 5])
        draft.tell("Told once.")
        if answer != 1:
            draft.ask("Which?", answer=answer, slips={"Too near to tell.": Fraction(201, 100)})

    asked = series(choosy)
    assert {q.answer for q in asked} == {3, 5}
    assert {len(q.prompt.blocks) for q in asked} == {1}


def test_options_are_shuffled_unless_they_are_in_order(series):
    def colours(draft):
        reasons = {"Red": "Too warm.", "Blue": "Not this reason.", "Green": "Too sour."}
        draft.pick("Which?", "Blue", "Like the sky.", reasons)
        draft.pick("Again?", "Blue", "Like the sky.", reasons, in_order=True)

    shuffled, kept = zip(*(q.parts for q in series(colours)), strict=True)
    assert ({p.answer for p in shuffled}, {p.answer for p in kept}) == ({"A", "B", "C"}, {"B"})
    assert {mark(p, p.answer) for p in shuffled + kept} == {(True, "Correct. Like the sky.")}
