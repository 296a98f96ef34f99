import asyncio
import sqlite3
from contextlib import closing, suppress

import pytest

from storage import metadata, schema
from storage.database import open_database, value


async def test_a_commit_is_durable_and_what_is_deleted_is_overwritten(database_path):
    async with open_database(database_path) as database, database.transaction() as writer:
        pragmas = ("journal_mode", "synchronous", "secure_delete", "user_version")
        values = [await value(writer, f"PRAGMA {pragma}") for pragma in pragmas]
    assert values == ["wal", 2, 1, len(schema.migrations())]


async def test_transactions_never_interleave_and_a_cancelled_one_leaves_nothing(database_path):
    async with open_database(database_path) as database:
        begun = asyncio.Event()

        async def write(key, linger):
            async with database.transaction() as writer:
                await metadata.write(writer, key, "written")
                begun.set()
                await asyncio.sleep(linger)

        doomed = asyncio.create_task(write("clock", 60))
        await begun.wait()
        survivor = asyncio.create_task(write("commands", 0))
        doomed.cancel()
        await survivor
        assert await metadata.read(database.reader, "clock") is None
        assert await metadata.read(database.reader, "commands") == "written"


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        (f"PRAGMA application_id = {schema.APPLICATION_ID}; PRAGMA user_version = 999", "newer"),
        ("CREATE TABLE recipes (name)", "not a Fine Mouche database"),
    ],
)
async def test_a_newer_or_foreign_database_is_refused_untouched(database_path, script, reason):
    with closing(sqlite3.connect(database_path)) as connection:
        connection.executescript(script)
    before = database_path.read_bytes()
    with pytest.raises(schema.ForeignDatabase, match=reason):
        async with open_database(database_path):
            pass
    assert database_path.read_bytes() == before


async def test_the_database_itself_allows_one_open_table_a_channel(database_path):
    insert = "INSERT INTO tables VALUES (?, 'cluedo', 1, 2, ?, NULL, '{}', NULL, 1)"
    async with open_database(database_path) as database, database.transaction() as writer:
        await writer.executemany(insert, [("a", "over"), ("b", "over"), ("c", "paused")])
        with pytest.raises(sqlite3.IntegrityError):
            await writer.execute(insert, ("d", "lobby"))


async def test_writes_are_all_or_nothing_and_wait_for_an_open_transaction(
    database_path,
):
    async with open_database(database_path) as database:

        async def write(*keys):
            async with database.transaction() as writer:
                for key in keys:
                    await metadata.write(writer, key, "written")

        with pytest.raises(sqlite3.IntegrityError):
            await write("clock", None, "commands")
        with suppress(ZeroDivisionError):
            async with database.transaction():
                waiting = asyncio.create_task(write("commands"))
                await asyncio.sleep(0.01)
                raise ZeroDivisionError
        await waiting
        assert await metadata.read(database.reader, "clock") is None
        assert await metadata.read(database.reader, "commands") == "written"
