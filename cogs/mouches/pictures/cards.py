"""A card as a banner, in a gallery and as sprites. Each is drawn once."""

from collections.abc import Callable
from functools import cache

from PIL import Image

from cogs.drawing.canvas import Canvas
from cogs.drawing.outlines import arc, starburst
from cogs.mouches.pictures import dangers, specials, treats
from cogs.mouches.pictures.collage import WIDTH, finished, put
from cogs.mouches.pictures.fly import fly
from cogs.mouches.pictures.inks import CREAM, GREEN, INK, LILAC, NIGHT, RED, WHITE
from cogs.ui.text import signed
from engine.mouches.cards import Card

MOTTO_SIZE, MOTTO_WIDTH = 33, 390
BANNER_HEIGHT = 192
_POWER = "#7a4fc9"
# Each card's drawing, and the two tones of the rays behind it.
_LOOKS: dict[Card, tuple[Callable[[Canvas], None], str, str]] = {
    Card.SWEAT: (treats.sweat, "#ffd9a8", "#ffe7c6"),
    Card.EGG: (treats.egg, "#ffd978", "#ffe6a3"),
    Card.JAM: (treats.jam, "#a8e3d6", "#c6eee5"),
    Card.CAMEMBERT: (treats.camembert, "#b5d4f5", "#d0e4fa"),
    Card.COW: (treats.cow, "#b4e08f", "#cdebb2"),
    Card.COWPAT: (treats.cowpat, "#a5def5", "#c6ebfa"),
    Card.SWATTER: (dangers.swatter, "#f59f8f", "#f9b9ad"),
    Card.FLYPAPER: (dangers.flypaper, "#f59f8f", "#f9b9ad"),
    Card.SPIDER: (dangers.spider, "#e88478", "#f09d92"),
    Card.BABIES: (specials.babies, "#d8c5f5", "#e7dbfa"),
    Card.MIREILLE: (specials.mireille, "#d8c5f5", "#e7dbfa"),
    Card.SPRAY: (specials.spray, "#d8c5f5", "#e7dbfa"),
}


@cache
def banner(card: Card, name: str, motto: str) -> Image.Image:
    """`motto` has one or two lines."""
    bottom = BANNER_HEIGHT
    canvas = Canvas(WIDTH, bottom, CREAM, fineness=2)
    with canvas.at(112, bottom / 2, 0.64):
        _illustrate(canvas, card)
    canvas.polygon([(238, 0), (WIDTH, 0), (WIDTH, bottom), (220, bottom)], NIGHT)
    canvas.text(264, 46, name, 52, CREAM, "serif-black", anchor="lm", within=516)
    with canvas.at(722, 132, 0.96):
        _badge(canvas, card)
    lines = motto.splitlines()
    for index, line in enumerate(lines):
        y = 130 + 40 * (index - (len(lines) - 1) / 2)
        canvas.text(264, y, line, MOTTO_SIZE, LILAC, "italic", anchor="lm", within=MOTTO_WIDTH)
    return canvas.finish()


@cache
def chip(card: Card) -> Image.Image:
    """A sprite of a card to come: its points, or what it is for."""
    canvas = Canvas(44, 52)
    colour = RED if card.dangerous else GREEN if card.points else LILAC
    canvas.box((1, 1, 42, 50), colour, radius=7)
    if card.points:
        canvas.text(22, 25, signed(card.points), 31, WHITE)
    elif card is Card.SPRAY:
        with canvas.at(22, 28, 0.2):
            specials.can(canvas)
    else:
        with canvas.at(22, 28, 0.46):
            fly(canvas, who="mireille" if card is Card.MIREILLE else "baby")
    return canvas.finish()


@cache
def stamp(card: Card) -> Image.Image:
    """A sprite of the card, the size of a postage stamp."""
    sprite = Image.new("RGBA", (58, 58), RED if card.dangerous else INK)
    sprite.paste(_tile(card, 52), (3, 3))
    return sprite


@cache
def gallery(*shelves: tuple[Card, ...]) -> bytes:
    """Cards side by side, each kind on a shelf of its own."""
    picture = Image.new("RGB", (WIDTH, 164 * len(shelves)), NIGHT)
    for level, shelf in enumerate(shelves):
        step = min(200, (WIDTH - 24) // len(shelf))
        # From the right, so that no card covers its neighbour's points.
        for place, card in reversed(list(enumerate(shelf))):
            x = WIDTH // 2 + step * (2 * place + 1 - len(shelf)) // 2
            put(
                picture,
                miniature(card).resize((154, 144), Image.Resampling.BOX),
                x + 6,
                82 + 164 * level,
            )
    return finished(picture)


@cache
def miniature(card: Card) -> Image.Image:
    """A sprite of the card in a frame, with its points on the corner."""
    sprite = Image.new("RGBA", (176, 164))
    sprite.paste(CREAM, (8, 12, 148, 152))
    sprite.paste(_tile(card, 132), (12, 16))
    if card.points:
        corner = Canvas(*sprite.size)
        with corner.at(142, 34, 0.58):
            _badge(corner, card)
        sprite.alpha_composite(corner.finish())
    return sprite


def _tile(card: Card, size: int) -> Image.Image:
    canvas = Canvas(size, size, CREAM)
    with canvas.at(size / 2, size / 2, size / 300):
        _illustrate(canvas, card)
    return canvas.finish()


def _illustrate(canvas: Canvas, card: Card) -> None:
    draw, dark, light = _LOOKS[card]
    canvas.oval(0, 0, 300, dark)
    for angle in range(0, 360, 30):
        canvas.polygon([(0, 0), *arc(0, 0, 300, 300, angle, angle + 15)], light)
    draw(canvas)


def _badge(canvas: Canvas, card: Card) -> None:
    if card.points:
        canvas.polygon(starburst(0, 0, 46, 54, 14), RED if card.dangerous else GREEN, INK, 4)
        canvas.text(0, -1, signed(card.points), 52, WHITE)
    else:
        canvas.polygon(starburst(0, 0, 46, 54, 14), _POWER, INK, 4)
        canvas.polygon(starburst(0, 2, 15, 34, 5), WHITE)
