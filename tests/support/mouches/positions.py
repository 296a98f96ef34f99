"""Sets up a game of Comme des mouches as a test needs it, and plays its rounds by the rules."""

from msgspec.structs import replace

from engine.chance import Chance
from engine.mouches.actions import Bet, Call
from engine.mouches.cards import ROUNDS, STARTING_FLIES, WHISTLES, Card
from engine.mouches.game import GAME
from engine.mouches.rounds import Fist, Player
from engine.mouches.state import Phase

CHANCE = Chance(b"mouches")
FRESH = Player(STARTING_FLIES)


def with_mireille(flies=STARTING_FLIES, whistles=WHISTLES, **more):
    return Player(flies, mireille=True, whistles=whistles, **more)


def position(*cards, players=(FRESH,) * 3, race=False, last=False, rules="standard"):
    """These cards come first, or with `last` they end the game. Seat 0 is the first to call.

    Whatever flies the players lack are in the reserve.
    """
    others = [card for card in Card if card not in cards]
    turn = ROUNDS - len(cards) + 1 if last else 1
    state = GAME.start(
        {"calls": "race" if race else "turns", "rules": rules}, [""] * len(players), CHANCE
    )
    return replace(
        state,
        deck=(*others, *cards) if last else (*cards, *others),
        turn=turn,
        opener=(1 - turn) % len(players),
        players=tuple(players),
        fists=tuple(
            None if state.house.asks_to_bet(player.held) else Fist(0) for player in players
        ),
        reserve=sum(STARTING_FLIES - player.flies for player in players),
    )


def move(state, seat, action):
    return GAME.apply(state, seat, action, CHANCE)


def betting(state, *bets):
    """Each seat that is asked places its bet: a number of flies, or a Bet."""
    for seat in state.awaited if state.phase is Phase.BET else ():
        bet = bets[seat]
        state = move(state, seat, Bet(bet) if isinstance(bet, int) else bet)
    return state


def calling(state, *totals):
    """Each seat makes its call, given by seat, when its turn comes."""
    for _ in totals:
        seat = state.awaited[0]
        state = move(state, seat, Call(totals[seat]))
    return state


def playing(state, bets, calls):
    return calling(betting(state, *bets), *calls)


def taken_by(state, *winners):
    """Plays a round for each of these seats, in which nobody bets and it alone is exact."""
    for winner in winners:
        state = playing(state, [0] * len(state.seats), [int(s != winner) for s in state.seats])
    return state


def flies(state):
    return [player.flies for player in state.players]


def points(state):
    return [player.points for player in state.players]
