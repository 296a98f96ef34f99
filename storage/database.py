"""The two connections: one writes, a transaction at a time; one reads, and waits for no disk."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Sequence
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
_BEGIN = "PRAGMA synchronous = {}; BEGIN IMMEDIATE"


class Batch:
    """Takes statements as a connection does, and keeps them to be run together."""

    def __init__(self) -> None:
        self._statements: list[tuple[str, Sequence[Sequence[object]]]] = []

    async def execute(self, statement: str, parameters: Sequence[object]) -> None:
        await self.executemany(statement, [parameters])

    async def executemany(self, statement: str, rows: Sequence[Sequence[object]]) -> None:
        self._statements.append((statement, rows))

    def run(self, connection: sqlite3.Connection, synchronous: str) -> None:
        with connection:
            connection.executescript(_BEGIN.format(synchronous))
            for statement, rows in self._statements:
                connection.executemany(statement, rows)


# What queries take if they read nothing.
Writer = Connection | Batch


class Database:
    def __init__(self, writer: Connection, reader: Connection) -> None:
        self.reader = reader
        self._writer = writer
        self._writing = asyncio.Lock()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Connection]:
        """All or nothing, and safe from a power cut once it has ended."""
        async with self._writing:
            try:
                await self._writer.executescript(_BEGIN.format("FULL"))
                yield self._writer
                await self._writer.commit()
            except BaseException:
                await self._writer.rollback()
                raise

    @asynccontextmanager
    async def batch(self, *, durable: bool = True) -> AsyncIterator[Batch]:
        """A transaction that only writes. It makes one trip to the writer's thread, where the
        other kind makes one for each statement and holds up every table meanwhile.

        Unless durable, it waits for no disk. It outlives a crash of the bot all the same, and the
        next durable one makes it safe from a power cut too.
        """
        batch = Batch()
        yield batch
        async with self._writing:
            pass
        # No transaction is open at this instant, and the thread takes its work in order.
        writer: Any = self._writer
        await writer._execute(batch.run, writer._conn, "FULL" if durable else "NORMAL")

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
