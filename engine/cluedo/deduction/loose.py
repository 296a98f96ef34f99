"""The end of a deal, by formula: cards that are in no clue and that any hand may take."""

from collections.abc import Iterator, Mapping
from math import factorial, prod

from engine.cluedo.deduction.bits import CardBit, CardSet, singles
from engine.cluedo.deduction.puzzle import Puzzle
from engine.cluedo.deduction.steps import Mask, Packed, Steps


class Loose:
    def __init__(self, puzzle: Puzzle, steps: Steps) -> None:
        self._steps, self._seats = steps, puzzle.seats
        self._units = [steps.unit[seat] for seat in steps.hands]
        self._slot_units = sum(steps.unit[slot] for slot in steps.slots)
        # For each of the envelope's open slots, by its unit, the loose cards that may fill it.
        self._fillers = {
            steps.unit[slot]: puzzle.may_hold[slot] & steps.loose for slot in steps.slots
        }

    def fillers(self, state: Packed) -> list[CardSet]:
        """For each slot that is still empty, the cards that may fill it."""
        return [cards for unit, cards in self._fillers.items() if state & unit]

    def hand_ways(self, state: Packed) -> int:
        """The ways to fill the hands, once the envelope is full."""
        spaces = self._spaces(state)
        return factorial(sum(spaces)) // prod(map(factorial, spaces))

    def ways(self, state: Packed) -> int:
        return self.hand_ways(state) * prod(map(int.bit_count, self.fillers(state)))

    def counts(self, deals: Mapping[Packed, int]) -> Iterator[tuple[CardBit, list[int]]]:
        """Each loose card's counts, given the number of deals that pass through each last state.

        By symmetry, a card fills an empty slot as often as any other that may, and otherwise goes
        to each hand in proportion to its space.
        """
        totals = self._totals_by_empty_slots(deals)
        unfit = self._steps.loose & ~sum(self._fillers.values())
        for unit, alike in (*self._fillers.items(), (0, unfit)):
            if not alike:
                continue
            row = [0] * (self._seats + 1)
            for empty, (total, *spaces) in totals.items():
                for_hands = self._steps.loose.bit_count() - empty.bit_count()
                rivals, stays_out = 1, 1
                if empty & unit:
                    rivals = alike.bit_count()
                    stays_out = rivals - 1
                    row[-1] += total // rivals
                if for_hands:
                    for seat, space in zip(self._steps.hands, spaces, strict=True):
                        row[seat] += space * stays_out // (rivals * for_hands)
            for card in singles(alike):
                yield card, row

    def _totals_by_empty_slots(self, deals: Mapping[Packed, int]) -> dict[Mask, list[int]]:
        """The number of deals, then each hand's space summed over those deals."""
        totals: dict[Mask, list[int]] = {}
        for state, number in deals.items():
            total = totals.setdefault(state & self._slot_units, [0] * (1 + len(self._units)))
            total[0] += number
            for at, space in enumerate(self._spaces(state), 1):
                total[at] += number * space
        return totals

    def _spaces(self, state: Packed) -> list[int]:
        most = self._steps.most_space
        return [(state // unit) & most for unit in self._units]
