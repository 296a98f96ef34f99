"""The one palette of Cluedo's pictures.

Its first half holds the paints and their blends. Its second half holds the same colours in the
dark, so a shadow or an unlit room is a look-up, and no picture is ever quantised while it waits.
"""

from collections.abc import Sequence
from functools import cache
from itertools import cycle, islice

from PIL import Image, ImageColor

from cogs.cluedo.pictures import paints
from cogs.drawing.png import Scanlines

Rgb = tuple[int, ...]

# zlib's level. Higher ones take much longer, to save little.
EFFORT = 5

_HALF = 128
_DUSK = "#0c0e24"
IN_THE_DARK = bytes(index | _HALF for index in range(2 * _HALF))


def _mixed(colour: Rgb, other: str, share: float) -> Rgb:
    pairs = zip(colour, ImageColor.getrgb(other), strict=True)
    return tuple(round(ours + (theirs - ours) * share) for ours, theirs in pairs)


def _paints() -> list[Rgb]:
    named = [paint for name, paint in vars(paints).items() if name.isupper() and name != "PAWNS"]
    return [ImageColor.getrgb(paint) for paint in (*paints.PAWNS.values(), *named)]


def _daylight() -> list[Rgb]:
    pure = _paints()
    # Smooth edges need the colours halfway to what they usually border on.
    blends = [_mixed(colour, other, 0.5) for other in (paints.INK, paints.CREAM) for colour in pure]
    return list(islice(cycle(pure + blends), _HALF))


_DAYLIGHT = _daylight()
_PALETTE = [
    level for c in (*_DAYLIGHT, *(_mixed(c, _DUSK, 0.55) for c in _DAYLIGHT)) for level in c
]


@cache
def _swatch(blends: bool) -> Image.Image:
    swatch = Image.new("P", (1, 1))
    swatch.putpalette(_PALETTE[: 3 * (_HALF if blends else len(_paints()))])
    return swatch


def indexed(image: Image.Image, *, blends: bool = True) -> Image.Image:
    """Without `blends`, edges are a little rougher and the PNG is a sixth smaller."""
    flat = image.convert("RGB").quantize(palette=_swatch(blends), dither=Image.Dither.NONE)
    flat.putpalette(_PALETTE)
    return flat


def scanlines(width: int, rows: Sequence[bytes]) -> Scanlines:
    """A picture from its rows of indices."""
    return Scanlines((width, len(rows)), bytes(_PALETTE), b"\xff", b"\0" + b"\0".join(rows))
