"""A report's steps, in order: those of the line of best fit, then those that were asked for."""

from collections.abc import Iterator
from functools import partial

from gentlereg.core.uncertainty import Uncertainty
from gentlereg.explain import adjusting, curved, how_sure
from gentlereg.explain.blocks import Block, cell, text
from gentlereg.explain.calculation import Calculation, Draft
from gentlereg.explain.digits import Digits, as_shown
from gentlereg.explain.effect import SlopeInWords
from gentlereg.explain.places import length, usual
from gentlereg.explain.predicting import prediction
from gentlereg.explain.solution import CHECKING, PREDICTING, numbered, sections
from gentlereg.messages import listed
from gentlereg.report.analysis import Analysis

CURVE, GROUPS = "Back to the original units", "A line for each group"
WITHIN, HOLDING = "The slope within groups", "Holding a variable fixed"
INTERVAL, SHUFFLE = "How far off the slope may be", "Could it be luck? Shuffling"
LAST_CHECK = "Checking the last fit"
MOST_DIGITS = 15  # these steps use floats, which have no more


def all_steps(found: Analysis) -> dict[str, list[Block]]:
    """Each step's blocks, under its title. The later steps share one calculation."""
    options, work = found.options, _so_far(as_shown(found.sample, found.line))
    parts = {}
    if found.curve:
        parts["Rewriting the data"] = curved.rewriting(found.curve, found.sample)
    parts |= sections(found.sample, options.through_origin, options.two_points)
    for title, draft in _further_steps(found, work):
        parts.pop(title, None)  # a fuller step takes the place of the plain one
        parts[title] = list(draft)
    work.settle(MOST_DIGITS)

    if options.level or found.shuffle:  # a residual plot belongs beside every p
        title = LAST_CHECK if found.last_fit else CHECKING
        parts[title] = [*parts.pop(title, ()), *_conditions(found)]
    return numbered(parts)


def _so_far(shown: Digits) -> Calculation:
    """The first fit's numbers. From here on, a fraction is a decimal of at least four digits."""
    work = Calculation(**shown.decimals)
    for name, decimal in shown.decimals.items():
        if decimal != shown.by_name[name]:
            work[name].shown = max(decimal, usual(decimal.value), key=length)
    return work


def _further_steps(found: Analysis, work: Calculation) -> Iterator[tuple[str, Draft]]:
    options, result, slope = found.options, found.uncertainty, found.line.slope
    in_words = partial(SlopeInWords, found.original, options.x_as, options.y_as)
    words = in_words([third.name for third in found.third_columns])
    if found.curve:
        yield CURVE, curved.going_back(work, found.curve, in_words())
    if found.by and (left := found.within):
        yield GROUPS, adjusting.each_group(found.groups, found.by.name)
        sums = adjusting.within(work, left, found.groups)
        yield WITHIN, [*sums, *adjusting.slope(work, left, in_words([found.by.name]), slope)]
    if found.held and (left := found.last_fit):
        fits = adjusting.three_fits(work, left, found.sample, found.held, found.by)
        yield HOLDING, [*fits, *adjusting.slope(work, left, words, slope)]
    if options.level:
        yield "The standard error", _standard_error(found, work)
    if result and not result.slope_se:  # a perfect fit has no interval and no test
        result = None
    if result:
        yield INTERVAL, how_sure.interval(work, result, words)
    if options.predict and (found.curve or result):
        assert isinstance(result, Uncertainty | None)
        shown = as_shown(found.sample, found.line)
        each = (prediction(work, shown, x, words, found.curve, result) for x in options.predict)
        yield PREDICTING, [block for draft in each for block in draft]
    if result:
        yield "Could it be luck? The t test", how_sure.t_test(work, result, words.link)
    if found.shuffle:
        yield SHUFFLE, how_sure.shuffling(found.shuffle, options.seed, words.link)


def _standard_error(found: Analysis, work: Calculation) -> Draft:
    if not found.uncertainty:
        yield cell(f"There is none. {found.why_no_uncertainty}")
        return
    if found.last_fit:
        yield from adjusting.sse(work, found.last_fit)
    used = ["the slope"]
    if not found.options.through_origin:
        used.append("a height for each group" if found.by else "the intercept")
    if found.held:
        used.append("a slope for z")
    yield from how_sure.standard_error(work, found.uncertainty, listed(used))


def _conditions(found: Analysis) -> Draft:
    if found.last_fit:
        yield text(
            "This plot shows the residuals of the last fit, against what is left of x. They "
            "should lie above and below 0 with no pattern."
        )
    if found.uncertainty:
        same = " Each group must also have the same slope." * bool(found.by)
        yield text(how_sure.CONDITIONS + same)
    if found.shuffle:
        yield text(how_sure.SHUFFLE_CONDITIONS)
