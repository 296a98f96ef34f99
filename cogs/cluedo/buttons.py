"""The buttons of the player on turn, on the table and in their hand.

A double tap must not end a turn. So `End turn` is always in the only row of its screen, and no
screen that leads to it has its moves in its first row, or as low as that row comes once wrapped.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from cogs.cluedo import choices
from cogs.cluedo.remarks import card_buttons, hint
from cogs.cluedo.vocabulary import CluedoScene
from cogs.ui.screen import Block, Button, Choice, Menu, Row, rows
from cogs.ui.words import Words
from engine.cluedo.cards import Card
from engine.cluedo.notebook import Notebook

# When no room is within reach, so many of the closest get a button. A list holds the rest.
_CLOSEST = 2


def table_buttons(scene: CluedoScene) -> list[Block]:
    """A turn begins on the table and goes on in the hand, so the two never offer the same move."""
    view, words = scene.view, scene.words
    if view.phase == "start":
        first = rows([*_moves(scene), _accuse(scene)])
        return [*(destinations(scene, None) if view.may_move else ()), *first]
    refuted = (said := view.current.suggestion) and said.refuter is not None
    step = "see" if view.phase == "end" and refuted else view.phase
    onwards = Button(words(f"to-hand.{step}"), choices.to_hand(step), "primary")
    # The first place is where the hand has End turn.
    return [Row((history_button(scene), onwards) if view.phase == "end" else (onwards,))]


def hand_buttons(scene: CluedoScene, notebook: Notebook, *, history: bool = False) -> list[Block]:
    view = scene.view
    picks: Sequence[Block] = ()
    if view.may_move:
        picks = destinations(scene, notebook)
    elif view.phase == "suggest":
        picks = suspect_rows(scene, notebook)
    moves, accuse = _moves(scene), _accuse(scene)
    # The manor leaves no room for it, and a walk teaches nothing.
    walking = view.phase == "walk" or (view.phase == "end" and not view.current.suggestion)
    look_up = [] if walking else reading_buttons(scene, history=history)
    if notebook.solved:
        first = rows([replace(accuse, style="primary"), *_grey([*moves, *look_up])])
        return [*first, *(Row(_grey(b.buttons)) if isinstance(b, Row) else b for b in picks)]
    return [*picks, *([] if view.phase == "walk" else rows([*moves, accuse, *look_up]))]


def suspect_rows(scene: CluedoScene, notebook: Notebook) -> list[Row]:
    suspects = scene.view.edition.suspects
    return in_three_rows(card_buttons(scene, notebook, suspects, choices.weapons_for))


def in_three_rows(buttons: Sequence[Button]) -> list[Row]:
    """A phone shows two a line, so a row of four wraps evenly."""
    return rows(buttons, width=2 if len(buttons) <= 6 else 4)


def notebook_button(scene: CluedoScene) -> Button:
    return Button(scene.words("notebook"), choices.NOTEBOOK)


def history_button(scene: CluedoScene) -> Button:
    return Button(scene.words("history"), choices.page("history"))


def reading_buttons(scene: CluedoScene, *, history: bool) -> list[Button]:
    """History is behind Menu, unless the screen has left some of it out."""
    return [notebook_button(scene), *([history_button(scene)] if history else [])]


def menu_buttons(scene: CluedoScene) -> list[Button]:
    view = scene.view
    buttons = [history_button(scene)]
    if view.seat is not None:
        buttons.append(notebook_button(scene))
    if view.seat in view.awaited and view.phase in ("start", "walk", "suggest"):
        buttons.append(_accuse(scene))
        key = "skip-turn" if view.phase == "start" else "end-turn"
        buttons.append(Button(scene.words(key), choices.END))
    return buttons


def _moves(scene: CluedoScene) -> list[Button]:
    """Those that take no card."""
    view, words = scene.view, scene.words
    buttons = []
    if view.may_roll:
        buttons.append(Button(words("roll"), choices.ROLL, "primary", "🎲"))
        if room := view.passages.get(view.place):
            label = words("passage", room=words(f"card-{room}.the"), name=words(f"card-{room}"))
            buttons.append(Button(label, choices.PASSAGE))
    if view.phase == "start" and view.may_suggest:
        buttons.append(Button(words("suggest-here"), choices.SUSPECTS))
    if view.phase == "end":
        if view.current.shut_in:
            buttons.append(choices.disabled(words("no-way-out"), "walk"))
        buttons.append(Button(words("end-turn"), choices.END, "primary"))
    return buttons


def _accuse(scene: CluedoScene) -> Button:
    return Button(scene.words("accuse"), choices.ACCUSATION)


def _grey(buttons: Sequence[Button]) -> tuple[Button, ...]:
    return tuple(replace(button, style="secondary") for button in buttons)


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
    for room in (room for room in scene.view.edition.rooms if room != view.place):
        dice = view.current.dice
        approach = dice and scene.view.edition.board.towards(
            view.place, sum(dice), view.occupied, room
        )
        if approach and approach.left:
            label = words("towards.steps", room=words(f"card-{room}.the"), steps=approach.left)
            end = approach.path[-1]
            found.append(
                Route(room, label, approach.left, end if end in scene.view.edition.rooms else None)
            )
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
        closest = card_buttons(scene, notebook, rooms, choices.go_to, _towards)
        blocks, far = [Row((nowhere,)), *rows(closest)], far[_CLOSEST:]
    if far:
        options = [_choice(scene, notebook, route) for route in far]
        blocks.append(Menu(words("towards.another"), choices.MOVE, options))
    return blocks


def _towards(words: Words, room: Card) -> str:
    return words("towards", room=words(f"card-{room}"), the=words(f"card-{room}.the"))


def _choice(scene: CluedoScene, notebook: Notebook | None, route: Route) -> Choice:
    words = scene.words
    notes = [
        hint(scene, notebook, route.room) if notebook else None,
        route.stopover and words("stopover", room=words(f"card-{route.stopover}.in")),
    ]
    return Choice(route.room, route.label, ", ".join(filter(None, notes)) or None)
