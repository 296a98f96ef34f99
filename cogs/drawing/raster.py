"""A picture kept as the rows of its PNG, on which sprites are stamped in runs of bytes.

Pillow could paste them, but it gives up the interpreter's lock at every call, and a busy event
loop is slow to hand it back.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from PIL import Image

from cogs.drawing.png import Scanlines

# Anything but the palette's `CLEAR`.
_SOLID = re.compile(rb"[^\xff]+")

# Its row, its first column, and its pixels.
Run = tuple[int, int, bytes]


class Stamp(NamedTuple):
    width: int
    height: int
    runs: tuple[Run, ...]

    @classmethod
    def of(cls, sprite: Image.Image) -> "Stamp":
        """From a sprite that is in a palette already."""
        pixels, (width, height) = sprite.tobytes(), sprite.size
        runs = (
            (y, run.start() - y * width, run[0])
            for y in range(height)
            for run in _SOLID.finditer(pixels, y * width, (y + 1) * width)
        )
        return cls(width, height, tuple(runs))


class Raster:
    """Its colours are indices in a palette. What falls outside it is cut off."""

    def __init__(self, width: int, height: int, ground: int) -> None:
        self.width, self.height = width, height
        # A row is one byte, then its pixels.
        self._stride = 1 + width
        self._rows = bytearray(b"\0" + bytes([ground]) * width) * height
        # Quicker to write through than the array itself.
        self._view = memoryview(self._rows)

    def colour_at(self, x: int, y: int) -> int:
        return self._rows[self._offset(x, y)]

    def fill(self, colour: int, left: int, top: int, right: int, bottom: int) -> None:
        left, right = max(left, 0), min(right, self.width)
        rows, line = self._view, bytes([colour]) * (right - left)
        first, last = self._offset(left, max(top, 0)), self._offset(left, min(bottom, self.height))
        for start in range(first, last, self._stride):
            rows[start : start + len(line)] = line

    def press(self, stamp: Stamp, left: int, top: int) -> None:
        rows, stride, corner = self._view, self._stride, self._offset(left, top)
        for y, x, pixels in self._inside(stamp, left, top):
            start = corner + y * stride + x
            rows[start : start + len(pixels)] = pixels

    def tint(self, shape: Stamp, left: int, top: int, table: bytes) -> None:
        """Looks up each pixel under a shape in a table of 256 colours."""
        rows, stride, corner = self._view, self._stride, self._offset(left, top)
        for y, x, pixels in self._inside(shape, left, top):
            start = corner + y * stride + x
            run = slice(start, start + len(pixels))
            rows[run] = self._rows[run].translate(table)

    def png(self, levels: bytes) -> bytes:
        """`levels` are the palette's reds, greens and blues."""
        return Scanlines((self.width, self.height), levels, b"\xff", self._rows).png()

    def _offset(self, x: int, y: int) -> int:
        return y * self._stride + 1 + x

    def _inside(self, stamp: Stamp, left: int, top: int) -> Iterator[Run]:
        if 0 <= left <= self.width - stamp.width and 0 <= top <= self.height - stamp.height:
            return iter(stamp.runs)
        return (
            (y, max(x, -left), pixels[max(0, -left - x) : self.width - left - x])
            for y, x, pixels in stamp.runs
            if 0 <= top + y < self.height and left + x < self.width
        )
