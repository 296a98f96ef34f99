"""The folder of backups: making one, dropping old ones, and the list of who was forgotten.

All of it blocks, so the bot calls it on a thread.
"""

import errno
import logging
import os
import re
import shutil
import sqlite3
from collections.abc import Collection
from contextlib import closing
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from storage.erasure import Erasure

log = logging.getLogger(__name__)

OWNER_ONLY = 0o600
# Seconds. The privacy page, and `/games forget`, promise eight days.
KEPT_FOR = 7 * 24 * 3600
# Bytes that a backup leaves free, besides room for a vacuum.
RESERVE = 50_000_000

_STAMP = "%Y%m%d-%H%M%S"
_STAMPED = r"(\d{8}-\d{6})"


class Backup(NamedTuple):
    # Unix time. It is read from the name, which survives a move to another disk.
    made_at: float
    path: Path


class Backups:
    """Of one database. Any other file in the folder is left alone."""

    def __init__(self, database: Path, folder: Path | None = None) -> None:
        self.database = database
        self.folder = folder or database.with_name("backups")
        # Here, so that it is at hand whenever the backups are, whatever became of the database.
        self._forgotten = self.folder / f"{database.name}.forgotten"
        self._draft = self.folder / f"{database.name}.partial"

    def kept(self) -> list[Backup]:
        """The oldest first."""
        return _stamped(
            self.folder, rf"{re.escape(self.database.name)}-{_STAMPED}(-format-\d+)?\.db"
        )

    def make(self, now: float, before_upgrade_of: int | None = None) -> None:
        """Raises OSError or sqlite3.Error, and then leaves no file."""
        ending = f"-format-{before_upgrade_of}.db" if before_upgrade_of else ".db"
        backup = self.folder / f"{self.database.name}-{_stamp(now)}{ending}"
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._drop_draft()
        self._make_room()
        try:
            copy(self.database, self._draft)
            self._draft.replace(backup)
        finally:
            self._drop_draft()
        log.info("backed up to %s", backup)
        # An upgrade that fails at each start must not crowd out the other backups.
        for _, earlier in self.kept() if before_upgrade_of else ():
            if earlier.name.endswith(ending) and earlier != backup:
                earlier.unlink()

    def drop_old(self, now: float, erasures: Collection[Erasure]) -> float:
        """Returns when the next one will be old. While no backup can be made, the last one stays,
        but no longer than someone in it may who has since been forgotten.
        """
        kept, next_at = self.kept(), now + KEPT_FOR
        for backup in [*kept, *self._replaced()]:
            since = backup.made_at
            if backup in kept[-1:]:
                since = min((it.at for it in erasures if it.at >= since), default=now)
            if since + KEPT_FOR <= now:
                backup.path.unlink()
            else:
                next_at = min(next_at, since + KEPT_FOR)
        return next_at

    def set_database_aside(self, now: float) -> Path:
        """With its journals, for as long as a backup is kept."""
        aside = Path(f"{self.database}.before-{_stamp(now)}")
        while aside.exists():
            aside = Path(f"{aside}+")
        files = [self.database, *journals(self.database)]
        for file, new_name in zip(files, [aside, *journals(aside)], strict=True):
            if file.exists():
                file.rename(new_name)
        return aside

    def forgotten(self) -> set[Erasure]:
        text = self._forgotten.read_text("ascii", "replace") if self._forgotten.exists() else ""
        return {Erasure(int(at), it) for at, it in re.findall(r"(?m)^(\d+) (\w+)$", text)}

    def add_forgotten(self, erasures: Collection[Erasure]) -> None:
        if new := sorted(set(erasures) - self.forgotten()):
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            private = partial(os.open, mode=OWNER_ONLY)
            with open(self._forgotten, "a", encoding="ascii", opener=private) as file:
                # Each begins a line, in case a power cut left half of the one before.
                file.writelines(f"\n{at} {fingerprint}" for at, fingerprint in new)
                file.flush()
                os.fsync(file.fileno())

    def _replaced(self) -> list[Backup]:
        name = rf"{re.escape(self.database.name)}\.before-{_STAMPED}\+*(-wal|-shm|-journal)?"
        return _stamped(self.database.parent, name)

    def _drop_draft(self) -> None:
        for file in (self._draft, *journals(self._draft)):
            file.unlink(missing_ok=True)

    def _make_room(self) -> None:
        """The oldest backups give way to a new one, but never the newest."""
        files = (self.database, *journals(self.database))
        needed = 2 * sum(file.stat().st_size for file in files if file.exists()) + RESERVE
        spare = [backup.path for backup in self.kept()[:-1]]
        short = needed - shutil.disk_usage(self.folder).free
        if short > sum(path.stat().st_size for path in spare):
            raise OSError(errno.ENOSPC, f"it needs {needed // 1_000_000:,} MB of free space")
        while short > 0:
            oldest = spare.pop(0)
            short -= oldest.stat().st_size
            oldest.unlink()
            log.warning("the disk is nearly full, so %s was dropped early", oldest)


def copy(database: Path, target: Path) -> None:
    """One instant of it, checked, as a single private file that holds no trace of erased rows. It
    holds up no writer.
    """
    target.touch(mode=OWNER_ONLY, exist_ok=False)
    with closing(sqlite3.connect(uri_to_read(database), uri=True)) as source:
        source.execute("VACUUM INTO ?", (str(target),))
    with closing(sqlite3.connect(target)) as duplicate:
        if duplicate.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("it fails SQLite's integrity check")
    with target.open("r+b") as file:
        os.fsync(file.fileno())


def journals(database: Path) -> list[Path]:
    return [Path(f"{database}-{suffix}") for suffix in ("wal", "shm", "journal")]


def uri_to_read(database: Path) -> str:
    # Read-only, SQLite would leave new journals behind; otherwise, it would fold in old ones.
    mode = "ro" if any(journal.exists() for journal in journals(database)) else "rw"
    return f"{database.absolute().as_uri()}?mode={mode}"


def _stamp(unix_time: float) -> str:
    return datetime.fromtimestamp(unix_time, UTC).strftime(_STAMP)


def _stamped(folder: Path, name: str) -> list[Backup]:
    found = (re.fullmatch(name, path.name) for path in folder.iterdir()) if folder.exists() else ()
    return sorted(
        Backup(datetime.strptime(it[1], _STAMP).replace(tzinfo=UTC).timestamp(), folder / it[0])
        for it in found
        if it
    )
