"""The expert's move for a person's seat, with a reason that can be put into a sentence."""

from typing import Literal, NamedTuple

from engine.chance import Chance
from engine.mouches.actions import Action, Bet, Call, Give, Spray, Whistle
from engine.mouches.computers.forecast import Forecast
from engine.mouches.computers.habits import learn
from engine.mouches.computers.minds import think, with_stocks_counted
from engine.mouches.count import ranked
from engine.mouches.state import Phase
from engine.mouches.view import MouchesView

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
    match action := think(view, "expert", chance):
        case Bet(flies, mireille):
            return Advice(Bet(flies, mireille), _why_bet(view, action))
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
