"""Building the bot from its games and settings: the same for Discord, the demo and the tests."""

from collections.abc import Sequence

from cogs.client import FineMouche
from cogs.table.commands import TableCommands
from hosting import database_file
from hosting.settings import Settings

Games = Sequence[type[TableCommands]]


def assemble(games: Games, settings: Settings) -> FineMouche:
    database_file.create(settings.database_path)
    return FineMouche(
        games,
        database_path=settings.database_path,
        pause_scale=settings.pause_scale,
        requests_a_second=settings.requests_a_second,
    )
