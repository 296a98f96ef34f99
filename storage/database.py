"""The two connections: one writes, a transaction at a time; one reads, and waits for no disk."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import aiosqlite

from storage import schema

# What queries take: `Database.reader`, or the connection inside `Database.transaction()`.
Connection = aiosqlite.Connection

_WRITER_PRAGMAS = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA secure_delete = ON;
    PRAGMA foreign_keys = ON;
"""


class Database:
    def __init__(self, writer: Connection, reader: Connection) -> None:
        self.reader = reader
        self._writer = writer
        self._writing = asyncio.Lock()

    @asynccontextmanager
    async def transaction(self, *, durable: bool = True) -> AsyncIterator[Connection]:
        """All or nothing and, if durable, safe from a power cut once it has ended.

        Otherwise it waits for no disk. It outlives a crash of the bot all the same, and the next
        durable one makes it safe too.
        """
        sync = "FULL" if durable else "NORMAL"
        async with self._writing:
            try:
                await self._writer.executescript(f"PRAGMA synchronous = {sync}; BEGIN IMMEDIATE")
                yield self._writer
                await self._writer.commit()
            except BaseException:
                await self._writer.rollback()
                raise

    async def scrub(self) -> None:
        """Empties the write-ahead log, where erased rows would otherwise linger."""
        async with self._writing:
            await self._writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")


@asynccontextmanager
async def open_database(path: Path) -> AsyncIterator[Database]:
    """Creates or upgrades the file. Raises ForeignDatabase before changing anything."""
    async with aiosqlite.connect(path, isolation_level=None) as writer:
        version = await schema.version_of(writer)
        await writer.executescript(_WRITER_PRAGMAS)
        await schema.migrate(writer, version)
        async with aiosqlite.connect(path, isolation_level=None) as reader:
            await reader.execute("PRAGMA query_only = ON")
            yield Database(writer, reader)


async def column(connection: Connection, query: str, *parameters: object) -> list[Any]:
    return [row[0] for row in await connection.execute_fetchall(query, parameters)]


async def value(connection: Connection, query: str, *parameters: object) -> Any:
    """The first column of the first row, or None."""
    return next(iter(await column(connection, query, *parameters)), None)
