"""What one rival would know, in each of many deals at once.

It follows the quick rules that a careful player uses, so it may know a little less than the solver.
"""

import numpy as np
from numpy.typing import NDArray

from engine.cluedo.computers.evidence import Deck, Said
from engine.cluedo.deduction.bits import CardSet
from engine.cluedo.deduction.sampling import CardSets


def _lone(sets: CardSets) -> CardSets:
    """Each set that has just one card, and 0 in place of the others."""
    return np.where((sets & (sets - 1)) == 0, sets, 0)


def _union(sets: CardSets) -> CardSets:
    found: CardSets = np.bitwise_or.reduce(sets, axis=0)
    return found


class Knowledge:
    """Each array has an entry for each deal."""

    def __init__(self, deck: Deck, hands: CardSets, seat: int, face_up: CardSet) -> None:
        self.hands, self.seat, self._kinds = hands, seat, deck.kind_sets
        self.seen: CardSets = hands[seat] | face_up
        # The cards whose place it knows, and those that it thinks could be in the envelope.
        self.located = self.seen
        self.candidates: CardSets = deck.whole & ~self.seen
        # For each seat, the cards that it has not passed on.
        self._unpassed = np.full((len(hands) - 1, 1), deck.whole, np.int32)
        # A seat, and cards of which it holds at least one.
        self._leads: list[tuple[int, CardSet]] = []

    def hear(self, said: Said, shown: CardSets) -> None:
        for seat in said.passed:
            self._unpassed[seat] &= ~said.named
        if said.by == self.seat:
            self.see(shown)
        elif said.refuter is not None and said.refuter != self.seat:
            self._leads.append((said.refuter, said.named))

    def see(self, cards: CardSets | CardSet) -> None:
        self.seen, self.located = self.seen | cards, self.located | cards

    def deduce(self) -> None:
        hands, envelope, located = self.hands[:-1], self.hands[-1], self.located
        if self._leads:
            seats, named = map(list, zip(*self._leads, strict=True))
            possible = self._unpassed[seats] & np.array(named, np.int32)[:, None]
            theirs = hands[seats]
            # Twice, since a card that one lead gives away may settle another.
            for _ in range(2):
                located = located | _union(_lone(possible & (theirs | ~located)))
        # A seat that can have no unlocated cards but its own is an open book.
        self.located = located | _union(hands * ((self._unpassed & ~(located | hands)) == 0))

        candidates = self.candidates & ~(self.located & ~envelope)
        # A seat whose cards are all located can hold no other.
        unknown = ~self.located
        in_a_hand = _union((self._unpassed & unknown) * ((hands & unknown) != 0))
        settled = _union(self._kinds * ((candidates & ~in_a_hand & self._kinds) != 0))
        self.candidates = candidates & (envelope | ~settled)
        self.located = self.located | _union(_lone(self.candidates & self._kinds))

    def solutions(self) -> NDArray[np.int16]:
        """How many envelopes its candidates make."""
        left: NDArray[np.int16] = np.bitwise_count(self.candidates & self._kinds).prod(0, np.int16)
        return left
