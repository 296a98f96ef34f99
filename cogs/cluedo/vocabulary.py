"""How cards, pawns, places and players are named on Cluedo's screens."""

from collections.abc import Callable, Iterable
from functools import partial

from cogs.cluedo import looks
from cogs.cluedo.looks import drawn_name, look
from cogs.table.presenter import Scene
from cogs.ui.text import label
from cogs.ui.words import Words
from engine.cluedo.cards import Card, Trio
from engine.cluedo.edition import EDITIONS
from engine.cluedo.view import CluedoView

CluedoScene = Scene[CluedoView]

LOCALES, KIND_NAMES = looks.LOCALES, looks.KIND_NAMES
# As the editions have them, for where there is no game: a lobby, and the daily case.
EMOJI = {card: emoji for it in EDITIONS.values() for card, emoji in it.emoji.items()}
_LABEL_NAME, _CAST_LABEL = 8, 16
_NUMBERS = (*(f"{digit}\ufe0f\u20e3" for digit in range(1, 10)), "🔟")


def card_label(words: Words, card: Card) -> str:
    """A card's name where room is short: a suspect goes by their surname."""
    return words(f"card-{card}.short" if look(words, card).kind == "suspect" else f"card-{card}")


def button_label(words: Words, card: Card) -> str:
    """A name from a cast is cut, to leave room for what the notebook says of it."""
    name = card_label(words, card)
    return label(name, _CAST_LABEL) if look(words, card).name else name


def card_labels(words: Words, cards: Iterable[Card]) -> str:
    return ", ".join(card_label(words, card) for card in cards)


def card_list(words: Words, cards: Iterable[Card]) -> str:
    return ", ".join(words(f"card-{card}") for card in cards)


def trio(words: Words, cards: Trio) -> str:
    """Such as "Mrs White in the Hall with the Rope"."""
    suspect, weapon, room = cards
    return words(
        "trio",
        suspect=words(f"card-{suspect}.the"),
        weapon=words(f"card-{weapon}.with"),
        room=words(f"card-{room}.in"),
    )


def whereabouts(scene: CluedoScene, place: str) -> str:
    """Such as "in the Hall", or "on H12, 2 steps from the Hall"."""
    words, edition = scene.words, scene.view.edition
    if place in edition.rooms:
        return words(f"card-{place}.in")
    room = edition.board.nearest_room(place)
    steps = edition.board.distance(place, room)
    return words("on-square", square=place, steps=steps, room=words(f"card-{room}.from"))


def pawn(scene: CluedoScene, seat: int) -> str:
    """In flash, which has no pawns, the seat's number."""
    character = scene.view.characters[seat]
    return look(scene.words, character).emoji if character else _NUMBERS[seat]


def is_own_suspect(scene: CluedoScene, seat: int) -> bool:
    """Whether a seat's pawn bears its player's name, as where the players are the cast."""
    return drawn_name(scene.words, scene.view.characters[seat]) == scene.sitters[seat].plain


def dated_words(scene: CluedoScene) -> Callable[..., str]:
    """For messages that speak of turns, which in flash are rounds."""
    return partial(scene.words, unit=scene.view.mode.unit)


def turn_title(scene: CluedoScene, number: int, *, bold: bool = False) -> str:
    title = scene.words("turn-number", turn=number)
    return f"{pawn(scene, scene.view.turns[number - 1].player)} {f'**{title}**' if bold else title}"


def listed_name(scene: CluedoScene, seat: int) -> str:
    return scene.sitters[seat].listed


def label_name(scene: CluedoScene, seat: int) -> str:
    """A name for a button, where a long one gives way to its few letters."""
    sitter = scene.sitters[seat]
    return sitter.plain if len(sitter.plain) <= _LABEL_NAME else sitter.short or sitter.plain
