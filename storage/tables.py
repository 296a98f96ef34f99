"""Loading and saving a table."""

import json
from collections.abc import Mapping

import msgspec
from msgspec.structs import asdict, replace

from engine.game import AnyGame
from engine.table import timing
from engine.table.model import FormerPlayer, Move, StoredTable, Table
from engine.table.places import NO_SERVER
from storage import former_players, people
from storage.database import Connection

# One statement, so that a table and its people are read at the same instant.
_LOAD = f"""
    SELECT game, sheet, state, revision,
        (SELECT json_group_array(json_array(person_id, name, seat, rated))
         FROM former_seats WHERE table_id = ?1),
        dm_channel_id,
        seat, {people.PERSON_COLUMNS}
    FROM tables
    LEFT JOIN seats ON table_id = tables.id
    LEFT JOIN people ON people.id = person_id
    WHERE tables.id = ?1
"""


class UnreadableTable(Exception):
    """What is stored for this table is damaged, or is of a game that is not installed."""


class StaleTable(Exception):
    """The table's row has been written since it was read."""


_STORED = msgspec.json.Decoder(StoredTable)


async def load(connection: Connection, games: Mapping[str, AnyGame], table_id: str) -> Table | None:
    rows = list(await connection.execute_fetchall(_LOAD, (table_id,)))
    if not rows:
        return None
    game_id, document, stored_state, revision, former_rows, dm_channel_id = rows[0][:6]
    defaults = people.default_preferences(games.values())
    try:
        game, stored = games[game_id], _STORED.decode(document)
        state = msgspec.json.decode(stored_state, type=game.state_type) if stored_state else None
        if state is None and stored.status in ("playing", "paused"):
            raise LookupError
        seats = list(stored.seats)
        for seat, *columns in (row[6:] for row in rows):
            if seat is not None:
                seats[seat] = replace(seats[seat], person=people.person(columns, defaults))
    except (LookupError, TypeError, ValueError, msgspec.DecodeError):
        # The cause could quote a card.
        raise UnreadableTable(table_id) from None
    # An option that the game gained since has its default.
    stored = replace(stored, seats=tuple(seats), options=game.default_options | stored.options)
    if stored.guild_id == NO_SERVER:
        stored = replace(stored, channel_id=dm_channel_id or 0)
    left = tuple(
        FormerPlayer(id, name, n, bool(rated)) for id, name, n, rated in json.loads(former_rows)
    )
    return Table(**asdict(stored), game=game, state=state, revision=revision, former_players=left)


async def save(connection: Connection, table: Table, before: Table | None) -> None:
    """Its row is written only over the revision that was read."""
    await _save_row(connection, table, before)
    if table.unsaved:
        await _save_moves(connection, table)
    if before is None or _seating(before) != _seating(table):
        await _save_seating(connection, table)
    if before is None and table.guild_id == NO_SERVER:
        for _, _, person_id, *_ in _seating(table):
            await people.keep_dm_channel(connection, person_id, table.channel_id)
    if before and before.former_players != table.former_players:
        await former_players.save(connection, table, before)


async def _save_row(connection: Connection, table: Table, before: Table | None) -> None:
    fields = {name: getattr(table, name) for name in StoredTable.__struct_fields__}
    fields["seats"] = [replace(seat, person=None) for seat in table.seats]
    if table.guild_id == NO_SERVER:
        # A DM's id names a person, so only their own row holds it. This takes its place in the
        # index of open channels.
        fields["channel_id"] = -int(table.id[:15], 16)
    # None if the row has it already, or there is none.
    state = None if table.state is (before and before.state) else _json(table.state)
    changing = (table.status, timing.wake_at(table), _json(StoredTable(**fields)), state, table.id)
    if before is None:
        await connection.execute(
            "INSERT INTO tables (status, wake_at, sheet, state, id, game, guild_id, channel_id)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            (*changing, table.game.id, table.guild_id, fields["channel_id"]),
        )
        return
    update = await connection.execute(
        "UPDATE tables SET status = ?, wake_at = ?, sheet = ?, state = coalesce(?, state),"
        " revision = revision + 1 WHERE id = ? AND revision = ?",
        (*changing, table.revision),
    )
    if update.rowcount != 1:
        raise StaleTable(table.id)


async def _save_moves(connection: Connection, table: Table) -> None:
    numbered = enumerate(table.unsaved, start=table.moves - len(table.unsaved))
    await connection.executemany(
        "INSERT INTO moves VALUES (?, ?, ?, ?, ?)",
        [(table.id, n, move.seat, _json(move.action), move.by) for n, move in numbered],
    )


async def set_aside(connection: Connection, table_id: str) -> None:
    """Frees the channel of a table that cannot be read, and keeps what is stored of it."""
    for statement in (
        "UPDATE tables SET status = 'over', wake_at = NULL, revision = revision + 1 WHERE id = ?",
        "UPDATE seats SET open = 0 WHERE table_id = ?",
        "UPDATE deliveries SET owed = 0 WHERE table_id = ?",
    ):
        await connection.execute(statement, (table_id,))


async def moves_of(connection: Connection, table: Table) -> list[Move]:
    rows = await connection.execute_fetchall(
        "SELECT seat, action, mover FROM moves WHERE table_id = ? ORDER BY number", (table.id,)
    )
    decode = msgspec.json.Decoder(table.game.action_type).decode
    return [Move(seat, decode(action), mover) for seat, action, mover in rows]


def _json(document: object) -> str:
    return msgspec.json.encode(document).decode()


def _seating(table: Table) -> list[tuple[str, int, int, str, bool, bool]]:
    return [
        (table.id, number, seat.person.id, seat.person.name, table.status != "over", seat.away)
        for number, seat in enumerate(table.seats)
        if seat.person
    ]


async def _save_seating(connection: Connection, table: Table) -> None:
    await connection.executemany(
        "INSERT INTO people (id, client_language) VALUES (?, ?) ON CONFLICT (id)"
        " DO UPDATE SET client_language = excluded.client_language WHERE language IS NULL",
        [(seat.person.id, seat.person.language) for seat in table.seats if seat.person],
    )
    await connection.execute("DELETE FROM seats WHERE table_id = ?", (table.id,))
    await connection.executemany("INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?)", _seating(table))
