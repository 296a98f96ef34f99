"""What the service needs of whatever shows its tables."""

from collections.abc import Sequence
from typing import Protocol

from engine.table.model import Table
from storage.deliveries import ChannelCursor, Leftover, SeatCursor


class Display(Protocol):
    """Its calls raise Unreachable or CannotShow, and are safe to make again."""

    async def show_table(self, table: Table, cursor: ChannelCursor) -> ChannelCursor:
        """Brings the public table up to date."""

    async def shrink(self, table: Table, leftover: Leftover, cursor: ChannelCursor) -> None:
        """Reduces an earlier message of the table to the record of its turns."""

    async def show_seat(self, table: Table, seat: int, cursor: SeatCursor) -> SeatCursor:
        """Tells one seat what it has not been told."""

    async def reach(self, table: Table) -> None:
        """Checks that the table's players could see it, and that their presses would arrive."""

    def notice(self, table: Table, owed: Sequence[int]) -> None:
        """Hears of each change, for what it does without owing it, such as live hands."""
