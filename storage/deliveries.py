"""What each audience of a table is owed, and how far it has been told."""

from collections.abc import Iterable
from typing import NamedTuple, TypeVar

import msgspec
from msgspec import Struct, field

from engine.table.audiences import CHANNEL, SeatProgress
from engine.table.model import Seat, Wait
from storage.database import Connection, value
from storage.deadlines import IS_RELAXED


class Posted(Struct, frozen=True):
    """A table's message, and the table's `first_turn_shown` and `reposts` when it was posted."""

    message_id: int
    first_turn_shown: int = field(name="chapter")
    reposts: int = field(name="fetches")


class Leftover(Struct, frozen=True):
    """An earlier message that has yet to shrink to the record of its turns."""

    message_id: int
    first_turn: int
    next_turn: int


class Signpost(Struct, frozen=True):
    """The message that points to a table in a thread, and the table's status when it was drawn."""

    # 0 if it may not be posted.
    message_id: int
    status: str


class ChannelCursor(Struct, frozen=True):
    latest: Posted | None = None
    leftovers: tuple[Leftover, ...] = ()
    # Discord refused a picture. They are tried again when the table is reposted.
    text_only: bool = False
    signpost: Signpost | None = None
    # A digest for each player who has been added to the table's thread.
    thread_members: tuple[str, ...] = ()


class Nudge(Struct, frozen=True):
    """A line in the channel for one player, and the `alert` and `asked` that it is about."""

    message_id: int
    about: tuple[int, int]


class SeatCursor(Struct, frozen=True):
    told: SeatProgress = SeatProgress()
    warned_of_closed_dms: bool = False
    # The message that is their hand in their DMs.
    hand_id: int | None = None
    nudge: Nudge | None = None
    # Once the seat has been taken over, the `arrival` of the person that all this is about.
    newcomer: int | None = None

    def for_owner(self, seat: Seat) -> "SeatCursor":
        """Whoever takes a seat over has been told nothing."""
        if not seat.taken_over or self.newcomer == seat.arrival:
            return self
        return SeatCursor(nudge=self.nudge, newcomer=seat.arrival)


class Owed(NamedTuple):
    table_id: str
    audience: int
    relaxed: bool
    waits: tuple[Wait, ...]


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
        """ AND (instr(sheet, '"due":') OR instr(sheet, '"held":true')))""",
        (CHANNEL, relaxed_too),
    )


async def all_owed(connection: Connection) -> list[Owed]:
    rows = await connection.execute_fetchall(
        f"SELECT table_id, audience, {IS_RELAXED},"
        " iif(json_valid(sheet), json_extract(sheet, '$.waits'), NULL)"
        " FROM deliveries CROSS JOIN tables ON id = table_id WHERE owed > 0"
    )
    return [Owed(row[0], row[1], bool(row[2]), _waits(row[3])) for row in rows]


def _waits(stored: str | None) -> tuple[Wait, ...]:
    try:
        return msgspec.json.decode(stored or "[]", type=tuple[Wait, ...])
    except (TypeError, msgspec.DecodeError):
        # Its delivery will report that the table cannot be read.
        return ()


async def newest_hand(connection: Connection, person_id: int) -> int:
    """The message of a game in their DM is a hand too."""
    query = (
        "SELECT max(json_extract(cursor, iif(guild_id, '$.hand_id', '$.latest.message_id')))"
        " FROM seats JOIN tables ON id = seats.table_id JOIN deliveries"
        " ON deliveries.table_id = id AND audience = iif(guild_id, seat, ?)"
        " WHERE person_id = ? AND json_valid(cursor)"
    )
    return await value(connection, query, CHANNEL, person_id) or 0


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
