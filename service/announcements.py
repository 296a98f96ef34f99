"""What the bot posts unasked, such as the daily case: each occurrence once, in the channel that a
server has chosen, and nothing until it has.
"""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NamedTuple

from service import failures
from service.clock import PlayClock
from service.failures import CannotShow
from service.setups import SetupService
from service.workers import MARGIN, Workers
from storage import setups
from storage.database import Database


class Occurrence(NamedTuple):
    """One day's or one month's announcement."""

    # Grows from one to the next. 0 if there is none to post just now.
    number: int
    # The Unix time of the next.
    next_at: float


class Announcement(NamedTuple):
    # Given a server's id.
    latest: Callable[[int], Occurrence]
    # Given the server's id, the channel's and the occurrence's number. Safe to call again.
    post: Callable[[int, int, int], Awaitable[None]]


class AnnouncementService:
    def __init__(self, database: Database, setups: SetupService, clock: PlayClock) -> None:
        self._database = database
        self._setups = setups
        self._clock = clock
        self._workers: Workers[int] = Workers(self._post_what_is_due)
        # By the name under which its last occurrence is stored.
        self.by_name: dict[str, Announcement] = {}
        setups.listeners.append(self._workers.wake)

    async def resume(self) -> None:
        for guild_id, setup in self._setups.by_guild.items():
            if setup.announcement_channel:
                self._workers.wake(guild_id)

    async def close(self) -> None:
        await self._workers.close()

    async def _post_what_is_due(self, guild_id: int) -> None:
        channel_id = self._setups.of(guild_id).announcement_channel
        if channel_id is None or not self._clock.running:
            return
        alarms = []
        for name, announcement in self.by_name.items():
            occurrence = announcement.latest(guild_id)
            alarms.append(occurrence.next_at)
            try:
                # A refused one is tried again with the next occurrence, or change of the setup.
                with suppress(CannotShow):
                    await self._post(guild_id, channel_id, name, occurrence.number)
            except Exception as error:
                failures.report("", f"posting the announcement {name}", error)
                alarms.append(self._clock.unix_time() + failures.rest_after(error))
        if alarms:
            self._workers.wake_in(min(alarms) - self._clock.unix_time() + MARGIN, guild_id)

    async def _post(self, guild_id: int, channel_id: int, name: str, number: int) -> None:
        if number > await setups.last_announced(self._database.reader, guild_id, name):
            await self.by_name[name].post(guild_id, channel_id, number)
            async with self._database.transaction() as connection:
                await setups.keep_announced(connection, guild_id, name, number)
