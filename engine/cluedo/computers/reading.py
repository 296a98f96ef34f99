"""Hunches drawn from what rivals choose to name."""

from engine.cluedo.cards import ROOMS, Card
from engine.cluedo.deduction.solver import Weights
from engine.cluedo.view import CluedoView

OWN = 0.08
OWN_ROOM = 0.3
BLUFFER = 0.6
AGAIN = 0.3
DROPPED = 1.0
SEEN = 1.0


def hunches(view: CluedoView) -> Weights:
    seats = len(view.hand_sizes)
    odds: dict[Card, list[float]] = {}
    said = list(view.suggestions())
    for rival in range(seats):
        if rival == view.seat:
            continue
        own = [s for by, s in said if by == rival]
        shown = {s.shown for _, s in said if s.refuter == rival}
        bluffs = any(s.refuter is None or shown.intersection(s.cards[:2]) for s in own)
        for card in {c for s in own for c in s.cards}:
            row = odds.setdefault(card, [1.0] * (seats + 1))
            forced = card in ROOMS and view.mode == "classic"
            row[rival] *= max(BLUFFER if bluffs else OWN, OWN_ROOM if forced else 0)
            for at, s in enumerate(own):
                if card in s.cards and s.refuter is not None:
                    if any(card in later.cards for later in own[at + 1 :]):
                        row[s.refuter] *= max(AGAIN, OWN_ROOM if forced else 0)
                    else:
                        row[s.refuter] *= DROPPED ** (len(own) - at - 1)
    return {card: [max(1, round(200 * x)) for x in row] for card, row in odds.items()}
