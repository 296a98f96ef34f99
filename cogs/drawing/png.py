"""Small PNGs, quickly. The same picture always gives the same bytes."""

from io import BytesIO

from PIL import Image


def paletted(image: Image.Image, colours: int = 256) -> Image.Image:
    """An RGB or RGBA picture in few colours. Without dithering, flat areas stay small."""
    return image.quantize(colours, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)


def png(image: Image.Image, effort: int = 3) -> bytes:
    """Quickest for a picture that already has a palette. `effort` is zlib's level, up to 9."""
    file = BytesIO()
    (image if image.mode == "P" else paletted(image)).save(file, "PNG", compress_level=effort)
    return file.getvalue()
