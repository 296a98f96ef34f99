"""Numbered migrations. The database's `user_version` is the format version of all that it holds."""

from importlib.resources import files
from importlib.resources.abc import Traversable

import aiosqlite

APPLICATION_ID = 0x464D6F75  # "FMou"


class ForeignDatabase(Exception):
    """The file belongs to another program, or to a later version of this one."""


def migrations() -> list[str]:
    return [script.read_text(encoding="utf-8") for script in _scripts()]


def names(version: int) -> str:
    """Of the migrations that follow this format."""
    return ", ".join(script.name for script in _scripts()[version:])


async def version_of(connection: aiosqlite.Connection) -> int:
    """Reads the format version, and raises unless this code can bring it up to date."""
    [(version, application, objects)] = await connection.execute_fetchall(
        "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema)"
        " FROM pragma_user_version, pragma_application_id"
    )
    if objects and application != APPLICATION_ID:
        raise ForeignDatabase("it is not a Fine Mouche database")
    if version > (latest := len(migrations())):
        raise ForeignDatabase(
            f"its format ({version}) is newer than this version's ({latest}); upgrade Fine Mouche"
        )
    return int(version)


async def migrate(connection: aiosqlite.Connection, version: int) -> None:
    for number, script in enumerate(migrations()[version:], start=version + 1):
        await connection.executescript(
            f"BEGIN IMMEDIATE; {script};"
            f" PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number}; COMMIT;"
        )


def _scripts() -> list[Traversable]:
    scripts = [file for file in (files("storage") / "migrations").iterdir() if file.is_file()]
    return sorted(scripts, key=lambda file: file.name)
