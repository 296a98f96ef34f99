"""What concerns a person or a server rather than one table: settings, seats and erasure."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress

from engine.table import moves, presence
from engine.table.model import Moment, Person, Table
from service import failures
from service.store import TableStore
from storage import deliveries, erasure, people
from storage.database import Database
from storage.people import Reading, Settings, Sitting
from storage.tables import UnreadableTable


class PeopleService:
    def __init__(
        self,
        database: Database,
        store: TableStore,
        readings: dict[int, Reading],
        unix_time: Callable[[], float],
    ) -> None:
        self._database = database
        self._store = store
        # In memory, so that a request is whole before it first waits.
        self._readings = readings
        # Called with a person's id before they are erased, by whatever might seat them again.
        self.before_erasing: list[Callable[[int], Awaitable[None]]] = []
        self.after_erasing: list[Callable[[], Awaitable[None]]] = []
        self._unix_time = unix_time
        self._erasing = asyncio.Lock()

    def reading(self, person_id: int) -> Reading:
        return self._readings.get(person_id, Reading())

    async def settings(self, person_id: int) -> Settings:
        return await people.profile(self._database.reader, person_id) or Settings()

    async def known_language(self, person_id: int) -> str | None:
        """A message, unlike a press, does not say which language its author's Discord is in."""
        profile = await people.profile(self._database.reader, person_id)
        return profile.language or profile.client_language if profile else None

    async def change_settings(self, person: Person, changes: Mapping[str, object]) -> None:
        """Tables read their people's settings with each move, so few changes need visit them."""
        await self._save_settings(person, changes)
        if changes.get("wants_dms"):
            async with self._database.transaction() as connection:
                await deliveries.try_dms_again(connection, person.id)
        if changes.keys() - Settings.__struct_fields__:
            await self._change_open_tables(person.id, moves.follow_habits)
        if changes.get("language", "") is None:
            # A change under way at a table may yet save the old choice as their Discord's language.
            await self._change_open_tables(person.id, lambda table, _: table)
            await self._save_settings(person, {})

    async def server_language(self, guild_id: int) -> str | None:
        return await people.server_language(self._database.reader, guild_id)

    async def set_server_language(self, guild_id: int, language: str | None) -> None:
        async with self._database.transaction() as connection:
            await people.keep_server_language(connection, guild_id, language)

    async def dm_channel(self, person_id: int) -> int | None:
        return await people.dm_channel(self._database.reader, person_id)

    async def dms_are_closed(self, person_id: int) -> bool:
        return await deliveries.dms_are_closed(self._database.reader, person_id)

    async def keep_dm_channel(self, person_id: int, channel_id: int) -> None:
        async with self._database.transaction(durable=False) as connection:
            await people.keep_dm_channel(connection, person_id, channel_id)

    async def open_tables(self, person_id: int) -> dict[Sitting, Table | None]:
        """None for a table that cannot be read, which must not keep anyone from their others."""
        found: dict[Sitting, Table | None] = {}
        for sitting in await people.sittings(self._database.reader, person_id, only_open=True):
            found[sitting] = None
            with suppress(UnreadableTable):
                found[sitting] = await self._store.read(sitting.table_id)
        return found

    async def forget(self, person_id: int) -> None:
        await self.erase(person_id, int(self._unix_time()))
        for notice in self.after_erasing:
            await notice()

    async def erase(self, person_id: int, asked_at: int) -> None:
        async with self._erasing:
            await self._leave_and_erase(person_id, asked_at)
            self._readings.pop(person_id, None)
            await self._database.checkpoint()

    async def _save_settings(self, person: Person, changes: Mapping[str, object]) -> None:
        async with self._database.transaction() as connection:
            await people.change_settings(connection, person.id, person.language, changes)
            saved = await people.profile(connection, person.id) or Settings()
        self._readings[person.id] = Reading(saved.language, saved.text_mode)

    async def _leave_and_erase(self, person_id: int, asked_at: int) -> None:
        """A move at a table that still seats them would write them back, so they leave first."""
        while True:
            for withdraw in self.before_erasing:
                await withdraw(person_id)
            passed_over = await self._change_open_tables(
                person_id, lambda table, moment: presence.forget(table, person_id, moment)
            )
            async with self._database.transaction() as connection:
                # They may have sat down somewhere meanwhile.
                left = await people.sittings(connection, person_id, only_open=True)
                if all(sitting.table_id in passed_over for sitting in left):
                    await erasure.erase(connection, person_id, asked_at)
                    return

    async def _change_open_tables(
        self, person_id: int, change: Callable[[Table, Moment], Table]
    ) -> set[str]:
        """Each in its queue. Returns the ids of those that are too damaged to change, or ended."""
        passed_over = set()
        for sitting in await people.sittings(self._database.reader, person_id, only_open=True):
            try:
                async with self._store.editing(sitting.table_id) as edit:
                    # Saving a finished table could bring back someone else who is being erased.
                    if edit.table.status == "over":
                        passed_over.add(sitting.table_id)
                    else:
                        edit.table = change(edit.table, edit.moment)
            except Exception as error:
                if failures.is_transient(error):
                    raise
                failures.report(sitting.table_id, "changing a seat", error)
                passed_over.add(sitting.table_id)
        return passed_over
