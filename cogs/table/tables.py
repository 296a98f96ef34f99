"""Each table's queue: load, change, commit, and only then tell anyone."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from weakref import WeakValueDictionary

from cogs.table.clock import PlayClock
from engine.game import AnyGame, Refusal
from engine.table import audiences
from engine.table.model import Moment, Table
from storage import deliveries, records
from storage import tables as stored
from storage.database import Database, Writer

log = logging.getLogger(__name__)


@dataclass
class Edit:
    """Assign to `table` to change it."""

    table: Table
    moment: Moment


class Tables:
    def __init__(
        self,
        database: Database,
        games: Mapping[str, AnyGame],
        clock: PlayClock,
        open_by_channel: dict[int, str],
    ) -> None:
        self._database = database
        self._games = games
        self._clock = clock
        self._queues: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        # In memory, so that a slash command can join its table's queue without a read.
        self.open_by_channel = open_by_channel
        # Called after each commit, with the table and the audiences that it now owes.
        self.watchers: list[Callable[[Table, Sequence[int]], None]] = []

    async def read(self, table_id: str) -> Table:
        table = await stored.load(self._database.reader, self._games, table_id)
        if table is None:
            raise Refusal("no-table")
        return table

    async def create(self, table: Table) -> None:
        try:
            await self._commit(table, None, announce=True)
        except sqlite3.IntegrityError:
            raise Refusal("channel-taken") from None

    @asynccontextmanager
    async def editing(self, table_id: str, *, announce: bool = True) -> AsyncIterator[Edit]:
        """Joins the queue at once, so order of arrival is order of effect. No network call or
        long computation belongs inside. What was assigned before a Refusal is kept.
        """
        async with self._queues.setdefault(table_id, asyncio.Lock()):
            before = await self.read(table_id)
            edit = Edit(before, self._clock.moment())
            refusal = None
            try:
                yield edit
            except Refusal as raised:
                refusal = raised
            if edit.table != before:
                await self._commit(edit.table, before, announce=announce)
            if refusal:
                raise refusal

    async def set_aside(self, table_id: str) -> None:
        async with self._database.transaction() as connection:
            await stored.set_aside(connection, table_id)
        self.open_by_channel = {c: t for c, t in self.open_by_channel.items() if t != table_id}

    async def _commit(self, table: Table, before: Table | None, *, announce: bool) -> None:
        owed = audiences.owed(before, table) if announce else []
        if table.status == "over":
            async with self._database.transaction() as connection:
                await self._save(connection, table, before, owed)
                await records.keep_result(connection, table, before)
        else:
            # What is not announced is delivery's own book-keeping, which it would simply do again.
            async with self._database.batch(durable=announce) as batch:
                await self._save(batch, table, before, owed)
        if table.status != "over":
            self.open_by_channel[table.channel_id] = table.id
        elif self.open_by_channel.get(table.channel_id) == table.id:
            del self.open_by_channel[table.channel_id]
        if before is None or before.status != table.status:
            cause = f" ({table.cause})" if table.cause else ""
            log.info("table %s: %s, %s%s", table.id, table.game.id, table.status, cause)
        for watcher in self.watchers:
            watcher(table, owed)

    async def _save(
        self, writer: Writer, table: Table, before: Table | None, owed: Sequence[int]
    ) -> None:
        await stored.save(writer, table, before)
        await deliveries.owe(writer, table.id, owed)
        await self._clock.save(writer)
