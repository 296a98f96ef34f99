"""A fair sample of what might be: so many worlds, in each of which every rival plays somehow."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from operator import itemgetter
from typing import TypeAlias, TypeVar

K = TypeVar("K", bound=Hashable)
# A set of worlds, in which bit n stands for world n. So `a & b` is the worlds in both sets,
# `a | b` those in either, and `a & ~b` those in the first alone.
Worlds: TypeAlias = int

# A prime, so that any stride visits every world once. More worlds would be slower to weigh.
COUNT = 151
NO_WORLDS: Worlds = 0
_SINGLE_WORLDS: tuple[Worlds, ...] = tuple((1 << world) for world in range(COUNT))

# Stepping through each rival's possibilities by its own stride makes a rank-1 lattice, which
# covers their combinations more evenly than as many random draws would. Plot any two rivals'
# places against each other, and no two worlds are nearer than √113: a search of all strides
# finds none that spread them further.
_STRIDES = (1, 42, 54, 68)
# Half a stride is added so that world 0 is not everyone's first possibility.
_DEALERS = tuple(
    itemgetter(*(((world * stride) + (stride // 2)) % COUNT for world in range(COUNT)))
    for stride in _STRIDES
)


def sampled(odds: Mapping[K, float], rival: int) -> tuple[K, ...]:
    """One possibility for each world, each as often as its odds deserve. `rival` is 0 to 3."""
    scale = COUNT / sum(odds.values())
    ordered: list[K] = []
    # Starting from a half rounds each running total to the nearest world.
    reached = 0.5
    for possibility, chance in odds.items():
        reached += chance * scale
        if reached >= len(ordered) + 1:
            ordered += [possibility] * (int(reached) - len(ordered))
    return tuple(_DEALERS[rival](ordered))


def grouped(values: Iterable[K]) -> dict[K, Worlds]:
    """From a value for each world, to the worlds that have each value."""
    groups: dict[K, Worlds] = defaultdict(int)
    for value, world in zip(values, _SINGLE_WORLDS, strict=True):
        groups[value] |= world
    return groups


def share(worlds: Worlds) -> float:
    return worlds.bit_count() / COUNT
