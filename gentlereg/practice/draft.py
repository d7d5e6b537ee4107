"""How a kind of question is written: it draws its numbers, tells what is given, and then asks.

Its words are templates, with $mathematics$ and `blanks`. Many drafts are thrown away as unfair, so
no blank is filled until one is kept.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache, reduce
from itertools import pairwise
from typing import Any, NamedTuple, TypeAlias

from gentlereg.core.sample import Sample
from gentlereg.explain.blocks import Block, Text, equation, text
from gentlereg.explain.formula import formula
from gentlereg.explain.numbers import decimal, is_short_fraction, write
from gentlereg.explain.working import Working
from gentlereg.figures.figure import Figure
from gentlereg.numerics.exact import Number
from gentlereg.practice.draws import Draws
from gentlereg.practice.parts import LETTERS, NumberPart, Option, Part, rounding_margin
from gentlereg.practice.settings import SCATTERED, Setting

Piece: TypeAlias = str | Block | Callable[[Sample], Iterable[Block]]
"""A sentence or an $$equation$$; a finished block; or a step for the draft's sample."""

APART = Fraction(3, 100)  # values this far apart stay different when rounded to two places


class Draft(Draws):
    """A question in the making, and the stream of choices that it is made from."""

    sample: Sample
    """The points, if a kind draws any. A blank such as `s_xx` needs no value: it is found here."""

    def __init__(self, format_number: int, *key: int | str) -> None:
        super().__init__(format_number, "numbers", *key)
        self.format_number = format_number

    def start_again(self) -> None:
        self.story = ""
        self.prompt: list[Piece] = []
        self.figure: Figure | None = None
        self.parts: list[Callable[[], Part]] = []  # each writes a part, if the draft is kept
        self.values: dict[str, Any] = {}
        self.is_fair = True

    def setting(self) -> Setting:
        """Draw a setting, whose story then opens the question."""
        setting = self.choice(SCATTERED[self.format_number])
        self.story = setting.opening
        return setting

    def tell(self, *pieces: Piece, **values: Any) -> None:
        """Add to the prompt. The values fill blanks, such as `b` or `p.x`, here and in any part."""
        self.prompt += pieces
        self.values |= values

    def ask(
        self,
        prompt: str,
        *working: Piece,
        answer: Number,
        slips: Mapping[str, Number],
        unit: str = "",
        margin: Fraction | None = None,
        **marking: Any,
    ) -> None:
        """Ask for a number. The keywords are those of `NumberPart`, and `answer` is a blank too."""
        answer = self.values["answer"] = Fraction(answer) if isinstance(answer, int) else answer
        self.is_fair &= _is_fair(answer, slips.values(), margin)

        def part() -> Part:
            self.values["answer"] = answer
            words = self.written(prompt), self.written(*working, _last_line(answer, unit))
            # After format 1 each number has a margin, so that a course system can mark as we do.
            allowed = (margin or rounding_margin(answer)) if self.format_number > 1 else None
            return NumberPart(*words, answer, slips=slips, unit=unit, margin=allowed, **marking)

        self.parts.append(part)

    def solve(self, *working: Piece, **marking: Any) -> None:
        """Give the working and the answer, when the prompt has already asked the question."""
        self.ask("", *working, **marking)

    def pick(
        self, prompt: str, right: str, why: str, reasons: Mapping[str, str], in_order: bool = False
    ) -> None:
        """Ask for a choice. `reasons` holds each wrong option, and what is wrong with it.

        It may hold the right one too. It must, if they are to stay `in_order` and not be shuffled.
        """

        def part() -> Part:
            order = list(reasons) if in_order else self.shuffled({right: why, **reasons})
            said, place = {**reasons, right: why}, order.index(right)
            options = [
                Option(self.sentence(each), self.sentence(said[each]), each == right)
                for each in order
            ]
            letter, (words, reason, _) = LETTERS[place], options[place]
            solution = Working([reason, Text((f"Answer: {letter}. ", *words.parts))])
            return Part(self.written(prompt), solution, letter, tuple(options))

        self.parts.append(part)

    def cross(self, prompt: str, options: Sequence[str], why: str, outer: str, inner: str) -> None:
        """Ask for a choice of four, from two loops that each take a right idea and then a mistake.

        Every phrase is then in as many options as its rival, so the wording gives no clue.
        `outer` and `inner` say what is wrong with each loop's mistake.
        """
        reasons = zip(options, (why, inner, outer, f"{outer} {inner}"), strict=True)
        self.pick(prompt, options[0], why, dict(reasons))

    def written(self, *pieces: Piece) -> Working:
        """The pieces as blocks, with every blank filled."""
        blocks: list[Block] = []
        for piece in pieces:
            if callable(piece):
                blocks += piece(self.sample)
            elif not isinstance(piece, str):
                blocks.append(piece)
            elif piece.startswith("$$"):
                blocks.append(equation(piece.strip("$"), **self._blanks(piece)))
            elif piece:
                blocks.append(self.sentence(piece))
        return Working(blocks)

    def sentence(self, template: str) -> Text:
        return text(template, **self._blanks(template)) if "`" in template else _plain(template)

    def _blanks(self, template: str) -> dict[str, Any]:
        blanks = {}
        for name in template.split("`")[1::2]:
            first, *rest = name.split(".")
            value = self.values[first] if first in self.values else getattr(self.sample, first)
            blanks[name] = reduce(getattr, rest, value)
        return blanks


_plain = lru_cache(maxsize=2000)(text)  # most sentences have no blanks, and come on every sheet


def is_clean(value: Number) -> bool:
    """Whether a value is a simple fraction, or a decimal that ends within three places."""
    return isinstance(value, Fraction) and (
        value.denominator <= 12 or 1000 % value.denominator == 0
    )


def _is_fair(answer: Number, slips: Iterable[Number], margin: Fraction | None) -> bool:
    """A student's number must show which slip was made. An answer with no margin must be clean."""
    if not (margin or is_clean(answer)):
        return False
    values = sorted(Fraction(value) for value in (answer, *slips))
    apart = 3 * margin if margin else APART
    return all(q - p >= apart for p, q in pairwise(values))


def _last_line(answer: Number, unit: str) -> Text:
    number = formula("`answer`", answer=answer)
    if is_short_fraction(answer):
        number = formula("`answer` = `short`", answer=answer, short=decimal(answer))
    about = "" if write(answer).exact else "about "
    return text(f"Answer: {about}$`number`$ `unit`", number=number, unit=unit)


Kind: TypeAlias = Callable[[Draft], None]
"""What writes a draft. If it returns before it asks anything, it is called again."""


class Skill(NamedTuple):
    """A kind of question: its name in an address, its name in words, and where it is taught."""

    name: str
    title: str
    section: str
    """The label of a section of the book."""
    kind: Kind
    too_common: tuple[float, ...] = ()
    """Answers that would come so often as to be worth guessing. Half of them are drawn again."""
    note: str = ""
    """More for the prompt of a kind whose own words an earlier format has frozen."""

    def with_fewer(self, *answers: float) -> "Skill":
        return self._replace(too_common=answers)


def skill(title: str, section: str) -> Callable[[Kind], Skill]:
    """Name the skill that a kind of question asks about."""
    return lambda kind: Skill(kind.__name__.replace("_", "-"), title, section, kind)
