"""A seat's notebook: what it saw, what follows if the table allows, and its own marks."""

from collections.abc import Mapping
from typing import Literal

from engine.cluedo.actions import Holder, Mark
from engine.cluedo.cards import CARDS, KINDS, Card
from engine.cluedo.deduction.position import position_of
from engine.cluedo.deduction.solver import deduce
from engine.cluedo.view import CluedoView

Cell = tuple[Card, Holder]
# What is written in a cell. A fact covers a deduction, and a deduction covers a mark.
Entry = Literal["seen-has", "seen-lacks", "deduced-has", "deduced-lacks", "blank"] | Mark


class Notebook:
    def __init__(self, view: CluedoView) -> None:
        self._holders = view.holders
        self._facts = facts(view)
        self._marks = {(mark.card, mark.holder): mark.mark for mark in view.marks}
        self._deduction = deduce(position_of(view)) if view.deduces else None

    def entry(self, card: Card, holder: Holder) -> Entry:
        fact = self._facts.get((card, holder))
        if fact is not None:
            return "seen-has" if fact else "seen-lacks"
        if self._deduction:
            deals = self._deduction.counts[card][self._holders.index(holder)]
            if deals in (0, self._deduction.deals):
                return "deduced-has" if deals else "deduced-lacks"
        return self._marks.get((card, holder), "blank")

    def percent(self, card: Card, holder: Holder) -> int | None:
        """The odds of a cell still in doubt, never rounded to a certainty, if they are allowed."""
        if not self._deduction or self.entry(card, holder).startswith(("seen", "deduced")):
            return None
        odds = self._deduction.odds(card, self._holders.index(holder))
        return min(max(round(100 * odds), 1), 99)

    @property
    def solved(self) -> bool:
        return sum(self.entry(card, None).endswith("has") for card in CARDS) == len(KINDS)

    def holders(self, card: Card, *entries: Entry) -> list[Holder]:
        """The holders for whom a card's row has one of these entries."""
        return [holder for holder in self._holders if self.entry(card, holder) in entries]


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
    known.update({(card, holder): False for card in view.face_up for holder in view.holders})
    if view.seat is not None:
        known.update({(card, view.seat): False for card in CARDS})
    if view.envelope:
        known.update({(card, None): False for card in CARDS})
    for _, said in view.suggestions():
        known.update({(card, seat): False for card in said.cards for seat in said.passed})
    for card, holder in sightings(view).items():
        known.update({(card, other): other == holder for other in view.holders})
    return known
