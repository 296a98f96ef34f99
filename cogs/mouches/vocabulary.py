"""How players, points and cards are named on the game's screens."""

from cogs.drawing.fonts import drawable
from cogs.table.presenter import Scene
from cogs.ui.text import signed
from cogs.ui.words import Words
from engine.mouches.cards import Card
from engine.mouches.view import MouchesView

MouchesScene = Scene[MouchesView]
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


def names(scene: MouchesScene) -> list[str]:
    """For markdown."""
    return [sitter.name for sitter in scene.sitters]


def plain_names(scene: MouchesScene) -> list[str]:
    """For labels and alt text."""
    return [sitter.plain for sitter in scene.sitters]


def drawn_names(scene: MouchesScene) -> list[str]:
    return [
        drawable(sitter.plain, scene.words("drawn-seat", number=number))
        for number, sitter in enumerate(scene.sitters, 1)
    ]


def points(scene: MouchesScene, seat: int) -> str:
    score = scene.view.players[seat].points
    return scene.words("points", score=str(score).replace("-", "−"), size=abs(score))


def card_name(words: Words, card: Card) -> str:
    return words(f"card-{card}")


def card_title(words: Words, card: Card) -> str:
    return f"{EMOJI[card]} {card_name(words, card)}"


def card_worth(words: Words, card: Card) -> str:
    """Its points or, as a special card has none, its name."""
    return signed(card.points) if card.points else card_name(words, card)
