"""Standings: added to as each game ends, and read for stats and leaderboards."""

from typing import NamedTuple

from msgspec.structs import astuple

from engine.table import standings
from engine.table.model import Table
from engine.table.standings import Standing
from storage.database import Connection, value

_FIELDS = ", ".join(Standing.__struct_fields__)
_KEEP = (
    f"INSERT OR REPLACE INTO standings (person_id, guild_id, game, name, {_FIELDS})"
    f" VALUES (?, ?, ?, ?{', ?' * len(Standing.__struct_fields__)})"
)
_ON_BOARD = "FROM standings WHERE guild_id = ? AND game = ? AND rated > 0"


class StoredStanding(NamedTuple):
    person_id: int
    guild_id: int
    game: str
    name: str
    standing: Standing


class Ranked(NamedTuple):
    # From 1. Equal ratings share one.
    rank: int
    stored: StoredStanding


async def keep_result(connection: Connection, table: Table, before: Table | None) -> None:
    """Belongs in the transaction that saves the table, so that a result counts exactly once."""
    if not standings.just_played_out(before, table):
        return
    board = (table.guild_id, table.game.id)
    earlier = []
    for seat in table.seats:
        stored = await standing_of(connection, seat.person.id, *board) if seat.person else None
        earlier.append(stored.standing if stored else Standing())
    await connection.executemany(
        _KEEP,
        [
            (seat.person.id, *board, seat.person.name, *astuple(standing))
            for seat, standing in zip(table.seats, standings.after(table, earlier), strict=True)
            if seat.person
        ],
    )


async def standing_of(
    connection: Connection, person_id: int, guild_id: int, game: str
) -> StoredStanding | None:
    source = "FROM standings WHERE person_id = ? AND guild_id = ? AND game = ?"
    return next(iter(await _select(connection, source, person_id, guild_id, game)), None)


async def standings_of(connection: Connection, person_id: int) -> list[StoredStanding]:
    return await _select(connection, "FROM standings WHERE person_id = ?", person_id)


async def board_size(connection: Connection, guild_id: int, game: str) -> int:
    return int(await value(connection, f"SELECT count(*) {_ON_BOARD}", guild_id, game))


async def board(
    connection: Connection, guild_id: int, game: str, *, skip: int, most: int
) -> list[Ranked]:
    source = f"{_ON_BOARD} ORDER BY rating DESC, person_id LIMIT ? OFFSET ?"
    found = await _select(connection, source, guild_id, game, most, skip)
    return [await ranked(connection, stored) for stored in found]


async def ranked(connection: Connection, stored: StoredStanding) -> Ranked:
    query = f"SELECT count(*) {_ON_BOARD} AND rating > ?"
    above = await value(connection, query, stored.guild_id, stored.game, stored.standing.rating)
    return Ranked(above + 1, stored)


async def _select(connection: Connection, source: str, *parameters: object) -> list[StoredStanding]:
    query = f"SELECT person_id, guild_id, game, name, {_FIELDS} {source}"
    rows = await connection.execute_fetchall(query, parameters)
    return [StoredStanding(row[0], row[1], row[2], row[3], Standing(*row[4:])) for row in rows]
