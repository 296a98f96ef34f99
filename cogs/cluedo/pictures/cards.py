"""One card: its art in the frame from `art/`, and its name in the reader's language."""

from functools import cache, lru_cache
from pathlib import Path

from PIL import Image

from cogs.cluedo.looks import Look
from cogs.cluedo.pictures import paints as p
from cogs.cluedo.pictures.paints import PALETTE
from cogs.drawing.canvas import render_svg
from cogs.drawing.fonts import font, lettering
from cogs.drawing.palette import CLEAR, Sprite

ART = Path(__file__).parent / "art"
# Measures on `frame.svg`, which is 120 wide.
_FRAME, _WINDOW, _NAME_WIDTH, _NAME_SIZE = 120, 110, 110, 21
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
    return Sprite.of(PALETTE.reduced(face, (across, down)))


@cache
def _nameless(card: Look) -> Image.Image:
    margin = SKETCH * (_FRAME - _WINDOW) // (2 * _FRAME)
    frame = _layer("frame", SKETCH)
    face = Image.new("P", frame.pixels.size, CLEAR)
    if card.kind == "weapon":
        face.paste(_layer("weapon-ground", SKETCH - 2 * margin).pixels, (margin, margin))
    art = Sprite.of(PALETTE.indexed(render_svg(card.art, SKETCH - 2 * margin)))
    art.paste(face, margin, margin)
    frame.paste(face, 0, 0)
    return face


@cache
def _layer(name: str, width: int) -> Sprite:
    return Sprite.of(PALETTE.indexed(render_svg(ART / f"{name}.svg", width)))


def name_lines(card: Look, name: str) -> list[tuple[str, int, int]]:
    """Each line of a name, with its size and the height of its middle."""
    first, _, last = name.rpartition(" ")
    if card.kind == "suspect":
        return [(first, 15, 125), (last, _NAME_SIZE + 1, 143)]
    if first and font("serif-black", _NAME_SIZE).getlength(name) > _NAME_WIDTH:
        return [(first, _NAME_SIZE - 2, 126), (last, _NAME_SIZE - 2, 144)]
    return [(name, _NAME_SIZE, 136)]
