"""What follows from a position: how many deals agree with it, and where they put each card."""

from collections.abc import Mapping

from msgspec import Struct

from engine.cluedo.cards import Card
from engine.cluedo.deduction.counting import Count
from engine.cluedo.deduction.position import Position
from engine.cluedo.deduction.puzzle import Puzzle

# The envelope's column in a card's counts, after those of the seats.
ENVELOPE = -1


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


def deduce(position: Position) -> Deduction:
    """Raises Contradiction if no deal agrees with the position."""
    puzzle = Puzzle(position)
    deals, counts = Count(puzzle).counts()
    return Deduction(deals, dict(zip(puzzle.deck, counts, strict=True)))


def solutions(position: Position) -> dict[tuple[Card, ...], int]:
    """Each envelope that is still possible, with its number of deals."""
    count = Count(Puzzle(position))
    return count.envelopes(count.counts()[0])
