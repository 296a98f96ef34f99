"""Which case is today's, and each case itself: made once, off the event loop, then kept."""

import hmac
import secrets
from collections.abc import Callable
from datetime import date, datetime, time, timedelta, tzinfo
from functools import partial

from engine.cluedo.case.making import make_case
from engine.cluedo.case.model import Case
from service import threads
from service.workers import ResultCache
from storage import cases, metadata
from storage.database import Connection, Database

# The day of case 1, a Monday.
FIRST_DAY = date(2024, 1, 1)
_MOST_REMEMBERED = 32


def day_of(number: int) -> date:
    return FIRST_DAY + timedelta(days=number - 1)


class Casebook:
    def __init__(
        self, database: Database, unix_time: Callable[[], float], zone_of: Callable[[int], tzinfo]
    ) -> None:
        self.unix_time = unix_time
        self._database = database
        self.zone_of = zone_of
        self._cache: ResultCache[Case] = ResultCache(_MOST_REMEMBERED)

    def today(self, guild_id: int | None) -> int:
        """In that server's zone, or else the bot's."""
        now = datetime.fromtimestamp(self.unix_time(), self.zone_of(guild_id or 0))
        return (now.date() - FIRST_DAY).days + 1

    def end_of(self, number: int, guild_id: int | None) -> int:
        """The Unix time of the case after this one."""
        zone = self.zone_of(guild_id or 0)
        return int(datetime.combine(day_of(number + 1), time(), zone).timestamp())

    async def digest(self, connection: Connection, number: int, person_id: int) -> str:
        named = f"try/{number}/{person_id}".encode()
        return hmac.new(await _secret(connection), named, "sha256").hexdigest()

    async def case(self, number: int) -> Case:
        """Everyone who asks while it is being made waits for the same one."""
        return await self._cache.get(number, partial(self._load, number))

    async def _load(self, number: int) -> Case:
        if stored := await cases.case(self._database.reader, number):
            return stored
        async with self._database.transaction() as connection:
            secret = await _secret(connection)
        case = await threads.background(make_case, secret, number)
        async with self._database.transaction() as connection:
            await cases.keep_case(connection, case)
        return case


async def _secret(connection: Connection) -> bytes:
    if (secret := await metadata.read(connection, "case-secret")) is None:
        secret = secrets.token_bytes(32).hex()
        await metadata.write(connection, "case-secret", secret)
    return bytes.fromhex(secret)
