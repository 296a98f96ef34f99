"""One card: its art and frame from `art/`, and its name lettered in the reader's language."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from cogs.cluedo.pictures import paints as p
from cogs.cluedo.pictures.palette import indexed
from cogs.drawing.fonts import font, lettering
from cogs.drawing.svg import rendered
from engine.cluedo.cards import SUSPECTS, WEAPONS, Card

ART = Path(__file__).parent / "art"
# Measures on `frame.svg`, which is 120 wide.
_FRAME, _WINDOW, _NAME_WIDTH, _NAME_SIZE = 120, 110, 110, 21


class Sprite(NamedTuple):
    """In the palette already, so that a picture made of sprites is never quantised."""

    pixels: Image.Image
    mask: Image.Image

    @classmethod
    def of(cls, image: Image.Image, tilt: int = 0) -> "Sprite":
        """`tilt` is in degrees, clockwise."""
        image = image.rotate(-tilt, Image.Resampling.BICUBIC, expand=True)
        mask = image.getchannel("A").convert("1", dither=Image.Dither.NONE)
        # Turning blurs every edge, and blends would keep all that blur in the PNG.
        return cls(indexed(image, blends=not tilt), mask)

    def paste(self, picture: Image.Image, x: float, y: float) -> None:
        """Centred on a point."""
        corner = round(x - self.mask.width / 2), round(y - self.mask.height / 2)
        picture.paste(self.pixels, corner, self.mask)


def art(name: str, width: int) -> Image.Image:
    return rendered(ART / f"{name}.svg", width)


@lru_cache(maxsize=256)
def card_face(card: Card, name: str, width: int, tilt: int = 0) -> Sprite:
    frame, scale = art("frame", width), width / _FRAME
    face = Image.new("RGBA", frame.size)
    margin = round((_FRAME - _WINDOW) / 2 * scale)
    for layer in ("weapon-ground", card) if card in WEAPONS else (card,):
        face.alpha_composite(art(layer, width - 2 * margin), (margin, margin))
    face.alpha_composite(frame)
    for text, size, middle in name_lines(card, name):
        line = lettering(text, "serif-black", round(size * scale), round(_NAME_WIDTH * scale))
        corner = (width - line.width) // 2, round(middle * scale - line.height / 2)
        face.paste(p.INK, corner, line)
    return Sprite.of(face, tilt)


def name_lines(card: Card, name: str) -> list[tuple[str, int, int]]:
    """Each line of a name, with its size and the height of its middle."""
    first, _, last = name.rpartition(" ")
    if card in SUSPECTS:
        return [(first, 15, 125), (last, _NAME_SIZE + 1, 143)]
    if first and font("serif-black", _NAME_SIZE).getlength(name) > _NAME_WIDTH:
        return [(first, _NAME_SIZE - 2, 126), (last, _NAME_SIZE - 2, 144)]
    return [(name, _NAME_SIZE, 136)]
