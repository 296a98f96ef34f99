"""A puzzle's cards, dealt one at a time, as arithmetic on states.

All that matters of a half-finished deal is the space left in each place and the clues still
unmet. That is its state, one integer: see `Packed`.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from engine.cluedo.deduction.bits import CardBit, CardSet, ones, singles
from engine.cluedo.deduction.puzzle import Puzzle

# A half-finished deal. From the lowest bit: each open place's field, then each unmet clue's bit.
# A field holds the place's space, under a guard bit that catches a carry or a borrow, so that one
# addition compares every field at once.
Packed = int
# Some of the bits of a `Packed`.
Mask = int


class Move(NamedTuple):
    """Giving a card to a place turns `state` into `(state - unit) & keep`."""

    place: int
    weight: int
    # One card of space in the place's field.
    unit: Packed
    # Every bit but those of the clues that this move meets.
    keep: Mask
    # The place's field, and the clues that only it can meet.
    space: Mask
    needs: Mask


class Step(NamedTuple):
    card: CardBit
    # The cards still to deal after it.
    left: CardSet
    moves: list[Move]
    # After this step, a state is a dead end if `(state + bias) & dead`: a clue has lost its last
    # card, or a place has more space than cards to come, which guards into its field's guard bit.
    bias: Packed
    dead: Mask


class _Clue(NamedTuple):
    """Met once any of these cards goes to any of these places."""

    cards: CardSet
    places: Sequence[int]
    bit: Mask


class Steps:
    def __init__(self, puzzle: Puzzle, weights: Mapping[CardBit, Sequence[int]]) -> None:
        self._puzzle, self._weights = puzzle, weights
        self.hands = [seat for seat in range(puzzle.seats) if puzzle.space[seat]]
        self.slots = [slot for slot in puzzle.slots if puzzle.space[slot]]
        space_bits = max(puzzle.space).bit_length()
        self.most_space = ones(space_bits)
        width = space_bits + 1  # With the guard bit.
        self.unit = {place: 1 << (width * at) for at, place in enumerate(self.hands + self.slots)}

        clues = [(need, [seat]) for seat in self.hands for need in puzzle.needs[seat]]
        clues += [(cards & puzzle.unplaced, self.hands) for cards in puzzle.wrong]
        first = 1 << (width * len(self.unit))
        self._clues = [_Clue(*clue, first << at) for at, clue in enumerate(clues)]
        self.start = sum(puzzle.space[place] * unit for place, unit in self.unit.items())
        self.start += sum(clue.bit for clue in self._clues)

        # The cards that nothing sets apart need no steps: a formula counts them.
        self.loose = puzzle.unplaced & ~sum(weights)
        for seat in self.hands:
            self.loose &= puzzle.may_hold[seat]
        for clue in self._clues:
            self.loose &= ~clue.cards

    def __iter__(self) -> Iterator[Step]:
        puzzle, units = self._puzzle, self.unit
        guards = sum(units.values()) * (self.most_space + 1)
        bias = sum((self.most_space - puzzle.space[place]) * unit for place, unit in units.items())
        needs = {
            place: sum(clue.bit for clue in self._clues if clue.places == [place])
            for place in units
        }
        left = puzzle.unplaced
        for card in self._order():
            left ^= card
            clues = [clue for clue in self._clues if clue.cards & card]
            weights = self._weights.get(card)
            moves = []
            for place, unit in units.items():
                if puzzle.may_hold[place] & card:
                    if (puzzle.may_hold[place] & left).bit_count() < puzzle.space[place]:
                        bias += unit
                    weight = weights[puzzle.column(place)] if weights else 1
                    met = sum([clue.bit for clue in clues if place in clue.places])
                    space = unit * self.most_space
                    moves.append(Move(place, weight, unit, ~met, space, needs[place]))
            lost = sum([clue.bit for clue in clues if not clue.cards & left])
            yield Step(card, left, moves, bias, guards | lost)

    def hopeful(self, states: Collection[Packed], left: CardSet) -> Collection[Packed]:
        """The states in which each hand has the space to meet its clues with the cards left."""
        for seat in self.hands:
            clues = [clue for clue in self._clues if clue.places == [seat]]
            unit = self.unit[seat]
            own = unit * self.most_space + sum(clue.bit for clue in clues)
            able = {
                part
                for part in {state & own for state in states}
                if _can_meet(
                    [clue.cards & left for clue in clues if part & clue.bit],
                    (part // unit) & self.most_space,
                )
            }
            states = [state for state in states if (state & own) in able]
        return states

    def _order(self) -> Iterator[CardBit]:
        """Each half-dealt clue may double the states, so finish one before starting another."""
        left = self._puzzle.unplaced & ~self.loose
        clues = [clue.cards for clue in self._clues]
        while clues:
            best = min(clues, key=lambda cards: ((cards & left).bit_count(), not cards & ~left))
            yield from singles(best & left)
            left &= ~best
            clues = [cards for cards in clues if cards & left]
        yield from singles(left)


def _can_meet(needs: list[CardSet], space: int) -> bool:
    if len(needs) <= space:
        return True
    return space > 0 and any(
        _can_meet([need for need in needs if not need & card], space - 1)
        for card in singles(needs[0])
    )
