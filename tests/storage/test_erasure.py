import asyncio
import random
from contextlib import suppress

import pytest

from storage import erasure
from storage.database import column, open_database
from tests.support.traces import content_of, traces_in

PEOPLE = 600
KEPT = (
    "SELECT * FROM people",
    "SELECT * FROM seats",
    "SELECT replace(replace(sql, '_again', ''), '\"', '') FROM sqlite_schema ORDER BY 1",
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
    await database.scrub()
    content = content_of(database_path)
    lingering = [id for id in gone if traces_in(content, names[id], id)]
    assert lingering

    async with database.transaction() as connection:
        await erasure.erase(connection, last)
    await erasure.wipe(database)
    content = content_of(database_path)
    assert not [id for id in (last, *gone) if traces_in(content, names[id], id)]


async def test_everyone_else_and_the_schema_are_as_they_were(database):
    first, *_ = await crowd(database)
    before = [await database.reader.execute_fetchall(query) for query in KEPT]
    async with database.transaction() as connection:
        await erasure.erase(connection, first)
    await erasure.wipe(database)
    after = [await database.reader.execute_fetchall(query) for query in KEPT]
    assert after == [[row for row in rows if first not in row] for rows in before]
    assert await database.reader.execute_fetchall("PRAGMA integrity_check") == [("ok",)]
    assert await database.reader.execute_fetchall("PRAGMA foreign_key_check") == []


async def test_writes_go_on_while_traces_are_wiped_and_none_is_lost(database):
    first, *others = await crowd(database)
    async with database.transaction() as connection:
        await erasure.erase(connection, first)
    wiping, renamed = asyncio.create_task(erasure.wipe(database)), 0
    while not wiping.done():
        async with database.transaction(durable=False) as connection:
            query = "UPDATE seats SET name = 'Renamed' WHERE person_id = ?"
            await connection.execute(query, (others[renamed],))
            await connection.execute(
                "DELETE FROM seats WHERE person_id = ?", (others[-1 - renamed],)
            )
            await connection.execute(
                "INSERT INTO people (id, client_language) VALUES (?, 'fr')", (renamed,)
            )
        renamed += 1
    await wiping
    assert renamed > 20
    names = dict(await database.reader.execute_fetchall("SELECT person_id, name FROM seats"))
    assert {names.get(id, "Renamed") for id in others[:renamed]} == {"Renamed"}
    assert not names.keys() & others[-renamed:]
    assert len(await column(database.reader, "SELECT id FROM people WHERE id < 1000")) == renamed


@pytest.mark.parametrize("steps", [2, 12, 18])
async def test_a_wipe_that_was_cut_short_is_finished_after_a_restart(database_path, steps):
    async with open_database(database_path) as database:
        first, *_ = names = await crowd(database)
        async with database.transaction() as connection:
            await erasure.erase(connection, first)
        expected = [await database.reader.execute_fetchall(query) for query in KEPT]
        wiping = asyncio.create_task(erasure.wipe(database))
        for _ in range(steps):
            async with database.transaction(durable=False):
                pass
        assert wiping.cancel()
        with suppress(asyncio.CancelledError):
            await wiping
    async with open_database(database_path) as database:
        await erasure.wipe(database)
        assert [await database.reader.execute_fetchall(query) for query in KEPT] == expected
        assert not traces_in(content_of(database_path), names[first], first)
