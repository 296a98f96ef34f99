"""Building the bot, and running it on Discord from its lock to its last heartbeat."""

import asyncio
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

import aiohttp
import discord

from cogs.client import FineMouche
from cogs.table.commands import TableCommands
from hosting import Problem, database_file, heartbeat, logins
from hosting.heartbeat import Heartbeat
from hosting.process import keep_memory_low, run_until_stopped
from hosting.settings import Settings

log = logging.getLogger(__name__)

Games = Sequence[type[TableCommands]]

# Seconds. Docker kills a container ten seconds after asking it to stop.
GRACE = 5.0

_AUTHENTICATION_FAILED = 4004
_LOOK_AGAIN = 0.25
_REJECTED = (
    "DISCORD_TOKEN was rejected by Discord: in the Developer Portal, choose Bot > Reset Token and"
    " copy that (not the client secret or the public key)"
)


def assemble(games: Games, settings: Settings) -> FineMouche:
    """The same for Discord, the demo and the tests."""
    database_file.create(settings.database_path)
    return FineMouche(
        games,
        database_path=settings.database_path,
        pause_scale=settings.pause_scale,
        requests_a_second=settings.requests_a_second,
    )


def run(games: Games, settings: Settings) -> None:
    bot = assemble(games, settings)
    with database_file.claimed(settings.database_path):
        run_until_stopped(serve(bot, settings))
    log.info("stopped")


async def serve(bot: FineMouche, settings: Settings) -> None:
    """Until cancelled."""
    path = settings.database_path
    await database_file.prepare(path)
    with _discord_explained(), database_file.explained(database_file.named(path)):
        async with bot:
            await bot.login(settings.token)
            tidying = asyncio.create_task(keep_memory_low())
            pulse = asyncio.create_task(_keep_heartbeat(bot, Heartbeat(path)))
            connection = asyncio.create_task(_connect(bot))
            lasting = asyncio.all_tasks()
            try:
                # While it reconnects, discord.py swallows a cancellation; only `close` stops it.
                await asyncio.shield(connection)
            finally:
                for task in (tidying, pulse, connection):
                    task.cancel()
                await _wind_down(bot, lasting)
                await bot.close()
                await asyncio.wait([tidying, pulse, connection])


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
            while bot.house.clock.running:
                with _heartbeat_failure_logged():
                    pulse.beat()
                await asyncio.sleep(heartbeat.INTERVAL)
                await bot.save_clock()
        finally:
            with _heartbeat_failure_logged():
                pulse.clear()
        while not bot.house.clock.running:  # noqa: ASYNC110 (no one event tells of this)
            await asyncio.sleep(_LOOK_AGAIN)


@contextmanager
def _heartbeat_failure_logged() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        log.error("the heartbeat cannot be written beside DATABASE_PATH: %s", error.strerror)


@contextmanager
def _discord_explained() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise Problem(_REJECTED) from None
    except discord.ConnectionClosed as error:
        if error.code == _AUTHENTICATION_FAILED:
            raise Problem(_REJECTED) from None
        raise Problem(f"Discord closed the connection for good, with code {error.code}") from None
    except discord.HTTPException as error:
        answer = f"HTTP {error.status}, code {error.code}"
        raise Problem(f"Discord answered {answer} to the login with DISCORD_TOKEN") from None
    except (aiohttp.ClientError, ConnectionError, TimeoutError, discord.GatewayNotFound) as error:
        raise Problem(
            f"Discord cannot be reached to log in with DISCORD_TOKEN ({type(error).__name__});"
            " check the network"
        ) from None
