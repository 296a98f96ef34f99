"""Which player answers to each level."""

from engine.chance import Chance
from engine.game import Mind
from engine.mouches.actions import Action, Bet
from engine.mouches.moves import safe_action
from engine.mouches.state import Phase
from engine.mouches.view import MouchesView


def think(view: MouchesView, mind: Mind, chance: Chance) -> Action:
    if view.phase is Phase.BET:
        return Bet(chance.below(min(view.players[view.me].flies, 2) + 1))
    return safe_action(view)
