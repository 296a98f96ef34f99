"""Start-up and a move, on a database full of finished games and on one with none."""

import asyncio
import time
from collections.abc import Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from pathlib import Path

from simulation import seeding
from simulation.fake_discord.players import Party, make_parties
from simulation.fake_discord.process import LIMITS_LIFTED, connected
from simulation.fake_discord.server import FakeDiscord, serving

PARTIES = 8
ROUNDS = 10
MOVES_A_ROUND = 8
# For the DMs that follow a move.
_REST = 0.02
_ROUND_TIME = 300.0


@dataclass
class Archive:
    games: int
    fake: FakeDiscord
    parties: list[Party]
    database: Path
    megabytes: float = 0.0
    # Seconds from launch to the gateway's READY, and from each move to the table's edit.
    starts: list[float] = field(default_factory=list)
    edits: list[float] = field(default_factory=list)


async def run(folder: Path, games: int) -> tuple[Archive, Archive]:
    async with serving(global_limit=None) as one, serving(global_limit=None) as other:
        bare, full = await _filled(one, folder, 0), await _filled(other, folder, games)
        for number in range(ROUNDS):
            async with asyncio.timeout(_ROUND_TIME):
                await _round((full, bare) if number % 2 else (bare, full))
    return bare, full


async def _filled(fake: FakeDiscord, folder: Path, games: int) -> Archive:
    parties, database = make_parties(fake, PARTIES), folder / f"{games}-games.db"
    if games:
        await seeding.finished_games(database, parties, games)
    await seeding.games_in_play(database, parties)
    return Archive(games, fake, parties, database, database.stat().st_size / 1e6)


async def _round(archives: Sequence[Archive]) -> None:
    """Two bots make the same moves by turns, so that whatever else the machine does slows both."""
    async with AsyncExitStack() as bots:
        for archive in archives:
            launched_at = time.monotonic()
            bot = connected(archive.fake, archive.database, **LIMITS_LIFTED)
            await bots.enter_async_context(bot)
            archive.starts.append(time.monotonic() - launched_at)
        for number in [*range(PARTIES)] * MOVES_A_ROUND:
            for archive in archives:
                party = archive.parties[number]
                await party.seated()
                await party.move()
                archive.edits.append(party.moves[-1].delay)
                await asyncio.sleep(_REST)
