"""The notebook of a case: what its player saw, was told and pencilled. It deduces nothing."""

from collections.abc import Sequence

from engine.cluedo.actions import Holder
from engine.cluedo.cards import Card
from engine.cluedo.case.chain import conclusions, seen
from engine.cluedo.case.model import YOU, Pencil, Step
from engine.cluedo.deduction.position import Position
from engine.cluedo.notebook import Cell, Entry, Grid


class Notes(Grid):
    def __init__(
        self, position: Position, steps: Sequence[Step], marks: Sequence[Pencil] = ()
    ) -> None:
        self.position = position
        self.deck = [card for kind in position.kinds for card in kind]
        self.holders = [*range(YOU + 1, len(position.hands)), None]
        super().__init__(position.kinds, self.holders)
        # What was seen covers what was told, which covers the pencil.
        self.entries: dict[Cell, Entry] = {(card, to): mark for card, to, mark in marks if mark}
        for fact in (fact for step in steps for fact in conclusions(step, self.deck)):
            self.entries[fact.card, fact.holder] = "deduced-has" if fact.has else "deduced-lacks"
        for fact in seen(position):
            self.entries[fact.card, fact.holder] = "seen-has" if fact.has else "seen-lacks"
        self._placed = {card for (card, _), entry in self.entries.items() if entry.endswith("-has")}

    def entry(self, card: Card, holder: int | None) -> Entry:
        return self.entries.get((card, holder), "blank")

    def is_cleared(self, card: Card) -> bool:
        (kind,) = (kind for kind in self.position.kinds if card in kind)
        if found := [other for other in kind if self.entry(other, None).endswith("-has")]:
            return card not in found
        return card in self._placed or super().is_cleared(card)

    def has(self, card: Card, holder: Holder) -> bool | None:
        """As far as is written, in pencil too. A tick settles its whole row."""
        ticked = [
            to for to in (YOU, *self.holders) if self.entry(card, to).endswith(("has", "yes"))
        ]
        if ticked:
            return holder in ticked
        return None if self.entry(card, holder) == "blank" else False

    def cards(self, holder: int | None, *entries: Entry) -> list[Card]:
        return [card for card in self.deck if self.entry(card, holder) in entries]

    def blanks(self, holder: int | None) -> list[Card]:
        """The cells of a column that are left to the pencil."""
        return [card for card in self.cards(holder, "blank") if card not in self._placed]

    def unseen_answers(self) -> list[tuple[int, int, tuple[Card, ...]]]:
        """Clue, seat and cards, unless the seat is already written down as having one of them."""
        return [
            (index, clue.refuter, clue.cards)
            for index, clue in enumerate(self.position.suggestions)
            if clue.refuter is not None
            and not any(self.entry(card, clue.refuter).endswith("-has") for card in clue.cards)
        ]
