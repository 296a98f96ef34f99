"""One line for each check, printed as soon as it is known."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Mapping
from contextlib import asynccontextmanager

import discord

from hosting import Problem, connection

# Seconds for one check. discord.py's own retries of a server error take 25.
PATIENCE = 30.0

# What to do about a refusal, by Discord's code for it.
Remedies = Mapping[int, str]


class Report:
    def __init__(self) -> None:
        self.failed: list[str] = []

    async def check(
        self, name: str, finding: Awaitable[str | None], remedies: Remedies | None = None
    ) -> bool:
        """`finding` raises Problem, or may return a detail. Returns whether it passed."""
        try:
            async with asking_discord(remedies):
                detail = await finding
        except Problem as problem:
            self.fail(name, problem)
            return False
        self.succeed(name, detail)
        return True

    def succeed(self, name: str, detail: str | None = None) -> None:
        self.say(name, f"passed ({detail})" if detail else "passed")

    def fail(self, name: str, problem: Problem | str) -> None:
        self.failed.append(name)
        self.say(name, f"FAILED: {problem}")

    def skip(self, name: str, reason: str) -> None:
        self.say(name, f"not tried, as {reason}")

    def say(self, name: str, text: str) -> None:
        # A server's name could hold a line break, or a terminal's escape codes.
        print("".join(c if c.isprintable() else " " for c in f"{name}: {text}"), flush=True)


@asynccontextmanager
async def asking_discord(remedies: Remedies | None = None) -> AsyncIterator[None]:
    """Whatever goes wrong inside, silence included, comes out as a Problem."""
    with connection.explained():
        try:
            async with asyncio.timeout(PATIENCE):
                yield
        except discord.HTTPException as error:
            raise Problem(connection.describe(error, (remedies or {}).get(error.code))) from None
