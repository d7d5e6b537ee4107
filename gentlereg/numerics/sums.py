"""The two means, and the three sums of products about them, from which all else follows."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from operator import mul
from typing import Any, NamedTuple

from gentlereg.numerics.columns import Column
from gentlereg.numerics.exact import Number
from gentlereg.numerics.unrounded import ratio_like

EPSILON = sys.float_info.epsilon


class Sums(NamedTuple):
    """x̄, ȳ, s_xx, s_xy and s_yy, none of them rounded."""

    x_bar: Number
    y_bar: Number
    s_xx: Number
    s_xy: Number
    s_yy: Number

    @property
    def left_over(self) -> Number:
        """The part of s_yy that does not go with x. Rounding in the sums shows here first."""
        return self.s_yy - self.s_xy * self.s_xy / self.s_xx

    def leaving(self, left_over: Number) -> Sums:
        """The same sums, but for s_yy."""
        return self._replace(s_yy=self.s_xy * self.s_xy / self.s_xx + left_over)

    def stretched(self, p: Number, q: Number) -> Sums:
        """The sums when each x is multiplied by p, and each y by q."""
        x_bar, y_bar, s_xx, s_xy, s_yy = self
        return Sums(x_bar * p, y_bar * q, s_xx * p * p, s_xy * p * q, s_yy * q * q)

    def sheared(self, plus: Number, times: Number) -> Sums:
        """The sums when each y has `plus + times·x` added to it."""
        x_bar, y_bar, s_xx, s_xy, s_yy = self
        new_xy = s_xy + times * s_xx
        return Sums(
            x_bar, y_bar + plus + times * x_bar, s_xx, new_xy, s_yy + times * (s_xy + new_xy)
        )

    def without(self, x: Number, y: Number, n: int) -> Sums:
        """The sums when one of the n points is taken away."""
        dx, dy = x - self.x_bar, y - self.y_bar
        return Sums(
            self.x_bar - dx / (n - 1),
            self.y_bar - dy / (n - 1),
            self.s_xx - dx * dx * n / (n - 1),
            self.s_xy - dx * dy * n / (n - 1),
            self.s_yy - dy * dy * n / (n - 1),
        )


def exact_sums(x: Column, y: Column) -> Sums:
    """The shortcut s_xy = Σxy − (Σx)(Σy)/n, which loses nothing in whole numbers."""
    n, is_exact = len(x), x.is_exact
    sum_x, sum_y, sum_xx, sum_xy, sum_yy = _totals(x, y)
    sums = Sums(
        x_bar=ratio_like(sum_x, n * x.scale, is_exact),
        y_bar=ratio_like(sum_y, n * y.scale, is_exact),
        s_xx=ratio_like(n * sum_xx - sum_x * sum_x, n * x.scale * x.scale, is_exact),
        s_xy=ratio_like(n * sum_xy - sum_x * sum_y, n * x.scale * y.scale, is_exact),
        s_yy=ratio_like(n * sum_yy - sum_y * sum_y, n * y.scale * y.scale, is_exact),
    )
    # Values such as logarithms were rounded, so a perfect line leaves a trace of that rounding.
    if not is_exact and sums.s_xx and sums.left_over < sums.s_yy * (8 * EPSILON) ** 2:
        return sums.leaving(0)
    return sums


def _totals(x: Column, y: Column) -> tuple[int, int, int, int, int]:
    """Σx, Σy, Σx², Σxy and Σy² of the whole numbers."""
    if (u := x.long_array) is None or (v := y.long_array) is None:
        p, q = x.wholes, y.wholes
        return sum(p), sum(q), _dot(p, p), _dot(p, q), _dot(q, q)
    us, vs, ones = _pieces(u), _pieces(v), _pieces(u * 0 + 1)
    return (
        *(_long_dot(us, ones), _long_dot(vs, ones)),
        *(_long_dot(us, us), _long_dot(us, vs), _long_dot(vs, vs)),
    )


def _dot(u: Sequence[int], v: Sequence[int]) -> int:
    total: int = sum(map(mul, u, v))
    return total


def _pieces(wholes: Any) -> dict[int, Any]:
    """Whole numbers cut into groups of binary digits, so small that NumPy cannot overflow."""
    bits = (62 - len(wholes).bit_length()) // 2
    *shifts, last = range(0, max(1, int(abs(wholes).max()).bit_length()), bits)
    return {shift: wholes >> shift & (1 << bits) - 1 for shift in shifts} | {last: wholes >> last}


def _long_dot(us: dict[int, Any], vs: dict[int, Any]) -> int:
    return sum(int(u.dot(v)) << i + k for i, u in us.items() for k, v in vs.items())
