"""What one seat is owed: a DM with its secrets and its question, and a notification if its person
is not looking. Where a DM will not do, a line in the channel mentions them.
"""

import discord
from msgspec.structs import replace

from cogs.table import failures
from cogs.table.delivery.direct_messages import DirectMessages
from cogs.table.delivery.live_hands import LiveHands
from cogs.table.delivery.messages import Messages, nonce
from cogs.table.screens import notifications
from cogs.table.screens.context import ContextBuilder
from cogs.ui.render import render
from engine.table import audiences
from engine.table.audiences import SeatProgress
from engine.table.model import Person, Table
from service.failures import Unreachable
from service.tables import TableService
from storage.deliveries import SeatCursor


class SeatDelivery:
    def __init__(
        self,
        messages: Messages,
        contexts: ContextBuilder,
        dms: DirectMessages,
        hands: LiveHands,
        tables: TableService,
    ) -> None:
        self._messages = messages
        self._contexts = contexts
        self._dms = dms
        self._hands = hands
        self._tables = tables

    async def show(self, table: Table, seat: int, cursor: SeatCursor) -> SeatCursor:
        due, person = audiences.progress(table, seat), table.seats[seat].person
        if due is None or due.question is None or due.question != cursor.notified:
            cursor = await self._without_mention(table, cursor)
        if due is None or person is None:
            return cursor
        cursor = cursor.for_owner(table.seats[seat])

        hand = await self._hands.up_to_date((table.id, person.id))
        if hand and hand.in_dm != cursor.plays_in_dm:
            closed = cursor.dms_closed and not hand.in_dm
            cursor = replace(cursor, plays_in_dm=hand.in_dm, dms_closed=closed)
        # Whether their live hand shows all this already.
        shown = bool(hand and hand.draw)
        attentive = audiences.is_attentive(table, seat, self._contexts.clock.now())
        notify = _must_notify(due, cursor, attentive)
        # At a live table, a reminder goes where they are playing.
        dm_notifies = notify and (not due.reminded or _follows_by_dm(table, cursor))
        carried = shown and cursor.plays_in_dm
        needs_dm = dm_notifies or (not carried and _has_news(table, due, cursor, shown))

        sent, trouble = False, None
        if needs_dm and person.wants_dms and not cursor.dms_closed:
            try:
                await self._send_dm(table, person, due, cursor, notify=dm_notifies)
                sent = True
            except (Unreachable, *failures.REQUEST_ERRORS) as error:
                trouble = failures.retry_for(table.id, "sending a DM", error)
                cursor = cursor if trouble else await self._refused(table, seat, cursor, error)

        unseen = cursor.told and due.news > cursor.told.news and not sent and not shown
        if unseen and table.wait_of(seat):
            await self._tables.cancel_auto_move(table.id, seat)
        if (notify and not (sent and dm_notifies)) or (unseen and not attentive and not trouble):
            cursor = await self._mention(table, person, due, cursor)
        cursor = replace(cursor, notified=due.question, reminded=due.reminded)
        if trouble:
            # The DM stays owed, and will come in silence.
            raise Unreachable(trouble.retry_after, cursor)
        return replace(cursor, told=_told(due, cursor.told))

    async def _send_dm(
        self, table: Table, person: Person, due: SeatProgress, cursor: SeatCursor, *, notify: bool
    ) -> None:
        context = self._contexts.build(table, person.language, table.seat_of(person.id))
        screen = await context.draw(notifications.direct_message, context, due, cursor.told)
        rendered = await render(screen, context.address, pictures=not person.text_mode)
        await self._dms.send(person.id, rendered, nonce(table.id, person.id, due), notify=notify)

    async def _refused(
        self, table: Table, seat: int, cursor: SeatCursor, error: Exception
    ) -> SeatCursor:
        """No more DMs are tried at this table, since Discord holds refusals against the bot."""
        theirs = isinstance(error, discord.HTTPException) and error.code in failures.DMS_CLOSED
        if theirs and not cursor.warned_of_closed_dms:
            context = self._contexts.build(table, table.language)
            rendered = await render(notifications.closed_dms(context, seat), context.address)
            with failures.unless_transient():
                await self._messages.send(
                    table.channel_id, rendered, nonce(table.id, seat, "closed")
                )
            cursor = replace(cursor, warned_of_closed_dms=True)
        return replace(cursor, dms_closed=True)

    async def _mention(
        self, table: Table, person: Person, due: SeatProgress, cursor: SeatCursor
    ) -> SeatCursor:
        cursor = await self._without_mention(table, cursor)
        context = self._contexts.build(table, table.language)
        screen = notifications.mention(context, table.seat_of(person.id))
        rendered, name = await render(screen, context.address), nonce(table.id, person.id, due, "@")
        # The channel's own delivery deals with a channel that is gone or barred.
        with failures.unless_transient():
            id = await self._messages.send(table.channel_id, rendered, name, notify=True)
            return replace(cursor, mention_id=id)
        return cursor

    async def _without_mention(self, table: Table, cursor: SeatCursor) -> SeatCursor:
        if cursor.mention_id:
            await self._messages.delete(table.channel_id, cursor.mention_id)
        return replace(cursor, mention_id=None)


def _must_notify(due: SeatProgress, cursor: SeatCursor, attentive: bool) -> bool:
    """Once for a question, unless they are looking, and once more halfway through its time."""
    if due.question is None:
        return False
    if due.question == cursor.notified:
        return due.reminded and not cursor.reminded
    return due.reminded or not attentive


def _follows_by_dm(table: Table, cursor: SeatCursor) -> bool:
    return table.pace == "relaxed" or cursor.plays_in_dm


def _has_news(table: Table, due: SeatProgress, cursor: SeatCursor, shown: bool) -> bool:
    """Whether there is something to send that needs no notification."""
    if (told := cursor.told) is None:
        return True
    # The next step of a turn that they are playing in their hand is no news.
    in_mid_turn = shown and told.question is not None
    asked = due.question not in (None, told.question) and not in_mid_turn
    secret_or_notice = due.news > told.news or due.notice not in (None, told.notice)
    return secret_or_notice or (asked and _follows_by_dm(table, cursor))


def _told(due: SeatProgress, before: SeatProgress | None) -> SeatProgress:
    if before is None:
        return due
    # Each press tries a blocked table again, and once is enough to hear that it failed.
    notice = due.notice or ("blocked" if before.notice == "blocked" else None)
    return replace(due, news=max(due.news, before.news), notice=notice)
