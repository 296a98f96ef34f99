"""Small PNGs: a fixed palette, and sprites in it whose edges cost few bytes.

Nearly all that a PNG of flat art weighs is the shades along its edges. So art is drawn larger with
hard edges, and an edge then gets one shade at most: halfway between its two sides.
"""

import math
import struct
from collections.abc import Iterable
from functools import cached_property
from io import BytesIO
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor
from PIL.PngImagePlugin import putchunk
from zlib_ng import zlib_ng

Rgb = tuple[int, ...]

# The index of a pixel that is not there.
CLEAR = 255
# Distances between colours. An edge that is fainter than the first needs no shade, and a shade
# that is as near as the second to another colour needs no place in the palette.
_FAINT, _NEAR = 150, 28
# zlib's level. The next takes 40% longer to save 2%, and the one before makes files 7% larger.
COMPRESSION = 5


def png(image: Image.Image, compression: int = COMPRESSION) -> bytes:
    """Always with a palette. The same picture gives the same bytes."""
    image = image if image.mode == "P" else paletted(image)
    # Pillow's `save` compresses row by row, and makes a board 1.7 times as slow to draw.
    file = BytesIO()
    file.write(b"\x89PNG\r\n\x1a\n")
    putchunk(file, b"IHDR", struct.pack(">II5B", *image.size, 8, 3, 0, 0, 0))
    putchunk(file, b"PLTE", bytes(image.getpalette("RGB") or []))
    if image.has_transparency_data:
        putchunk(file, b"tRNS", bytes((image.getpalette("RGBA") or [])[3::4]))
    # Each row starts with the number of its filter, 0 for none, which is what cropping pads with.
    rows = image.crop((-1, 0, image.width, image.height)).tobytes()
    putchunk(file, b"IDAT", zlib_ng.compress(rows, compression))
    putchunk(file, b"IEND")
    return file.getvalue()


def paletted(image: Image.Image, colours: int = 256) -> Image.Image:
    """An RGB or RGBA picture in few colours. Without dithering, flat areas stay small."""
    return image.quantize(colours, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)


def mixed(colour: Rgb, other: Rgb, share: float = 0.5) -> Rgb:
    return tuple(round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))


class Sprite(NamedTuple):
    """In a palette already, so that a picture made of sprites is never quantised."""

    pixels: Image.Image
    mask: Image.Image

    @classmethod
    def of(cls, pixels: Image.Image) -> "Sprite":
        return cls(pixels, Image.fromarray(np.asarray(pixels) != CLEAR))

    @property
    def width(self) -> int:
        return self.pixels.width

    @property
    def height(self) -> int:
        return self.pixels.height

    def paste(self, picture: Image.Image, left: int, top: int) -> None:
        picture.paste(self.pixels, (left, top), self.mask)

    def paste_centred(self, picture: Image.Image, x: float, y: float) -> None:
        self.paste(picture, round(x - self.width / 2), round(y - self.height / 2))


class Palette:
    def __init__(self, paints: Iterable[str], borders: Iterable[str]) -> None:
        """`borders` are the paints that others usually meet, which earns those edges a shade."""
        self._paints = sorted(set(map(ImageColor.getrgb, paints)), key=_darkest_first)
        self.colours: list[Rgb] = list(self._paints)
        for border in map(ImageColor.getrgb, borders):
            for paint in self._paints:
                shade = mixed(paint, border)
                if math.dist(paint, border) > _FAINT and self._gap(shade) > _NEAR:
                    self.colours.append(shade)
        self.levels = bytes(level for colour in self.colours for level in colour)
        self._indices = {colour: index for index, colour in enumerate(self.colours)}

    def index(self, paint: str) -> int:
        return self._indices[ImageColor.getrgb(paint)]

    def blank(self, size: tuple[int, int], paint: str) -> Image.Image:
        image = Image.new("P", size, self.index(paint))
        image.putpalette(self.levels)
        return image

    def indexed(self, image: Image.Image, *, shades: bool = False) -> Image.Image:
        """Each pixel as the nearest paint or shade, or as `CLEAR` if it is mostly transparent."""
        swatch = Image.new("P", (1, 1))
        swatch.putpalette(self.levels if shades else self.levels[: 3 * len(self._paints)])
        flat = image.convert("RGB").quantize(palette=swatch, dither=Image.Dither.NONE)
        if image.mode == "RGBA":
            flat.paste(CLEAR, mask=image.getchannel("A").point([255] * 128 + [0] * 128))
        flat.putpalette(self.levels)
        return flat

    def reduced(
        self, sketch: Image.Image, size: tuple[int, int], ground: str | None = None
    ) -> Image.Image:
        """A hard-edged picture, smaller and smooth. So is its outline, if it knows its `ground`."""
        double = sketch.resize((2 * size[0], 2 * size[1]), Image.Resampling.NEAREST)
        dots = np.asarray(double if double.mode == "P" else self.indexed(double))
        darker, lighter = np.minimum(dots[::2], dots[1::2]), np.maximum(dots[::2], dots[1::2])
        # Of a pixel's four dots, the darkest and the lightest do not count.
        one = np.maximum(darker[:, ::2], darker[:, 1::2])
        other = np.minimum(lighter[:, ::2], lighter[:, 1::2])
        pixels, edge = one.copy(), one != other
        low, high = np.minimum(one, other)[edge], np.maximum(one, other)[edge]
        beyond = low if ground is None else self.index(ground)
        pixels[edge] = self._halfway[low, np.where(high == CLEAR, beyond, high)]
        return self._image(pixels)

    def lettered(self, mask: Image.Image, ink: int, ground: int) -> Image.Image:
        """Lettering as a sprite, which holds its ground from the first ink of a row to the last."""
        thirds = np.asarray(mask) // 86
        inked = thirds > 0
        within = np.logical_or.accumulate(inked, 1)
        within &= np.logical_or.accumulate(inked[:, ::-1], 1)[:, ::-1]
        shades = np.array([ground, self._halfway[ink, ground], ink], np.uint8)
        return self._image(np.where(within, shades[thirds], np.uint8(CLEAR)))

    def _gap(self, colour: Rgb) -> float:
        return min(math.dist(colour, other) for other in self.colours)

    def _image(self, pixels: NDArray[np.uint8]) -> Image.Image:
        image = Image.fromarray(pixels)
        image.putpalette(self.levels)
        return image

    @cached_property
    def _halfway(self) -> NDArray[np.uint8]:
        """The shade of the edge between any two colours."""
        colours = np.array(self.colours)
        table = np.empty((len(colours), len(colours)), np.uint8)
        for index, colour in enumerate(colours):
            misses = (((colour + colours)[:, None] - 2 * colours) ** 2).sum(2)
            faint = ((colours - colour) ** 2).sum(1) <= _FAINT**2
            table[index] = np.where(faint, index, misses.argmin(1))
        return table


def _darkest_first(colour: Rgb) -> tuple[int, Rgb]:
    red, green, blue = colour
    return 3 * red + 6 * green + blue, colour
