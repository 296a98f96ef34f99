"""Erasing a person, down to the bytes of the file.

`secure_delete` zeroes a row, but not the copies left behind when SQLite moved it between pages. It
does zero every page that a table gives up. So each table that names people is copied to a fresh
one, which then takes its place. That is done a few rows at a time, while games go on.
"""

import re
from typing import Any

from storage import metadata
from storage.database import Connection, Database, column

ROWS_AT_A_TIME = 1000

# Whatever names a person does so by a foreign key to `people`, and goes with their row.
_DEPENDENTS = """
    SELECT DISTINCT name FROM sqlite_schema, pragma_foreign_key_list(name)
    WHERE type = 'table' AND "table" = 'people'
"""
_FRESH, _OLD = "__fresh", "__old"
# An index cannot be renamed, so its copy gains this ending, or loses it.
_OTHER_INDEX = "_again"


async def erase(connection: Connection, person_id: int) -> None:
    """Their rows are gone once this is committed. `wipe` then removes the traces."""
    deletion = await connection.execute("DELETE FROM people WHERE id = ?", (person_id,))
    if deletion.rowcount:
        await metadata.write(connection, "traces", "left")


async def wipe(database: Database) -> None:
    """Does nothing unless traces are left, as after a crash. One at a time, and with no `erase`."""
    if await metadata.read(database.reader, "traces") != "left":
        return
    query = "SELECT name FROM sqlite_schema WHERE type = 'table' AND (name GLOB ? OR name GLOB ?)"
    for leftover in await column(database.reader, query, f"*{_FRESH}", f"*{_OLD}"):
        await _drop(database, leftover)
    for name in ("people", *await column(database.reader, _DEPENDENTS)):
        await _rewrite(database, name)
    await database.scrub()
    async with database.transaction() as connection:
        await metadata.write(connection, "traces", "wiped")


async def _rewrite(database: Database, name: str) -> None:
    fresh, key = name + _FRESH, await _key(database.reader, name)
    async with database.transaction(durable=False) as connection:
        await _create_copy(connection, name, key)
    last: tuple[Any, ...] | None = ()
    while last is not None:
        async with database.transaction(durable=False) as connection:
            last = await _copy_rows(connection, name, key, after=last)
    async with database.renaming() as connection:
        await _stop_mirroring(connection, name)
        await connection.execute(f"ALTER TABLE {name} RENAME TO {name}{_OLD}")
        await connection.execute(f"ALTER TABLE {fresh} RENAME TO {name}")
    await _drop(database, name + _OLD)


async def _create_copy(connection: Connection, name: str, key: list[str]) -> None:
    """With triggers that keep it in step with every write to the original."""
    query = "SELECT name, sql FROM sqlite_schema WHERE tbl_name = ? AND sql NOT NULL ORDER BY rowid"
    fresh = name + _FRESH
    for own, sql in await connection.execute_fetchall(query, (name,)):
        other = own.removesuffix(_OTHER_INDEX) if own.endswith(_OTHER_INDEX) else own + _OTHER_INDEX
        sql = re.sub(rf'\b(TABLE|ON) "?{name}\b"?', rf"\1 {fresh}", sql, count=1)
        await connection.execute(sql.replace(f"INDEX {own} ", f"INDEX {other} ", 1))

    def is_row(row: str) -> str:
        return " AND ".join(f"{part} = {row}.{part}" for part in key)

    remove, add = f"DELETE FROM {fresh} WHERE", f"INSERT INTO {fresh} SELECT * FROM {name} WHERE"
    for event, rows in (("INSERT", ["new"]), ("UPDATE", ["old", "new"]), ("DELETE", ["old"])):
        body = [f"{remove} {is_row(row)};" for row in rows]
        body += [f"{add} {is_row('new')};"] if "new" in rows else []
        trigger = f"CREATE TEMP TRIGGER {fresh}_{event} AFTER {event} ON {name}"
        await connection.execute(f"{trigger} BEGIN {' '.join(body)} END")


async def _copy_rows(
    connection: Connection, name: str, key: list[str], *, after: tuple[Any, ...]
) -> tuple[Any, ...] | None:
    """Returns the key to go on from, or None at the end."""
    keys = ", ".join(key)
    where = f"WHERE ({keys}) > ({', '.join('?' * len(key))})" if after else ""
    rows = f"FROM {name} {where} ORDER BY {keys} LIMIT"
    await connection.execute(
        f"INSERT OR IGNORE INTO {name}{_FRESH} SELECT * {rows} {ROWS_AT_A_TIME}", after
    )
    last = await connection.execute_fetchall(
        f"SELECT {keys} {rows} 1 OFFSET {ROWS_AT_A_TIME - 1}", after
    )
    return next(map(tuple, last), None)


async def _stop_mirroring(connection: Connection, name: str) -> None:
    for event in ("INSERT", "UPDATE", "DELETE"):
        await connection.execute(f"DROP TRIGGER IF EXISTS {name}{_FRESH}_{event}")


async def _drop(database: Database, name: str) -> None:
    """Its indexes first, so that its rows then go page after page."""
    query = "SELECT name FROM sqlite_schema WHERE tbl_name = ? AND type = 'index' AND sql NOT NULL"
    async with database.transaction(durable=False) as connection:
        await _stop_mirroring(connection, name.removesuffix(_FRESH))
    for index in await column(database.reader, query, name):
        async with database.transaction(durable=False) as connection:
            await connection.execute(f"DROP INDEX {index}")
    keys = ", ".join(await _key(database.reader, name))
    some = f"({keys}) IN (SELECT {keys} FROM {name} LIMIT {ROWS_AT_A_TIME})"
    while True:
        async with database.transaction(durable=False) as connection:
            if (await connection.execute(f"DELETE FROM {name} WHERE {some}")).rowcount == 0:
                await connection.execute(f"DROP TABLE {name}")
                return


async def _key(connection: Connection, name: str) -> list[str]:
    query = "SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk"
    return await column(connection, query, name)
