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


class Record(NamedTuple):
    person_id: int
    guild_id: int
    game: str
    name: str
    standing: Standing


class Ranked(NamedTuple):
    # From 1. Equal ratings share one.
    rank: int
    record: Record


async def keep_result(connection: Connection, table: Table, before: Table | None) -> None:
    """Belongs in the transaction that saves the table, so that a result counts exactly once."""
    if not standings.just_played_out(before, table):
        return
    board = (table.guild_id, table.game.id)
    earlier = []
    for seat in table.seats:
        record = await record_of(connection, seat.person.id, *board) if seat.person else None
        earlier.append(record.standing if record else Standing())
    await connection.executemany(
        _KEEP,
        [
            (seat.person.id, *board, seat.person.name, *astuple(standing))
            for seat, standing in zip(table.seats, standings.after(table, earlier), strict=True)
            if seat.person
        ],
    )


async def record_of(
    connection: Connection, person_id: int, guild_id: int, game: str
) -> Record | None:
    source = "FROM standings WHERE person_id = ? AND guild_id = ? AND game = ?"
    return next(iter(await _records(connection, source, person_id, guild_id, game)), None)


async def records_of(connection: Connection, person_id: int) -> list[Record]:
    return await _records(connection, "FROM standings WHERE person_id = ?", person_id)


async def board_size(connection: Connection, guild_id: int, game: str) -> int:
    return int(await value(connection, f"SELECT count(*) {_ON_BOARD}", guild_id, game))


async def board(
    connection: Connection, guild_id: int, game: str, *, skip: int, most: int
) -> list[Ranked]:
    source = f"{_ON_BOARD} ORDER BY rating DESC, person_id LIMIT ? OFFSET ?"
    records = await _records(connection, source, guild_id, game, most, skip)
    return [await ranked(connection, record) for record in records]


async def ranked(connection: Connection, record: Record) -> Ranked:
    query = f"SELECT count(*) {_ON_BOARD} AND rating > ?"
    above = await value(connection, query, record.guild_id, record.game, record.standing.rating)
    return Ranked(above + 1, record)


async def _records(connection: Connection, source: str, *parameters: object) -> list[Record]:
    query = f"SELECT person_id, guild_id, game, name, {_FIELDS} {source}"
    rows = await connection.execute_fetchall(query, parameters)
    return [Record(row[0], row[1], row[2], row[3], Standing(*row[4:])) for row in rows]
