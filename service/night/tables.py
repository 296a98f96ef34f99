"""Opening and stopping a night's tables. Each step can be taken again, and then does nothing."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress
from functools import partial

from engine.game import Refusal
from engine.night import flow, tables
from engine.night.model import EndCause, Night
from engine.table import flow as table_flow
from engine.table.audiences import CHANNEL
from engine.table.model import Table
from service import limits
from service.failures import CannotShow, Unreachable
from service.night.display import NightDisplay
from service.night.store import NightStore
from service.services import Services
from storage import deliveries
from storage.nights import NightCursor, tables_to_come, threads_taken
from storage.tables import UnreadableTable


class NightTables:
    def __init__(self, nights: NightStore, services: Services, display: NightDisplay) -> None:
        self._nights = nights
        self._reader = services.database.reader
        self._store = services.store
        self._outbox = services.outbox
        self._setups = services.setups
        self._clock = services.clock
        self._live_limit = services.live_limit
        self._display = display
        self._beginning = asyncio.Lock()

    @asynccontextmanager
    async def room(self) -> AsyncIterator[int]:
        """How many tables a night that begins may open. Many are due at the same instant."""
        async with self._beginning:
            to_come = await tables_to_come(self._reader)
            yield await self._live_limit.room() - to_come

    def allowed(self, night: Night) -> bool:
        threads = self._setups.of(night.guild_id).threads
        return threads != "never" and self._setups.allows(night.guild_id, night.channel_id)

    async def require_shown(self, table_id: str) -> None:
        """Raises Unreachable until its thread has been told how it ended."""
        self._outbox.hurry(table_id)
        await self._outbox.table_shown(table_id)
        owed, _ = await deliveries.read(self._reader, table_id, CHANNEL, deliveries.ChannelCursor)
        if owed and (await self.opened([table_id])).get(table_id):
            raise Unreachable

    async def opened(self, table_ids: Iterable[str]) -> dict[str, Table | None]:
        """Those of these tables that exist. None for one that cannot be read."""
        found: dict[str, Table | None] = {}
        for table_id in table_ids:
            try:
                found[table_id] = await self._store.read(table_id)
            except UnreadableTable:
                found[table_id] = None
            except Refusal:
                continue
        return found

    async def catch_up(self, night: Night, cursor: NightCursor) -> bool:
        """Opens the next table that should be open, or stops the next that should not. False if
        there was none.
        """
        under_way = {it.id: n for n, it in enumerate(night.tables) if it.scores is None}
        opened = await self.opened(under_way)
        for table_id, number in under_way.items():
            table = opened.get(table_id)
            if table_id not in opened and night.status == "playing":
                await self._open(night, number, cursor)
                return True
            overdue = flow.must_stop(night, night.tables[number], self._clock.moment())
            if table and table.status != "over" and overdue:
                await self.stop(table_id)
                return True
        return False

    async def stop(self, table_id: str) -> None:
        async with self._store.editing(table_id) as edit:
            edit.table = table_flow.close(edit.table, "stopped")

    async def _open(self, night: Night, number: int, cursor: NightCursor) -> None:
        planned = night.tables[number]
        if not self.allowed(night):
            await self._end(night, "forbidden")
            return
        seated = {it: night.people[it].id for it in planned.players if it in night.people}
        if busy := [it for it, id in seated.items() if not await limits.has_room(self._reader, id)]:
            leave_out = partial(flow.leave_out, planned=planned, busy=tuple(busy))
            await self._nights.change(night.id, leave_out)
            return
        if planned.thread_id is None or planned.thread_id in self._store.open_by_channel:
            try:
                taken = await threads_taken(self._reader, night)
                thread_id = await self._display.open_thread(night, number, cursor, taken)
            except CannotShow as refusal:
                await self._end(night, "gone" if refusal.cause == "gone" else "blocked")
                return
            record = partial(flow.with_table, table_id=planned.id, thread_id=thread_id)
            night = await self._nights.change(night.id, record)
        if table := self._begun(night, number):
            # The table will meet the same refusal, and knows what to do about it.
            with suppress(CannotShow):
                await self._display.welcome(night, number, table)
        # Read afresh and held, so that nobody who is being erased is seated.
        async with self._nights.holding(night.id) as held:
            if held.status == "playing" and (table := self._begun(held, number)):
                # Should someone have opened a table in the thread, the next try gets another.
                with suppress(Refusal):
                    await self._store.create(table)

    def _begun(self, night: Night, number: int) -> Table | None:
        game = self._store.games[night.game_at(len(night.rounds) - 1)]
        return tables.begun(night, game, night.tables[number], self._clock.moment())

    async def _end(self, night: Night, cause: EndCause) -> None:
        await self._nights.change(night.id, partial(flow.end, cause=cause))
