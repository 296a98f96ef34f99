"""The colours of Cluedo's pictures, and the one palette that they are sent in.

There are few, since the board's palette also holds each in the dark. A shadow or an unlit room is
then a look-up.
"""

from cogs.drawing.palette import Palette, mixed
from engine.cluedo.edition import EDITIONS

INK = "#1d1720"
CREAM = "#f6ecd4"
WHITE = "#ffffff"
BUTTER = "#fde9a0"
GOLD = "#ffd35c"
BRASS = "#d6a340"
FLAME = "#f07a2c"

EBONY = "#2e2229"
WALNUT = "#573522"
MAHOGANY = "#7c4428"
OAK = "#a86c3a"
HONEY = "#c98f4e"
PINE = "#e3b674"

PEACH = "#f7cfac"
FAWN = "#e5a47e"

WINE = "#6e1f30"
CRIMSON = "#a5303c"
BLUSH = "#d9838a"
CLAY = "#c4663f"
PLUM = "#4f3260"
MAUVE = "#7a5590"
NAVY = "#263f66"
DENIM = "#3c6396"
SKY = "#8fd0e8"
TEAL = "#2c6a6c"
MINT = "#b5d8c4"
SAGE = "#93bfa9"

NIGHT = "#14261f"
YEW = "#1d3a2b"
FERN = "#2a5d3a"
BAIZE = "#2f8a4f"
LEAF = "#6bb35a"

SLATE = "#4b505e"
PEWTER = "#858c9b"
STEEL = "#c9d1dc"
STONE = "#a99b82"
SAND = "#cdbf9f"
IVORY = "#dccfb1"

PAWNS = {card: colour for it in EDITIONS.values() for card, colour in it.colours.items()}

_NAMED = [paint for name, paint in vars().items() if name.isupper() and isinstance(paint, str)]
PALETTE = Palette([*_NAMED, *PAWNS.values()], borders=(INK, CREAM))

_DUSK = (12, 14, 36)
_DAYLIGHT = len(PALETTE.colours)
BOARD_LEVELS = PALETTE.levels + b"".join(bytes(mixed(c, _DUSK, 0.55)) for c in PALETTE.colours)
IN_THE_DARK = bytes(index + _DAYLIGHT * (index < _DAYLIGHT) for index in range(256))
