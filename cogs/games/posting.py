"""Posting a public message that is not a table's."""

from functools import partial

import discord

from cogs.table import channels, failures
from cogs.table.delivery.messages import Messages
from cogs.ui.custom_id import Address
from cogs.ui.render import render
from cogs.ui.screen import Screen
from engine.game import Refusal
from service.failures import CannotShow, Unreachable


class Poster:
    def __init__(self, client: discord.Client, messages: Messages) -> None:
        self._client = client
        self._messages = messages

    async def post(
        self, channel_id: int, screen: Screen, name: str, address: Address | None = None
    ) -> int:
        """`name` is a nonce. A plain screen notifies those whom it mentions."""
        pictures = channels.allows_pictures(self._client.get_channel(channel_id))
        rendered = await render(screen, address or Address(), pictures=pictures)
        send = partial(self._messages.send, channel_id, name=name, notify=screen.plain)
        with failures.in_service_terms("", "posting"):
            return await failures.or_as_text(send, rendered)

    async def post_or_refuse(
        self, channel_id: int, screen: Screen, name: str, address: Address | None = None
    ) -> None:
        """For someone who is waiting for an answer, and can try again."""
        try:
            await self.post(channel_id, screen, name, address)
        except (CannotShow, Unreachable):
            raise Refusal("not-posted") from None
