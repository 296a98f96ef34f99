"""The two connections: one writes, a transaction at a time; one reads, and waits for no disk."""

import asyncio
import logging
import math
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from time import perf_counter
from typing import Any

import aiosqlite

from storage import schema

log = logging.getLogger(__name__)

# What queries take: `Database.reader`, or the connection inside `Database.transaction()`.
Connection = aiosqlite.Connection
Write = Callable[[Connection], Awaitable[None]]

_WRITER_PRAGMAS = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA secure_delete = ON;
    PRAGMA foreign_keys = ON;
"""
_BEGIN = "PRAGMA busy_timeout = {}; PRAGMA synchronous = {}; BEGIN IMMEDIATE"
# How long a write waits for another program's lock.
PATIENCE_MILLISECONDS = 5000
_SHORT_READ_MILLISECONDS = 250
# For so many seconds after one has given up, others do not wait: they were in line behind it.
_STILL_LOCKED = 1.0


class Database:
    def __init__(self, writer: Connection, reader: Connection) -> None:
        self.reader = reader
        self._writer = writer
        self._writing = asyncio.Lock()
        self._gave_up_at = -math.inf

    @asynccontextmanager
    async def transaction(self, *, durable: bool = True) -> AsyncIterator[Connection]:
        """All or nothing, and safe from a power cut once it has ended.

        Unless durable, it waits for no disk. It outlives a crash of the bot all the same, and the
        next durable one makes it safe from a power cut too.
        """
        async with self._writing, self._atomically("FULL" if durable else "NORMAL"):
            yield self._writer

    async def vacuum(self) -> None:
        async with self._writing:
            await self._writer.executescript(
                f"PRAGMA busy_timeout = {PATIENCE_MILLISECONDS}; VACUUM"
            )

    async def checkpoint(self) -> bool:
        """Empties the write-ahead log, where erased rows would linger. False if a long read, such
        as a backup's, was in the way: no move must wait for that.
        """
        async with self._writing:
            await self._writer.execute_fetchall(f"PRAGMA busy_timeout = {_SHORT_READ_MILLISECONDS}")
            return not await value(self._writer, "PRAGMA wal_checkpoint(TRUNCATE)")

    @asynccontextmanager
    async def _atomically(self, synchronous: str) -> AsyncIterator[None]:
        try:
            await self._begin(synchronous)
            yield
            await self._writer.commit()
        except BaseException:
            await self._writer.rollback()
            raise

    async def _begin(self, synchronous: str) -> None:
        patient = perf_counter() - self._gave_up_at > _STILL_LOCKED
        patience = PATIENCE_MILLISECONDS if patient else 0
        try:
            await self._writer.executescript(_BEGIN.format(patience, synchronous))
        except sqlite3.OperationalError as error:
            if patient and error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                self._gave_up_at = perf_counter()
            raise


@asynccontextmanager
async def open_database(
    path: Path, before_upgrade: Callable[[int], None] | None = None
) -> AsyncIterator[Database]:
    """Creates or upgrades the file. Raises ForeignDatabase before changing anything.

    `before_upgrade` is given the file's format, on a thread. If it raises, nothing is changed.
    """
    async with aiosqlite.connect(path, isolation_level=None) as writer:
        version = await schema.version_of(writer)
        upgrading = 0 < version < len(schema.migrations())
        if upgrading and before_upgrade:
            await asyncio.to_thread(before_upgrade, version)
        await writer.executescript(_WRITER_PRAGMAS)
        await schema.migrate(writer, version)
        if upgrading and before_upgrade:
            log.info("upgraded the database from format %d: %s", version, schema.names(version))
        async with aiosqlite.connect(path, isolation_level=None) as reader:
            await reader.execute("PRAGMA query_only = ON")
            yield Database(writer, reader)


async def column(connection: Connection, query: str, *parameters: object) -> list[Any]:
    return [row[0] for row in await connection.execute_fetchall(query, parameters)]


async def value(connection: Connection, query: str, *parameters: object) -> Any:
    """The first column of the first row, or None."""
    return next(iter(await column(connection, query, *parameters)), None)
