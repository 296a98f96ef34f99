"""What flash asks of the table."""

from engine.cluedo.actions import Accuse
from engine.cluedo.flash.rules import SEATS
from engine.game import Variant

FLASH = Variant(
    seats=SEATS,
    fixed={"pace": "live", "rules": "standard"},
    one_message=True,
    last_call=15.0,
    is_race=lambda action: isinstance(action, Accuse),
    # Even a person whose notebook deduces must read an answer, then press twice.
    reaction={"easy": (20.0, 35.0), "normal": (12.0, 22.0), "expert": (7.0, 13.0)},
)
