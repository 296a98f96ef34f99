"""One card: its art in the frame from `art/`, and its name in the reader's language."""

import cmath
import math
from functools import cache, lru_cache
from pathlib import Path

from PIL import Image

from cogs.cluedo.looks import Look
from cogs.cluedo.pictures import paints as p
from cogs.cluedo.pictures.paints import PALETTE
from cogs.cluedo.pictures.portraits import inset
from cogs.drawing.canvas import Sketch, render_svg
from cogs.drawing.fonts import font, lettering
from cogs.drawing.palette import CLEAR, Sprite

ART = Path(__file__).parent / "art"
# Measures on `frame.svg`, which is 120 wide.
_FRAME, _WINDOW, _NAME_WIDTH, _NAME_SIZE = 120, 110, 110, 21
# From the middle of the frame up to that of its window, and across the disc that a cast fills.
_RISE, _DISC = 20, 92
_LONGEST_LINE = 14
# The width at which a card is sketched, once for all its sizes.
SKETCH = 408


@lru_cache(maxsize=256)
def card_face(card: Look, name: str, width: int, tilt: int = 0) -> Sprite:
    """`tilt` is in degrees, clockwise."""
    face, scale = _nameless(card).copy(), SKETCH / _FRAME
    for text, size, middle in name_lines(card, name):
        line = lettering(text, "serif-black", round(size * scale), round(_NAME_WIDTH * scale))
        corner = (SKETCH - line.width) // 2, round(middle * scale - line.height / 2)
        face.paste(PALETTE.index(p.INK), corner, line.convert("1", dither=Image.Dither.NONE))
    face = face.rotate(-tilt, expand=True, fillcolor=CLEAR)
    across, down = (round(side * width / SKETCH) for side in face.size)
    pixels = PALETTE.reduced(face, (across, down))
    if card.picture:
        shift = cmath.rect(_RISE * width / _FRAME, math.radians(tilt - 90))
        centre = across / 2 + shift.real, down / 2 + shift.imag
        inset(pixels, card.picture, centre, _DISC * width / _FRAME, tilt)
    return Sprite.of(pixels)


@lru_cache(maxsize=64)
def _nameless(card: Look) -> Image.Image:
    margin = SKETCH * (_FRAME - _WINDOW) // (2 * _FRAME)
    frame = _layer("frame", SKETCH)
    face = Image.new("P", frame.pixels.size, CLEAR)
    if card.kind == "weapon":
        face.paste(_layer("weapon-ground", SKETCH - 2 * margin).pixels, (margin, margin))
    side = SKETCH - 2 * margin
    drawn = _disc(card, side) if card.initial or card.picture else render_svg(card.art, side)
    art = Sprite.of(PALETTE.indexed(drawn))
    art.paste(face, margin, margin)
    frame.paste(face, 0, 0)
    return face


def _disc(card: Look, side: int) -> Image.Image:
    ground = card.colour or (p.TEAL if card.kind == "weapon" else p.WINE)
    canvas = Sketch(side, side, ground, oversampling=1)
    with canvas.at(side / 2, side / 2, side / _WINDOW):
        canvas.oval(0, 0, _DISC / 2 + 1, p.CREAM, p.INK, 2.5)
        canvas.text(0, 21, card.initial, 64, p.INK, "serif-black", anchor="ms")
    return canvas.finish()


@cache
def _layer(name: str, width: int) -> Sprite:
    return Sprite.of(PALETTE.indexed(render_svg(ART / f"{name}.svg", width)))


def name_lines(card: Look, name: str) -> list[tuple[str, int, int]]:
    """Each line of a name, with its size and the height of its middle."""
    first, _, last = name.rpartition(" ")
    if card.name:
        first, last = _halves(name)
    elif card.kind == "suspect":
        return [(first, 15, 125), (last, _NAME_SIZE + 1, 143)]
    if first and font("serif-black", _NAME_SIZE).getlength(name) > _NAME_WIDTH:
        return [(first, _NAME_SIZE - 2, 126), (last, _NAME_SIZE - 2, 144)]
    return [(name, _NAME_SIZE, 136)]


def _halves(name: str) -> tuple[str, str]:
    """Cut at the gap that is nearest its middle or, if a line would still be long, in a word."""
    middle = len(name) // 2
    gaps = [at + 1 for at, letter in enumerate(name) if letter in " -_"]
    cut = min(gaps, key=lambda at: abs(at - 1 - middle), default=0)
    cut = cut if max(cut, len(name) - cut) <= _LONGEST_LINE else middle
    return name[:cut].strip(), name[cut:].strip()
