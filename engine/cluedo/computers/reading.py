"""Hunches about where cards lie, from what rivals choose to name."""

from collections.abc import Iterator, Sequence

from engine.cluedo.cards import ROOMS, Card
from engine.cluedo.deduction.solver import Weights
from engine.cluedo.history import Suggestion
from engine.cluedo.view import CluedoView

# The weight of a place that nothing speaks against. The others are shares of it.
NEUTRAL = 100
# Most players ask about cards that they lack, but some are known to bluff.
ASKER_HOLDS = 0.08
BLUFFER_HOLDS = 0.6
# Whoever asks about a card again was probably not shown it the first time.
REFUTER_HOLDS = 0.3
# With dice, a player often names a room for want of a better one.
WALKED_ROOM = 0.2


def hunches(view: CluedoView) -> Weights:
    """Weights for the solver. None is zero, so a bluff can mislead but never hide the truth."""
    seats = len(view.hand_sizes)
    shares: dict[Card, list[float]] = {}
    for rival in range(seats):
        if rival == view.seat:
            continue
        for card, holder, share in _tells(view, rival):
            if view.mode == "classic" and card in ROOMS:
                share = max(share, WALKED_ROOM)
            shares.setdefault(card, [1.0] * (seats + 1))[holder] *= share
    return {card: [max(1, round(NEUTRAL * it)) for it in row] for card, row in shares.items()}


def _tells(view: CluedoView, rival: int) -> Iterator[tuple[Card, int, float]]:
    """A card, a seat that is less likely to hold it, and by how much."""
    asked = [suggestion for by, suggestion in view.suggestions() if by == rival]
    holds = BLUFFER_HOLDS if _has_bluffed(view, rival, asked) else ASKER_HOLDS
    last_refuter: dict[Card, int | None] = {}
    for suggestion in asked:
        for card in suggestion.cards:
            if card not in last_refuter:
                yield card, rival, holds
            elif (refuter := last_refuter[card]) is not None:
                yield card, refuter, REFUTER_HOLDS
            last_refuter[card] = suggestion.refuter


def _has_bluffed(view: CluedoView, rival: int, asked: Sequence[Suggestion]) -> bool:
    """It has shown a suspect or weapon that it named, or gone unrefuted without winning."""
    shown = {said.shown for _, said in view.suggestions() if said.refuter == rival}
    return any(said.refuter is None or not shown.isdisjoint(said.cards[:2]) for said in asked)
