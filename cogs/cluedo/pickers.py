"""Buttons and lists for picking a card, which in private say what the notebook knows of it."""

from collections.abc import Callable, Iterable

from cogs.cluedo.remarks import hint, remark, status_emoji
from cogs.cluedo.vocabulary import CluedoScene, card_label
from cogs.ui.screen import Button, Choice, Control
from cogs.ui.text import clip
from engine.cluedo.cards import Card
from engine.cluedo.notebook import Notebook

_NOTE_LENGTH = 100


def card_buttons(
    scene: CluedoScene,
    notebook: Notebook | None,
    cards: Iterable[Card],
    control: Callable[[Card], Control],
) -> list[Button]:
    """The cards that may still be in the envelope come first, in colour. No notebook in public."""

    def button(card: Card) -> Button:
        label = card_label(scene.words, card)
        if notebook and (known := hint(scene, notebook, card)):
            label += f" {known}" if notebook.percent(card, None) else f" ({known})"
        cleared = notebook and notebook.is_cleared(card)
        return Button(label, control(card), "secondary" if cleared else "primary")

    return sorted(map(button, cards), key=lambda button: button.style != "primary")


def card_choice(
    scene: CluedoScene, notebook: Notebook, card: Card, *, chosen: bool = False
) -> Choice:
    known = remark(scene, notebook, card, lambda seat: scene.sitters[seat].plain)
    emoji = status_emoji(scene, notebook, card)
    return Choice(card, scene.words(f"card-{card}"), clip(known, _NOTE_LENGTH), emoji, chosen)
