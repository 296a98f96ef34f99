"""The daily cases, people's attempts at them, and who played them in each server."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec import json

from engine.cluedo.cards import Card
from engine.cluedo.case.attempt import Attempt, Pencil
from engine.cluedo.case.model import Case
from storage.database import Connection, column, value

_ATTEMPTS = """
    SELECT number, practice, marks, hints, accusation, solved FROM case_attempts
    WHERE person_id = ?
"""
_KEEP_ATTEMPT = """
    INSERT INTO case_attempts (person_id, number, practice, marks, hints, accusation, solved)
    VALUES (?, ?, ?, ?, ?, ?, ?)
    ON CONFLICT DO UPDATE SET
        marks = excluded.marks, hints = excluded.hints,
        accusation = excluded.accusation, solved = excluded.solved
"""
_PLAYERS = """
    FROM case_players JOIN case_attempts USING (person_id, number)
    WHERE guild_id = ? AND number = ? AND NOT practice
"""


class Solver(NamedTuple):
    person_id: int
    name: str
    hints: int


class Turnout(NamedTuple):
    players: int
    solvers: int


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
    row = (it.number, it.practice, _text(it.marks), it.hints, _text(it.accusation), it.solved)
    await connection.execute(_KEEP_ATTEMPT, (person_id, *row))


async def solved_numbers(connection: Connection, person_id: int) -> set[int]:
    query = "SELECT number FROM case_attempts WHERE person_id = ? AND solved AND NOT practice"
    return set(await column(connection, query, person_id))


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
    connection: Connection, guild_id: int, number: int, person_id: int, name: str
) -> None:
    query = "INSERT OR REPLACE INTO case_players VALUES (?, ?, ?, ?)"
    await connection.execute(query, (guild_id, number, person_id, name))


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


async def listings(connection: Connection, person_id: int) -> list[tuple[int, int, str]]:
    """The case, the server and the name of each board that they are on."""
    query = "SELECT number, guild_id, name FROM case_players WHERE person_id = ?"
    return [
        (row[0], row[1], row[2]) for row in await connection.execute_fetchall(query, (person_id,))
    ]


async def turnout(connection: Connection, guild_id: int, number: int) -> Turnout:
    query = f"SELECT count(*), coalesce(sum(solved), 0) {_PLAYERS}"
    [row] = await connection.execute_fetchall(query, (guild_id, number))
    return Turnout(*row)


async def solvers(
    connection: Connection, guild_id: int, number: int, skipped: int, most: int
) -> list[Solver]:
    """Those with the fewest hints first."""
    query = f"""
        SELECT person_id, name, hints {_PLAYERS} AND solved
        ORDER BY hints, name COLLATE NOCASE, person_id LIMIT ? OFFSET ?
    """
    rows = await connection.execute_fetchall(query, (guild_id, number, most, skipped))
    return [Solver(*row) for row in rows]


def _attempt(row: Sequence[Any]) -> Attempt:
    number, practice, marks, hints, accusation, solved = row
    pencilled = json.decode(marks, type=tuple[Pencil, ...])
    accused: tuple[Card, ...] | None = json.decode(accusation, type=tuple[Card, ...] | None)
    return Attempt(number, bool(practice), pencilled, hints, accused, bool(solved))


def _text(content: object) -> str:
    return json.encode(content).decode()
