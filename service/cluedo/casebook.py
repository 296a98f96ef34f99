"""Which case is today's, and each case itself: made once, off the event loop, then kept."""

import asyncio
import secrets
from collections.abc import Callable
from datetime import date, datetime, time, timedelta, tzinfo

from engine.cluedo.case.making import make_case
from engine.cluedo.case.model import Case
from service.workers import WorkerThread
from storage import cases, metadata
from storage.database import Database

# The day of case 1, a Monday.
FIRST_DAY = date(2024, 1, 1)
_MOST_REMEMBERED = 32

# Today's case never waits behind those made for practice.
_daily, _practice = WorkerThread("daily case"), WorkerThread("practice cases")


class Casebook:
    def __init__(self, database: Database, unix_time: Callable[[], float], zone: tzinfo) -> None:
        self._database = database
        self._unix_time = unix_time
        self._zone = zone
        self._remembered: dict[int, Case] = {}
        self._loading: dict[int, asyncio.Task[Case]] = {}

    def today(self) -> int:
        return (datetime.fromtimestamp(self._unix_time(), self._zone).date() - FIRST_DAY).days + 1

    def tomorrow_at(self) -> float:
        """The Unix time of the next case."""
        tomorrow = FIRST_DAY + timedelta(days=self.today())
        return datetime.combine(tomorrow, time(), self._zone).timestamp()

    async def case(self, number: int) -> Case:
        """Everyone who asks while it is being made waits for the same one."""
        if number in self._remembered:
            return self._remembered[number]
        if number not in self._loading:
            self._loading[number] = asyncio.create_task(self._load(number))
        return await asyncio.shield(self._loading[number])

    async def _load(self, number: int) -> Case:
        try:
            case = await cases.case(self._database.reader, number) or await self._make(number)
        finally:
            del self._loading[number]
        self._remembered[number] = case
        if len(self._remembered) > _MOST_REMEMBERED:
            del self._remembered[next(iter(self._remembered))]
        return case

    async def _make(self, number: int) -> Case:
        async with self._database.transaction() as connection:
            if (secret := await metadata.read(connection, "case-secret")) is None:
                secret = secrets.token_bytes(32).hex()
                await metadata.write(connection, "case-secret", secret)
        thread = _daily if number == self.today() else _practice
        case = await thread(make_case, bytes.fromhex(secret), number)
        async with self._database.transaction() as connection:
            await cases.keep_case(connection, case)
        return case
