"""The round as it might be: a fair sample of the rivals' fists, and of their calls to come."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from engine.mouches.computers.betting_styles import Odds
from engine.mouches.computers.calling_styles import Aim, aim_odds
from engine.mouches.computers.habits import Habits, fist_odds, floor_of
from engine.mouches.state import Called, Phase
from engine.mouches.view import MouchesView

# Stepping through each rival's possibilities by these strides makes a lattice, which covers
# their combinations more evenly than as many random draws would.
WORLDS = 151
_STRIDES = (1, 62, 42, 56)

# A fist, a call, and whether that call will move with those still to be made before it.
Play = tuple[int, int, bool]


class Rival(NamedTuple):
    """What one opponent does in each world."""

    seat: int
    calls_before_us: bool
    fists: Sequence[int]
    calls: Sequence[int]
    listens: Sequence[bool]
    # What we would make of their fist when our turn came to call.
    hunches: Sequence[float]


class Forecast:
    """One seat's picture of the round, given its idea of everyone's habits."""

    def __init__(self, view: MouchesView, table: Sequence[Habits]) -> None:
        fists = fist_odds(table, view.players, view.card)
        self._me, self._highest = view.me, view.highest_call
        self._floor = floor_of(view.players, fists)
        self._rivals: list[Rival] = []
        # In each world, how far the calls not yet made will have moved a listener.
        self._drift = [0.0] * WORLDS

        said = {call.seat: call.total for call in view.calls}
        order = _expected_order(view)
        for seat in order:
            if seat != view.me:
                aims = self._floor.aims(seat, table[seat].last_call)
                odds = aim_odds(table[seat].calling, aims, self._highest)
                plays = self._plays(fists[seat], odds, said.get(seat))
                self._add(seat, plays, before_us=order.index(seat) < order.index(view.me))
            if seat in said:
                self._floor.hear(Called(seat, said[seat]))
                self._drift = [0.0] * WORLDS

    def hidden(self, sprayed: Collection[int] = ()) -> list[int]:
        """In each world, the flies that count in the rivals' fists."""
        counted = [rival.fists for rival in self._rivals if rival.seat not in sprayed]
        return list(map(sum, zip([0] * WORLDS, *counted, strict=True)))

    def hunches(self) -> list[int]:
        """In each world, what we would take `hidden` to be when our turn came to call."""
        return [round(sum(each)) for each in zip(*(r.hunches for r in self._rivals), strict=True)]

    def sway(self, call: int) -> int:
        """How far this call of ours would move those who listen to it."""
        return round(self._floor.surprise(Called(self._me, call)))

    def honest_call(self, fist: int) -> int:
        return fist + round(self._floor.others(self._me))

    def wins(self, calls: Sequence[int], totals: Sequence[int], sway: int) -> list[bool]:
        """Whether we win each world, given our call and the total in each."""
        # A rival beats us with a miss below our own, or equal to it if they called first.
        misses = [abs(call - total) for call, total in zip(calls, totals, strict=True)]
        won = [True] * WORLDS
        for rival in self._rivals:
            edge, pull = (1, 0) if rival.calls_before_us else (0, sway)
            won = [
                so_far and abs(call + pull * listens - total) >= miss + edge
                for so_far, call, listens, total, miss in zip(
                    won, rival.calls, rival.listens, totals, misses, strict=True
                )
            ]
        return won

    def _plays(self, fists: Odds, aims: Mapping[Aim, float], said: int | None) -> dict[Play, float]:
        plays: dict[Play, float] = defaultdict(float)
        highest = self._highest
        for fist, chance in enumerate(fists):
            for (number, honest, listens), odds in aims.items():
                call = number + fist if honest else number
                call = 0 if call < 0 else highest if call > highest else call
                if said is None or call == said:
                    plays[fist, call, listens and said is None] += chance * odds
        return plays

    def _add(self, seat: int, plays: Mapping[Play, float], before_us: bool) -> None:
        fists, aims, listens = zip(*_sample(plays, _STRIDES[len(self._rivals)]), strict=True)
        calls = [
            aim + round(drift) if moves else aim
            for aim, drift, moves in zip(aims, self._drift, listens, strict=True)
        ]
        surprises = {aim: self._floor.surprise(Called(seat, aim)) for aim in set(aims)}
        self._drift = [drift + surprises[aim] for drift, aim in zip(self._drift, aims, strict=True)]
        if before_us:
            told = _fist_by_call(plays)
            hunches = [told[aim] for aim in aims]
        else:
            hunches = [self._floor.usual[seat]] * WORLDS
        self._rivals.append(Rival(seat, before_us, fists, calls, listens, hunches))


def _expected_order(view: MouchesView) -> list[int]:
    """In a race, a computer bets as if it will be the slowest, and calls as if it is next."""
    betting = view.phase is Phase.BET
    racing = (*view.opponents, view.me) if betting else (view.me, *view.opponents)
    return list(dict.fromkeys((*(call.seat for call in view.calls), *(view.call_order or racing))))


def _sample(plays: Mapping[Play, float], stride: int) -> list[Play]:
    """Each play as many times as its chance deserves, spread out by the stride."""
    scale = WORLDS / sum(plays.values())
    ordered: list[Play] = []
    reached = 0.0
    for play in sorted(plays):
        reached += plays[play] * scale
        ordered += [play] * (round(reached) - len(ordered))
    return [ordered[(index * stride + stride // 2) % WORLDS] for index in range(WORLDS)]


def _fist_by_call(plays: Mapping[Play, float]) -> dict[int, float]:
    """The average fist behind each call."""
    flies: dict[int, float] = defaultdict(float)
    chances: dict[int, float] = defaultdict(float)
    for (fist, call, _), chance in plays.items():
        flies[call] += fist * chance
        chances[call] += chance
    return {call: flies[call] / chances[call] for call in chances}
