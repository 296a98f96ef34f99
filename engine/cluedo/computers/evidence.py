"""What the expert reasons from: one seat's view, with cards as bits and a time for each event."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from engine.cluedo.cards import CARDS, KINDS, Card
from engine.cluedo.deduction.bits import CardBit, CardSet
from engine.cluedo.deduction.position import Position, position_of
from engine.cluedo.modes import Mode
from engine.cluedo.view import CluedoView

BITS: dict[Card, CardBit] = {card: 1 << index for index, card in enumerate(CARDS)}
# Older suggestions still count as clues, but their makers' motives are no longer studied.
MEMORY = 48


def card_set(cards: Iterable[Card]) -> CardSet:
    return sum(BITS[card] for card in cards)


# A column, so that `sets & KIND_SETS` has a row for each kind.
KIND_SETS = np.array([[card_set(kind)] for kind in KINDS], np.int32)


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
    seats = range(len(view.hand_sizes))
    accused = [0 for _ in seats]
    said = []
    for time, turn in view.numbered():
        if asked := turn.suggestion:
            shown = BITS[asked.shown] if asked.shown else 0
            named = card_set(asked.cards)
            said.append(Said(time, turn.player, named, asked.passed, asked.refuter, shown))
        if turn.accusation:
            accused[turn.player] = card_set(turn.accusation.cards or ())
    return Evidence(
        seat=view.seat,
        mode=view.mode,
        position=position_of(view),
        said=tuple(said[-MEMORY:]),
        rivals=tuple(seat for seat in view.contenders if seat != view.seat),
        last_chance=tuple(view.mode.last_chance(view.turns, seat, view.turn) for seat in seats),
        accused=tuple(accused),
        given=tuple(card_set(view.shown_to(seat)) for seat in seats),
    )
