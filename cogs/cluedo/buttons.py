"""The buttons of the player on turn, the same on the table and in their hand."""

from typing import NamedTuple

from cogs.cluedo import choices
from cogs.cluedo.vocabulary import EMOJI, CluedoScene
from cogs.ui.screen import Block, Button, Choice, Menu, rows
from engine.cluedo import board
from engine.cluedo.cards import ROOMS, Card

# Rooms out of reach get a button, closest first, until there are this many, and one at least.
# A menu holds the rest, to spare a phone's screen.
_FEWEST_BUTTONS = 3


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
            label = words("towards", room=words(f"card-{room}.the"), steps=approach.left)
            end = approach.path[-1]
            found.append(Route(room, label, approach.left, end if end in ROOMS else None))
        else:
            found.append(Route(room, words(f"card-{room}"), 0))
    return sorted(found, key=lambda route: route.left)


def turn_buttons(scene: CluedoScene, *, may_skip: bool = False) -> list[Block]:
    view, words = scene.view, scene.words
    buttons = []
    if view.phase == "start" and view.mode == "classic":
        buttons.append(Button(words("roll"), choices.ROLL, "primary", "🎲"))
        if room := view.passages.get(view.place):
            label = words("passage", room=words(f"card-{room}.the"))
            buttons.append(Button(label, choices.PASSAGE, "primary", "🗝️"))
    if view.may_suggest:
        buttons.append(Button(words("suggest"), choices.SUGGESTION_FORM, "primary", "💬"))
    if view.phase in ("suggest", "end"):
        done = view.phase == "end"
        buttons.append(Button(words("end-turn"), choices.END, "primary" if done else "secondary"))
    elif may_skip:
        buttons.append(Button(words("skip-turn"), choices.END))
    buttons.append(Button(words("accuse"), choices.ACCUSATION_FORM, emoji="⚖️"))
    return [*(_destinations(scene) if view.may_move else ()), *rows(buttons)]


def _destinations(scene: CluedoScene) -> list[Block]:
    words, every = scene.words, routes(scene)
    within = [route for route in every if not route.left]
    cut = max(len(within) + 1, _FEWEST_BUTTONS)
    blocks: list[Block] = [
        *rows((_button(route) for route in within), width=4),
        *rows(_button(route) for route in every[len(within) : cut]),
    ]
    if far := every[cut:]:
        options = [
            Choice(room, label, stop and words("stopover", room=words(f"card-{stop}.in")))
            for room, label, _, stop in far
        ]
        blocks.append(Menu(words("towards-another"), choices.MOVE, options))
    return blocks


def _button(route: Route) -> Button:
    control = choices.move("move", route.room)
    if route.left:
        return Button(route.label, control)
    return Button(route.label, control, "success", EMOJI[route.room])
