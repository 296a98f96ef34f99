"""The round as it might be: a fair sample of worlds, with the rivals' fists and calls in each."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from operator import add, itemgetter
from typing import TypeAlias, TypeVar

from engine.mouches.computers.betting_styles import Odds
from engine.mouches.computers.calling_styles import Aim, aim_odds
from engine.mouches.computers.habits import Habits, fist_odds, floor_of
from engine.mouches.rounds import Called, claims_among
from engine.mouches.state import Phase
from engine.mouches.view import MouchesView

K = TypeVar("K", bound=Hashable)
# A set of worlds, in which bit n stands for world n. So `a & b` is the worlds in both sets,
# `a | b` those in either, and `a & ~b` those in the first alone.
Worlds: TypeAlias = int

# A prime, so that any stride visits every world once. More worlds would be slower to weigh.
COUNT = 151
NO_WORLDS: Worlds = 0
_SINGLE_WORLDS: tuple[Worlds, ...] = tuple((1 << world) for world in range(COUNT))

# Stepping through each rival's possibilities by its own stride makes a rank-1 lattice, which
# covers their combinations more evenly than as many random draws would. Plot any two rivals'
# places against each other, and no two worlds are nearer than √113: a search of all strides
# finds none that spread them further.
_STRIDES = (1, 42, 54, 68)
# Half a stride is added so that world 0 is not everyone's first possibility.
_DEALERS = tuple(
    itemgetter(*(((world * stride) + (stride // 2)) % COUNT for world in range(COUNT)))
    for stride in _STRIDES
)
# A fist, a call, and whether that call will move with those still to be made before it.
Play = tuple[int, int, bool]


def sampled(odds: Mapping[K, float], rival: int) -> tuple[K, ...]:
    """One possibility for each world, each as often as its odds deserve. `rival` is 0 to 3."""
    scale = COUNT / sum(odds.values())
    ordered: list[K] = []
    # Starting from a half rounds each running total to the nearest world.
    reached = 0.5
    for possibility, chance in odds.items():
        reached += chance * scale
        if reached >= len(ordered) + 1:
            ordered += [possibility] * (int(reached) - len(ordered))
    return tuple(_DEALERS[rival](ordered))


def grouped(values: Iterable[K]) -> dict[K, Worlds]:
    """From a value for each world, to the worlds that have each value."""
    groups: dict[K, Worlds] = defaultdict(int)
    for value, world in zip(values, _SINGLE_WORLDS, strict=True):
        groups[value] |= world
    return groups


def share(worlds: Worlds) -> float:
    return worlds.bit_count() / COUNT


class Forecast:
    """One seat's picture of the round, given its idea of everyone's habits."""

    def __init__(self, view: MouchesView, table: Sequence[Habits]) -> None:
        fists = fist_odds(table, view.players, view.card, claims_among(view.remarks))
        self._me, self._highest = view.me, sum(player.held for player in view.players)
        self._floor = floor_of(view.players, fists)
        # For each world: each rival's fist, what we will make of them all when our turn comes,
        # and how far the calls not yet made will have moved a listener.
        self._fists: dict[int, Sequence[int]] = {}
        self._hunches = [0.0] * COUNT
        self._drift = [0.0] * COUNT
        # The worlds in which each number is called: before us, after us, or after heeding us.
        self._before: dict[int, Worlds] = defaultdict(int)
        self._after: dict[int, Worlds] = defaultdict(int)
        self._heeding: dict[int, Worlds] = defaultdict(int)

        said = {call.seat: call.total for call in view.calls}
        order = _expected_order(view)
        for seat in order:
            if seat != view.me:
                aims = self._floor.aims(seat, table[seat].last_call)
                odds = aim_odds(table[seat].calling, aims, self._highest)
                if seat in said:
                    plays = self._plays_behind(said[seat], fists[seat], odds)
                else:
                    plays = self._plays_to_come(fists[seat], odds)
                self._add(seat, plays, before_us=order.index(seat) < order.index(view.me))
            if seat in said:
                self._floor.hear(Called(seat, said[seat]))
                self._drift = [0.0] * COUNT

    def hidden(self, sprayed: Collection[int] = ()) -> dict[int, Worlds]:
        """The worlds with each number of flies that count in the rivals' fists."""
        counted = [fists for seat, fists in self._fists.items() if seat not in sprayed]
        return grouped(map(sum, zip([0] * COUNT, *counted, strict=True)))

    def hunches(self) -> dict[int, Worlds]:
        """The worlds in which, when our turn comes, we will take those flies for each number."""
        return grouped(map(round, self._hunches))

    def sway(self, call: int) -> int:
        """How far this call of ours would move those who listen to it."""
        return round(self._floor.surprise(Called(self._me, call)))

    def honest_call(self, fist: int) -> int:
        return fist + round(self._floor.others(self._me))

    def beaten(self, call: int, total: int, sway: int) -> Worlds:
        """The worlds in which a rival is closer to this total, or as close and earlier."""
        low, high = total - abs(call - total), total + abs(call - total)
        worlds = self._before[low] | self._before[high]
        for closer in range(low + 1, high):
            worlds |= self._before[closer] | self._after[closer] | self._heeding[closer - sway]
        return worlds

    def _plays_behind(self, call: int, fists: Odds, aims: Mapping[Aim, float]) -> dict[Play, float]:
        """Bayes' rule: each fist is as likely as it is usual, and as it explains the call."""
        explains = [0.0] * len(fists)
        # Where stocks are hidden, a call may be above all the flies that are left.
        possible = self._within_bounds(call)
        for (number, honest, _), odds in aims.items():
            for fist in range(len(fists)):
                if self._within_bounds(number + honest * fist) == possible:
                    explains[fist] += odds
        return {(fist, call, False): chance * explains[fist] for fist, chance in enumerate(fists)}

    def _plays_to_come(self, fists: Odds, aims: Mapping[Aim, float]) -> dict[Play, float]:
        plays: dict[Play, float] = defaultdict(float)
        in_order = sorted(aims.items())
        for fist, chance in enumerate(fists):
            for (number, honest, listens), odds in in_order:
                plays[fist, self._within_bounds(number + honest * fist), listens] += chance * odds
        return plays

    def _within_bounds(self, call: int) -> int:
        return 0 if call < 0 else self._highest if call > self._highest else call

    def _add(self, seat: int, plays: Mapping[Play, float], before_us: bool) -> None:
        fists, aims, listens = zip(*sampled(plays, len(self._fists)), strict=True)
        self._fists[seat] = fists
        calls = zip(aims, map(round, self._drift), listens, strict=True)
        for (aim, drift, listening), worlds in grouped(calls).items():
            when = self._before if before_us else self._heeding if listening else self._after
            when[self._within_bounds(aim + drift * listening)] |= worlds

        surprises = {aim: self._floor.surprise(Called(seat, aim)) for aim in set(aims)}
        self._drift = list(map(add, self._drift, map(surprises.__getitem__, aims)))
        told = _fist_by_call(plays) if before_us else dict.fromkeys(aims, self._floor.usual[seat])
        self._hunches = list(map(add, self._hunches, map(told.__getitem__, aims)))


def _expected_order(view: MouchesView) -> list[int]:
    """In a race, a computer bets as if it will be the slowest, and calls as if it is next."""
    betting = view.phase is Phase.BET
    racing = (*view.opponents, view.me) if betting else (view.me, *view.opponents)
    return list(dict.fromkeys((*(call.seat for call in view.calls), *(view.call_order or racing))))


def _fist_by_call(plays: Mapping[Play, float]) -> dict[int, float]:
    """The average fist behind each call."""
    flies: dict[int, float] = defaultdict(float)
    chances: dict[int, float] = defaultdict(float)
    for (fist, call, _), chance in plays.items():
        flies[call] += fist * chance
        chances[call] += chance
    return {call: flies[call] / chances[call] for call in chances}
