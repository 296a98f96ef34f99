"""Which tables need attention, and when."""

from storage.database import Connection, value

# In a query of `tables`. A damaged row must not fail the query for all the others.
IS_RELAXED = "iif(json_valid(sheet), json_extract(sheet, '$.pace') IS 'relaxed', 0)"
# Earlier than any play time.
BEGINNING = -1.0


async def due(connection: Connection, after: float, until: float) -> list[tuple[str, bool]]:
    """Each table's id, and whether it is relaxed."""
    query = f"SELECT id, {IS_RELAXED} FROM tables WHERE wake_at > ? AND wake_at <= ?"
    rows = await connection.execute_fetchall(query, (after, until))
    return [(row[0], bool(row[1])) for row in rows]


async def next_wake(connection: Connection, after: float) -> float | None:
    query = "SELECT min(wake_at) FROM tables WHERE wake_at > ?"
    wake_at: float | None = await value(connection, query, after)
    return wake_at
