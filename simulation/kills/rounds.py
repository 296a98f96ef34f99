"""Start the bot, play, kill it, look at what is left; and so on."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from pathlib import Path
from random import Random

from simulation.fake_discord.players import Party
from simulation.fake_discord.process import LIMITS_LIFTED, connected
from simulation.kills.audit import Auditor, Findings

# A life that takes longer than this has stalled.
LONGEST_LIFE = 120.0
# About as long as a move takes, so that kills fall on every step of one.
_LONGEST_LAST_BREATH = 0.05
_REQUESTS_IN_FLIGHT = 0.05


async def kill_repeatedly(
    parties: Sequence[Party], database: Path, *, kills: int, most_moves: int, seed: int
) -> AsyncIterator[Findings]:
    """Yields what is found after each kill, and once more after every party has played on."""
    fake, auditor, luck = parties[0].fake, Auditor(parties), Random(seed)
    for _ in range(kills):
        async with (
            asyncio.timeout(LONGEST_LIFE),
            connected(fake, database, **LIMITS_LIFTED) as bot,
        ):
            moves_shown = asyncio.Semaphore(0)
            async with asyncio.TaskGroup() as group:
                playing = [group.create_task(_play(party, moves_shown)) for party in parties]
                for _ in range(luck.randint(1, most_moves)):
                    await moves_shown.acquire()
                await asyncio.sleep(luck.uniform(0, _LONGEST_LAST_BREATH))
                bot.process.kill()
                for task in playing:
                    task.cancel()
        await asyncio.sleep(_REQUESTS_IN_FLIGHT)
        yield await auditor.audit(database)

    async with asyncio.timeout(LONGEST_LIFE), connected(fake, database, **LIMITS_LIFTED) as bot:
        await asyncio.gather(*map(_play_on, parties))
        bot.process.terminate()
        await bot.process.wait()
    last = await auditor.audit(database)
    last.problems += bot.warnings()
    for party in parties:
        if (asking := sum("Waiting for" in m.text for m in party.channel.messages)) > 1:
            last.problems.append(f"channel {party.channel.id} shows {asking} tables in play")
    yield last


async def _play(party: Party, moves_shown: asyncio.Semaphore) -> None:
    with suppress(ConnectionError):
        await party.insist()
        while True:
            await party.move()
            moves_shown.release()


async def _play_on(party: Party) -> None:
    await party.insist()
    await party.play(2)
