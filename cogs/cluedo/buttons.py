"""The buttons of the player on turn, on the table and in their hand.

A double tap must not end a turn. So `End turn` is always in the only row of its screen, and no
screen that leads to it has its moves in its first row, or as low as that row comes once wrapped.
"""

from collections.abc import Sequence
from dataclasses import replace

from cogs.cluedo import choices
from cogs.cluedo.pickers import card_buttons
from cogs.cluedo.routes import destinations
from cogs.cluedo.vocabulary import CluedoScene
from cogs.ui.screen import Block, Button, Row, rows
from engine.cluedo.cards import SUSPECTS
from engine.cluedo.notebook import Notebook


def table_buttons(scene: CluedoScene) -> list[Block]:
    view, words = scene.view, scene.words
    if view.phase == "show":
        return [Row((Button(words("choose-card"), choices.HAND_TO_SHOW, "primary", "🃏"),))]
    buttons = [] if view.phase == "walk" else [*_moves(scene), _accuse(scene)]
    if view.phase == "suggest":
        buttons.insert(0, Button(words("suggest"), choices.HAND_TO_SUGGEST, "primary", "💬"))
    if (said := view.current.suggestion) and said.refuter is not None:
        buttons.append(Button(words("see-card"), choices.HAND_TO_LOOK))
    return [*(destinations(scene, None) if view.may_move else ()), *rows(buttons)]


def hand_buttons(scene: CluedoScene, notebook: Notebook) -> list[Block]:
    view = scene.view
    picks: Sequence[Block] = ()
    if view.may_move:
        picks = destinations(scene, notebook)
    elif view.phase == "suggest":
        picks = suspect_rows(scene, notebook)
    moves, accuse = _moves(scene), _accuse(scene)
    # The manor leaves no room for it, and a walk teaches nothing.
    walking = view.phase == "walk" or (view.phase == "end" and not view.current.suggestion)
    look_up = [] if walking else [notebook_button(scene)]
    if notebook.solved:
        first = Row((replace(accuse, style="primary"), *_grey([*moves, *look_up])))
        return [first, *(Row(_grey(b.buttons)) if isinstance(b, Row) else b for b in picks)]
    return [*picks, *([] if view.phase == "walk" else [Row((*moves, accuse, *look_up))])]


def suspect_rows(scene: CluedoScene, notebook: Notebook) -> list[Row]:
    return rows(card_buttons(scene, notebook, SUSPECTS, choices.weapons_for), width=2)


def notebook_button(scene: CluedoScene) -> Button:
    return Button(scene.words("notebook"), choices.NOTEBOOK)


def history_button(scene: CluedoScene) -> Button:
    return Button(scene.words("history"), choices.page("history"))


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
    if view.phase == "start" and view.mode == "classic":
        buttons.append(Button(words("roll"), choices.ROLL, "primary", "🎲"))
        if room := view.passages.get(view.place):
            label = words("passage", room=words(f"card-{room}.the"))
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
