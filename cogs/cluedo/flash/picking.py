"""The controls of flash, and a pick in three taps: the suspect, the weapon, then the room.

The last tap may close the round, so a double tap on a weapon must not fall on a room. Weapons are
therefore at the foot of their page, and rooms at the head of theirs.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from statistics import fmean

from cogs.cluedo import choices
from cogs.cluedo.buttons import history_button, notebook_button
from cogs.cluedo.illustrations import line_up
from cogs.cluedo.remarks import card_buttons
from cogs.cluedo.vocabulary import KIND_NAMES, CluedoScene, card_label
from cogs.ui.screen import BadControl, Block, Button, Control, Kind, Row, rows
from engine.cluedo.cards import Card
from engine.cluedo.flash import check_playing
from engine.cluedo.legality import check_kinds
from engine.cluedo.notebook import Notebook

# Lasting, since it is also for those who have picked and would change.
HAND_TO_PICK = Control(Kind.HAND, "pick", lasting=True)
# The mean letters of a label with which a phone's line takes three buttons, and no longer two.
_THREE_A_LINE = 7
_CROWDED = 13
_FEW = 6


def pick(*cards: Card) -> Control:
    """With all three cards, the move. With fewer, the page that asks for the next."""
    return Control.of(Kind.MOVE if len(cards) == len(KIND_NAMES) else Kind.PAGE, "pick", *cards)


def accuse_button(scene: CluedoScene) -> Button:
    return Button(scene.words("accuse"), choices.accusing(scene.view, choices.ACCUSATION))


def menu_buttons(scene: CluedoScene) -> list[Button]:
    view = scene.view
    buttons = [history_button(scene)]
    if view.seat is not None:
        buttons.append(notebook_button(scene))
    if view.seat in view.awaited:
        buttons.append(Button(scene.words("sit-out"), choices.END))
    return buttons


def next_cards(scene: CluedoScene, notebook: Notebook, *picked: Card) -> list[Row]:
    """A button for each card of the kind that comes after those picked."""
    kind, control = scene.view.edition.kinds[len(picked)], partial(pick, *picked)
    buttons = card_buttons(scene, notebook, kind, control)
    if _letters_each(buttons) > _CROWDED:
        # Grey and last is enough to say that a card is ruled out.
        out = (it for it in kind if notebook.is_crossed_out(it) and it not in scene.view.hand)
        bare: dict[Control | str, str] = {
            control(card): card_label(scene.words, card) for card in out
        }
        buttons = [replace(it, label=bare.get(it.control, it.label)) for it in buttons]
    # A phone wraps a row that is too wide, and leaves the rest of that line empty.
    if len(buttons) > _FEW:
        return rows(buttons)
    return rows(buttons, width=2 if _letters_each(buttons) > _THREE_A_LINE else 3)


def _letters_each(buttons: Sequence[Button]) -> float:
    return fmean(len(button.label) for button in buttons)


def picking_page(scene: CluedoScene, picked: Sequence[Card]) -> list[Block]:
    if len(picked) >= len(KIND_NAMES):
        raise BadControl
    check_playing(scene.view)
    check_kinds(scene.view, *picked)
    words, notebook = scene.words, Notebook(scene.view)
    buttons = next_cards(scene, notebook, *picked)
    if not picked:
        question = words("flash-ask.suspect")
        return [
            line_up(words, scene.view.edition.suspects),
            question,
            *buttons,
            Row((notebook_button(scene),)),
        ]

    named = [words(f"card-{card}.the") for card in picked]
    back = Button(words("flash-back"), pick(*picked[:-1]), emoji="↩️")
    tools = Row((back, notebook_button(scene)))
    if len(picked) == 1:
        question = words("flash-ask.weapon", suspect=named[0])
        return [line_up(words, scene.view.edition.weapons), tools, question, *buttons]
    question = words("flash-ask.room", suspect=named[0], weapon=named[1])
    below = replace(line_up(words, scene.view.edition.rooms), text=words("flash-ask.last"))
    return [question, *buttons, below, tools]
