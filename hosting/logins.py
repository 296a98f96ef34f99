"""Slowing a crash loop. Discord resets the token of a bot that uses up its logins for the day."""

import asyncio
import logging

import discord

log = logging.getLogger(__name__)

# Shares of the day's logins: those that need no wait, and those kept for reconnections.
FREE = 0.1
RESERVE = 0.1
# About what Discord recommends. Each shard takes a login.
_SERVERS_A_SHARD = 1000


def delay(*, total: int, remaining: int, reset_after: float, shards: int) -> float:
    """Spreads the logins that are left over the seconds until Discord renews them."""
    if total - remaining < total * FREE:
        return 0.0
    starts_left = (remaining - total * RESERVE) / shards
    return reset_after / max(starts_left, 1)


async def wait_for_turn(bot: discord.AutoShardedClient) -> None:
    """Goes by Discord's own count, which outlives a crash, a container and a lost disk."""
    limits = await bot.fetch_session_start_limits()
    total, remaining, reset_after = limits.total, limits.remaining, limits.reset_after / 1000
    servers = bot.application.approximate_guild_count if bot.application else 0
    shards = 1 + servers // _SERVERS_A_SHARD
    if wait := delay(total=total, remaining=remaining, reset_after=reset_after, shards=shards):
        log.warning(
            "only %d of today's %d logins are left: is the bot crashing? Connecting in %.0f s",
            *(remaining, total, wait),
        )
        await asyncio.sleep(wait)
