"""What autocomplete proposes, from the scene of the person who is typing."""

from cogs.cluedo.choices import card_named, folded
from cogs.cluedo.forms import holder_choices
from cogs.cluedo.routes import routes
from cogs.cluedo.vocabulary import CluedoScene, whereabouts
from cogs.ui.screen import Choice
from engine.cluedo.board import SQUARES
from engine.cluedo.cards import ROOMS

_MOST = 25


def places(scene: CluedoScene, typed: str) -> list[Choice]:
    """Rooms, closest first, then the squares on which the dice can end."""
    view, words = scene.view, scene.words
    if view.seat == view.player and view.may_move:
        rooms = [Choice(route.room, route.label) for route in routes(scene)]
        squares = sorted(view.walks().keys() - set(ROOMS)) if typed.strip() else []
        return _matching(rooms + [Choice(s, whereabouts(words, s)) for s in squares], typed)
    return _matching([Choice(room, words(f"card-{room}")) for room in ROOMS], typed)


def cards_to_show(scene: CluedoScene, typed: str) -> list[Choice]:
    cards = [Choice(card, scene.words(f"card-{card}")) for card in scene.view.showable]
    return _matching(cards, typed)


def holders(scene: CluedoScene, typed: str) -> list[Choice]:
    numbered = [Choice(one.value, f"{one.value} · {one.label}") for one in holder_choices(scene)]
    return _matching(numbered, typed)


def _matching(choices: list[Choice], typed: str) -> list[Choice]:
    named, wanted = card_named(typed), folded(typed)

    def matches(choice: Choice) -> bool:
        # A square's label names the nearest room, which is not what is being typed.
        name = choice.value if choice.value in SQUARES else choice.label
        return choice.value == named or wanted in folded(name)

    return [choice for choice in choices if matches(choice)][:_MOST]
