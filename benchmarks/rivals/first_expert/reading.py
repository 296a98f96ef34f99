"""Hunches about where cards lie, from what rivals choose to name."""

from collections.abc import Iterator, Sequence

from engine.cluedo.cards import ROOMS, Card
from engine.cluedo.deduction.solver import Deduction, Weights
from engine.cluedo.history import Suggestion
from engine.cluedo.view import CluedoView

# The weight of a place that nothing speaks for or against. The others are multiples of it.
NEUTRAL = 100
# Most players ask about cards that they lack. One bluff puts the whole table under suspicion.
ASKER_HOLDS = 0.04
SUSPECT_HOLDS = 1.0
BLUFFER_HOLDS = 1.6
# With these odds of holding a card that it named, a rival is taken for a bluffer.
CAUGHT = 0.9
# Whoever asks about a card again was probably not shown it the first time.
REFUTER_HOLDS = 0.3
# With dice, a player often names a room for want of a better one.
WALKED_ROOM = 0.2


def hunches(view: CluedoView, known: Deduction) -> Weights:
    """Weights for the solver. None is zero, so a bluff can mislead but never hide the truth."""
    seats = len(view.hand_sizes)
    asked = {
        rival: [suggestion for by, suggestion in view.suggestions() if by == rival]
        for rival in range(seats)
        if rival != view.seat
    }
    bluffers = [rival for rival in asked if _bluffs(view, known, rival, asked[rival])]
    shares: dict[Card, list[float]] = {}
    for rival in asked:
        holds = BLUFFER_HOLDS if rival in bluffers else SUSPECT_HOLDS if bluffers else ASKER_HOLDS
        for card, holder, share in _tells(rival, asked[rival], holds):
            if _walked(view, card):
                share = max(share, WALKED_ROOM)
            shares.setdefault(card, [1.0] * (seats + 1))[holder] *= share
    return {card: [max(1, round(NEUTRAL * it)) for it in row] for card, row in shares.items()}


def _tells(
    rival: int, asked: Sequence[Suggestion], holds: float
) -> Iterator[tuple[Card, int, float]]:
    """A card, a seat, and how many times as likely that seat is to hold it."""
    last_refuter: dict[Card, int | None] = {}
    for suggestion in asked:
        for card in suggestion.cards:
            if card not in last_refuter:
                yield card, rival, holds
            elif (refuter := last_refuter[card]) is not None:
                yield card, refuter, REFUTER_HOLDS
            last_refuter[card] = suggestion.refuter


def _bluffs(view: CluedoView, known: Deduction, rival: int, asked: Sequence[Suggestion]) -> bool:
    """It seems to hold a card that it chose to name, or it went unrefuted and did not win."""
    for suggestion in asked:
        chosen = [card for card in suggestion.cards if not _walked(view, card)]
        if any(known.odds(card, rival) >= CAUGHT for card in chosen):
            return True
        if suggestion.refuter is None and len(chosen) == len(suggestion.cards):
            return True
    return False


def _walked(view: CluedoView, card: Card) -> bool:
    return view.mode.name == "classic" and card in ROOMS
