"""How cards, pawns, places and players are named on Cluedo's screens."""

from collections.abc import Iterable
from pathlib import Path

from cogs.table.presenter import Scene
from cogs.ui.text import escaped
from cogs.ui.words import Words
from engine.cluedo import board
from engine.cluedo.cards import ROOMS, Card, Trio
from engine.cluedo.view import CluedoView

CluedoScene = Scene[CluedoView]

LOCALES = Path(__file__).parent / "locales"
# The name of each kind of card, as a field of a form and an option of a command.
KIND_NAMES = ("suspect", "weapon", "room")
PAWNS = {
    "rose": "🔴",
    "moutarde": "🟡",
    "leblanc": "⚪",
    "olive": "🟢",
    "pervenche": "🔵",
    "violet": "🟣",
}
EMOJI = PAWNS | {
    "candlestick": "🕯️",
    "wrench": "🔧",
    "rope": "🪢",
    "lead_pipe": "🏏",
    "dagger": "🗡️",
    "revolver": "🔫",
    "hall": "🚪",
    "lounge": "🛋️",
    "dining_room": "🍽️",
    "kitchen": "🍳",
    "ballroom": "🎹",
    "conservatory": "🌿",
    "billiard_room": "🎱",
    "library": "📚",
    "study": "🖋️",
}
_BRIEF_NAME = 14


def card_list(words: Words, cards: Iterable[Card]) -> str:
    return ", ".join(words(f"card-{card}") for card in cards)


def trio(words: Words, cards: Trio) -> str:
    """Such as "Mrs White in the Hall with the Rope"."""
    suspect, weapon, room = cards
    return words(
        "trio",
        suspect=words(f"card-{suspect}.the"),
        weapon=words(f"card-{weapon}.the"),
        room=words(f"card-{room}.in"),
    )


def whereabouts(words: Words, place: str) -> str:
    """Such as "in the Hall", or "on H12, 2 steps from the Hall"."""
    if place in ROOMS:
        return words(f"card-{place}.in")
    room = board.nearest_room(place)
    steps = board.distance(place, room)
    return words("on-square", square=place, steps=steps, room=words(f"card-{room}.from"))


def pawn(scene: CluedoScene, seat: int) -> str:
    return PAWNS[scene.view.characters[seat]]


def full_name(scene: CluedoScene, seat: int) -> str:
    return scene.sitters[seat].name


def brief_name(scene: CluedoScene, seat: int) -> str:
    """A name in markdown, for lists that repeat it many times."""
    return escaped(scene.sitters[seat].plain, _BRIEF_NAME)


def fitting(lines: Iterable[str], room: int) -> list[str]:
    """As many of the first lines as fit in so many characters."""
    kept = []
    for line in lines:
        room -= len(line) + 1
        if room < 0:
            break
        kept.append(line)
    return kept
