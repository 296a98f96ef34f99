"""Each person's live hand: the private screen on which they last pressed, in the channel or in
their DMs. It follows the game through that press's token. Nothing is owed this way: once the token
has died, or after a restart, the next press makes a new one.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, MutableMapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import NamedTuple

from cogs.table import failures
from cogs.table.delivery.messages import Editor, Messages
from cogs.table.delivery.tokens import token_cache
from cogs.table.screens import private
from cogs.table.screens.context import ContextBuilder
from cogs.table.screens.layouts import Draw, layout_of
from cogs.ui.render import render
from engine.game import Refusal
from engine.table.audiences import CHANNEL, telling_order
from engine.table.model import Table
from service.workers import Workers

# A table's id and a person's.
Key = tuple[str, int]


class PrivateMessage(NamedTuple):
    """One that an interaction's token can change."""

    id: int
    edit: Editor
    # None for a DM, which the bot never deletes.
    delete: Callable[[], Awaitable[None]] | None


@dataclass
class LiveHand:
    message: PrivateMessage
    # None for a screen that does not follow the game, such as the question whether to stop. A page
    # raises Refusal once it no longer applies, and the hand takes its place.
    draw: Draw | None = None
    # The table's, when it was last drawn.
    revision: int = 0
    language: str = ""
    pictures: bool = True

    @property
    def in_dm(self) -> bool:
        return self.message.delete is None


class LiveHands:
    def __init__(self, contexts: ContextBuilder, messages: Messages) -> None:
        self._contexts = contexts
        self._messages = messages
        self._hands: MutableMapping[Key, LiveHand] = token_cache()
        self._answers: dict[Key, list[asyncio.Event]] = {}
        self._changed: dict[Key, Table] = {}
        self._workers: Workers[Key] = Workers(self._follow)

    @contextmanager
    def answering(self, key: Key) -> Iterator[None]:
        """While a press is being answered, nothing else is sent to that seat: the answer may say
        it all, and may move the live hand.
        """
        done = asyncio.Event()
        self._answers.setdefault(key, []).append(done)
        try:
            yield
        finally:
            done.set()
            self._answers[key].remove(done)
            if not self._answers[key]:
                del self._answers[key]

    async def opened(self, key: Key, hand: LiveHand) -> None:
        """It becomes the live hand. One that was open in the channel is deleted."""
        earlier, self._hands[key] = self._hands.get(key), hand
        if earlier and earlier.message.id != hand.message.id and earlier.message.delete:
            with suppress(*failures.REQUEST_ERRORS):
                await earlier.message.delete()

    def covered(self, key: Key, message: PrivateMessage) -> None:
        """This message now shows something that must not be drawn over."""
        earlier = self._hands.get(key)
        if earlier.message.id == message.id if earlier else message.delete is None:
            self._hands[key] = LiveHand(message)

    def drop(self, key: Key) -> None:
        self._hands.pop(key, None)

    def notice(self, table: Table, owed: Sequence[int]) -> None:
        if not owed:
            return
        people = (table.seats[seat].person for seat in telling_order(table))
        seated = [person.id for person in people if person]
        for person_id in (*seated, *(former.person_id for former in table.former_players)):
            key = (table.id, person_id)
            if (CHANNEL in owed or table.find(person_id) in owed) and (
                key in self._answers or key in self._hands
            ):
                self._changed[key] = table
                self._workers.wake(key)

    async def up_to_date(self, key: Key) -> LiveHand | None:
        """The live hand, once Discord has taken all that has changed. None if it has not."""
        await self._workers.finished(key)
        return await self._once_answered(key)

    def forget(self, person_id: int) -> None:
        for key in [key for key in self._hands if key[1] == person_id]:
            self.drop(key)

    async def close(self) -> None:
        await self._workers.close()

    async def _once_answered(self, key: Key) -> LiveHand | None:
        while answers := self._answers.get(key):
            await answers[0].wait()
        return self._hands.get(key)

    async def _follow(self, key: Key) -> None:
        hand, table = await self._once_answered(key), self._changed.pop(key, None)
        if not hand or not hand.draw or not table or table.revision <= hand.revision:
            return
        try:
            await self._redraw(key, hand, hand.draw, table)
        except Exception as error:
            if self._hands.get(key) is hand:
                self.drop(key)
            # Discord refuses the edit of one that was dismissed.
            if not isinstance(error, failures.REQUEST_ERRORS):
                failures.report(table.id, "updating a live hand", error)

    async def _redraw(self, key: Key, hand: LiveHand, draw: Draw, table: Table) -> None:
        seat = table.find(key[1])
        context = self._contexts.build(table, hand.language, seat)
        if seat is None:
            hand.draw, draw = None, private.unseated
        try:
            screen = await context.draw(draw, context)
        except Refusal:
            layout = layout_of(table)
            hand.draw = draw = layout.hand_in_dm if hand.in_dm else layout.hand
            screen = await context.draw(draw, context)
        rendered = await render(screen, context.address, pictures=hand.pictures)
        if await self._once_answered(key) is not hand:
            # They have pressed something meanwhile, whose answer may be older than this table.
            self._changed.setdefault(key, table)
            self._workers.wake(key)
        elif not self._messages.attachments.shows(hand.message.id, rendered):
            await failures.or_as_text(hand.message.edit, rendered)
        hand.revision = table.revision
