"""What the gateway tells us: that Discord is there or not, and that a table's place is gone."""

import asyncio

import discord
from discord.ext import commands

from cogs.table.gateway_pulse import RECENT, GatewayPulse
from service.services import Services


class GatewayEvents(commands.Cog):
    def __init__(self, client: discord.Client, services: Services, pulse: GatewayPulse) -> None:
        self._client = client
        self._services = services
        self._clock = services.clock
        self._tables = services.tables
        self._pulse = pulse
        self._shards_down: set[int] = set()
        # For how long the clock ran while the gateway may already have been dead.
        self._unheard = 0.0
        self._resuming = asyncio.Lock()

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._shards_down.add(shard_id)
        if self._clock.running:
            self._unheard = self._pulse.dead_for(shard_id)
            self._services.suspend()

    @commands.Cog.listener("on_shard_ready")
    @commands.Cog.listener("on_shard_resumed")
    async def on_shard_back(self, shard_id: int) -> None:
        self._shards_down.discard(shard_id)
        if self._client.is_ready():
            await self.on_ready()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        for guild in self._client.guilds:
            if guild.unavailable:
                self._services.outages.server_down(guild.id)
        async with self._resuming:
            unheard, self._unheard = self._unheard, 0.0
            try:
                if unheard > RECENT:
                    await self._services.outages.gateway_was_dead(unheard)
            finally:
                if not self._shards_down and not self._clock.running:
                    await self._services.resume()

    @commands.Cog.listener()
    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self._services.outages.server_down(guild.id)

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        await self._services.server_back(guild.id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._tables.close_server(guild.id)
        await self._services.casts.drop_server(guild.id)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._close(channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._close(event.thread_id)

    async def _close(self, channel_id: int) -> None:
        if table_id := self._tables.open_in(channel_id):
            await self._tables.close_gone(table_id)
