"""Small PNGs, quickly. The same picture always gives the same bytes."""

import struct
from io import BytesIO

from PIL import Image
from PIL.PngImagePlugin import putchunk
from zlib_ng import zlib_ng

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_EIGHT_BIT_PALETTE = bytes((8, 3, 0, 0, 0))


def paletted(image: Image.Image, colours: int = 256) -> Image.Image:
    """An RGB or RGBA picture in few colours. Without dithering, flat areas stay small."""
    return image.quantize(colours, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)


def png(image: Image.Image, effort: int = 2) -> bytes:
    """Quickest for a picture that already has a palette. `effort` is zlib's level, up to 9."""
    image = image if image.mode == "P" else paletted(image)
    colours, opacities = (
        bytes(image.getpalette("RGB") or ()),
        (image.getpalette("RGBA") or [])[3::4],
    )
    # Each row starts with its filter's number, and the margin that cropping adds is 0: none.
    rows = image.crop((-1, 0, image.width, image.height)).tobytes()
    file = BytesIO()
    file.write(_SIGNATURE)
    putchunk(file, b"IHDR", struct.pack(">II", *image.size), _EIGHT_BIT_PALETTE)
    putchunk(file, b"PLTE", colours)
    if min(opacities) < 255:
        putchunk(file, b"tRNS", bytes(opacities))
    # The reason for not calling `save`: Pillow's zlib takes three times as long.
    putchunk(file, b"IDAT", zlib_ng.compress(rows, effort))
    putchunk(file, b"IEND")
    return file.getvalue()
