"""The slash commands that every game has. Each game's cog adds `start`, `join` and its moves."""

import asyncio
from functools import partial
from typing import Any, ClassVar

import discord
from discord import app_commands
from discord.ext import commands

from cogs.table import failures
from cogs.table.desk import looking, opening, playing, router, seating, stopping
from cogs.table.desk.serving import FORM_TIME, Handler, serve
from cogs.table.desk.visit import Visit
from cogs.table.house import House
from cogs.table.presenter import AnyPresenter, Picks, Scene
from cogs.table.screens import private
from cogs.ui.custom_id import Address
from cogs.ui.screen import Control
from engine.game import Level, Options, Refusal
from engine.table.model import Language, Pace
from storage import tables


class TableCommands(commands.GroupCog):
    presenter: ClassVar[AnyPresenter]

    def __init__(self, house: House) -> None:
        self.house = house
        if self.app_command:
            self.app_command.allowed_contexts = app_commands.AppCommandContext(guild=True)

    async def open_table(
        self,
        interaction: discord.Interaction,
        options: Options,
        *,
        pace: Pace = "live",
        computers: int = 0,
        level: Level = "normal",
        language: Language | None = None,
        thread: bool | None = None,
        character: str | None = None,
    ) -> None:
        chosen = {**options, "pace": pace, "level": level}
        if language:
            chosen["language"] = language
        start = partial(
            opening.start,
            presenter=self.presenter,
            wishes=opening.Wishes(chosen, computers, character),
            thread=pace == "relaxed" if thread is None else thread,
        )
        await serve(self._visit(interaction), start)

    async def sit(self, interaction: discord.Interaction, character: str | None = None) -> None:
        visit = self._visit(interaction)
        visit.picks = {"picked": [character] if character else []}
        await self._at_table(visit, seating.join)

    async def use(
        self, interaction: discord.Interaction, control: Control, picks: Picks | None = None
    ) -> None:
        """Does what pressing this control would do, on the question that is open now."""
        visit = self._visit(interaction)
        visit.choice, visit.picks = control.choice, picks or {}
        await self._at_table(visit, router.handler_for(control))

    async def scene(self, interaction: discord.Interaction) -> Scene[Any] | None:
        """What the person who is typing may see of the game here, for autocomplete."""
        visit = self._visit(interaction)
        try:
            async with asyncio.timeout(FORM_TIME):
                table = await visit.read()
        except Exception as error:
            if not isinstance(error, Refusal):
                failures.report(visit.address.table_id, "completing", error)
            return None
        return None if table.state is None else visit.stage(table).scene

    @app_commands.command()
    async def begin(self, interaction: discord.Interaction) -> None:
        await self._at_table(self._visit(interaction), seating.begin)

    @app_commands.command()
    async def leave(self, interaction: discord.Interaction) -> None:
        await serve(self._visit(interaction), seating.leave)

    @app_commands.command()
    async def stop(self, interaction: discord.Interaction) -> None:
        await serve(self._visit(interaction), stopping.ask)

    @app_commands.command()
    async def table(self, interaction: discord.Interaction) -> None:
        await self._at_table(self._visit(interaction), looking.fetch)

    @app_commands.command()
    async def hand(self, interaction: discord.Interaction) -> None:
        await self._at_table(self._visit(interaction), playing.hand)

    @app_commands.command()
    async def rules(self, interaction: discord.Interaction) -> None:
        await serve(self._visit(interaction), self._rules)

    @app_commands.command()
    async def review(self, interaction: discord.Interaction) -> None:
        await serve(self._visit(interaction), self._review)

    def _visit(self, interaction: discord.Interaction) -> Visit:
        visit = Visit(self.house, interaction, self.presenter)
        table_id = self.house.tables.open_by_channel.get(interaction.channel_id or 0, "")
        visit.address = Address(table_id)
        return visit

    async def _at_table(self, visit: Visit, handler: Handler) -> None:
        async def if_allowed_here(visit: Visit) -> None:
            opening.require_permissions(visit)
            await handler(visit)

        await serve(visit, if_allowed_here)

    async def _rules(self, visit: Visit) -> None:
        try:
            await looking.rules(visit)
        except Refusal:
            await visit.learn_language()
            await visit.show(private.default_rules(self.presenter, visit.words))

    async def _review(self, visit: Visit) -> None:
        reader, channel_id = self.house.database.reader, visit.interaction.channel_id or 0
        open_id = visit.address.table_id
        here = open_id and await self.house.tables.read(open_id)
        # While a game is on, even the last one's review would read as a review of this one.
        if not here or here.state is None or here.game is not self.presenter.game:
            last = await tables.last_played(reader, channel_id, self.presenter.game.id)
            if last is None:
                raise Refusal("not-over")
            visit.address = Address(last)
        await looking.review(visit)
