"""The daily cases, people's attempts at them, who played them in each server, and reminders."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec import convert, json
from msgspec.structs import asdict

from engine.cluedo.case.attempt import Attempt
from engine.cluedo.case.model import Case
from storage.database import Connection, value

# Each field of an attempt is a column. These hold JSON.
_FIELDS = Attempt.__struct_fields__
_JSON = ("marks", "accusation", "told", "corrected")
_ATTEMPTS = f"SELECT {', '.join(_FIELDS)} FROM case_attempts WHERE person_id = ?"
_KEEP_ATTEMPT = f"""
    INSERT INTO case_attempts (person_id, {", ".join(_FIELDS)}) VALUES (?{", ?" * len(_FIELDS)})
    ON CONFLICT DO UPDATE SET {", ".join(f"{name} = excluded.{name}" for name in _FIELDS)}
"""
_PLAYERS = """
    FROM case_players JOIN case_attempts USING (person_id, number)
    WHERE guild_id = ? AND number = ? AND NOT practice
"""


class Solver(NamedTuple):
    person_id: int
    name: str
    hints: int
    seconds: int | None


class Reminder(NamedTuple):
    person_id: int
    language: str
    next_at: int
    unanswered: int


class Turnout(NamedTuple):
    solvers: int
    # Those who accused wrongly.
    missed: int


async def case(connection: Connection, number: int) -> Case | None:
    content = await value(connection, "SELECT content FROM cases WHERE number = ?", number)
    return json.decode(content, type=Case) if content else None


async def keep_case(connection: Connection, made: Case) -> None:
    await connection.execute("INSERT INTO cases VALUES (?, ?)", (made.number, _text(made)))


async def attempt(
    connection: Connection, person_id: int, number: int, practice: bool
) -> Attempt | None:
    query = f"{_ATTEMPTS} AND number = ? AND practice = ?"
    rows = await connection.execute_fetchall(query, (person_id, number, practice))
    return next(map(_attempt, rows), None)


async def attempts(connection: Connection, person_id: int) -> list[Attempt]:
    rows = await connection.execute_fetchall(f"{_ATTEMPTS} ORDER BY number, practice", (person_id,))
    return list(map(_attempt, rows))


async def keep_attempt(connection: Connection, person_id: int, it: Attempt) -> None:
    row = (_text(field) if name in _JSON else field for name, field in asdict(it).items())
    await connection.execute(_KEEP_ATTEMPT, (person_id, *row))


async def first_try(connection: Connection, number: int, digest: str) -> bool:
    """Records a try at a case, and says whether it is the first."""
    query = "INSERT OR IGNORE INTO case_tries VALUES (?, ?)"
    return bool((await connection.execute(query, (number, digest))).rowcount)


async def drop_tries(connection: Connection, before: int) -> None:
    await connection.execute("DELETE FROM case_tries WHERE number < ?", (before,))


async def extend_streaks(connection: Connection, start: int, end: int) -> None:
    """Those that would lapse between these times get as many more days as take them past it."""
    query = """
        UPDATE case_attempts
        SET streak_until = streak_until + 86400 * (1 + (:end - streak_until) / 86400)
        WHERE streak_until BETWEEN :start AND :end
    """
    await connection.execute(query, {"start": start, "end": end})


async def shared_in(connection: Connection, person_id: int, number: int) -> int | None:
    query = (
        "SELECT shared_in FROM case_attempts WHERE person_id = ? AND number = ? AND NOT practice"
    )
    found: int | None = await value(connection, query, person_id, number)
    return found


async def shares(connection: Connection, person_id: int) -> dict[int, int]:
    """The channel, by the case's number."""
    query = "SELECT number, shared_in FROM case_attempts WHERE person_id = ? AND shared_in NOT NULL"
    rows = await connection.execute_fetchall(query, (person_id,))
    return {row[0]: row[1] for row in rows}


async def keep_shared_in(
    connection: Connection, person_id: int, number: int, channel_id: int | None
) -> None:
    await connection.execute(
        "UPDATE case_attempts SET shared_in = ?"
        " WHERE person_id = ? AND number = ? AND NOT practice",
        (channel_id, person_id, number),
    )


async def keep_player(
    connection: Connection, guild_id: int, number: int, person_id: int, name: str, at: int
) -> None:
    query = "INSERT OR REPLACE INTO case_players VALUES (?, ?, ?, ?, ?)"
    await connection.execute(query, (guild_id, number, person_id, name, at))


