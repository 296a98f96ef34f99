"""What each audience of a table is owed, and how far it has been told."""

from collections.abc import Iterable
from typing import TypeVar

import msgspec
from msgspec import Struct

from engine.table.audiences import CHANNEL, SeatProgress
from engine.table.model import Seat
from storage.database import Connection, value
from storage.listings import IS_RELAXED

_OPEN_SEATS = (
    "(table_id, audience) IN (SELECT table_id, seat FROM seats WHERE person_id = ? AND open = 1)"
)


class Posted(Struct, frozen=True):
    """A table's latest message."""

    message_id: int
    # The first turn that it covers, or 0 for the lobby.
    first_turn: int = 0
    # The table's count of them when it was posted.
    reposts: int = 0
    # It began on a computer's turn, so the computers' turns that follow can share it.
    computers: bool = False


class Leftover(Struct, frozen=True):
    """An earlier message that has yet to shrink to the record of its turns."""

    message_id: int
    first_turn: int
    next_turn: int


class ThreadLink(Struct, frozen=True):
    """The message that points to a table in a thread, and the table's status when it was drawn."""

    # 0 if it may not be posted.
    message_id: int
    status: str


class ChannelCursor(Struct, frozen=True, omit_defaults=True):
    latest: Posted | None = None
    leftovers: tuple[Leftover, ...] = ()
    # Discord refused a picture. They are tried again when the table is reposted.
    text_only: bool = False
    thread_link: ThreadLink | None = None
    # The `arrival` of the host that the lobby last showed.
    host: int | None = None
    # In a game alone, the question that its message asks.
    question: int | None = None


class SeatCursor(Struct, frozen=True, omit_defaults=True):
    # None until the seat's first DM, which goes when the game begins.
    told: SeatProgress | None = None
    # The question that has had its notification, if it needed one, and whether its reminder has.
    notified: int | None = None
    reminded: bool = False
    # Its live hand was in the DMs, when it last had one.
    plays_in_dm: bool = False
    dms_closed: bool = False
    warned_of_closed_dms: bool = False
    # The line in the channel that mentions its person.
    mention_id: int | None = None

    def for_owner(self, seat: Seat) -> "SeatCursor":
        """Whoever takes a seat over has been told nothing."""
        if self.told and seat.taken_over and self.told.newcomer != seat.arrival:
            return SeatCursor(mention_id=self.mention_id)
        return self


Cursor = TypeVar("Cursor", ChannelCursor, SeatCursor)


async def owe(connection: Connection, table_id: str, audiences: Iterable[int]) -> None:
    """Owes them the table's revision as it now stands."""
    await connection.executemany(
        "INSERT INTO deliveries (table_id, audience, owed) SELECT id, ?, revision FROM tables"
        " WHERE id = ? ON CONFLICT DO UPDATE SET owed = excluded.owed",
        [(audience, table_id) for audience in audiences],
    )


async def owe_tables_with_a_deadline(connection: Connection, *, relaxed_too: bool) -> None:
    """Owes the channel each game in play that shows a time."""
    # The first test of the status lets SQLite use an index of the open tables.
    await connection.execute(
        "UPDATE deliveries SET owed = (SELECT revision FROM tables WHERE id = table_id)"
        " WHERE audience = ? AND table_id IN"
        " (SELECT id FROM tables WHERE status != 'over' AND status = 'playing'"
        f" AND (? OR NOT {IS_RELAXED})"
        """ AND (instr(sheet, '"due":') OR NOT instr(sheet, '"opens_at":null')))""",
        (CHANNEL, relaxed_too),
    )


async def all_owed(connection: Connection) -> list[tuple[str, int]]:
    """Each table's id with an audience, from the least pressing to the most."""
    rows = await connection.execute_fetchall(
        "SELECT table_id, audience FROM deliveries CROSS JOIN tables ON id = table_id"
        f" WHERE owed > 0 ORDER BY NOT {IS_RELAXED}, audience DESC"
    )
    return [(row[0], row[1]) for row in rows]


async def dms_are_closed(connection: Connection, person_id: int) -> bool:
    """As far as their open tables have found."""
    query = f"SELECT 1 FROM deliveries WHERE {_OPEN_SEATS} AND json_extract(cursor, '$.dms_closed')"
    return bool(await value(connection, query, person_id))


async def try_dms_again(connection: Connection, person_id: int) -> None:
    await connection.execute(
        f"UPDATE deliveries SET cursor = json_remove(cursor, '$.dms_closed') WHERE {_OPEN_SEATS}",
        (person_id,),
    )


async def read(
    connection: Connection, table_id: str, audience: int, kind: type[Cursor]
) -> tuple[int, Cursor]:
    """The revision that is owed, or 0, and the cursor."""
    for owed, cursor in await connection.execute_fetchall(
        "SELECT owed, cursor FROM deliveries WHERE table_id = ? AND audience = ?",
        (table_id, audience),
    ):
        return owed, msgspec.json.decode(cursor, type=kind)
    return 0, kind()


async def advance(
    connection: Connection, table_id: str, audience: int, cursor: Cursor, shown: int
) -> None:
    """Saves the cursor. A revision later than the one `shown` stays owed."""
    await connection.execute(
        "UPDATE deliveries SET owed = iif(owed > ?, owed, 0), cursor = ?"
        " WHERE table_id = ? AND audience = ?",
        (shown, msgspec.json.encode(cursor).decode(), table_id, audience),
    )
