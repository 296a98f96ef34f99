"""The `/games` commands."""

from pathlib import Path

import discord
from discord import app_commands
from discord.ext import commands

from cogs.table.desk.serving import serve
from cogs.table.desk.visit import Visit
from cogs.table.house import House
from cogs.ui.screen import Screen
from cogs.ui.words import Words, words_in
from engine.game import Refusal
from engine.table.model import Language


class GamesCommands(commands.GroupCog, group_name="games"):
    def __init__(self, house: House) -> None:
        self.house = house

    @staticmethod
    def words(language: Language) -> Words:
        return words_in(language, Path(__file__).parent / "locales")

    async def press(self, visit: Visit) -> None:
        raise Refusal("bad-control")

    @app_commands.command()
    async def help(self, interaction: discord.Interaction) -> None:
        await serve(Visit(self.house, interaction), self._help)

    async def _help(self, visit: Visit) -> None:
        await visit.learn_language()
        lines = []
        for game_id, presenter in self.house.presenters.items():
            words = presenter.words(visit.language)
            lines += [
                f"### {presenter.emoji} {words('title')}",
                words("pitch"),
                f"`/{game_id} start`",
            ]
        await visit.show(Screen(lines))
