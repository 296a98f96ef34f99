"""When the gateway last spoke. discord.py takes a minute to notice a connection that has died."""

import asyncio
import math
import time
from contextlib import suppress

import discord
from discord.ext import commands

# After a shorter silence, the connection is taken to be alive.
RECENT = 5.0
# discord.py gives up on a connection that has been silent for at least this long.
_NOTICED_AFTER = 60.0
_FIRST_LOOK, _LONGEST_PAUSE = 0.05, 2.0


class GatewayPulse(commands.Cog):
    def __init__(self, client: discord.AutoShardedClient) -> None:
        self._client = client
        self._heard_at: float | None = None
        # A frame does not say which shard it came by, so with several, each is asked. By shard:
        self._probes: dict[int, asyncio.Task[None]] = {}
        self._asked_at: dict[int, float] = {}
        self._answered_at: dict[int, float] = {}

    @commands.Cog.listener()
    async def on_socket_raw_receive(self, _: str) -> None:
        self._heard_at = time.monotonic()

    def silence(self) -> float:
        return 0.0 if self._heard_at is None else time.monotonic() - self._heard_at

    def dead_for(self, shard_id: int) -> float:
        """How long a shard that has just been disconnected had been dead, as far as is known."""
        now = time.monotonic()
        unanswered = now - self._asked_at.get(shard_id, now)
        if unanswered > RECENT and len(self._client.shards) > 1:
            return max(unanswered, _NOTICED_AFTER)
        return self.silence()

    async def heard(self, guild_id: int) -> None:
        """Returns once this server's shard has spoken lately, be it on a new connection."""
        guild = self._client.get_guild(guild_id) or next(iter(self._client.guilds), None)
        pause = _FIRST_LOOK
        while self._is_quiet(guild):
            # Each time round, since an answer may have grown old before it was looked at.
            if guild and guild.shard_id not in self._asked_at:
                self._asked_at[guild.shard_id] = time.monotonic()
                self._probes[guild.shard_id] = asyncio.create_task(self._probe(guild))
            await asyncio.sleep(pause)
            pause = min(2 * pause, _LONGEST_PAUSE)

    async def cog_unload(self) -> None:
        for probe in self._probes.values():
            probe.cancel()

    def _is_quiet(self, guild: discord.Guild | None) -> bool:
        if guild is None or len(self._client.shards) < 2:
            return self.silence() > RECENT
        return time.monotonic() - self._answered_at.get(guild.shard_id, -math.inf) > RECENT

    async def _probe(self, guild: discord.Guild) -> None:
        """Should it go unanswered, the answer to a heartbeat will do, which changes the latency."""
        before = self._latency(guild)
        while not await _is_answered(guild):
            await asyncio.sleep(_LONGEST_PAUSE)
            if self._latency(guild) not in (before, math.inf):
                break
        self._answered_at[guild.shard_id] = time.monotonic()
        del self._asked_at[guild.shard_id]

    def _latency(self, guild: discord.Guild) -> float:
        shard = self._client.get_shard(guild.shard_id)
        return shard.latency if shard else math.inf


async def _is_answered(guild: discord.Guild) -> bool:
    """The bot's own membership, which needs no privileged intent. Only the sign of life counts."""
    with suppress(Exception):
        await guild.query_members(user_ids=[guild.me.id], cache=False)
        return True
    return False
