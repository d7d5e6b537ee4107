"""A report's steps, in order: those of the line of best fit, then those that were asked for."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import chain

from gentlereg.explain import adjusting, curved, how_sure
from gentlereg.explain.adjusting import LeftOver
from gentlereg.explain.blocks import Block, Text
from gentlereg.explain.chain import Link, Quantity, settle, written
from gentlereg.explain.digits import as_shown
from gentlereg.explain.effect import SlopeInWords, named
from gentlereg.explain.how_sure import Errors
from gentlereg.explain.places import usual
from gentlereg.explain.predicting import Predictor
from gentlereg.explain.solution import CHECKING, PREDICTING, numbered, sections
from gentlereg.messages import listed
from gentlereg.numerics.exact import exact
from gentlereg.report.analysis import Analysis

REWRITING, CURVE = "Rewriting the data", "Back to the original units"
GROUPS, WITHIN = "A line for each group", "The slope within groups"
HOLDING = "Holding a variable fixed"
ERROR, INTERVAL = "The standard error", "How far off the slope may be"
T_TEST, SHUFFLE = "Could it be luck? The t test", "Could it be luck? Shuffling"
LAST_CHECK = "Checking the last fit"


class Outline:
    """Each step is a method. They share their quantities, so that each is rounded once."""

    def __init__(self, found: Analysis) -> None:
        self.found, self.options = found, found.options
        self.effect = SlopeInWords(found.original, self.options.x_as, self.options.y_as)
        shown = as_shown(found.sample, found.line)
        self.known = {
            name: Quantity(max(first, usual(first.value), key=lambda each: each.places))
            if name in shown.fractions
            else Quantity(first)
            for name, first in shown.decimals.items()
        }
        self.within = found.within and LeftOver(found.within)
        self.adjusted = found.adjusted and LeftOver(found.adjusted)
        self.last = self.adjusted or self.within

    def steps(self) -> dict[str, list[Block]]:
        found, options = self.found, self.options
        first = sections(found.sample, options.through_origin, options.two_points)
        parts: dict[str, Iterable[Block]] = {}
        if found.curve:
            parts[REWRITING] = curved.rewriting(found.curve, found.sample)
        parts |= first
        further = {title: list(step()) for title, step in self._further()}
        settle(chain(*further.values()))
        for title in further.keys() & {WITHIN, HOLDING}:  # their tables show settled totals
            further[title] = list(dict(self._further())[title]())
        if PREDICTING in further:
            parts.pop(PREDICTING, None)
        parts |= {title: written(links) for title, links in further.items()}
        if options.level or found.shuffle:  # a residual plot belongs beside every p
            check = self._last_check() if self.last else parts.pop(CHECKING)
            parts[LAST_CHECK if self.last else CHECKING] = [*check, *self._conditions()]
        return numbered(parts)

    def _further(self) -> Iterator[tuple[str, Callable[[], Iterable[Link]]]]:
        found = self.found
        is_sure = found.uncertainty and found.uncertainty.slope_se
        for title, step, is_wanted in (
            (CURVE, self._curve, found.curve),
            (GROUPS, self._groups, found.by),
            (WITHIN, self._within, found.by),
            (HOLDING, self._holding, found.held),
            (ERROR, self._standard_error, self.options.level),
            (INTERVAL, self._interval, is_sure),
            (PREDICTING, self._predictions, self.options.predict and (found.curve or is_sure)),
            (T_TEST, self._t_test, is_sure),
            (SHUFFLE, self._shuffle, found.shuffle),
        ):
            if is_wanted:
                yield title, step

    @cached_property
    def errors(self) -> Errors | None:
        if not (result := self.found.uncertainty):
            return None
        if self.last:
            return Errors(result, self.last.b, self.last.sse, self.last.s_xx)
        spread = self.known["sum_xx" if result.through_origin else "s_xx"]
        return Errors(result, self.known["b"], self.known["sse"], spread)

    def _among(self, with_held: bool = True) -> str:
        """What is the same for the points that a slope compares."""
        thirds = self.found.by, self.found.held if with_held else None
        names = [named(third.name) for third in thirds if third]
        return f"among points with the same {listed(names)}, " if names else ""

    def _curve(self) -> Iterable[Link]:
        assert self.found.curve
        return curved.going_back(self.found.curve, self.known["a"], self.known["b"], self.effect)

    def _groups(self) -> Iterable[Link]:
        assert self.found.by
        return adjusting.each_group(self.found.groups, self.found.by.name)

    def _within(self) -> Iterator[Link]:
        assert self.within
        yield from adjusting.within(self.found.groups, self.within)
        yield from self.within.closing(self.effect, self._among(False), self.found.line.slope)

    def _holding(self) -> Iterator[Link]:
        found, left = self.found, self.adjusted
        assert found.held
        assert left
        z, name = found.held.values, found.held.name
        yield from adjusting.three_fits(
            found.sample, z, name, found.fits_on_z(), left, bool(found.by)
        )
        yield from left.closing(self.effect, self._among(), found.line.slope)

    def _standard_error(self) -> Iterator[Link]:
        found = self.found
        if not self.errors:
            yield Text((f"There is none. {found.why_no_uncertainty}",))
            return
        if self.last:
            yield Text(("This is for the slope that you found last. It needs that fit’s SSE.",))
            yield self.last.sse
        heights = ["a height for each group"] if found.by else ["the intercept"]
        used = ["the slope", *heights * (not self.options.through_origin)]
        yield from self.errors.standard_error(listed(used + ["a slope for z"] * bool(found.held)))
        yield from self.errors.of_intercept(self.known["x_bar"])

    def _interval(self) -> Iterable[Link]:
        assert self.errors
        return self.errors.interval(self.effect, self._among())

    def _predictions(self) -> Iterator[Link]:
        found = self.found
        predictor = Predictor(found.sample, found.line, self.known, found.curve, self.errors)
        for x in self.options.predict:
            yield from predictor.at(exact(x))

    def _link(self) -> str:
        x, y = (named(name) for name in (self.found.original.x_name, self.found.original.y_name))
        return f"{y} is linked to {x} in the population"

    def _t_test(self) -> Iterable[Link]:
        assert self.errors
        if self.options.through_origin:
            return self.errors.test("the slope through the origin is not 0", is_of_r=False)
        subject = f"{self._link()}, {self._among()}".removesuffix(", ")
        return self.errors.test(subject, is_of_r=not self.last)

    def _shuffle(self) -> Iterable[Link]:
        assert self.found.shuffle
        return how_sure.shuffling(self.found.shuffle, self.options.seed, self._link())

    def _last_check(self) -> Iterator[Block]:
        yield Text(
            (
                "This plot shows the residuals of the last fit, against what is left of x. They "
                "should lie above and below 0 with no pattern.",
            )
        )

    def _conditions(self) -> Iterator[Block]:
        if self.found.uncertainty:
            same = " Each group must also have the same slope." * bool(self.found.by)
            yield Text((how_sure.CONDITIONS + same,))
        if self.found.shuffle:
            yield Text((how_sure.SHUFFLE_CONDITIONS,))
