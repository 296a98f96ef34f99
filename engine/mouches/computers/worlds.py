"""A fair sample of what might be. A set of these worlds is an int, with one bit for each."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from operator import itemgetter
from typing import TypeVar

K = TypeVar("K", bound=Hashable)
Worlds = int

COUNT = 151
_BITS = tuple(1 << world for world in range(COUNT))
# Stepping through each rival's possibilities by its own stride makes a lattice, which covers
# their combinations more evenly than as many random draws would.
_DEALERS = tuple(
    itemgetter(*((world * stride + stride // 2) % COUNT for world in range(COUNT)))
    for stride in (1, 62, 42, 56)
)


def sampled(odds: Mapping[K, float], rival: int) -> tuple[K, ...]:
    """One possibility for each world, each as often as its odds deserve. `rival` is 0 to 3."""
    scale = COUNT / sum(odds.values())
    ordered: list[K] = []
    reached = 0.5
    for possibility, chance in odds.items():
        reached += chance * scale
        if reached >= len(ordered) + 1:
            ordered += [possibility] * (int(reached) - len(ordered))
    return tuple(_DEALERS[rival](ordered))


def grouped(values: Iterable[K]) -> dict[K, Worlds]:
    """From a value for each world, to the worlds that have each value."""
    groups: dict[K, Worlds] = defaultdict(int)
    for value, bit in zip(values, _BITS, strict=True):
        groups[value] |= bit
    return groups


def share(worlds: Worlds) -> float:
    return worlds.bit_count() / COUNT
