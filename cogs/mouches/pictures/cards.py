"""A card as a banner, as a thumbnail and as a sprite. Each is drawn once."""

from collections.abc import Callable
from functools import cache

from PIL import Image

from cogs.drawing.canvas import Canvas
from cogs.drawing.outlines import arc, starburst
from cogs.drawing.png import png
from cogs.mouches.pictures import dangers, specials, treats
from cogs.mouches.pictures.inks import CREAM, GREEN, INK, RED, WHITE
from engine.mouches.cards import Card

MOTTO_SIZE, MOTTO_WIDTH = 32, 318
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


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−")


@cache
def banner(card: Card, name: str, motto: str) -> bytes:
    """`motto` has one or two lines."""
    canvas = Canvas(800, 280, CREAM, fineness=2)
    with canvas.at(150, 140, 0.92):
        _illustrate(canvas, card)
    canvas.polygon([(322, 0), (800, 0), (800, 280), (298, 280)], CREAM)
    canvas.line([(322, 0), (298, 280)], INK, 6)
    canvas.text(556, 62, name, 54, INK, "serif-black", within=440)
    with canvas.at(388, 184, 1.2):
        _badge(canvas, card)
    lines = motto.splitlines()
    for index, line in enumerate(lines):
        y = 184 + 42 * (index - (len(lines) - 1) / 2)
        canvas.text(470, y, line, MOTTO_SIZE, "#6b4630", "italic", anchor="lm", within=MOTTO_WIDTH)
    return png(canvas.finish(), effort=6)


@cache
def thumbnail(card: Card) -> bytes:
    return png(_tile(card, 240), effort=6)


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
