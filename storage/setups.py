"""What each server has set up, and which announcements it has had."""

from typing import Literal

import msgspec
from msgspec import Struct

from storage.database import Connection, value

# Under "auto", a table is in a thread if its host asks for one or its pace is relaxed.
Threads = Literal["auto", "always", "never"]


class Setup(Struct, frozen=True, kw_only=True, omit_defaults=True):
    # Where tables may be opened, their threads included. Anywhere, if there are none.
    channels: tuple[int, ...] = ()
    threads: Threads = "auto"
    # None follows the bot's own.
    time_zone: str | None = None
    # The month that it was when the zone last changed. A zone further west cannot go back on it.
    month_reached: str = ""
    # What a new table or night has in place of its game's defaults.
    options: dict[str, str] = {}
    night_role: int | None = None
    announcement_channel: int | None = msgspec.field(default=None, name="bulletin_channel")


async def all_setups(connection: Connection) -> dict[int, Setup]:
    rows = await connection.execute_fetchall("SELECT guild_id, document FROM setups")
    return {guild_id: msgspec.json.decode(document, type=Setup) for guild_id, document in rows}


async def keep_setup(connection: Connection, guild_id: int, setup: Setup) -> None:
    document = msgspec.json.encode(setup).decode()
    await connection.execute("INSERT OR REPLACE INTO setups VALUES (?, ?)", (guild_id, document))


async def last_announced(connection: Connection, guild_id: int, name: str) -> int:
    query = "SELECT edition FROM bulletins WHERE guild_id = ? AND name = ?"
    return int(await value(connection, query, guild_id, name) or 0)


async def keep_announced(connection: Connection, guild_id: int, name: str, number: int) -> None:
    query = "INSERT OR REPLACE INTO bulletins VALUES (?, ?, ?)"
    await connection.execute(query, (guild_id, name, number))
