"""Puts the services together over one database, and starts and stops them. For wiring only:
every other part takes just those that it needs.
"""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager
from datetime import UTC, tzinfo
from functools import partial
from pathlib import Path

from engine.game import AnyGame
from service import failures
from service.announcements import AnnouncementService
from service.calls import CallService
from service.casts import CastService
from service.clock import PlayClock
from service.display import Display
from service.export import ExportService
from service.figures import FiguresService
from service.limits import LiveTableLimit
from service.maintenance import run_maintenance
from service.opening import OpeningService
from service.outages import Outages
from service.outbox import Outbox
from service.people import PeopleService
from service.scheduler import Scheduler
from service.seating import SeatingService
from service.setups import SetupService, load_setups
from service.solo import SoloService
from service.standings import StandingsService
from service.store import TableStore
from service.tables import TableService
from service.watching import WatchingService
from storage import deliveries, listings, metadata, people
from storage.backups import Backups
from storage.database import Database, open_database

# After a shorter outage, the deadlines on show are close enough.
NOTICEABLE_OUTAGE = 15.0
NOTICEABLE_WHEN_RELAXED = 3600.0


class Services:
    outbox: Outbox
    _scheduler: Scheduler

    def __init__(
        self,
        database: Database,
        clock: PlayClock,
        store: TableStore,
        people: PeopleService,
        setups: SetupService,
        time_zone: tzinfo,
        most_live_tables: int,
        backups: Backups,
    ) -> None:
        self.database = database
        self.clock = clock
        self.time_zone = time_zone
        self.store = store
        self.people = people
        self.outages = Outages(database, store, clock)
        self.setups = setups
        self.announcements = AnnouncementService(database, setups, clock)
        # In seconds.
        self.last_outage = 0.0
        # Called each time that the display can be reached again.
        self.on_resume: list[Callable[[], Awaitable[None]]] = [self.announcements.resume]
        self.on_close: list[Callable[[], Awaitable[None]]] = [self.announcements.close]
        self.tables = TableService(database, store, clock)
        self.live_limit = limit = LiveTableLimit(database.reader, clock, most_live_tables)
        self.seating = SeatingService(database, store, clock, self.tables, limit)
        self.opening = OpeningService(
            database, store, clock, self.tables, self.seating, setups, limit
        )
        self.solo = SoloService(database, store, clock, limit)
        self.standings = StandingsService(database, store.months)
        self.watching = WatchingService(database, store)
        self.calls = CallService(database, setups, clock)
        self.casts = CastService(database, setups)
        self.figures = FiguresService(database, store, backups, clock.unix_time)
        self.export = ExportService(database, store)
        self.export.sections |= {
            "seasons": self.standings.exported_seasons,
            "rating_changes": self.standings.exported_changes,
            "guesses": self.watching.exported_guesses,
            "notify_me": self.calls.export,
            "cast": self.casts.export,
        }

    @asynccontextmanager
    async def showing_on(self, display: Display) -> AsyncIterator[None]:
        self.outbox = Outbox(self.database, self.store, self.clock, display)
        self._scheduler = Scheduler(
            self.database, self.store, self.clock, display, self.outages.servers_down
        )
        self.store.listeners += [self.outbox.notice, display.notice, self._scheduler.notice]
        try:
            yield
        finally:
            for close in self.on_close:
                await close()
            await self._scheduler.close()
            await self.outbox.close()
            await self.save_clock()

    def suspend(self) -> None:
        """The display is lost: play time stands still, and catching up waits for `resume`."""
        self.clock.stop()
        self._scheduler.drop_backlog()
        self.outbox.drop_backlog()

    async def server_back(self, guild_id: int) -> None:
        if guild_id in self.outages.servers_down:
            await self.outages.server_back(guild_id)
            self._scheduler.start()

    async def resume(self) -> None:
        """The display can be reached: play time runs, and what is owed goes out."""
        self.last_outage = outage = self.clock.start()
        self._scheduler.start()
        try:
            if outage > NOTICEABLE_OUTAGE:
                async with self.database.transaction() as connection:
                    relaxed_too = outage > NOTICEABLE_WHEN_RELAXED
                    await deliveries.owe_tables_with_a_deadline(connection, relaxed_too=relaxed_too)
        finally:
            await self.outbox.catch_up()
            for resume in self.on_resume:
                await resume()

    async def save_clock(self) -> None:
        """After a crash, play time resumes from the last move or the last call to this."""
        try:
            async with self.database.transaction() as connection:
                await self.clock.save(connection)
        except Exception as error:
            failures.report("", "saving the clock", error)

    async def read_metadata(self, key: metadata.Key) -> str | None:
        return await metadata.read(self.database.reader, key)

    async def write_metadata(self, key: metadata.Key, saved: str) -> None:
        async with self.database.transaction() as connection:
            await metadata.write(connection, key, saved)


@asynccontextmanager
async def open_services(
    path: Path,
    games: Iterable[AnyGame],
    unix_time: Callable[[], float],
    pause_scale: float,
    most_live_tables: int,
    time_zone: tzinfo = UTC,
    backup_folder: Path | None = None,
) -> AsyncIterator[Services]:
    backups = Backups(path, backup_folder)
    async with open_database(path, partial(backups.make, unix_time())) as database:
        reader = database.reader
        clock = PlayClock(await metadata.read(reader, "clock"), unix_time, pause_scale)
        setups = await load_setups(database, time_zone, unix_time)
        by_id = {game.id: game for game in games}
        open_tables = await listings.open_by_channel(reader)
        store = TableStore(database, by_id, clock, setups.months, open_tables)
        for parent_id, table_id, game_id in await listings.open_in_threads(reader):
            store.open_in_threads[parent_id][table_id] = game_id
        readings = await people.readings(reader)
        people_service = PeopleService(database, store, readings, unix_time)
        async with run_maintenance(database, backups, store, people_service, unix_time):
            yield Services(
                database, clock, store, people_service, setups, time_zone, most_live_tables, backups
            )
