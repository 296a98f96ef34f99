"""Fine Mouche: the games that it hosts, and the two ways in."""

from cogs.client import FineMouche
from cogs.cluedo.commands import CluedoCommands
from cogs.mouches.commands import MouchesCommands
from hosting import cli
from hosting.runner import Games, assemble
from hosting.settings import read_settings

GAMES = (CluedoCommands, MouchesCommands)


def create_bot(games: Games = GAMES) -> FineMouche:
    """The real bot, set up from the environment and not yet connected. It needs no token."""
    return assemble(games, read_settings())


def main() -> None:
    cli.run(lambda: GAMES)


if __name__ == "__main__":
    main()
