"""A seat's one live hand in its owner's DMs: edited while it is their newest DM, else sent anew."""

from contextlib import suppress
from functools import partial

import discord

from cogs.table import failures
from cogs.table.delivery.messages import Alert, Messages
from cogs.table.screens import private
from cogs.table.screens.context import ContextBuilder
from cogs.ui.render import Rendered, render
from engine.table.model import Person, Table
from service.people import PeopleService


class DirectMessages:
    def __init__(self, messages: Messages, contexts: ContextBuilder, people: PeopleService) -> None:
        self._messages = messages
        self._contexts = contexts
        self._people = people

    async def show(
        self,
        table: Table,
        person: Person,
        hand_id: int | None,
        name: str,
        *,
        notifies: bool,
        urgent: bool,
    ) -> int:
        """Puts the hand at the bottom of the DMs, and returns its message's id."""
        rendered, alert = await self._hand(table, person, notifies=notifies)
        channel_id = await self._people.dm_channel(person.id)
        if channel_id and hand_id and not notifies:
            newest = self._messages.newest.get(channel_id) or await self._people.last_dm(person.id)
            if hand_id >= newest and await self._edit(channel_id, hand_id, rendered, urgent):
                return hand_id
        # The stored channel is unknown to a bot whose database was another application's.
        with suppress(discord.NotFound):
            if channel_id:
                return await self._send(channel_id, rendered, name, alert, urgent)
        channel_id = await self._messages.open_dm(person.id, urgent=urgent)
        await self._people.keep_dm_channel(person.id, channel_id)
        return await self._send(channel_id, rendered, name, alert, urgent)

    async def update(self, table: Table, person: Person, hand_id: int) -> None:
        """Brings the hand up to date where it is, as when its question has closed."""
        if channel_id := await self._people.dm_channel(person.id):
            rendered, _ = await self._hand(table, person, notifies=False)
            edit = partial(self._messages.edit, channel_id, hand_id, urgent=False)
            with failures.unless_transient():
                await failures.or_as_text(edit, rendered)

    async def withdraw(self, table: Table, person_id: int, hand_id: int) -> None:
        """The hand of someone who was unseated shrinks to a line that says so."""
        if channel_id := await self._people.dm_channel(person_id):
            language = (await self._people.settings(person_id)).language or table.language
            context = self._contexts.build(table, language)
            rendered = await render(private.unseated(context), context.address)
            await self._edit(channel_id, hand_id, rendered, urgent=False)

    async def retire(self, person: Person, hand_id: int) -> None:
        if channel_id := await self._people.dm_channel(person.id):
            await self._messages.delete(channel_id, hand_id)

    async def _hand(
        self, table: Table, person: Person, *, notifies: bool
    ) -> tuple[Rendered, Alert | None]:
        context = self._contexts.build(table, person.language, table.seat_of(person.id))
        screen = await context.draw(private.hand, context, in_dm=True)
        rendered = await self._messages.render(
            screen, context.address, pictures=not person.text_mode
        )
        return rendered, Alert(private.alert(context)) if notifies else None

    async def _edit(self, channel_id: int, hand_id: int, rendered: Rendered, urgent: bool) -> bool:
        """False for a message that is gone, or too old to edit."""
        with failures.unless_transient():
            await self._messages.edit(channel_id, hand_id, rendered, urgent=urgent)
            return True
        return False

    async def _send(
        self, channel_id: int, rendered: Rendered, name: str, alert: Alert | None, urgent: bool
    ) -> int:
        send = partial(self._messages.send, channel_id, name=name, urgent=urgent, alert=alert)
        return await failures.or_as_text(send, rendered)
