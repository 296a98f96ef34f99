"""Delivers what the database says is owed: one worker for each table and audience, so that one
slow DM holds up nobody else.
"""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from engine.table import clocks, flow
from engine.table.audiences import CHANNEL
from engine.table.model import Table
from service import failures
from service.clock import PlayClock
from service.display import Display
from service.failures import CannotShow, Unreachable
from service.store import TableStore
from service.workers import Workers
from storage import deliveries
from storage.database import Database
from storage.deliveries import ChannelCursor, Cursor, SeatCursor
from storage.tables import UnreadableTable

# The display has made its own quick retries by then. Each wait is twice the one before.
FIRST_RETRY = 8.0
LONGEST_RETRY = 120.0
# A send that took longer than this showed a deadline that is now too early.
SLOW_SEND = 5.0

# A table's id, and an audience.
Key = tuple[str, int]


class Outbox:
    def __init__(
        self, database: Database, store: TableStore, clock: PlayClock, display: Display
    ) -> None:
        self._database = database
        self._store = store
        self._clock = clock
        self._display = display
        self._workers: Workers[Key] = Workers(self._deliver)
        self._backoff: dict[Key, float] = {}
        # Each table as it was just committed, which spares its worker a load.
        self._committed: dict[Key, Table] = {}
        # Without these, a full disk would have each retry post the same message again.
        self._unsaved: dict[Key, ChannelCursor | SeatCursor] = {}

    def notice(self, table: Table, owed: Sequence[int]) -> None:
        for audience in owed:
            self._committed[table.id, audience] = table
            self._workers.wake((table.id, audience))

    async def catch_up(self) -> None:
        for key in await deliveries.all_owed(self._database.reader):
            self._workers.wake(key)

    async def table_shown(self, table_id: str) -> None:
        """Returns once the channel has been shown what it is owed, or that has failed."""
        await self._workers.finished((table_id, CHANNEL))

    async def close(self) -> None:
        await self._workers.close()

    async def _deliver(self, key: Key) -> None:
        waited = self._backoff.pop(key, FIRST_RETRY / 2)
        try:
            await (self._to_channel if key[1] == CHANNEL else self._to_seat)(key)
        except Exception as error:
            failures.report(key[0], "delivering", error)
            # A fault of ours gets a few more tries. It stays owed, for the next change or start.
            worth_a_try = 2 * waited < LONGEST_RETRY and not isinstance(error, UnreadableTable)
            if worth_a_try or failures.is_transient(error):
                self._backoff[key] = min(2 * waited, LONGEST_RETRY)
                self._workers.wake_in(self._backoff[key], key)

    async def _to_seat(self, key: Key) -> None:
        table, cursor = await self._owed(key, SeatCursor)
        if not table:
            return
        try:
            cursor = await self._display.show_seat(table, key[1], cursor)
        except Unreachable as trouble:
            if trouble.cursor:
                await self._advance(key, trouble.cursor, 0)
            raise
        await self._advance(key, cursor, table.revision)

    async def _to_channel(self, key: Key) -> None:
        table, cursor = await self._owed(key, ChannelCursor)
        if not table:
            return
        began = self._clock.moment()
        try:
            cursor = await self._display.show_table(table, cursor)
        except CannotShow as refusal:
            async with self._store.editing(table.id) as edit:
                edit.table = flow.halt(edit.table, refusal.cause, edit.moment)
            await self._advance(key, cursor, table.revision)
            return
        except Exception as error:
            if failures.is_transient(error):
                async with self._store.editing(table.id, announce=False) as edit:
                    edit.table = clocks.rewind(edit.table)
            raise

        asks = clocks.start(table, table, began) != table
        slow = asks and self._clock.now() - began.now > SLOW_SEND
        # Otherwise clocks run from when it was drawn, so that the deadline that it tells is true.
        origin, shown = (self._clock.moment(), 0) if slow else (began, table.revision)
        start = partial(clocks.start, shown=table, moment=origin) if asks else None
        await self._advance(key, cursor, 0 if cursor.leftovers else shown, start)
        if cursor.leftovers:
            for leftover in cursor.leftovers:
                await self._display.shrink(table, leftover, cursor)
            await self._advance(key, replace(cursor, leftovers=()), shown)
        if slow:
            self._workers.wake(key)

    async def _owed(self, key: Key, kind: type[Cursor]) -> tuple[Table | None, Cursor]:
        """The table, if this audience is owed it, and how far the audience has been told."""
        owed, saved = await deliveries.read(self._database.reader, *key, kind)
        table, unsaved = self._committed.pop(key, None), self._unsaved.get(key)
        if owed and (table is None or table.revision < owed):
            table = await self._store.read(key[0])
        return table if owed else None, unsaved if isinstance(unsaved, kind) else saved

    async def _advance(
        self, key: Key, cursor: Cursor, revision: int, start: Callable[[Table], Table] | None = None
    ) -> None:
        """Saves that this has been shown, and with it the `start` of the clocks."""
        self._unsaved[key] = cursor
        save = partial(
            deliveries.advance, table_id=key[0], audience=key[1], cursor=cursor, shown=revision
        )
        if start:
            async with self._store.editing(key[0], announce=False) as edit:
                edit.table, edit.also = start(edit.table), save
        else:
            # To lose a cursor in a power cut is only to have stopped just before saving it.
            async with self._database.transaction(durable=False) as connection:
                await save(connection)
        del self._unsaved[key]
