"""The bot on Discord, from its lock to its last heartbeat."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from cogs.client import FineMouche
from hosting import database_file, heartbeat, logins
from hosting.assembly import Games, assemble
from hosting.heartbeat import Heartbeat
from hosting.problem import Problem
from hosting.settings import Settings
from hosting.stopping import run_until_stopped

log = logging.getLogger(__name__)

_AUTHENTICATION_FAILED = 4004
_LOOK_AGAIN = 0.25
_REJECTED = (
    "DISCORD_TOKEN was rejected by Discord: in the Developer Portal, choose Bot > Reset Token and"
    " copy that (not the client secret or the public key)"
)


def run(games: Games, settings: Settings) -> None:
    bot = assemble(games, settings)
    with database_file.claimed(settings.database_path):
        run_until_stopped(_serve(bot, settings))
    log.info("stopped")


async def _serve(bot: FineMouche, settings: Settings) -> None:
    path = settings.database_path
    await database_file.prepare(path)
    with _discord_explained(), database_file.explained(path):
        async with bot:
            await bot.login(settings.token)
            pulse = asyncio.create_task(_keep_pulse(bot, Heartbeat(path)))
            try:
                await logins.wait_for_turn(bot)
                await bot.connect()
            finally:
                pulse.cancel()
                await asyncio.wait([pulse])


async def _keep_pulse(bot: FineMouche, pulse: Heartbeat) -> None:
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
        raise Problem(f"Discord did not let DISCORD_TOKEN in ({answer}); try later") from None
    except (aiohttp.ClientError, ConnectionError, TimeoutError) as error:
        raise Problem(
            f"Discord cannot be reached ({type(error).__name__}), so DISCORD_TOKEN was not tried;"
            " check the network"
        ) from None
