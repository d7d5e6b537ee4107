"""Believable numbers for a setting: small samples that come out cleanly by hand, and short lines.

Each draws a setting too, and leaves its story, and any sample, in the draft.
"""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement
from math import sqrt
from operator import add, mul

from gentlereg.core.line import Line
from gentlereg.core.sample import Sample
from gentlereg.explain import steps
from gentlereg.explain.blocks import Block, table, text
from gentlereg.explain.numbers import round_half_away
from gentlereg.numerics.exact import exact
from gentlereg.practice.draft import Draft, Piece
from gentlereg.practice.settings import PROPORTIONAL, SCATTERED, STRAIGHT, Quantity, Setting

REACH = 7  # no value is more steps than this from its mean
JOGS = (0, 1, 2, 3, 4, 5, 6)  # each y is jogged by one of these before they are put in order
PATIENCE = 200  # tries before a change of setting: not every one can give what is wanted

SUMS_FROM_SCRATCH: tuple[Piece, ...] = (
    "Start with the means.",
    steps.means,
    "Take each mean from its column. Then square and multiply these deviations.",
    steps.deviation_table,
    "The totals are $s_{xx} = `s_xx`$, $s_{xy} = `s_xy`$ and $s_{yy} = `s_yy`$.",
)


def data_table(sample: Sample) -> list[Block]:
    """The points. A prompt is frozen, so it cannot share this table with the worked steps."""
    x, y = text("`x` ($x$)", x=sample.x_name), text("`y` ($y$)", y=sample.y_name)
    return [table(["Point", x, y], ([sample.label(i), *p] for i, p in enumerate(sample.points)))]


@cache
def _patterns(n: int, whole_sd: bool) -> list[tuple[int, ...]]:
    """Every rising list of n whole deviations that adds up to zero. A whole SD allows one tie."""
    starts = combinations_with_replacement(range(-REACH, REACH + 1), n - 1)
    lists = [(*start, -sum(start)) for start in starts if start[-1] <= -sum(start) <= REACH]
    if whole_sd:
        return [d for d in lists if len(set(d)) >= n - 1 and _sd(d).is_integer()]
    return [d for d in lists if len(set(d)) == n]


def _sd(deviations: Sequence[int]) -> float:
    return sqrt(sum(d * d for d in deviations) / (len(deviations) - 1))


def _values(draft: Draft, quantity: Quantity, deviations: Iterable[int]) -> list[int]:
    middle = draft.choice(quantity.middles)
    return [middle + quantity.step * d for d in deviations]


def with_whole_sd(draft: Draft, quantity: Quantity) -> list[int]:
    """Five values, whose standard deviation is equally likely to be 3, 4 or 5 steps."""
    sd = draft.between(3, 5)
    pattern = draft.choice([each for each in _patterns(5, True) if _sd(each) == sd])
    return _values(draft, quantity, draft.shuffled(pattern))


def _sample(draft: Draft, setting: Setting, x: list[int], y: list[int]) -> Sample:
    draft.story = setting.opening
    draft.sample = Sample(x, y, x_name=setting.x.name, y_name=setting.y.name)
    return draft.sample


def scattered(
    draft: Draft,
    n: int = 5,
    *,
    settings: Sequence[Setting] = (),
    whole_sds: bool = False,
    r_squared_places: int = 0,
    wanted: Callable[[Sample], bool] = lambda sample: True,
) -> tuple[Setting, Sample]:
    """Points with a clear trend and whole means; and whole SDs, or else a short slope.

    If `r_squared_places` are given, they show r² exactly. With whole SDs, half as many show r.
    """
    patterns = _patterns(n, whole_sds)
    while True:
        setting = draft.choice(settings or SCATTERED[draft.format_number])
        piles = [patterns, patterns, *[JOGS] * n, setting.x.middles, setting.y.middles]
        for _ in range(PATIENCE):
            dx, dy, *jogs, x_bar, y_bar = draft.one_of_each(*piles)
            dy = [d for _, d in sorted(zip(map(add, dy, jogs), dy, strict=True))]
            if _has_trend(setting, dx, dy, not whole_sds, r_squared_places):
                x = [x_bar + setting.x.step * d for d in dx]
                y = [y_bar + setting.direction * setting.y.step * d for d in dy]
                sample = _sample(draft, setting, x, y)
                if wanted(sample) and _is_possible(setting, sample.best_fit()):
                    return setting, sample


