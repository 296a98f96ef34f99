"""A card as a banner, in a gallery and as sprites. Each is drawn once."""

from collections.abc import Callable
from functools import cache

from PIL import Image

from cogs.drawing.canvas import Canvas, Sketch, arc, starburst
from cogs.drawing.palette import Sprite
from cogs.mouches.pictures import dangers, specials, treats
from cogs.mouches.pictures.collage import WIDTH, Collage, to_sprite
from cogs.mouches.pictures.fly import fly
from cogs.mouches.pictures.inks import CREAM, GREEN, INK, LILAC, NIGHT, RED, WHITE
from cogs.ui.text import signed
from engine.mouches.cards import Card

MOTTO_SIZE, MOTTO_WIDTH = 33, 390
BANNER_HEIGHT, _VIGNETTE_WIDTH = 192, 240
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


def banner(picture: Collage, card: Card, name: str, motto: str) -> None:
    """Across the top of a picture. `motto` has one or two lines."""
    picture.put(_vignette(card), _VIGNETTE_WIDTH / 2, BANNER_HEIGHT / 2)
    picture.write(name, 264, 47, 52, CREAM, 516, "serif-black", centred=False)
    picture.put(_large_badge(card), 722, 132)
    lines = motto.splitlines()
    for index, line in enumerate(lines):
        y = 131 + 40 * (index - (len(lines) - 1) / 2)
        picture.write(line, 264, y, MOTTO_SIZE, LILAC, MOTTO_WIDTH, "italic", centred=False)


@cache
def _vignette(card: Card) -> Sprite:
    right, bottom = _VIGNETTE_WIDTH, BANNER_HEIGHT
    canvas = Sketch(right, bottom, CREAM)
    with canvas.at(112, bottom / 2, 0.64):
        _illustrate(canvas, card)
    canvas.polygon([(238, 0), (right, 0), (right, bottom), (220, bottom)], NIGHT)
    return to_sprite(canvas.finish(), right)


@cache
def _large_badge(card: Card) -> Sprite:
    canvas = Sketch(112, 112)
    with canvas.at(56, 56, 0.96):
        _badge(canvas, card)
    return to_sprite(canvas.finish(), 112, NIGHT)


@cache
def chip(card: Card) -> Sprite:
    """A sprite of a card to come: its points, or what it is for."""
    canvas = Sketch(44, 52)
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
    return to_sprite(canvas.finish(), 44, NIGHT)


@cache
def stamp(card: Card) -> Sprite:
    """A sprite of the card, the size of a postage stamp."""
    return to_sprite(_framed(card, 58, 3, RED if card.dangerous else INK), 58)


@cache
def gallery(*shelves: tuple[Card, ...]) -> bytes:
    """Cards side by side, each kind on a shelf of its own."""
    picture = Collage(164 * len(shelves), NIGHT)
    for level, shelf in enumerate(shelves):
        step = min(200, (WIDTH - 24) // len(shelf))
        # From the right, so that no card covers its neighbour's points.
        for place, card in reversed(list(enumerate(shelf))):
            x = WIDTH // 2 + step * (2 * place + 1 - len(shelf)) // 2
            picture.put(miniature(card, 154), x + 6, 82 + 164 * level)
    return picture.png()


@cache
def miniature(card: Card, width: int) -> Sprite:
    """A sprite of the card in a frame, with its points on the corner."""
    corner = Sketch(176, 164)
    if card.points:
        with corner.at(142, 34, 0.58):
            _badge(corner, card)
    badge = corner.finish()
    sprite, zoom = Image.new("RGBA", badge.size), badge.width // 176
    sprite.paste(_framed(card, 140, 4, CREAM), (8 * zoom, 12 * zoom))
    return to_sprite(Image.alpha_composite(sprite, badge), width, NIGHT)


def _framed(card: Card, size: int, margin: int, frame: str) -> Image.Image:
    canvas = Sketch(size, size, CREAM)
    with canvas.at(size / 2, size / 2, (size - 2 * margin) / 300):
        _illustrate(canvas, card)
    canvas.box((0, 0, size, size), ink=frame, width=2 * margin)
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
