"""The refresher's pictures show the numbers that they are given."""

import pytest

from gentlereg.figures.arithmetic import fraction_bars, number_line
from gentlereg.figures.marks import Arrow


@pytest.mark.parametrize(("start", "step", "end"), [(3, -5, -2), (-4, 9, 5)])
def test_the_arrow_ends_at_the_answer(start, step, end):
    arrow = number_line(start, step).panels[0].marks[0]
    assert (type(arrow), [x for x, _ in arrow.points]) == (Arrow, [start, end])


def test_equal_fractions_colour_the_same_length():
    marks = [panel.marks for panel in fraction_bars([(3, 4), (6, 8)]).panels]
    assert [(len(taken), len(rest.bars)) for rest, *taken in marks] == [(3, 1), (6, 2)]
    assert [taken[-1].points[1][0] for _, *taken in marks] == [0.75, 0.75]
