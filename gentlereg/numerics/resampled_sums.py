"""The slopes of many shuffles or resamples, the same to the last digit with or without NumPy.

NumPy adds in an order of its own, which would change the rounding. So each value is cut into
pieces that are whole numbers, small enough for a float to add them up with no rounding at all.
"""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import partial, reduce
from itertools import chain, compress, islice
from operator import add, itemgetter, lshift, mul, truediv
from typing import Any

from gentlereg.numerics.columns import Column
from gentlereg.numerics.draws import Block
from gentlereg.numerics.exact import Number
from gentlereg.numerics.rounding import as_float

FLOAT_BITS = 53


def shuffled_slopes(x: Column, y: Column, orders: Iterator[Block]) -> tuple[list[Any], int]:
    """The slope when y is put in each order, and how many are at least as steep as the real one."""
    n, u, v = len(x), _from_middle(x.wholes), _from_middle(y.wholes)
    shift = sum(u) * sum(v)
    goal = abs(n * sum(map(mul, u, v)) - shift) - n * (_blur(x, v) + _blur(y, u))  # n·|s_xy|

    # Short copies of u and v give every slope, and settle all but the closest comparisons.
    bits = (FLOAT_BITS - 1 - n.bit_length()) // 2
    (short_u, cut_u), (short_v, cut_v) = _shortened(u, bits), _shortened(v, bits)
    unit = n << cut_u + cut_v
    doubt = (cut_u > 0) * sum(map(abs, short_v)) + (cut_v > 0) * sum(map(abs, short_u))
    doubt += n if doubt else 0
    high, low = -((-shift - goal) // unit), (shift - goal) // unit

    def is_steep(t: Any) -> Any:
        return (t <= low - doubt) | (t >= high + doubt)

    def in_doubt(t: Any) -> Any:
        return (low - doubt < t) & (t < high + doubt) & ((t <= low + doubt) | (t >= high - doubt))

    blocks, as_steep = [], 0
    for rows, totals in _products(short_u, short_v, orders):
        blocks.append(totals)
        as_steep += len(_only(totals, _each(is_steep, totals)))
        for row in _only(rows, _each(in_doubt, totals)) if doubt else ():
            as_steep += abs(n * sum(map(mul, u, itemgetter(*row)(v))) - shift) >= goal
    per_total = Fraction(unit * x.scale, (n * sum(map(mul, u, u)) - sum(u) ** 2) * y.scale)
    return _scaled(_each(lambda total: total - shift / unit, _joined(blocks)), per_total), as_steep


def _products(u: list[int], v: list[int], orders: Iterator[Block]) -> Iterator[tuple[Block, Any]]:
    """Each block of orders, with Σuv for each of its rows."""
    arrays = None
    for rows in orders:
        if isinstance(rows, list):
            yield rows, [sum(map(mul, u, itemgetter(*row)(v))) for row in rows]
        else:
            import numpy as np

            arrays = arrays or (np.array(u, float), np.array(v, float))
            yield rows, np.einsum("ij,j->i", arrays[1].take(rows, mode="wrap"), arrays[0])


def _blur(column: Column, partners: list[int]) -> int:
    """How far the rounding of floats can move Σuv. Two sums that close count as a tie."""
    if column.is_exact or column.scale == 1:
        return 0
    return max(map(abs, column.wholes)) * sum(map(abs, partners)) >> FLOAT_BITS - 3


def resampled_slopes(x: Column, y: Column, picks: Iterator[Block], plus: Number) -> list[Number]:
    """`plus` more than the slope of each resample that has two different x, in order of size."""
    n, u, v = len(x), _from_middle(x.wholes), _from_middle(y.wholes)
    rank = {whole: place for place, whole in enumerate(sorted(set(u)))}
    ranks = [rank[whole] - rank[0] for whole in u]  # small, so they show exactly if all x are equal
    p, q = (max(map(abs, wholes)).bit_length() for wholes in (u, v))
    terms = [(u, p), (v, q), (list(map(mul, u, u)), 2 * p), (list(map(mul, u, v)), p + q)]
    terms += [(ranks, n.bit_length()), (list(map(mul, ranks, ranks)), 2 * n.bit_length())]

    sum_u, sum_v, sum_uu, sum_uv, sum_r, sum_rr = _picked_sums(terms, picks)

    def about_mean(sum_uv: Any, sum_u: Any, sum_v: Any) -> Any:
        return _each(lambda uv, u, v: n * uv - u * v, sum_uv, sum_u, sum_v)

    s_uv, s_uu = about_mean(sum_uv, sum_u, sum_v), about_mean(sum_uu, sum_u, sum_u)
    kept = _each(lambda rr, uu: (rr != 0) & (uu > 0), about_mean(sum_rr, sum_r, sum_r), s_uu)
    slopes = _each(truediv, _only(s_uv, kept), _only(s_uu, kept))
    slopes.sort()
    return _scaled(slopes, Fraction(x.scale << q, y.scale << p), plus)


def _picked_sums(terms: list[tuple[list[int], int]], picks: Iterator[Block]) -> list[Any]:
    """Each term's total in each resample, as a share of 2 to the term's power."""
    bits = FLOAT_BITS - 1 - len(terms[0][0]).bit_length()
    cuts = [dict(_cut(wholes, power, bits)) for wholes, power in terms]
    first = next(picks)
    add_up = _adding_lists if isinstance(first, list) else _adding_arrays
    totals = iter(add_up([p for cut in cuts for p in cut.values()], chain([first], picks)))
    return [
        _each(partial(_weighed, [2.0 ** (s - power) for s in cut]), *islice(totals, len(cut)))
        for cut, (_, power) in zip(cuts, terms, strict=True)
    ]


def _cut(wholes: list[int], power: int, bits: int) -> Iterator[tuple[int, list[int]]]:
    """Groups of binary digits, each with its shift, until a typical number has a float's worth."""
    typical = sorted(whole.bit_length() for whole in wholes if whole)
    last = typical[len(typical) // 4] - FLOAT_BITS if typical else 0
    for top in range(max(power, 1), max(0, last, power - 900), -bits):
        shift = max(0, top - bits)
        piece = [whole >> shift for whole in wholes]
        wholes = [whole - (part << shift) for whole, part in zip(wholes, piece, strict=True)]
        yield shift, piece


def _weighed(weights: list[float], *totals: Any) -> Any:
    return reduce(add, map(mul, weights, totals))  # `sum` rounds differently in later Pythons


def _adding_arrays(pieces: list[list[int]], picks: Iterator[Block]) -> Any:
    import numpy as np

    matrix, blocks = np.array(pieces, float), []
    n, starts = matrix.shape[1], np.zeros((0, 0), int)
    for rows in picks:
        if len(starts) != len(rows):
            starts = np.arange(0, rows.size, n).repeat(n).reshape(rows.shape)
        rows += starts
        times_picked = np.zeros(rows.size)
        np.add.at(times_picked, rows.ravel(), 1.0)
        blocks.append(matrix @ times_picked.reshape(rows.shape).T)
    return np.hstack(blocks)


def _adding_lists(pieces: list[list[int]], picks: Iterator[Block]) -> list[list[int]]:
    """All of a point's pieces are packed into one long number, so that one sum adds them all."""
    shifts, half = range(0, 64 * len(pieces), 64), 1 << 63
    packed = [sum(map(lshift, point, shifts)) for point in zip(*pieces, strict=True)]
    lift = sum(half << shift for shift in shifts)
    totals = [sum(itemgetter(*row)(packed), lift) for rows in picks for row in rows]
    return [[(total >> shift & 2 * half - 1) - half for total in totals] for shift in shifts]


def _from_middle(wholes: Sequence[int]) -> list[int]:
    middle = sorted(wholes)[len(wholes) // 2]
    return [whole - middle for whole in wholes]


def _shortened(wholes: list[int], bits: int) -> tuple[list[int], int]:
    cut = max(0, max(map(abs, wholes)).bit_length() - bits)
    return [whole >> cut for whole in wholes], cut


def _scaled(floats: Any, times: Fraction, plus: Number = 0) -> list[Any]:
    """Floats, or Fractions if the results are beyond the range of floats."""
    p, q = as_float(times), as_float(plus)
    if isinstance(p, float) and isinstance(q, float) and 1e-250 < p < 1e250:
        floats = _each(lambda value: q + p * value, floats)
        return floats if isinstance(floats, list) else list(floats.tolist())
    return [as_float(Fraction(plus) + times * Fraction(value)) for value in floats]


# These three let one rule serve a list, value by value, and a NumPy array, all at once.


def _each(rule: Callable[..., Any], *columns: Any) -> Any:
    return list(map(rule, *columns)) if isinstance(columns[0], list) else rule(*columns)


def _only(values: Any, kept: Any) -> Any:
    return list(compress(values, kept)) if isinstance(values, list) else values[kept]


def _joined(blocks: list[Any]) -> Any:
    if isinstance(blocks[0], list):
        return list(chain(*blocks))
    import numpy as np

    return np.concatenate(blocks)
