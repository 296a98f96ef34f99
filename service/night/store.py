"""Each night's queue: load, change, commit, and only then tell anyone."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from engine.game import AnyGame, Refusal
from engine.night.model import Night
from service.clock import PlayClock
from storage import nights
from storage.database import Database

log = logging.getLogger(__name__)


class NightStore:
    def __init__(self, database: Database, games: Mapping[str, AnyGame], clock: PlayClock) -> None:
        self.games = games
        self._database = database
        self._clock = clock
        self._queues: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def read(self, night_id: str) -> Night:
        night = await nights.load(self._database.reader, self.games, night_id)
        if night is None:
            raise Refusal("night-over")
        return night

    async def create(self, night: Night) -> None:
        await self._commit(night, None)

    @asynccontextmanager
    async def holding(self, night_id: str) -> AsyncIterator[Night]:
        """Nothing changes the night meanwhile. No network call belongs inside."""
        async with self._queues.setdefault(night_id, asyncio.Lock()):
            yield await self.read(night_id)

    async def change(self, night_id: str, rule: Callable[[Night], Night]) -> Night:
        async with self.holding(night_id) as before:
            if (night := rule(before)) != before:
                await self._commit(night, before)
        return night

    async def _commit(self, night: Night, before: Night | None) -> None:
        async with self._database.transaction() as connection:
            await nights.save(connection, night, before)
            await self._clock.save(connection)
        if before is None or before.status != night.status:
            cause = f" ({night.cause})" if night.cause else ""
            log.info("night %s: %s, %s%s", night.id, night.game, night.status, cause)
