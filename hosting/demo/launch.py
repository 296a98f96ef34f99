"""Starting the demo, on a database that is thrown away afterwards."""

import logging
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from hosting import Problem
from hosting.process import run_until_stopped
from hosting.runner import Games, assemble
from hosting.settings import Settings


def run(games: Games, settings: Settings) -> None:
    if not (find_spec("simcord") and find_spec("av")):
        raise Problem(
            "the demo needs SimCord, which this install (like the Docker image) leaves out:"
            " run `make demo` in a checkout, or `pip install .` there"
        )
    # News of an invite link, a sync, or the client that SimCord probes would only mislead.
    for name in ("cogs.client", "cogs.command_sync"):
        logging.getLogger(name).setLevel(logging.WARNING)
    logging.getLogger("discord").setLevel(logging.ERROR)
    from hosting.demo import server

    with TemporaryDirectory(prefix="fine-mouche-") as folder:
        passing = replace(settings, database_path=Path(folder, "demo.db"), backup_folder=None)
        run_until_stopped(server.serve(lambda: assemble(games, passing)))
