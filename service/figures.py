"""A server's figures for its managers, and the bot's health for its owner."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from engine.table.timing import DAY
from service.store import TableStore
from storage import figures
from storage.backups import Backups
from storage.database import Database

WEEKS = 12


class Health(NamedTuple):
    # Unix times.
    started_at: float
    backed_up_at: float | None
    open_tables: int
    # Of the last day, or since the start if that is later.
    errors: int


class ErrorCounter(logging.Handler):
    """Keeps the times of the last day's errors, and nothing of what they said."""

    def __init__(self, unix_time: Callable[[], float]) -> None:
        super().__init__(logging.ERROR)
        self._unix_time = unix_time
        self._times: deque[float] = deque()

    def emit(self, record: logging.LogRecord) -> None:
        self._times.append(self._unix_time())
        while self._times[0] < self._times[-1] - DAY:
            self._times.popleft()

    def count(self) -> int:
        return sum(at >= self._unix_time() - DAY for at in self._times.copy())


class FiguresService:
    def __init__(
        self, database: Database, store: TableStore, backups: Backups, now: Callable[[], float]
    ) -> None:
        self._reader = database.reader
        self._store = store
        self._backups = backups
        self._now = now
        self._started_at = now()
        self.errors = ErrorCounter(now)

    async def of_server(self, guild_id: int) -> figures.Figures:
        return await figures.by_week(self._reader, guild_id, self._now(), WEEKS)

    async def health(self) -> Health:
        kept = await asyncio.to_thread(self._backups.kept)
        last, open_tables = kept[-1].made_at if kept else None, len(self._store.open_by_channel)
        return Health(self._started_at, last, open_tables, self.errors.count())
