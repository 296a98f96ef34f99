"""One timer for every deadline in the database: clocks, races, idle tables and computers."""

import asyncio
from collections.abc import Sequence

import discord

from cogs.table import failures
from cogs.table.house import House
from cogs.table.tasks import Crew
from cogs.ui import threads
from engine.table import clocks, computers, flow, timing
from engine.table.model import Moment, Table
from storage import tables
from storage.tables import UnreadableTable

# A computer takes at least this long over a move, so that a hard one looks like an easy one.
THINKING_TIME = 0.3
REST_AFTER_FAILURE = 30.0
REST_WHEN_UNREADABLE = timing.DAY
# Timers may ring a little early.
_MARGIN = 0.001


class Scheduler:
    def __init__(self, house: House) -> None:
        self._house = house
        self._next: float | None = None
        self._sweeper: Crew[None] = Crew(self._sweep)
        self._attendants: Crew[str] = Crew(self._attend)

    def start(self) -> None:
        self._sweeper.wake(None)

    def notice(self, table: Table, _owed: Sequence[int]) -> None:
        wake_at = timing.wake_at(table)
        if wake_at is not None and wake_at <= self._house.clock.now():
            self._attendants.wake(table.id)
        else:
            self._set_timer(wake_at)

    async def dismiss(self) -> None:
        await self._sweeper.dismiss()
        await self._attendants.dismiss()

    def _set_timer(self, wake_at: float | None) -> None:
        self._next = min((at for at in (self._next, wake_at) if at is not None), default=None)
        if self._next is not None and self._house.clock.running:
            self._sweeper.wake_in(self._next - self._house.clock.now() + _MARGIN, None)

    async def _sweep(self, _: None) -> None:
        reader, now = self._house.database.reader, self._house.clock.now()
        self._next = None
        try:
            for table_id in await tables.due(reader, now):
                if not self._attendants.has_in_hand(table_id):
                    self._attendants.wake(table_id)
            self._set_timer(await tables.next_wake(reader, now))
        except Exception as error:
            failures.report("", "reading deadlines", error)
            self._set_timer(now + REST_AFTER_FAILURE)

    async def _attend(self, table_id: str) -> None:
        try:
            # A deadline that fell due while this ran has been passed over by the sweep.
            while self._house.clock.running:
                table = await self._house.tables.read(table_id)
                wake_at = timing.wake_at(table)
                if wake_at is None or wake_at > self._house.clock.now():
                    return self._set_timer(wake_at)
                if computers.due(table, self._house.clock.moment()):
                    await self._move_computers(table)
                else:
                    await self._ring(table)
        except Exception as error:
            failures.report(table_id, "keeping time", error)
            unreadable = isinstance(error, UnreadableTable)
            rest = REST_WHEN_UNREADABLE if unreadable else REST_AFTER_FAILURE
            self._attendants.wake_in(rest, table_id)

    async def _move_computers(self, table: Table) -> None:
        moment = self._house.clock.moment()
        intentions, _ = await asyncio.gather(
            threads.thinker(_think, table, moment),
            asyncio.sleep(THINKING_TIME * moment.pause_scale),
        )
        async with self._house.tables.editing(table.id) as edit:
            edit.table = computers.play(edit.table, intentions, edit.moment)

    async def _ring(self, table: Table) -> None:
        trouble = None
        if clocks.presses_someone(table, self._house.clock.moment()):
            trouble = await self._probe(table)
        async with self._house.tables.editing(table.id) as edit:
            if trouble is None:
                edit.table = clocks.ring(edit.table, edit.moment)
            elif failures.is_passing(trouble):
                edit.table = clocks.rewind(edit.table)
            elif isinstance(trouble, discord.NotFound):
                edit.table = flow.close(edit.table, "gone")
            else:
                edit.table = flow.pause(edit.table, "blocked", edit.moment)

    async def _probe(self, table: Table) -> Exception | None:
        """Nobody is held to a deadline at a table that they could not have reached."""
        await self._house.pacer.wait(urgent=True)
        try:
            await self._house.client.http.get_channel(table.channel_id)
        except Exception as error:
            failures.report(table.id, "reaching its channel", error)
            return error
        return None


def _think(table: Table, moment: Moment) -> list[computers.Intention]:
    try:
        return computers.think(table, moment)
    except Exception as error:
        # Thinking again would fail again, and stall the table.
        failures.report(table.id, "thinking", error)
        return computers.think(table, moment, safely=True)
