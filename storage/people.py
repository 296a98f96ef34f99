"""What is kept of people and servers apart from their games."""

from collections.abc import Mapping
from typing import NamedTuple

import msgspec
from msgspec import Struct

from engine.table.model import Language
from storage.database import Connection, Writer, value


class Settings(Struct, frozen=True):
    # None follows their Discord.
    language: Language | None = None
    wants_dms: bool = True
    show_for_me: bool = False
    # None leaves it to the pace.
    end_after_show: bool | None = None


class Profile(Settings, frozen=True, kw_only=True):
    client_language: Language
    dm_channel_id: int | None


class Sitting(NamedTuple):
    """A seat of theirs, and what is known of its table even if the game cannot be read."""

    table_id: str
    game: str
    guild_id: int
    channel_id: int
    name: str


_SITTINGS = """
    SELECT table_id, game, guild_id, channel_id, name FROM seats JOIN tables ON id = table_id
    WHERE person_id = ? AND open >= ? ORDER BY tables.rowid
"""


async def profile(connection: Connection, person_id: int) -> Profile | None:
    fields = Profile.__struct_fields__
    query = f"SELECT {', '.join(fields)} FROM people WHERE id = ?"
    for row in await connection.execute_fetchall(query, (person_id,)):
        return msgspec.convert(dict(zip(fields, row, strict=True)), Profile, strict=False)
    return None


async def change_settings(
    connection: Connection, person_id: int, client_language: Language, changes: Mapping[str, object]
) -> None:
    """Sets these fields of `Settings`, and no other, so that two quick changes both count."""
    await connection.execute(
        "INSERT INTO people (id, client_language) VALUES (?, ?)"
        " ON CONFLICT (id) DO UPDATE SET client_language = excluded.client_language",
        (person_id, client_language),
    )
    for field in Settings.__struct_fields__:
        if field in changes:
            query = f"UPDATE people SET {field} = ? WHERE id = ?"
            await connection.execute(query, (changes[field], person_id))


async def sittings(connection: Connection, person_id: int, *, only_open: bool) -> list[Sitting]:
    """Oldest first, with the seats that they are away from."""
    rows = await connection.execute_fetchall(_SITTINGS, (person_id, only_open))
    return [Sitting(*row) for row in rows]


async def chosen_language(connection: Connection, person_id: int) -> Language | None:
    query = "SELECT language FROM people WHERE id = ?"
    language: Language | None = await value(connection, query, person_id)
    return language


async def server_language(connection: Connection, guild_id: int) -> Language | None:
    query = "SELECT language FROM servers WHERE id = ?"
    language: Language | None = await value(connection, query, guild_id)
    return language


async def keep_server_language(
    connection: Connection, guild_id: int, language: Language | None
) -> None:
    await connection.execute("DELETE FROM servers WHERE id = ?", (guild_id,))
    if language:
        await connection.execute("INSERT INTO servers VALUES (?, ?)", (guild_id, language))


async def dm_channel(connection: Connection, person_id: int) -> int | None:
    query = "SELECT dm_channel_id FROM people WHERE id = ?"
    channel_id: int | None = await value(connection, query, person_id)
    return channel_id


async def keep_dm_channel(connection: Writer, person_id: int, channel_id: int) -> None:
    query = "UPDATE people SET dm_channel_id = ? WHERE id = ?"
    await connection.execute(query, (channel_id, person_id))
