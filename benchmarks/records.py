"""What the queries of /games cost on a small database and on a large one."""

import argparse
import asyncio
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from storage import erasure, metadata, people, standings
from storage.backups import Backups
from storage.database import Database, open_database

FEW_GAMES = 500
RUNS = 9
# Four seats a game, 20 games a person and 100 people a server, however many games there are.
# No query measured here reads a game's state, so the states are left out.
_FILL = """
    CREATE TEMP TABLE numbers AS WITH RECURSIVE up (n) AS
        (SELECT 0 UNION ALL SELECT n + 1 FROM up WHERE n + 1 < {games}) SELECT n FROM up;
    INSERT INTO people (id, client_language) SELECT {first_id} + n, 'en' FROM numbers
        WHERE n < {people};
    INSERT INTO standings SELECT {first_id} + n, n / 100, 'cluedo', 'Guest ' || n,
        20, 5, 0, 2, 20, 25, 5, 1000 + n * 37 % 400, 0 FROM numbers WHERE n < {people};
    INSERT INTO tables (id, game, guild_id, channel_id, status, sheet)
        SELECT hex(randomblob(8)), 'cluedo', 0, n, 'over', '' FROM numbers;
    INSERT INTO seats SELECT id, n, {first_id} + (4 * channel_id + n) % {people}, 'Some guest', 0, 0
        FROM tables, (SELECT n FROM numbers WHERE n < 4);
    INSERT INTO rating_changes SELECT table_id, person_id, 1000, 0 FROM seats;
"""
_FIRST_ID = 1 << 60


async def measure(path: Path, games: int) -> dict[str, float]:
    """In milliseconds."""
    async with open_database(path) as database:
        fill = _FILL.format(games=games, people=games // 5, first_id=_FIRST_ID)
        async with database.transaction() as connection:
            await connection.executescript(f"BEGIN; {fill}")
        await database.checkpoint()
        reader = database.reader
        jobs: dict[str, Callable[[int], Awaitable[object]]] = {
            "A person's standings": lambda id: standings.standings_of(reader, id),
            "A page of a board": lambda _: standings.board(
                reader, standings.Leaderboard(0, "cluedo"), skip=0, most=15
            ),
            "A person's open tables": lambda id: people.sittings(reader, id, only_open=True),
        }
        times = {f"{name}, CPU": await _time(job) for name, job in jobs.items()}
        times["A move's longest wait, idle"] = await _longest_wait(database, asyncio.sleep(1))
        chores: dict[str, Callable[[], Awaitable[None]]] = {
            "an erasure": lambda: _erase(database, _FIRST_ID),
            "a backup": lambda: asyncio.to_thread(Backups(path).make, time.time()),
            "a vacuum": lambda: erasure.vacuum(database),
        }
        for name, chore in chores.items():
            began = time.perf_counter()
            times[f"A move's longest wait during {name}"] = await _longest_wait(database, chore())
            times[f"The whole of {name}"] = 1000 * (time.perf_counter() - began)
        return times


async def _erase(database: Database, person_id: int) -> None:
    async with database.transaction() as connection:
        await erasure.erase(connection, person_id, 0)
    await database.checkpoint()


async def _longest_wait(database: Database, work: Awaitable[None]) -> float:
    """In milliseconds, of the durable writes that are made one after another during it."""
    task, longest = asyncio.ensure_future(work), 0.0
    while not task.done():
        began = time.perf_counter()
        async with database.transaction() as connection:
            await metadata.write(connection, "clock", str(began))
        longest = max(longest, time.perf_counter() - began)
        await asyncio.sleep(0.005)
    await task
    return 1000 * longest


async def _time(job: Callable[[int], Awaitable[object]]) -> float:
    times = []
    for run in range(RUNS):
        began = time.process_time()
        await job(_FIRST_ID + run)
        times.append(time.process_time() - began)
    return 1000 * median(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    games = max(parser.parse_args().games, FEW_GAMES)
    with TemporaryDirectory() as folder:
        few = asyncio.run(measure(Path(folder, "few.db"), FEW_GAMES))
        many = asyncio.run(measure(Path(folder, "many.db"), games))
    print(f"| ms | {FEW_GAMES:,} games | {games:,} games |\n| --- | --- | --- |")
    for name in few:
        print(f"| {name} | {few[name]:,.2f} | {many[name]:,.2f} |")


if __name__ == "__main__":
    main()
