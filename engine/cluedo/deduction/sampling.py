"""Draws deals that agree with a puzzle, in a fixed amount of work.

Every clue is about one hand, so the hands that each seat could hold are listed first. They are
then joined a seat at a time, keeping those that share no card. When there are too many pairs to
try, both sides are thinned, and the weights make up for it.
"""

from collections.abc import Callable
from itertools import product
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from engine.cluedo.deduction.bits import CardSet, singles
from engine.cluedo.deduction.puzzle import Puzzle

# An array of `CardSet`s, for a deck of up to 31 cards.
CardSets = NDArray[np.int32]
Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
# Given a seat and the hands that it could hold, a positive weight for each.
Weigh = Callable[[int, CardSets], Floats]

# A join aims at this many times the deals wanted, since later joins lose some.
SPARE = 4
# It tries at most this many hands for each deal wanted.
TRIES = 200
# A seat with more possible hands than the standard deck ever gives it has only some listed.
MOST_HANDS, DRAWN_HANDS = comb(21, 9), 60_000


class Deals(NamedTuple):
    # A row for each seat and last for the envelope, and a column for each deal.
    hands: CardSets
    weights: Floats

    def thinned(self, size: int, random: np.random.Generator) -> "Deals":
        kept, weights = thin(self.weights, size, random)
        return Deals(self.hands[:, kept], weights)


class _Choices(NamedTuple):
    """The sets of unplaced cards that could complete one row, in rising order."""

    row: int
    cards: CardSets
    weights: Floats

    @property
    def variety(self) -> float:
        """How many choices of equal weight these are worth."""
        return float(self.weights.sum() ** 2 / (self.weights**2).sum())


def sample(
    puzzle: Puzzle, size: int, random: np.random.Generator, weigh: Weigh | None = None
) -> Deals | None:
    """At most `size` deals, whose weights add up to 1. None if it finds none."""
    hands_of = (
        _hands(puzzle, seat, _fills(puzzle, seat, random), weigh) for seat in range(puzzle.seats)
    )
    choices = [_envelopes(puzzle), *hands_of]
    if not all(len(choice.cards) for choice in choices):
        return None
    # The freest hand comes last, where it takes whatever is left.
    *joined, last = sorted(choices, key=lambda choice: choice.variety)
    reach = [int(np.bitwise_or.reduce(choice.cards)) for choice in (*joined, last)]

    left, weights = np.array([puzzle.unplaced], np.int32), np.ones(1)
    steps: list[tuple[Indices, CardSets]] = []
    for at, choice in enumerate(joined):
        parents, ours = thin(weights, size, random)
        wanted = size * SPARE / _fit(int(left[0]), reach[at], choice)
        tries = int(min(wanted, size * TRIES)) // len(parents)
        cards, theirs = _offers(choice, len(parents), tries, random)
        # A hand must take the cards that no later one can, and none that are gone.
        free, only_here = left[parents, None], ~int(np.bitwise_or.reduce(reach[at + 1 :]))
        fits = (cards & (~free | only_here)) == (free & only_here)
        rows, columns = np.divmod(np.flatnonzero(fits), cards.shape[1])
        if not len(rows):
            return None
        taken = cards[rows, columns]
        steps.append((parents[rows], taken))
        left, weights = free[rows, 0] ^ taken, ours[rows] * theirs[columns]

    if last.row < puzzle.seats and _count(puzzle, last.row) > MOST_HANDS:
        last = _hands(puzzle, last.row, np.unique(left), weigh)
        if not len(last.cards):
            return None
    found = np.searchsorted(last.cards, left).clip(max=len(last.cards) - 1)
    whole = np.flatnonzero(last.cards[found] == left)
    if not len(whole):
        return None
    kept, weights = thin(weights[whole] * last.weights[found[whole]], size, random)
    kept = whole[kept]

    hands = np.zeros((puzzle.seats + 1, len(kept)), np.int32)
    hands[last.row] = left[kept]
    for choice, (parents, cards) in zip(joined[::-1], steps[::-1], strict=True):
        hands[choice.row], kept = cards[kept], parents[kept]
    for place, held in enumerate(puzzle.holds):
        hands[puzzle.column(place)] |= held
    return Deals(hands, weights)


