"""Erasing a person, down to the bytes of the file."""

from storage.database import Connection, column

# Whatever names a person does so by a foreign key to `people`, and goes with their row.
_DEPENDENTS = """
    SELECT DISTINCT name FROM sqlite_schema, pragma_foreign_key_list(name)
    WHERE type = 'table' AND "table" = 'people'
"""


async def erase(connection: Connection, person_id: int) -> int:
    """Returns how many rows of other people had to be written afresh. Scrub the log after it."""
    deletion = await connection.execute("DELETE FROM people WHERE id = ?", (person_id,))
    return await _rewrite_personal_tables(connection) if deletion.rowcount else 0


async def _rewrite_personal_tables(connection: Connection) -> int:
    """`secure_delete` zeroes a row, but not the copies left behind when SQLite moved it between
    pages. It does zero every page of a dropped table, at far less cost than a VACUUM.
    """
    names = ["people", *await column(connection, _DEPENDENTS)]
    query = "SELECT sql FROM sqlite_schema WHERE tbl_name = ? AND sql NOT NULL ORDER BY rowid"
    definitions = {name: await column(connection, query, name) for name in names}
    for name in reversed(names):
        await connection.execute(f"CREATE TEMP TABLE kept_{name} AS SELECT * FROM {name}")
        await connection.execute(f"DROP TABLE {name}")
    rewritten = 0
    for name, (table, *indexes) in definitions.items():
        await connection.execute(table)
        copy = await connection.execute(f"INSERT INTO {name} SELECT * FROM kept_{name}")
        rewritten += copy.rowcount
        for statement in (*indexes, f"DROP TABLE kept_{name}"):
            await connection.execute(statement)
    return rewritten
