"""Sets of cards as integers: bit n stands for the deck's nth card."""

from collections.abc import Iterator

CardSet = int
# A set of exactly one card.
CardBit = int


def singles(cards: CardSet) -> Iterator[CardBit]:
    """Each card of a set, from the lowest."""
    while cards:
        # In two's complement, a number and its negative share only their lowest bit.
        card = cards & -cards
        yield card
        cards ^= card


def several(cards: CardSet) -> bool:
    """Whether a set has two cards or more: subtracting 1 clears its lowest, and none above."""
    return bool(cards & (cards - 1))


def ones(width: int) -> int:
    """The number whose lowest `width` bits are set."""
    return (1 << width) - 1
