"""The controls that only flash has. Those of a pick close with its round."""

from cogs.cluedo import choices
from cogs.cluedo.buttons import history_button, notebook_button
from cogs.cluedo.vocabulary import CluedoScene
from cogs.ui.screen import Button, Control, Kind
from engine.cluedo.cards import KINDS, Card

# Lasting, since it is also for those who have picked and would change.
HAND_TO_PICK = Control(Kind.HAND, "pick", lasting=True)


def pick(*cards: Card) -> Control:
    """With all three cards, the move. With fewer, the page that asks for the next."""
    return Control.of(Kind.MOVE if len(cards) == len(KINDS) else Kind.PAGE, "pick", *cards)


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
