"""Deduction in a fixed amount of work: exact if that is enough, and sampled if not.

A sample never makes a certainty. Whatever has not been proved impossible keeps a count above zero.
"""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice, product

import numpy as np
from msgspec import Struct

from engine.cluedo.cards import Card
from engine.cluedo.deduction.bits import CardBit, CardSet, singles
from engine.cluedo.deduction.counting import Count, TooHard
from engine.cluedo.deduction.position import Position
from engine.cluedo.deduction.puzzle import Puzzle
from engine.cluedo.deduction.sampling import Deals, sample
from engine.cluedo.deduction.solver import Deduction

# These three keep the hardest positions of docs/develop/deduction.md far below 250 ms.
# The moves that the exact count may try, from all its states together.
MOST_MOVES = 80_000
SAMPLED_DEALS = 8_000
# For proofs by contradiction, the places and clues that the quick rules may go over.
PROOF_WORK = 6_000
# Sampled odds are given as counts out of this many deals.
SCALE = 1_000_000


class Estimate(Deduction, frozen=True):
    # If not, the odds are approximate, and a certainty may be missing. Those given are true.
    exact: bool


class Solutions(Struct, frozen=True):
    deals: Mapping[tuple[Card, ...], int]
    # If not, the numbers are approximate, and some of these may be impossible. None is missing.
    exact: bool


def estimate(position: Position) -> Estimate:
    """As `deduce`. Past the bound, a contradiction may go unnoticed."""
    puzzle = Puzzle(position)
    try:
        count = Count(puzzle, {}, MOST_MOVES)
    except TooHard:
        deals, rows, exact = SCALE, _sampled_counts(puzzle), False
    else:
        deals, rows, exact = count.deals, count.by_card(), True
    nowhere = [0] * (puzzle.seats + 1)
    counts = {card: tuple(rows.get(bit, nowhere)) for card, bit in puzzle.bits.items()}
    return Estimate(deals, counts, exact)


def estimate_solutions(position: Position) -> Solutions:
    """As `solutions`. Past the bound, a contradiction may go unnoticed."""
    puzzle = Puzzle(position)
    try:
        # Its counts are long numbers, so each move costs more.
        found, exact = Count(puzzle, {}, MOST_MOVES // 2).by_envelope(), True
    except TooHard:
        found, exact = _sampled_envelopes(puzzle), False
    cards = {bit: card for card, bit in puzzle.bits.items()}
    return Solutions({tuple(map(cards.__getitem__, bits)): n for bits, n in found.items()}, exact)


def _sampled_counts(puzzle: Puzzle) -> dict[CardBit, list[int]]:
    hands, weights = _sample(puzzle)
    seen = np.bitwise_or.reduce(hands, axis=1).tolist()
    # The envelope's slots come first, as they matter most.
    unseen = (
        (card, place)
        for place in reversed(range(len(puzzle.holds)))
        for card in singles(puzzle.may_hold[place] & ~seen[puzzle.column(place)])
    )
    disproved = [it for it in islice(unseen, _proofs(puzzle)) if not puzzle.allows(dict([it]))]
    puzzle.rule_out(disproved)

    possible = [0] * (puzzle.seats + 1)
    for place, (held, may) in enumerate(zip(puzzle.holds, puzzle.may_hold, strict=True)):
        possible[puzzle.column(place)] |= held | (may & puzzle.unplaced)
    return {
        card: _counts(((hands & card) != 0).dot(weights), [bool(it & card) for it in possible])
        for card in singles(int(np.bitwise_or.reduce(possible)))
    }


def _sampled_envelopes(puzzle: Puzzle) -> dict[tuple[CardBit, ...], int]:
    hands, weights = _sample(puzzle)
    envelopes, which = np.unique(hands[-1], return_inverse=True)
    odds: dict[CardSet, float] = dict(
        zip(envelopes.tolist(), np.bincount(which, weights).tolist(), strict=True)
    )
    trios = [it for it in _trios(puzzle) if sum(it) not in puzzle.wrong]
    unseen = islice((it for it in trios if sum(it) not in odds), _proofs(puzzle))
    disproved = {it for it in unseen if not puzzle.allows(dict(zip(it, puzzle.slots, strict=True)))}
    return {it: max(1, round(SCALE * odds.get(sum(it), 0))) for it in trios if it not in disproved}


def _trios(puzzle: Puzzle) -> Iterator[tuple[CardBit, ...]]:
    return product(*(singles(puzzle.may_hold[slot] | puzzle.holds[slot]) for slot in puzzle.slots))


def _sample(puzzle: Puzzle) -> Deals:
    # A fixed seed, so that a notebook shows the same odds each time that it is opened.
    deals = sample(puzzle, SAMPLED_DEALS, np.random.default_rng(0))
    return deals or Deals(np.zeros((puzzle.seats + 1, 0), np.int32), np.zeros(0))


def _proofs(puzzle: Puzzle) -> int:
    return PROOF_WORK // (len(puzzle.holds) + sum(map(len, puzzle.needs)))


def _counts(odds: Iterable[float], possible: list[bool]) -> list[int]:
    """Shares out SCALE, with at least 1 for each possible place: evenly, if nothing was drawn."""
    shares = [it + may / SCALE for it, may in zip(odds, possible, strict=True)]
    counts = [max(1, round(SCALE * it / sum(shares))) if it else 0 for it in shares]
    counts[counts.index(max(counts))] += SCALE - sum(counts)
    return counts
