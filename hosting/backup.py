"""`fine-mouche backup` and `restore`. Neither overwrites a file, or leaves half of one."""

import asyncio
import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from hosting import Problem, database_file


def save(database: Path, backup: Path) -> None:
    if not database_file.exists(database):
        raise database_file.problem(database, "does not exist, so nothing was copied")
    backup = Path(os.path.realpath(backup))
    if os.path.lexists(backup):
        raise Problem(f"{backup} exists already; give the backup a new name")
    if backup in database_file.journals(database):
        raise Problem(f"{backup} is a name that SQLite needs; give the backup another")
    with database_file.explained(database_file.named(database)), _draft(database, backup) as draft:
        draft.rename(backup)
    print(f"saved {backup} ({backup.stat().st_size:,} bytes)")


def restore(database: Path, backup: Path) -> None:
    backup = Path(os.path.realpath(backup))
    if not os.path.isfile(backup) or not backup.stat().st_size:  # noqa: PTH113 (it never raises)
        raise Problem(f"{backup} is not a backup: it is missing, empty or out of reach")
    replacing = database_file.exists(database)
    database_file.create(database)
    with (
        database_file.claimed(database),
        database_file.explained(str(backup)),
        _draft(backup, database) as draft,
    ):
        # A journal that stayed behind would be replayed onto the backup, and ruin it.
        if replacing or any(journal.exists() for journal in database_file.journals(database)):
            print(f"the former database is kept as {_set_aside(database)}")
        draft.replace(database)
    print(f"restored {database} from {backup}")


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
    async with database_file.reading(source) as connection:
        try:
            await database_file.copy(connection, draft)
        except sqlite3.OperationalError as error:
            # The source has just been read, so the fault is most likely the target's full disk.
            raise OSError(str(error)) from None
    async with database_file.reading(draft) as connection:
        await database_file.require_sound(connection)


def _set_aside(database: Path) -> Path:
    aside = Path(f"{database}.before-{time.strftime('%Y%m%d-%H%M%S')}")
    while aside.exists():
        aside = Path(f"{aside}+")
    files = [database, *database_file.journals(database)]
    for file, new_name in zip(files, [aside, *database_file.journals(aside)], strict=True):
        if file.exists():
            file.rename(new_name)
    return aside
