"""The sums for NumPy columns, in float64: fast, in little memory, and wary of rounding.

Subtracting two nearly equal totals loses digits. So each point is measured from a Guide that lies
close to the data, and the guide is added back afterwards, without rounding.
"""

import math
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from gentlereg.numerics.float_columns import BLOCK, FloatColumn, Floats, floats_of
from gentlereg.numerics.intake import finite_floats
from gentlereg.numerics.sums import EPSILON, Sums
from gentlereg.numerics.unrounded import unrounded

GLANCE = 256  # points that choose the guide for a longer column
FLOAT = np.dtype(np.float64)
ONES = np.ones(BLOCK)
SAFE = 1e140  # sums between 1/SAFE and SAFE can be multiplied and divided freely
DOUBT = 3e-13  # the most that rounding may do to `Sums.left_over`, as a share of it


class Guide(NamedTuple):
    """A line through (x, y). From it, a point lies u along and v above."""

    x: float
    y: float
    slope: float = 0


Gaps = tuple[float, float, float, float, float]
"""The means of u and v, and their three sums."""


def float_sums(x: Floats, y: Floats) -> tuple[Sums, bool]:
    """The sums, and whether their `left_over` has twelve digits. If not, see `precise_sums`."""
    n = len(x)
    # Measuring from a data point makes a constant column exactly zero.
    guide = Guide(float(x.item(n // 2)), float(y.item(n // 2)))
    if n > BLOCK:
        some = slice(None, None, n // GLANCE)
        guide = _improved(guide, _measure(x[some], y[some], guide), GLANCE, tilt_past=0.97)
    gaps = _measure(x, y, guide)
    if (better := _improved(guide, gaps, n, tilt_past=1 - 1e-6)) is not guide:
        guide, gaps = better, _measure(x, y, better)
    u_bar, v_bar, s_uu, s_uv, s_vv = gaps
    along = guide.slope * guide.slope * s_uu
    if not (_is_in_range(s_uu, x) and _is_in_range(s_vv + along, y)):
        return _rescaled(x, y), True
    x_bar, y_bar = unrounded(guide.x) + u_bar, unrounded(guide.y) + v_bar
    sums = Sums(x_bar, y_bar, unrounded(s_uu), unrounded(s_uv), unrounded(s_vv))
    if s_uu == 0:
        return sums, True
    tilt = s_uv / s_uu
    left_over = s_vv - s_uv * tilt
    if guide.slope:
        slope = unrounded(guide.slope)
        sums = sums.sheared(-slope * guide.x, slope)
        if left_over < 1e-18 * along:  # then even the slope needs more digits
            return _nearly_perfect(x, y, sums), True
    squares = s_vv + n * v_bar * v_bar + tilt * tilt * (s_uu + n * u_bar * u_bar)
    doubt = EPSILON * (2 * squares + math.sqrt(along * abs(left_over)))
    return sums, doubt <= DOUBT * left_over


def precise_sums(x: Floats, y: Floats, sums: Sums) -> Sums:
    """The sums again, from each point's height above the line that the first ones give."""
    xs, ys = (FloatColumn(column.astype(np.float64, copy=False)) for column in (x, y))
    times = sums.s_xy / sums.s_xx
    plus = sums.y_bar - times * sums.x_bar
    heights = floats_of(ys - (plus + times * xs))
    guide = Guide(float(sums.x_bar), 0)
    u_bar, *others = map(unrounded, _measure(xs.array, heights, guide))
    return Sums(u_bar + guide.x, *others).sheared(plus, times)


def _block(column: Floats, start: int) -> Floats:
    block = column[start : start + BLOCK] if len(column) > BLOCK else column
    return block if block.dtype is FLOAT else block.astype(FLOAT)


@np.errstate(all="ignore")  # overflow and NaN show in the totals, and are dealt with there
def _measure(x: Floats, y: Floats, guide: Guide) -> Gaps:
    n, (x_from, y_from, slope) = len(x), guide
    sum_u = sum_v = sum_uu = sum_uv = sum_vv = 0.0
    for start in range(0, n, BLOCK):
        u, v = _block(x, start) - x_from, _block(y, start) - y_from
        if slope:
            v -= slope * u
        ones = ONES[: len(u)]
        sum_u += float(u.dot(ones))
        sum_v += float(v.dot(ones))
        sum_uu += float(u.dot(u))
        sum_uv += float(u.dot(v))
        sum_vv += float(v.dot(v))
    u_bar, v_bar = sum_u / n, sum_v / n
    return u_bar, v_bar, sum_uu - u_bar * sum_u, sum_uv - u_bar * sum_v, sum_vv - v_bar * sum_v


def _improved(guide: Guide, gaps: Gaps, n: int, tilt_past: float) -> Guide:
    """A guide that is closer to the data, if this one is far enough off to cost digits."""
    u_bar, v_bar, s_uu, s_uv, s_vv = gaps
    if not (1 / SAFE < s_uu < SAFE and s_vv < SAFE):
        return guide
    x, y, slope = guide
    noise = EPSILON * slope * slope * s_uu  # gaps below this are too small to cost anything
    if n * u_bar * u_bar > 64 * s_uu or n * v_bar * v_bar > 64 * s_vv + noise:
        x, y = x + u_bar, y + v_bar + slope * u_bar
    if s_uv * s_uv > tilt_past * s_uu * s_vv and s_vv > noise:
        slope = float(f"{slope + s_uv / s_uu:.12g}")  # 2, not 2.0000000000000004
    return guide if (x, y, slope) == guide else Guide(x, y, slope)


def _is_in_range(spread: float, column: Floats) -> bool:
    return 1 / SAFE < spread < SAFE or (spread == 0 and column.min() == column.max())


def _rescaled(x: Floats, y: Floats) -> Sums:
    """Divide each column by a power of two, which is exact, and multiply the sums back."""
    (small_x, p), (small_y, q) = _near_one(x, "x"), _near_one(y, "y")
    sums, is_precise = float_sums(small_x, small_y)
    return (sums if is_precise else precise_sums(small_x, small_y, sums)).stretched(p, q)


@np.errstate(all="ignore")
def _near_one(column: Floats, name: str) -> tuple[Floats, Fraction]:
    """The column over the power of two just above its largest value, and that power."""
    floats = finite_floats(column, name)
    _, power = math.frexp(np.abs(floats).max())
    return np.ldexp(floats, -power), Fraction(2) ** power


def _nearly_perfect(x: Floats, y: Floats, sums: Sums) -> Sums:
    """Points that miss a line by no more than a float's last digit are taken to be on it."""
    slope = sums.s_xy / sums.s_xx
    if b := _proportion(x, y, float(slope)):
        zero = unrounded(0)
        return Sums(sums.x_bar, zero, sums.s_xx, zero, zero).sheared(0, b)
    sums = precise_sums(x, y, sums)
    return sums.leaving(0) if sums.left_over < sums.s_yy * EPSILON**2 else sums


def _proportion(x: Floats, y: Floats, slope: float) -> float | None:
    """The b for which every y is b·x, to the last digit that a float holds, if there is one."""
    ratio = next(float(v) / float(u) for u, v in zip(x, y, strict=True) if u)
    if not math.isclose(ratio, slope, rel_tol=1e-9):
        return None
    candidates = dict.fromkeys([float(f"{ratio:.15g}"), ratio])  # 0.3/0.1 should give 3
    return next((b for b in candidates if _is_multiple(x, y, b)), None)


def _is_multiple(x: Floats, y: Floats, b: float) -> bool:
    for start in range(0, len(x), BLOCK):
        heights, ys = b * _block(x, start), _block(y, start)
        if (heights != ys).any() and (np.abs(ys - heights) > 3 * EPSILON * np.abs(ys)).any():
            return False
    return True
