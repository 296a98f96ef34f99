"""Where the player on turn may go, and the controls that take them there."""

from dataclasses import replace
from typing import NamedTuple

from cogs.cluedo import choices
from cogs.cluedo.pickers import card_buttons
from cogs.cluedo.remarks import hint
from cogs.cluedo.vocabulary import CluedoScene
from cogs.ui.screen import Block, Choice, Menu, Row, rows
from engine.cluedo import board
from engine.cluedo.cards import ROOMS, Card
from engine.cluedo.notebook import Notebook

# When no room is within reach, so many of the closest get a button. A list holds the rest.
_CLOSEST = 2


class Route(NamedTuple):
    room: Card
    label: str
    # The steps still to walk once this turn's are spent.
    left: int
    # Another room, in which the walk would end.
    stopover: Card | None = None


def routes(scene: CluedoScene) -> list[Route]:
    """Every room that the player on turn may head for, closest first."""
    view, words = scene.view, scene.words
    found = []
    for room in (room for room in ROOMS if room != view.place):
        dice = view.current.dice
        approach = dice and board.towards(view.place, sum(dice), view.occupied, room)
        if approach and approach.left:
            label = words("towards.steps", room=words(f"card-{room}.the"), steps=approach.left)
            end = approach.path[-1]
            found.append(Route(room, label, approach.left, end if end in ROOMS else None))
        else:
            found.append(Route(room, words(f"card-{room}"), 0))
    return sorted(found, key=lambda route: route.left)


def destinations(scene: CluedoScene, notebook: Notebook | None) -> list[Block]:
    words, every = scene.words, routes(scene)
    within = [route.room for route in every if not route.left]
    far = every[len(within) :]
    blocks: list[Block]
    if within:
        blocks = [*rows(card_buttons(scene, notebook, within, choices.go_to), width=4)]
    else:
        # It holds the place that End turn is about to take.
        nowhere = choices.disabled(words("out-of-reach"), "walk")
        rooms = [route.room for route in far[:_CLOSEST]]
        closest = (
            replace(button, label=words("towards", room=button.label))
            for button in card_buttons(scene, notebook, rooms, choices.go_to)
        )
        blocks, far = [Row((nowhere,)), *rows(closest)], far[_CLOSEST:]
    if far:
        options = [_choice(scene, notebook, route) for route in far]
        blocks.append(Menu(words("towards.another"), choices.MOVE, options))
    return blocks


def _choice(scene: CluedoScene, notebook: Notebook | None, route: Route) -> Choice:
    words = scene.words
    notes = [
        hint(scene, notebook, route.room) if notebook else None,
        route.stopover and words("stopover", room=words(f"card-{route.stopover}.in")),
    ]
    return Choice(route.room, route.label, ", ".join(filter(None, notes)) or None)
