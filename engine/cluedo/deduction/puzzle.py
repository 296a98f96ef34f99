"""A position as constraints on sets of cards, simplified as far as quick rules go.

A place is a hand, or the envelope's slot for one kind of card.
"""

from collections.abc import Iterable, Mapping
from copy import copy

from engine.cluedo.cards import Card
from engine.cluedo.deduction.bits import CardBit, CardSet, ones, several
from engine.cluedo.deduction.position import Position


class Contradiction(ValueError):
    """No deal agrees with a position."""

    def __init__(self) -> None:
        super().__init__("no deal agrees with this position")


class Puzzle:
    """What is left to count once the cards that can lie in only one place are put there."""

    def __init__(self, position: Position) -> None:
        deck = [card for kind in position.kinds for card in kind]
        self.bits: dict[Card, CardBit] = {card: 1 << index for index, card in enumerate(deck)}
        self.seats = len(position.hands)
        self.slots = range(self.seats, self.seats + len(position.kinds))
        self.face_up = self._set(position.face_up)
        self.unplaced: CardSet = ones(len(deck)) ^ self.face_up
        # For each place: the cards put there, how many more it takes, and which it may take.
        self.holds: list[CardSet] = [0] * (self.seats + len(position.kinds))
        self.space = [*position.hands, *(1 for _ in position.kinds)]
        self.may_hold = [self.unplaced] * self.seats + [self._set(kind) for kind in position.kinds]
        # For each place, sets of which it must still take at least one card.
        self.needs: list[list[CardSet]] = [[] for _ in self.holds]
        # Sets of which at least one card is outside the envelope.
        self.wrong = [self._set(cards) for cards in position.wrong_accusations]

        if sum(self.space) != self.unplaced.bit_count():
            raise Contradiction
        self._read(position)
        self._simplify()

    def column(self, place: int) -> int:
        """Where a place stands among a card's counts: the envelope's slots share the last."""
        return min(place, self.seats)

    def allows(self, homes: Mapping[CardBit, int]) -> bool:
        """False if the quick rules prove that these cards cannot all lie in these places."""
        trial = copy(self)
        trial.holds, trial.space = self.holds[:], self.space[:]
        trial.may_hold, trial.needs = self.may_hold[:], self.needs[:]
        try:
            for card, place in homes.items():
                trial._put(card & ~trial.holds[place], place)
            trial._simplify()
        except Contradiction:
            return False
        return True

    def rule_out(self, homes: Iterable[tuple[CardBit, int]]) -> None:
        for card, place in homes:
            self.may_hold[place] &= ~card
        self._simplify()

    def _set(self, cards: Iterable[Card]) -> CardSet:
        found = 0
        for card in cards:
            found |= self.bits[card]
        return found

    def _read(self, position: Position) -> None:
        if position.me is not None:
            self._put(self._set(position.mine), position.me)
        if position.envelope:
            for slot in self.slots:
                self._put(self._set(position.envelope) & self.may_hold[slot], slot)
        for clue in position.suggestions:
            named = self._set(clue.cards)
            for seat in clue.passed:
                if self.holds[seat] & named:
                    raise Contradiction
                self.may_hold[seat] &= ~named
            if clue.refuter is not None:
                self.needs[clue.refuter].append(self.bits[clue.shown] if clue.shown else named)

    def _put(self, cards: CardSet, place: int) -> None:
        self.space[place] -= cards.bit_count()
        if cards & ~(self.may_hold[place] & self.unplaced) or self.space[place] < 0:
            raise Contradiction
        self.holds[place] |= cards
        self.unplaced ^= cards

    def _simplify(self) -> None:
        before = None
        while before != (now := (self.unplaced, *self.may_hold)):
            before = now
            for place in range(len(self.holds)):
                self._narrow(place)
            if self.wrong:
                self._narrow_envelope()
            self._place_cards_with_one_home()

    def _narrow(self, place: int) -> None:
        if self.needs[place]:
            self._meet_needs(place)
        space = self.space[place]
        may = self.may_hold[place] = (self.may_hold[place] & self.unplaced) if space else 0
        if space and may.bit_count() <= space:
            self._put(may, place)
            if self.space[place]:
                raise Contradiction

    def _meet_needs(self, place: int) -> None:
        may, holds = self.may_hold[place] & self.unplaced, self.holds[place]
        unmet = sorted({need & may for need in self.needs[place] if not need & holds})
        kept: list[CardSet] = []
        # Needs that share no card take one card each. A subset sorts before its supersets.
        apart, apart_cards, common = 0, 0, may
        for need in unmet:
            if not several(need):
                if not need:
                    raise Contradiction
                self._put(need, place)
            elif not need & self.holds[place] and all(smaller & ~need for smaller in kept):
                kept.append(need)
        for need in kept:
            common &= need
            if not need & apart_cards:
                apart += 1
                apart_cards |= need
        self.needs[place] = kept
        space = self.space[place]
        if apart > space:
            raise Contradiction
        if apart == space:
            self.may_hold[place] &= common if space == 1 else apart_cards

    def _narrow_envelope(self) -> None:
        # Slots share no card, so the sum of their sets is their union.
        inside = sum(self.holds[slot] for slot in self.slots)
        possible = inside | (sum(self.may_hold[slot] for slot in self.slots) & self.unplaced)
        self.wrong = [cards for cards in self.wrong if not cards & ~possible]
        for cards in self.wrong:
            doubtful = cards & ~inside
            if not doubtful:
                raise Contradiction
            if not several(doubtful):
                for slot in self.slots:
                    self.may_hold[slot] &= ~doubtful

    def _place_cards_with_one_home(self) -> None:
        somewhere = in_several = 0
        for may in self.may_hold:
            in_several |= somewhere & may
            somewhere |= may
        if self.unplaced & ~somewhere:
            raise Contradiction
        if self.unplaced & ~in_several:
            for place, may in enumerate(self.may_hold):
                if cards := may & self.unplaced & ~in_several:
                    self._put(cards, place)
