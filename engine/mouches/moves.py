"""The moves open to a seat, its likeliest calls, and the move made when its time runs out."""

from itertools import combinations
from typing import get_args

from engine.mouches.actions import (
    Action,
    Bet,
    Call,
    Claim,
    Give,
    Jibe,
    Pass,
    Spray,
    Talk,
    Taunt,
    Whistle,
)
from engine.mouches.rounds import Player, claims_among
from engine.mouches.state import OPEN_FISTS, Phase
from engine.mouches.view import MouchesView


def actions(view: MouchesView) -> list[Action]:
    if view.seat is None:
        return []
    moves, talks = plays(view), unsaid(view)
    aloud = [Bet(b.flies, b.mireille, talk) for b in moves if isinstance(b, Bet) for talk in talks]
    early = [Pass()] if view.may_decline_spray else []
    return [*moves, *aloud, *early, *table_talk(view)]


def plays(view: MouchesView) -> list[Action]:
    """The seat's moves, leaving talk aside."""
    player = view.players[view.me]
    if view.phase is Phase.BET:
        # Not only for those awaited: a bet can be changed until the last one is in.
        return [*bets(player)] if view.is_asked_to_bet else []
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


def table_talk(view: MouchesView) -> list[Talk]:
    """What the seat may say now: one thing, between its bet and the opening of the fists."""
    return [] if view.fist is None or view.phase in OPEN_FISTS else unsaid(view)


def unsaid(view: MouchesView) -> list[Talk]:
    """All that the seat could say in this round, unless it has had its say."""
    if any(remark.seat == view.seat for remark in view.remarks):
        return []
    challenges = (Taunt("bluff", seat) for seat in claims_among(view.remarks))
    return [*challenges, *map(Claim, range(view.highest_claim + 1)), *map(Taunt, get_args(Jibe))]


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


def possible_totals(view: MouchesView) -> range:
    """What the fists can hold, given the seat's own. A spray or a whistle may still take some."""
    own = view.fist.size if view.fist else 0
    hidden = view.house.hidden_stocks
    return range(own, view.highest_call + 1 - (0 if hidden else view.players[view.me].held - own))


def fair_call(view: MouchesView) -> int:
    """One's own bet, plus half of what the others hold, or one each if that is hidden."""
    own = view.fist.size if view.fist else 0
    if view.house.hidden_stocks:
        return own + len(view.opponents)
    return own + sum(view.players[seat].held for seat in view.opponents) // 2
