"""Sending, editing and deleting one message, within Discord's global rate limit."""

from collections.abc import Awaitable, Callable, Iterable, MutableMapping
from hashlib import blake2b
from typing import Any, NamedTuple

import discord

from cogs.table import failures
from cogs.table.delivery.attachments import Attachments
from cogs.table.delivery.rate_limiter import RateLimiter
from cogs.table.delivery.tokens import token_cache
from cogs.ui.render import Rendered

# This share of a second's requests may leave at once, and the rest are spread evenly. Two larger
# bursts, a second apart here, could reach Discord within the same second.
_BURST = 0.1
# Copies of one message that may be found deleted before the refusal is believed.
_MOST_DELETED = 10

Editor = Callable[[Rendered], Awaitable[None]]


class Press(NamedTuple):
    """A recent press on a message, whose token edits it outside Discord's global limit."""

    person_id: int
    edit: Editor


def nonce(*name: object) -> str:
    """Names one message, so that Discord does not post it twice."""
    return blake2b(repr(name).encode(), digest_size=12).hexdigest()


class Messages:
    def __init__(self, client: discord.Client, requests_a_second: int) -> None:
        self._client = client
        # Every counted request acquires it. discord.py learns of the limit only by passing it.
        self.limiter = RateLimiter(requests_a_second * (1 - _BURST), requests_a_second * _BURST)
        self.attachments = Attachments()
        # By message id.
        self.presses: MutableMapping[int, Press] = token_cache()

    async def send(
        self, channel_id: int, rendered: Rendered, name: str, *, notify: bool = False
    ) -> int:
        """`name` is a `nonce`. Only a plain screen may notify. Returns the message's id."""
        deleted = 0
        while True:
            try:
                return await self._send(channel_id, rendered, name, notify)
            except discord.NotFound as error:
                deleted += 1
                if error.code != failures.UNKNOWN_MESSAGE or deleted > _MOST_DELETED:
                    raise
            # It is gone, and its nonce would only lead to it again. Every retry derives the same
            # next one, and so finds a replacement that was already sent.
            name = nonce(name, "replaced")

    async def edit(self, channel_id: int, message_id: int, rendered: Rendered) -> None:
        if self.attachments.shows(message_id, rendered):
            return
        if press := self.presses.get(message_id):
            try:
                await press.edit(rendered)
                return
            except failures.REQUEST_ERRORS:
                self.presses.pop(message_id, None)
        await self.limiter.acquire()
        message = self._message(channel_id, message_id)
        await self.attachments.edit(message_id, rendered, message.edit)

    async def delete(self, channel_id: int, message_id: int) -> None:
        """One that is gone already, or that may not be deleted, is left at that."""
        await self.limiter.acquire()
        with failures.unless_transient():
            await self._message(channel_id, message_id).delete()
        self.presses.pop(message_id, None)

    async def reach(self, channel_id: int) -> object:
        await self.limiter.acquire()
        return await self._client.fetch_channel(channel_id)

    def forget(self, person_id: int) -> None:
        """A press holds the interaction that it came with, and so the name of whoever pressed."""
        for message_id in [id for id, it in self.presses.items() if it.person_id == person_id]:
            self.presses.pop(message_id, None)

    async def _send(self, channel_id: int, rendered: Rendered, name: str, notify: bool) -> int:
        await self.limiter.acquire()
        channel = self._client.get_partial_messageable(channel_id)
        message = await channel.send(**rendered.message(), nonce=name, silent=not notify)
        if rendered.screen.plain:
            return message.id
        if _gist(c.to_dict() for c in message.components) == _gist(rendered.components):
            self.attachments.remember(message, rendered)
        else:
            # An earlier attempt had got through, and Discord has answered with that.
            await self.edit(channel_id, message.id, rendered)
        return message.id

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel_id).get_partial_message(message_id)


def _gist(components: Iterable[Any]) -> list[str]:
    """A message's words and control ids, without what Discord adds or trims."""
    gist: list[str] = []
    for component in components:
        gist += (component.get("content") or component.get("custom_id") or "").split()
        gist += _gist(component.get("components", ()))
    return gist
