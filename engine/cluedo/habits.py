"""The moves made for a person: when their time runs out, or because they asked for it."""

from engine.cluedo.actions import Action, End, Show
from engine.cluedo.view import CluedoView
from engine.game import Habit


def discreet_show(view: CluedoView) -> Show:
    """Shows a card that the suggester has already seen, if there is one."""
    seen = view.shown_to(view.current.player)
    return Show(max(view.showable, key=lambda card: card in seen))


def safe_action(view: CluedoView) -> Action:
    return discreet_show(view) if view.showable else End()


def by_habit(view: CluedoView, habits: frozenset[Habit]) -> Action | None:
    if view.showable:
        return discreet_show(view) if "show_for_me" in habits else None
    said = view.current.suggestion
    was_shown = view.phase == "end" and view.seat == view.player and said and said.shown
    return End() if was_shown and "end_after_show" in habits else None
