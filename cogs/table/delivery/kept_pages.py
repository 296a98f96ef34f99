"""Finding again, after a restart, a page in a DM that must not be drawn over."""

from collections.abc import Iterable, Iterator, Sequence

import discord

from cogs.table import failures
from cogs.table.delivery.messages import Messages
from cogs.table.delivery.open_hands import OpenHands
from cogs.table.screens.context import ContextBuilder
from cogs.ui import custom_id
from engine.table.model import Table
from service.people import PeopleService


class KeptPages:
    def __init__(
        self,
        client: discord.Client,
        messages: Messages,
        contexts: ContextBuilder,
        hands: OpenHands,
        people: PeopleService,
    ) -> None:
        self._client = client
        self._messages = messages
        self._contexts = contexts
        self._hands = hands
        self._people = people

    async def recall(self, table: Table, person_id: int, message_id: int) -> None:
        """Reads the message back, unless we know what it shows or the game keeps no page."""
        answered = self._hands.answered_with
        if table.status != "playing" or answered.get(message_id) is not None:
            return
        if not (kept := self._contexts.presenters[table.game.id].kept_page(table.view())):
            return
        shows_it = kept in _verbs_of_lists(await self._components(person_id, message_id))
        await self._hands.once_answered(table.id, person_id)
        # A press may have changed it meanwhile.
        if answered.get(message_id) is not None:
            return
        if shows_it:
            self._hands.keep((table.id, person_id), message_id)
        else:
            self._hands.uncovered(message_id)

    async def _components(self, person_id: int, message_id: int) -> Sequence[object]:
        """None of a message that is gone, or that is a hand since we have just sent it."""
        channel_id = await self._people.dm_channel(person_id)
        if channel_id and self._messages.newest.get(channel_id) != message_id:
            await self._messages.pacer.wait(urgent=True)
            with failures.unless_transient():
                channel = self._client.get_partial_messageable(channel_id)
                return (await channel.fetch_message(message_id)).components
        return ()


def _verbs_of_lists(components: Iterable[object]) -> Iterator[str]:
    for component in components:
        if isinstance(component, discord.Container | discord.ActionRow):
            yield from _verbs_of_lists(component.children)
        elif isinstance(component, discord.SelectMenu) and (
            read := custom_id.read(component.custom_id)
        ):
            yield read[1].choice.partition(":")[0]
