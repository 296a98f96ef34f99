"""A person's one live private screen in a table's channel. While it is their hand, it is kept up
to date, since on a phone it hides the table. Nothing is owed this way: a token does it, or not.
"""

import asyncio
import math
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import NamedTuple

from cogs.table import failures
from cogs.table.delivery.expiring import Expiring
from cogs.table.delivery.messages import Editor, Messages
from cogs.table.screens import private
from cogs.table.screens.context import ContextBuilder
from engine.table import audiences
from engine.table.audiences import CHANNEL, SeatProgress
from engine.table.model import Table
from service.workers import Workers

# A table's id and a person's.
Key = tuple[str, int]
# No revision is new enough to be drawn over a page.
_PAGE = math.inf


class PrivateMessage(NamedTuple):
    """One that an interaction's token can change."""

    id: int
    edit: Editor
    delete: Callable[[], Awaitable[None]]


@dataclass
class Drawn:
    """What a hand was last drawn from, and how."""

    revision: int
    # Of the table's message that it was opened under.
    first_turn_shown: int
    progress: SeatProgress
    language: str
    pictures: bool
    buried: bool = False


@dataclass
class OpenScreen:
    message: PrivateMessage
    # None for a page, which is never drawn over.
    hand: Drawn | None


class PressedInDm(NamedTuple):
    message_id: int
    revision: int
    progress: SeatProgress


class KeptInDm(NamedTuple):
    """A page that outlasts its question, so that news must come beside it and not over it."""

    message_id: int
    # Until its reader turns to another screen.
    open: bool = True


class OpenHands:
    def __init__(self, contexts: ContextBuilder, messages: Messages) -> None:
        self._contexts = contexts
        self._messages = messages
        self.screens: Expiring[Key, OpenScreen] = Expiring()
        # The hand in their DMs, as the answer to their last press there left it.
        self.pressed_in_dm: Expiring[Key, PressedInDm] = Expiring()
        self.kept_in_dm: Expiring[Key, KeptInDm] = Expiring()
        # The table's count of moves after their own last one.
        self.own_moves: Expiring[Key, int] = Expiring()
        # By message id: the revision of the hand that the last press put there, or _PAGE.
        self.answered_with: Expiring[int, float] = Expiring()
        self._answers: dict[Key, asyncio.Event] = {}
        self._changed: dict[Key, Table] = {}
        self._workers: Workers[Key] = Workers(self._follow)

    async def opened(self, key: Key, screen: OpenScreen) -> None:
        """It becomes their live screen, and the one before is deleted."""
        earlier = self.screens.pop(key)
        self.screens.put(key, screen)
        if earlier and earlier.message.id != screen.message.id:
            with suppress(*failures.REQUEST_ERRORS):
                await earlier.message.delete()

    def covered(self, key: Key, message_id: int | None) -> None:
        """Another screen is taking this message's place."""
        self.answered_with.put(message_id or 0, _PAGE)
        screen, pressed = self.screens.get(key), self.pressed_in_dm.get(key)
        if screen and screen.message.id == message_id:
            self.screens.put(key, OpenScreen(screen.message, None))
        if pressed and pressed.message_id == message_id:
            self.pressed_in_dm.pop(key)
        if (kept := self.kept_in_dm.get(key)) and kept.message_id == message_id:
            self.kept_in_dm.put(key, kept._replace(open=False))

    def keep(self, key: Key, message_id: int) -> None:
        """This DM shows a page that outlasts its question."""
        self.answered_with.put(message_id, _PAGE)
        self.kept_in_dm.put(key, KeptInDm(message_id))

    def uncovered(self, message_id: int) -> None:
        """Whatever this message shows may be drawn over."""
        self.answered_with.put(message_id, 0)

    def notice(self, table: Table, owed: Sequence[int]) -> None:
        seats = (n for n in audiences.telling_order(table) if CHANNEL in owed or n in owed)
        seated = [person.id for n in seats if (person := table.seats[n].person)]
        for person_id in (*seated, *(former.person_id for former in table.formers)):
            key = (table.id, person_id)
            if key in self._answers or self.screens.get(key):
                self._changed[key] = table
                self._workers.wake(key)

    @contextmanager
    def answering(self, table_id: str, person_id: int) -> Iterator[None]:
        """While a press is being answered, this person's DM waits: the answer may say it all."""
        done = self._answers[table_id, person_id] = asyncio.Event()
        try:
            yield
        finally:
            done.set()
            if self._answers.get((table_id, person_id)) is done:
                del self._answers[table_id, person_id]

    async def once_answered(self, table_id: str, person_id: int) -> OpenScreen | None:
        if done := self._answers.get((table_id, person_id)):
            await done.wait()
        return self.screens.get((table_id, person_id))

    async def leaves_alone(self, table: Table, person_id: int, message_id: int) -> bool:
        """Whether a press has put a page on this message, or a hand as new as this table."""
        await self.once_answered(table.id, person_id)
        return (self.answered_with.get(message_id) or 0) >= table.revision

    async def shows(self, table: Table, person_id: int, due: SeatProgress) -> bool:
        """Whether their hand in the channel has their latest secret."""
        await self._workers.finished((table.id, person_id))
        screen = self.screens.get((table.id, person_id))
        return bool(screen and screen.hand and screen.hand.progress.news >= due.news)

    def moved_last(self, table: Table, person_id: int) -> bool:
        return self.own_moves.get((table.id, person_id)) == table.moves

    def forget(self, person_id: int) -> None:
        for remembered in (self.screens, self.pressed_in_dm, self.kept_in_dm, self.own_moves):
            remembered.drop_where(lambda key, _: key[1] == person_id)

    async def close(self) -> None:
        await self._workers.close()

    async def _follow(self, key: Key) -> None:
        try:
            screen, table = await self.once_answered(*key), self._changed.pop(key, None)
            if screen and screen.hand and table and table.revision > screen.hand.revision:
                await self._update(key, screen, screen.hand, table)
        except failures.REQUEST_ERRORS:
            # Most likely dismissed.
            self.screens.pop(key)
        except Exception as error:
            failures.report(key[0], "updating an open hand", error)

    async def _update(self, key: Key, screen: OpenScreen, hand: Drawn, table: Table) -> None:
        if (seat := table.find(key[1])) is None:
            self.screens.pop(key)
            await screen.message.delete()
            return
        progress = audiences.progress(table, seat)
        # Under a newer table it is out of sight, so like a DM it follows only its own seat.
        in_play = table.status == "playing" and table.venue.public
        buried = in_play and table.first_turn_shown != hand.first_turn_shown
        idle = buried and hand.buried and not table.wait_of(seat)
        unfollowed = idle or (in_play and self._messages.strain.short_of_cpu)
        racing = table.held or table.view().countdown
        if unfollowed and progress == hand.progress and not racing:
            return
        context = self._contexts.build(table, hand.language, seat)
        drawn = await context.draw(private.hand, context, followed=not buried)
        rendered = await self._messages.render(drawn, context.address, pictures=hand.pictures)
        # They may have pressed something meanwhile, and be looking at another page.
        if await self.once_answered(*key) is screen:
            if not self._messages.attachments.shows(screen.message.id, rendered):
                await failures.or_as_text(screen.message.edit, rendered)
            hand.revision, hand.progress, hand.buried = table.revision, progress, buried
