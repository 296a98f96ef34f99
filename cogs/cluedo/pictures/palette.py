"""The one palette of Cluedo's pictures.

The board's goes on with the same colours in the dark, so a shadow or an unlit room is a look-up,
and no picture is ever quantised while it waits.
"""

from collections.abc import Sequence

from PIL import ImageColor

from cogs.cluedo.pictures import paints
from cogs.drawing.palette import Palette, mixed
from cogs.drawing.png import Scanlines

_NAMED = [paint for name, paint in vars(paints).items() if name.isupper() and name != "PAWNS"]
PALETTE = Palette([*_NAMED, *paints.PAWNS.values()], borders=(paints.INK, paints.CREAM))

_DUSK = ImageColor.getrgb("#0c0e24")
_DAYLIGHT = len(PALETTE.colours)
BOARD_LEVELS = PALETTE.levels + b"".join(bytes(mixed(c, _DUSK, 0.55)) for c in PALETTE.colours)
IN_THE_DARK = bytes(index + _DAYLIGHT * (index < _DAYLIGHT) for index in range(256))


def scanlines(width: int, rows: Sequence[bytes]) -> Scanlines:
    """A picture from its rows of indices."""
    return Scanlines((width, len(rows)), PALETTE.levels, b"\xff", b"\0" + b"\0".join(rows))
