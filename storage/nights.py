"""Loading, saving and finding game nights."""

from collections.abc import Mapping

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from engine.game import AnyGame
from engine.night.model import Night, StoredNight
from storage import people
from storage.database import Connection, column, value

# One statement, so that a night and its people are read at the same instant.
_LOAD = f"""
    SELECT document, player, {people.PERSON_COLUMNS} FROM nights
    LEFT JOIN night_players ON night_id = nights.id
    LEFT JOIN people ON people.id = person_id
    WHERE nights.id = ?
"""


class NightCursor(Struct, frozen=True, omit_defaults=True):
    """How far a night's channel and threads have been told. The ids are those of messages."""

    page_id: int | None = None
    # Every thread of the night is younger than this one.
    first_page_id: int = 0
    reposts: int = 0
    # By each notice's name. 0 for one that Discord refused.
    notices: dict[str, int] = {}


async def load(connection: Connection, games: Mapping[str, AnyGame], night_id: str) -> Night | None:
    """None also if it is damaged, or is of a game that is not installed."""
    rows = list(await connection.execute_fetchall(_LOAD, (night_id,)))
    if not rows:
        return None
    defaults = people.default_preferences(games.values())
    found = {row[1]: people.person(row[2:], defaults) for row in rows if row[1] is not None}
    try:
        stored = msgspec.json.decode(rows[0][0], type=StoredNight)
    except msgspec.DecodeError:
        return None
    if not {*stored.line_up} <= games.keys():
        return None
    # A game may have gained an option since the night was planned.
    second = games[stored.second_game].default_options if stored.second_game else {}
    stored = replace(
        stored,
        options=games[stored.game].default_options | stored.options,
        second_options=second | stored.second_options,
    )
    return Night(**asdict(stored), people=found)


async def save(connection: Connection, night: Night, before: Night | None) -> None:
    """Writes only the people who have changed, so that it brings back nobody who was erased."""
    stored = StoredNight(**{name: getattr(night, name) for name in StoredNight.__struct_fields__})
    await connection.execute(
        "INSERT INTO nights (id, guild_id, channel_id, status, document) VALUES (?, ?, ?, ?, ?)"
        " ON CONFLICT (id) DO UPDATE SET status = excluded.status, document = excluded.document",
        (night.id, night.guild_id, night.channel_id, night.status, _json(stored)),
    )
    known = before.people if before else {}
    for player in known.keys() - night.people.keys():
        query = "DELETE FROM night_players WHERE night_id = ? AND player = ?"
        await connection.execute(query, (night.id, player))
    for player, person in night.people.items():
        if known.get(player) != person:
            await people.change_settings(connection, person.id, person.language, {})
            query = "INSERT OR REPLACE INTO night_players VALUES (?, ?, ?, ?)"
            await connection.execute(query, (night.id, player, person.id, person.name))


async def cursor(connection: Connection, night_id: str) -> NightCursor:
    document = await value(connection, "SELECT cursor FROM nights WHERE id = ?", night_id)
    return msgspec.json.decode(document, type=NightCursor)


async def keep_cursor(connection: Connection, night_id: str, told: NightCursor) -> None:
    await connection.execute("UPDATE nights SET cursor = ? WHERE id = ?", (_json(told), night_id))


async def retire(connection: Connection, night_id: str) -> None:
    await connection.execute("UPDATE nights SET active = 0 WHERE id = ?", (night_id,))


async def set_aside(connection: Connection, night_id: str) -> None:
    """Frees the channel of a night that cannot be read, and keeps what is stored of it."""
    query = "UPDATE nights SET status = 'over', active = 0 WHERE id = ?"
    await connection.execute(query, (night_id,))


async def active(connection: Connection) -> list[str]:
    return await column(connection, "SELECT id FROM nights WHERE active = 1")


async def threads_taken(connection: Connection, night: Night) -> list[int]:
    """Every thread that a night of this channel has recorded."""
    query = """
        SELECT atom FROM nights, json_tree(iif(json_valid(document), document, '{}'))
        WHERE guild_id = ? AND channel_id = ? AND key = 'thread_id'
    """
    return await column(connection, query, night.guild_id, night.channel_id)


async def is_open(connection: Connection, night_id: str | None) -> bool:
    query = "SELECT 1 FROM nights WHERE id = ? AND status != 'over'"
    return bool(await value(connection, query, night_id))


async def open_in_guild(connection: Connection, guild_id: int) -> list[str]:
    query = "SELECT id FROM nights WHERE guild_id = ? AND status != 'over'"
    return await column(connection, query, guild_id)


async def tables_to_come(connection: Connection) -> int:
    """How many tables the nights under way are about to open."""
    query = """
        SELECT count(*) FROM nights,
            json_each(iif(json_valid(document), document, '{}'), '$.rounds[#-1]') AS planned
        WHERE active = 1 AND status = 'playing' AND json_extract(planned.value, '$.scores') IS NULL
        AND json_extract(planned.value, '$.id') NOT IN (SELECT id FROM tables)
    """
    return int(await value(connection, query))


async def joined_by(connection: Connection, person_id: int, *, only_active: bool) -> list[str]:
    """Oldest first."""
    query = """
        SELECT id FROM night_players JOIN nights ON id = night_id
        WHERE person_id = ? AND active >= ? ORDER BY nights.rowid
    """
    return await column(connection, query, person_id, only_active)


async def last_ping(connection: Connection, guild_id: int) -> float:
    """The Unix time at which a night last pinged a role in this server, or 0."""
    query = """
        SELECT max(json_extract(document, '$.opened_at')) FROM nights
        WHERE guild_id = ?
        AND iif(json_valid(document), json_extract(document, '$.role_id'), NULL) NOT NULL
    """
    return float(await value(connection, query, guild_id) or 0)


def _json(document: object) -> str:
    return msgspec.json.encode(document).decode()
