"""Hands each of a game's functions to the rules of its mode: those of a board, or flash's."""

from collections.abc import Sequence

from engine.chance import Chance
from engine.cluedo import deal as board_deal
from engine.cluedo import legality as board_legality
from engine.cluedo import rules as board_rules
from engine.cluedo.actions import Action
from engine.cluedo.flash import legality as flash_legality
from engine.cluedo.flash import rules as flash_rules
from engine.cluedo.state import State
from engine.cluedo.view import CluedoView
from engine.game import Options


def deal(options: Options, characters: Sequence[str], chance: Chance) -> State:
    setup = flash_rules.deal if options.get("mode") == "flash" else board_deal.deal
    return setup(options, characters, chance)


def apply(state: State, seat: int, action: Action, chance: Chance) -> State:
    rules = flash_rules.apply if state.mode == "flash" else board_rules.apply
    return rules(state, seat, action, chance)


def actions(view: CluedoView) -> Sequence[Action]:
    return (flash_legality.actions if view.mode == "flash" else board_legality.actions)(view)


def check(view: CluedoView, action: Action) -> None:
    (flash_legality.check if view.mode == "flash" else board_legality.check)(view, action)
