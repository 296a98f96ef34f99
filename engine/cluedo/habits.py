"""The moves made for a person: when their time runs out, or because they asked for it."""

from collections.abc import Container, Mapping, Sequence

from engine.cluedo.actions import Action, End, Show
from engine.cluedo.cards import Card
from engine.cluedo.history import Suggestion
from engine.cluedo.view import CluedoView
from engine.game import Habit

SILENCE_THAT_ENDS_A_TURN = 20.0


def discreet_card(held: Sequence[Card], seen: Container[Card | None]) -> Card:
    """A card that the suggester has already seen, if there is one."""
    return max(held, key=lambda card: card in seen)


def discreet_show(view: CluedoView) -> Show:
    return Show(discreet_card(view.showable, view.shown_to(view.current.player)))


def safe_action(view: CluedoView) -> Action:
    return discreet_show(view) if view.showable else End()


def by_habit(view: CluedoView, habits: frozenset[Habit]) -> Action | None:
    if view.showable:
        return discreet_show(view) if "show_for_me" in habits else None
    said = _just_refuted(view)
    return End() if said and said.afterwards != "stay" and "end_after_show" in habits else None


def seconds_to_end_turn(view: CluedoView, preferences: Mapping[str, str]) -> float | None:
    """The silence that ends the turn of one who suggested with the buttons, and saw a card."""
    said = _just_refuted(view)
    may = said and said.afterwards == "lapse" and preferences.get("end_after_show") != "off"
    return SILENCE_THAT_ENDS_A_TURN if may else None


def _just_refuted(view: CluedoView) -> Suggestion | None:
    if view.phase != "end" or view.seat != view.player:
        return None
    said = view.current.suggestion
    return said if said and said.shown else None
