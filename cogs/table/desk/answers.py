"""Requests made with an interaction's token. No mark owes them, so they are retried at once."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

import aiohttp
import discord

from cogs.table.delivery.tokens import Editor
from cogs.ui.render import Rendered

T = TypeVar("T")

ALREADY_ACKNOWLEDGED = 40060


async def first(respond: Callable[[], Awaitable[object]]) -> None:
    try:
        await _again_if_dropped(respond)
    except discord.HTTPException as error:
        # An earlier attempt got through, and only its answer was lost.
        if error.code != ALREADY_ACKNOWLEDGED:
            raise


async def edit(request: Callable[..., Awaitable[object]], rendered: Rendered) -> None:
    await _again_if_dropped(lambda: request(view=rendered.view, attachments=rendered.files()))


async def follow_up(webhook: discord.Webhook, rendered: Rendered) -> Editor:
    """Follow-ups take no nonce, so this private message may come twice."""
    message = await _again_if_dropped(
        lambda: webhook.send(view=rendered.view, files=rendered.files(), ephemeral=True, wait=True)
    )
    return partial(edit, partial(webhook.edit_message, message.id))


async def _again_if_dropped(request: Callable[[], Awaitable[T]]) -> T:
    """discord.py retries a 429 or a 5xx, but not an idle connection that Discord has closed."""
    try:
        return await request()
    except aiohttp.ClientConnectionError:
        return await request()
