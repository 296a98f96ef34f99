"""What one seat is owed: its hand by DM, or a line in the channel when DMs will not do."""

from contextlib import suppress

import discord

from cogs.table import failures
from cogs.table.delivery.messages import Messages, nonce
from cogs.table.delivery.open_hands import OpenHands
from cogs.table.screens import private, public
from cogs.table.screens.context import ContextBuilder
from cogs.ui import threads
from cogs.ui.render import render
from engine.table import audiences
from engine.table.audiences import SeatProgress
from engine.table.model import Person, Table
from service.people import PeopleService
from service.tables import TableService
from storage.deliveries import SeatCursor


class SeatDelivery:
    def __init__(
        self,
        messages: Messages,
        contexts: ContextBuilder,
        hands: OpenHands,
        tables: TableService,
        people: PeopleService,
    ) -> None:
        self._messages = messages
        self._contexts = contexts
        self._hands = hands
        self._tables = tables
        self._people = people

    async def show(self, table: Table, seat: int, cursor: SeatCursor) -> SeatCursor:
        due, person = audiences.progress(table, seat), table.seats[seat].person
        if not person or not due.adds_to(cursor.told):
            return cursor
        hand = await self._hands.once_answered(table.id, person.id)
        warned = cursor.warned_of_closed_dms
        if not hand or not hand.in_dm or due.adds_to(hand.progress):
            warned = await self._tell(table, person, due, cursor)
        return SeatCursor(due.after(cursor.told), warned)

    async def _tell(
        self, table: Table, person: Person, due: SeatProgress, cursor: SeatCursor
    ) -> bool:
        """Returns whether the person has by now been warned that their DMs are closed."""
        seat = table.seat_of(person.id)
        wait = table.wait_of(seat)
        route = wait.route if wait and due.alert > cursor.told.alert else None
        informs = SeatProgress(due.news, 0, due.notice).adds_to(cursor.told)
        name = nonce(table.id, seat, due)
        closed = table.seats[seat].dms_closed
        if table.seats[seat].takes_dms and (informs or route == "dm"):
            closed = not await self._send_hand(table, person, name, asks=route == "dm")

        calls = route == "nudge" or (route == "dm" and (closed or not person.wants_dms))
        warns = closed and not cursor.warned_of_closed_dms
        if calls or warns:
            context = self._contexts.build(table, table.language)
            screen = public.nudge(context, seat, calls=calls, warns=warns)
            try:
                await self._messages.send(
                    table.channel_id,
                    await render(screen, context.address),
                    nonce(name, "nudge"),
                    urgent=calls,
                    ping=[person.id] if calls else [],
                )
            except discord.HTTPException as error:
                # The channel's own delivery deals with a channel that is gone or barred.
                if failures.is_transient(error):
                    raise
        return cursor.warned_of_closed_dms or warns

    async def _send_hand(self, table: Table, person: Person, name: str, *, asks: bool) -> bool:
        context = self._contexts.build(table, person.language, table.seat_of(person.id))
        rendered = await render(await threads.screens(private.hand, context), context.address)
        try:
            # The stored channel is unknown to a bot whose database was another application's.
            with suppress(discord.NotFound):
                if known := await self._people.dm_channel(person.id):
                    await self._messages.send(known, rendered, name, urgent=asks, silent=not asks)
                    return True
            opened = await self._messages.open_dm(person.id, urgent=asks)
            await self._people.keep_dm_channel(person.id, opened)
            await self._messages.send(opened, rendered, name, urgent=asks, silent=not asks)
        except discord.HTTPException as error:
            if failures.is_transient(error):
                raise
            if not isinstance(error, discord.Forbidden):
                failures.report(table.id, "sending a hand", error)
            await self._tables.note_closed_dms(table.id, person.id)
            return False
        return True
