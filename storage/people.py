"""What is kept of people and servers apart from their games."""

from engine.table.model import Language
from storage.database import Connection, value


async def chosen_language(connection: Connection, person_id: int) -> Language | None:
    query = "SELECT language FROM people WHERE id = ?"
    language: Language | None = await value(connection, query, person_id)
    return language


async def server_language(connection: Connection, guild_id: int) -> Language | None:
    query = "SELECT language FROM servers WHERE id = ?"
    language: Language | None = await value(connection, query, guild_id)
    return language


async def dm_channel(connection: Connection, person_id: int) -> int | None:
    query = "SELECT dm_channel_id FROM people WHERE id = ?"
    channel_id: int | None = await value(connection, query, person_id)
    return channel_id


async def keep_dm_channel(connection: Connection, person_id: int, channel_id: int | None) -> None:
    query = "UPDATE people SET dm_channel_id = ? WHERE id = ?"
    await connection.execute(query, (channel_id, person_id))
