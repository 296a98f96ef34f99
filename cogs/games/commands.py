"""The `/games` commands, and the map from their buttons to what answers them."""

import inspect
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Literal

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from cogs.games import forget, help, leaderboard, mine, server_language, settings, stats
from cogs.games.export import Exporter
from cogs.games.frame import words_of
from cogs.table.desk.serving import Handler, serve
from cogs.table.desk.visit import Visit
from cogs.table.house import House
from engine.game import Refusal


class GamesCommands(commands.GroupCog, group_name="games"):
    words = staticmethod(words_of)

    def __init__(self, house: House) -> None:
        self.house = house
        self._exporter = Exporter()
        # A control's choice is `verb=argument=argument`. Each handler takes a visit, then those.
        self._verbs: dict[str, Callable[..., Awaitable[None]]] = {
            "help": help.show,
            "rules": help.rules,
            "play": help.play,
            "mine": mine.show,
            "stats": stats.show,
            "leaderboard": leaderboard.show,
            "board": leaderboard.show_game,
            "settings": settings.show,
            "set": settings.choose,
            "retry": settings.retry_dms,
            "server": server_language.choose,
            "forget-now": forget.Eraser().forget,
            "remember": forget.cancel,
        }

    async def press(self, visit: Visit) -> None:
        verb, *arguments = visit.choice.split("=")
        try:
            handler = self._verbs[verb]
            inspect.signature(handler).bind(visit, *arguments)
        except (KeyError, TypeError):
            raise Refusal("bad-control") from None
        # These screens are private. On a table's message, the id is not one that we wrote.
        if visit.from_table:
            raise Refusal("bad-control")
        await _answer(lambda visit: handler(visit, *arguments), visit)

    @app_commands.command()
    async def help(self, interaction: Interaction) -> None:
        await self._serve(interaction, help.show)

    @app_commands.command()
    async def mine(self, interaction: Interaction) -> None:
        await self._serve(interaction, mine.show)

    @app_commands.command()
    async def stats(self, interaction: Interaction, player: discord.User | None = None) -> None:
        await self._serve(interaction, partial(stats.show, player=player))

    @app_commands.command()
    async def leaderboard(self, interaction: Interaction) -> None:
        await self._serve(interaction, leaderboard.show)

    @app_commands.command()
    async def settings(
        self,
        interaction: Interaction,
        dms: Literal["on", "off"] | None = None,
        language: Literal["auto", "en", "fr"] | None = None,
        show_for_me: Literal["on", "off"] | None = None,
        end_after_show: Literal["auto", "on", "off"] | None = None,
    ) -> None:
        options = {
            "dms": dms,
            "language": language,
            "show_for_me": show_for_me,
            "end_after_show": end_after_show,
        }
        chosen: dict[str, str] = {name: value for name, value in options.items() if value}
        await self._serve(interaction, partial(settings.change, chosen=chosen))

    @app_commands.command()
    async def language(
        self, interaction: Interaction, language: Literal["host", "en", "fr"] | None = None
    ) -> None:
        await self._serve(interaction, partial(server_language.choose, value=language))

    @app_commands.command()
    async def export(self, interaction: Interaction) -> None:
        await self._serve(interaction, self._exporter.send)

    @app_commands.command()
    async def forget(self, interaction: Interaction) -> None:
        await self._serve(interaction, forget.ask)

    async def _serve(self, interaction: Interaction, handler: Handler) -> None:
        await serve(Visit(self.house, interaction), partial(_answer, handler))


async def _answer(handler: Handler, visit: Visit) -> None:
    """Words our own refusals, which the table's code does not know of."""
    await visit.learn_language()
    try:
        await handler(visit)
    except Refusal as refusal:
        await visit.tell(words_of(visit.language)(f"refused-{refusal.reason}", **refusal.details))
