"""The one message of a game in a DM: always silent, and edited in place."""

from functools import partial

from msgspec.structs import replace

from cogs.table import failures
from cogs.table.delivery.live_hands import LiveHands
from cogs.table.delivery.messages import Messages, nonce
from cogs.table.screens import solo
from cogs.table.screens.context import ContextBuilder
from cogs.ui.render import render
from engine.table import coaching
from engine.table.audiences import CHANNEL
from engine.table.model import Table
from storage.deliveries import ChannelCursor, Posted


class SoloDelivery:
    def __init__(self, messages: Messages, contexts: ContextBuilder, hands: LiveHands) -> None:
        self._messages = messages
        self._contexts = contexts
        self._hands = hands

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

        async def is_live(message_id: int) -> bool:
            hand = await self._hands.up_to_date((table.id, person.id))
            return hand is not None and hand.message.id == message_id

        in_place = latest.message_id if latest and latest.reposts == table.reposts else None
        wait = None if seat is None else table.wait_of(seat)
        asked, cursor = cursor.question, replace(cursor, question=wait.question if wait else None)
        # After a restart, the message may show a race's move that is half made.
        may_be_racing = table.variant.is_race and wait and wait.question == asked
        if in_place and (await is_live(in_place) or may_be_racing):
            return cursor
        context = self._contexts.build(table, table.language, seat)
        screen = await context.draw(solo.screen, context)
        rendered = await render(screen, context.address, pictures=not person.text_mode)
        if in_place:
            # They may have pressed something while it was being drawn.
            if await is_live(in_place):
                return cursor
            with failures.unless_posting_again_mends():
                await failures.or_as_text(partial(self._messages.edit, where, in_place), rendered)
                return cursor

        name = nonce(table.id, CHANNEL, latest and latest.message_id)
        sent = await failures.or_as_text(partial(self._messages.send, where, name=name), rendered)
        if latest:
            await self._messages.delete(where, latest.message_id)
        return replace(cursor, latest=Posted(sent, reposts=table.reposts))
