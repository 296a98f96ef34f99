"""What a seat may do in flash, and why not. Judged from its view, as on a board."""

from collections.abc import Sequence
from itertools import product

from engine.cluedo.actions import Accuse, Action, End, Note, Show, Suggest
from engine.cluedo.cards import KINDS
from engine.cluedo.legality import ACCUSATIONS, check_kinds, check_note
from engine.cluedo.view import CluedoView
from engine.game import Refusal

_PICKS = tuple(Suggest(suspect, weapon, room=room) for suspect, weapon, room in product(*KINDS))


def actions(view: CluedoView) -> Sequence[Action]:
    """Not only for those awaited: a pick can be changed, and anyone may accuse."""
    if view.outcome or view.seat not in view.contenders:
        return ()
    sit_out = (End(),) if view.seat in view.awaited else ()
    return (*_PICKS, *sit_out, *ACCUSATIONS)


def check(view: CluedoView, action: Action) -> None:
    """Raises the Refusal that this action deserves, if any."""
    if view.outcome:
        raise Refusal("game-over")
    match action:
        case Note():
            check_note(view, action)
        case Suggest(suspect, weapon, room=room):
            check_playing(view)
            if room is None:
                raise Refusal("name-a-room")
            check_kinds(suspect, weapon, room)
        case Accuse(suspect, weapon, room):
            check_playing(view)
            check_kinds(suspect, weapon, room)
        case End():
            check_playing(view)
            if view.seat not in view.awaited:
                raise Refusal("round-played")
        case Show():
            raise Refusal("shown-for-you")
        case _:
            raise Refusal("no-board")


def check_playing(view: CluedoView) -> None:
    """Refuses a seat that may neither pick nor accuse."""
    if view.outcome:
        raise Refusal("game-over")
    if view.seat not in view.contenders:
        raise Refusal("out-of-game")
