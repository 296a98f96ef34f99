"""What the service needs of whatever shows its nights."""

from collections.abc import Container
from typing import Protocol

from engine.night.model import Night
from engine.night.notices import Notice
from engine.table.model import Table
from storage.nights import NightCursor


class NightDisplay(Protocol):
    """Its calls raise Unreachable or CannotShow, and are safe to make again."""

    async def show_page(self, night: Night, cursor: NightCursor) -> NightCursor:
        """Brings the night's page up to date."""

    async def open_thread(
        self, night: Night, number: int, cursor: NightCursor, taken: Container[int]
    ) -> int:
        """For this table of the latest game. Asked again, it finds the thread that it opened."""

    async def welcome(self, night: Night, number: int, table: Table) -> None:
        """Calls a table's players to its thread, just before it opens."""

    async def post(self, night: Night, notice: Notice, cursor: NightCursor) -> int:
        """Returns the id of its message."""

    async def withdraw(self, night: Night, message_id: int) -> None:
        """Deletes a notice from the night's channel."""
