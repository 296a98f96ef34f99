"""Moves, hands, pages and forms. What they mean is up to the game's presenter."""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from functools import partial
from typing import Any

from cogs.table.interactions.hands import Hands
from cogs.table.interactions.reply import FORM_TIME, Reply
from cogs.table.interactions.request import Request, Source
from cogs.table.interactions.router import Router
from cogs.table.interactions.watchers import Watchers
from cogs.table.presenter import Picks
from cogs.table.screens import private
from cogs.table.screens.context import ContextBuilder
from cogs.ui.screen import BadControl, Kind
from engine.game import Refusal
from engine.table import moves
from engine.table.audiences import CHANNEL
from engine.table.model import Table
from service import failures
from service.tables import TableService
from storage.deliveries import ChannelCursor

_OUTDATED = ("outdated", "timed-out", "game-over")
# These would be said to the player who is awaited too.
_NOT_ABOUT_THE_PRESSER = (*_OUTDATED, "bad-control", "no-table")


class Playing:
    def __init__(
        self, tables: TableService, contexts: ContextBuilder, hands: Hands, watchers: Watchers
    ) -> None:
        self._tables = tables
        self._contexts = contexts
        self._hands = hands
        self._watchers = watchers

    def add_to(self, router: Router) -> None:
        router.add_kinds(
            {
                Kind.MOVE: self.move,
                Kind.SECRET_MOVE: partial(self.move, secret=True),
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

        async with self._explaining(request, reply):
            question = request.address.question
            table = await self._tables.play(request.table_id, request, question, choose)
            self._hands.note_move(request, table)
            if page := self._contexts.presenters[table.game.id].page_after(request.choice):
                await self._show_page(request, reply, table, page, {})
            elif not table.venue.public and request.source is Source.COMMAND:
                game = (await self._tables.cursor(table.id, CHANNEL, ChannelCursor)).latest
                await self._hands.point_to_game(
                    request, reply, table, game.message_id if game else 0
                )
            elif secret or request.source is not Source.PUBLIC:
                await self._hands.show_hand(request, reply, table)
            else:
                reply.lend_to_table()

    async def hand(self, request: Request, reply: Reply) -> None:
        async with self._explaining(request, reply):
            table = await self._tables.arrive(request.table_id, request)
            if _watches(request, table):
                await self._watchers.show_hand(request, reply, table)
                return
            _require_addressee(request, table)
            await self._hands.show_hand(request, reply, table)

    async def page(self, request: Request, reply: Reply) -> None:
        async with self._explaining(request, reply):
            table = await self._tables.arrive(request.table_id, request)
            if _watches(request, table):
                await self._watchers.show_page(request, reply, table)
                return
            moves.seat_answering(table, request.person.id, request.address.question)
            _require_addressee(request, table)
            await self._show_page(request, reply, table, request.choice, request.picks)

    async def form(self, request: Request, reply: Reply) -> None:
        reply.expect_form()
        async with asyncio.timeout(FORM_TIME):
            table = await self._tables.read(request.table_id, request)
            moves.seat_answering(table, request.person.id, request.address.question)
            context = self._hands.context(request, reply, table)
            if (form := context.presenter.form) is None:
                raise BadControl
            with _reading_a_choice(table.id):
                asked = await context.draw(form, context.scene, request.choice)
        await reply.ask(asked, context.address)
        # Opening a form is a press too, and only now may it wait its turn.
        await self._tables.arrive(table.id, request)

    async def resume(self, request: Request, reply: Reply) -> None:
        table = await self._tables.arrive(request.table_id, request)
        table.seat_of(request.person.id)
        if table.status == "paused":
            raise Refusal("contenders-away")
        reply.lend_to_table()

    async def _show_page(
        self, request: Request, reply: Reply, table: Table, choice: str, picks: Picks
    ) -> None:
        context = self._hands.context(request, reply, table)
        if (page := context.presenter.page) is None:
            raise BadControl
        with _reading_a_choice(table.id):
            blocks = await context.draw(page, context.scene, choice, picks)
        await self._hands.show_page(request, reply, context, private.page(context, blocks))

    @asynccontextmanager
    async def _explaining(self, request: Request, reply: Reply) -> AsyncIterator[None]:
        """Adds to a refusal: an old hand becomes the current one, so that the next press works, and
        a bystander at the table hears whose question it is.
        """
        reply.spare_requests()
        with self._hands.answering(request):
            try:
                yield
            except Refusal as refusal:
                if request.source is Source.PUBLIC:
                    if refusal.reason not in _NOT_ABOUT_THE_PRESSER:
                        await self._name_the_awaited(request, reply, refusal)
                elif request.source is not Source.COMMAND and refusal.reason in _OUTDATED:
                    table = await self._tables.read(request.table_id)
                    await self._hands.show_hand(request, reply, table)
                raise

    async def _name_the_awaited(self, request: Request, reply: Reply, refusal: Refusal) -> None:
        table = await self._tables.read(request.table_id)
        awaited = [wait.seat for wait in table.waits]
        if request.address.question and awaited and table.find(request.person.id) not in awaited:
            names = self._hands.context(request, reply, table).names(awaited)
            said_already = refusal.reason == "not-your-turn"
            raise Refusal("not-your-question", names=names) from None if said_already else refusal


def _watches(request: Request, table: Table) -> bool:
    """A button that belongs to a question is a player's, whoever presses it."""
    return table.find(request.person.id) is None and request.address.question is None


def _require_addressee(request: Request, table: Table) -> None:
    """A button of the table that belongs to its question is for those who are asked."""
    seat, question = table.seat_of(request.person.id), table.view().question
    asks = request.source is Source.PUBLIC and request.address.question == question
    if asks and table.waits and not table.wait_of(seat):
        raise Refusal("not-your-turn")


@contextmanager
def _reading_a_choice(table_id: str) -> Iterator[None]:
    """A presenter may raise these for an unknown control. They may as well be its own fault."""
    try:
        yield
    except (KeyError, IndexError, ValueError) as error:
        failures.report(table_id, "reading a control", error, level=logging.WARNING)
        raise BadControl from None
