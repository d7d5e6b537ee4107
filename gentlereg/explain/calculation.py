r"""Steps that a student can redo on a calculator, from the numbers that they show.

Each quantity is rounded once, for every step that uses it. It gains places until they all come out.

>>> from gentlereg.explain.working import Working
>>> work = Calculation(k=3)
>>> first = work.step("u", r"u = 1 \div `k`", 1 / 3, lambda k: 1 / k)
>>> second = work.step("v", "v = `u` - 0.333", 1 / 3000, lambda u: u - 0.333)
>>> work.settle()
>>> Working(written([first, second]))
    u = 1 ÷ 3 ≈ 0.3333333
<BLANKLINE>
    v ≈ 0.3333333 − 0.333 ≈ 0.0003333
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from math import inf
from typing import NamedTuple, TypeAlias

from gentlereg.explain.blocks import Block, equation
from gentlereg.explain.formula import BLANK
from gentlereg.explain.numbers import Rounded, Shown, agrees, seen
from gentlereg.explain.places import as_rounded, finer, length, usual
from gentlereg.numerics.exact import Number, exact

MOST_ROUNDS = 50  # for each step; a result that lies exactly on a half may never come right

Redo: TypeAlias = Callable[..., Number]
"""What a student keys in for one step. The true result always comes from `core`."""

Later: TypeAlias = Callable[[], Iterable[Block]]
"""Blocks that must wait until the roundings are settled."""

Draft: TypeAlias = Iterable[Block | Later]


@dataclass
class Quantity:
    """A number in the working, with the places that it has so far."""

    shown: Shown


class Step(NamedTuple):
    """`redo` takes the operands in their order, and should give the result."""

    result: Quantity
    redo: Redo
    operands: list[Quantity]

    def add_a_place(self, most_digits: float) -> bool:
        """If the step fails, refine the operand whose rounding does most harm. Says if it did."""
        shown = [operand.shown for operand in self.operands]
        if agrees(self.redo(*map(seen, shown)), self.result.shown):
            return False
        true = [exact(as_rounded(each).value) for each in shown]
        right = exact(self.redo(*true))
        harms = [
            abs(exact(self.redo(*true[:index], seen(each), *true[index + 1 :])) - right)
            for index, each in enumerate(shown)
        ]
        worst = self.operands[harms.index(max(harms))]
        better = finer(as_rounded(worst.shown))
        if not any(harms) or length(better) > most_digits:
            return False
        worst.shown = better
        return True


class Calculation(dict[str, Quantity]):
    """Quantities by name, and the steps between them. As in Python, a name can be used again."""

    def __init__(self, **values: Shown) -> None:
        self.steps: list[Step] = []
        self.let(**values)

    def let(self, **values: Shown) -> None:
        """Give names to some numbers."""
        self.update({name: Quantity(value) for name, value in values.items()})

    def by_name(self) -> dict[str, Shown]:
        """Each number, with the places that it has so far."""
        return {name: quantity.shown for name, quantity in self.items()}

    def must_give(self, result: str, redo: Redo, operands: Iterable[str]) -> None:
        """Add a step between quantities that have names already."""
        self.steps.append(Step(self[result], redo, [self[name] for name in operands]))

    def equation(self, template: str) -> Later:
        """An equation whose blanks name quantities."""
        blanks = {name: self[name] for name in BLANK.findall(template)}
        return lambda: [equation(template, **{name: q.shown for name, q in blanks.items()})]

    def step(self, name: str, template: str, value: Shown, redo: Redo) -> Later:
        """An equation that ends in a new quantity. `redo` takes its blanks in their order."""
        self[name] = Quantity(value if isinstance(value, Rounded) else usual(value))
        self.must_give(name, redo, BLANK.findall(template))
        return self.equation(f"{template} = `{name}`")

    def settle(self, most_digits: float = inf) -> None:
        """Add places until each step can be redone."""
        for _ in range(MOST_ROUNDS * len(self.steps)):
            if not any(step.add_a_place(most_digits) for step in self.steps):
                return


def written(draft: Draft) -> Iterator[Block]:
    """The blocks of a draft, once its calculation is settled."""
    for each in draft:
        yield from each() if callable(each) else [each]
