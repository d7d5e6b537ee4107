"""Random choices that are the same on every machine and in every version of Python.

The `random` module makes no such promise for `choice` or `shuffle`, so these come from SHA-256.
"""

from collections.abc import Iterable, Sequence
from hashlib import sha256, shake_128
from typing import Any, TypeVar

T = TypeVar("T")


class Draws:
    """A stream of choices that depends only on its key.

    >>> Draws("a key").shuffled("ABCD") == Draws("a key").shuffled("ABCD")
    True
    """

    def __init__(self, *key: int | str) -> None:
        parts = (f"{len(str(part))}:{part}" for part in key)
        self._state = "".join(parts).encode(errors="backslashreplace")

    def one_of_each(self, *piles: Sequence[Any]) -> list[Any]:
        """What `choice` would give for each pile in turn, but sooner."""
        state, number, chosen = self._state, int.from_bytes, []
        for pile in piles:
            state = sha256(state).digest()
            chosen.append(pile[number(state) % len(pile)])
        self._state = state
        return chosen

    def choice(self, pile: Sequence[T]) -> T:
        self._state = sha256(self._state).digest()
        return pile[int.from_bytes(self._state) % len(pile)]

    def between(self, low: int, high: int) -> int:
        """A whole number from low to high, both included."""
        return self.choice(range(low, high + 1))

    def sign(self) -> int:
        return self.choice((-1, 1))

    def several(self, n: int, low: int, high: int) -> list[int]:
        """n whole numbers from a short range, in one go."""
        self._state = sha256(self._state).digest()
        return [low + byte * (high - low + 1) // 256 for byte in shake_128(self._state).digest(n)]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        left = list(items)
        return [left.pop(self.choice(range(count))) for count in range(len(left), 0, -1)]
