"""`/mouches`: every move, for keyboards and screen readers."""

from typing import Literal

from discord import Interaction, app_commands

from cogs.mouches import choices
from cogs.mouches.presenter import PRESENTER
from cogs.mouches.vocabulary import points
from cogs.table.commands import TableCommands
from engine.game import Level
from engine.mouches.actions import Claim, Jibe, Taunt
from engine.mouches.state import RulesName
from engine.table.model import Language, Pace


class MouchesCommands(TableCommands, group_name="mouches"):
    presenter = PRESENTER

    @app_commands.command()
    async def start(
        self,
        interaction: Interaction,
        calls: Literal["turns", "race"] | None = None,
        pace: Pace = "live",
        computers: int = 0,
        level: Level = "normal",
        language: Language | None = None,
        thread: bool | None = None,
        rules: RulesName = "standard",
        rounds: Literal["12", "6"] = "12",
    ) -> None:
        await self.open_table(
            interaction,
            {"rules": rules, "rounds": rounds} | ({"calls": calls} if calls else {}),
            pace=pace,
            computers=computers,
            level=level,
            language=language,
            thread=thread,
        )

    @app_commands.command()
    async def join(self, interaction: Interaction) -> None:
        await self.sit(interaction)

    @app_commands.command()
    async def bet(self, interaction: Interaction, flies: int, mireille: bool = False) -> None:
        await self.use(interaction, choices.bet(flies, mireille))

    @app_commands.command()
    async def call(self, interaction: Interaction, total: int) -> None:
        await self.use(interaction, choices.call(total))

    @app_commands.command()
    async def claim(self, interaction: Interaction, flies: int) -> None:
        await self.use(interaction, choices.say(Claim(flies)))

    @app_commands.command()
    async def taunt(self, interaction: Interaction, taunt: Jibe, player: str | None = None) -> None:
        control = choices.say(Taunt(taunt))
        await self.use(interaction, control, {"picked": [player]} if player else {})

    @app_commands.command()
    async def spray(
        self,
        interaction: Interaction,
        player: str,
        player2: str | None = None,
        player3: str | None = None,
        player4: str | None = None,
    ) -> None:
        picked = [target for target in (player, player2, player3, player4) if target is not None]
        await self.use(interaction, choices.SPRAY, {"picked": picked})

    @app_commands.command()
    async def whistle(self, interaction: Interaction) -> None:
        await self.use(interaction, choices.WHISTLE)

    @app_commands.command(name="pass")
    async def decline(self, interaction: Interaction) -> None:
        await self.use(interaction, choices.PASS)

    @app_commands.command()
    async def give(self, interaction: Interaction, player: str) -> None:
        await self.use(interaction, choices.GIVE, {"picked": [player]})

    @taunt.autocomplete("player")
    @give.autocomplete("player")
    @spray.autocomplete("player")
    @spray.autocomplete("player2")
    @spray.autocomplete("player3")
    @spray.autocomplete("player4")
    async def _opponents(
        self, interaction: Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        scene = await self.scene(interaction)
        if scene is None:
            return []
        names = {seat: f"{seat + 1} · {scene.sitters[seat].plain}" for seat in scene.view.opponents}
        return [
            app_commands.Choice(name=f"{name} · {points(scene, seat)}", value=str(seat + 1))
            for seat, name in names.items()
            if typed.strip().casefold() in name.casefold()
        ]
