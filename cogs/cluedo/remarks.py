"""What the notebook says of a card: in words, and on the buttons and lists that pick one."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Literal

from cogs.cluedo.pictures.sheet import is_long
from cogs.cluedo.vocabulary import CluedoScene, button_label, label_name, listed_name
from cogs.ui.screen import Button, Choice, Control
from cogs.ui.text import clip
from cogs.ui.words import Words
from engine.cluedo.actions import Holder
from engine.cluedo.cards import Card
from engine.cluedo.notebook import Entry, Notebook

# Whose odds of holding a card a remark gives.
Chances = Literal["none", "envelope", "all"]

_DOUBTS: tuple[Entry, ...] = ("seen-lacks", "deduced-lacks", "yes", "maybe", "no")
_NOTE_LENGTH = 100
_FEW = 6


def remark(
    scene: CluedoScene,
    notebook: Notebook,
    card: Card,
    name: Callable[[int], str],
    *,
    chances: Chances = "envelope",
) -> str:
    """Such as "yours", "shown by Ana", or "25% in the envelope; not with Bob"."""
    view, words = scene.view, scene.words

    def named(holder: Holder) -> str:
        return words("envelope.the") if holder is None else name(holder)

    if card in view.face_up:
        return words("face-up")
    for holder in notebook.holders(card, "seen-has", "deduced-has"):
        entry = notebook.entry(card, holder)
        if holder is None:
            return words(f"remark-envelope.{entry}")
        if holder == view.seat:
            return words("remark.yours")
        return words("remark.revealed" if view.outcome else f"remark.{entry}", name=name(holder))

    parts = []
    if notebook.entry(card, None) in ("seen-lacks", "deduced-lacks"):
        parts.append(words(f"remark-envelope.{notebook.entry(card, None)}"))
    for holder in {"none": (), "envelope": (None,), "all": (None, *view.holders[:-1])}[chances]:
        if percent := notebook.percent(card, holder):
            key = "remark-envelope.odds" if holder is None else "remark.odds"
            parts.append(words(key, odds=odds_of(scene, notebook, percent), name=named(holder)))
    for entry in _DOUBTS:
        told = (view.seat, None) if entry.endswith("lacks") else ()
        if holders := [holder for holder in notebook.holders(card, entry) if holder not in told]:
            parts.append(words(f"remark.{entry}", names=words.join(map(named, holders))))
    return words("remark.separator").join(parts) or words("remark.blank")


def card_line(
    scene: CluedoScene, notebook: Notebook, card: Card, *, chances: Chances = "envelope"
) -> str:
    known = remark(scene, notebook, card, partial(listed_name, scene), chances=chances)
    # Not an argument of the message: with long names it would pass Fluent's limit on those.
    return f"{scene.words('card-remark', card=scene.words(f'card-{card}'))} {known}"


def hint(scene: CluedoScene, notebook: Notebook, card: Card) -> str:
    """A word or two for a button, such as "yours" or "25%"; empty if nothing is known."""
    view, words = scene.view, scene.words

    def held(*entries: Entry, mark: str = "") -> str:
        for holder in notebook.holders(card, *entries):
            if holder is None:
                return words("hint.envelope") + mark
            if holder == view.seat:
                return words("hint.yours")
            return words("hint.held", name=label_name(scene, holder)) + mark
        return ""

    if card in view.face_up:
        return words("face-up")
    if known := held("seen-has", "deduced-has"):
        return known
    if notebook.is_cleared(card):
        return words("hint.cleared")
    doubt = words("hint.doubt")
    if notebook.is_crossed_out(card):
        return held("yes", mark=doubt) or words("hint.cleared") + doubt
    if percent := notebook.percent(card, None):
        return odds_of(scene, notebook, percent)
    return held("yes", mark=doubt)


def status_emoji(scene: CluedoScene, notebook: Notebook, card: Card) -> str:
    """Lets the eye find the open cards in a list."""
    if card in scene.view.hand:
        return "🖐️"
    if notebook.entry(card, None).endswith("has"):
        return "✉️"
    return "❌" if notebook.is_crossed_out(card) else "❔"


def odds_of(scene: CluedoScene, notebook: Notebook, percent: int) -> str:
    return scene.words("percent.about" if notebook.approximate else "percent", percent=percent)


def card_buttons(
    scene: CluedoScene,
    notebook: Notebook | None,
    cards: Iterable[Card],
    control: Callable[[Card], Control],
    named: Callable[[Words, Card], str] = button_label,
) -> list[Button]:
    """The cards that may still be in the envelope come first, in colour. No notebook in public."""
    cards = list(cards)
    # So many fit a phone only two a line, which leaves no room for "about" or for who holds one.
    terse = is_long(scene.view.edition.kinds) and len(cards) > _FEW
    if terse and notebook and notebook.approximate:
        cards.sort(key=lambda card: -(notebook.percent(card, None) or 0))
    # The choice of a room has the seat's cards written above it.
    own = {*scene.view.hand} - {*(scene.view.edition.rooms if scene.view.may_move else ())}

    def button(card: Card) -> Button:
        label = named(scene.words, card)
        crossed_out = notebook and notebook.is_crossed_out(card)
        if notebook and (known := hint(scene, notebook, card)):
            is_odds = notebook.percent(card, None) and not crossed_out
            wordy = notebook.approximate if is_odds else crossed_out and card not in own
            if not (terse and wordy):
                label += f" {known}" if is_odds else f" ({known})"
        return Button(label, control(card), "secondary" if crossed_out else "primary")

    return sorted(map(button, cards), key=lambda button: button.style != "primary")


def card_choice(
    scene: CluedoScene, notebook: Notebook, card: Card, *, chosen: bool = False
) -> Choice:
    known = remark(scene, notebook, card, lambda seat: scene.sitters[seat].plain)
    emoji = status_emoji(scene, notebook, card)
    return Choice(card, scene.words(f"card-{card}"), clip(known, _NOTE_LENGTH), emoji, chosen)
