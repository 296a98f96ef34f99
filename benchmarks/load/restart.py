"""A restart with thousands of open relaxed tables, while people keep opening new ones.

python -m benchmarks.load.restart [--tables 5000] [--lobbies 10]
"""

import argparse
import asyncio
import math
import shutil
import sys
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.load.report import Figure, milliseconds, show
from engine.table.timing import DAY, MINUTE
from simulation import seeding
from simulation.fake_discord.players import Party, make_parties
from simulation.fake_discord.process import BotProcess, connected
from simulation.fake_discord.server import serving

BETWEEN_LOBBIES = 3.0
SLOWEST_LOBBY = 3.0
MOST_MEGABYTES = 200
_PATIENCE = 120.0


@dataclass
class Restart:
    name: str
    tables: int
    down_for: float
    # The play time that had passed since every table's question.
    waited: float = 0.0
    # Seconds from each `start` to its lobby, and from connecting to the first old table's message.
    lobbies: list[float] = field(default_factory=list)
    first_post: float = math.inf
    megabytes: float = 0.0
    # Counted ones, for the old tables.
    requests: int = 0
    rate_limited: int = 0
    warnings: list[str] = field(default_factory=list)


async def run(folder: Path, tables: int, lobbies: int) -> list[Restart]:
    restarts = [
        Restart("No table", 0, MINUTE),
        Restart(f"{tables:,}, after a minute", tables, MINUTE),
        Restart("After a day", tables, DAY),
        Restart("All due", tables, MINUTE, waited=DAY + 1),
    ]
    seeded = folder / "relaxed.db"
    # Every fake Discord gives out the same ids, so one database serves them all.
    async with serving() as fake:
        asked_at = await seeding.relaxed_tables(seeded, make_parties(fake, tables))
    for number, restart in enumerate(restarts):
        database = folder / f"restart-{number}.db"
        if restart.tables:
            shutil.copy(seeded, database)
        await _measure(restart, database, asked_at, lobbies)
    return restarts


async def _measure(restart: Restart, database: Path, asked_at: float, lobbies: int) -> None:
    async with serving() as fake:
        old, new = make_parties(fake, restart.tables), make_parties(fake, lobbies)
        await seeding.stop_the_clock(database, asked_at + restart.waited, restart.down_for)
        async with connected(fake, database) as bot:
            connected_at = time.monotonic()
            watching = asyncio.create_task(_watch_memory(bot, restart))
            for party in new:
                restart.lobbies.append(await _open_lobby(party))
                await asyncio.sleep(BETWEEN_LOBBIES)
            watching.cancel()
        restart.warnings = bot.warnings()
    theirs = {c.id for party in old for c in (party.channel, *(p.dms for p in party.people))}
    requests = [request for request in fake.requests if request.channel_id in theirs]
    restart.requests = len(requests)
    restart.rate_limited = sum(request.status == 429 for request in fake.requests)
    posts = (request.at for request in requests if request.method == "POST")
    restart.first_post = min(posts, default=math.inf) - connected_at


async def _open_lobby(party: Party) -> float:
    async with asyncio.timeout(_PATIENCE):
        await party.move()
    return party.moves[-1].delay


async def _watch_memory(bot: BotProcess, restart: Restart) -> None:
    while True:
        restart.megabytes = max(restart.megabytes, bot.megabytes())
        await asyncio.sleep(0.1)


def figures(restarts: Sequence[Restart]) -> Iterator[Figure]:
    yield Figure("New lobby, median", [milliseconds(median(r.lobbies)) for r in restarts])
    slowest = [max(r.lobbies) for r in restarts]
    target = f"under {SLOWEST_LOBBY:.0f} s"
    yield Figure(
        "New lobby, slowest", [*map(milliseconds, slowest)], target, max(slowest) < SLOWEST_LOBBY
    )
    peaks = [r.megabytes for r in restarts]
    target, met = f"under {MOST_MEGABYTES} MB", max(peaks) < MOST_MEGABYTES
    yield Figure("Memory, highest", [f"{peak:.0f} MB" for peak in peaks], target, met)
    firsts = [f"{r.first_post:.1f} s" if r.requests else "none" for r in restarts]
    yield Figure("First message of an old table", firsts)
    yield Figure("Requests for old tables", [f"{r.requests:,}" for r in restarts])
    for name, counts in (
        ("Requests over the limit", [r.rate_limited for r in restarts]),
        ("Warnings and errors logged", [len(r.warnings) for r in restarts]),
    ):
        yield Figure(name, [*map(str, counts)], "none", not any(counts))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=5000, help="open at each restart")
    parser.add_argument("--lobbies", type=int, default=10, help="opened after it, 3 s apart")
    arguments = parser.parse_args()
    with TemporaryDirectory(prefix="restart-") as folder:
        restarts = asyncio.run(run(Path(folder), arguments.tables, arguments.lobbies))
    print(*(line for r in restarts for line in r.warnings[:10]), sep="\n", file=sys.stderr)
    sys.exit(not show([r.name for r in restarts], [*figures(restarts)]))


if __name__ == "__main__":
    main()
