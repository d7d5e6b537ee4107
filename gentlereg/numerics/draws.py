"""Seeded shuffles and resamples that are the same on every machine, with or without NumPy.

SHAKE-128 turns a seed into random keys, and sorting a row of keys gives a shuffle. A resample is a
row of keys from PCG64, scaled. Rows come a block at a time, as a NumPy array or as lists.
"""

from __future__ import annotations

import hashlib
import itertools
import sys
from array import array
from collections.abc import Callable, Iterator
from importlib.util import find_spec
from numbers import Integral
from typing import Any, TypeAlias

from gentlereg.errors import RegressionError

Block: TypeAlias = Any
Progress: TypeAlias = Callable[[int, int], object]

MAX_ROUNDS = 1_000_000
"""The most shuffles or resamples."""
MAX_DRAWS = 1_000_000_000
"""The most for their number times the number of points."""
BLOCK_KEYS = 12_000  # few enough to stay in the processor's cache, and on one core
PCG_MULTIPLIER = 0x2360ED051FC65DA44385DF649FCCF645
WORTH_LOADING = 400_000  # keys; for fewer, NumPy takes longer to load than it saves


def check(count: object, name: str, n: int, seed: object) -> None:
    """Refuse a count or a seed that cannot be used, before any work is done."""
    if not isinstance(count, Integral) or not 1 <= int(count) <= MAX_ROUNDS:
        raise RegressionError(f"The number of {name} must be whole, from 1 to {MAX_ROUNDS:,}.")
    if int(count) * n > MAX_DRAWS:
        raise RegressionError(
            f"{count:,} {name} of {n:,} points would take too long. "
            f"With this many points, the limit is {MAX_DRAWS // n:,} {name}."
        )
    if not isinstance(seed, Integral):
        raise RegressionError("The seed must be a whole number, such as 7.")


def telling(blocks: Iterator[Block], count: int, progress: Progress | None) -> Iterator[Block]:
    """The same blocks, with a report after each."""
    done = 0
    for block in blocks:
        yield block
        done += len(block)
        if progress:
            progress(done, count)


def all_shuffles(n: int) -> Iterator[Block]:
    """Each order of n things."""
    if not (np := _numpy(0)):
        yield list(itertools.permutations(range(n)))
        return
    rows = np.zeros((1, 0), np.int8)
    for count in range(1, n + 1):  # each first thing, and then the others in each order
        rows = np.vstack([np.insert(rows + (rows >= k), 0, k, axis=1) for k in range(count)])
    yield rows


def all_resamples(n: int) -> Iterator[Block]:
    """Each way to draw n things from n, with replacement."""
    np = _numpy(0)
    yield (
        np.indices([n] * n).reshape(n, -1).T.copy()
        if np
        else list(itertools.product(range(n), repeat=n))
    )


def shuffles(n: int, count: int, seed: int, skip: int = 0) -> Iterator[Block]:
    """Random orders of n things. A key's last digits give way to its place, to settle ties."""
    np, bits = _numpy(n * count), (n - 1).bit_length()
    for keys in _keys(f"shuffle {seed}", "I" if n <= 1024 else "Q", n, count, skip):
        if np:
            rows = np.frombuffer(keys, keys.typecode).reshape(-1, n)
            last = rows.dtype.type((1 << bits) - 1)
            rows &= ~last
            rows |= np.arange(n, dtype=rows.dtype)
            rows.sort()
            yield np.bitwise_and(rows, last, out=rows).astype(np.intp)
        else:
            rows = _rows([key >> bits for key in keys], n)
            yield [sorted(range(n), key=row.__getitem__) for row in rows]


def one_shuffle(n: int, seed: int, number: int) -> list[int]:
    """The order that `shuffles` gives in this place, counting from zero."""
    check(number + 1, "shuffles", 1, seed)
    skip = number // _rows_in_block(n)
    return [int(index) for index in next(shuffles(n, number + 1, seed, skip))[-1]]


def resamples(n: int, count: int, seed: int) -> Iterator[Block]:
    """Random draws of n things from n, with replacement.

    Times n, a key's whole part is one draw. For a small n, the part left over gives a second.
    """
    np, width = _numpy(n * count), -(-n // 2) if n <= 1024 else n
    stream = _pcg64(f"resample {seed}", np)
    for first in range(0, count, _rows_in_block(n)):
        size = min(_rows_in_block(n), count - first) * width
        words = stream(-(-size // 2))  # each has two keys
        if np:
            keys = words.astype("<u8", copy=False).view("<u4")[:size].reshape(-1, width)
            picks = np.concatenate([keys, keys[:, : n - width] * np.uint32(n)], 1, dtype=np.int64)
            picks *= n
            yield np.right_shift(picks, 32, out=picks)
        else:
            rows = _rows([key for word in words for key in divmod(word, 2**32)[::-1]][:size], width)
            rows = [row + [key * n % 2**32 for key in row[: n - width]] for row in rows]
            yield [[key * n >> 32 for key in row] for row in rows]


def _pcg64(label: str, np: Any) -> Callable[[int], Any]:
    """A source of random 64-bit words: NumPy's generator, which is fast, or its rule in Python."""
    step, state = divmod(int.from_bytes(hashlib.shake_128(label.encode()).digest(32)), 2**128)
    step |= 1
    if np:
        source = np.random.PCG64(0)
        source.state = source.state | {"state": {"state": state, "inc": step}}
        return source.random_raw  # type: ignore[no-any-return]

    def word() -> int:
        nonlocal state
        state = (state * PCG_MULTIPLIER + step) % 2**128
        mixed, turn = (state >> 64 ^ state) % 2**64, state >> 122
        return (mixed >> turn | mixed << 64 - turn) % 2**64

    return lambda count: [word() for _ in range(count)]


def normal(count: int, seed: object) -> list[float]:
    """Random values from the normal curve with mean 0 and standard deviation 1."""
    from statistics import NormalDist

    keys = next(_keys(f"normal {seed}", "I", count, 1))
    return [round(NormalDist().inv_cdf((key + 0.5) / 2**32), 9) for key in keys]


def _keys(label: str, kind: str, n: int, count: int, skip: int = 0) -> Iterator[array[int]]:
    size = _rows_in_block(n)
    for first in range(skip * size, count, size):
        keys = array(kind)
        source = hashlib.shake_128(f"{label} {first}".encode())
        keys.frombytes(source.digest(min(size, count - first) * n * keys.itemsize))
        if sys.byteorder == "big":
            keys.byteswap()
        yield keys


def _rows_in_block(n: int) -> int:
    return max(1, BLOCK_KEYS // n)


def _rows(values: list[int], n: int) -> list[list[int]]:
    return [values[start : start + n] for start in range(0, len(values), n)]


def _numpy(keys: int) -> Any:
    """NumPy, if it is loaded already, or is there and worth loading."""
    if sys.modules.get("numpy") or (keys > WORTH_LOADING and find_spec("numpy")):
        import numpy

        return numpy
    return None
