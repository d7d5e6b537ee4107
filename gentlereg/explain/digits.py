"""How many digits the working shows: as few as let a student redo each step on a calculator.

Each quantity is rounded once, and keeps that rounding wherever it is used.

>>> from gentlereg.explain.numbers import say
>>> shown = as_shown(Sample([2001, 2002, 2004], [1.2, 3.1, 4.4]))
>>> say(shown.r), say(shown.b)
('about 0.9559', 'about 1.0071429')
"""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache, partial
from operator import truediv
from typing import Self, TypeAlias

from gentlereg.core.line import Line
from gentlereg.core.sample import Sample, checked
from gentlereg.explain import numbers, places
from gentlereg.explain.blocks import Equation, equation
from gentlereg.explain.calculation import Calculation, Redo
from gentlereg.explain.numbers import CALCULATOR_DIGITS, Rounded, Shown, is_short_fraction, seen
from gentlereg.explain.places import all_exact, all_short, as_rounded, length, power, usual
from gentlereg.numerics.exact import Number, Numeric, exact
from gentlereg.numerics.unrounded import unrounded_root

Predict: TypeAlias = Numeric | Iterable[Numeric]

MOST_ROWS = 26  # a table shows this many rows whole: one for each letter
FIRST_ROWS, LAST_ROWS = 8, 2  # of a longer table
MOST_LISTED = 1000  # points; up to here, a hand-in also lists every one
FEW_FLOATS = 1000  # points; up to here, floats are worked as the decimals that they print as
TINY_SHARE = Fraction(1, 1000)  # 1 − SSE/s_yy would need too many digits to give a smaller r²


class WorkedSample(Sample):
    """A sample, with what else decides the digits of its worked solution."""

    predict: Sequence[Fraction]
    """Each x at which the solution predicts. They can need more digits of a and b."""
    data_places: dict[str, int]
    """The places of "x" and of "y", if those are shown rounded."""

    @classmethod
    def of(cls, sample: Sample, predict: Predict = (), calculated: str = "") -> Self:
        """`calculated` is "x", "y" or "xy", if those were not typed: logarithms, or residuals."""
        as_decimals = not (checked(sample).is_exact or calculated) and sample.n <= FEW_FLOATS
        x, y = (sample.x, sample.y) if as_decimals else (sample.data, None)
        worked = cls(x, y, x_name=sample.x_name, y_name=sample.y_name)
        worked.predict = x_values(predict)
        worked.data_places = dict(_data_places(sample, calculated))
        return worked