def thin(weights: Floats, size: int, random: np.random.Generator) -> tuple[Indices, Floats]:
    """By stratified resampling, at most `size` of the items, and new weights that add up to 1."""
    if len(weights) <= size:
        return np.arange(len(weights)), weights / weights.sum()
    drawn = _draw(weights, size, random)
    firsts = np.flatnonzero(np.diff(drawn, prepend=-1))
    return drawn[firsts], np.diff(firsts, append=size) / size


def _draw(weights: Floats, size: int, random: np.random.Generator) -> Indices:
    """One item from each of `size` equal slices of the total weight."""
    ends = weights.cumsum()
    points: Floats = (np.arange(size) + random.random(size)) * (ends[-1] / size)
    return np.searchsorted(ends[:-1], points)


def _offers(
    choice: _Choices, deals: int, tries: int, random: np.random.Generator
) -> tuple[CardSets, Floats]:
    """A row of choices to try on each half-made deal, and the weight of each column."""
    if len(choice.cards) <= tries:
        return np.broadcast_to(choice.cards, (deals, len(choice.cards))), choice.weights
    # Overlapping stretches of one shuffled draw cost far less than a draw for each deal.
    drawn = random.permutation(choice.cards[_draw(choice.weights, deals + tries - 1, random)])
    return sliding_window_view(drawn, tries), np.ones(tries)


def _fit(left: CardSet, reach: CardSet, choice: _Choices) -> float:
    """Roughly the share of a row's choices that lie within the cards left."""
    size = int(choice.cards[0]).bit_count()
    return max(1, comb((left & reach).bit_count(), size)) / comb(reach.bit_count(), size)


def _envelopes(puzzle: Puzzle) -> _Choices:
    inside = sum(puzzle.holds[slot] for slot in puzzle.slots)
    slots = [singles(puzzle.may_hold[slot]) for slot in puzzle.slots if puzzle.space[slot]]
    cards = np.array(sorted(map(sum, product(*slots))), np.int32)
    for wrong in puzzle.wrong:
        cards = cards[((cards | inside) & wrong) != wrong]
    return _Choices(puzzle.seats, cards, np.ones(len(cards)))


def _count(puzzle: Puzzle, seat: int) -> int:
    return comb((puzzle.may_hold[seat] & puzzle.unplaced).bit_count(), puzzle.space[seat])


def _fills(puzzle: Puzzle, seat: int, random: np.random.Generator) -> CardSets:
    """The ways to fill a hand, whatever its clues, in rising order. If too many, a fair draw."""
    cards, size = puzzle.may_hold[seat] & puzzle.unplaced, puzzle.space[seat]
    if _count(puzzle, seat) <= MOST_HANDS:
        return _subsets(cards, size)
    drawn = np.zeros(DRAWN_HANDS, np.int32)
    for dealt, card in enumerate(singles(cards)):
        odds = (size - np.bitwise_count(drawn)) / (cards.bit_count() - dealt)
        drawn += np.int32(card) * (random.random(DRAWN_HANDS) < odds)
    return np.unique(drawn)


def _hands(puzzle: Puzzle, seat: int, cards: CardSets, weigh: Weigh | None) -> _Choices:
    for need in puzzle.needs[seat]:
        if not need & puzzle.holds[seat]:
            cards = cards[(cards & need) != 0]
    weights = weigh(seat, cards | puzzle.holds[seat]) if weigh else np.ones(len(cards))
    return _Choices(seat, cards, weights)


def _subsets(cards: CardSet, size: int) -> CardSets:
    """Every set of so many of these cards, in rising order, by Pascal's rule."""
    by_size = [np.zeros(1, np.int32)] + [np.zeros(0, np.int32)] * size
    for dealt, card in enumerate(singles(cards), 1):
        fewest = max(1, size - (cards.bit_count() - dealt))
        for taken in range(min(dealt, size), fewest - 1, -1):
            by_size[taken] = np.concatenate((by_size[taken], by_size[taken - 1] | card))
    return by_size[size]
