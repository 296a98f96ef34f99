"""Delivers what the database says is owed: one worker for each table and audience, so that one
slow DM holds up nobody else. What nobody is there to see goes through a backlog, a few at a time,
and so does every DM while the bot is past its capacity.
"""

import asyncio
from collections.abc import Sequence
from functools import partial
from typing import Literal, NamedTuple

from msgspec.structs import replace

from engine.table import clocks, flow, timing
from engine.table.audiences import CHANNEL
from engine.table.model import Moment, Table, Wait
from service import failures
from service.clock import PlayClock
from service.display import Display
from service.failures import CannotShow, Unreachable
from service.recent import Latest
from service.store import TableStore
from service.workers import Workers
from storage import deliveries
from storage.database import Database
from storage.deliveries import ChannelCursor, Cursor, SeatCursor
from storage.tables import UnreadableTable

# The display has made its own quick retries by then. Each wait is twice the one before.
FIRST_RETRY = 8.0
LONGEST_RETRY = 120.0
LONGEST_LIVE_RETRY = 20.0
# A fault of ours gets only so many. It stays owed, for the next change or start.
RETRIES_OF_A_FAULT = 3
# Enough to fill the allowed pace when Discord takes a third of a second to answer.
BACKLOG_AT_ONCE = 16
# A send that took longer than this showed a deadline that is now too early.
SLOW_SEND = 5.0
_MOST_CURSORS = 8192

# A table's id, and an audience.
Key = tuple[str, int]


class Asked(NamedTuple):
    """A table that has shown its question, and when."""

    table: Table
    moment: Moment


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
        # Each table as it was just committed, and the latest cursors, which spare a worker reads.
        self._committed: dict[Key, Table] = {}
        self._saved: Latest[Key, ChannelCursor | SeatCursor] = Latest(_MOST_CURSORS)
        # Without these, a full disk would have each retry post the same message again.
        self._unsaved: dict[Key, ChannelCursor | SeatCursor] = {}

    def notice(self, table: Table, owed: Sequence[int]) -> None:
        attended = _is_attended(table, self._clock.now())
        for audience in owed:
            key = (table.id, audience)
            # In the backlog, a hand is drawn when its turn comes, once for all that has changed.
            at_once = attended and (audience == CHANNEL or not self._store.strain.dms_wait)
            if at_once:
                self._committed[key] = table
            else:
                self._committed.pop(key, None)
            # Live DMs rank with relaxed ones, or would starve them while the load lasts.
            self._workers.wake(key, None if at_once else _rank(audience, table.waits, relaxed=True))

    async def catch_up(self) -> None:
        owed = await deliveries.all_owed(self._database.reader)
        ranked = ((_rank(o.audience, o.waits, o.relaxed), (o.table_id, o.audience)) for o in owed)
        # A later revision than these may be owed now.
        self._committed.clear()
        # Sorted, since the first few start as they are woken.
        for rank, key in sorted(ranked):
            self._workers.wake(key, rank)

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
        owed, cursor = await deliveries.read(
            self._database.reader, table.id, CHANNEL, ChannelCursor
        )
        if cursor.latest and cursor.latest.reposts >= table.reposts:
            return "posted"
        return "delayed" if owed else "refused"

    async def close(self) -> None:
        await self._workers.close()

    async def _deliver(self, key: Key) -> None:
        failed, table = self._failures.pop(key, 0), None
        try:
            if key[1] == CHANNEL:
                table, channel = await self._owed(key, ChannelCursor)
                if table:
                    await self._to_channel(key, table, channel)
            else:
                table, seat = await self._owed(key, SeatCursor)
                if table:
                    await self._to_seat(key, table, seat.for_owner(table.seats[key[1]]))
        except Exception as error:
            failures.report(key[0], "delivering", error)
            worth_a_try = failed < RETRIES_OF_A_FAULT and not isinstance(error, UnreadableTable)
            if worth_a_try or failures.is_transient(error):
                self._retry(key, table, failed)

    def _retry(self, key: Key, table: Table | None, failed: int) -> None:
        relaxed = table is not None and table.pace == "relaxed"
        longest = LONGEST_RETRY if relaxed else LONGEST_LIVE_RETRY
        self._failures[key] = min(failed + 1, RETRIES_OF_A_FAULT + 1)
        rank = _rank(key[1], table.waits if table else (), relaxed)
        self._workers.wake_in(min(FIRST_RETRY * 2**failed, longest), key, rank)

    async def _to_seat(self, key: Key, table: Table, cursor: SeatCursor) -> None:
        try:
            cursor = await self._display.show_seat(table, key[1], cursor)
        except Unreachable as trouble:
            if trouble.cursor:
                await self._advance(key, trouble.cursor, 0)
            raise
        await self._advance(key, cursor, table.revision)
        # It keeps its place in the backlog meanwhile, which bounds what DMs cost.
        if rest := self._store.strain.rest_after_dm:
            await asyncio.sleep(rest)

    async def _to_channel(self, key: Key, table: Table, cursor: ChannelCursor) -> None:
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
        asked = Asked(table, origin) if asks else None
        await self._advance(key, cursor, 0 if cursor.leftovers else shown, asked)
        if cursor.leftovers:
            for leftover in cursor.leftovers:
                await self._display.shrink(table, leftover, cursor)
            await self._advance(key, replace(cursor, leftovers=()), shown)
        if slow:
            self._workers.wake(key)

    async def _owed(self, key: Key, kind: type[Cursor]) -> tuple[Table | None, Cursor]:
        """The table, if this audience is owed it, and how far the audience has been told."""
        table = self._committed.pop(key, None)
        if table and isinstance(known := self._unsaved.get(key) or self._saved.get(key), kind):
            return table, known
        owed, saved = await deliveries.read(self._database.reader, *key, kind)
        table, unsaved = self._committed.pop(key, table), self._unsaved.get(key)
        if owed and (table is None or table.revision < owed):
            table = await self._store.read(key[0])
        return table if owed else None, unsaved if isinstance(unsaved, kind) else saved

    async def _advance(
        self, key: Key, cursor: Cursor, revision: int, asked: Asked | None = None
    ) -> None:
        """Saves that this has been shown, and starts the clocks of what it `asked`."""
        self._unsaved[key] = cursor
        save = partial(
            deliveries.advance, table_id=key[0], audience=key[1], cursor=cursor, shown=revision
        )
        if asked:
            async with self._store.editing(key[0], announce=False, just_read=asked.table) as edit:
                edit.table, edit.also = clocks.start(edit.table, *asked), save
        else:
            # To lose a cursor in a power cut is only to have stopped just before saving it.
            await self._database.write(save, durable=False)
        self._saved.put(key, self._unsaved.pop(key))


def _is_attended(table: Table, now: float) -> bool:
    presses = (seat.seen_at for seat in table.seats if seat.seen_at is not None)
    return table.pace == "live" or any(now - at < timing.ATTENTION for at in presses)


def _rank(audience: int, waits: Sequence[Wait], relaxed: bool) -> int:
    """In the backlog, live tables come before relaxed ones. Of each, tables that ask something come
    first, then notifications, then silent questions, then news.
    """
    asked = [wait for wait in waits if not wait.by_computer and audience in (CHANNEL, wait.seat)]
    if not asked:
        rank = 3
    elif audience == CHANNEL:
        rank = 0
    else:
        rank = 1 if asked[0].route in ("dm", "nudge") else 2
    return 4 * relaxed + rank
