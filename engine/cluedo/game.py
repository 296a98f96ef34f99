"""Cluedo, as a table carries it."""

from typing import get_args

from engine.cluedo.actions import Action
from engine.cluedo.cards import SUSPECTS
from engine.cluedo.common_rules import abandon
from engine.cluedo.computers.think import think
from engine.cluedo.deal import SEATS
from engine.cluedo.flash.variant import FLASH
from engine.cluedo.habits import by_habit, lapse, safe_action
from engine.cluedo.modes import actions, apply, deal
from engine.cluedo.state import Mode, Notes, Rules, State
from engine.cluedo.view import CluedoView, view_of
from engine.game import Game

GAME: Game[State, Action, CluedoView] = Game(
    id="cluedo",
    seats=SEATS,
    characters=SUSPECTS,
    options={"mode": get_args(Mode), "notes": get_args(Notes), "rules": get_args(Rules)},
    preferences={"show_for_me": ("off", "on"), "end_after_show": ("auto", "on", "off")},
    variants={("mode", "flash"): FLASH},
    state_type=State,
    action_type=Action,
    start=deal,
    apply=apply,
    abandon=abandon,
    view=view_of,
    actions=actions,
    safe_action=safe_action,
    think=think,
    by_habit=by_habit,
    lapse=lapse,
)
