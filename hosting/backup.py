"""`fine-mouche backup`: a whole and sound copy of the database, even while games go on."""

import asyncio
import os
import sqlite3
from pathlib import Path
from tempfile import TemporaryDirectory

import aiosqlite

from hosting import database_file
from hosting.problem import Problem
from storage import schema
from storage.database import Connection, value


def run(source: Path, target: Path) -> None:
    if not database_file.exists(source):
        raise database_file.problem(source, "does not exist, so nothing was copied")
    target = Path(os.path.realpath(target))
    if os.path.lexists(target):
        raise Problem(f"{target} exists already; give the backup a new name")
    if target in database_file.journals(source):
        raise Problem(f"{target} is a name that SQLite needs; give the backup another")
    asyncio.run(_back_up(source, target))
    print(f"saved {target} ({target.stat().st_size:,} bytes)")


async def _back_up(source: Path, target: Path) -> None:
    """The target appears only once it is complete, checked and on the disk."""
    async with database_file.reading(source) as connection:
        await schema.version_of(connection)
        try:
            with TemporaryDirectory(prefix=".fine-mouche-", dir=target.parent) as folder:
                draft = Path(folder, "backup.db")
                await copy(connection, draft)
                async with database_file.reading(draft) as copied:
                    await require_sound(copied)
                await asyncio.to_thread(draft.rename, target)
        except (OSError, sqlite3.OperationalError) as error:
            reason = error.strerror if isinstance(error, OSError) else error
            raise Problem(f"the backup cannot be written to {target}: {reason}") from None


async def copy(connection: Connection, target: Path) -> None:
    """One instant of the database, as a single private file with no journal beside it."""
    database_file.create(target)
    async with aiosqlite.connect(target) as duplicate:
        await connection.backup(duplicate)
        await duplicate.execute_fetchall("PRAGMA journal_mode = DELETE")


async def require_sound(connection: Connection) -> None:
    if await value(connection, "PRAGMA integrity_check(1)") != "ok":
        raise sqlite3.DatabaseError("it fails SQLite's integrity check")
