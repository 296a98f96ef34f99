"""Chance as a keyed hash: the same after a restart, and unguessable from past draws."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """A stream of draws. Fork it with a purpose and a counter, then draw from the fork."""

    def __init__(self, key: bytes) -> None:
        self._key = key
        self._drawn = 0

    def fork(self, *purpose: str | int) -> "Chance":
        """A fresh stream, which tells nothing of this one or of its other forks."""
        return Chance(self._hash("/".join(map(str, ("fork", *purpose)))))

    def below(self, bound: int) -> int:
        self._drawn += 1
        # 256 bits make the bias of the remainder negligible.
        return int.from_bytes(self._hash(f"draw/{self._drawn}")) % bound

    def uniform(self, low: float = 0.0, high: float = 1.0) -> float:
        return low + (high - low) * self.below(2**53) / 2**53

    def choice(self, among: Sequence[T]) -> T:
        return among[self.below(len(among))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in range(len(left))]

    def _hash(self, text: str) -> bytes:
        return blake2b(text.encode(), key=self._key, digest_size=32).digest()
