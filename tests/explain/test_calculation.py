from fractions import Fraction as F
from operator import mul, sub

from gentlereg.explain.calculation import Calculation, written
from gentlereg.explain.numbers import rounded
from gentlereg.explain.to_text import to_text


def lines(*draft):
    return [line.strip() for line in to_text(written(draft)).split("\n\n")]


def test_a_later_step_adds_places_to_an_earlier_equation():
    work = Calculation(u=rounded(F(1, 3)), k=3000)
    first = work.equation("u = `u`")
    second = work.step("v", r"v = `u` \times `k`", 1000, mul)
    work.settle()
    assert lines(first, second) == ["u ≈ 0.3333", "v ≈ 0.3333 × 3000 ≈ 1000"]  # 999.9, not 999


def test_only_the_operand_that_does_the_harm_gains_places():
    work = Calculation(p=rounded(F(1, 7), 6), q=rounded(F(1, 9)))
    step = work.step("d", "d = `p` - `q`", F(2, 63), sub)
    work.settle()
    assert lines(step) == ["d ≈ 0.142857 − 0.11111 ≈ 0.03175"]


def test_an_equation_keeps_the_quantity_that_its_name_stood_for():
    work = Calculation(x=1)
    first = work.equation("x = `x`")
    work.let(x=2)
    assert lines(first, work.equation("x = `x`")) == ["x = 1", "x = 2"]


def test_a_step_that_cannot_come_right_stops_at_the_limit():
    work = Calculation(u=rounded(F(1, 3)), k=F(3, 8))
    step = work.step("v", r"v = `u` \times `k`", rounded(F(1, 8)), mul)  # 0.1249… is never 0.13
    work.settle(most_digits=5)
    assert lines(step) == ["v ≈ 0.33333 × 0.375 ≈ 0.13"]
