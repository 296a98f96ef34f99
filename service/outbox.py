"""Delivers what the database says is owed. Each table's channel and each of its seats has a worker
of its own, so that one slow DM holds up nobody else.
"""

from collections.abc import Sequence
from functools import partial
from typing import Literal

from msgspec.structs import replace

from engine.table import audiences, clocks, flow
from engine.table.audiences import CHANNEL
from engine.table.model import Moment, Table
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
LONGEST_RETRY = {"live": 20.0, "relaxed": 120.0}
# A fault of ours gets only so many. It stays owed, for the next change or start.
RETRIES_OF_A_FAULT = 3
# Enough to fill the allowed rate when Discord takes a third of a second to answer.
BACKLOG_AT_ONCE = 16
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
        self._workers: Workers[Key] = Workers(self._deliver, BACKLOG_AT_ONCE)
        self._failures: dict[Key, int] = {}
        # Each table as it was just committed, which spares a load, and a tenth of a move's delay.
        self._committed: dict[Key, Table] = {}
        # Without these, a full disk would have each retry post the same message again.
        self._unsaved: dict[Key, ChannelCursor | SeatCursor] = {}

    def notice(self, table: Table, owed: Sequence[int]) -> None:
        # Thousands of relaxed tables may run out of time together, with nobody there to see.
        now, seats = self._clock.now(), range(len(table.seats))
        attended = table.pace == "live" or any(audiences.is_attentive(table, n, now) for n in seats)
        for audience in owed:
            key = (table.id, audience)
            if attended:
                self._committed[key] = table
            else:
                self._committed.pop(key, None)
            self._workers.wake(key, backlog=not attended)

    async def catch_up(self) -> None:
        for key in await deliveries.all_owed(self._database.reader):
            self._committed.pop(key, None)
            self._workers.wake(key, backlog=True)

    def hurry(self, table_id: str) -> None:
        """Someone is at this table, so its channel waits neither in the backlog nor to retry."""
        self._workers.hurry((table_id, CHANNEL))

    def drop_backlog(self) -> None:
        """It stays owed, until the next `catch_up`."""
        self._workers.drop_backlog()

    async def table_shown(self, table_id: str) -> None:
        """Returns once the channel has been shown what it is owed, or that has failed."""
        await self._workers.finished((table_id, CHANNEL))

    async def posting(self, table: Table) -> Literal["posted", "delayed", "refused"]:
        """What has become of a table that was just opened, or asked for again."""
        self.hurry(table.id)
        await self.table_shown(table.id)
        owed, cursor = await self._read((table.id, CHANNEL), ChannelCursor)
        if cursor.latest and cursor.latest.reposts >= table.reposts:
            return "posted"
        return "delayed" if owed else "refused"

    async def close(self) -> None:
        await self._workers.close()

    async def _deliver(self, key: Key) -> None:
        failed, table = self._failures.pop(key, 0), None
        try:
            table = self._committed.pop(key, None) or await self._store.read(key[0])
            await (self._to_channel if key[1] == CHANNEL else self._to_seat)(key, table)
        except Exception as error:
            failures.report(key[0], "delivering", error)
            worth_a_try = failed < RETRIES_OF_A_FAULT and not isinstance(error, UnreadableTable)
            if worth_a_try or failures.is_transient(error):
                self._failures[key] = min(failed + 1, RETRIES_OF_A_FAULT + 1)
                pause = min(FIRST_RETRY * 2**failed, LONGEST_RETRY[table.pace if table else "live"])
                asked_for = error.retry_after if isinstance(error, Unreachable) else 0
                self._workers.wake_in(max(pause, asked_for), key, backlog=True)

    async def _to_seat(self, key: Key, table: Table) -> None:
        owed, cursor = await self._read(key, SeatCursor)
        if not owed:
            return
        try:
            cursor = await self._display.show_seat(table, key[1], cursor)
        except Unreachable as trouble:
            if trouble.cursor:
                await self._advance(key, trouble.cursor, 0)
            raise
        await self._advance(key, cursor, table.revision)

    async def _to_channel(self, key: Key, table: Table) -> None:
        owed, cursor = await self._read(key, ChannelCursor)
        if not owed:
            return
        began = self._clock.moment()
        try:
            cursor = await self._display.show_table(table, cursor)
        except CannotShow as refusal:
            async with self._store.editing(table.id) as edit:
                # A lobby that nobody has ever seen would only hold its channel.
                unseen = cursor.latest is None and edit.table.status == "lobby"
                edit.table = flow.halt(edit.table, "gone" if unseen else refusal.cause, edit.moment)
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
        asked = (table, origin) if asks else None
        await self._advance(key, cursor, 0 if cursor.leftovers else shown, asked)
        if cursor.leftovers:
            for leftover in cursor.leftovers:
                await self._display.shrink(table, leftover, cursor)
            await self._advance(key, replace(cursor, leftovers=()), shown)
        if slow:
            self._workers.wake(key)

    async def _read(self, key: Key, kind: type[Cursor]) -> tuple[int, Cursor]:
        owed, saved = await deliveries.read(self._database.reader, *key, kind)
        unsaved = self._unsaved.get(key)
        return owed, unsaved if isinstance(unsaved, kind) else saved

    async def _advance(
        self, key: Key, cursor: Cursor, revision: int, asked: tuple[Table, Moment] | None = None
    ) -> None:
        """Saves that this revision has been shown, and starts the clocks of what it `asked`."""
        self._unsaved[key] = cursor
        save = partial(
            deliveries.advance, table_id=key[0], audience=key[1], cursor=cursor, shown=revision
        )
        if asked:
            async with self._store.editing(key[0], announce=False) as edit:
                edit.table, edit.also = clocks.start(edit.table, *asked), save
        else:
            # To lose a cursor in a power cut is only to have stopped just before saving it.
            async with self._database.transaction(durable=False) as connection:
                await save(connection)
        del self._unsaved[key]
