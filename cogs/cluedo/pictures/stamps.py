"""Parts of the painting as the picture shows them, ready to be stamped on it."""

from typing import NamedTuple

from PIL import Image

from cogs.cluedo.pictures.geometry import FINENESS, SCALE, pixel
from cogs.cluedo.pictures.palette import IN_THE_DARK, PALETTE
from cogs.drawing.raster import Raster, Stamp


class Token(NamedTuple):
    sprite: Stamp
    shadow: Stamp | None = None

    def press(self, picture: Raster, x: float, y: float) -> None:
        """Centred on a point of the painting."""
        across, down = pixel(x, y)
        left, top = across - self.sprite.width // 2, down - self.sprite.height // 2
        if self.shadow:
            picture.tint(self.shadow, left, top, IN_THE_DARK)
        picture.press(self.sprite, left, top)


def laid_flat(sketch: Image.Image) -> Stamp:
    return Stamp.of(PALETTE.reduced(sketch, pixel(*(side / FINENESS for side in sketch.size))))


def stood_up(sketch: Image.Image) -> Stamp:
    """Smaller too, but with no slant."""
    width, height = (round(side / FINENESS * SCALE) for side in sketch.size)
    return Stamp.of(PALETTE.reduced(sketch, (width, height)))
