"""Standings, all-time and by month: added to as each game ends, and read for stats and boards."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import astuple, replace

from engine.table import standings
from engine.table.model import Table
from engine.table.standings import Standing
from storage import former_players
from storage.database import Connection, column, value

_FIELDS = ", ".join(Standing.__struct_fields__)
_SEASON = "FROM seasons WHERE guild_id = ? AND game = ? AND month = ?"


class Leaderboard(NamedTuple):
    """The standings that are compared with one another."""

    guild_id: int
    game: str
    # Such as "2026-12". None for all time.
    month: str | None = None

    @property
    def sql_table(self) -> str:
        return "season_standings" if self.month else "standings"

    @property
    def key(self) -> dict[str, object]:
        return {name: part for name, part in self._asdict().items() if part is not None}

    @property
    def source(self) -> str:
        """SQL, whose parameters are the values of `key`."""
        return f"FROM {self.sql_table} WHERE " + " AND ".join(f"{name} = ?" for name in self.key)


class StoredStanding(NamedTuple):
    person_id: int
    guild_id: int
    game: str
    name: str
    standing: Standing


class Ranked(NamedTuple):
    # From 1. Equal ratings share one.
    rank: int
    stored: StoredStanding


async def keep_result(
    connection: Connection, table: Table, before: Table | None, month: str
) -> None:
    """Belongs in the transaction that saves the table, so that a result counts exactly once."""
    if before is None or before.status == "over":
        return
    if table.former_players:
        table = replace(table, former_players=await former_players.not_erased(connection, table))
    ever = Leaderboard(table.guild_id, table.game.id)
    season = ever._replace(month=month)
    if table.cause != "played":
        for leaderboard in (ever, season) if table.place_kind.has_seasons else (ever,):
            await _add_losses(connection, standings.losers_if_cut_short(table, before), leaderboard)
        return
    if table.place_kind.has_seasons:
        await _add_result(connection, table, season)
    if rated := await _add_result(connection, table, ever):
        await connection.executemany(
            "INSERT INTO rating_changes VALUES (?, ?, ?, ?)",
            [(table.id, person_id, now.rating, now.change) for person_id, now in rated.items()],
        )
        await _keep_best(connection, season)


async def remove(connection: Connection, person_id: int, guild_id: int) -> None:
    """Takes someone off a server's boards. Unlike an erasure, it passes their titles on."""
    theirs = await seasons_of(connection, person_id)
    for name in ("standings", "season_standings"):
        statement = f"DELETE FROM {name} WHERE person_id = ? AND guild_id = ?"
        await connection.execute(statement, (person_id, guild_id))
    for month, stored in theirs:
        season = Leaderboard(stored.guild_id, stored.game, month)
        if (
            season.guild_id == guild_id
            and await best_of(connection, season) == stored.standing.rating
        ):
            await _keep_best(connection, season)


async def standing_of(
    connection: Connection, person_id: int, leaderboard: Leaderboard
) -> StoredStanding | None:
    source = f"{leaderboard.source} AND person_id = ?"
    return next(iter(await _select(connection, source, *leaderboard.key.values(), person_id)), None)


async def standings_of(connection: Connection, person_id: int) -> list[StoredStanding]:
    return await _select(connection, "FROM standings WHERE person_id = ?", person_id)


async def seasons_of(connection: Connection, person_id: int) -> list[tuple[str, StoredStanding]]:
    """Each standing of a month, after that month."""
    rows = await connection.execute_fetchall(
        f"SELECT month, person_id, guild_id, game, name, {_FIELDS}"
        " FROM season_standings WHERE person_id = ?",
        (person_id,),
    )
    return [(row[0], StoredStanding._make([*row[1:5], Standing(*row[5:])])) for row in rows]


async def board_size(connection: Connection, leaderboard: Leaderboard) -> int:
    query = f"SELECT count(*) {leaderboard.source} AND rated > 0"
    return int(await value(connection, query, *leaderboard.key.values()))


async def board(
    connection: Connection, leaderboard: Leaderboard, *, skip: int, most: int
) -> list[Ranked]:
    source = f"{leaderboard.source} AND rated > 0 ORDER BY rating DESC, person_id LIMIT ? OFFSET ?"
    found = await _select(connection, source, *leaderboard.key.values(), most, skip)
    return [await ranked(connection, leaderboard, stored) for stored in found]


async def ranked(
    connection: Connection, leaderboard: Leaderboard, stored: StoredStanding
) -> Ranked:
    query = f"SELECT count(*) {leaderboard.source} AND rated > 0 AND rating > ?"
    above = await value(connection, query, *leaderboard.key.values(), stored.standing.rating)
    return Ranked(above + 1, stored)


async def months_before(connection: Connection, guild_id: int, month: str) -> list[str]:
    """Those that had a rated game, the latest first."""
    query = "SELECT DISTINCT month FROM seasons WHERE guild_id = ? AND month < ? ORDER BY 1 DESC"
    return await column(connection, query, guild_id, month)


async def best_of(connection: Connection, season: Leaderboard) -> int | None:
    """The month's best rating, even if its holder has been erased. None if nobody was rated."""
    best: int | None = await value(connection, f"SELECT best {_SEASON}", *season)
    return best


async def _keep_best(connection: Connection, season: Leaderboard) -> None:
    await connection.execute(f"DELETE {_SEASON}", season)
    await connection.execute(
        "INSERT INTO seasons (guild_id, game, month, best) SELECT guild_id, game, month, rating"
        f" {season.source} AND rated > 0 ORDER BY rating DESC LIMIT 1",
        season,
    )


async def _add_result(
    connection: Connection, table: Table, leaderboard: Leaderboard
) -> dict[int, Standing]:
    """Returns the new standing of each person whom the game rated."""
    results = standings.results(
        table, await _earlier(connection, standings.players(table), leaderboard)
    )
    await _write(connection, leaderboard, ((id, name, now) for id, name, _, now in results))
    return {id: now for id, _, was, now in results if now.rated > was.rated}


async def _add_losses(
    connection: Connection, losers: dict[int, str], leaderboard: Leaderboard
) -> None:
    earlier = await _earlier(connection, losers, leaderboard)
    lost = (
        (id, name, standings.tallied_with(earlier[id], won=False)) for id, name in losers.items()
    )
    await _write(connection, leaderboard, lost)


async def _earlier(
    connection: Connection, ids: Iterable[int], leaderboard: Leaderboard
) -> dict[int, Standing]:
    stored = {id: await standing_of(connection, id, leaderboard) for id in ids}
    return {id: found.standing if found else Standing() for id, found in stored.items()}


async def _write(
    connection: Connection, leaderboard: Leaderboard, rows: Iterable[tuple[int, str, Standing]]
) -> None:
    columns = ["person_id", "name", *leaderboard.key, *Standing.__struct_fields__]
    await connection.executemany(
        f"INSERT OR REPLACE INTO {leaderboard.sql_table} ({', '.join(columns)})"
        f" VALUES ({', '.join('?' * len(columns))})",
        [(id, name, *leaderboard.key.values(), *astuple(now)) for id, name, now in rows],
    )


async def _select(connection: Connection, source: str, *parameters: object) -> list[StoredStanding]:
    query = f"SELECT person_id, guild_id, game, name, {_FIELDS} {source}"
    rows = await connection.execute_fetchall(query, parameters)
    return [StoredStanding(row[0], row[1], row[2], row[3], Standing(*row[4:])) for row in rows]
