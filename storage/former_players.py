"""People who no longer hold the seat that they had at a table."""

from typing import NamedTuple

from engine.table.model import FormerPlayer, Table
from storage.database import Connection, column


class FormerSeat(NamedTuple):
    table_id: str
    game: str
    name: str
    # None for a lobby's, from which they were removed.
    seat: int | None


async def save(connection: Connection, table: Table, before: Table) -> None:
    await connection.executemany(
        "INSERT INTO former_seats SELECT ?, id, ?, ?, ? FROM people WHERE id = ?",
        [
            (table.id, former.name, former.seat, former.rated, former.person_id)
            for former in table.former_players
            if former not in before.former_players
        ],
    )


async def not_erased(connection: Connection, table: Table) -> tuple[FormerPlayer, ...]:
    """They hold no seat, so their erasure does not wait in the table's queue."""
    query = "SELECT person_id FROM former_seats WHERE table_id = ?"
    kept = await column(connection, query, table.id)
    return tuple(former for former in table.former_players if former.person_id in kept)


async def of_person(connection: Connection, person_id: int) -> list[FormerSeat]:
    rows = await connection.execute_fetchall(
        "SELECT table_id, game, name, seat FROM former_seats JOIN tables ON id = table_id"
        " WHERE person_id = ?",
        (person_id,),
    )
    return [FormerSeat(*row) for row in rows]
