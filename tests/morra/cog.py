"""Morra's screens and commands."""

from pathlib import Path
from typing import Literal

import discord
from discord import app_commands

from cogs.table.commands import TableCommands
from cogs.table.presenter import Board, Presenter
from cogs.ui.screen import Button, Control, Kind, rows
from engine.table.model import Language, Pace
from tests.morra.rules import FINGERS, GAME


def buttons(scene):
    offered = FINGERS if scene.view.awaited else ()
    return rows(Button(str(n), Control(Kind.MOVE, str(n))) for n in offered)


def board(scene, first_turn):
    return Board([scene.words("round", number=scene.view.turn)], buttons(scene))


def record(scene, turn):
    shown = scene.view.rounds[turn - 1] if turn <= len(scene.view.rounds) else ()
    return scene.words("record", number=turn, fingers=scene.words.join(map(str, shown)))


def hand(scene):
    return [scene.words("hand", fingers=scene.view.mine or 0), *buttons(scene)]


PRESENTER = Presenter(
    game=GAME,
    locales=Path(__file__).parent / "locales",
    emoji="✌️",
    accent=0x3BA55D,
    board=board,
    record=record,
    hand=hand,
    rules=lambda words, options: [words("pitch")],
    review=lambda scene: [record(scene, scene.view.turn)],
    action=lambda view, choice, picks: int(choice),
)


class MorraCommands(TableCommands, group_name="morra"):
    presenter = PRESENTER

    @app_commands.command()
    async def start(
        self,
        interaction: discord.Interaction,
        length: Literal["short", "endless"] = "short",
        pace: Pace = "live",
        computers: int = 0,
        language: Language | None = None,
        thread: bool | None = None,
    ):
        await self.open_table(
            interaction,
            {"length": length},
            pace=pace,
            computers=computers,
            language=language,
            thread=thread,
        )

    @app_commands.command()
    async def join(self, interaction: discord.Interaction):
        await self.sit(interaction)

    @app_commands.command()
    async def hide(self, interaction: discord.Interaction, fingers: int):
        await self.use(interaction, Control(Kind.MOVE, str(fingers)))
