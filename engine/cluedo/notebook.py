"""A seat's notebook: what it saw, what follows if the table allows, and its own marks."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from engine.cluedo.actions import Holder, Mark
from engine.cluedo.cards import Card, Trio
from engine.cluedo.deduction.bounded import estimate
from engine.cluedo.deduction.position import position_of
from engine.cluedo.view import CluedoView

Cell = tuple[Card, Holder]
# What is written in a cell. A fact covers a deduction, and a deduction covers a mark.
Entry = Literal["seen-has", "seen-lacks", "deduced-has", "deduced-lacks", "blank"] | Mark

_HAS: tuple[Entry, ...] = ("seen-has", "deduced-has", "yes")

# Each page of a notebook, and each mark, would otherwise count the same deals again.
_estimate = lru_cache(maxsize=256)(estimate)


class Lead(NamedTuple):
    """A seat showed one of these three cards to someone else."""

    seat: int
    cards: Trio


class Contradiction(NamedTuple):
    # The envelope has several cards of a kind, or none left; a card is in two places, or in none.
    problem: Literal["several", "none-left", "twice", "nowhere"]
    cards: tuple[Card, ...]


class Grid(ABC):
    """What a notebook's cells say of the envelope, at a table or in the daily case."""

    def __init__(self, kinds: Sequence[Sequence[Card]], holders: Sequence[Holder]) -> None:
        self._kinds = kinds
        # The envelope comes last.
        self._holders = holders

    @abstractmethod
    def entry(self, card: Card, holder: Holder) -> Entry: ...

    def is_cleared(self, card: Card) -> bool:
        """Whether the card is known not to be in the envelope."""
        return self.entry(card, None).endswith("lacks")

    def is_crossed_out(self, card: Card) -> bool:
        """Whether the card is cleared, or the player's own marks say that it is."""
        seats = (self.entry(card, seat) for seat in self._holders[:-1])
        return self.is_cleared(card) or is_pencilled_out(self.entry(card, None), seats)

    def best_guess(self) -> list[Card | None]:
        """For each kind: the card that is settled, else the only one marked in the envelope."""
        guess = []
        for kind in self._kinds:
            settled = [card for card in kind if self.entry(card, None).endswith("has")]
            marked = [card for card in kind if self.entry(card, None) == "yes"]
            found = settled or [card for card in marked if not self.is_crossed_out(card)]
            guess.append(found[0] if len(found) == 1 else None)
        return guess


class Notebook(Grid):
    def __init__(self, view: CluedoView) -> None:
        super().__init__(view.edition.kinds, view.holders)
        self._view, self._cards = view, view.edition.cards
        self._facts = facts(view)
        self._marks = {(mark.card, mark.holder): mark.mark for mark in view.marks}
        self._deduction = _estimate(position_of(view)) if view.deduces else None

    def entry(self, card: Card, holder: Holder) -> Entry:
        fact = self._facts.get((card, holder))
        if fact is not None:
            return "seen-has" if fact else "seen-lacks"
        if self._deduction:
            deals = self._deduction.counts[card][self._holders.index(holder)]
            if deals in (0, self._deduction.deals):
                return "deduced-has" if deals else "deduced-lacks"
        return self._marks.get((card, holder), "blank")

    def is_certain(self, card: Card, holder: Holder) -> bool:
        return self.entry(card, holder).startswith(("seen", "deduced"))

    def percent(self, card: Card, holder: Holder) -> int | None:
        """The odds of a cell still in doubt, never rounded to a certainty, if they are allowed."""
        if not self._deduction or self.is_certain(card, holder):
            return None
        odds = self._deduction.odds(card, self._holders.index(holder))
        return min(max(round(100 * odds), 1), 99)

    @property
    def approximate(self) -> bool:
        """Whether the odds were sampled, the exact count being too long."""
        return self._deduction is not None and not self._deduction.exact

    @property
    def solved(self) -> bool:
        return sum(self.entry(card, None).endswith("has") for card in self._cards) == len(
            self._kinds
        )

    def holders(self, card: Card, *entries: Entry) -> list[Holder]:
        """The holders for whom a card's row has one of these entries."""
        return [holder for holder in self._holders if self.entry(card, holder) in entries]

    def leads(self) -> list[Lead]:
        """Oldest first. A lead is spent once its seat is known to hold one of the three."""
        heard = (
            Lead(said.refuter, said.cards)
            for by, said in self._view.suggestions()
            if said.refuter is not None and self._view.seat not in (by, said.refuter)
        )
        return [
            lead
            for lead in dict.fromkeys(heard)
            if not any(self.entry(card, lead.seat).endswith("has") for card in lead.cards)
        ]

    def contradictions(self) -> Iterator[Contradiction]:
        """Only marks can cause one."""
        for kind in self._view.edition.kinds:
            inside = tuple(card for card in kind if self.entry(card, None) in _HAS)
            if len(inside) > 1:
                yield Contradiction("several", inside[:2])
            if all(map(self.is_crossed_out, kind)):
                yield Contradiction("none-left", kind)
        for card in self._cards:
            if len(self.holders(card, *_HAS)) > 1:
                yield Contradiction("twice", (card,))
            elif self.holders(card, "no") and not self.holders(card, *_HAS, "maybe", "blank"):
                yield Contradiction("nowhere", (card,))


def is_pencilled_out(envelope: Entry, seats: Iterable[Entry]) -> bool:
    """Whether the marks in a card's row keep it out of the envelope."""
    return not envelope.endswith("has") and (envelope == "no" or "yes" in seats)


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
        known.update({(card, view.seat): False for card in view.edition.cards})
    if view.envelope:
        known.update({(card, None): False for card in view.edition.cards})
    for _, said in view.suggestions():
        known.update({(card, seat): False for card in said.cards for seat in said.passed})
    for card, holder in sightings(view).items():
        known.update({(card, other): other == holder for other in view.holders})
    return known
