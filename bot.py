"""Fine Mouche: the games that it hosts, and the two ways in."""

from collections.abc import Sequence

from cogs.client import FineMouche
from cogs.cluedo.commands import CluedoCommands
from cogs.mouches.commands import MouchesCommands
from cogs.table.commands import TableCommands
from hosting.settings import read_settings

GAMES = (CluedoCommands, MouchesCommands)


def create_bot(games: Sequence[type[TableCommands]] = GAMES) -> FineMouche:
    """The real bot, set up from the environment and not yet connected. It needs no token."""
    settings = read_settings()
    return FineMouche(
        games,
        database_path=settings.database_path,
        pause_scale=settings.pause_scale,
        requests_a_second=settings.requests_a_second,
    )
