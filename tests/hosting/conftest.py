import asyncio
import logging
import os
import sys
from dataclasses import dataclass

import pytest
from discord.http import Route

import bot
from hosting import cli, database_file
from hosting.settings import DEFAULTS
from simulation.fake_discord import server
from storage import backups
from tests.morra.cog import MorraCommands


@dataclass
class Outcome:
    printed: str
    # The line that it failed with, or 2 if it was mistyped.
    problem: str | int | None


@pytest.fixture(autouse=True)
def blank_settings(tmp_path, monkeypatch):
    """Keeps the developer's own token and .env out of reach."""
    monkeypatch.chdir(tmp_path)
    for name in DEFAULTS:
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(autouse=True)
def real_discord_out_of_reach(monkeypatch):
    """aiohttp refuses this address before it opens a socket. Only `pointed_at` gives another."""
    monkeypatch.setattr(Route, "BASE", "unplugged:/api/v10")


@pytest.fixture
async def fake():
    async with server.serving() as serving:
        yield serving


@pytest.fixture
def unprivileged(tmp_path_factory):
    folder = tmp_path_factory.mktemp("read-only")
    folder.chmod(0o500)
    if os.access(folder, os.W_OK):
        pytest.skip("root may write anything")


@pytest.fixture
def fine_mouche(database_path, monkeypatch, capsys):
    """Runs a command in this process."""
    monkeypatch.setenv("DATABASE_PATH", str(database_path))
    monkeypatch.setenv("DISCORD_TOKEN", "made.up.token")

    def run(command, *arguments):
        monkeypatch.setattr(sys, "argv", ["fine-mouche", command, *map(str, arguments)])
        problem = None
        try:
            cli.run(lambda: (*bot.GAMES, MorraCommands))
        except SystemExit as stop:
            problem = stop.code
            assert problem == 2 or len(problem.splitlines()) == 1
        return Outcome(capsys.readouterr().out, problem)

    async def run_beside_the_bot(*arguments):
        return await asyncio.to_thread(run, *arguments)

    yield run_beside_the_bot
    for name in ("discord", "cogs", "engine", "hosting", "storage"):
        logging.getLogger(name).setLevel(logging.NOTSET)


@pytest.fixture
async def played(open_club, database_path, tmp_path_factory):
    """The database of a stopped bot, with one game under way. Gives that table."""
    # Played elsewhere, since SimCord keeps the bot's files open until it is itself collected.
    elsewhere = tmp_path_factory.mktemp("played") / "games.db"
    async with open_club(path=elsewhere) as club:
        await club.begin("mouches", club.guests(2))
        backups.copy(elsewhere, database_path)
        await database_file.prepare(database_path)
        return await club.stored()
