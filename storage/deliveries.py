"""What each audience of a table is owed, and how far it has been told."""

from collections.abc import Iterable
from typing import TypeVar

import msgspec
from msgspec import Struct

from engine.table.audiences import CHANNEL, Letter
from storage.database import Connection, Writer


class Posted(Struct, frozen=True):
    """A table's message, and the table's `chapter` and `fetches` when it was posted."""

    message_id: int
    chapter: int
    fetches: int


class Leftover(Struct, frozen=True):
    """An earlier message that has yet to shrink to the record of its turns."""

    message_id: int
    first_turn: int
    next_turn: int


class ChannelMark(Struct, frozen=True):
    latest: Posted | None = None
    leftovers: tuple[Leftover, ...] = ()
    # Discord refused a picture. They are tried again when the table is fetched.
    text_only: bool = False


class SeatMark(Struct, frozen=True):
    told: Letter = Letter()
    warned_of_closed_dms: bool = False


M = TypeVar("M", ChannelMark, SeatMark)


async def owe(connection: Writer, table_id: str, audiences: Iterable[int]) -> None:
    await connection.executemany(
        "INSERT INTO deliveries (table_id, audience, owed) VALUES (?, ?, 1)"
        " ON CONFLICT DO UPDATE SET owed = owed + 1",
        [(table_id, audience) for audience in audiences],
    )


async def owe_every_game_in_play(connection: Connection) -> None:
    # The first test of the status lets SQLite use an index of the open tables.
    await connection.execute(
        "UPDATE deliveries SET owed = owed + 1 WHERE audience = ? AND table_id IN"
        " (SELECT id FROM tables WHERE status != 'over' AND status = 'playing')",
        (CHANNEL,),
    )


async def all_owed(connection: Connection) -> list[tuple[str, int]]:
    query = "SELECT table_id, audience FROM deliveries WHERE owed > 0"
    return [(row[0], row[1]) for row in await connection.execute_fetchall(query)]


async def read(
    connection: Connection, table_id: str, audience: int, kind: type[M]
) -> tuple[int, M]:
    """The number of changes owed, and the mark."""
    for owed, mark in await connection.execute_fetchall(
        "SELECT owed, mark FROM deliveries WHERE table_id = ? AND audience = ?",
        (table_id, audience),
    ):
        return owed, msgspec.json.decode(mark, type=kind)
    return 0, kind()


async def record(connection: Writer, table_id: str, audience: int, paid: int, mark: M) -> None:
    """Moves the mark. Changes made since `paid` was read stay owed."""
    await connection.execute(
        "UPDATE deliveries SET owed = max(owed - ?, 0), mark = ?"
        " WHERE table_id = ? AND audience = ?",
        (paid, msgspec.json.encode(mark).decode(), table_id, audience),
    )
