"""A lobby's call for players, and who wants to hear it."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

from engine.game import Refusal
from engine.table.model import Person, Table
from engine.table.timing import MINUTE
from service.clock import PlayClock
from service.setups import SetupService
from storage import people, setups, subscribers
from storage.database import Database

REST_BETWEEN_CALLS = 60 * MINUTE


class Call(NamedTuple):
    person_ids: list[int]
    role_id: int | None
    # The Unix time of the server's call before this one, which a second try has too.
    follows: int


class CallService:
    def __init__(self, database: Database, setups: SetupService, clock: PlayClock) -> None:
        self._database = database
        self._setups = setups
        self._clock = clock
        self._queues: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def subscribe(self, guild_id: int, person: Person) -> None:
        async with self._database.transaction() as connection:
            await people.change_settings(connection, person.id, person.language, {})
            await subscribers.add(connection, guild_id, person.id)

    async def unsubscribe(self, guild_id: int, person: Person) -> None:
        async with self._database.transaction() as connection:
            await subscribers.remove(connection, guild_id, person.id)

    async def export(self, person_id: int) -> list[str]:
        return list(map(str, await subscribers.servers_of(self._database.reader, person_id)))

    @asynccontextmanager
    async def calling(self, table: Table) -> AsyncIterator[Call]:
        """Post the call inside. One that fails does not use up the server's hour."""
        reader, guild_id = self._database.reader, table.guild_id
        async with self._queues[guild_id]:
            last, now = (
                await setups.last_announced(reader, guild_id, "call"),
                self._clock.unix_time(),
            )
            if now < (again := last + REST_BETWEEN_CALLS):
                raise Refusal("call-too-soon", when=f"<t:{round(again)}:R>")
            asked = await subscribers.in_server(reader, guild_id)
            person_ids = [person_id for person_id in asked if table.find(person_id) is None]
            role_id = self._setups.of(guild_id).night_role
            if not person_ids and not role_id:
                raise Refusal("call-nobody")
            yield Call(person_ids, role_id, last)
            async with self._database.transaction() as connection:
                await setups.keep_announced(connection, guild_id, "call", int(now))
