"""The moves open to a seat, and the one made for it when its time runs out."""

from itertools import combinations

from engine.mouches.actions import Action, Bet, Call, Give, Pass, Spray, Whistle
from engine.mouches.state import Phase, Player
from engine.mouches.view import MouchesView


def actions(view: MouchesView) -> list[Action]:
    if view.seat is None:
        return []
    player = view.players[view.seat]
    if view.phase is Phase.BET:
        # Not only for those awaited: a bet can be changed until the last one is in.
        return [*bets(player)] if player.held else []
    if view.seat not in view.awaited:
        return []
    match view.phase:
        case Phase.CALL:
            return [Call(total) for total in range(view.highest_call + 1)]
        case Phase.SPRAY:
            return [*sprays(view), Pass()]
        case Phase.WHISTLE:
            return [Whistle(), Pass()]
        case _:
            return [Give(seat) for seat in view.opponents]


def bets(player: Player) -> list[Bet]:
    with_her = (False, True) if player.mireille else (False,)
    return [Bet(flies, mireille) for mireille in with_her for flies in range(player.flies + 1)]


def sprays(view: MouchesView) -> list[Spray]:
    return [
        Spray(frozenset(targets))
        for count in range(1, view.players[view.me].charges + 1)
        for targets in combinations(view.opponents, count)
    ]


def safe_action(view: MouchesView) -> Action:
    match view.phase:
        case Phase.BET:
            return Bet(0)
        case Phase.CALL:
            return Call(fair_call(view))
        case Phase.GIVE:
            return Give(max(view.opponents, key=lambda seat: view.players[seat].standing))
        case _:
            return Pass()


def fair_call(view: MouchesView) -> int:
    """One's own bet, plus half of what the others hold."""
    others = sum(view.players[seat].held for seat in view.opponents)
    return (view.fist.size if view.fist else 0) + others // 2
