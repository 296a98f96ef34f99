"""Counts a puzzle's deals by dealing its cards in turn, and merging deals in the same state."""

from collections.abc import Mapping, Sequence
from itertools import product
from math import inf

from engine.cluedo.deduction.bits import CardBit, ones, singles
from engine.cluedo.deduction.loose import Loose
from engine.cluedo.deduction.puzzle import Contradiction, Puzzle
from engine.cluedo.deduction.steps import Packed, Step, Steps

# A number of ways for each state.
Layer = dict[Packed, int]
# With more states than this, it pays to look ahead for dead ends. The figure is a matter of
# speed alone, which `benchmarks.deduction` measures: any other gives the same counts.
CROWDED = 200
# Finishing a state by formula takes about as long as this many moves.
ENDING_MOVES = 10


class TooHard(Exception):
    """Counting would take more moves than were allowed."""


class Count:
    """A deal counts for the product of its unplaced cards' weights."""

    def __init__(
        self, puzzle: Puzzle, weights: Mapping[CardBit, Sequence[int]], most_moves: float = inf
    ) -> None:
        self._puzzle = puzzle
        steps = Steps(puzzle, weights)
        self._steps = list(steps)
        self._loose = Loose(puzzle, steps)
        # The ways to reach each state before each step, and after the last.
        self._layers = [{steps.start: 1}]
        for step in self._steps:
            most_moves -= len(self._layers[-1]) * len(step.moves)
            if most_moves < 0:
                raise TooHard
            layer = _deal(self._layers[-1], step)
            if len(layer) > CROWDED:
                layer = {state: layer[state] for state in steps.hopeful(layer, step.left)}
            self._layers.append(layer)
        if len(self._layers[-1]) * ENDING_MOVES > most_moves:
            raise TooHard
        self._endings = {state: self._loose.ways(state) for state in self._layers[-1]}
        self._through = {state: n * self._endings[state] for state, n in self._layers[-1].items()}
        self.deals = sum(self._through.values())
        if not self.deals:
            raise Contradiction

    def by_card(self) -> dict[CardBit, list[int]]:
        """The deals that make a move are the ways to reach it times the ways to finish after it."""
        puzzle = self._puzzle
        counts = dict(self._loose.counts(self._through))
        counts.update(dict.fromkeys(singles(puzzle.face_up), [0] * (puzzle.seats + 1)))
        for place, cards in enumerate(puzzle.holds):
            row = [0] * (puzzle.seats + 1)
            row[puzzle.column(place)] = self.deals
            counts.update(dict.fromkeys(singles(cards), row))

        endings = self._endings
        for step, layer in zip(self._steps[::-1], self._layers[-2::-1], strict=True):
            counts[step.card] = row = [0] * (puzzle.seats + 1)
            earlier: Layer = {}
            for place, weight, unit, keep, _, _ in step.moves:
                deals = 0
                for state, ways in layer.items():
                    # Taking from a full place sets its field's guard bit, which no state has.
                    if finishes := endings.get((state - unit) & keep):
                        deals += ways * finishes
                        earlier[state] = earlier.get(state, 0) + weight * finishes
                row[puzzle.column(place)] = weight * deals
            endings = earlier
        return counts

    def by_envelope(self) -> dict[tuple[CardBit, ...], int]:
        """Deals again, with each count a huge number that has one digit for each envelope."""
        puzzle = self._puzzle
        choices = [[*singles(puzzle.may_hold[slot] | puzzle.holds[slot])] for slot in puzzle.slots]
        # No envelope has more deals than there are in all, so a digit this wide never overflows.
        digit = stride = self.deals.bit_length()
        shifts = {}
        for cards in reversed(choices):
            shifts.update({card: at * stride for at, card in enumerate(cards)})
            stride *= len(cards)

        layer = self._layers[0]
        for step, reached in zip(self._steps, self._layers[1:], strict=True):
            later = dict.fromkeys(reached, 0)
            for place, weight, unit, keep, _, _ in step.moves:
                shift = shifts[step.card] if place in puzzle.slots else 0
                for state, ways in layer.items():
                    if (after := (state - unit) & keep) in later:
                        later[after] += (weight * ways) << shift
            layer = later

        total = 0
        for state, ways in layer.items():
            for fillers in self._loose.fillers(state):
                ways = sum(ways << shifts[card] for card in singles(fillers))
            total += ways * self._loose.hand_ways(state)
        return {
            envelope: deals
            for at, envelope in enumerate(product(*choices))
            if (deals := (total >> (at * digit)) & ones(digit))
        }


def _deal(layer: Layer, step: Step) -> Layer:
    _, _, moves, bias, dead = step
    later: Layer = {}
    for _, weight, unit, keep, space, needs in moves:
        for state, ways in layer.items():
            if state & space:
                after = (state - unit) & keep
                if not ((after + bias) & dead) and ((after & space) or not (after & needs)):
                    later[after] = later.get(after, 0) + weight * ways
    return later
