"""Where the installed command starts: `bot.main`, but without loading the games until needed."""

from importlib import import_module

from hosting import cli


def main() -> None:
    cli.run(lambda: import_module("bot").GAMES)
