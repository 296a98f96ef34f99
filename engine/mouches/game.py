"""Comme des mouches, as a table sees it."""

from engine.game import Game
from engine.mouches.actions import Action
from engine.mouches.cards import ROUNDS, SHORT_ROUNDS
from engine.mouches.computers.minds import think
from engine.mouches.moves import actions, safe_action
from engine.mouches.rules import abandon, apply, start
from engine.mouches.state import HOUSE_RULES, State
from engine.mouches.view import MouchesView, view

GAME: Game[State, Action, MouchesView] = Game(
    id="mouches",
    seats=range(2, 6),
    options={
        "calls": ("turns", "race"),
        "rules": tuple(HOUSE_RULES),
        "rounds": (str(ROUNDS), str(SHORT_ROUNDS)),
    },
    implies={("rules", "original"): {"calls": "race"}},
    usual_minutes=lambda options, seats: 1.5 * int(options["rounds"]),
    state_type=State,
    action_type=Action,
    start=start,
    apply=apply,
    abandon=abandon,
    view=view,
    actions=actions,
    safe_action=safe_action,
    think=think,
)
