"""The only writer of a table's public messages."""

from functools import partial

import discord
from msgspec.structs import replace

from cogs.table import channels, failures
from cogs.table.delivery.messages import Messages, nonce
from cogs.table.screens import lobby, notifications, public
from cogs.table.screens.context import ContextBuilder, ScreenContext
from cogs.ui.render import Rendered, render
from cogs.ui.screen import Screen
from engine.table import audiences, hosts
from engine.table.audiences import CHANNEL
from engine.table.model import Person, Table
from service.tables import TableService
from storage.deliveries import ChannelCursor, Leftover, Posted, ThreadLink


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
            cursor = replace(cursor, leftovers=())
        else:
            cursor = await self._show_table(table, cursor)
        if cursor.latest is None:
            return cursor
        try:
            return await self._show_thread_link(table, cursor)
        except failures.REQUEST_ERRORS as error:
            # The table is what matters. Its next change tries again.
            failures.report(table.id, "pointing to its thread", error)
            return cursor

    async def shrink(self, table: Table, leftover: Leftover, cursor: ChannelCursor) -> None:
        where, turns = table.channel_id, range(leftover.first_turn, leftover.next_turn)
        if not turns:
            await self._messages.delete(where, leftover.message_id)
            return
        context = self._contexts.build(table, table.language)
        pictures = self._takes_pictures(table, cursor)
        rendered = await render(public.record(context, turns), context.address, pictures=pictures)
        edit = partial(self._messages.edit, where, leftover.message_id)
        with failures.unless_transient():
            await failures.or_as_text(edit, rendered)
        self._messages.presses.pop(leftover.message_id, None)

    async def _show_table(self, table: Table, cursor: ChannelCursor) -> ChannelCursor:
        if cursor.latest and cursor.latest.reposts != table.reposts:
            cursor = replace(cursor, text_only=False)
        context = self._contexts.build(table, table.language)
        invited, first_turn = await self._invited(table), _first_turn(table, cursor.latest)
        cursor = await self._mention(table, context, cursor, invited)
        if table.state is None:
            screen = lobby.screen(context, invited)
        else:
            screen = public.screen(context, first_turn)
        pictures = self._takes_pictures(table, cursor)
        rendered = await render(screen, context.address, pictures=pictures)
        try:
            return await self._put(table, cursor, rendered, first_turn)
        except discord.HTTPException as error:
            if not failures.may_be_the_picture(error, rendered):
                raise
        in_words = rendered.without_pictures()
        return await self._put(table, replace(cursor, text_only=True), in_words, first_turn)

    async def _put(
        self, table: Table, cursor: ChannelCursor, rendered: Rendered, first_turn: int
    ) -> ChannelCursor:
        latest, where = cursor.latest, table.channel_id
        # Where the bot may no longer post, it may still be able to say so in its last message.
        edit_only = table.cannot_be_shown or table.cause == "interrupted"
        if latest and (
            edit_only or (latest.first_turn, latest.reposts) == (first_turn, table.reposts)
        ):
            with failures.unless_posting_again_mends():
                await self._messages.edit(where, latest.message_id, rendered)
                return cursor
        if edit_only:
            return cursor

        # Not named after its turn, which may end before the send has been saved.
        name = nonce(table.id, CHANNEL, latest and latest.message_id)
        sent = await self._messages.send(where, rendered, name)
        posted = Posted(sent, first_turn, table.reposts, _is_a_computers_turn(table))
        left = [Leftover(latest.message_id, latest.first_turn, first_turn)] if latest else []
        return replace(cursor, latest=posted, leftovers=(*cursor.leftovers, *left))

    async def _mention(
        self, table: Table, context: ScreenContext, cursor: ChannelCursor, invited: list[Person]
    ) -> ChannelCursor:
        """The table itself is silent, so whatever must reach someone is a line above it."""

        async def say(screen: Screen, *name: object, notify: bool = True) -> None:
            rendered = await render(screen, context.address)
            with failures.unless_transient():
                await self._messages.send(
                    table.channel_id, rendered, nonce(table.id, *name), notify=notify
                )

        if invited and cursor.latest is None:
            await say(notifications.invitation(context, invited), "invitation")
        if table.status == "lobby":
            number = hosts.number(table)
            host, now = table.seats[number].arrival, self._contexts.clock.now()
            if cursor.host not in (None, host) and not audiences.is_attentive(table, number, now):
                await say(notifications.new_host(context), "host", host, table.reposts)
            return replace(cursor, host=host)
        just_begun = table.status == "playing" and cursor.latest and not cursor.latest.first_turn
        if just_begun and channels.is_thread(self._client, table):
            await say(notifications.thread_players(context), "players", notify=False)
        return cursor

    async def _show_thread_link(self, table: Table, cursor: ChannelCursor) -> ChannelCursor:
        posted = cursor.thread_link
        current = posted and posted.status == table.status != "lobby"
        if table.parent_id is None or current or (posted and not posted.message_id):
            return cursor
        context = self._contexts.build(table, table.language)
        rendered = await render(public.thread_link(context), context.address)
        id = 0
        with failures.unless_transient():
            if posted:
                await self._messages.edit(table.parent_id, posted.message_id, rendered)
                id = posted.message_id
            else:
                id = await self._messages.send(table.parent_id, rendered, nonce(table.id, "link"))
        return replace(cursor, thread_link=ThreadLink(id, table.status))

    def _takes_pictures(self, table: Table, cursor: ChannelCursor) -> bool:
        return not cursor.text_only and channels.allows_pictures(channels.of(self._client, table))

    async def _invited(self, table: Table) -> list[Person]:
        if table.status != "lobby" or table.rematch_of is None:
            return []
        earlier = await self._tables.read(table.rematch_of)
        people = (seat.person for seat in earlier.seats)
        return [person for person in people if person and table.find(person.id) is None]


def _first_turn(table: Table, latest: Posted | None) -> int:
    """The first turn that the table's message should cover. A change of it posts a new one."""
    if table.state is None:
        return 0
    turn, shown = table.view().turn, latest.first_turn if latest else 0
    if table.interlude_until is not None:
        return shown or turn
    if table.status == "over":
        return turn + 1
    computers_again = latest and latest.computers and _is_a_computers_turn(table)
    return shown if shown and (table.variant.one_message or computers_again) else turn


def _is_a_computers_turn(table: Table) -> bool:
    player = None if table.state is None else table.view().player
    return player is not None and not table.seats[player].present
