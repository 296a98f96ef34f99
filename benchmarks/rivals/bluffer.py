"""A normal player who, half the time, swaps one card of its suggestion for one of its own."""

from msgspec.structs import replace

from engine.chance import Chance
from engine.cluedo.actions import Action, Suggest
from engine.cluedo.computers.think import think
from engine.cluedo.standard import KINDS
from engine.cluedo.view import CluedoView


def play(view: CluedoView, chance: Chance) -> Action:
    action = think(view, "normal", chance)
    if not isinstance(action, Suggest) or chance.below(2):
        return action
    # On a board, the room is wherever it stands.
    fields = ("suspect", "weapon", "room") if action.room else ("suspect", "weapon")
    swaps = [
        {field: card}
        for field, kind in zip(fields, KINDS, strict=False)
        for card in kind
        if card in view.hand
    ]
    return replace(action, **chance.choice(swaps)) if swaps else action
