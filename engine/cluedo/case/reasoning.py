"""Solves a position as a person would: one plain step at a time, the plainest first.

It never guesses, so it may stop short of the envelope. A set of cards is a bit mask, since making a
case takes thousands of tries.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from engine.cluedo.cards import Card
from engine.cluedo.case.model import COUNTING, LIMITING, YOU, CasePosition, Evidence, Reason
from engine.cluedo.standard import CARDS

CardSet = int
_BITS = {card: 1 << index for index, card in enumerate(CARDS)}


class Finding(NamedTuple):
    reason: Reason
    # A seat, or after them the envelope.
    column: int
    cards: CardSet
    clue: int | None = None


class Reasoner:
    def __init__(self, position: CasePosition) -> None:
        self._kinds = [_set(kind) for kind in position.kinds]
        self._sizes = position.hands
        self._rivals = range(YOU + 1, len(position.hands))
        self._envelope = len(position.hands)
        # For each column: the cards that it has, and those still in doubt.
        self._has = [0] * (self._envelope + 1)
        self._open = [0] + [sum(self._kinds)] * self._envelope
        self._unseen: list[tuple[int, int, CardSet]] = []

        self._give(YOU, _set(position.mine))
        for index, clue in enumerate(position.suggestions):
            named = _set(clue.cards)
            for seat in clue.passed:
                self._open[seat] &= ~named
            if clue.refuter is not None and clue.shown:
                self._give(clue.refuter, _BITS[clue.shown])
            elif clue.refuter is not None:
                self._unseen.append((index, clue.refuter, named))
        self._counts: list[tuple[int, int, CardSet, Evidence]] = []
        for index, evidence in position.numbered_evidence().items():
            column = self._envelope if evidence.holder is None else evidence.holder
            self._open[column] &= ~_set(position.ruled_out_by(evidence))
            if evidence.kind in COUNTING:
                self._counts.append((index, column, _set(evidence.cards), evidence))

    @property
    def doubts(self) -> int:
        """How many cards may or may not be in the envelope."""
        return self._open[self._envelope].bit_count()

    @property
    def blanks(self) -> int:
        """How many cells of the notebook are in doubt."""
        return sum(doubtful.bit_count() for doubtful in self._open)

    def solve(self) -> list[Finding]:
        """Goes on until the envelope is known, or nothing more follows."""
        found = []
        while self.doubts and (finding := next(self._findings(), None)):
            found.append(finding)
            if finding.reason in LIMITING:
                self._open[finding.column] &= finding.cards
            elif finding.reason == "enough":
                self._open[finding.column] &= ~finding.cards
            else:
                self._give(finding.column, finding.cards)
        return found

    def _give(self, column: int, cards: CardSet) -> None:
        self._has[column] |= cards
        self._open = [doubtful & ~cards for doubtful in self._open]
        if column == self._envelope:
            self._open[column] &= ~next(kind for kind in self._kinds if kind & cards)

    def _findings(self) -> Iterator[Finding]:
        has, doubtful, envelope = self._has, self._open, self._envelope
        somewhere = in_several = 0
        for seat in self._rivals:
            in_several |= somewhere & doubtful[seat]
            somewhere |= doubtful[seat]

        for kind in self._kinds:
            left = doubtful[envelope] & kind
            if left.bit_count() == 1:
                yield Finding("last", envelope, left)
            if left & ~somewhere:
                yield Finding("nobody", envelope, left & ~somewhere)
        unmet = [
            (clue, seat, named & doubtful[seat])
            for clue, seat, named in self._unseen
            if not named & has[seat]
        ]
        for clue, seat, left in unmet:
            if left.bit_count() == 1:
                yield Finding("showed", seat, left, clue)
        for clue, column, named, evidence in self._counts:
            held, left = (named & has[column]).bit_count(), named & doubtful[column]
            if left and held + left.bit_count() == evidence.min:
                yield Finding("needed", column, left, clue)
            elif left and held == evidence.max:
                yield Finding("enough", column, left, clue)
        space = {seat: self._sizes[seat] - has[seat].bit_count() for seat in self._rivals}
        for seat in self._rivals:
            if doubtful[seat] and not space[seat]:
                yield Finding("full", seat, has[seat])
        for seat in self._rivals:
            if alone := doubtful[seat] & ~in_several & ~doubtful[envelope]:
                yield Finding("only", seat, alone & -alone)
        for seat in self._rivals:
            if doubtful[seat] and doubtful[seat].bit_count() == space[seat]:
                yield Finding("rest", seat, doubtful[seat])
        for clue, seat, left in unmet:
            if space[seat] == 1 and doubtful[seat] & ~left:
                yield Finding("narrowed", seat, left, clue)


def cards_of(cards: CardSet) -> tuple[Card, ...]:
    return tuple(card for card, bit in _BITS.items() if bit & cards)


@lru_cache(maxsize=512)
def _set(cards: tuple[Card, ...]) -> CardSet:
    return sum(_BITS[card] for card in cards)
