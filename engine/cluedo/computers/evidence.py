"""What the expert reasons from: one seat's view, with cards as bits and a time for each event."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

import numpy as np

from engine.cluedo.cards import Card
from engine.cluedo.deduction.bits import CardBit, CardSet
from engine.cluedo.deduction.position import Position, position_of
from engine.cluedo.edition import Edition
from engine.cluedo.modes import Mode
from engine.cluedo.view import CluedoView

# Older suggestions still count as clues, but their makers' motives are no longer studied.
MEMORY = 48


class Deck:
    """An edition's cards as bits, in the solver's order."""

    def __init__(self, edition: Edition) -> None:
        self.cards, self.kinds = edition.cards, edition.kinds
        self.bits: dict[Card, CardBit] = {card: 1 << at for at, card in enumerate(self.cards)}
        self.whole = self.set_of(self.cards)
        # A column, so that `sets & kind_sets` has a row for each kind.
        self.kind_sets = np.array([[self.set_of(kind)] for kind in self.kinds], np.int32)

    def set_of(self, cards: Iterable[Card]) -> CardSet:
        return sum(self.bits[card] for card in cards)


_deck = cache(Deck)


class Said(NamedTuple):
    """A suggestion. Time counts turns or, in flash, rounds."""

    time: int
    by: int
    named: CardSet
    passed: tuple[int, ...]
    refuter: int | None
    # 0 unless this seat saw the card.
    shown: CardBit


class Evidence(NamedTuple):
    seat: int
    mode: Mode
    deck: Deck
    position: Position
    said: tuple[Said, ...]
    # The other seats that can still win.
    rivals: tuple[int, ...]
    # For each seat, when it last let a chance to accuse go by, or took it and was wrong.
    last_chance: tuple[int, ...]
    # For each seat, the cards of its wrong accusation if they are known, and else 0.
    accused: tuple[CardSet, ...]
    # For each seat, the cards that this one has shown to it.
    given: tuple[CardSet, ...]

    def reaches(self, said: Said, seat: int) -> int:
        """The time from which a seat knows how a suggestion was answered."""
        return said.time + (0 if seat == said.by else self.mode.delay)


def evidence_of(view: CluedoView) -> Evidence:
    assert view.seat is not None
    deck, seats = _deck(view.edition), range(len(view.hand_sizes))
    accused = [0 for _ in seats]
    said = []
    for time, turn in view.numbered():
        if asked := turn.suggestion:
            shown = deck.bits[asked.shown] if asked.shown else 0
            named = deck.set_of(asked.cards)
            said.append(Said(time, turn.player, named, asked.passed, asked.refuter, shown))
        if turn.accusation:
            accused[turn.player] = deck.set_of(turn.accusation.cards or ())
    return Evidence(
        seat=view.seat,
        mode=view.mode,
        deck=deck,
        position=position_of(view),
        said=tuple(said[-MEMORY:]),
        rivals=tuple(seat for seat in view.contenders if seat != view.seat),
        last_chance=tuple(view.mode.last_chance(view.turns, seat, view.turn) for seat in seats),
        accused=tuple(accused),
        given=tuple(deck.set_of(view.shown_to(seat)) for seat in seats),
    )
