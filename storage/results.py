"""Watchers' guesses, and what each game did to its players' ratings."""

from typing import Any

import msgspec
from msgspec.structs import replace

from engine.table import standings
from engine.table.guesses import Guess
from engine.table.model import Person, RatingChange, Table
from storage.database import Connection

_GUESSES = "SELECT person_id, name, turn, answers, table_id FROM guesses"
_RATINGS = "SELECT person_id, rating, change, table_id FROM rating_changes"


async def added_to(connection: Connection, table: Table) -> Table:
    ratings = await connection.execute_fetchall(f"{_RATINGS} WHERE table_id = ?", (table.id,))
    guesses = await connection.execute_fetchall(f"{_GUESSES} WHERE table_id = ?", (table.id,))
    changes = tuple(RatingChange(*row[:3]) for row in ratings)
    # Whoever went on to take a seat is no longer a watcher.
    watchers = (g for g in map(_guess, guesses) if g.person_id not in standings.players(table))
    return replace(table, rating_changes=changes, guesses=tuple(watchers))


async def guess_of(connection: Connection, table_id: str, person_id: int) -> Guess | None:
    query = f"{_GUESSES} WHERE table_id = ? AND person_id = ?"
    return next(map(_guess, await connection.execute_fetchall(query, (table_id, person_id))), None)


async def guesses_by(connection: Connection, person_id: int) -> dict[str, Guess]:
    """By table."""
    rows = await connection.execute_fetchall(f"{_GUESSES} WHERE person_id = ?", (person_id,))
    return {row[-1]: _guess(row) for row in rows}


async def ratings_of(connection: Connection, person_id: int) -> dict[str, RatingChange]:
    """By table."""
    rows = await connection.execute_fetchall(f"{_RATINGS} WHERE person_id = ?", (person_id,))
    return {row[-1]: RatingChange(*row[:3]) for row in rows}


async def keep_guess(connection: Connection, table_id: str, by: Person, guess: Guess) -> None:
    await connection.execute(
        "INSERT OR IGNORE INTO people (id, client_language) VALUES (?, ?)", (by.id, by.language)
    )
    await connection.execute(
        "INSERT INTO guesses VALUES (?, ?, ?, ?, ?)",
        (table_id, by.id, guess.name, guess.turn, msgspec.json.encode(guess.answers).decode()),
    )


def _guess(row: Any) -> Guess:
    return Guess(row[0], row[1], row[2], msgspec.json.decode(row[3]))
