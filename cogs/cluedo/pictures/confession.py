"""What the culprit says when the envelope is opened."""

from cogs.ui.words import Words
from engine.cluedo.cards import Trio


def confession(words: Words, cards: Trio) -> str:
    """A motive, a place, a weapon and a last word, in plain text between quotation marks."""
    suspect, weapon, room = cards
    return words(
        "confession",
        motive=words(f"confession-{suspect}"),
        room=words(f"confession-room.{room}"),
        weapon=words(f"confession-weapon.{weapon}"),
        parting=words(f"confession-{suspect}.parting"),
    )
