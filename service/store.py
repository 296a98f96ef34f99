"""Each table's queue: load, change, commit, and only then tell anyone."""

import asyncio
import logging
import sqlite3
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from weakref import WeakValueDictionary

from msgspec.structs import replace

from engine.game import AnyGame, Refusal
from engine.table import audiences, presence, timing
from engine.table.model import Moment, Table
from service.clock import PlayClock
from service.standings import Months
from storage import casts, deliveries, figures, results, standings, tables
from storage.database import Database, Write

log = logging.getLogger(__name__)


@dataclass
class Edit:
    """Assign to `table` to change it. Once committed, it holds the table as it was saved."""

    table: Table
    moment: Moment
    # Something else to write in the same transaction.
    also: Write | None = None


class TableStore:
    def __init__(
        self,
        database: Database,
        games: Mapping[str, AnyGame],
        clock: PlayClock,
        months: Months,
        open_by_channel: dict[int, str],
    ) -> None:
        self.games = games
        self._database = database
        self._clock = clock
        self.months = months
        self._queues: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        # In memory, so that a slash command can join its table's queue without a read.
        self.open_by_channel = open_by_channel
        # By parent channel, then by id: the game of each table that is open in one of its threads.
        self.open_in_threads: defaultdict[int, dict[str, str]] = defaultdict(dict)
        # By table, then by person: presses that changed nothing, saved with the next change.
        self._seen: dict[str, dict[int, float]] = {}
        # Called after each commit, with the table and the audiences that it now owes.
        self.listeners: list[Callable[[Table, Sequence[int]], None]] = []

    async def read(self, table_id: str) -> Table:
        table = await tables.load(self._database.reader, self.games, table_id)
        if table is None:
            raise Refusal("no-table")
        table = await casts.added_to(self._database.reader, table)
        if table.status == "over":
            return await results.added_to(self._database.reader, table)
        return presence.seen(table, self._seen.get(table_id, {}))

    async def create(self, table: Table) -> Table:
        try:
            return await self._commit(Edit(table, self._clock.moment()), None, announce=True)
        except sqlite3.IntegrityError:
            raise Refusal("channel-taken") from None

    @asynccontextmanager
    async def editing(
        self, table_id: str, *, by: int | None = None, announce: bool = True
    ) -> AsyncIterator[Edit]:
        """Joins the queue at once, so order of arrival is order of effect. No network call or
        long computation belongs inside. What was assigned before a Refusal is kept. `by` is the
        person whose press this is.
        """
        async with self._queues.setdefault(table_id, asyncio.Lock()):
            table = await self.read(table_id)
            moment, wake_at = self._clock.moment(), timing.wake_at(table)
            if by is not None and table.status != "over" and table.find(by) is not None:
                self._seen.setdefault(table_id, {})[by] = moment.now
                table = presence.seen(table, {by: moment.now})
            before, edit = table, Edit(table, moment)
            refusal = None
            try:
                yield edit
            except Refusal as raised:
                refusal = raised
            # A press that only looks may yet move a deadline, which the timer reads from the row.
            if edit.also or edit.table != before or timing.wake_at(edit.table) != wake_at:
                edit.table = await self._commit(edit, before, announce=announce)
                self._seen.pop(table_id, None)
            if refusal:
                raise refusal

    async def set_aside(self, table_id: str) -> None:
        async with self._database.transaction() as connection:
            await tables.set_aside(connection, table_id)
        self.open_by_channel = {c: t for c, t in self.open_by_channel.items() if t != table_id}
        for open_there in self.open_in_threads.values():
            open_there.pop(table_id, None)

    async def _commit(self, edit: Edit, before: Table | None, *, announce: bool) -> Table:
        table = edit.table
        owed = audiences.owed(before, table) if announce else []
        # What is not announced is delivery's own book-keeping, which it would simply do again.
        async with self._database.transaction(durable=announce) as connection:
            await tables.save(connection, table, before)
            if "cast" in table.options and (before is None or before.status == "lobby"):
                table = await casts.settle(connection, table)
            if owed:
                await deliveries.owe(connection, table.id, owed)
            if edit.also:
                await edit.also(connection)
            if announce:
                await self._clock.save(connection)
            if table.status == "over":
                month = self.months.now(table.guild_id)
                await standings.keep_result(connection, table, before, month)
                await figures.keep_ending(connection, table, self._clock.unix_time())
                table = await results.added_to(connection, table)
        if table.status != "over":
            self.open_by_channel[table.channel_id] = table.id
        elif self.open_by_channel.get(table.channel_id) == table.id:
            del self.open_by_channel[table.channel_id]
        if table.parent_id and table.status == "over":
            self.open_in_threads[table.parent_id].pop(table.id, None)
        elif table.parent_id:
            self.open_in_threads[table.parent_id][table.id] = table.game.id
        if before is None or before.status != table.status:
            cause = f" ({table.cause})" if table.cause else ""
            log.info("table %s: %s, %s%s", table.id, table.game.id, table.status, cause)
        saved = replace(table, revision=table.revision + 1, unsaved=())
        for listener in self.listeners:
            listener(saved, owed)
        return saved
