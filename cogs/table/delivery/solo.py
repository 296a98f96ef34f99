"""The one message of a game in a DM: always silent, and edited in place."""

from functools import partial

import discord
from msgspec.structs import replace

from cogs.table import failures
from cogs.table.delivery.kept_pages import KeptPages
from cogs.table.delivery.messages import Messages, nonce
from cogs.table.delivery.open_hands import OpenHands
from cogs.table.screens import solo
from cogs.table.screens.context import ContextBuilder
from engine.table import coaching
from engine.table.audiences import CHANNEL
from engine.table.model import Table
from storage.deliveries import ChannelCursor, Posted


class SoloDelivery:
    def __init__(
        self, messages: Messages, contexts: ContextBuilder, hands: OpenHands, pages: KeptPages
    ) -> None:
        self._messages = messages
        self._contexts = contexts
        self._hands = hands
        self._pages = pages

    async def show(self, table: Table, cursor: ChannelCursor) -> ChannelCursor:
        seat, where, latest = coaching.pupil(table), table.channel_id, cursor.latest
        person = None if seat is None else table.seats[seat].person
        if person is None:
            # They were erased, and with them the channel, unless this is that very change.
            if latest and where:
                await self._messages.delete(where, latest.message_id)
            return ChannelCursor()
        if table.cause == "gone" or table.cannot_be_shown:
            return cursor

        in_place = latest if latest and latest.reposts == table.reposts else None
        if in_place:
            await self._pages.recall(table, person.id, in_place.message_id)
            if await self._hands.leaves_alone(table, person.id, in_place.message_id):
                return cursor
        context = self._contexts.build(table, table.language, seat)
        screen = await context.draw(solo.screen, context)
        rendered = await self._messages.render(
            screen, context.address, pictures=not person.text_mode
        )
        if in_place:
            # They may have pressed something while it was being drawn.
            if await self._hands.leaves_alone(table, person.id, in_place.message_id):
                return cursor
            edit = partial(self._messages.edit, where, in_place.message_id, urgent=True)
            try:
                await failures.or_as_text(edit, rendered)
                return cursor
            except discord.HTTPException as error:
                # Deleted, or too old to edit: posting again mends both.
                if failures.is_transient(error) or isinstance(error, discord.Forbidden):
                    raise

        name = nonce(table.id, CHANNEL, latest and latest.message_id)
        send = partial(self._messages.send, where, name=name, urgent=True)
        sent = await failures.or_as_text(send, rendered)
        if latest:
            await self._messages.delete(where, latest.message_id)
        return replace(cursor, latest=Posted(sent, table.first_turn_shown, table.reposts))
