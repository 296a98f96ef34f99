"""Building the bot, and running it on Discord from its lock to its last heartbeat."""

import asyncio
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from cogs.client import FineMouche
from cogs.table.commands import TableCommands
from hosting import VERSION, connection, database_file, heartbeat, logins
from hosting.heartbeat import Heartbeat
from hosting.process import keep_memory_low, run_until_stopped
from hosting.settings import Settings

log = logging.getLogger(__name__)

Games = Sequence[type[TableCommands]]

# Seconds. Docker kills a container ten seconds after asking it to stop.
GRACE = 5.0

_LOOK_AGAIN = 0.25


def assemble(games: Games, settings: Settings) -> FineMouche:
    """The same for Discord, the demo and the tests."""
    database_file.create(settings.database_path)
    return FineMouche(
        games,
        version=VERSION,
        database_path=settings.database_path,
        pause_scale=settings.pause_scale,
        requests_a_second=settings.requests_a_second,
        most_live_tables=settings.most_live_tables,
        time_zone=settings.time_zone,
        backup_folder=settings.backup_folder,
    )


def run(games: Games, settings: Settings) -> None:
    path = settings.database_path
    log.info("Fine Mouche %s is starting", VERSION)
    if database_file.exists(path) and not path.stat().st_size:
        log.warning("%s is an empty file", database_file.named(path))
    bot = assemble(games, settings)
    with database_file.claimed(path):
        run_until_stopped(serve(bot, settings))
    log.info("stopped")


async def serve(bot: FineMouche, settings: Settings) -> None:
    """Until cancelled."""
    path = settings.database_path
    await database_file.prepare(path, settings.backup_folder)
    with connection.explained(), database_file.explained(database_file.named(path)):
        async with bot:
            await bot.login(settings.token)
            tidying = asyncio.create_task(keep_memory_low())
            pulse = asyncio.create_task(_keep_heartbeat(bot, Heartbeat(path)))
            connecting = asyncio.create_task(_connect(bot))
            lasting = asyncio.all_tasks()
            try:
                # While it reconnects, discord.py swallows a cancellation; only `close` stops it.
                await asyncio.shield(connecting)
            finally:
                for task in (tidying, pulse, connecting):
                    task.cancel()
                await _wind_down(bot, lasting)
                await bot.close()
                await asyncio.wait([tidying, pulse, connecting])


async def _connect(bot: FineMouche) -> None:
    await logins.wait_for_turn(bot)
    await bot.connect()


async def _wind_down(bot: FineMouche, lasting: set[asyncio.Task[Any]]) -> None:
    """Takes no more presses, and lets answers and deliveries finish. The rest stays owed."""
    if bot.is_closed():
        return
    with suppress(TimeoutError):
        async with asyncio.timeout(GRACE):
            await asyncio.gather(*(shard.disconnect() for shard in bot.shards.values()))
            while work := asyncio.all_tasks() - lasting:
                await asyncio.wait(work)
    if late := asyncio.all_tasks() - lasting:
        for task in late:
            task.cancel()
        await asyncio.wait(late, timeout=1)


async def _keep_heartbeat(bot: FineMouche, pulse: Heartbeat) -> None:
    """The play clock runs only while every shard is connected."""
    while True:
        try:
            while bot.services.clock.running:
                with _heartbeat_failure_logged():
                    pulse.beat()
                await asyncio.sleep(heartbeat.INTERVAL)
                await bot.services.save_clock()
        finally:
            with _heartbeat_failure_logged():
                pulse.clear()
        while not bot.services.clock.running:  # noqa: ASYNC110 (no one event tells of this)
            await asyncio.sleep(_LOOK_AGAIN)


@contextmanager
def _heartbeat_failure_logged() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        log.error("the heartbeat cannot be written beside DATABASE_PATH: %s", error.strerror)
