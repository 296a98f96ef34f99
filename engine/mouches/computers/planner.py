"""Weighs each move by what it brings, on average, over the worlds of a forecast."""

from collections.abc import Sequence
from operator import eq

from engine.mouches.actions import Action, Call, Pass, Whistle
from engine.mouches.computers.forecast import WORLDS, Forecast
from engine.mouches.computers.habits import Habits
from engine.mouches.computers.worth import Worth
from engine.mouches.count import ranked
from engine.mouches.moves import bets, sprays
from engine.mouches.state import Fist
from engine.mouches.view import MouchesView


class Planner:
    def __init__(self, view: MouchesView, table: Sequence[Habits]) -> None:
        self._view = view
        self._player = view.players[view.me]
        self._forecast = Forecast(view, table)
        self._worth = Worth(view)

    def bets(self) -> dict[Action, float]:
        """A bet is worth the call that it prepares, and the flies that it leaves."""
        forecast, values = self._forecast, dict[Action, float]()
        hidden, hunches = forecast.hidden(), forecast.hunches()
        for bet in bets(self._player):
            fist = Fist(bet.flies, bet.mireille)
            totals = [fist.size + flies for flies in hidden]
            values[bet] = self._worth.flies(self._player.flies - bet.flies) + max(
                self._payoff(
                    fist,
                    [max(fist.size + hunch + nudge, 0) for hunch in hunches],
                    totals,
                    forecast.sway(forecast.honest_call(fist.size) + nudge),
                )
                for nudge in (-1, 0, 1)
            )
        return values

    def calls(self, with_spray: bool) -> dict[Action, float]:
        """A call may count on a spray to follow, and on misleading those who call later."""
        plans = [spray.targets for spray in sprays(self._view)] if with_spray else []
        values: dict[Action, float] = {}
        for targets in (frozenset[int](), *plans):
            totals = self._totals(targets)
            usual = sorted(totals)[WORLDS // 20 : -WORLDS // 20]
            for call in range(
                max(usual[0] - 1, 0), min(usual[-1] + 1, self._view.highest_call) + 1
            ):
                value = self._outlook(call, totals, targets)
                values[Call(call)] = max(value, values.get(Call(call), value))
        return values

    def sprays(self) -> dict[Action, float]:
        call = next(call.total for call in self._view.calls if call.seat == self._view.me)
        plans: dict[Action, frozenset[int]] = {Pass(): frozenset()}
        plans |= {spray: spray.targets for spray in sprays(self._view)}
        return {
            action: self._outlook(call, self._totals(targets), targets)
            for action, targets in plans.items()
        }

    @property
    def _fist(self) -> Fist:
        return self._view.fist or Fist(0)

    def _totals(self, sprayed: frozenset[int]) -> list[int]:
        own = self._fist.size
        return [own + flies for flies in self._forecast.hidden(sprayed)]

    def _outlook(self, call: int, totals: Sequence[int], sprayed: frozenset[int]) -> float:
        payoff = self._payoff(self._fist, [call] * WORLDS, totals, self._forecast.sway(call))
        return payoff - self._worth.charge * len(sprayed)

    def _payoff(self, fist: Fist, calls: Sequence[int], totals: Sequence[int], sway: int) -> float:
        worth, wins = self._worth, self._forecast.wins(calls, totals, sway)
        refund = worth.one_more(self._player.flies - fist.flies)
        if not fist.mireille:
            return (worth.card * sum(wins) + refund * sum(map(eq, calls, totals))) / WORLDS
        gains = [
            (worth.card if won else -worth.mireille) + refund * (call == total)
            for won, call, total in zip(wins, calls, totals, strict=True)
        ]
        if self._player.whistles:
            # The whistle comes once the fists are open, so each world gets the better of both.
            totals = [total - 1 for total in totals]
            wins = self._forecast.wins(calls, totals, sway)
            gains = [
                max(gain, worth.card * won + refund * (call == total) - worth.whistle)
                for gain, won, call, total in zip(gains, wins, calls, totals, strict=True)
            ]
        return sum(gains) / WORLDS


def whistle_or_pass(view: MouchesView) -> Action:
    """With the fists open nothing is left to guess: she stays in only if that wins the round."""
    total = sum(fist.size for fist in view.fists if fist)
    return Pass() if ranked(view.calls, total)[0] == view.me else Whistle()
