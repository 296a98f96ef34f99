"""Outages that the play clock runs through: one server's, and a gateway's before it is noticed."""

from collections.abc import Iterable

from engine.table import clocks, timing
from service import failures
from service.clock import PlayClock
from service.store import TableStore
from storage import listings
from storage.database import Database

# To a table with longer than this to go, a minute more or less is nothing.
_SOON = 5 * timing.MINUTE


class Outages:
    def __init__(self, database: Database, store: TableStore, clock: PlayClock) -> None:
        self._database = database
        self._store = store
        self._clock = clock
        # By server: the play time at which it became unavailable. Its tables stand still.
        self.servers_down: dict[int, float] = {}

    def server_down(self, guild_id: int) -> None:
        self.servers_down.setdefault(guild_id, self._clock.now())

    async def server_back(self, guild_id: int) -> None:
        if (since := self.servers_down.get(guild_id)) is None:
            return
        seconds = self._clock.now() - since
        try:
            table_ids = await listings.open_in_guild(self._database.reader, guild_id)
            await self._give_back(table_ids, seconds)
        finally:
            self.servers_down.pop(guild_id, None)

    async def gateway_was_dead(self, seconds: float) -> None:
        """For so long before the clock was stopped."""
        until = self._clock.now() + _SOON
        soon = await listings.due(self._database.reader, listings.BEGINNING, until)
        await self._give_back((table_id for table_id, _ in soon), seconds)

    async def _give_back(self, table_ids: Iterable[str], seconds: float) -> None:
        for table_id in table_ids:
            try:
                async with self._store.editing(table_id) as edit:
                    edit.table = clocks.give_back(edit.table, seconds, edit.moment)
            except Exception as error:
                failures.report(table_id, "giving time back", error)
