"""The bot itself: it opens the house, adds the cogs, and follows the gateway's ups and downs."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path

import discord
from discord import app_commands
from discord.ext import commands

from cogs import catalogue
from cogs.games.commands import GamesCommands
from cogs.table import failures, places
from cogs.table.clock import PlayClock
from cogs.table.commands import TableCommands
from cogs.table.delivery.courier import Courier
from cogs.table.delivery.marks import Marks
from cogs.table.delivery.pacer import Pacer
from cogs.table.desk.router import Router
from cogs.table.desk.serving import serve
from cogs.table.desk.visit import Visit
from cogs.table.house import House
from cogs.table.scheduler import Scheduler
from cogs.table.tables import Tables
from cogs.table.watch import Watch
from engine.game import Refusal
from engine.table import timing
from storage import memos, tables
from storage.database import open_database

log = logging.getLogger(__name__)

_A_LIFETIME = 100 * 365 * timing.DAY


class FineMouche(commands.AutoShardedBot):
    house: House

    def __init__(
        self,
        games: Sequence[type[TableCommands]],
        *,
        database_path: Path,
        pause_scale: float,
        requests_a_second: int,
    ) -> None:
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self.tree.error(self._on_command_error)
        self._games = games
        self._database_path = database_path
        self._pause_scale = pause_scale
        self._requests_a_second = requests_a_second
        self._keeper: asyncio.Task[None] | None = None

    async def setup_hook(self) -> None:
        async with AsyncExitStack() as resources:
            await self._open_house(resources)
            await self._add_commands()
            self._keeper = asyncio.create_task(_hold(resources.pop_all()))
        invite = discord.utils.oauth_url(self.application_id or 0, permissions=places.PERMISSIONS)
        log.info("invite the bot to a server with %s", invite)

    async def close(self) -> None:
        await super().close()
        if self._keeper:
            # It may be called twice, and a second cancellation would cut the clean-up short.
            if not self._keeper.cancelling():
                self._keeper.cancel()
            await asyncio.wait([self._keeper])

    async def save_clock(self) -> None:
        """After a crash, play time resumes from the last move or the last call to this."""
        try:
            async with self.house.database.transaction() as connection:
                await self.house.clock.save(connection)
        except Exception as error:
            failures.report("", "saving the clock", error)

    async def _open_house(self, resources: AsyncExitStack) -> None:
        database = await resources.enter_async_context(open_database(self._database_path))
        presenters = {cog.presenter.game.id: cog.presenter for cog in self._games}
        games = {id: presenter.game for id, presenter in presenters.items()}
        clock = PlayClock(await memos.read(database.reader, "clock"), self._pause_scale)
        queues = Tables(database, games, clock, await tables.open_by_channel(database.reader))
        pacer, marks = Pacer(self._requests_a_second), Marks(database)
        self.house = House(self, database, clock, queues, presenters, pacer, marks)
        courier, scheduler = Courier(self.house), Scheduler(self.house)
        queues.watchers += [courier.notice, scheduler.notice]
        resources.push_async_callback(self.save_clock)
        resources.push_async_callback(courier.dismiss)
        resources.push_async_callback(scheduler.dismiss)
        await self.add_cog(Watch(self.house, courier, scheduler))

    async def _add_commands(self) -> None:
        personal = GamesCommands(self.house)
        await self.add_cog(Router(self.house, personal.press))
        groups = []
        hosts = [(cog(self.house), cog.presenter.words) for cog in self._games]
        for cog, words in [*hosts, (personal, personal.words)]:
            await self.add_cog(cog)
            assert cog.app_command
            groups.append(catalogue.worded(cog.app_command.to_dict(self.tree), words))
        await catalogue.publish(self, self.house.database, groups)

    async def _on_command_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """Handlers answer for their own errors, so this is a command that we no longer have."""
        if interaction.type is not discord.InteractionType.autocomplete:
            await serve(Visit(self.house, interaction), partial(_fail, error))


async def _fail(error: app_commands.AppCommandError, _: Visit) -> None:
    if isinstance(error, app_commands.CommandInvokeError):
        raise error.original
    raise Refusal("bad-command")


async def _hold(resources: AsyncExitStack) -> None:
    """Releases them when cancelled: by `close`, or by an event loop that ends without it."""
    async with resources:
        await asyncio.sleep(_A_LIFETIME)
