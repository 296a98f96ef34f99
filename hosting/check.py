"""`fine-mouche check`: whether the bot could start, and read every game. It changes nothing."""

import asyncio
import os
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from engine.game import AnyGame
from hosting import Problem, backup, database_file
from hosting.runner import Games
from hosting.settings import Settings, require_token
from storage import schema, tables
from storage.backups import Backups, copy
from storage.database import Connection, column, open_database

_MOST_NAMED = 20


def run(games: Games, settings: Settings) -> None:
    path = settings.database_path
    print(f"DISCORD_TOKEN: {_describe(settings.token)}")
    backups = Backups(path, settings.backup_folder)
    for name, value in (settings.shown() | {"BACKUP_FOLDER": backups.folder}).items():
        print(f"{name}: {value}", flush=True)
    database_exists = database_file.exists(path)
    with database_file.backups_explained(backups):
        kept = backups.kept()
    print(
        f"last backup: {backup.when(kept[-1])}, of {len(kept)} kept"
        if kept
        else "last backup: none yet",
        flush=True,
    )
    asyncio.run(database_file.require_games_kept(backups))
    if database_exists:
        rules = {cog.presenter.game.id: cog.presenter.game for cog in games}
        with database_file.explained(database_file.named(path)):
            asyncio.run(_check_database(path, rules))
    else:
        print("database: none yet; the bot will create it")
    database_file.require_writable(path)
    _require_writable(backups.folder)
    require_token(settings)
    print("all is well" if _has_three_parts(settings.token) else "all is well, but see the token")


def _require_writable(folder: Path) -> None:
    nearest = next(place for place in (folder, *folder.parents) if place.exists())
    if not nearest.is_dir() or not os.access(nearest, os.W_OK):
        raise Problem(f"BACKUP_FOLDER ({folder}) cannot be written: see {nearest}")


def _describe(token: str) -> str:
    if not token:
        return "not set"
    if not _has_three_parts(token):
        return "set, but a bot's token usually has three parts with dots between"
    return "set (only Discord can tell whether it is right)"


def _has_three_parts(token: str) -> bool:
    return len([part for part in token.split(".") if part]) == 3


async def _check_database(path: Path, games: Mapping[str, AnyGame]) -> None:
    async with database_file.reading(path) as connection:
        version, latest = await schema.version_of(connection), len(schema.migrations())
        await database_file.require_sound(connection)
        print(f"database: sound, in format {version}", flush=True)
        if version == latest:
            await _check_tables(connection, games)
            return
        with TemporaryDirectory(prefix="fine-mouche-") as folder:
            rehearsal = Path(folder, "upgraded.db")
            await asyncio.to_thread(copy, path, rehearsal)
            async with open_database(rehearsal) as upgraded:
                print(
                    f"upgrade: a copy went to format {latest}, as the file will at the next start"
                )
                await _check_tables(upgraded.reader, games)


async def _check_tables(connection: Connection, games: Mapping[str, AnyGame]) -> None:
    ids = await column(connection, "SELECT id FROM tables")
    statuses = {id: await _status(connection, games, id) for id in ids}
    counts = Counter(status or "unreadable" for status in statuses.values())
    details = "".join(f", {count} {status}" for status, count in sorted(counts.items()))
    print(f"tables: {len(ids)} stored{details}", flush=True)
    if unreadable := [id for id, status in statuses.items() if status is None]:
        more = " and more" if len(unreadable) > _MOST_NAMED else ""
        named = ", ".join(unreadable[:_MOST_NAMED])
        raise Problem(f"DATABASE_PATH holds tables that cannot be read: {named}{more}")


async def _status(connection: Connection, games: Mapping[str, AnyGame], id: str) -> str | None:
    try:
        table = await tables.load(connection, games, id)
        if table is None:
            return "deleted meanwhile"
        await tables.moves_of(connection, table)
    except (tables.UnreadableTable, msgspec.DecodeError):
        return None
    return table.status
