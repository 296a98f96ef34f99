"""What is kept of people and servers apart from their games."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from engine.game import AnyGame
from engine.table.model import Person
from storage.database import Connection, column, value


class Settings(Struct, frozen=True):
    # None follows their Discord.
    language: str | None = None
    wants_dms: bool = True
    text_mode: bool = False
    # Those of the games' preferences that they have set.
    preferences: dict[str, str] = {}


class Profile(Settings, frozen=True, kw_only=True):
    client_language: str
    dm_channel_id: int | None


class Reading(NamedTuple):
    """How someone wants their private screens."""

    language: str | None = None
    text_mode: bool = False


class Sitting(NamedTuple):
    """A seat of theirs, and what is known of its table even if the game cannot be read."""

    table_id: str
    game: str
    guild_id: int
    channel_id: int
    name: str


_SITTINGS = """
    SELECT table_id, game, guild_id,
        iif(guild_id, channel_id, (SELECT dm_channel_id FROM people WHERE id = person_id)), name
    FROM seats JOIN tables ON id = table_id
    WHERE person_id = ? AND open >= ? ORDER BY tables.rowid
"""


# For a query that joins `people` to a table with their `name`. `person` reads them.
PERSON_COLUMNS = (
    "people.id, name, coalesce(language, client_language), wants_dms, text_mode, preferences"
)


def person(columns: Sequence[Any], defaults: Mapping[str, str]) -> Person:
    id, name, language, wants_dms, text_mode, chosen = columns
    preferences = {**defaults, **msgspec.json.decode(chosen)}
    return Person(id, name, language, bool(wants_dms), bool(text_mode), preferences)


async def with_settings(connection: Connection, it: Person, games: Iterable[AnyGame]) -> Person:
    """Someone who is about to be seated in a game, as its next load will have them."""
    own = await profile(connection, it.id) or Settings()
    preferences = default_preferences(games) | own.preferences
    language = own.language or it.language
    return Person(it.id, it.name, language, own.wants_dms, own.text_mode, preferences)


def default_preferences(games: Iterable[AnyGame]) -> dict[str, str]:
    return {name: values[0] for game in games for name, values in game.preferences.items()}


async def profile(connection: Connection, person_id: int) -> Profile | None:
    fields = Profile.__struct_fields__
    query = f"SELECT {', '.join(fields)} FROM people WHERE id = ?"
    for row in await connection.execute_fetchall(query, (person_id,)):
        found = dict(zip(fields, row, strict=True))
        found["preferences"] = msgspec.json.decode(found["preferences"])
        return msgspec.convert(found, Profile, strict=False)
    return None


async def change_settings(
    connection: Connection, person_id: int, client_language: str, changes: Mapping[str, object]
) -> None:
    """Sets these fields of `Settings`, or these preferences, and no other, so that two quick
    changes both count.
    """
    await connection.execute(
        "INSERT INTO people (id, client_language) VALUES (?, ?)"
        " ON CONFLICT (id) DO UPDATE SET client_language = excluded.client_language",
        (person_id, client_language),
    )
    for name, chosen in changes.items():
        if name in Settings.__struct_fields__:
            query = f"UPDATE people SET {name} = ? WHERE id = ?"
            await connection.execute(query, (chosen, person_id))
        else:
            query = "UPDATE people SET preferences = json_set(preferences, ?, ?) WHERE id = ?"
            await connection.execute(query, (f"$.{name}", chosen, person_id))


async def sittings(connection: Connection, person_id: int, *, only_open: bool) -> list[Sitting]:
    """Oldest first, with the seats that they are away from."""
    rows = await connection.execute_fetchall(_SITTINGS, (person_id, only_open))
    return [Sitting(*row) for row in rows]


async def all_ids(connection: Connection) -> list[int]:
    return await column(connection, "SELECT id FROM people")


async def any_stored(connection: Connection) -> bool:
    return await value(connection, "SELECT max(id) FROM people") is not None


async def readings(connection: Connection) -> dict[int, Reading]:
    """Of everyone whose own is not the default."""
    query = "SELECT id, language, text_mode FROM people WHERE language NOT NULL OR text_mode"
    rows = await connection.execute_fetchall(query)
    return {id: Reading(language, bool(text_mode)) for id, language, text_mode in rows}


async def server_language(connection: Connection, guild_id: int) -> str | None:
    query = "SELECT language FROM servers WHERE id = ?"
    language: str | None = await value(connection, query, guild_id)
    return language


async def keep_server_language(connection: Connection, guild_id: int, language: str | None) -> None:
    await connection.execute("DELETE FROM servers WHERE id = ?", (guild_id,))
    if language:
        await connection.execute("INSERT INTO servers VALUES (?, ?)", (guild_id, language))


async def dm_channel(connection: Connection, person_id: int) -> int | None:
    query = "SELECT dm_channel_id FROM people WHERE id = ?"
    channel_id: int | None = await value(connection, query, person_id)
    return channel_id


async def keep_dm_channel(connection: Connection, person_id: int, channel_id: int) -> None:
    query = "UPDATE people SET dm_channel_id = ? WHERE id = ?"
    await connection.execute(query, (channel_id, person_id))
