"""The database as a file: who may read it, who is using it, and what to say when it is unfit."""

import os
import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path

import aiosqlite
import filelock

from hosting import Problem
from storage import schema
from storage.database import Connection, open_database, value

OWNER_ONLY = 0o600


class EmptyDatabase(Exception):
    """SQLite takes an empty file for a sound database, but it is what a failed copy leaves."""


def named(path: Path) -> str:
    return f"DATABASE_PATH ({path})"


def problem(path: Path, what: str) -> Problem:
    return Problem(f"{named(path)} {what}")


@contextmanager
def explained(subject: str) -> Iterator[None]:
    """Turns what SQLite may say of a file into a Problem."""
    try:
        yield
    except schema.ForeignDatabase as error:
        raise Problem(f"{subject} was left untouched: {error}") from None
    except EmptyDatabase:
        raise Problem(
            f"{subject} is empty; if it should hold games, restore a backup or copy it again"
        ) from None
    except sqlite3.OperationalError as error:
        raise Problem(f"{subject} cannot be used: {error}") from None
    except sqlite3.DatabaseError as error:
        raise Problem(f"{subject} is damaged ({error}); restore a sound backup") from None


def journals(path: Path) -> list[Path]:
    return [Path(f"{path}-{suffix}") for suffix in ("wal", "shm", "journal")]


def exists(path: Path) -> bool:
    try:
        if path.is_dir():
            raise problem(path, f"is a folder; name a file, such as {path / 'fine-mouche.db'}")
        return path.exists()
    except OSError as error:
        folder = next(parent for parent in path.parents if os.path.exists(parent))  # noqa: PTH110
        raise problem(path, f"cannot be reached, in {folder}: {error.strerror}") from None


def require_writable(path: Path) -> None:
    """SQLite opens a read-only file without a word, and would fail at the first move."""
    folder = next(parent for parent in path.parents if parent.exists())
    if not folder.is_dir():
        raise problem(path, f"cannot be written: {folder} is not a folder")
    for place in (folder, path, *journals(path)):
        if place.exists() and not os.access(place, os.W_OK):
            raise problem(path, f"cannot be written: this user may not change {place}")


def create(path: Path) -> None:
    """Makes the folder and a private empty file, if need be. SQLite's journals take its mode."""
    if exists(path):
        return
    with _writing(path):
        if not path.parent.exists():
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        # Never open a file that exists: closing it would drop this process's SQLite locks.
        with suppress(FileExistsError):
            path.touch(mode=OWNER_ONLY, exist_ok=False)


@contextmanager
def claimed(path: Path) -> Iterator[None]:
    """Keeps a second bot off this database. The system lets go of the lock when a process dies."""
    lock = filelock.FileLock(f"{path}.lock", blocking=False, mode=OWNER_ONLY)
    with _writing(path):
        try:
            lock.acquire()
        except filelock.Timeout:
            raise problem(path, "is in use: Fine Mouche is already running on it") from None
    try:
        yield
    finally:
        lock.release()


async def prepare(path: Path) -> None:
    """Finds what is wrong with the file, or else upgrades it, before Discord is asked anything."""
    require_writable(path)
    with explained(named(path)):
        async with open_database(path):
            pass
    # A restored copy is often open to all. Somebody else's file is for them to close.
    for file in (path, *journals(path)):
        with suppress(FileNotFoundError, PermissionError):
            file.chmod(OWNER_ONLY)


@asynccontextmanager
async def reading(path: Path) -> AsyncIterator[Connection]:
    """A connection that changes nothing, even beside a bot. It refuses what is not our database."""
    # When a connection fails, aiosqlite's thread may outlive the loop and print a traceback.
    if not os.access(path, os.R_OK):
        raise sqlite3.OperationalError("this user may not read it")
    # Read-only, SQLite would leave new journals behind; otherwise, it would fold in old ones.
    mode = "ro" if any(journal.exists() for journal in journals(path)) else "rw"
    async with aiosqlite.connect(f"{path.as_uri()}?mode={mode}", uri=True) as connection:
        try:
            await connection.execute("PRAGMA query_only = ON")
            version = await schema.version_of(connection)
        except sqlite3.OperationalError:
            if os.access(path.parent, os.W_OK):
                raise
            # Even to read, SQLite makes its journals there.
            raise sqlite3.OperationalError(f"this user may not change {path.parent}") from None
        if not version:
            raise EmptyDatabase
        yield connection


async def require_sound(connection: Connection) -> None:
    if await value(connection, "PRAGMA integrity_check(1)") != "ok":
        raise sqlite3.DatabaseError("it fails SQLite's integrity check")


async def copy(connection: Connection, target: Path) -> None:
    """One instant of the database, as a single private file with no journal beside it."""
    target.touch(mode=OWNER_ONLY, exist_ok=False)  # noqa: ASYNC240 (no bot shares this loop)
    async with aiosqlite.connect(target) as duplicate:
        await connection.backup(duplicate)
        await duplicate.execute_fetchall("PRAGMA journal_mode = DELETE")


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        # It names the file or folder at fault, if there is one.
        require_writable(path)
        raise problem(path, f"cannot be written: {error.strerror}") from None
