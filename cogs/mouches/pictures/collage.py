"""A picture put together from sprites and lettering, which is far quicker than drawing it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import cast

from PIL import Image

from cogs.drawing.fonts import Face, font, lettering
from cogs.drawing.palette import Sprite, png
from cogs.mouches.pictures.inks import CREAM, PALETTE

# As laid out, and as sent, which is twice what a phone shows.
WIDTH, SENT_WIDTH = 800, 540


def to_pixels(length: float) -> int:
    """A length of the layout, in pixels."""
    return int(length * SENT_WIDTH / WIDTH + 0.5)


def to_sprite(sketch: Image.Image, width: float, ground: str = CREAM) -> Sprite:
    """A sprite `width` wide, with its outline smoothed for a ground about as light as this one."""
    size = to_pixels(width), to_pixels(width * sketch.height / sketch.width)
    return Sprite.of(PALETTE.reduced(sketch, size, ground))


class Collage:
    """Its measures are those of the layout."""

    def __init__(self, height: int, ground: str) -> None:
        self._image = PALETTE.blank((SENT_WIDTH, height * SENT_WIDTH // WIDTH), ground)

    def fill(self, colour: str, edges: tuple[int, int, int, int]) -> None:
        left, top, right, bottom = map(to_pixels, edges)
        self._image.paste(PALETTE.index(colour), (left, top, right, bottom))

    def put(self, sprite: Sprite, x: float, y: float) -> None:
        """Around its centre."""
        left, top = (to_pixels(2 * x) - sprite.width) // 2, (to_pixels(2 * y) - sprite.height) // 2
        sprite.paste(self._image, left, top)

    def write(
        self,
        text: str,
        x: float,
        y: float,
        size: int,
        colour: str,
        within: int = WIDTH,
        face: Face = "black",
        *,
        centred: bool = True,
    ) -> None:
        """One line on a plain ground, around `x` or from it."""
        across, down = to_pixels(x), to_pixels(y)
        ground = cast(int, self._image.getpixel((across, down)))
        line = _line(text, face, size, within, colour, ground)
        line.paste(self._image, across - line.width // 2 * centred, down - line.height // 2)

    def png(self) -> bytes:
        return png(self._image)


@lru_cache(maxsize=64)
def wrapped(text: str, size: int, width: int, face: Face) -> Sequence[str]:
    lines: list[str] = []
    for word in text.split(" "):
        if lines and font(face, size).getlength(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


# Enough for the names at a few hundred tables. A line takes a few KB.
@lru_cache(maxsize=2048)
def _line(text: str, face: Face, size: int, within: int, colour: str, ground: int) -> Sprite:
    mask = lettering(text, face, to_pixels(size), to_pixels(within))
    return Sprite.of(PALETTE.lettered(mask, PALETTE.index(colour), ground))
