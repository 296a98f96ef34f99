import asyncio
import random
import sqlite3
from contextlib import closing

import pytest

from storage import backups, erasure, schema
from storage.database import column, open_database
from tests.support.traces import content_of, traces_in

PEOPLE = 600
KEPT = (
    "SELECT * FROM people",
    "SELECT * FROM seats",
    "SELECT id FROM tables ORDER BY rowid",
    "SELECT sql FROM sqlite_schema ORDER BY 1",
)


@pytest.fixture
async def database(database_path):
    async with open_database(database_path) as opened:
        yield opened


async def crowd(database):
    """Seats people as lobbies do, so that SQLite moves their rows from page to page."""
    chance = random.Random(1)
    names = {chance.getrandbits(60) | 1 << 59: f"Guest {n:04}" for n in range(PEOPLE)}
    script = [f"INSERT INTO people (id, client_language) VALUES ({id}, 'en')" for id in names]
    for number in range(2 * PEOPLE):
        table_id, seated = chance.randbytes(8).hex(), chance.sample(list(names), 4)
        script.append(
            f"INSERT INTO tables VALUES ('{table_id}', '', 1, {number}, '', 0, '', '', 1)"
        )
        for is_open in (1, 0):
            script.append(f"DELETE FROM seats WHERE table_id = '{table_id}'")
            rows = (
                f"('{table_id}', {n}, {id}, '{names[id]}', {is_open}, 0)"
                for n, id in enumerate(seated)
            )
            script.append(f"INSERT INTO seats VALUES {', '.join(rows)}")
    async with database.transaction() as connection:
        await connection.executescript(f"BEGIN; {';'.join(script)}")
    return names


async def test_the_copies_that_a_plain_deletion_leaves_behind_go_too(database, database_path):
    names = await crowd(database)
    last, *gone = list(names)[::2]
    async with database.transaction() as connection:
        await connection.executemany("DELETE FROM people WHERE id = ?", [(id,) for id in gone])
    await database.checkpoint()
    content = content_of(database_path)
    lingering = [id for id in gone if traces_in(content, names[id], id)]
    assert lingering
    backups.copy(database_path, backup := database_path.with_name("saved.db"))
    assert not [id for id in lingering if traces_in(backup.read_bytes(), names[id], id)]

    async with database.transaction() as connection:
        await erasure.erase(connection, last, 0)
    await erasure.vacuum(database)
    content = content_of(database_path)
    assert not [id for id in (last, *gone) if traces_in(content, names[id], id)]


async def test_everyone_else_and_the_schema_are_as_they_were(database):
    first, *_ = await crowd(database)
    before = [await database.reader.execute_fetchall(query) for query in KEPT]
    async with database.transaction() as connection:
        await erasure.erase(connection, first, 0)
    await erasure.vacuum(database)
    after = [await database.reader.execute_fetchall(query) for query in KEPT]
    assert after == [[row for row in rows if first not in row] for rows in before]
    assert await database.reader.execute_fetchall("PRAGMA integrity_check") == [("ok",)]
    assert await database.reader.execute_fetchall("PRAGMA foreign_key_check") == []


async def test_a_write_that_comes_during_a_vacuum_is_not_lost(database):
    first, second, *_ = await crowd(database)

    async def rename():
        async with database.transaction() as connection:
            await connection.execute("UPDATE seats SET name = 'New' WHERE person_id = ?", (second,))

    async with database.transaction() as connection:
        await erasure.erase(connection, first, 0)
    await asyncio.gather(database.vacuum(), rename())
    query = "SELECT DISTINCT name FROM seats WHERE person_id = ?"
    assert await column(database.reader, query, second) == ["New"]


async def test_a_vacuum_is_still_owed_if_a_reader_kept_the_log_from_being_emptied(
    database, database_path
):
    first, *_ = names = await crowd(database)
    with closing(sqlite3.connect(database_path)) as other:
        other.executescript("BEGIN; SELECT count(*) FROM people")
        async with database.transaction() as connection:
            await erasure.erase(connection, first, 0)
        await erasure.vacuum(database)
    assert await erasure.awaiting_vacuum(database.reader)
    await erasure.vacuum(database)
    assert not await erasure.awaiting_vacuum(database.reader)
    assert not traces_in(content_of(database_path), names[first], first)


async def test_what_format_7_left_of_its_erasures_is_put_right(database_path):
    query = "SELECT name, sql FROM sqlite_schema ORDER BY name"
    with closing(sqlite3.connect(database_path)) as old:
        old.executescript(";".join(schema.migrations()[:7]))
        named_people = """SELECT i.name, i.sql FROM sqlite_schema i, sqlite_schema t
            WHERE i.type = 'index' AND i.sql NOT NULL AND t.name = i.tbl_name
            AND (t.name = 'people' OR t.sql LIKE '%REFERENCES people%')"""
        for name, sql in old.execute(named_people).fetchall():
            old.executescript(f"DROP INDEX {name}; {sql.replace(name, name + '_again', 1)}")
        old.executescript(
            "CREATE TABLE seats__fresh (person_id); INSERT INTO memos VALUES ('traces', 'left');"
            " CREATE INDEX seats_by_person ON seats__fresh (person_id);"
            f" PRAGMA application_id = {schema.APPLICATION_ID}; PRAGMA user_version = 7"
        )
    async with (
        open_database(database_path) as upgraded,
        open_database(database_path.with_name("new.db")) as new,
    ):
        assert await upgraded.reader.execute_fetchall(query) == await new.reader.execute_fetchall(
            query
        )
        assert await erasure.awaiting_vacuum(upgraded.reader)
        assert not await erasure.awaiting_vacuum(new.reader)
