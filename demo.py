"""The real bot in SimCord's local page, where one person can play every seat."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Self

import discord
import simcord

GUESTS = ("Ana", "Ben", "Chloé", "David", "Emma", "Farid")
TOPIC = "Type /cluedo start or /mouches start. “Viewing as” changes who you are."
TICK = 0.25


class Simulator(simcord.Env):
    """SimCord with timers that ring in virtual time only.

    As it comes, it sits out short timers, and would show computers' moves all at once.
    """

    def __init__(self, bot: discord.Client) -> None:
        super().__init__(bot, shard_count=1, settle_timeout=60)

    def _schedule_timer(self, *_: object, **__: object) -> None:
        pass

    async def __aenter__(self) -> Self:
        await self.start()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.shutdown()


async def serve(create_bot: Callable[[], discord.Client]) -> None:
    """Serves the page on loopback until it is closed. It starts from an empty server each time."""
    async with Simulator(create_bot()) as env:
        guild = env.create_guild("Fine Mouche")
        # The page shows one channel, so games must stay in it.
        no_threads = discord.PermissionOverwrite(create_public_threads=False)
        channel = guild.create_text_channel(
            "games", topic=TOPIC, overwrites={guild.default_role: no_threads}
        )
        guests = [guild.add_member(env.create_user(name)) for name in GUESTS]
        await env.settle()
        async with env.preview(channel, viewers=guests, layout="channel") as page:
            print(f"The demo is at {page.url}\n{TOPIC}", flush=True)
            print("It shows no DMs: press “My hand” for your secrets.", flush=True)
            ticking = asyncio.create_task(_keep_time(env, page))
            try:
                await page.wait_closed()
            finally:
                ticking.cancel()
                await asyncio.wait([ticking])


async def _keep_time(env: simcord.Env, page: "simcord.Preview") -> None:
    """Moves virtual time with the real one, and shows what the bot did meanwhile."""
    last = time.perf_counter()
    while True:
        await asyncio.sleep(TICK)
        # SimCord does one thing at a time; if a press is under way, the next tick catches up.
        with suppress(simcord.SetupError):
            now, before = time.perf_counter(), len(env.http_requests)
            await env.advance_time(now - last)
            last = now
            if len(env.http_requests) > before:
                await page.refresh()
