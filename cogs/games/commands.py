"""The `/games` commands, and the map from their buttons to what answers them."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, Literal

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from cogs.games.frame import LOCALES
from cogs.games.help import Help
from cogs.games.leaderboard import LeaderboardPages, Removal
from cogs.games.mine import MyTables
from cogs.games.personal_data import PersonalData
from cogs.games.server_tables import ServerTables
from cogs.games.settings import PersonalSettings, ServerLanguage
from cogs.games.stats import Stats
from cogs.table.feature import Feature
from cogs.table.interactions.router import Handler, Route, Router, VerbHandler
from cogs.table.screens.context import ContextBuilder
from cogs.table.visibility import Visibility
from cogs.ui.screen import Kind
from service.services import Services


class GamesCommands(commands.GroupCog, group_name="games"):
    def __init__(
        self,
        router: Router,
        services: Services,
        contexts: ContextBuilder,
        help: Help,
        visibility: Visibility,
        features: Mapping[str, Sequence[Feature]],
        drop_presses: Callable[[int], None],
    ) -> None:
        presenters, people = contexts.presenters, services.people
        # A game words its own preferences.
        self.locales = [LOCALES, *(presenter.locales for presenter in presenters.values())]
        self._router = router
        self._help = help
        self._mine = MyTables(people, contexts)
        self._tables = ServerTables(services.watching, contexts, visibility)
        self._stats = Stats(contexts.client, services.standings, presenters, features)
        self._leaderboard = LeaderboardPages(services.standings, presenters)
        self._settings = PersonalSettings(people, presenters)
        self._server_language = ServerLanguage(people)
        self._data = PersonalData(people, services.export, drop_presses)
        removal = Removal(services.standings)
        verbs: dict[str, VerbHandler] = {
            "help": self._help.show,
            "commands": self._help.commands,
            "rules": self._help.rules,
            "play": self._help.play,
            "mine": self._mine.show,
            "tables": self._tables.open,
            "replays": self._tables.finished,
            "stats": self._stats.show,
            "leaderboard": self._leaderboard.show,
            "board": self._leaderboard.show_game,
            "champions": self._leaderboard.champions,
            "unrank": removal.ask,
            "unrank-now": removal.remove,
            "post-board": self._leaderboard.post,
            "settings": self._settings.show,
            "set": self._settings.choose,
            "retry": self._settings.retry_dms,
            "server": self._server_language.choose,
            "forget-now": self._data.forget,
            "remember": self._data.keep,
        }
        router.add_verbs(Kind.PERSONAL, verbs, LOCALES)
        assert self.app_command
        self.app_command.add_command(self._settings_command())

    @app_commands.command()
    async def help(self, interaction: Interaction) -> None:
        await self._serve(interaction, self._help.show)

    @app_commands.command()
    async def mine(self, interaction: Interaction) -> None:
        await self._serve(interaction, self._mine.show)

    @app_commands.command()
    async def tables(self, interaction: Interaction) -> None:
        await self._serve(interaction, self._tables.open)

    @app_commands.command()
    async def replay(self, interaction: Interaction) -> None:
        await self._serve(interaction, self._tables.finished)

    @app_commands.command()
    async def stats(self, interaction: Interaction, player: discord.User | None = None) -> None:
        await self._serve(interaction, partial(self._stats.show, player=player))

    @app_commands.command()
    async def leaderboard(self, interaction: Interaction) -> None:
        await self._serve(interaction, self._leaderboard.show)

    @app_commands.command()
    async def language(
        self, interaction: Interaction, language: Literal["host", "en"] | None = None
    ) -> None:
        await self._serve(interaction, partial(self._server_language.choose, value=language))

    @app_commands.command()
    async def export(self, interaction: Interaction) -> None:
        await self._serve(interaction, self._data.export)

    @app_commands.command()
    async def forget(self, interaction: Interaction) -> None:
        await self._serve(interaction, self._data.ask_to_forget)

    def _settings_command(self) -> app_commands.Command[Any, ..., None]:
        """Its options are only known once the games have declared their preferences."""

        async def settings(interaction: Interaction, **options: str | None) -> None:
            chosen = {name: value for name, value in options.items() if value}
            await self._serve(interaction, partial(self._settings.change, chosen=chosen))

        offers: Mapping[str, Any] = self._settings.offers
        option = partial(inspect.Parameter, kind=inspect.Parameter.KEYWORD_ONLY, default=None)
        first = next(iter(inspect.signature(settings).parameters.values()))
        signature = inspect.Signature([first, *(option(name, annotation=str) for name in offers)])
        vars(settings).update(__signature__=signature, __qualname__="settings")
        callback: Any = settings
        command: app_commands.Command[Any, ..., None] = app_commands.command()(callback)
        choices = {
            name: [app_commands.Choice(name=value, value=value) for value in offer.values]
            for name, offer in offers.items()
        }
        return app_commands.choices(**choices)(command)

    async def _serve(self, interaction: Interaction, handler: Handler) -> None:
        await self._router.command(interaction, Route(handler, LOCALES))
