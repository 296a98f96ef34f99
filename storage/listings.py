"""Finding tables without loading them: by place, by person, by deadline, and for lists."""

import json
from typing import NamedTuple

from engine.table import timing
from engine.table.model import Table
from engine.table.places import NO_SERVER
from storage.database import Connection, column, value

# In a query of `tables`. A damaged row must not fail the query for all the others.
IS_RELAXED = "iif(json_valid(sheet), json_extract(sheet, '$.pace') IS 'relaxed', 0)"
# Earlier than any play time.
BEGINNING = -1.0
_FINISHED = "guild_id = ? AND status = 'over' AND state NOT NULL"
_FINISHED_BY = (
    "FROM seats JOIN tables ON id = table_id WHERE person_id = ? AND open = 0 AND game = ?"
)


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


async def open_by_channel(connection: Connection) -> dict[int, str]:
    query = (
        "SELECT iif(guild_id, channel_id, (SELECT dm_channel_id FROM seats JOIN people"
        " ON people.id = person_id WHERE table_id = tables.id)), id"
        " FROM tables WHERE status != 'over'"
    )
    return {row[0]: row[1] for row in await connection.execute_fetchall(query)}


async def open_in_threads(connection: Connection) -> list[tuple[int, str, str]]:
    """The parent channel, id and game of each open table that its parent points to."""
    rows = await connection.execute_fetchall(
        "SELECT iif(json_valid(sheet), json_extract(sheet, '$.parent_id'), NULL) AS parent,"
        " id, game FROM tables WHERE status != 'over' AND parent NOT NULL"
    )
    return [(row[0], row[1], row[2]) for row in rows]


async def open_in_guild(connection: Connection, guild_id: int) -> list[str]:
    query = "SELECT id FROM tables WHERE guild_id = ? AND status != 'over'"
    return await column(connection, query, guild_id)


async def count_live(connection: Connection, now: float) -> int:
    """The live tables that people are at: one with a deadline soon, or that moved a moment ago."""
    count: int = await value(
        connection,
        "SELECT count(*) FROM tables WHERE wake_at NOT NULL AND status IN ('lobby', 'playing')"
        f" AND NOT {IS_RELAXED} AND (wake_at < ? OR wake_at > ?)",
        now + timing.IDLE_LOBBY["live"] + 1,
        now + timing.IDLE_GAME - timing.QUIET_HOST["live"],
    )
    return count


async def open_rematch(connection: Connection, earlier: Table) -> str | None:
    table_id: str | None = await value(
        connection,
        "SELECT id FROM tables WHERE guild_id = ? AND status != 'over'"
        " AND iif(json_valid(sheet), json_extract(sheet, '$.rematch_of'), NULL) = ?",
        earlier.guild_id,
        earlier.id,
    )
    return table_id


async def played_by(connection: Connection, person_id: int) -> list[str]:
    """The open tables where this person is seated and not away."""
    query = "SELECT table_id FROM seats WHERE person_id = ? AND open = 1 AND NOT away"
    return await column(connection, query, person_id)


async def last_played(connection: Connection, channel_id: int, game_id: str) -> str | None:
    table_id: str | None = await value(
        connection,
        "SELECT id FROM tables WHERE channel_id = ? AND game = ? AND status = 'over'"
        " AND state IS NOT NULL ORDER BY rowid DESC LIMIT 1",
        channel_id,
        game_id,
    )
    return table_id


async def last_played_alone(connection: Connection, person_id: int, game_id: str) -> str | None:
    """In their DM."""
    query = f"SELECT id {_FINISHED_BY} AND guild_id = ? ORDER BY tables.rowid DESC LIMIT 1"
    table_id: str | None = await value(connection, query, person_id, game_id, NO_SERVER)
    return table_id


async def options_played(
    connection: Connection, person_id: int, game_id: str
) -> list[dict[str, str]]:
    """Each set of options with which they have played this game to its end."""
    query = (
        f"SELECT DISTINCT json_extract(sheet, '$.options') {_FINISHED_BY}"
        " AND iif(json_valid(sheet), json_extract(sheet, '$.cause'), NULL) = 'played'"
    )
    return [json.loads(options) for options in await column(connection, query, person_id, game_id)]


async def due(connection: Connection, after: float, until: float) -> list[tuple[str, bool]]:
    """Each table's id, and whether it is relaxed."""
    query = f"SELECT id, {IS_RELAXED} FROM tables WHERE wake_at > ? AND wake_at <= ?"
    rows = await connection.execute_fetchall(query, (after, until))
    return [(row[0], bool(row[1])) for row in rows]


async def next_wake(connection: Connection, after: float) -> float | None:
    query = "SELECT min(wake_at) FROM tables WHERE wake_at > ?"
    wake_at: float | None = await value(connection, query, after)
    return wake_at
