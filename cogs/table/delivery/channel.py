"""The only writer of a table's public messages."""

import discord
from msgspec.structs import replace

from cogs.table import failures, places
from cogs.table.delivery.messages import Messages, nonce
from cogs.table.screens import lobby, public
from cogs.table.screens.context import ContextBuilder
from cogs.ui.render import Rendered, render
from engine.table.audiences import CHANNEL
from engine.table.model import Table
from service.tables import TableService
from storage.deliveries import ChannelCursor, Leftover, Posted


class ChannelDelivery:
    def __init__(
        self,
        client: discord.Client,
        messages: Messages,
        contexts: ContextBuilder,
        tables: TableService,
    ) -> None:
        self._client = client
        self._messages = messages
        self._contexts = contexts
        self._tables = tables

    async def show(self, table: Table, cursor: ChannelCursor) -> ChannelCursor:
        if table.cause == "gone":
            return replace(cursor, leftovers=())
        if cursor.latest and cursor.latest.reposts != table.reposts:
            cursor = replace(cursor, text_only=False)
        invited = await self._invited(table)
        pictures = not cursor.text_only and places.allows_pictures(self._client, table.channel_id)
        context = self._contexts.build(table, table.language)
        screen = lobby.screen(context, invited) if table.state is None else public.screen(context)
        rendered = await render(screen, context.address, pictures=pictures)
        try:
            return await self._put(table, cursor, rendered, invited)
        except discord.HTTPException as error:
            if not rendered.pictures or failures.is_transient(error) or error.status == 404:
                raise
        plain = await render(screen, context.address, pictures=False)
        return await self._put(table, replace(cursor, text_only=True), plain, invited)

    async def shrink(self, table: Table, leftover: Leftover) -> None:
        where, turns = table.channel_id, range(leftover.first_turn, leftover.next_turn)
        try:
            if turns:
                context = self._contexts.build(table, table.language)
                pictures = places.allows_pictures(self._client, where)
                record = public.record(context, turns)
                rendered = await render(record, context.address, pictures=pictures)
                await self._messages.edit(where, leftover.message_id, rendered, urgent=False)
            else:
                await self._messages.delete(where, leftover.message_id)
        except discord.HTTPException as error:
            if failures.is_transient(error):
                raise
        self._messages.presses.pop(leftover.message_id)

    async def _put(
        self, table: Table, cursor: ChannelCursor, rendered: Rendered, invited: list[int]
    ) -> ChannelCursor:
        latest, where = cursor.latest, table.channel_id
        urgent = any(not wait.by_computer for wait in table.waits)
        same_turn = latest is not None and latest.first_turn_shown == table.first_turn_shown
        # Where the bot may no longer post, it may still be able to say so in its last message.
        if latest and (table.cannot_be_shown or (same_turn and latest.reposts == table.reposts)):
            try:
                await self._messages.edit(where, latest.message_id, rendered, urgent=urgent)
                return cursor
            except discord.HTTPException as error:
                # Deleted, too old to edit, or in an archived thread: posting again mends all three.
                if failures.is_transient(error) or isinstance(error, discord.Forbidden):
                    raise
        if table.cannot_be_shown:
            return cursor

        pinged = (table.seats[wait.seat].person for wait in table.waits if wait.route == "ping")
        ping = [] if same_turn else invited + [person.id for person in pinged if person]
        # Not named after its turn, which may end before the send has been saved.
        name = nonce(table.id, CHANNEL, latest and latest.message_id)
        sent = await self._messages.send(where, rendered, name, urgent=urgent, ping=ping)
        cursor = replace(cursor, latest=Posted(sent, table.first_turn_shown, table.reposts))
        if latest is None:
            return cursor
        leftover = Leftover(latest.message_id, latest.first_turn_shown, table.first_turn_shown)
        return replace(cursor, leftovers=(*cursor.leftovers, leftover))

    async def _invited(self, table: Table) -> list[int]:
        if table.status != "lobby" or table.rematch_of is None:
            return []
        earlier = await self._tables.read(table.rematch_of)
        people = (seat.person for seat in earlier.seats)
        return [person.id for person in people if person and table.find(person.id) is None]
