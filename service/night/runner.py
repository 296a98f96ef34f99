"""Runs each night. Whatever wakes it, it compares what is stored with what has been done, and does
the rest. A restart, a failed request and the end of a table are therefore one case.
"""

import logging
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from engine.night import flow, notices
from engine.night.model import Night
from engine.night.notices import Notice
from engine.table.model import Table
from service import failures
from service.clock import PlayClock
from service.failures import CannotShow
from service.night.calendar import Calendar
from service.night.display import NightDisplay
from service.night.store import NightStore
from service.night.tables import NightTables
from service.workers import MARGIN, Workers
from storage import nights
from storage.database import Database
from storage.nights import NightCursor

log = logging.getLogger(__name__)


class NightRunner:
    def __init__(
        self,
        database: Database,
        store: NightStore,
        tables: NightTables,
        calendar: Calendar,
        clock: PlayClock,
        display: NightDisplay,
    ) -> None:
        self._database = database
        self._store = store
        self._tables = tables
        self._calendar = calendar
        self._clock = clock
        self._display = display
        self._workers: Workers[str] = Workers(self._run)
        # By the id of each table under way: its night's id, and its status when last heard of.
        self._watched: dict[str, tuple[str, str]] = {}
        # By the id of each active night, its server's.
        self._guilds: dict[str, int] = {}
        # Without these, a full disk would have each retry post the same message again.
        self._unsaved: dict[str, NightCursor] = {}

    def wake(self, night_id: str) -> None:
        self._workers.wake(night_id)

    async def shown(self, night_id: str) -> None:
        """Returns once all that the night is owed has been done, or has failed."""
        await self._workers.finished(night_id)

    def notice(self, table: Table, _owed: Sequence[int]) -> None:
        status = "playing" if table.interlude_until else table.status
        night_id, earlier = self._watched.get(table.id, ("", status))
        if earlier != status:
            self._watched[table.id] = night_id, status
            self.wake(night_id)

    def setup_changed(self, guild_id: int) -> None:
        for night_id in [id for id, guild in self._guilds.items() if guild == guild_id]:
            self.wake(night_id)

    async def resume(self) -> None:
        for night_id in await nights.active(self._database.reader):
            self.wake(night_id)

    async def close(self) -> None:
        await self._workers.close()

    async def _run(self, night_id: str) -> None:
        if not self._clock.running:
            return
        try:
            reader = self._database.reader
            if await nights.load(reader, self._store.games, night_id) is None:
                await self._set_aside(night_id)
                return
            cursor = self._unsaved.get(night_id) or await nights.cursor(reader, night_id)
            night = await self._advance(night_id)
            while cursor.page_id and await self._tables.catch_up(night, cursor):
                night = await self._advance(night_id)
            try:
                cursor = await self._show_page(night, cursor)
            finally:
                # Trouble with the page must not hold back a reminder.
                await self._post_notices(night, cursor)
            await self._rest(night)
        except Exception as error:
            failures.report("", f"running night {night_id}", error)
            self._workers.wake_in(failures.rest_after(error), night_id)

    async def _set_aside(self, night_id: str) -> None:
        log.error("night %s: cannot be read, and is set aside", night_id)
        async with self._database.transaction() as connection:
            await nights.set_aside(connection, night_id)

    async def _advance(self, night_id: str) -> Night:
        night = await self._store.read(night_id)
        self._guilds[night_id], games = night.guild_id, self._store.games
        if night.status == "signup" and not self._tables.allowed(night):
            return await self._store.change(night_id, partial(flow.end, cause="forbidden"))
        if night.status == "signup":
            async with self._tables.room() as room:
                start = partial(flow.await_start, games=games, unix_time=self._now(), room=room)
                night = await self._store.change(night_id, start)
        under_way = [planned.id for planned in night.tables if planned.scores is None]
        # Before they are read, so that no ending falls between the two.
        self._watched = dict.fromkeys(under_way, (night_id, "")) | self._watched
        opened = await self._tables.opened(under_way)
        advance = partial(flow.advance, games=games, opened=opened, moment=self._clock.moment())
        return await self._store.change(night_id, advance)

    async def _show_page(self, night: Night, cursor: NightCursor) -> NightCursor:
        """A night goes on without its page, unless it never had one or its channel is gone."""
        if night.cause == "gone":
            return cursor
        try:
            shown = await self._display.show_page(night, cursor)
        except CannotShow as refusal:
            if night.status != "over" and (refusal.cause == "gone" or cursor.page_id is None):
                await self._store.change(night.id, partial(flow.end, cause="gone"))
                self.wake(night.id)
            return cursor
        if cursor.page_id is None:
            # No table opens before there is a page.
            self.wake(night.id)
        return await self._save(night, shown) if shown != cursor else cursor

    async def _post_notices(self, night: Night, cursor: NightCursor) -> None:
        due = {notice.name: notice for notice in notices.due(night)}
        for name, message_id in cursor.notices.items():
            if name not in due and name.startswith(notices.passing(night)):
                with suppress(CannotShow):
                    await self._display.withdraw(night, message_id)
                left = {other: id for other, id in cursor.notices.items() if other != name}
                cursor = await self._save(night, replace(cursor, notices=left))
        for notice in due.values():
            cursor = await self._post(night, notice, cursor)
        if night.cause == "gone" or cursor.notices.get(notices.END.name) == 0:
            for notice in notices.in_private(night):
                cursor = await self._post(night, notice, cursor)

    async def _post(self, night: Night, notice: Notice, cursor: NightCursor) -> NightCursor:
        if notice.name in cursor.notices:
            return cursor
        if notice.kind == "scores":
            await self._tables.require_shown(night.rounds[notice.game][notice.table].id)
        message_id = 0
        with suppress(CannotShow):
            message_id = await self._display.post(night, notice, cursor)
        told = cursor.notices | {notice.name: message_id}
        return await self._save(night, replace(cursor, notices=told))

    async def _rest(self, night: Night) -> None:
        if night.status == "over":
            if next_id := await self._calendar.follow(night.id):
                self.wake(next_id)
            async with self._database.transaction(durable=False) as connection:
                await nights.retire(connection, night.id)
            self._guilds.pop(night.id, None)
            self._watched = {id: it for id, it in self._watched.items() if it[0] != night.id}
        elif (alarm := flow.next_alarm(night, self._clock.moment(), self._now())) is not None:
            self._workers.wake_in(alarm + MARGIN, night.id)

    async def _save(self, night: Night, cursor: NightCursor) -> NightCursor:
        self._unsaved[night.id] = cursor
        async with self._database.transaction(durable=False) as connection:
            await nights.keep_cursor(connection, night.id, cursor)
        return self._unsaved.pop(night.id)

    def _now(self) -> float:
        return self._clock.unix_time()
