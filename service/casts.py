"""Changing a server's cast, and keeping the avatars of players who are cast."""

from collections.abc import Callable

from engine.table.cast import SERVER, Cast, Parts
from service.setups import SetupService
from storage import casts
from storage.database import Database

_MOST_UNDONE = 30


class CastService:
    def __init__(self, database: Database, setups: SetupService) -> None:
        self._database = database
        self._setups = setups

    async def read(self, guild_id: int) -> tuple[Cast, int]:
        """With the number of changes that can be undone."""
        *earlier, parts = await casts.versions(self._database.reader, guild_id)
        return await casts.with_pictures(self._database.reader, guild_id, parts), len(earlier)

    async def change(
        self, guild_id: int, change: Callable[[Parts], Parts], emoji: str = "", png: bytes = b""
    ) -> None:
        """`png` is the picture of an emoji that the change brings in."""
        async with self._database.transaction() as connection:
            kept = await casts.versions(connection, guild_id)
            parts = {card: it for card, it in change(kept[-1]).items() if it.name or it.emoji}
            if png:
                await casts.keep_emoji(connection, guild_id, emoji, png)
            if parts != kept[-1]:
                await casts.keep(connection, guild_id, [*kept[-_MOST_UNDONE:], parts])

    async def undo(self, guild_id: int, undoable: int) -> None:
        """Only if that many changes can still be undone, so that a double tap undoes one."""
        async with self._database.transaction() as connection:
            *earlier, _ = await casts.versions(connection, guild_id)
            if earlier and len(earlier) == undoable:
                await casts.keep(connection, guild_id, earlier)

    def is_default(self, guild_id: int) -> bool:
        return self._setups.of(guild_id).options.get("cast") == SERVER

    async def set_default(self, guild_id: int, default: bool) -> None:
        await self._setups.change(guild_id, options={"cast": SERVER} if default else {})

    async def drop_server(self, guild_id: int) -> None:
        async with self._database.transaction() as connection:
            await casts.drop_server(connection, guild_id)
        if self.is_default(guild_id):
            await self.set_default(guild_id, False)

    async def keep_avatar(self, table_id: str, person_id: int, png: bytes) -> None:
        async with self._database.transaction(durable=False) as connection:
            await casts.keep_avatar(connection, table_id, person_id, png)

    async def export(self, person_id: int) -> list[dict[str, object]]:
        found = await casts.of_person(self._database.reader, person_id)
        return [{"tables": ids, "name": name, "avatar": png or None} for ids, name, png in found]
