"""The database as a file: who may read it, who is using it, and what to say when it is unfit."""

import os
import sqlite3
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path

import aiosqlite
import filelock

from hosting import Problem
from storage import schema
from storage.backups import OWNER_ONLY, Backups, journals, uri_to_read
from storage.database import Connection, open_database, value


class EmptyDatabase(Exception):
    """SQLite takes an empty file for a sound database, but it is what a failed copy leaves."""


class ForeignLog(Exception):
    """The file was copied over another, whose write-ahead log is still beside it."""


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
    except ForeignLog as log:
        raise Problem(
            f"{subject} is a backup, but {log} belongs to the database that it was copied over:"
            " run `fine-mouche restore` with that backup, which sets the old files aside"
        ) from None
    except sqlite3.OperationalError as error:
        raise Problem(f"{subject} cannot be used: {error}") from None
    except sqlite3.DatabaseError as error:
        raise Problem(
            f"{subject} is damaged ({error}); `fine-mouche restore` lists the backups"
        ) from None


@contextmanager
def backups_explained(backups: Backups, what: str = "cannot be used") -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Problem(f"BACKUP_FOLDER ({backups.folder}) {what}: {error.strerror}") from None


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


def require_own_journal(path: Path) -> None:
    """A backup is not in WAL mode, so a log beside one is that of the database that it replaced.
    SQLite would replay it all the same.
    """
    log = Path(f"{path}-wal")
    if not (log.exists() and log.stat().st_size):
        return
    with path.open("rb") as file:
        header = file.read(20)
    if header.startswith(b"SQLite format 3\0") and header[18:] == b"\1\1":
        raise ForeignLog(log)


async def require_games_kept(backups: Backups) -> None:
    """Where there are backups, a missing or empty database is an accident, and no fresh start."""
    path = backups.database
    with explained(named(path)), suppress(EmptyDatabase):
        # SQLite deletes the log of a file of no bytes.
        if exists(path) and path.stat().st_size:
            async with reading(path):
                return
    with backups_explained(backups):
        kept = backups.kept()
    if kept:
        raise problem(
            path,
            f"is missing or empty, but it has backups: run `fine-mouche restore {kept[-1].path}`,"
            f" which is the newest, or to start with no game move them out of {backups.folder}",
        )


async def prepare(path: Path, backup_folder: Path | None = None) -> None:
    """Finds what is wrong with the file, or else upgrades it, before Discord is asked anything."""
    backups = Backups(path, backup_folder)

    def back_up(version: int) -> None:
        with backups_explained(backups, "cannot take the backup that comes before an upgrade"):
            backups.make(time.time(), version)

    require_writable(path)
    await require_games_kept(backups)
    with explained(named(path)):
        async with open_database(path, back_up):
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
    require_own_journal(path)
    async with aiosqlite.connect(uri_to_read(path), uri=True) as connection:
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


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        # It names the file or folder at fault, if there is one.
        require_writable(path)
        raise problem(path, f"cannot be written: {error.strerror}") from None
