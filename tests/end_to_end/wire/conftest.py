"""The real bot, through discord.py's real HTTP and gateway clients, against the fake Discord."""

import asyncio
from contextlib import asynccontextmanager

import pytest

import bot
from simulation.fake_discord.launch import pointed_at
from simulation.fake_discord.server import TOKEN

# Only a failing test waits this long.
PATIENCE = 60
# What discord.py calls the tasks in which our handlers run.
ANSWERING = ("discord.py: on_interaction", "CommandTree-invoker")


@pytest.fixture
def running(monkeypatch, errors):
    """In the test's own process, so that a test can reach the bot's database and its clock."""

    @asynccontextmanager
    async def run(fake, database, *, requests_a_second="10000", ready_after=0.05):
        monkeypatch.setenv("DATABASE_PATH", str(database))
        monkeypatch.setenv("PAUSE_SCALE", "0")
        monkeypatch.setenv("REQUESTS_PER_SECOND", requests_a_second)
        client = bot.create_bot()
        # Left alone, discord.py waits two seconds for more servers.
        client._connection.guild_ready_timeout = ready_after
        with pointed_at(fake.port):
            async with asyncio.timeout(PATIENCE), client:
                await client.login(TOKEN)
                connection = asyncio.create_task(client.connect())
                await client.wait_until_ready()
                yield client
                # As the real shutdown does, before discord.py closes its session.
                await asyncio.gather(*(t for t in asyncio.all_tasks() if t.get_name() in ANSWERING))
                await client.services.outbox.close()
                await client.hands.close()
            await connection

    return run
