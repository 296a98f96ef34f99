"""Start-up and a move, on a database full of finished games and on one with none."""

import asyncio
import time
from dataclasses import dataclass, field
from pathlib import Path

from benchmarks.load import seeding
from benchmarks.standin.party import gather
from benchmarks.standin.process import LIMITS_LIFTED, connected
from benchmarks.standin.server import serving

PARTIES = 8
ROUNDS = 7
MOVES_A_ROUND = 20
_ROUND_TIME = 300.0


@dataclass
class Archive:
    games: int
    megabytes: float = 0.0
    # Seconds from launch to the gateway's READY, and from each move to the table's edit.
    starts: list[float] = field(default_factory=list)
    edits: list[float] = field(default_factory=list)


async def run(folder: Path, games: int) -> tuple[Archive, Archive]:
    """The same parties play on each in turn, one move at a time, with a restart every round."""
    archives = Archive(0), Archive(games)
    async with serving(global_limit=None) as bare, serving(global_limit=None) as full:
        sides = [
            (archive, standin, gather(standin, PARTIES), folder / f"{archive.games}-games.db")
            for archive, standin in zip(archives, (bare, full), strict=True)
        ]
        for archive, _, parties, database in sides:
            if archive.games:
                await seeding.finished_games(database, parties, archive.games)
            await seeding.games_in_play(database, parties)
            archive.megabytes = database.stat().st_size / 1e6
        for archive, standin, parties, database in sides * ROUNDS:
            launched_at = time.monotonic()
            async with asyncio.timeout(_ROUND_TIME), connected(standin, database, **LIMITS_LIFTED):
                archive.starts.append(time.monotonic() - launched_at)
                for party in parties * MOVES_A_ROUND:
                    await party.seated()
                    await party.move()
                    archive.edits.append(party.moves[-1].delay)
    return archives
