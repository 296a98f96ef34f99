"""What is set on the manor: pawns, weapons, footprints, names and lights. Each is drawn once."""

from functools import cache, lru_cache
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter

from cogs.cluedo.looks import Look
from cogs.cluedo.pictures import paints as p
from cogs.cluedo.pictures.geometry import OVERSAMPLING, SCALE, bounds, outline, pixel
from cogs.cluedo.pictures.manor import WALL, doorway, floor
from cogs.cluedo.pictures.paints import IN_THE_DARK, PALETTE
from cogs.cluedo.pictures.portraits import inset
from cogs.drawing.canvas import Canvas, Sketch, render_svg
from cogs.drawing.fonts import fit, font
from cogs.drawing.palette import Sprite
from engine.cluedo.layout import Layout

PLATE_HEIGHT = 38
_NAME_SIZE, _NAME_WIDTH = 29, 184
_PAWN = "M-7 -14C-19 -10 -21 4 -22 17Q-22 24 0 24Q22 24 22 17C21 4 19 -10 7 -14Z"
# Casts bring new names and pictures without end.
_kept = lru_cache(maxsize=512)


class Token(NamedTuple):
    sprite: Sprite
    shadow: Sprite | None = None

    def paste(self, picture: Image.Image, x: float, y: float) -> None:
        """Centred on a point of the painting."""
        across, down = pixel(x, y)
        left, top = across - self.sprite.width // 2, down - self.sprite.height // 2
        if self.shadow:
            darken(picture, self.shadow, left, top)
        self.sprite.paste(picture, left, top)


def darken(picture: Image.Image, shape: Sprite, left: int, top: int) -> None:
    box = left, top, left + shape.width, top + shape.height
    picture.paste(picture.crop(box).point(IN_THE_DARK), box, shape.mask)


def laid_flat(sketch: Image.Image) -> Sprite:
    """A part of the painting at the size and the slant of the picture."""
    return Sprite.of(PALETTE.reduced(sketch, pixel(*(side / OVERSAMPLING for side in sketch.size))))


def _stood_up(sketch: Image.Image) -> Sprite:
    """Smaller too, but with no slant."""
    width, height = (round(side / OVERSAMPLING * SCALE) for side in sketch.size)
    return Sprite.of(PALETTE.reduced(sketch, (width, height)))


@_kept
def pawn(suspect: Look, letter: str, *, small: bool, on_turn: bool) -> Token:
    """Its middle is the middle of its letter, or of the picture that covers it."""
    canvas = _sketch(76, 100)
    with canvas.at(38, 46, 0.82 if small else 1):
        canvas.path(_PAWN, suspect.colour, p.INK, 2.5)
        canvas.oval(0, -21, 10.5, suspect.colour, p.INK, 2.5)
        canvas.oval(-3, -24, 2.5, p.WHITE)
        canvas.text(0, 5, letter, 32, p.INK, "serif-black", within=33)
        if suspect.picture:
            canvas.oval(0, 4, 26, suspect.colour, p.INK, 2.5)
    token = _cut_out(canvas.finish(), *((p.GOLD, 4) if on_turn else (p.WHITE, 2)))
    return _with_picture(token, suspect, 40 * (0.82 if small else 1))


@_kept
def weapon(card: Look, *, small: bool) -> Token:
    canvas = _sketch(76, 76)
    radius = 20 if small else 27
    canvas.oval(38, 38, radius, p.CREAM, p.INK, 2.5)
    if card.initial or card.picture:
        canvas.text(38, 38, card.initial, 1.4 * radius, p.INK, "serif-black")
        return _with_picture(_cut_out(canvas.finish(), p.WHITE, 1.6), card, 2 * radius - 4)
    medallion = canvas.finish()
    corner = (38 - radius) * OVERSAMPLING
    medallion.alpha_composite(render_svg(card.art, 2 * radius * OVERSAMPLING), (corner, corner))
    return _cut_out(medallion, p.WHITE, 1.6)


