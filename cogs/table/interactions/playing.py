"""A seated person's moves, hand, pages and forms. What they mean is up to the game's presenter."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from cogs.table.delivery.open_hands import OpenHand, OpenHands
from cogs.table.interactions.reply import FORM_TIME, Reply
from cogs.table.interactions.request import Request, Source
from cogs.table.interactions.router import Router
from cogs.table.screens import private
from cogs.table.screens.context import ContextBuilder, ScreenContext
from cogs.ui import threads
from cogs.ui.screen import BadControl, Kind
from engine.game import Refusal
from engine.table import audiences, moves
from engine.table.model import Table
from service import failures
from service.tables import TableService


class Playing:
    def __init__(self, tables: TableService, contexts: ContextBuilder, hands: OpenHands) -> None:
        self._tables = tables
        self._contexts = contexts
        self._hands = hands

    def add_to(self, router: Router) -> None:
        router.add_kinds(
            {
                Kind.MOVE: self.move,
                Kind.SECRET_MOVE: lambda request, reply: self.move(request, reply, secret=True),
                Kind.PAGE: self.page,
                Kind.FORM: self.form,
                Kind.HAND: self.hand,
            }
        )
        router.add_verbs(Kind.TABLE, {"resume": self.resume})

    async def move(self, request: Request, reply: Reply, *, secret: bool = False) -> None:
        def choose(table: Table, seat: int) -> Any:
            presenter = self._contexts.presenters[table.game.id]
            reply.words = presenter.words(request.language)
            with _reading_a_choice(table.id):
                return presenter.action(table.view(seat), request.choice, request.picks)

        question = request.address.question
        with self._hands.answering(request.table_id, request.person.id):
            try:
                table = await self._tables.play(request.table_id, request, question, choose)
            except Refusal as refusal:
                await self._refresh_if_outdated(request, reply, refusal)
                raise
            if secret or request.source is not Source.PUBLIC:
                await self._show_hand(request, reply, table)
            else:
                reply.lend_to_table()

    async def hand(self, request: Request, reply: Reply) -> None:
        with self._hands.answering(request.table_id, request.person.id):
            table = await self._tables.arrive(request.table_id, request)
            await self._show_hand(request, reply, table)

    async def page(self, request: Request, reply: Reply) -> None:
        # The page is about to take the hand's place, which must not be drawn over it.
        self._hands.shown.pop((request.table_id, request.person.id))
        context = self._context(
            request, reply, await self._tables.arrive(request.table_id, request)
        )
        if (page := context.presenter.page) is None:
            raise BadControl
        with _reading_a_choice(request.table_id):
            blocks = await threads.screens(page, context.scene, request.choice, request.picks)
        await reply.show(private.page(context, blocks), context.address)

    async def form(self, request: Request, reply: Reply) -> None:
        reply.expect_form()
        async with asyncio.timeout(FORM_TIME):
            table = await self._tables.read(request.table_id, request)
            context = self._context(request, reply, table)
            if (form := context.presenter.form) is None:
                raise BadControl
            with _reading_a_choice(table.id):
                asked = await threads.screens(form, context.scene, request.choice)
        await reply.ask(asked, context.address)
        if table.seats[table.seat_of(request.person.id)].away or table.status == "paused":
            # Opening a form is a press too, and only now may it wait its turn.
            await self._tables.arrive(table.id, request)

    async def resume(self, request: Request, reply: Reply) -> None:
        table = await self._tables.arrive(request.table_id, request)
        table.seat_of(request.person.id)
        if table.status == "paused":
            raise Refusal("contenders-away")
        reply.lend_to_table()

    def _context(self, request: Request, reply: Reply, table: Table) -> ScreenContext:
        seat = moves.seat_answering(table, request.person.id, request.address.question)
        context = self._contexts.build(table, request.language, seat)
        reply.words = context.words
        return context

    async def _refresh_if_outdated(self, request: Request, reply: Reply, refusal: Refusal) -> None:
        """An old hand becomes the current one, so that the next press works."""
        old_hand = request.source in (Source.EPHEMERAL, Source.DIRECT_MESSAGE)
        if old_hand and refusal.reason in ("outdated", "timed-out", "game-over"):
            await self._show_hand(request, reply, await self._tables.read(request.table_id))

    async def _show_hand(self, request: Request, reply: Reply, table: Table) -> None:
        person_id = request.person.id
        seat, turn = table.seat_of(person_id), table.view().turn
        context = self._contexts.build(table, request.language, seat)
        editor = await reply.show(await threads.screens(private.hand, context), context.address)
        shown = OpenHand(
            person_id,
            editor,
            audiences.progress(table, seat),
            turn,
            (table.moves, table.status),
            request.language,
            request.source is Source.DIRECT_MESSAGE,
            request.pictures,
        )
        self._hands.shown.put((table.id, person_id), shown)


@contextmanager
def _reading_a_choice(table_id: str) -> Iterator[None]:
    """A presenter may raise these for an unknown control. They may as well be its own fault."""
    try:
        yield
    except (KeyError, IndexError, ValueError) as error:
        failures.report(table_id, "reading a control", error, level=logging.WARNING)
        raise BadControl from None
