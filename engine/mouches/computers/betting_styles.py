"""Ways in which people bet. A rival is taken for a blend of them, until the fists say which."""

from collections.abc import Sequence
from functools import cache
from operator import mul

from engine.mouches.cards import Card

# The chance of each size of fist, from 0.
Odds = tuple[float, ...]

# Nobody keeps to a style all the time.
_NOISE = 0.06


def appeal(card: Card) -> int:
    """How much people want a card, from 1 to 4."""
    return abs(card.points) or 2


def _styles(held: int, wanted: int) -> dict[str, tuple[float, list[float]]]:
    """For each style: how common it is, and its taste for each size of fist."""
    sizes = range(held + 1)
    return {
        "anything": (2, [1 for _ in sizes]),
        "thrifty": (2, [0.3**size for size in sizes]),
        "modest": (2, [0.6**size for size in sizes]),
        "up to the card": (3, [size <= wanted for size in sizes]),
        "for big cards": (2, [(0.12, 0.35, 0.9, 1.2)[wanted - 1] ** size for size in sizes]),
        "all or nothing": (0.5, [2 * (size == 0) + (size == held) for size in sizes]),
        "nothing": (0.5, [size == 0 for size in sizes]),
        "one": (0.3, [size == min(held, 1) for size in sizes]),
        "two": (0.2, [size == min(held, 2) for size in sizes]),
        "everything": (0.4, [size == held for size in sizes]),
    }


COMMONNESS = tuple(common for common, _ in _styles(0, 1).values())


@cache
def likelihoods(held: int, card: Card) -> tuple[Odds, ...]:
    """For each size of fist, its chance under each style."""
    by_style = [
        [(1 - _NOISE) * taste / sum(tastes) + _NOISE / len(tastes) for taste in tastes]
        for _, tastes in _styles(held, appeal(card)).values()
    ]
    return tuple(zip(*by_style, strict=True))


def fist_odds(blend: Sequence[float], held: int, card: Card) -> Odds:
    whole = sum(blend)
    return tuple(sum(map(mul, by_style, blend)) / whole for by_style in likelihoods(held, card))
