"""What the gateway tells us: that Discord is there or not, and that a table's place is gone."""

import discord
from discord.ext import commands

from cogs.table import failures
from cogs.table.delivery.courier import Courier
from cogs.table.house import House
from cogs.table.scheduler import Scheduler
from engine.table import flow
from storage import deliveries, tables

# After a shorter outage, the deadlines on show are close enough.
NOTICEABLE_OUTAGE = 15.0


class Watch(commands.Cog):
    def __init__(self, house: House, courier: Courier, scheduler: Scheduler) -> None:
        self._house = house
        self._courier = courier
        self._scheduler = scheduler
        self._shards_down: set[int] = set()

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._shards_down.add(shard_id)
        self._house.clock.stop()

    @commands.Cog.listener("on_shard_ready")
    @commands.Cog.listener("on_shard_resumed")
    async def on_shard_back(self, shard_id: int) -> None:
        self._shards_down.discard(shard_id)
        if self._house.client.is_ready():
            await self.on_ready()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        if self._shards_down or self._house.clock.running:
            return
        outage = self._house.clock.start()
        self._scheduler.start()
        try:
            if outage > NOTICEABLE_OUTAGE:
                async with self._house.database.transaction() as connection:
                    await deliveries.owe_every_game_in_play(connection)
        finally:
            await self._courier.catch_up()

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        for table_id in await tables.open_in_guild(self._house.database.reader, guild.id):
            await self._close(table_id)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._close(self._house.tables.open_by_channel.get(channel.id))

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._close(self._house.tables.open_by_channel.get(event.thread_id))

    async def _close(self, table_id: str | None) -> None:
        if table_id is None:
            return
        try:
            async with self._house.tables.editing(table_id) as edit:
                edit.table = flow.close(edit.table, "gone")
        except Exception as error:
            failures.report(table_id, "closing", error)
