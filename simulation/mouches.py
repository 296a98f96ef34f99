"""Games of Comme des mouches among computers, and how lively they stay."""

from itertools import count
from statistics import fmean

from engine.chance import Chance
from engine.game import Mind, Options
from engine.mouches.game import GAME
from engine.mouches.state import State

SEATS = 4
# The share of late fists that the swarm's rules are meant to stay under.
MOST_EMPTY_IN_SWARM = 0.3


def played_out(options: Options, mind: Mind, chance: Chance) -> State:
    """A game among four computers of one kind."""
    state = GAME.start(options, [""] * SEATS, chance)
    for move in count():
        if state.outcome:
            break
        seat = chance.choice(state.awaited)
        action = GAME.think(GAME.view(state, seat), mind, chance.fork("mind", move))
        state = GAME.apply(state, seat, action, chance)
    return state


def empty_fists(options: Options, mind: Mind, games: int, seed: str) -> float:
    """The share of fists with nothing in them, in the second half of the game."""
    root = Chance(b"fists").fork(seed)
    states = (played_out(options, mind, root.fork(number)) for number in range(games))
    late = (past for state in states for past in state.rounds[len(state.rounds) // 2 :])
    return fmean(not fist.size for past in late for fist in past.fists)
