"""The facts in a seat's notebook: what it saw with its own eyes, and no reasoning."""

from collections.abc import Mapping

from engine.cluedo.actions import Holder
from engine.cluedo.cards import CARDS, Card
from engine.cluedo.view import CluedoView

Cell = tuple[Card, Holder]


def sightings(view: CluedoView) -> Mapping[Card, Holder]:
    """Who has each card that this seat has seen."""
    seen: dict[Card, Holder] = dict.fromkeys(view.hand, view.seat)
    seen.update((said.shown, said.refuter) for _, said in view.suggestions() if said.shown)
    seen.update(dict.fromkeys(view.envelope or ()))
    for seat, hand in enumerate(view.hands or ()):
        seen.update(dict.fromkeys(hand, seat))
    return seen


def facts(view: CluedoView) -> Mapping[Cell, bool]:
    """Whether a holder has a card, wherever this seat saw as much."""
    known: dict[Cell, bool] = {}
    if view.seat is not None:
        known.update({(card, view.seat): False for card in CARDS})
    if view.envelope:
        known.update({(card, None): False for card in CARDS})
    for _, said in view.suggestions():
        known.update({(card, seat): False for card in said.cards for seat in said.passed})
    for card, holder in sightings(view).items():
        known.update({(card, other): other == holder for other in view.holders})
    return known
