"""Games of flash, set up by hand."""

from msgspec.structs import replace

from engine.chance import Chance
from engine.cluedo.actions import End, Suggest
from engine.cluedo.game import GAME
from tests.support.cluedo.positions import CHANCE, ENVELOPE, HANDS


def dealt(players=3, seed=0, **options):
    return GAME.start({"mode": "flash", **options}, [""] * players, Chance(f"seed {seed}".encode()))


def position(**options):
    """The first round, for three players who hold HANDS."""
    return replace(dealt(**options), envelope=ENVELOPE, hands=HANDS)


def pick(suspect, weapon, room):
    return Suggest(suspect, weapon, room=room)


def act(state, seat, action):
    return GAME.apply(state, seat, action, CHANCE)


def round_of(state, picks=None):
    """Plays a round with these seats' picks. The others sit it out."""
    for seat in GAME.view(state, None).awaited:
        state = act(state, seat, pick(*picks[seat]) if seat in (picks or {}) else End())
    return state
