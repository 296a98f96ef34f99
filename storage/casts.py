"""Each server's cast, the copy that a game keeps of it, and the players who are cast."""

from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from engine.table.cast import PLAYERS, SERVER, Cast, Parts, Player
from engine.table.model import Table
from storage.database import Connection, value

# In place of a table's id.
_SERVERS_OWN = ""


async def versions(
    connection: Connection, guild_id: int, table_id: str = _SERVERS_OWN
) -> list[Parts]:
    """The newest last. There is always one."""
    query = "SELECT versions FROM casts WHERE guild_id = ? AND table_id = ?"
    document = await value(connection, query, guild_id, table_id)
    return msgspec.json.decode(document or "[{}]", type=list[Parts])


async def keep(
    connection: Connection, guild_id: int, kept: Sequence[Parts], table_id: str = _SERVERS_OWN
) -> None:
    row = (guild_id, table_id, msgspec.json.encode(kept).decode())
    await connection.execute("INSERT OR REPLACE INTO casts VALUES (?, ?, ?)", row)


async def with_pictures(connection: Connection, guild_id: int, parts: Parts) -> Cast:
    query = "SELECT emoji, png FROM cast_emojis WHERE guild_id = ? AND instr(?, emoji)"
    used = "".join(part.emoji for part in parts.values())
    rows = await connection.execute_fetchall(query, (guild_id, used))
    return Cast(parts, {row[0]: row[1] for row in rows})


async def keep_emoji(connection: Connection, guild_id: int, emoji: str, png: bytes) -> None:
    """Drops those that no cast has any more."""
    await connection.execute(
        "DELETE FROM cast_emojis WHERE guild_id = ?1"
        " AND NOT EXISTS (SELECT 1 FROM casts WHERE guild_id = ?1 AND instr(versions, emoji))",
        (guild_id,),
    )
    row = (guild_id, emoji, png)
    await connection.execute("INSERT OR REPLACE INTO cast_emojis VALUES (?, ?, ?)", row)


async def drop_server(connection: Connection, guild_id: int) -> None:
    for name in ("casts", "cast_emojis"):
        await connection.execute(f"DELETE FROM {name} WHERE guild_id = ?", (guild_id,))


async def added_to(connection: Connection, table: Table) -> Table:
    """A lobby follows its server's cast, and a game has its own copy."""
    if table.options.get("cast") == SERVER:
        own = _SERVERS_OWN if table.state is None else table.id
        *_, parts = await versions(connection, table.guild_id, own)
        return replace(table, cast=await with_pictures(connection, table.guild_id, parts))
    if table.options.get("cast") == PLAYERS:
        query = "SELECT person_id, seat, name, avatar FROM cast_players WHERE table_id = ?"
        rows = await connection.execute_fetchall(query, (table.id,))
        return replace(table, cast=Cast(players=tuple(Player(*row) for row in rows)))
    return replace(table, cast=Cast()) if table.cast != Cast() else table


async def settle(connection: Connection, table: Table) -> Table:
    """After each change to a lobby, up to its deal."""
    if table.options.get("cast") == SERVER and table.state is not None:
        *_, parts = await versions(connection, table.guild_id)
        await keep(connection, table.guild_id, [parts], table.id)
    people = [(number, seat.person) for number, seat in enumerate(table.seats) if seat.person]
    if table.options["cast"] != PLAYERS or table.status == "over":
        people = []
    # Whoever gets up, or is no longer to be cast, leaves nothing behind.
    places = ", ".join("?" * len(people))
    await connection.execute(
        f"DELETE FROM cast_players WHERE table_id = ? AND person_id NOT IN ({places})",
        (table.id, *(person.id for _, person in people)),
    )
    await connection.executemany(
        "INSERT INTO cast_players VALUES (?, ?, ?, ?, NULL) ON CONFLICT (table_id, person_id)"
        " DO UPDATE SET seat = excluded.seat, name = excluded.name",
        [(table.id, person.id, number, person.name) for number, person in people],
    )
    return await added_to(connection, table)


async def keep_avatar(connection: Connection, table_id: str, person_id: int, png: bytes) -> None:
    query = "UPDATE cast_players SET avatar = ? WHERE table_id = ? AND person_id = ?"
    await connection.execute(query, (png, table_id, person_id))


async def of_person(connection: Connection, person_id: int) -> list[tuple[list[str], str, bytes]]:
    """Each name and avatar once, after the ids of its tables."""
    rows = await connection.execute_fetchall(
        "SELECT group_concat(table_id), name, avatar FROM cast_players"
        " WHERE person_id = ? GROUP BY name, avatar",
        (person_id,),
    )
    return [(table_ids.split(","), name, avatar) for table_ids, name, avatar in rows]
