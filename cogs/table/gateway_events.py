"""What the gateway tells us: that Discord is there or not, and that a table's place is gone."""

from collections.abc import Awaitable, Callable

import discord
from discord.ext import commands

from service.clock import PlayClock
from service.tables import TableService


class GatewayEvents(commands.Cog):
    def __init__(
        self,
        client: discord.Client,
        clock: PlayClock,
        tables: TableService,
        resume: Callable[[], Awaitable[None]],
    ) -> None:
        self._client = client
        self._clock = clock
        self._tables = tables
        self._resume = resume
        self._shards_down: set[int] = set()

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._shards_down.add(shard_id)
        self._clock.stop()

    @commands.Cog.listener("on_shard_ready")
    @commands.Cog.listener("on_shard_resumed")
    async def on_shard_back(self, shard_id: int) -> None:
        self._shards_down.discard(shard_id)
        if self._client.is_ready():
            await self.on_ready()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        if not self._shards_down and not self._clock.running:
            await self._resume()

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._tables.close_server(guild.id)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._close(channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._close(event.thread_id)

    async def _close(self, channel_id: int) -> None:
        if table_id := self._tables.open_in(channel_id):
            await self._tables.close_gone(table_id)
