"""What one seat is owed: its hand by DM, and a line in the channel when a DM will not do."""

from contextlib import suppress

import discord
from msgspec.structs import replace

from cogs.table import failures
from cogs.table.delivery.direct_messages import DirectMessages
from cogs.table.delivery.kept_pages import KeptPages
from cogs.table.delivery.messages import Alert, Messages, nonce
from cogs.table.delivery.open_hands import OpenHands
from cogs.table.screens import public
from cogs.table.screens.context import ContextBuilder
from cogs.ui.render import render
from engine.table import audiences
from engine.table.audiences import SeatProgress
from engine.table.model import Person, Table
from service.failures import Unreachable
from service.tables import TableService
from storage.deliveries import Nudge, SeatCursor


class SeatDelivery:
    def __init__(
        self,
        messages: Messages,
        contexts: ContextBuilder,
        dms: DirectMessages,
        hands: OpenHands,
        pages: KeptPages,
        tables: TableService,
    ) -> None:
        self._messages = messages
        self._contexts = contexts
        self._dms = dms
        self._hands = hands
        self._pages = pages
        self._tables = tables

    async def show(self, table: Table, seat: int, cursor: SeatCursor) -> SeatCursor:
        due, person = audiences.progress(table, seat), table.seats[seat].person
        if not person:
            await self._withdraw(table, seat, cursor)
            return replace(await self._clear_nudge(table, cursor), told=due, hand_id=None)
        if cursor.newcomer is not None and cursor.hand_id is None:
            # A newcomer's cursor starts blank. Until it is saved, the stored one is the leaver's.
            stored = await self._tables.cursor(table.id, seat, SeatCursor)
            if stored.newcomer != cursor.newcomer:
                # Trouble with the leaver's DMs must not keep the newcomer from their hand.
                with suppress(*failures.REQUEST_ERRORS):
                    await self._withdraw(table, seat, stored)
        await self._hands.once_answered(table.id, person.id)
        wait, told = table.wait_of(seat), cursor.told
        route = wait.route if wait and due.alert not in (0, told.alert) else None
        if cursor.nudge and cursor.nudge.about != (due.alert, due.asked):
            cursor = await self._clear_nudge(table, cursor)

        by_dm = table.seats[seat].takes_dms
        if by_dm:
            try:
                cursor = await self._by_dm(table, person, due, cursor, notifies=route == "dm")
            except failures.REQUEST_ERRORS as error:
                by_dm, cursor = False, await self._dm_failed(table, person, due, cursor, error)
        in_channel = False if by_dm else await self._hands.shows(table, person.id, due)
        # Without DMs, a secret that others' moves brought would otherwise go unseen.
        secret = not by_dm and not wait and self._others_brought_news(table, person, due, told)
        missed = secret and (table.pace == "relaxed" or not in_channel)
        if route == "nudge" or (route == "dm" and not by_dm) or missed:
            cursor = await self._nudge(table, person, due, cursor)
        if wait and wait.lapse is not None and (by_dm or in_channel):
            await self._tables.note_reached(table.id, seat, wait.question)
        return replace(cursor, told=due.after(told))

    async def _withdraw(self, table: Table, seat: int, cursor: SeatCursor) -> None:
        """Nothing says which of a seat's newcomers a hand is of, but only their DM has it."""
        for former in table.formers:
            if cursor.hand_id and (former.seat, former.rated) == (seat, cursor.newcomer is None):
                await self._dms.withdraw(table, former.person_id, cursor.hand_id)

    def _others_brought_news(
        self, table: Table, person: Person, due: SeatProgress, told: SeatProgress
    ) -> bool:
        after_the_deal = table.moves > 0 and due.news > told.news
        return after_the_deal and not self._hands.moved_last(table, person.id)

    async def _by_dm(
        self, table: Table, person: Person, due: SeatProgress, cursor: SeatCursor, *, notifies: bool
    ) -> SeatCursor:
        told, old, key = cursor.told, cursor.hand_id, (table.id, person.id)
        pressed = self._hands.pressed_in_dm.get(key)
        if pressed and old in (None, pressed.message_id) and pressed.progress == due:
            # The answer to their own press has said it all.
            return replace(cursor, hand_id=pressed.message_id)
        if pressed and pressed.revision < table.revision:
            # That answer is about to be drawn over, and the same progress may come round again.
            self._hands.pressed_in_dm.pop(key)
        if await self._keeps_page(table, person, old):
            old = None
        asks = due.asked not in (0, told.asked)
        if notifies or asks or due.informs(told):
            name = nonce(table.id, person.id, cursor.hand_id)
            # A question that notifies nobody is also on the table, so it can wait.
            urgent = notifies or (due.asked != 0 and due.news > told.news)
            # Past its capacity, the bot keeps that line for tables.
            urgent = urgent and not self._messages.strain.dms_wait
            new = await self._dms.show(table, person, old, name, notifies=notifies, urgent=urgent)
            if old and new != old:
                await self._dms.retire(person, old)
            return replace(cursor, hand_id=new)
        if old and due.question != told.question:
            await self._dms.update(table, person, old)
        return cursor

    async def _keeps_page(self, table: Table, person: Person, hand_id: int | None) -> bool:
        """Whether their hand's message shows a page that must stay. One left behind is deleted."""
        key = (table.id, person.id)
        if hand_id:
            await self._pages.recall(table, person.id, hand_id)
        if (kept := self._hands.kept_in_dm.get(key)) is None:
            return False
        if kept.open and table.status == "playing":
            return kept.message_id == hand_id
        self._hands.kept_in_dm.pop(key)
        if kept.message_id != hand_id:
            await self._dms.retire(person, kept.message_id)
        return False

    async def _dm_failed(
        self, table: Table, person: Person, due: SeatProgress, cursor: SeatCursor, error: Exception
    ) -> SeatCursor:
        if not isinstance(error, discord.Forbidden):
            failures.report(table.id, "sending a hand", error)
        if failures.is_transient(error):
            # The DM stays owed, and will come in silence. Their clock runs, so they hear at once.
            wait = table.wait_of(table.seat_of(person.id))
            if wait and due.alert not in (0, cursor.told.alert):
                cursor = await self._nudge(table, person, due, cursor)
                cursor = replace(cursor, told=replace(cursor.told, alert=due.alert))
            raise Unreachable(cursor) from error
        await self._tables.note_closed_dms(table.id, person.id)
        if not cursor.warned_of_closed_dms:
            context = self._contexts.build(table, table.language)
            screen = public.closed_dms(context, table.seat_of(person.id))
            name = nonce(table.id, person.id, "closed")
            with failures.unless_transient():
                rendered = await render(screen, context.address)
                await self._messages.send(table.channel_id, rendered, name, urgent=False)
        return replace(cursor, warned_of_closed_dms=True)

    async def _nudge(
        self, table: Table, person: Person, due: SeatProgress, cursor: SeatCursor
    ) -> SeatCursor:
        cursor = await self._clear_nudge(table, cursor)
        context = self._contexts.build(table, table.language)
        words, screen = public.nudge(context, table.seat_of(person.id))
        rendered, name = await render(screen, context.address), nonce(table.id, person.id, due)
        # The channel's own delivery deals with a channel that is gone or barred.
        with failures.unless_transient():
            alert = Alert(words, [person.id])
            id = await self._messages.send(
                table.channel_id, rendered, name, urgent=True, alert=alert
            )
            return replace(cursor, nudge=Nudge(id, (due.alert, due.asked)))
        return cursor

    async def _clear_nudge(self, table: Table, cursor: SeatCursor) -> SeatCursor:
        if cursor.nudge:
            await self._messages.delete(table.channel_id, cursor.nudge.message_id)
        return replace(cursor, nudge=None)