@cache
def passage(heading: float) -> Token:
    """Stairs, with an arrow towards the corner that they lead to."""
    canvas = _sketch(48, 48)
    with canvas.at(24, 24):
        canvas.box((-20, -20, 20, 20), p.INK, p.BRASS, 3, 3)
        for step, stone in enumerate((p.STEEL, p.PEWTER, p.SLATE, p.EBONY)):
            canvas.box((-17 + step, 11 - step * 8, 17 - step, 17 - step * 8), stone)
    with canvas.at(24, 24, turn=heading):
        canvas.path("M-14 -4L2 -4 2 -11 16 0 2 11 2 4 -14 4Z", p.GOLD, p.INK, 2)
    return Token(laid_flat(canvas.finish()))


@_kept
def footprint(suspect: Look, heading: int, left: bool) -> Token:
    """`heading` is in degrees, clockwise from north."""
    canvas = _sketch(32, 32)
    with canvas.at(16, 16, turn=heading, flip=left):
        canvas.oval(6, -4, (4.6, 6.5), suspect.colour, p.INK, 2)
        canvas.oval(5, 7, 3.4, suspect.colour, p.INK, 2)
    return Token(_stood_up(canvas.finish()))


@cache
def landing() -> Token:
    """Marks a square on which the roll may end."""
    canvas = _sketch(18, 18)
    canvas.oval(9, 9, 6, p.GOLD, p.MAHOGANY, 2)
    return Token(_stood_up(canvas.finish()))


@_kept
def plate(name: str, *, lit: bool) -> Token:
    name, size = fit(name, "serif", _NAME_SIZE, _NAME_WIDTH)
    width = round(font("serif", size).getlength(name)) + 20
    canvas = _sketch(width, PLATE_HEIGHT)
    ground, ink = (p.GOLD, p.INK) if lit else (p.INK, p.CREAM)
    canvas.box((1, 1, width - 1, PLATE_HEIGHT - 1), ground, p.INK if lit else p.BRASS, 2, 7)
    canvas.text(width / 2, PLATE_HEIGHT / 2 + size / 3, name, size, ink, "serif", anchor="ms")
    return Token(_stood_up(canvas.finish()))


@cache
def glow(layout: Layout, room: str) -> Token:
    """A room's walls in gold, centred on the room."""
    box = bounds(layout, room).grown(WALL + 4)
    canvas = _sketch(*box.size)
    with canvas.at(-box.left, -box.top):
        canvas.polygon(outline(layout, room), ink=p.INK, width=WALL + 6)
        canvas.polygon(outline(layout, room), ink=p.GOLD, width=WALL + 1)
        _doors(layout, canvas, room)
    return Token(laid_flat(canvas.finish()))


@cache
def unlit(layout: Layout, room: str) -> Sprite:
    """The part of a room that goes dark, from its top left: all but its doors."""
    box = bounds(layout, room)
    canvas = _sketch(*box.size)
    with canvas.at(-box.left, -box.top):
        _doors(layout, canvas, room)
    shape = floor(layout, room)
    shape.paste(0, mask=canvas.finish())
    return laid_flat(shape)


def _with_picture(token: Token, card: Look, across: float) -> Token:
    if card.picture:
        pixels = token.sprite.pixels
        inset(pixels, card.picture, (pixels.width / 2, pixels.height / 2), across * SCALE)
    return token


def _sketch(width: int, height: int) -> Sketch:
    return Sketch(width, height, oversampling=OVERSAMPLING)


def _doors(layout: Layout, canvas: Canvas, room: str) -> None:
    for door in layout.doors:
        if door.room == room:
            doorway(canvas, door)


def _cut_out(sprite: Image.Image, rim: str, width: float) -> Token:
    """With a rim and a shadow, so that it stands out from any floor or furniture."""
    edge = _spread(sprite.getchannel("A"), width)
    cut = Image.new("RGBA", sprite.size, p.INK)
    cut.paste(rim, mask=edge)
    cut.alpha_composite(sprite)
    cut.putalpha(_spread(edge, 1.5))
    return Token(
        _stood_up(cut), _stood_up(ImageChops.offset(cut, 2 * OVERSAMPLING, 3 * OVERSAMPLING))
    )


def _spread(shape: Image.Image, by: float) -> Image.Image:
    blurred = shape.filter(ImageFilter.GaussianBlur(by * OVERSAMPLING))
    return blurred.point(lambda level: 255 * (level > 36))
