"""Slowing a crash loop. Discord resets the token of a bot that uses up its logins for the day."""

import asyncio
import logging

import discord

log = logging.getLogger(__name__)

# Shares of the day's logins: those that need no wait, and those kept for reconnections.
FREE = 0.1
RESERVE = 0.1


def delay(*, total: int, remaining: int, reset_after: float, shards: int) -> float:
    """Spreads the logins that are left over the seconds until Discord renews them."""
    if total - remaining < total * FREE:
        return 0.0
    starts_left = (remaining - total * RESERVE) / shards
    return reset_after / max(starts_left, 1)


async def wait_for_turn(bot: discord.AutoShardedClient) -> None:
    """Goes by Discord's own count, which outlives a crash, a container and a lost disk."""
    shards, _, limit = await bot.http.get_bot_gateway()
    total, remaining = limit["total"], limit["remaining"]
    reset_after = limit["reset_after"] / 1000
    if wait := delay(total=total, remaining=remaining, reset_after=reset_after, shards=shards):
        log.warning(
            "only %d of today's %d logins are left: is the bot crashing? Connecting in %.0f s",
            *(remaining, total, wait),
        )
        await asyncio.sleep(wait)
