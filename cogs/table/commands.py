"""The slash commands that every game has. Each game's cog adds `start`, `join` and its moves."""

import asyncio
from collections.abc import Sequence
from typing import Any, ClassVar

import discord
from discord import app_commands
from discord.ext import commands

from cogs.table import failures
from cogs.table.delivery.direct_messages import DirectMessages
from cogs.table.feature import Feature
from cogs.table.interactions.opening import Opening
from cogs.table.interactions.receipts import require_permissions
from cogs.table.interactions.reply import FORM_TIME, Reply
from cogs.table.interactions.request import Request
from cogs.table.interactions.router import Handler, Route, Router
from cogs.table.presenter import AnyPresenter, Picks, Scene
from cogs.table.screens.context import ContextBuilder, verb
from cogs.ui.screen import HAND, Control
from engine.game import Level, Options, Refusal
from engine.table.model import Pace
from service.opening import Wishes
from service.services import Services
from service.tables import TableService


class TableCommands(commands.GroupCog):
    presenter: ClassVar[AnyPresenter]

    def __init__(
        self, router: Router, opening: Opening, tables: TableService, contexts: ContextBuilder
    ) -> None:
        self._router = router
        self._opening = opening
        self._tables = tables
        self._contexts = contexts
        if self.app_command:
            self.app_command.allowed_contexts = app_commands.AppCommandContext(
                guild=True, dm_channel=True
            )

    def add_features(self, services: Services, dms: DirectMessages) -> Sequence[Feature]:
        """Called once. A game with more than tables adds its verbs and its export's keys here."""
        return ()

    async def open_table(
        self,
        interaction: discord.Interaction,
        options: Options,
        *,
        pace: Pace = "live",
        computers: int = 0,
        level: Level = "normal",
        language: str | None = None,
        thread: bool | None = None,
        character: str | None = None,
    ) -> None:
        chosen = {**options, "pace": pace, "level": level}
        if language:
            chosen["language"] = language
        in_thread = pace == "relaxed" if thread is None else thread

        async def start(request: Request, reply: Reply) -> None:
            wishes = Wishes(self.presenter.game.id, request.language, chosen, computers, character)
            await self._opening.start(request, reply, wishes, thread=in_thread)

        await self._serve(interaction, start)

    async def sit(self, interaction: discord.Interaction, character: str | None = None) -> None:
        await self.use(interaction, verb("join"), {"picked": [character] if character else []})

    async def use(
        self, interaction: discord.Interaction, control: Control, picks: Picks | None = None
    ) -> None:
        """Does what pressing this control would do, on the question that is open now."""

        async def if_allowed_here(request: Request, reply: Reply) -> None:
            require_permissions(request, reply)
            await self._router.route(control).handler(request, reply)

        await self._serve(interaction, if_allowed_here, control.choice, picks)

    async def scene(self, interaction: discord.Interaction) -> Scene[Any] | None:
        """What the person who is typing may see of the game here, for autocomplete."""
        request = self._router.read_command(interaction, game=self.presenter.game.id)
        try:
            async with asyncio.timeout(FORM_TIME):
                table = await self._tables.read(request.table_id, request)
        except Exception as error:
            if not isinstance(error, Refusal):
                failures.report(request.table_id, "completing", error)
            return None
        if table.state is None:
            return None
        return self._contexts.build(table, request.language, table.find(request.person.id)).scene

    @app_commands.command()
    async def begin(self, interaction: discord.Interaction) -> None:
        await self.use(interaction, verb("begin"))

    @app_commands.command()
    async def leave(self, interaction: discord.Interaction) -> None:
        # To leave a game in a DM is to end it, so that is asked first.
        await self._use_anywhere(interaction, verb("leave" if interaction.guild_id else "stop"))

    @app_commands.command()
    async def stop(self, interaction: discord.Interaction) -> None:
        await self._use_anywhere(interaction, verb("stop"))

    @app_commands.command()
    async def table(self, interaction: discord.Interaction) -> None:
        await self.use(interaction, verb("repost"))

    @app_commands.command()
    async def hand(self, interaction: discord.Interaction) -> None:
        await self.use(interaction, HAND)

    @app_commands.command()
    async def rules(self, interaction: discord.Interaction) -> None:
        await self._use_anywhere(interaction, verb("rules"))

    @app_commands.command()
    async def review(self, interaction: discord.Interaction) -> None:
        await self._use_anywhere(interaction, verb("review"))

    async def _use_anywhere(self, interaction: discord.Interaction, control: Control) -> None:
        """Even where the bot may not post."""
        await self._serve(interaction, self._router.route(control).handler)

    async def _serve(
        self,
        interaction: discord.Interaction,
        handler: Handler,
        choice: str = "",
        picks: Picks | None = None,
    ) -> None:
        game = self.presenter.game.id
        request = self._router.read_command(interaction, game=game, choice=choice, picks=picks)
        await self._router.command(interaction, Route(handler, self.presenter.locales), request)
