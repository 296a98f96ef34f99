"""A picture put together from sprites and lettering, which is far quicker than drawing it."""

from collections.abc import Sequence
from functools import lru_cache

from PIL import Image

from cogs.drawing.fonts import Face, font, lettering
from cogs.drawing.raster import Raster, Stamp
from cogs.mouches.pictures.inks import CREAM, PALETTE

# As laid out, and as sent, which is twice what a phone shows.
WIDTH, SENT_WIDTH = 800, 540


def sent(length: float) -> int:
    """A length of the layout, in pixels."""
    return int(length * SENT_WIDTH / WIDTH + 0.5)


def cut_out(sketch: Image.Image, width: float, ground: str = CREAM) -> Stamp:
    """A sprite `width` wide, with its outline smoothed for a ground about as light as this one."""
    size = sent(width), sent(width * sketch.height / sketch.width)
    return Stamp.of(PALETTE.reduced(sketch, size, ground))


class Collage:
    """Its measures are those of the layout."""

    def __init__(self, height: int, ground: str) -> None:
        self._raster = Raster(SENT_WIDTH, height * SENT_WIDTH // WIDTH, PALETTE.index(ground))

    def fill(self, colour: str, edges: tuple[int, int, int, int]) -> None:
        self._raster.fill(PALETTE.index(colour), *map(sent, edges))

    def put(self, sprite: Stamp, x: float, y: float) -> None:
        """Around its centre."""
        left, top = (sent(2 * x) - sprite.width) // 2, (sent(2 * y) - sprite.height) // 2
        self._raster.press(sprite, left, top)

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
        across, down = sent(x), sent(y)
        line = _line(text, face, size, within, colour, self._raster.colour_at(across, down))
        self._raster.press(line, across - line.width // 2 * centred, down - line.height // 2)

    def png(self) -> bytes:
        return self._raster.png(PALETTE.levels)


@lru_cache(maxsize=64)
def wrapped(text: str, size: int, width: int, face: Face) -> Sequence[str]:
    lines: list[str] = []
    for word in text.split(" "):
        if lines and font(face, size).getlength(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


# Enough for the names at a few hundred tables. A line takes about 4 KB.
@lru_cache(maxsize=2048)
def _line(text: str, face: Face, size: int, within: int, colour: str, ground: int) -> Stamp:
    mask = lettering(text, face, sent(size), sent(within))
    return Stamp.of(PALETTE.lettered(mask, PALETTE.index(colour), ground))
