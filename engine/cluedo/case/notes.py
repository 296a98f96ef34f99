"""The notebook of a case: what its player saw, was told and pencilled. It deduces nothing."""

from collections.abc import Sequence

from engine.cluedo.actions import Holder
from engine.cluedo.cards import Card
from engine.cluedo.case.chain import conclusions, seen
from engine.cluedo.case.model import YOU, CasePosition, Pencil, Step
from engine.cluedo.notebook import Cell, Entry, Grid


class Notes(Grid):
    def __init__(
        self, position: CasePosition, steps: Sequence[Step], marks: Sequence[Pencil] = ()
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

    def entry(self, card: Card, holder: int | None) -> Entry:
        return self.entries.get((card, holder), "blank")

    def is_cleared(self, card: Card) -> bool:
        return super().is_cleared(card) or any(
            self.entry(card, seat).endswith("-has") for seat in range(len(self.position.hands))
        )

    def has(self, card: Card, holder: Holder) -> bool | None:
        """As far as is written, in pencil too. A tick settles its card, and the envelope's kind."""
        if ticked := [to for to in (YOU, *self.holders) if self._is_ticked(card, to)]:
            return holder in ticked
        if holder is None and any(self._is_ticked(it, None) for it in self.position.kind_of(card)):
            return False
        return None if holder != YOU and self.entry(card, holder) == "blank" else False

    def blanks(self, holder: Holder) -> list[Card]:
        return [card for card in self.deck if self.has(card, holder) is None]

    def shows(self, step: Step) -> bool:
        return all(self.has(f.card, f.holder) == f.has for f in conclusions(step, self.deck))

    def _is_ticked(self, card: Card, holder: Holder) -> bool:
        return self.entry(card, holder).endswith(("has", "yes"))
