"""Who asked to be notified when a lobby calls for players."""

from storage.database import Connection, column


async def add(connection: Connection, guild_id: int, person_id: int) -> None:
    query = "INSERT OR IGNORE INTO subscribers VALUES (?, ?)"
    await connection.execute(query, (guild_id, person_id))


async def remove(connection: Connection, guild_id: int, person_id: int) -> None:
    query = "DELETE FROM subscribers WHERE guild_id = ? AND person_id = ?"
    await connection.execute(query, (guild_id, person_id))


async def in_server(connection: Connection, guild_id: int) -> list[int]:
    query = "SELECT person_id FROM subscribers WHERE guild_id = ?"
    return await column(connection, query, guild_id)


async def servers_of(connection: Connection, person_id: int) -> list[int]:
    query = "SELECT guild_id FROM subscribers WHERE person_id = ?"
    return await column(connection, query, person_id)