def _has_trend(
    setting: Setting, u: list[int], v: list[int], short_slope: bool, places: int = 0
) -> bool:
    """Whether points counted in steps have a slope of 1/2 to 2. A short slope is whole tenths.

    Hundreds may be tried for one question, so they are sifted in whole numbers before any is made.
    """
    uu, uv = _n_times_sum(u, u), _n_times_sum(u, v)
    if short_slope and 10 * uv * setting.y.step % (uu * setting.x.step):
        return False
    top, bottom = uv**2, uu * _n_times_sum(v, v)  # of r²
    if places and 10**places * top % bottom:
        return False
    return uu <= 2 * uv <= 4 * uu and 2 * bottom <= 5 * top < 5 * bottom  # 2/5 ≤ r² < 1


def _n_times_sum(u: list[int], v: list[int]) -> int:
    """n times the sum of the products of deviations, which is a whole number."""
    return len(u) * sum(map(mul, u, v)) - sum(u) * sum(v)


def _is_possible(setting: Setting, line: Line, least: Fraction | int = 0) -> bool:
    """No time or length may be negative at x = 0. A temperature's zero is nowhere special."""
    return setting.x.unit == "°C" or line.intercept > least


def three_points(draft: Draft) -> tuple[Setting, Sample]:
    """Three unevenly spaced points. Every slope, best or pair, has at most one decimal place."""
    # Five gaps are shuffled, and two are used. That is so often in vain that it is drawn in one go.
    shuffle = [tuple(range(count)) for count in (5, 4, 3, 2, 1)]
    tries = []
    for setting in SCATTERED[draft.format_number]:
        rises = range(-2 * setting.y.step, REACH * setting.y.step + 1)
        tries.append((setting, [*shuffle, setting.x.middles, setting.y.middles, rises, rises]))
    while True:
        setting, piles = draft.choice(tries)
        first, second, _, _, _, centre, middle, before, after = draft.one_of_each(*piles)
        gaps, across = [1, 2, 3, 4, 5], setting.x.step
        left, right = gaps.pop(first) * across, gaps.pop(second) * across
        if 10 * before % left or 10 * after % right or 10 * (before + after) % (left + right):
            continue
        dx, dy = (-left, 0, right), (-before, 0, after)
        u, v = [d * setting.y.step for d in dx], [d * across for d in dy]  # in proportion to steps
        if _has_trend(setting, u, v, short_slope=True):
            x, y = [centre + d for d in dx], [middle + setting.direction * d for d in dy]
            sample = _sample(draft, setting, x, y)
            if _is_possible(setting, sample.best_fit()):
                return setting, sample


def straight(draft: Draft, n: int = 4, *, whole_sds: bool = False) -> tuple[Setting, Sample]:
    """Whole points that lie exactly on a line."""
    setting = draft.choice(STRAIGHT[draft.format_number])
    while True:
        dx, halves = draft.choice(_patterns(n, whole_sds)), draft.between(1, 4)
        if all(halves * d % 2 == 0 for d in dx):
            dy = (setting.direction * halves * d // 2 for d in dx)
            x, y = _values(draft, setting.x, dx), _values(draft, setting.y, dy)
            return setting, _sample(draft, setting, x, y)


def proportional(draft: Draft) -> tuple[Setting, Sample]:
    """Four points near a line through the origin whose slope has at most one decimal place."""
    setting = draft.choice(PROPORTIONAL)
    while True:
        x, slope = sorted(draft.shuffled(setting.x.middles)[:4]), draft.choice(setting.y.middles)
        y = [slope * value + draft.between(-2, 2) for value in x]
        sample = _sample(draft, setting, x, y)
        if min(y) > 0 and 10 * sample.best_fit(through_origin=True).slope % 1 == 0:
            return setting, sample


def fit(draft: Draft) -> tuple[Setting, Line, int, int]:
    """With no points: a `line` with a whole intercept and a short slope, and the range of its x."""
    setting = draft.setting()
    x, y = setting.x, setting.y
    while True:
        size = round_half_away(Fraction(draft.between(6, 17) * y.step, 10 * x.step), 1)
        slope, middle = setting.direction * size, draft.choice(x.middles)
        line = Line(round(draft.choice(y.middles) - slope * middle), slope)
        if _is_possible(setting, line, least=size):
            reach = draft.between(3, 5) * x.step
            draft.tell(line=line)
            return setting, line, middle - reach, middle + reach


def some_slope(draft: Draft) -> tuple[Setting, Fraction]:
    """The slope of a `fit`."""
    setting, line, _, _ = fit(draft)
    return setting, exact(line.slope)
