"""`fine-mouche doctor`: whether Discord does for this bot what play depends on.

It never opens the database. Without `--press` it opens no gateway either,
and so can run beside the bot.
"""

import asyncio
import logging

import discord

from hosting import Problem
from hosting.doctor import application
from hosting.doctor.channel import ChannelChecks
from hosting.doctor.report import PATIENCE, Report


def run(token: str, channel_id: int | None, press: bool) -> None:
    # Whatever it would warn of gets a line of the report.
    logging.getLogger("discord").setLevel(logging.ERROR)
    report = Report()
    asyncio.run(_examine(report, token, channel_id, press))
    if report.failed:
        raise Problem(f"not all is well; see what failed: {', '.join(report.failed)}")
    print("every check passed")
    if channel_id is None:
        print("to try the requests that a game makes, run `fine-mouche doctor CHANNEL_ID`")


async def _examine(report: Report, token: str, channel_id: int | None, press: bool) -> None:
    client = discord.Client(intents=discord.Intents.none(), max_ratelimit_timeout=PATIENCE)
    async with client:
        if await application.log_in(report, client, token):
            await application.check(report, client)
            if channel_id is not None:
                await ChannelChecks(report, client, press=press).run(channel_id)
