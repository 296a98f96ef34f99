"""Sprites and shadows, stamped on the board's scanlines in runs of bytes.

Pillow could paste them, but it gives up the interpreter's lock at every call, and a busy event
loop is slow to hand it back.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from PIL import Image

from cogs.cluedo.pictures.geometry import WIDTH, pixel
from cogs.cluedo.pictures.palette import IN_THE_DARK, indexed

# A scanline is one byte, then a row of pixels.
_STRIDE = 1 + pixel(WIDTH, 0)[0]
_SOLID = re.compile(rb"[\x80-\xff]+")


@dataclass(frozen=True)
class Shade:
    # Where each run starts and ends, from the top left.
    runs: tuple[tuple[int, int], ...] = ()

    @classmethod
    def of(cls, mask: Image.Image) -> "Shade":
        return cls(tuple((start, start + length) for start, _, length in _runs(mask)))

    def fall(self, picture: bytearray, left: int, top: int) -> None:
        corner = _index(left, top)
        for start, end in self.runs:
            run = slice(corner + start, corner + end)
            picture[run] = picture[run].translate(IN_THE_DARK)


@dataclass(frozen=True)
class Stamp:
    size: tuple[int, int]
    # Each pixel is there or not, since a palette's indices cannot be blended.
    runs: tuple[tuple[int, bytes], ...]
    shadow: Shade

    @classmethod
    def of(cls, sprite: Image.Image, shadow: Image.Image | None = None) -> "Stamp":
        pixels = indexed(sprite, blends=False).tobytes()
        solid = _runs(sprite.getchannel("A"))
        runs = tuple((start, pixels[own : own + length]) for start, own, length in solid)
        return cls(sprite.size, runs, Shade.of(shadow) if shadow else Shade())

    def press(self, picture: bytearray, x: float, y: float) -> None:
        """Centred on a point of the painting. Nothing is clipped, so it must all fall inside."""
        across, down = pixel(x, y)
        left, top = across - self.size[0] // 2, down - self.size[1] // 2
        self.shadow.fall(picture, left, top)
        corner = _index(left, top)
        for start, pixels in self.runs:
            picture[corner + start : corner + start + len(pixels)] = pixels


def _index(x: int, y: int) -> int:
    return y * _STRIDE + 1 + x


def _runs(mask: Image.Image) -> Iterator[tuple[int, int, int]]:
    """Where each solid run starts on the board and in the mask itself, and its length."""
    levels = mask.convert("L").tobytes()
    for y in range(mask.height):
        row = y * mask.width
        for run in _SOLID.finditer(levels, row, row + mask.width):
            yield y * _STRIDE + run.start() - row, run.start(), len(run[0])
