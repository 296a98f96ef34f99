"""The only writer of a table's public messages."""

from functools import partial

import discord
from msgspec.structs import replace

from cogs.table import channels, failures
from cogs.table.delivery.messages import Alert, Messages, nonce
from cogs.table.delivery.thread_members import add_players
from cogs.table.screens import lobby, public, signpost
from cogs.table.screens.context import ContextBuilder, ScreenContext
from cogs.ui.render import Rendered, render
from engine.table import hosts
from engine.table.audiences import CHANNEL
from engine.table.model import Person, Table
from service.tables import TableService
from storage.deliveries import ChannelCursor, Leftover, Posted, Signpost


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
        cursor = await self._show_table(table, cursor)
        if cursor.latest is None:
            return cursor
        try:
            return await self._show_signpost(table, cursor)
        except failures.REQUEST_ERRORS as error:
            # The table is what matters. Its next change tries again.
            failures.report(table.id, "pointing to its thread", error)
            return cursor

    async def _show_signpost(self, table: Table, cursor: ChannelCursor) -> ChannelCursor:
        posted = cursor.signpost
        current = posted and posted.status == table.status != "lobby"
        if table.parent_id is None or current or (posted and not posted.message_id):
            return cursor
        context = self._contexts.build(table, table.language)
        rendered = await render(signpost.screen(context), context.address)
        id = 0
        with failures.unless_transient():
            if posted:
                await self._messages.edit(
                    table.parent_id, posted.message_id, rendered, urgent=False
                )
                id = posted.message_id
            else:
                name = nonce(table.id, "signpost")
                id = await self._messages.send(table.parent_id, rendered, name, urgent=True)
        return replace(cursor, signpost=Signpost(id, table.status))

    async def _show_table(self, table: Table, cursor: ChannelCursor) -> ChannelCursor:
        if table.cause == "gone":
            return replace(cursor, leftovers=(), thread_members=())
        cursor = await self._show(table, cursor)
        members = await add_players(self._client, self._messages, table, cursor.thread_members)
        return replace(cursor, thread_members=members)

    async def _show(self, table: Table, cursor: ChannelCursor) -> ChannelCursor:
        if cursor.latest and cursor.latest.reposts != table.reposts:
            cursor = replace(cursor, text_only=False)
        invited = await self._invited(table)
        pictures = self._takes_pictures(table, cursor)
        context = self._contexts.build(table, table.language)
        screen = lobby.screen(context, invited) if table.state is None else public.screen(context)
        rendered = await self._messages.render(screen, context.address, pictures=pictures)
        alert = _alert(context, invited)
        try:
            return await self._put(table, cursor, rendered, alert)
        except discord.HTTPException as error:
            if not failures.may_be_the_picture(error, rendered):
                raise
        plain = rendered.without_pictures()
        return await self._put(table, replace(cursor, text_only=True), plain, alert)

    async def shrink(self, table: Table, leftover: Leftover, cursor: ChannelCursor) -> None:
        where, turns = table.channel_id, range(leftover.first_turn, leftover.next_turn)
        if not turns:
            await self._messages.delete(where, leftover.message_id)
            return
        context = self._contexts.build(table, table.language)
        pictures = self._takes_pictures(table, cursor)
        rendered = await self._messages.render(
            public.record(context, turns), context.address, pictures=pictures
        )
        edit = partial(self._messages.edit, where, leftover.message_id, urgent=False)
        with failures.unless_transient():
            await failures.or_as_text(edit, rendered)
        self._messages.presses.pop(leftover.message_id)

    def _takes_pictures(self, table: Table, cursor: ChannelCursor) -> bool:
        return not cursor.text_only and channels.allows_pictures(channels.of(self._client, table))

    async def _put(
        self, table: Table, cursor: ChannelCursor, rendered: Rendered, alert: Alert | None
    ) -> ChannelCursor:
        latest, where = cursor.latest, table.channel_id
        urgent = table.status == "lobby" or any(not wait.by_computer for wait in table.waits)
        same_turn = latest is not None and latest.first_turn_shown == table.first_turn_shown
        # Where the bot may no longer post, it may still be able to say so in its last message.
        edit_only = table.cannot_be_shown or table.cause == "interrupted"
        if latest and (edit_only or (same_turn and latest.reposts == table.reposts)):
            try:
                await self._messages.edit(where, latest.message_id, rendered, urgent=urgent)
                return cursor
            except discord.HTTPException as error:
                # Deleted, too old to edit, or in an archived thread: posting again mends all three.
                if failures.is_transient(error) or isinstance(error, discord.Forbidden):
                    raise
        if edit_only:
            return cursor

        handed_over = latest and latest.reposts != table.reposts == table.handed_over
        if same_turn and not (table.status == "lobby" and handed_over):
            alert = None
        # Not named after its turn, which may end before the send has been saved.
        name = nonce(table.id, CHANNEL, latest and latest.message_id)
        sent = await self._messages.send(where, rendered, name, urgent=urgent, alert=alert)
        cursor = replace(cursor, latest=Posted(sent, table.first_turn_shown, table.reposts))
        if latest is None:
            return cursor
        leftover = Leftover(latest.message_id, latest.first_turn_shown, table.first_turn_shown)
        return replace(cursor, leftovers=(*cursor.leftovers, leftover))

    async def _invited(self, table: Table) -> list[Person]:
        if table.status != "lobby" or table.rematch_of is None:
            return []
        earlier = await self._tables.read(table.rematch_of)
        people = (seat.person for seat in earlier.seats)
        return [person for person in people if person and table.find(person.id) is None]


def _alert(context: ScreenContext, invited: list[Person]) -> Alert | None:
    """For a new message of the table, if it has someone to notify."""
    if context.table.status == "lobby" and context.table.handed_over == context.table.reposts:
        host = context.table.seats[hosts.number(context.table)].person
        words = context.words("alert-new-host", title=context.words("title"))
        return Alert(words, [host.id] if host else [])
    if invited:
        return Alert(lobby.alert(context), [person.id for person in invited])
    seats = [wait.seat for wait in context.table.waits if wait.route == "ping"]
    people = (context.table.seats[seat].person for seat in seats)
    ping = [person.id for person in people if person]
    return Alert(public.alert(context, seats), ping) if ping else None
