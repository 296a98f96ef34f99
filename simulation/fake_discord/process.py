"""The real bot as a process of its own, connected to a fake Discord."""

import asyncio
import os
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

from simulation.fake_discord.server import TOKEN, FakeDiscord

START_TIME = 60.0
LIMITS_LIFTED = {"REQUESTS_PER_SECOND": "10000", "PAUSE_SCALE": "0", "MAX_LIVE_TABLES": "10000"}
PROJECT = Path(__file__).parent.parent.parent


@dataclass
class BotProcess:
    process: asyncio.subprocess.Process
    # All that it prints, after that of earlier runs on the same database.
    log: Path

    def warnings(self) -> list[str]:
        """Every line of the log that is more than information."""
        return [line for line in self.log.read_text().splitlines() if " INFO " not in line]

    def megabytes(self) -> float:
        """Resident memory. Like the next, it is read from Linux's /proc."""
        pages = int(Path(f"/proc/{self.process.pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 1e6

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def python_of(checkout: Path) -> str:
    """Another version has its own libraries, if it has been set up."""
    own = checkout / ".venv" / "bin" / "python"
    return str(own) if checkout != PROJECT and own.exists() else sys.executable


@asynccontextmanager
async def launched(
    fake: FakeDiscord, database: Path, checkout: Path = PROJECT, /, **settings: str
) -> AsyncIterator[BotProcess]:
    """That checkout's bot, run in the database's folder. At the end it gets SIGKILL."""
    environment = {
        "PYTHONPATH": str(checkout),
        "DISCORD_TOKEN": TOKEN,
        "DATABASE_PATH": str(database),
        **settings,
    }
    log = database.with_suffix(".log")
    with log.open("ab") as output:
        process = await asyncio.create_subprocess_exec(
            python_of(checkout),
            *("-P", str(Path(__file__).with_name("launch.py")), str(fake.port)),
            cwd=database.parent,
            env=environment,
            stdout=output,
            stderr=output,
        )
    try:
        yield BotProcess(process, log)
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()


@asynccontextmanager
async def connected(
    fake: FakeDiscord, database: Path, checkout: Path = PROJECT, /, **settings: str
) -> AsyncIterator[BotProcess]:
    """The same, from the moment that it can be sent interactions."""
    fake.gateway.connected.clear()
    async with launched(fake, database, checkout, **settings) as bot:
        try:
            async with asyncio.timeout(START_TIME):
                await fake.gateway.connected.wait()
        except TimeoutError:
            raise RuntimeError(f"the bot did not connect:\n{bot.log.read_text()}") from None
        yield bot
