"""How a card is named and explained."""

from cogs.ui.text import signed
from cogs.ui.words import Words
from engine.mouches.cards import Card

EMOJI = {
    Card.SWEAT: "💧",
    Card.EGG: "🍳",
    Card.JAM: "🍓",
    Card.CAMEMBERT: "🧀",
    Card.COW: "🐮",
    Card.COWPAT: "💩",
    Card.SWATTER: "💥",
    Card.FLYPAPER: "📜",
    Card.SPIDER: "🕷️",
    Card.BABIES: "🍼",
    Card.MIREILLE: "🎀",
    Card.SPRAY: "☠️",
}


def name(words: Words, card: Card) -> str:
    return words(f"card-{card}")


def title(words: Words, card: Card) -> str:
    return f"{EMOJI[card]} {name(words, card)}"


def worth(words: Words, card: Card) -> str:
    """Its points or, as a special card has none, its name."""
    return signed(card.points) if card.points else name(words, card)