def _data_places(sample: Sample, calculated: str) -> Iterator[tuple[str, int]]:
    """Enough to give the deviations five digits, and a typical residual three."""
    for v in calculated:
        if not all_short(getattr(sample.point(index), v) for index in visible(sample.n)):
            low, high = map(exact, getattr(sample, f"{v}_range"))
            wanted = 4 - power(high - low or high)
            if sample.least_sse:
                unexplained = exact(sample.least_sse) / exact(sample.s_yy)
                wanted += min(max(-power(unexplained) // 2 - 1, 0), 3)
            yield v, wanted


def shown_value(sample: Sample, v: str, value: Number) -> Shown:
    """A value of "x" or of "y", with every digit if it was typed."""
    wanted = getattr(sample, "data_places", {})
    return Rounded(value, wanted[v]) if v in wanted else numbers.in_full(value)


def shown_point(sample: Sample, index: int) -> tuple[Shown, Shown]:
    x, y = sample.point(index)
    return shown_value(sample, "x", x), shown_value(sample, "y", y)


def x_values(predict: Predict) -> list[Fraction]:
    """Where to predict: one number, or several."""
    if isinstance(predict, str | bytes) or not isinstance(predict, Iterable):
        return [exact(predict)]
    return list(map(exact, predict))


class Digits:
    """The quantities of a sample and a line, as attributes that are ready to write.

    They are x_bar, y_bar, s_xx, s_xy, s_yy, s_x, s_y, r, r_squared, a, b, sse and the totals
    sum_x, sum_y, sum_xx and sum_xy. `fewer` takes places from those that need the most.
    """

    def __init__(self, sample: Sample, line: Line, fewer: int) -> None:
        self.sample, self.line, self.fewer = sample, line, fewer
        self.in_fractions = _suits_fractions(sample)
        self.height_places = _height_places(sample, line) - fewer
        self.squares_r = sample.s_yy > 0 and 0 < sample.r_squared < TINY_SHARE
        self.predict = getattr(sample, "predict", ())
        first = dict(self._first_roundings())
        work = Calculation(**{k: v.value if self._is_fraction(v) else v for k, v in first.items()})
        for result, redo, names in self._steps():
            if result in work and not all_exact(work[name].shown for name in names):
                work[result].shown = first[result]  # rounded numbers do not give a fraction
                work.must_give(result, redo, names)
        work.settle()
        self.by_name = work.by_name()
        self.decimals = {
            name: first[name] if name in ("a", "b") and is_short_fraction(v) else as_rounded(v)
            for name, v in self.by_name.items()
        }

    def __getattr__(self, name: str) -> Shown:
        if name in ("s_x", "s_y"):
            return self.standard_deviation(name[-1])[1]
        if name not in vars(self).get("by_name", ()):
            raise AttributeError(f"this sample has no {name}")
        return self.by_name[name]

    def _is_fraction(self, shown: Rounded) -> bool:
        return self.in_fractions and is_short_fraction(shown.value)

    def _first_roundings(self) -> Iterator[tuple[str, Rounded]]:
        sample, line = self.sample, self.line
        is_exact = self.in_fractions and all_short([line.intercept, line.slope])
        allowed = None if is_exact else Fraction(10) ** -self.height_places / 2
        yield from zip("ab", coefficients(sample, line, allowed), strict=True)
        yield "sse", usual(sample.sse(line))
        yield "x_bar", _mean(sample.x_bar, sample.x_range, self.fewer)
        yield "y_bar", _mean(sample.y_bar, sample.y_range, self.fewer)
        for name in ("s_xx", "s_xy", "s_yy"):
            yield name, usual(getattr(sample, name), CALCULATOR_DIGITS)
        for name in ("sum_x", "sum_y", "sum_xx", "sum_xy"):
            yield name, as_rounded(total(sample, name))
        for name in ("r", "r_squared") if sample.s_yy else ():
            value, wanted = usual(getattr(sample, name))  # many nines, if r is nearly 1
            yield name, Rounded(value, min(wanted, 8 - self.fewer - power(value)))
        for index, x in enumerate(self.predict):
            yield f"prediction {index}", self.height(x)

    def _steps(self) -> Iterator[tuple[str, Redo, list[str]]]:
        """Each result of this line's solution, how to redo it, and from what."""
        if self.line == self.sample.best_fit(through_origin=True):
            yield "b", truediv, ["sum_xy", "sum_xx"]
        if self.line == self.sample.best_fit():
            for v in "xy":
                yield f"{v}_bar", lambda added: added / self.sample.n, [f"sum_{v}"]
            yield "b", truediv, ["s_xy", "s_xx"]
            yield "a", lambda y, b, x: y - b * x, ["y_bar", "b", "x_bar"]
            yield "r", lambda xy, xx, yy: xy / unrounded_root(xx * yy), ["s_xy", "s_xx", "s_yy"]
            if self.squares_r:
                yield "r_squared", lambda r: r * r, ["r"]
            else:
                yield "r_squared", lambda sse, s_yy: 1 - sse / s_yy, ["sse", "s_yy"]
        for index, x in enumerate(self.predict):
            yield f"prediction {index}", partial(a_plus_bx, x=x), ["a", "b"]

    def coefficients(self, fractions: bool = True) -> Sequence[Shown]:
        """a and b as the line's equation has them: both exact, or else both as decimals."""
        pair = [self.a, self.b]
        return pair if fractions and all_exact(pair) else [self.decimals["a"], self.decimals["b"]]

    def height(self, x: Number) -> Rounded:
        """ŷ at x, with the places that tell it from the other values of y."""
        low, high = map(exact, self.sample.y_range)
        shown = places.apart(self.line(x), high - low)
        can_spare = length(shown) > numbers.SIGNIFICANT and not all_exact([shown])
        return Rounded(shown.value, shown.places - can_spare * min(self.fewer, 1))

    def last_step(
        self, template: str, redo: Redo, result: Rounded, **given: Shown
    ) -> tuple[Equation, Shown]:
        """A step that no other uses, and its result. `redo` takes what is given, in order."""
        work = Calculation(**given, result=result)
        if not all_exact(given.values()):
            work.let(result=_shortened(result, redo(*map(seen, given.values()))))
            work.must_give("result", redo, given)
            work.settle()
        elif self._is_fraction(result):
            work.let(result=result.value)
        return equation(template + " = `result`", **work.by_name()), work["result"].shown

    def standard_deviation(self, v: str) -> tuple[Equation, Shown]:
        """The step to s_x or s_y. That is divided into each deviation, so it has a digit more."""
        s = getattr(self.sample, f"s_{v}")
        return self.last_step(
            rf"s_{v} = \sqrt{{\frac{{s_{{{v}{v}}}}}{{n - 1}}}} = \sqrt{{`total` \div `m`}}",
            lambda total, m: unrounded_root(total / m),
            Rounded(s, max(usual(s).places, 4 - power(s))),
            total=self.by_name[f"s_{v}{v}"],
            m=self.sample.n - 1,
        )


def _shortened(result: Rounded, redone: Number) -> Rounded:
    """A last result gives up places, if it can, so that its operands need not gain any."""
    spare = max(1, length(result) - numbers.SIGNIFICANT) if result.places > 0 else 1
    for fewer in range(min(spare, abs(result.places)) + 1):
        if numbers.agrees(redone, shorter := Rounded(result.value, result.places - fewer)):
            return shorter
    return result


def as_shown(sample: Sample, line: Line | None = None) -> Digits:
    """The numbers as the steps show them, for the line of best fit unless you give another."""
    return _settled(sample, sample.best_fit() if line is None else line)


@lru_cache(maxsize=2)  # every step of a solution asks
def _settled(sample: Sample, line: Line) -> Digits:
    """Data that are nearly too long for a calculator give up digits. Longer ones get them all."""
    for fewer in range(3):
        shown = Digits(sample, line, fewer)
        if max(map(length, shown.decimals.values())) <= CALCULATOR_DIGITS:
            return shown
    return Digits(sample, line, 0)


def coefficients(sample: Sample, line: Line, allowed: Fraction | None = None) -> list[Rounded]:
    """a and b, with the digits that keep the written line on the true one across the data.

    It is out by less than a drawing would show, and by less than `allowed`. With years as x, a
    slope that is out by 0.001 would put every prediction out by 2.
    """
    low, high = map(exact, sample.y_range)
    unseen = (high - low or abs(high) or 1) / Fraction(200)
    far = max(abs(exact(x)) for x in sample.x_range)
    pair = [usual(line.intercept), usual(line.slope)]
    while True:
        a_gap, b_gap = (abs(seen(v) - exact(v.value)) for v in pair)
        if a_gap + b_gap * far < min(unseen, allowed or unseen):
            return pair
        worse = int(b_gap * far > a_gap)
        pair[worse] = places.finer(pair[worse])


def total(sample: Sample, name: str) -> Shown:
    """A plain total, such as sum_xy. It has no more places than rounded data have."""
    value, wanted = getattr(sample, name), getattr(sample, "data_places", {})
    rounded = [wanted[v] for v in wanted if v in name]
    return Rounded(value, max(*rounded, usual(value).places)) if rounded else places.typeable(value)


def a_plus_bx(a: Number, b: Number, x: Number) -> Number:
    return a + b * x


def visible(count: int) -> Sequence[int]:
    """The rows that a table shows."""
    if count <= MOST_ROWS:
        return range(count)
    return [*range(FIRST_ROWS), *range(count - LAST_ROWS, count)]


def _suits_fractions(sample: Sample) -> bool:
    """Whether short fractions carry the working exactly. If not, it is all in decimals."""
    return (
        sample.n <= MOST_ROWS
        and all_short([*sample.mean_point, sample.s_xx, sample.s_xy, sample.s_yy])
        and all(all_short([u, v, u * u, u * v, v * v]) for u, v in sample.deviations)
    )


def _mean(mean: Number, span: tuple[Number, Number], fewer: int) -> Rounded:
    """With the places that give the deviations four digits or five."""
    shown, spread = usual(mean, CALCULATOR_DIGITS), power(exact(span[1]) - exact(span[0]))
    most = max(CALCULATOR_DIGITS - 1 - power(mean), 1 - spread)
    wanted = min(max(shown.places, 4 - spread - fewer), most)
    return shown if all_exact([shown]) else Rounded(mean, wanted)


def _height_places(sample: Sample, line: Line) -> int:
    """The places of each ŷ in a table: enough to give a typical residual three digits or four."""
    low, high = map(exact, sample.y_range)
    sse, size = exact(sample.sse(line)), power(max(-low, high))
    if sse == 0:
        return max(as_rounded(shown_point(sample, i)[1]).places for i in visible(sample.n))
    wanted = 2 - power(sse / sample.n / 10) // 2
    most = max(CALCULATOR_DIGITS - 3 - size, 3 - power(high - low))
    return min(max(wanted, 0) if size < places.MILLION else wanted, most)
