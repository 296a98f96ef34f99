"""Games set up by hand, and games played at random."""

import pytest
from msgspec.structs import replace

from engine.chance import Chance
from engine.cluedo.actions import Accuse, Move, Suggest
from engine.cluedo.game import GAME
from engine.cluedo.history import Turn
from engine.cluedo.standard import CARDS, SUSPECTS
from engine.game import Refusal
from tests.support.cluedo.specimen import wander

CHANCE = Chance(b"cluedo")
ENVELOPE = ("violet", "revolver", "study")
HANDS = (
    ("rose", "moutarde", "candlestick", "hall", "lounge", "dining_room"),
    ("leblanc", "wrench", "rope", "kitchen", "ballroom", "conservatory"),
    ("olive", "pervenche", "lead_pipe", "dagger", "billiard_room", "library"),
)
RIGHT = Accuse(*ENVELOPE)
WRONG = Accuse("violet", "revolver", "hall")


def dealt(players=3, seed=0, **options):
    return GAME.start(options, SUSPECTS[:players], Chance(f"seed {seed}".encode()))


def position(players=3, *, mode="classic", notes="facts", dice=None, **pawns):
    """Seat 0 is to play, or to walk these dice. Three players hold HANDS; the envelope is known."""
    state = dealt(players, mode=mode, notes=notes)
    pack = [card for card in CARDS if card not in ENVELOPE]
    return replace(
        state,
        envelope=ENVELOPE,
        hands=HANDS if players == 3 else tuple(tuple(pack[s::players]) for s in range(players)),
        pawns={**state.pawns, **pawns},
        turns=(Turn(0, dice),),
        phase="walk" if dice else "start",
    )


def awaited(state):
    (seat,) = GAME.view(state, None).awaited
    return seat


def play(state, *actions):
    """Makes each move for whoever is awaited."""
    for action in actions:
        state = GAME.apply(state, awaited(state), action, CHANCE)
    return state


def refusal(state, action, seat=None):
    """Why this move is refused to a seat: by default, the one awaited."""
    with pytest.raises(Refusal) as refused:
        GAME.apply(state, awaited(state) if seat is None else seat, action, CHANCE)
    return refused.value.reason


def suggested(suspect, weapon, room, **setup):
    """A quick game in which seat 0 has just made this suggestion."""
    return play(position(mode="quick", **setup), Move(room), Suggest(suspect, weapon))


def random_game(players, seed, **options):
    """Each state of a game played at random."""
    state, chance = dealt(players, seed, **options), CHANCE.fork("wander", seed)
    yield state
    while not state.outcome:
        state = play(state, wander(GAME.view(state, awaited(state)), chance))
        yield state
