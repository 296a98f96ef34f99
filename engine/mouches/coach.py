"""The expert's move for a person's seat, with a reason that can be put into a sentence."""

from typing import Literal, NamedTuple

from engine.chance import Chance
from engine.mouches.actions import Action, Bet, Call, Give, Spray, Whistle
from engine.mouches.computers.forecast import Forecast
from engine.mouches.computers.habits import learn
from engine.mouches.computers.minds import think, with_stocks_counted
from engine.mouches.computers.planner import Planner
from engine.mouches.computers.worth import Worth
from engine.mouches.count import ranked
from engine.mouches.state import Phase
from engine.mouches.view import MouchesView

# As a share of what the card is worth.
_ABOUT_AS_GOOD = 0.15

Why = Literal[
    "no-flies", "mireille", "last-card", "save", "hide",
    "likeliest", "taken", "outplay",
    "spray", "keep-charge",
    "rescue", "winning",
    "leader", "threat",
]  # fmt: skip


class Advice(NamedTuple):
    action: Action
    why: Why
    # Of a call: the likeliest number of flies in the rivals' fists, by the expert's forecast.
    hidden: int = 0
    # The seat that the reason names.
    rival: int | None = None


def advise(view: MouchesView, chance: Chance) -> Advice:
    """For a seat that is awaited. What it says at the table is left to its player."""
    if view.phase is Phase.BET:
        bet = _telling_bet(with_stocks_counted(view))
        return Advice(bet, _why_bet(view, bet))
    match action := think(view, "expert", chance):
        case Call():
            return _call(view, action)
        case Spray():
            return Advice(action, "spray")
        case Whistle():
            return Advice(action, "rescue", rival=ranked(view.calls, view.open_total)[0])
        case Give(target):
            others = (view.players[seat].points for seat in view.opponents if seat != target)
            leads = all(points < view.players[target].points for points in others)
            return Advice(action, "leader" if leads else "threat", rival=target)
    return Advice(action, "keep-charge" if view.phase is Phase.SPRAY else "winning")


def _telling_bet(view: MouchesView) -> Bet:
    """Of the bets that the expert rates about as highly as its best, the best that hides a fly.

    An empty fist is often the best by a hair, and shows a newcomer nothing of the game.
    """
    values = Planner(view, learn(len(view.players), view.rounds)).bets()
    least = max(values.values()) - _ABOUT_AS_GOOD * Worth(view).card
    good = (bet for bet in values if isinstance(bet, Bet) and values[bet] >= least)
    return max(good, key=lambda bet: (bet.flies + bet.mireille > 0, values[bet]))


def _why_bet(view: MouchesView, bet: Bet) -> Why:
    if bet.mireille:
        return "mireille"
    if not view.players[view.me].flies:
        return "no-flies"
    if not view.to_come:
        return "last-card"
    return "hide" if bet.flies else "save"


def _call(view: MouchesView, call: Call) -> Advice:
    counted = with_stocks_counted(view)
    worlds = Forecast(counted, learn(len(view.players), counted.rounds)).hidden()
    hidden = max(worlds, key=lambda flies: worlds[flies].bit_count())
    total = hidden + (view.fist.size if view.fist else 0)
    if call.total == total:
        return Advice(call, "likeliest", hidden)
    caller = next((made.seat for made in view.calls if made.total == total), None)
    return Advice(call, "outplay" if caller is None else "taken", hidden, caller)
