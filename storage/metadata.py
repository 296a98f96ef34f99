"""The few values that the bot remembers of itself."""

from typing import Literal

from storage.database import Connection, value

Key = Literal["clock", "commands", "case-secret", "time-zone"]


async def read(connection: Connection, key: Key) -> str | None:
    saved: str | None = await value(connection, "SELECT value FROM memos WHERE key = ?", key)
    return saved


async def write(connection: Connection, key: Key, saved: str) -> None:
    await connection.execute("INSERT OR REPLACE INTO memos VALUES (?, ?)", (key, saved))
