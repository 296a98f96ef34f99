"""When the gateway last spoke. discord.py takes a minute to notice a connection that has died."""

import asyncio
import time
from contextlib import suppress

import discord
from discord.ext import commands

# After a shorter silence, the connection is taken to be alive.
RECENT = 5.0
_FIRST_LOOK, _LONGEST_PAUSE = 0.05, 2.0


class GatewayPulse(commands.Cog):
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._heard_at: float | None = None
        self._probe: asyncio.Task[None] | None = None

    @commands.Cog.listener()
    async def on_socket_raw_receive(self, _: str) -> None:
        self._heard_at = time.monotonic()

    def silence(self) -> float:
        return 0.0 if self._heard_at is None else time.monotonic() - self._heard_at

    async def heard(self, guild_id: int) -> None:
        """Returns once the gateway has spoken lately, be it on a new connection."""
        guild = self._client.get_guild(guild_id) or next(iter(self._client.guilds), None)
        if guild and self.silence() > RECENT and (self._probe is None or self._probe.done()):
            self._probe = asyncio.create_task(_ask_something(guild))
        # Should that go unanswered, the answer to the next heartbeat will do.
        pause = _FIRST_LOOK
        while self.silence() > RECENT:
            await asyncio.sleep(pause)
            pause = min(2 * pause, _LONGEST_PAUSE)

    async def cog_unload(self) -> None:
        if self._probe:
            self._probe.cancel()


async def _ask_something(guild: discord.Guild) -> None:
    """The bot's own membership, which needs no privileged intent. Only the sign of life counts."""
    with suppress(Exception):
        await guild.query_members(user_ids=[guild.me.id], cache=False)