async def last_server(connection: Connection, person_id: int) -> int | None:
    query = """
        SELECT guild_id FROM case_players WHERE person_id = ?
        ORDER BY played_at DESC, number DESC LIMIT 1
    """
    guild_id: int | None = await value(connection, query, person_id)
    return guild_id


async def listed_name(
    connection: Connection, guild_id: int, number: int, person_id: int
) -> str | None:
    query = "SELECT name FROM case_players WHERE guild_id = ? AND number = ? AND person_id = ?"
    name: str | None = await value(connection, query, guild_id, number, person_id)
    return name


async def remove_player(connection: Connection, guild_id: int, person_id: int) -> None:
    query = "DELETE FROM case_players WHERE person_id = ? AND guild_id = ?"
    await connection.execute(query, (person_id, guild_id))


async def has_played_in(connection: Connection, person_id: int, guild_id: int) -> bool:
    query = "SELECT 1 FROM case_players WHERE person_id = ? AND guild_id = ? LIMIT 1"
    return bool(await value(connection, query, person_id, guild_id))


async def listings(connection: Connection, person_id: int) -> list[tuple[Any, ...]]:
    """The case, the server, the name and the time of each board that they are on."""
    query = "SELECT number, guild_id, name, played_at FROM case_players WHERE person_id = ?"
    return list(map(tuple, await connection.execute_fetchall(query, (person_id,))))


async def turnout(connection: Connection, guild_id: int, number: int) -> Turnout:
    query = f"SELECT total(solved), total(NOT solved) {_PLAYERS} AND accusation != 'null'"
    [row] = await connection.execute_fetchall(query, (guild_id, number))
    return Turnout(*map(int, row))


async def solvers(
    connection: Connection, guild_id: int, number: int, skipped: int, most: int
) -> list[Solver]:
    """Those with the fewest hints first, then the quickest."""
    query = f"""
        SELECT person_id, name, hints, seconds {_PLAYERS} AND solved
        ORDER BY hints, seconds NULLS LAST, name COLLATE NOCASE, person_id LIMIT ? OFFSET ?
    """
    rows = await connection.execute_fetchall(query, (guild_id, number, most, skipped))
    return [Solver(*row) for row in rows]


async def solved_days(connection: Connection, guild_id: int) -> list[Attempt]:
    """One attempt for each case that was solved in this server, standing for all its solvers."""
    query = """
        SELECT number, accusation, min(opened_at), max(streak_until)
        FROM case_players JOIN case_attempts USING (person_id, number)
        WHERE guild_id = ? AND solved AND NOT practice GROUP BY number ORDER BY number
    """
    return [
        Attempt(
            n, False, accusation=json.decode(named), solved=True, opened_at=at, streak_until=end
        )
        for n, named, at, end in await connection.execute_fetchall(query, (guild_id,))
    ]


async def reminder(connection: Connection, person_id: int) -> Reminder | None:
    query = "SELECT * FROM case_reminders WHERE person_id = ?"
    return next(map(Reminder._make, await connection.execute_fetchall(query, (person_id,))), None)


async def next_reminder(connection: Connection) -> Reminder | None:
    query = "SELECT * FROM case_reminders ORDER BY next_at LIMIT 1"
    return next(map(Reminder._make, await connection.execute_fetchall(query)), None)


async def keep_reminder(connection: Connection, it: Reminder) -> None:
    await connection.execute("INSERT OR REPLACE INTO case_reminders VALUES (?, ?, ?, ?)", it)


async def put_off_reminder(
    connection: Connection, person_id: int, until: int, *, sent: bool
) -> None:
    query = "UPDATE case_reminders SET next_at = ?, unanswered = unanswered + ? WHERE person_id = ?"
    await connection.execute(query, (until, sent, person_id))


async def answer_reminder(connection: Connection, person_id: int) -> None:
    query = "UPDATE case_reminders SET unanswered = 0 WHERE person_id = ?"
    await connection.execute(query, (person_id,))


async def drop_reminder(connection: Connection, person_id: int) -> None:
    await connection.execute("DELETE FROM case_reminders WHERE person_id = ?", (person_id,))


def _attempt(row: Sequence[Any]) -> Attempt:
    named = zip(_FIELDS, row, strict=True)
    fields = {name: json.decode(field) if name in _JSON else field for name, field in named}
    return convert(fields, Attempt, strict=False)


def _text(content: object) -> str:
    return json.encode(content).decode()
