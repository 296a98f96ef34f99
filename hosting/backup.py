"""`fine-mouche backup`, `restore` and `forget`. None overwrites a file, or leaves half of one."""

import asyncio
import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from hosting import Problem, database_file
from storage import erasure
from storage.backups import Backup, Backups, copy, journals
from storage.erasure import Erasure


def save(database: Path, backup: Path) -> None:
    if not database_file.exists(database):
        raise database_file.problem(database, "does not exist, so nothing was copied")
    backup = Path(os.path.realpath(backup))
    if os.path.lexists(backup):
        raise Problem(f"{backup} exists already; give the backup a new name")
    if backup in journals(database):
        raise Problem(f"{backup} is a name that SQLite needs; give the backup another")
    with database_file.explained(database_file.named(database)), _draft(database, backup) as draft:
        draft.rename(backup)
    print(f"saved {backup} ({backup.stat().st_size:,} bytes)")


def print_list(backups: Backups) -> None:
    with database_file.backups_explained(backups):
        kept = backups.kept()
    if not kept:
        raise Problem(f"there is no backup in {backups.folder}; to restore another, name its file")
    for backup in kept:
        print(f"{when(backup)}  {backup.path.stat().st_size:>13,} bytes  {backup.path}")
    print("the newest is last: stop the bot, then run `fine-mouche restore FILE`")


def when(backup: Backup) -> str:
    return f"{datetime.fromtimestamp(backup.made_at, UTC):%Y-%m-%d %H:%M} UTC"


def restore(backups: Backups, backup: Path) -> None:
    database, backup = backups.database, Path(os.path.realpath(backup))
    if not os.path.isfile(backup) or not backup.stat().st_size:  # noqa: PTH113 (it never raises)
        raise Problem(f"{backup} is not a backup: it is missing, empty or out of reach")
    replacing = database_file.exists(database)
    database_file.create(database)
    with (
        database_file.claimed(database),
        database_file.explained(str(backup)),
        _draft(backup, database) as draft,
    ):
        with database_file.backups_explained(backups):
            # The bot reads this list when it starts. The others matter if it has been lost.
            beside_the_backup = Backups(database, backup.parent).forgotten()
            backups.add_forgotten(beside_the_backup | asyncio.run(_erasures_in(database)))
            missed = backups.forgotten() - asyncio.run(_erasures_in(draft))
        # A journal that stayed behind would be replayed onto the backup, and ruin it.
        if replacing or any(journal.exists() for journal in journals(database)):
            aside = backups.set_database_aside(time.time())
            print(f"for a week, the former database is kept as {aside}")
        draft.replace(database)
    print(f"restored {database} from {backup}")
    if missed:
        print("whoever has been forgotten since that backup is erased again as the bot starts")


def forget(backups: Backups, person_id: int) -> None:
    if not database_file.exists(backups.database):
        raise database_file.problem(backups.database, "does not exist, so nobody was erased")
    with database_file.claimed(backups.database), database_file.backups_explained(backups):
        backups.add_forgotten([Erasure(int(time.time()), erasure.fingerprint(person_id))])
    print("start the bot, which erases them before it connects")


@contextmanager
def _draft(source: Path, target: Path) -> Iterator[Path]:
    """A checked copy of the source, on the target's disk, that needs only its name."""
    try:
        with TemporaryDirectory(prefix=".fine-mouche-", dir=target.parent) as folder:
            draft = Path(folder, "draft.db")
            asyncio.run(_copy(source, draft))
            yield draft
    except OSError as error:
        raise Problem(
            f"{target} cannot be written, in {target.parent}: {error.strerror or error}"
        ) from None


async def _copy(source: Path, draft: Path) -> None:
    async with database_file.reading(source):
        try:
            await asyncio.to_thread(copy, source, draft)
        except sqlite3.OperationalError as error:
            # The source has just been read, so the fault is most likely the target's full disk.
            raise OSError(str(error)) from None


async def _erasures_in(database: Path) -> set[Erasure]:
    """None if it is damaged, or of a format that has none."""
    with suppress(Problem), database_file.explained(""):
        if database.stat().st_size:  # noqa: ASYNC240 (no bot shares this loop)
            async with database_file.reading(database) as connection:
                return await erasure.recorded(connection)
    return set()
