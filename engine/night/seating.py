"""Splitting people into tables."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate, combinations, permutations

# Sitting a whole table away from one's rank is as bad as meeting this many people again.
_COST_OF_A_TABLE_AWAY = 2
_NEGLIGIBLE = 1e-9


def table_sizes(people: int, most: int) -> list[int]:
    """The fewest tables, as even as can be, the larger first."""
    tables = math.ceil(people / most)
    return [people // tables + (number < people % tables) for number in range(tables)]


def seat(ranked: Sequence[int], most: int, earlier: Iterable[Sequence[int]]) -> list[list[int]]:
    """The leaders at the first table, and so on down. Two people then swap tables for as long as
    that spares more meetings from the `earlier` tables than it strays from the ranking.
    """
    sizes = table_sizes(len(ranked), most)
    spans = [range(end - size, end) for size, end in zip(sizes, accumulate(sizes), strict=True)]
    tables = [[ranked[rank] for rank in span] for span in spans]
    met = Counter(pair for table in earlier for pair in permutations(table, 2))
    ranks = {player: rank for rank, player in enumerate(ranked)}

    def cost(player: int, table: int, instead_of: int) -> float:
        span, rank = spans[table], ranks[player]
        away = max(span[0] - rank, rank - span[-1], 0) / len(span)
        repeats = sum(met[player, other] for other in tables[table] if other != instead_of)
        return repeats + _COST_OF_A_TABLE_AWAY * away**2

    def best_swap(upper: int, lower: int) -> tuple[float, int, int]:
        staying = {it: cost(it, table, it) for table in (upper, lower) for it in tables[table]}
        return max(
            (staying[a] + staying[b] - cost(a, lower, b) - cost(b, upper, a), a, b)
            for a in tables[upper]
            for b in tables[lower]
        )

    improved = True
    while improved:
        improved = False
        for upper, lower in combinations(range(len(tables)), 2):
            gain, a, b = best_swap(upper, lower)
            if gain > _NEGLIGIBLE:
                tables[upper][tables[upper].index(a)] = b
                tables[lower][tables[lower].index(b)] = a
                improved = True
    return tables
