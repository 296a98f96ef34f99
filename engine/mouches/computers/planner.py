"""Weighs each move by what it brings, on average, over the worlds of a forecast."""

from collections.abc import Mapping, Sequence

from engine.mouches.actions import Action, Call, Pass, Whistle
from engine.mouches.computers.forecast import NO_WORLDS, Forecast, Worlds, share
from engine.mouches.computers.habits import Habits
from engine.mouches.computers.worth import Worth
from engine.mouches.count import ranked
from engine.mouches.moves import bets, sprays
from engine.mouches.rounds import Fist
from engine.mouches.view import MouchesView

# Our call, the total, and the worlds in which they are so. Each world is in one case.
Cases = Sequence[tuple[int, int, Worlds]]


class Planner:
    def __init__(self, view: MouchesView, table: Sequence[Habits]) -> None:
        self._view = view
        self._player = view.players[view.me]
        self._fist = view.fist or Fist(0)
        self._forecast = Forecast(view, table)
        self._worth = Worth(view)

    def bets(self) -> dict[Action, float]:
        """A bet is worth the call that it prepares, and the flies that it leaves."""
        forecast, hunches = self._forecast, self._forecast.hunches()
        guesses = [
            (hunch, hidden, both)
            for hidden, these in forecast.hidden().items()
            for hunch, those in hunches.items()
            if (both := these & those)
        ]

        def prepared(fist: Fist, offset: int) -> float:
            own = fist.size
            cases = [
                (max(own + hunch + offset, 0), own + hid, both) for hunch, hid, both in guesses
            ]
            return self._payoff(fist, cases, forecast.sway(forecast.honest_call(own) + offset))

        return {
            bet: self._worth.flies(self._worth.left(self._player.flies - bet.flies))
            + self._worth.nerve * (bet.flies > 0)
            + max(prepared(Fist(bet.flies, bet.mireille), offset) for offset in (-1, 0, 1))
            for bet in bets(self._player)
        }

    def calls(self, with_spray: bool) -> dict[Action, float]:
        """A call may count on a spray to follow, and on misleading those who call later."""
        plans = [spray.targets for spray in sprays(self._view)] if with_spray else []
        values: dict[Action, float] = {}
        for targets in (frozenset[int](), *plans):
            hidden = self._forecast.hidden(targets)
            lowest = max(self._fist.size + min(hidden) - 1, 0)
            highest = min(self._fist.size + max(hidden) + 1, self._view.highest_call)
            for call in range(lowest, highest + 1):
                value = self._outlook(call, hidden, len(targets))
                values[Call(call)] = max(value, values.get(Call(call), value))
        return values

    def sprays(self) -> dict[Action, float]:
        call = next(call.total for call in self._view.calls if call.seat == self._view.me)
        values: dict[Action, float] = {Pass(): self._outlook(call, self._forecast.hidden(), 0)}
        for spray in sprays(self._view):
            hidden = self._forecast.hidden(spray.targets)
            values[spray] = self._outlook(call, hidden, len(spray.targets))
        return values

    def _outlook(self, call: int, hidden: Mapping[int, Worlds], charges: int) -> float:
        own = self._fist.size
        cases = [(call, own + flies, worlds) for flies, worlds in hidden.items()]
        payoff = self._payoff(self._fist, cases, self._forecast.sway(call))
        return payoff - self._worth.charge * charges

    def _payoff(self, fist: Fist, cases: Cases, sway: int) -> float:
        worth = self._worth
        refund = (
            worth.one_more(worth.left(self._player.flies - fist.flies)) * self._view.house.refunds
        )
        endings = self._endings(cases, sway, refund, loss=worth.mireille * fist.mireille)
        if not (fist.mireille and self._player.whistles):
            return sum(gain * share(worlds) for gain, worlds in endings)
        # The whistle comes once the fists are open, so each world gets the better of both.
        fewer = [(call, total - 1, worlds) for call, total, worlds in cases]
        return sum(
            max(gain, whistled - worth.whistle) * share(these & those)
            for whistled, those in self._endings(fewer, sway, refund, loss=0)
            for gain, these in endings
        )

    def _endings(
        self, cases: Cases, sway: int, refund: float, loss: float
    ) -> list[tuple[float, Worlds]]:
        """What we gain in which worlds, by winning or not, and by being exact or not."""
        won = lost = exact = NO_WORLDS
        for call, total, worlds in cases:
            beaten = self._forecast.beaten(call, total, sway)
            won |= worlds & ~beaten
            lost |= worlds & beaten
            if call == total:
                exact |= worlds
        prize = self._worth.card
        return [
            (prize + refund, won & exact),
            (prize, won & ~exact),
            (refund - loss, lost & exact),
            (-loss, lost & ~exact),
        ]


def whistle_or_pass(view: MouchesView) -> Action:
    """With the fists open nothing is left to guess: she stays in only if that wins the round."""
    return Pass() if ranked(view.calls, view.open_total)[0] == view.me else Whistle()
