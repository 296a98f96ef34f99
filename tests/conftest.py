import gc
import logging
import random
import secrets
from contextlib import asynccontextmanager

import pytest

import bot
from simulation.simulator import ScriptedSimulator
from tests.morra.cog import MorraCommands
from tests.support.backstage import Backstage
from tests.support.club import Club


def pytest_addoption(parser):
    parser.addoption("--chaos-games", type=int, default=5, help="games for the chaos test")


def pytest_collection_finish():
    # Each full collection would otherwise go through every module and every test again.
    gc.freeze()


class ErrorLog(logging.Handler):
    """A test that expects errors takes them with `pop`. Any that are left fail it."""

    def __init__(self):
        super().__init__(logging.ERROR)
        self.records = []

    def emit(self, record):
        self.records.append(self.format(record))

    def pop(self):
        records, self.records = self.records, []
        return records


@pytest.fixture
def errors():
    log = ErrorLog()
    logging.getLogger().addHandler(log)
    yield log
    logging.getLogger().removeHandler(log)
    assert not log.records, "\n".join(log.records)


@pytest.fixture
def database_path(tmp_path):
    return tmp_path / "games.db"


@pytest.fixture
def open_club(database_path, monkeypatch, errors):
    """Deals and dice follow from `seed`. Time stands still between calls of `Club.wait`."""

    @asynccontextmanager
    async def opened(*, pause_scale=0, seed=0, path=database_path, shards=1):
        def create_bot(other_path=None):
            if other_path:
                patch.setenv("DATABASE_PATH", str(other_path))
            return bot.create_bot((*bot.GAMES, MorraCommands))

        with monkeypatch.context() as patch:
            patch.setenv("DATABASE_PATH", str(path))
            patch.setenv("PAUSE_SCALE", str(pause_scale))
            patch.setenv("REQUESTS_PER_SECOND", "100000")
            patch.setattr(secrets, "token_bytes", random.Random(seed).randbytes)
            env = ScriptedSimulator(create_bot(), shards=shards)
            stagehand = Backstage(env)
            async with env:
                club = Club(env, stagehand, create_bot)
                await env.settle(idle=0.001)
                yield club
                env.raise_errors()
                assert all(answer.result.acknowledged for answer in club.answers)

    return opened


@pytest.fixture
async def club(open_club):
    async with open_club() as opened:
        yield opened
