"""An avatar or an emoji, set in a finished sprite. Its colours are not ours, so it is dithered."""

from io import BytesIO

from PIL import Image, ImageDraw

from cogs.cluedo.pictures import paints as p
from cogs.cluedo.pictures.paints import PALETTE
from cogs.drawing.palette import Sprite


def inset(
    pixels: Image.Image, png: bytes, middle: tuple[float, float], across: float, tilt: int = 0
) -> None:
    """In a disc, which an emoji with a clear ground need not fill to its corners."""
    source = Image.open(BytesIO(png)).convert("RGBA")
    margin = source.width // 8 if source.getchannel("A").getextrema()[0] == 0 else 0
    source = source.crop((-margin, -margin, source.width + margin, source.height + margin))
    flat = Image.alpha_composite(Image.new("RGBA", source.size, p.CREAM), source)
    side = round(across)
    flat = flat.rotate(-tilt, Image.Resampling.BICUBIC).resize((side, side))
    disc = Image.new("1", flat.size)
    ImageDraw.Draw(disc).ellipse((0, 0, side - 1, side - 1), 1)
    dithered = flat.convert("RGB").quantize(palette=PALETTE.blank((1, 1), p.CREAM))
    Sprite(dithered, disc).paste_centred(pixels, *middle)
