"""Keeps an open ephemeral hand up to date until the turn ends: on a phone it hides the table."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

import discord

from cogs.table import failures
from cogs.table.delivery.expiring import Expiring
from cogs.table.delivery.messages import Editor
from cogs.table.screens import private
from cogs.table.screens.context import ContextBuilder
from cogs.ui import threads
from cogs.ui.render import render
from engine.table.audiences import CHANNEL, SeatProgress
from engine.table.model import Status, Table
from service.workers import Workers

# A table's id and a person's.
Key = tuple[str, int]


@dataclass
class OpenHand:
    """The hand that a person last had on their screen."""

    person_id: int
    edit: Editor
    progress: SeatProgress
    # The game's turn, and the table's count of moves and status, when it was drawn.
    turn: int
    drawn_at: tuple[int, Status]
    language: str
    in_dm: bool
    pictures: bool


class OpenHands:
    def __init__(self, contexts: ContextBuilder) -> None:
        self._contexts = contexts
        self.shown: Expiring[Key, OpenHand] = Expiring()
        self._answers: dict[Key, asyncio.Event] = {}
        self._changed: dict[Key, Table] = {}
        self._workers: Workers[Key] = Workers(self._follow)

    def notice(self, table: Table, owed: Sequence[int]) -> None:
        for number, seat in enumerate(table.seats):
            if seat.person and (CHANNEL in owed or number in owed):
                self._changed[table.id, seat.person.id] = table
                self._workers.wake((table.id, seat.person.id))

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

    async def once_answered(self, table_id: str, person_id: int) -> OpenHand | None:
        if done := self._answers.get((table_id, person_id)):
            await done.wait()
        return self.shown.get((table_id, person_id))

    async def close(self) -> None:
        await self._workers.close()

    async def _follow(self, key: Key) -> None:
        try:
            hand, table = await self.once_answered(*key), self._changed.pop(key, None)
            if hand and table and not hand.in_dm:
                await self._update(key, hand, table)
        except discord.HTTPException:
            # Most likely dismissed. Nothing is owed this way, so nothing is lost.
            self.shown.pop(key)
        except Exception as error:
            failures.report(key[0], "updating an open hand", error)

    async def _update(self, key: Key, hand: OpenHand, table: Table) -> None:
        seat, now = table.find(hand.person_id), (table.moves, table.status)
        if table.moves < hand.drawn_at[0] or now == hand.drawn_at:
            return
        if seat is None or table.view().turn != hand.turn:
            self.shown.pop(key)
            return
        context = self._contexts.build(table, hand.language, seat)
        screen = await threads.screens(private.hand, context)
        rendered = await render(screen, context.address, pictures=hand.pictures)
        # They may have pressed something meanwhile, and be looking at another page.
        if await self.once_answered(*key) is hand:
            hand.drawn_at = now
            await hand.edit(rendered)
