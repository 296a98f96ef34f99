"""A server's tables, by where they are, so that a list loads only those that it will show."""

from typing import NamedTuple

from storage.database import Connection

_FINISHED = "guild_id = ? AND status = 'over' AND state NOT NULL"


class Listed(NamedTuple):
    table_id: str
    channel_id: int


async def open_tables(connection: Connection, guild_id: int) -> list[Listed]:
    query = "SELECT id, channel_id FROM tables WHERE guild_id = ? AND status != 'over'"
    return [Listed(*row) for row in await connection.execute_fetchall(query, (guild_id,))]


async def finished_games(
    connection: Connection, guild_id: int, *, after: str, most: int
) -> list[Listed]:
    """The latest opened first, from the one that follows the table `after`, if there is one."""
    rows = await connection.execute_fetchall(
        f"SELECT id, channel_id FROM tables WHERE {_FINISHED}"
        " AND rowid < coalesce((SELECT rowid FROM tables WHERE id = ?), 1 << 62)"
        " ORDER BY rowid DESC LIMIT ?",
        (guild_id, after, most),
    )
    return [Listed(*row) for row in rows]
