"""What the bot does for its database unasked: a backup each day, and a vacuum after an erasure.

Whatever wakes it, it looks at what is on disk and does what is due, so a restart loses nothing.
"""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from engine.table.timing import DAY, MINUTE
from service import failures
from service.people import PeopleService
from service.store import TableStore
from service.workers import MARGIN, Workers
from storage import erasure, people
from storage.backups import Backups
from storage.database import Database

log = logging.getLogger(__name__)

HOUR = 60 * MINUTE
# A vacuum holds up every move, so it waits until no table has changed for so long...
QUIET = 5 * MINUTE
# ...but no longer than this after an erasure.
VACUUM_WITHIN = 12 * HOUR


class Maintenance:
    def __init__(
        self,
        database: Database,
        backups: Backups,
        people: PeopleService,
        unix_time: Callable[[], float],
    ) -> None:
        self._database = database
        self._backups = backups
        self._people = people
        self._now = unix_time
        self._last_move = unix_time()
        # One worker, so that a vacuum never meets a backup.
        self._worker: Workers[None] = Workers(self._run)

    async def catch_up(self) -> None:
        """Returns once the list of who was forgotten is saved and obeyed. The rest follows."""
        await self._try("listing who was forgotten", self._reconcile_erasures)
        self._worker.wake(None)

    async def close(self) -> None:
        await self._worker.close()

    def notice_move(self, *_: object) -> None:
        self._last_move = self._now()

    async def _run(self, _: None) -> None:
        next_at = min(
            await self._try("listing who was forgotten", self._reconcile_erasures),
            await self._try("the backup", self._back_up),
            await self._try("dropping old backups", self._drop_old_backups),
            await self._try("the vacuum", self._vacuum),
        )
        self._worker.wake_in(next_at - self._now() + MARGIN, None)

    async def _try(self, name: str, job: Callable[[], Awaitable[float]]) -> float:
        """A job does what is due, and returns the Unix time at which to look again."""
        try:
            return await job()
        except (OSError, sqlite3.Error) as error:
            log.error("%s failed, and will be tried again within an hour: %s", name, error)
        except Exception as error:
            failures.report("", name, error)
        return self._now() + HOUR

    async def _reconcile_erasures(self) -> float:
        """The database and the list beside the backups each get what only the other has."""
        reader = self._database.reader
        # The list first: whatever this bot has put there is in the database by then.
        listed = await asyncio.to_thread(self._backups.forgotten)
        recorded = await erasure.recorded(reader)
        if missed := listed - recorded:
            times = {it.fingerprint: it.at for it in missed}
            for person_id in await people.all_ids(reader):
                if at := times.get(erasure.fingerprint(person_id)):
                    await self._people.erase(person_id, at)
            async with self._database.transaction() as connection:
                await erasure.add_as_done(connection, missed)
        await asyncio.to_thread(self._backups.add_forgotten, recorded)
        return self._now() + DAY

    async def _back_up(self) -> float:
        now = self._now()
        # One from the future was made while the machine's date was wrong.
        made = [
            it.made_at for it in await asyncio.to_thread(self._backups.kept) if it.made_at <= now
        ]
        if made and now < made[-1] + DAY:
            return made[-1] + DAY
        if not made and not await people.any_stored(self._database.reader):
            return now + HOUR
        await asyncio.to_thread(self._backups.make, now)
        return now + DAY

    async def _drop_old_backups(self) -> float:
        erasures = await erasure.recorded(self._database.reader)
        return await asyncio.to_thread(self._backups.drop_old, self._now(), erasures)

    async def _vacuum(self) -> float:
        owed = await erasure.awaiting_vacuum(self._database.reader)
        if not owed:
            return self._now() + DAY
        due = min(self._last_move + QUIET, owed[0].at + VACUUM_WITHIN)
        if self._now() < due:
            return due
        await erasure.vacuum(self._database)
        return self._now() + HOUR


@asynccontextmanager
async def run_maintenance(
    database: Database,
    backups: Backups,
    store: TableStore,
    people: PeopleService,
    unix_time: Callable[[], float],
) -> AsyncIterator[None]:
    maintenance = Maintenance(database, backups, people, unix_time)
    store.listeners.append(maintenance.notice_move)
    people.after_erasing.append(maintenance.catch_up)
    await maintenance.catch_up()
    try:
        yield
    finally:
        await maintenance.close()
