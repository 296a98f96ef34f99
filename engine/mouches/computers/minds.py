"""The four minds: easy goes by feel, normal reasons, expert also learns and plans ahead."""

import math
from collections.abc import Mapping

from msgspec.structs import replace

from engine.chance import Chance
from engine.game import Mind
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
from engine.mouches.cards import STARTING_FLIES
from engine.mouches.computers.betting_styles import appeal
from engine.mouches.computers.habits import Habits, learn
from engine.mouches.computers.planner import Planner, whistle_or_pass
from engine.mouches.computers.worth import Worth
from engine.mouches.moves import safe_action, unsaid
from engine.mouches.rounds import Player
from engine.mouches.state import Phase
from engine.mouches.view import MouchesView

# Two bets whose values differ by this share of the card are played about three to one, so that
# the best of them cannot be counted on.
_BET_BLUR = 0.05
# With three computers, about one round in two has a remark.
_TALKS = 0.18
_TAUNTS = 0.35
# The share of its claims that each mind makes up. A stand-in puts no words in anyone's mouth.
_LIES: dict[Mind, float] = {"easy": 0, "normal": 0.25, "expert": 0.65}
# A lie further than this from the truth would not be believed.
_BIGGEST_LIE = 2
JIBES: tuple[Jibe, ...] = ("mine", "buzz")


def think(view: MouchesView, mind: Mind, chance: Chance) -> Action:
    action = _MINDS[mind](with_stocks_counted(view), chance)
    if isinstance(action, Bet):
        return replace(action, talk=remark(view, action, mind, chance.fork("talk")))
    return action


def _easy(view: MouchesView, chance: Chance) -> Action:
    """Bets more on a better card, and guesses a third of the others' flies, deaf to their calls."""
    match view.phase:
        case Phase.BET:
            return _bet_by_feel(view, chance, mireille=chance.below(3) == 0)
        case Phase.CALL:
            others = sum(view.players[seat].held for seat in view.opponents)
            guess = min(max(round(others / 3) + chance.below(3) - 1, 0), others)
            return Call(guess + (view.fist.size if view.fist else 0))
        case Phase.SPRAY:
            armed = [seat for seat in view.opponents if view.players[seat].held]
            if armed and chance.below(3) == 0:
                return Spray(frozenset({chance.choice(armed)}))
            return Pass()
        case Phase.WHISTLE:
            return Whistle()
        case _:
            return Give(chance.choice(view.opponents))


def _normal(view: MouchesView, chance: Chance) -> Action:
    """Reads the calls made so far, but takes everyone for an ordinary player all game long."""
    strangers = [Habits() for _ in view.players]
    match view.phase:
        case Phase.BET:
            safe = view.players[view.me].whistles > 0
            return _bet_by_feel(view, chance, mireille=safe and chance.below(2) == 0)
        case Phase.CALL:
            return _best(Planner(view, strangers).calls(with_spray=False))
        case Phase.SPRAY:
            return _best(Planner(view, strangers).sprays())
        case Phase.WHISTLE:
            return whistle_or_pass(view)
        case _:
            return safe_action(view)


def _expert(view: MouchesView, chance: Chance) -> Action:
    if view.phase is Phase.WHISTLE:
        return whistle_or_pass(view)
    if view.phase is Phase.GIVE:
        worth, players = Worth(view), view.players
        prospects = {s: players[s].points + worth.flies(players[s].held) for s in view.opponents}
        return Give(max(prospects, key=prospects.__getitem__))
    planner = Planner(view, learn(len(view.players), view.rounds))
    match view.phase:
        case Phase.BET:
            return _blurred_best(planner.bets(), _BET_BLUR * Worth(view).card, chance)
        case Phase.CALL:
            return _best(planner.calls(with_spray=True))
        case _:
            return _best(planner.sprays())


def _stand_in(view: MouchesView, chance: Chance) -> Action:
    """Plays as normal does, but leaves Mireille, the whistles and the spray to their owner."""
    if view.phase is Phase.BET:
        return _bet_by_feel(view, chance, mireille=False)
    return _normal(view, chance) if view.phase is Phase.CALL else safe_action(view)


_MINDS = {"easy": _easy, "normal": _normal, "expert": _expert, "stand_in": _stand_in}


def _bet_by_feel(view: MouchesView, chance: Chance, mireille: bool) -> Bet:
    player = view.players[view.me]
    most = min(appeal(view.card), player.flies)
    flies = chance.below(most + 1)
    if view.house.refill and not flies:
        # Flies come back, so thrift is no reason for an empty fist: it thinks again.
        flies = chance.below(most + 1)
    return Bet(flies, mireille and player.mireille)


def _best(values: Mapping[Action, float]) -> Action:
    return max(values, key=values.__getitem__)


def _blurred_best(values: Mapping[Action, float], blur: float, chance: Chance) -> Action:
    """Gumbel noise picks each move with a chance that grows exponentially with its value."""
    return _best(
        {
            action: value - blur * math.log(-math.log(chance.uniform(1e-12, 1 - 1e-12)))
            for action, value in values.items()
        }
    )


def remark(view: MouchesView, bet: Bet, mind: Mind, chance: Chance) -> Talk | None:
    """Whether it talks does not depend on its fist, so silence gives nothing away."""
    if mind not in _LIES or not unsaid(view) or chance.uniform() >= _TALKS:
        return None
    if chance.uniform() < _TAUNTS:
        return Taunt(chance.choice(JIBES))
    truth = bet.flies + bet.mireille
    believable = range(view.players[view.me].held + 1)
    lies = [flies for flies in believable if 0 < abs(flies - truth) <= _BIGGEST_LIE]
    return Claim(chance.choice(lies) if lies and chance.uniform() < _LIES[mind] else truth)


def with_stocks_counted(view: MouchesView) -> MouchesView:
    if not view.house.hidden_stocks:
        return view
    stocks = [STARTING_FLIES] * len(view.players)

    def counted(players: tuple[Player, ...]) -> tuple[Player, ...]:
        return tuple(
            player if view.sees_stock(seat) else replace(player, flies=stocks[seat])
            for seat, player in enumerate(players)
        )

    rounds = []
    for past in view.rounds:
        rounds.append(replace(past, players=counted(past.players)))
        for seat, fist in enumerate(past.fists):
            stocks[seat] += past.gain(seat) - fist.flies
    return replace(view, players=counted(view.players), rounds=tuple(rounds))
