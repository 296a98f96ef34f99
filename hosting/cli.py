"""The command line. Each command imports what it needs, so that the light ones answer at once."""

import argparse
import logging
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from hosting import VERSION, Problem, logs
from hosting.heartbeat import Heartbeat
from hosting.settings import DEFAULTS, read_settings, require_token

if TYPE_CHECKING:
    from hosting.runner import Games

log = logging.getLogger(__name__)

NAME = "fine-mouche"


def run(load_games: Callable[[], "Games"]) -> None:
    parser = _parser()
    arguments = parser.parse_args()
    if arguments.command and (arguments.demo or arguments.demo_if_no_token):
        parser.error(f"the demo keeps nothing, so `{arguments.command}` does not go with it")
    if arguments.command == "doctor" and arguments.press and not arguments.channel:
        parser.error("--press needs a CHANNEL_ID")
    try:
        _obey(arguments, load_games)
    except Problem as problem:
        sys.exit(f"{NAME}: {problem}")
    except KeyboardInterrupt:
        sys.exit(130)
    except Exception:
        # Python's own report would print the error's text, which could quote a card.
        log.critical("stopped by an unexpected error", exc_info=True)
        sys.exit(1)


def _obey(arguments: argparse.Namespace, load_games: Callable[[], "Games"]) -> None:
    if arguments.version:
        print(NAME, VERSION)
        return
    if arguments.command == "translations":
        from hosting import translations

        translations.run(arguments.language)
        return
    settings = read_settings()
    logs.set_up(settings)
    if arguments.command == "health":
        Heartbeat(settings.database_path).require_fresh()
        print("healthy")
    elif arguments.command in ("backup", "restore", "forget"):
        from hosting import backup
        from storage.backups import Backups

        backups = Backups(settings.database_path, settings.backup_folder)
        if arguments.command == "forget":
            backup.forget(backups, arguments.person)
        elif arguments.command == "backup":
            backup.save(backups.database, arguments.file)
        elif arguments.file:
            backup.restore(backups, arguments.file)
        else:
            backup.print_list(backups)
    elif arguments.command == "check":
        from hosting import check

        check.run(load_games(), settings)
    elif arguments.command == "doctor":
        require_token(settings)
        from hosting import doctor

        if arguments.press and Heartbeat(settings.database_path).is_fresh():
            raise Problem("stop the bot first: it would answer the press before the doctor could")
        doctor.run(settings.token, arguments.channel, arguments.press)
    elif arguments.demo or (arguments.demo_if_no_token and not settings.token):
        from hosting.demo import launch

        if not arguments.demo:
            print("DISCORD_TOKEN is set neither in the environment nor in .env: this is the demo.")
        launch.run(load_games(), settings)
    else:
        require_token(settings)
        from hosting import runner

        runner.run(load_games(), settings)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog=NAME,
        description="Hosts table games on Discord. With no command, runs the bot until stopped.",
        epilog=f"Settings, from the environment or else from ./.env: {', '.join(DEFAULTS)}.",
    )
    flags = {
        "--version": "show the version and exit",
        "--demo": "play in a local page, with no Discord and no token",
        "--demo-if-no-token": "run on Discord if DISCORD_TOKEN is set, and otherwise the demo",
    }
    for flag, purpose in flags.items():
        parser.add_argument(flag, action="store_true", help=purpose)
    commands = parser.add_subparsers(dest="command", title="commands", metavar="[COMMAND]")
    purposes = {
        "backup": "copy the database to a new file, even while the bot runs",
        "restore": "put a backup in the database's place; with no FILE, list the backups",
        "forget": "erase someone who asked you, as /games forget does, when the bot next starts",
        "check": "read the settings, the database and every stored game, changing nothing",
        "doctor": "check the token and the portal's settings, and try play in a channel",
        "health": "succeed only if the bot is running and connected to Discord",
        "translations": "list the messages that each translation lacks or cannot write",
    }
    for name, purpose in purposes.items():
        commands.add_parser(name, help=purpose, description=purpose)
    commands.choices["backup"].add_argument("file", metavar="FILE", type=Path)
    commands.choices["restore"].add_argument("file", metavar="FILE", type=Path, nargs="?")
    commands.choices["forget"].add_argument("person", metavar="USER_ID", type=_user_id)
    commands.choices["translations"].add_argument("language", metavar="LANGUAGE", nargs="?")
    commands.choices["doctor"].add_argument(
        "channel",
        metavar="CHANNEL_ID",
        nargs="?",
        type=_channel_id,
        help="where to post a few messages and delete them; without it, nothing is changed",
    )
    commands.choices["doctor"].add_argument(
        "--press",
        action="store_true",
        help="with the bot stopped, also try answers to your presses there, and a DM to you",
    )
    return parser


def _channel_id(text: str) -> int:
    """An id, a mention, or a link to the channel or to one of its messages."""
    found = re.fullmatch(r"(?:<#|https://\S+?/channels/\d+/)?(\d{17,20})(?:>|/\d*)?", text.strip())
    if not found:
        raise argparse.ArgumentTypeError("give the channel's link, or its id of 17 to 20 digits")
    return int(found[1])


def _user_id(text: str) -> int:
    if not re.fullmatch(r"\d{17,20}", text):
        raise argparse.ArgumentTypeError("give their Discord id, of 17 to 20 digits")
    return int(text)
