"""A server, its guests and a clock, for one person to play every seat."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

import discord

from hosting.demo.internals.simulator import Simulator
from hosting.demo.internals.site import Site

# Enough for the fullest table, and someone to watch it. The first is a moderator.
LOCALES = {"Inès": "fr", "Jules": "fr", "Klaus": "de", "Lucía": "es-ES"}
GUESTS = ("Ana", "Ben", "Chloé", "David", "Emma", "Farid", "Gina", "Hugo", *LOCALES)
CLOSED_DMS = "Hugo"
TOPIC = "Press a Play button, or type /cluedo start."
HINTS = (
    "At the top of the page, choose who you are, and open the channel, a thread or your DMs.\n"
    "Inès and Jules have their Discord in French, Klaus in German and Lucía in Spanish.\n"
    "Each window can be another guest.\n"
    f"{CLOSED_DMS} takes no DMs. To mention the bot, type @Fine Mouche.\n"
    "To send a command without options, close their list with Escape, then press Enter."
)
TICK = 0.1


async def serve(create_bot: Callable[[], discord.Client]) -> None:
    """Serves the page on loopback until it is closed. It starts from an empty server each time."""
    async with open_site(create_bot()) as site:
        print(f"The demo is at {site.url}\n{TOPIC}\n{HINTS}", flush=True)
        ticking = asyncio.create_task(_keep_time(site))
        try:
            await site.wait_closed()
        finally:
            ticking.cancel()
            await asyncio.wait([ticking])


@asynccontextmanager
async def open_site(bot: discord.Client) -> AsyncIterator[Site]:
    async with Simulator(bot) as env:
        guild = env.create_guild("Demo")
        channel = guild.create_text_channel("games", topic=TOPIC)
        guild.create_text_channel("general")
        powers = discord.Permissions(manage_guild=True, manage_messages=True)
        moderators = [guild.create_role("Moderator", permissions=powers)]
        guests = [
            guild.add_member(env.create_user(name), roles=moderators if name == GUESTS[0] else ())
            for name in GUESTS
        ]
        env.locales |= {guest.id: LOCALES[guest.name] for guest in guests if guest.name in LOCALES}
        closed = guests[GUESTS.index(CLOSED_DMS)].user.dm_channel
        path = f"/channels/{closed.id}/messages"
        env.inject_error("POST", path, status=403, code=50007, message="DMs are closed", times=None)
        await env.settle()
        for guest in guests:
            await guest.slash(channel, "games help")
        site = Site(env, channel, guests)
        async with site:
            yield site


async def _keep_time(site: Site) -> None:
    """Moves virtual time with the real one, and shows what the bot's timers did."""
    last = time.perf_counter()
    while True:
        await asyncio.sleep(TICK)
        before, last = last, time.perf_counter()
        if site.env.tick(last - before):
            await site.refresh()
