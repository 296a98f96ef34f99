"""The real bot in SimCord's local page, where one person can play every seat."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

import discord
import simcord
from simcord.preview import Preview

from hosting.demo.internals.simulator import Simulator

GUESTS = ("Ana", "Ben", "Chloé", "David", "Emma", "Farid")
TOPIC = "Press a Play button, or type /cluedo start. “Viewing as” changes who you are."
HINTS = (
    "To send a command without options, close their list with Escape, then press Enter.\n"
    "The page shows no DMs: “My hand” has your secrets."
)
TICK = 0.1


async def serve(create_bot: Callable[[], discord.Client]) -> None:
    """Serves the page on loopback until it is closed. It starts from an empty server each time."""
    async with Simulator(create_bot()) as env:
        guild = env.create_guild("Demo")
        # The page shows one channel, so games must stay in it.
        no_threads = discord.PermissionOverwrite(create_public_threads=False)
        channel = guild.create_text_channel(
            "games", topic=TOPIC, overwrites={guild.default_role: no_threads}
        )
        powers = discord.Permissions(manage_guild=True, manage_messages=True)
        moderators = [guild.create_role("Moderator", permissions=powers)]
        guests = [
            guild.add_member(env.create_user(name), roles=moderators if name == GUESTS[0] else ())
            for name in GUESTS
        ]
        await env.settle()
        await guests[0].slash(channel, "games help")
        async with env.preview(channel, viewers=guests, layout="channel") as page:
            print(f"The demo is at {page.url}\n{TOPIC}\n{HINTS}", flush=True)
            ticking = asyncio.create_task(_keep_time(env, page))
            try:
                await page.wait_closed()
            finally:
                ticking.cancel()
                await asyncio.wait([ticking])


async def _keep_time(env: Simulator, page: Preview) -> None:
    """Moves virtual time with the real one, and shows what the bot's timers did."""
    last, due = time.perf_counter(), False
    while True:
        await asyncio.sleep(TICK)
        before, last = last, time.perf_counter()
        due = env.tick(last - before) or due
        # SimCord does one thing at a time; if a press is under way, the next tick catches up.
        with suppress(simcord.SetupError):
            if due:
                await page.refresh()
                due = False
