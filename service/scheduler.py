"""One timer for every deadline in the database: clocks, races, idle tables and computers."""

import asyncio
from collections.abc import Container, Sequence

from engine.table import clocks, computers, flow, timing
from engine.table.model import Moment, Table
from service import failures, threads
from service.clock import PlayClock
from service.display import Display
from service.failures import CannotShow, Unreachable
from service.store import TableStore
from service.workers import MARGIN, Workers
from storage import listings
from storage.database import Database
from storage.tables import UnreadableTable

# A computer takes at least this long over a move, so that a hard one looks like an easy one.
THINKING_TIME = 0.3
REST_AFTER_FAILURE = 30.0
REST_WHEN_UNREADABLE = timing.DAY
# Thousands of relaxed tables may fall due together. Live ones never wait for a place.
RELAXED_AT_ONCE = 8


class Scheduler:
    def __init__(
        self,
        database: Database,
        store: TableStore,
        clock: PlayClock,
        display: Display,
        servers_down: Container[int],
    ) -> None:
        self._database = database
        self._store = store
        self._clock = clock
        self._display = display
        self._servers_down = servers_down
        self._next: float | None = None
        # Every table that was due by then has been woken.
        self._woken_until = listings.BEGINNING
        self._timer: Workers[None] = Workers(self._wake_due_tables)
        self._tables: Workers[str] = Workers(self._run_deadlines, RELAXED_AT_ONCE)

    def start(self) -> None:
        """Also after an outage, for the tables that it held still."""
        self._woken_until = listings.BEGINNING
        self._timer.wake(None)

    def notice(self, table: Table, _owed: Sequence[int]) -> None:
        wake_at = timing.wake_at(table)
        if wake_at is not None and wake_at <= self._clock.now():
            self._wake(table.id, relaxed=table.pace == "relaxed")
        else:
            self._set_timer(wake_at)

    def drop_backlog(self) -> None:
        """Until the next `start`."""
        self._tables.drop_backlog()

    async def close(self) -> None:
        await self._timer.close()
        await self._tables.close()

    def _wake(self, table_id: str, *, relaxed: bool) -> None:
        self._tables.wake(table_id, backlog=relaxed)

    def _set_timer(self, wake_at: float | None) -> None:
        self._next = min((at for at in (self._next, wake_at) if at is not None), default=None)
        if self._next is not None and self._clock.running:
            self._timer.wake_in(self._next - self._clock.now() + MARGIN, None)

    async def _wake_due_tables(self, _: None) -> None:
        reader, now = self._database.reader, self._clock.now()
        after, self._woken_until, self._next = self._woken_until, now, None
        try:
            for table_id, relaxed in await listings.due(reader, after, now):
                if not self._tables.is_scheduled(table_id):
                    self._wake(table_id, relaxed=relaxed)
            self._set_timer(await listings.next_wake(reader, now))
        except Exception as error:
            self._woken_until = listings.BEGINNING
            failures.report("", "reading deadlines", error)
            self._set_timer(now + REST_AFTER_FAILURE)

    async def _run_deadlines(self, table_id: str) -> None:
        try:
            # A deadline that fell due while this ran has been passed over by the timer.
            table = await self._store.read(table_id)
            while self._clock.running:
                wake_at = timing.wake_at(table)
                if wake_at is None or wake_at > self._clock.now():
                    return self._set_timer(wake_at)
                if table.guild_id in self._servers_down:
                    return None
                if computers.due(table, self._clock.moment()):
                    table = await self._move_computers(table)
                else:
                    table = await self._enforce_clocks(table)
        except Exception as error:
            failures.report(table_id, "keeping time", error)
            unreadable = isinstance(error, UnreadableTable)
            rest = REST_WHEN_UNREADABLE if unreadable else REST_AFTER_FAILURE
            self._tables.wake_in(rest, table_id)

    async def _move_computers(self, table: Table) -> Table:
        moment = self._clock.moment()
        intentions, _ = await asyncio.gather(
            threads.play(_think, table, moment), asyncio.sleep(THINKING_TIME * moment.pause_scale)
        )
        async with self._store.editing(table.id) as edit:
            edit.table = computers.play(edit.table, intentions, edit.moment)
        return edit.table

    async def _enforce_clocks(self, table: Table) -> Table:
        trouble, hurries = None, clocks.hurries_someone(table, self._clock.moment())
        # Otherwise a pass that changed nothing would never give way to another table.
        await asyncio.sleep(0)
        try:
            # Nobody is held to a deadline at a table that they could not have reached.
            if hurries:
                await self._display.reach(table)
        except (Unreachable, CannotShow) as error:
            trouble = error
        if not self._clock.running or table.guild_id in self._servers_down:
            return table
        async with self._store.editing(table.id) as edit:
            if isinstance(trouble, CannotShow):
                edit.table = flow.halt(edit.table, trouble.cause, edit.moment)
            elif trouble:
                edit.table = clocks.rewind(edit.table)
            else:
                edit.table = clocks.enforce(edit.table, edit.moment)
        return edit.table


def _think(table: Table, moment: Moment) -> list[computers.Intention]:
    try:
        return computers.think(table, moment)
    except Exception as error:
        # Thinking again would fail again, and stall the table.
        failures.report(table.id, "thinking", error)
        return computers.think(table, moment, safely=True)
