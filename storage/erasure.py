"""Erasing a person, down to the bytes of the file.

`secure_delete` zeroes their rows at once, but not the copies that SQLite left behind when it moved
a row between pages. Those go with the next `vacuum`.
"""

from collections.abc import Iterable
from hashlib import blake2b
from typing import NamedTuple

from storage.database import Connection, Database


class Erasure(NamedTuple):
    """All that is kept of someone who was forgotten, so that no restore brings them back."""

    # Unix time.
    at: int
    fingerprint: str


def fingerprint(person_id: int) -> str:
    return blake2b(str(person_id).encode(), digest_size=8).hexdigest()


async def erase(connection: Connection, person_id: int, at: int) -> None:
    """Whatever names a person does so by a foreign key to `people`, and goes with their row."""
    deletion = await connection.execute("DELETE FROM people WHERE id = ?", (person_id,))
    if deletion.rowcount:
        query = "INSERT OR REPLACE INTO erasures (at, fingerprint) VALUES (?, ?)"
        await connection.execute(query, (at, fingerprint(person_id)))


async def add_as_done(connection: Connection, erasures: Iterable[Erasure]) -> None:
    """Of people whom this database does not hold."""
    await connection.executemany("INSERT OR IGNORE INTO erasures VALUES (?, ?, 1)", erasures)


async def recorded(connection: Connection) -> set[Erasure]:
    rows = await connection.execute_fetchall("SELECT at, fingerprint FROM erasures")
    return {Erasure(*row) for row in rows}


async def awaiting_vacuum(connection: Connection) -> list[Erasure]:
    """The earliest first."""
    query = "SELECT at, fingerprint FROM erasures WHERE NOT vacuumed ORDER BY at"
    return [Erasure(*row) for row in await connection.execute_fetchall(query)]


async def vacuum(database: Database) -> None:
    """Every write waits meanwhile. It is still owed if another program was reading the file."""
    erasures = await awaiting_vacuum(database.reader)
    await database.vacuum()
    if await database.checkpoint():
        async with database.transaction() as connection:
            query = "UPDATE erasures SET vacuumed = 1 WHERE at = ? AND fingerprint = ?"
            await connection.executemany(query, erasures)
