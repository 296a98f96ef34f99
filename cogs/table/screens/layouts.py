"""What differs on screen between a table in a server and a game alone in someone's DMs. One of the
two is chosen here, by the table's place.
"""

from collections.abc import Callable
from dataclasses import dataclass

from cogs.table.screens import private, solo
from cogs.table.screens.context import ScreenContext
from cogs.ui.screen import Screen
from engine.table import places
from engine.table.model import Table

Draw = Callable[[ScreenContext], Screen]


@dataclass(frozen=True, kw_only=True)
class Layout:
    hand: Draw
    hand_in_dm: Draw
    # The answer to a move that was typed, if not the hand.
    receipt: Draw | None
    # Whether the hand is the table too. It then speaks the table's language, and must come back
    # after a question has taken its place.
    one_message: bool


_LAYOUTS = {
    places.SERVER: Layout(
        hand=private.hand, hand_in_dm=private.hand_in_dm, receipt=None, one_message=False
    ),
    places.DM: Layout(
        hand=solo.screen, hand_in_dm=solo.screen, receipt=solo.receipt, one_message=True
    ),
}


def layout_of(table: Table) -> Layout:
    return _LAYOUTS[table.place_kind]
