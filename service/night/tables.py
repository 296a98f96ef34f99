"""Opening and stopping a night's tables. Each step can be taken again, and then does nothing."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial

from engine.game import Refusal
from engine.night import flow, tables
from engine.night.model import EndCause, Night
from engine.table import flow as table_flow
from engine.table.model import Table
from service.clock import PlayClock
from service.failures import CannotShow
from service.night.display import NightDisplay
from service.night.store import NightStore
from service.outbox import Outbox
from service.setups import SetupService
from service.store import TableStore
from storage.nights import NightCursor
from storage.tables import UnreadableTable


class NightTables:
    def __init__(
        self,
        nights: NightStore,
        store: TableStore,
        outbox: Outbox,
        setups: SetupService,
        clock: PlayClock,
        display: NightDisplay,
    ) -> None:
        self._nights = nights
        self._store = store
        self._setups = setups
        self._clock = clock
        self._display = display
        self.shown = outbox.table_shown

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
        planned, guild_id = night.tables[number], night.guild_id
        allowed = self._setups.allows(guild_id, night.channel_id)
        if not allowed or self._setups.of(guild_id).threads == "never":
            await self._end(night, "forbidden")
            return
        if planned.thread_id is None or planned.thread_id in self._store.open_by_channel:
            try:
                thread_id = await self._display.open_thread(night, number, cursor)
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
        game = self._store.games[night.game]
        return tables.begun(night, game, night.tables[number], self._clock.moment())

    async def _end(self, night: Night, cause: EndCause) -> None:
        await self._nights.change(night.id, partial(flow.end, cause=cause))
