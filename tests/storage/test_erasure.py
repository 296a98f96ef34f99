import random

import pytest

from storage import erasure
from storage.database import open_database
from tests.storage.traces import content_of, traces_in

PEOPLE = 600
KEPT = ("SELECT * FROM people", "SELECT * FROM seats", "SELECT sql FROM sqlite_schema ORDER BY 1")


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
    await database.scrub()
    content = content_of(database_path)
    assert not [id for id in (last, *gone) if traces_in(content, names[id], id)]


async def test_everyone_else_and_the_schema_are_as_they_were(database):
    first, *_ = await crowd(database)
    before = [await database.reader.execute_fetchall(query) for query in KEPT]
    async with database.transaction() as connection:
        await erasure.erase(connection, first)
    after = [await database.reader.execute_fetchall(query) for query in KEPT]
    assert after == [[row for row in rows if first not in row] for rows in before]
    assert await database.reader.execute_fetchall("PRAGMA integrity_check") == [("ok",)]
    assert await database.reader.execute_fetchall("PRAGMA foreign_key_check") == []
