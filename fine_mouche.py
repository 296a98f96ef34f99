"""The `fine-mouche` command: `bot.main()`, but quick for commands that need no game."""

from typing import TYPE_CHECKING

from hosting import cli

if TYPE_CHECKING:
    from hosting.runner import Games


def main() -> None:
    cli.run(_load_games)


def _load_games() -> "Games":
    import bot

    return bot.GAMES


if __name__ == "__main__":
    main()
