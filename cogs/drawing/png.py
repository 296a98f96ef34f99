"""Small PNGs, quickly. The same picture always gives the same bytes."""

import struct
from io import BytesIO
from typing import NamedTuple

from PIL import Image
from PIL.PngImagePlugin import putchunk
from zlib_ng import zlib_ng

# zlib's level. The next takes 40% longer to save 2%, and the one before makes files 7% larger.
EFFORT = 5

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_EIGHT_BIT_PALETTE = bytes((8, 3, 0, 0, 0))


def paletted(image: Image.Image, colours: int = 256) -> Image.Image:
    """An RGB or RGBA picture in few colours. Without dithering, flat areas stay small."""
    return image.quantize(colours, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)


class Scanlines(NamedTuple):
    """A picture with a palette, as a PNG holds it before compression."""

    size: tuple[int, int]
    colours: bytes
    opacities: bytes
    # Each is its filter's number, which must stay 0 (none), and then a byte for each pixel.
    rows: bytes | bytearray

    @classmethod
    def of(cls, image: Image.Image) -> "Scanlines":
        image = image if image.mode == "P" else paletted(image)
        colours, opacities = image.getpalette("RGB") or [], (image.getpalette("RGBA") or [])[3::4]
        # Cropping pads with 0.
        rows = image.crop((-1, 0, image.width, image.height)).tobytes()
        return cls(image.size, bytes(colours), bytes(opacities), rows)

    def png(self, effort: int = EFFORT) -> bytes:
        file = BytesIO()
        file.write(_SIGNATURE)
        putchunk(file, b"IHDR", struct.pack(">II", *self.size), _EIGHT_BIT_PALETTE)
        putchunk(file, b"PLTE", self.colours)
        if min(self.opacities) < 255:
            putchunk(file, b"tRNS", self.opacities)
        # The reason for not calling `save`, which takes 1.5 to 2 times as long at the same level.
        putchunk(file, b"IDAT", zlib_ng.compress(self.rows, effort))
        putchunk(file, b"IEND")
        return file.getvalue()


def png(image: Image.Image, effort: int = EFFORT) -> bytes:
    return Scanlines.of(image).png(effort)
