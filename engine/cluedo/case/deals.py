"""Every deal that the player of a case could believe in, for an exact check of its clues."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import combinations, product
from operator import and_

from engine.cluedo.actions import Holder
from engine.cluedo.cards import Card
from engine.cluedo.case.model import YOU, Case, CasePosition
from engine.cluedo.deduction.position import Clue

# A bit for each deal. With two other seats there are a few thousand.
DealSet = int


class Deals:
    def __init__(self, case: Case) -> None:
        mine, first, _ = case.hands
        kinds = [[card for card in kind if card not in mine] for kind in case.kinds]
        self._has: dict[tuple[Card, Holder], DealSet] = defaultdict(int)
        bit = 1
        for envelope in product(*kinds):
            dealt = [card for kind in kinds for card in kind if card not in envelope]
            for hand in combinations(dealt, len(first)):
                for card in dealt:
                    self._has[card, 1 if card in hand else 2] |= bit
                for card in envelope:
                    self._has[card, None] |= bit
                bit <<= 1
        self._all = bit - 1
        self._has.update({(card, YOU): self._all for card in mine})
        self._wrong = self._all & ~self._holding(None, case.solution, len(kinds), len(kinds))

    def needless(self, position: CasePosition) -> int:
        """How many clues could each be left out, with no other envelope becoming possible."""
        clues = [self._answering(clue) for clue in position.suggestions]
        clues += (self._holding(e.holder, e.cards, e.min, e.max) for e in position.evidence)
        fewer = combinations(clues, len(clues) - 1)
        return sum(not reduce(and_, others, self._wrong) for others in fewer)

    def _answering(self, clue: Clue) -> DealSet:
        told = [self._holding(seat, clue.cards, 0, 0) for seat in clue.passed]
        if clue.refuter is not None:
            told.append(
                self._holding(clue.refuter, [clue.shown] if clue.shown else clue.cards, 1, 3)
            )
        return reduce(and_, told)

    def _holding(self, holder: Holder, cards: Iterable[Card], least: int, most: int) -> DealSet:
        exactly: Sequence[DealSet] = [self._all]
        for card in cards:
            has = self._has[card, holder]
            pairs = zip([*exactly, 0], [0, *exactly], strict=True)
            exactly = [same & ~has | one_fewer & has for same, one_fewer in pairs]
        return sum(exactly[least : most + 1])
