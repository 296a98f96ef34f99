"""Counts a puzzle's deals by dealing its cards one at a time, merging deals that look alike.

All that matters of a half-finished deal is the space left in each place and the clues still
unmet. That is its state, one integer: a field for each place, then a bit for each clue.
"""

from collections.abc import Iterator
from math import factorial
from typing import NamedTuple

from engine.cluedo.deduction.puzzle import Contradiction, Puzzle, singles

# For each state, a number of ways.
Layer = dict[int, int]


class Move(NamedTuple):
    """Giving a card to a place turns `state` into `(state - unit) & keep`."""

    place: int
    unit: int
    keep: int


class Count:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.width = width = max(puzzle.space).bit_length() + 1
        self.open = [place for place, space in enumerate(puzzle.space) if space]
        self.hands = [place for place in self.open if place < puzzle.seats]
        self.slots = self.open[len(self.hands):]
        self.unit = {place: 1 << width * index for index, place in enumerate(self.open)}
        first = 1 << width * len(self.open)
        clues = [(need, place) for place in self.hands for need in puzzle.needs[place]]
        clues += [(cards & puzzle.unplaced, -1) for cards in puzzle.wrong]
        self.clues = [(cards, place, first << index) for index, (cards, place) in enumerate(clues)]
        loose = puzzle.unplaced
        for place in self.hands:
            loose &= puzzle.may_hold[place]
        for cards, _ in clues:
            loose &= ~cards
        self.loose = loose
        self.steps = []
        self.forward()

    def order(self):
        puzzle = self.puzzle
        left = puzzle.unplaced & ~self.loose
        groups = [cards for cards, _, _ in self.clues]
        order = []
        while groups:
            best = min(groups, key=lambda g: 2 * (g & left).bit_count() - (3 if g & ~left else 0))
            order += singles(best & left)
            left &= ~best
            groups = [g for g in groups if g & left]
        return order + list(singles(left))

    def forward(self):
        puzzle, unit = self.puzzle, self.unit
        top = self.width - 1
        full = (1 << top) - 1
        guards = sum(unit.values()) << top
        start = sum(puzzle.space[p] * u for p, u in unit.items()) + sum(b for _, _, b in self.clues)
        own = {p: sum(b for _, q, b in self.clues if q == p) for p in self.open}
        bias = sum((full - puzzle.space[p]) * u for p, u in unit.items())
        left = puzzle.unplaced
        layer = {start: 1}
        for card in self.order():
            left ^= card
            touched = [c for c in self.clues if c[0] & card]
            bad = guards
            for cards, _, bit in touched:
                if not cards & left:
                    bad |= bit
            takers = [p for p in self.open if puzzle.may_hold[p] & card]
            for p in takers:
                if (puzzle.may_hold[p] & left).bit_count() < puzzle.space[p]:
                    bias += unit[p]
            moves = []
            after = {}
            get = after.get
            for p in takers:
                keep = -1
                for _, q, bit in touched:
                    if q == p or (q < 0 and p < puzzle.seats):
                        keep ^= bit
                u = unit[p]
                field = u * full
                mine = own[p]
                moves.append((p, u, keep))
                for state, ways in layer.items():
                    if state & field:
                        t = (state - u) & keep
                        if not (t + bias) & bad and (t & field or not t & mine):
                            after[t] = get(t, 0) + ways
            self.steps.append((card, moves, layer))
            layer = after
        self.last = layer

    def counts(self):
        puzzle, unit = self.puzzle, self.unit
        full = (1 << self.width - 1) - 1
        seats = puzzle.seats
        rows = {card: [0] * (seats + 1) for card in singles((1 << len(puzzle.deck)) - 1)}
        slot_bits = sum(unit[p] for p in self.slots)
        choices = {p: (puzzle.may_hold[p] & self.loose).bit_count() for p in self.slots}
        back = {}
        self.ends = ends = {}
        shares = {}
        for state, ways in self.last.items():
            spaces = [state // unit[p] & full for p in self.hands]
            n = factorial(sum(spaces))
            for s in spaces:
                n //= factorial(s)
            empty = state & slot_bits
            ends[state] = n
            for p in self.slots:
                if empty & unit[p]:
                    n *= choices[p]
            back[state] = n
            share = shares.setdefault(empty, [0] * (len(spaces) + 1))
            n *= ways
            share[-1] += n
            for i, s in enumerate(spaces):
                share[i] += n * s
        deals = sum(share[-1] for share in shares.values())
        if not deals:
            raise Contradiction
        rest = self.loose
        for slot in [*self.slots, None]:
            cards = rest if slot is None else puzzle.may_hold[slot] & rest
            rest ^= cards
            if not cards:
                continue
            row = [0] * (seats + 1)
            for empty, share in shares.items():
                dealt = self.loose.bit_count() - empty.bit_count()
                num = den = 1
                if slot is not None and empty & unit[slot]:
                    den = choices[slot]
                    num = den - 1
                    row[seats] += share[-1] // den
                if dealt:
                    for i, p in enumerate(self.hands):
                        row[p] += share[i] * num // (den * dealt)
            for card in singles(cards):
                rows[card] = row
        for card, moves, layer in reversed(self.steps):
            before = {}
            row = rows[card]
            get = back.get
            for p, u, keep in moves:
                total = 0
                for state, ways in layer.items():
                    if n := get((state - u) & keep):
                        total += n * ways
                        before[state] = before.get(state, 0) + n
                row[min(p, seats)] += total
            back = before
        for p, cards in enumerate(puzzle.holds):
            for card in singles(cards):
                rows[card][min(p, seats)] = deals
        return deals, [tuple(row) for row in rows.values()]

    def envelopes(self, deals):
        puzzle, unit = self.puzzle, self.unit
        from itertools import product
        options = [list(singles(puzzle.may_hold[p] | puzzle.holds[p])) for p in puzzle.slots]
        digit = stride = deals.bit_length()
        shift = {}
        for cards in reversed(options):
            for i, card in enumerate(cards):
                shift[card] = i * stride
            stride *= len(cards)
        layer = dict.fromkeys(self.steps[0][2] if self.steps else self.last, 1)
        for (card, moves, _), live in zip(self.steps, [s[2] for s in self.steps[1:]] + [self.last]):
            after = {}
            for p, u, keep in moves:
                by = shift[card] if p >= puzzle.seats else 0
                for state, ways in layer.items():
                    if (t := (state - u) & keep) in live:
                        after[t] = after.get(t, 0) + (ways << by)
            layer = after
        total = 0
        for state, ways in layer.items():
            for p in self.slots:
                if state & unit[p]:
                    ways = sum(ways << shift[c] for c in singles(puzzle.may_hold[p] & self.loose))
            total += ways * self.ends[state]
        found = {}
        for cards in product(*options):
            if n := total & (1 << digit) - 1:
                found[tuple(puzzle.deck[c.bit_length() - 1] for c in cards)] = n
            total >>= digit
        return found
