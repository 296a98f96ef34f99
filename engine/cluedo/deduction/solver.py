"""What follows from a position: how many deals agree with it, and where they put each card."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from engine.cluedo.cards import Card
from engine.cluedo.deduction.counting import Count
from engine.cluedo.deduction.position import Position
from engine.cluedo.deduction.puzzle import Puzzle

# The envelope's column in a card's counts, after those of the seats.
ENVELOPE = -1

# Hunches: for some cards, a positive weight for each seat and last for the envelope. A deal then
# counts in proportion to the weights of where its cards lie. Odds move, and certainties do not.
Weights = Mapping[Card, Sequence[int]]


class Deduction(Struct, frozen=True):
    deals: int
    # For each card, the deals in which it lies with each seat, and last in the envelope.
    counts: Mapping[Card, tuple[int, ...]]

    def odds(self, card: Card, place: int = ENVELOPE) -> float:
        return self.counts[card][place] / self.deals

    def place(self, card: Card) -> int | None:
        """The seat that is sure to hold a card, or ENVELOPE; None while in doubt."""
        counts = self.counts[card]
        if counts[ENVELOPE] == self.deals:
            return ENVELOPE
        return counts.index(self.deals) if self.deals in counts else None


def deduce(position: Position, weights: Weights | None = None) -> Deduction:
    """Raises Contradiction if no deal agrees with the position."""
    puzzle, count = _count(position, weights)
    counts = count.by_card()
    return Deduction(count.deals, {card: tuple(counts[bit]) for card, bit in puzzle.bits.items()})


def solutions(position: Position, weights: Weights | None = None) -> dict[tuple[Card, ...], int]:
    """Each envelope that is still possible, with its number of deals."""
    puzzle, count = _count(position, weights)
    cards = {bit: card for card, bit in puzzle.bits.items()}
    return {tuple([cards[bit] for bit in bits]): n for bits, n in count.by_envelope().items()}


def _count(position: Position, weights: Weights | None) -> tuple[Puzzle, Count]:
    puzzle = Puzzle(position)
    return puzzle, Count(puzzle, {puzzle.bits[card]: row for card, row in (weights or {}).items()})
