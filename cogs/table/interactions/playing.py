"""Moves, hands, pages and forms. What they mean is up to the game's presenter."""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import Any

from cogs.table.interactions.private_screens import PrivateScreens
from cogs.table.interactions.reply import FORM_TIME, Reply
from cogs.table.interactions.request import Request, Source
from cogs.table.interactions.router import Router
from cogs.table.interactions.watchers import Watchers
from cogs.table.presenter import Picks
from cogs.table.screens import private
from cogs.table.screens.context import ContextBuilder, ScreenContext
from cogs.table.screens.layouts import layout_of
from cogs.ui.custom_id import Address
from cogs.ui.screen import BadControl, Kind, Screen
from engine.game import Refusal
from engine.table import moves
from engine.table.model import Table
from service import failures
from service.tables import TableService

_OUTDATED = ("outdated", "timed-out", "game-over")
# These would be said to the player who is awaited too.
_NOT_ABOUT_THE_PRESSER = (*_OUTDATED, "bad-control", "no-table")


class Playing:
    def __init__(
        self,
        tables: TableService,
        contexts: ContextBuilder,
        screens: PrivateScreens,
        watchers: Watchers,
    ) -> None:
        self._tables = tables
        self._contexts = contexts
        self._screens = screens
        self._watchers = watchers

    def add_to(self, router: Router) -> None:
        self._router = router
        router.on_unknown_control = self._show_current_hand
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
        waits = []

        def choose(table: Table, seat: int) -> Any:
            presenter = self._contexts.presenters[table.game.id]
            reply.words = presenter.words(request.language)
            waits.append(table.wait_of(seat))
            with _reading_a_choice(table.id):
                return presenter.action(
                    table.view(seat), request.choice, self._picks(request, table)
                )

        async with self._explaining(request, reply):
            question = request.address.question
            table = await self._tables.play(request.table_id, request, question, choose)
            if waits != [table.wait_of(table.seat_of(request.person.id))]:
                # Someone who answers what the table is waiting for is playing, however fast.
                self._router.pardon(request.person.id)
            if page := self._contexts.presenters[table.game.id].page_after(request.choice):
                await self._show_page(
                    replace(request, address=Address(table.id)), reply, table, page, {}
                )
            elif request.source is Source.COMMAND and (receipt := layout_of(table).receipt):
                context = self._screens.context(request, reply, table)
                await self._screens.show_once(request, reply, context, receipt(context))
            elif secret or request.source is not Source.PUBLIC:
                await self._screens.show_hand(request, reply, table)
            else:
                reply.lend_to_table()

    async def hand(self, request: Request, reply: Reply) -> None:
        async with self._explaining(request, reply):
            table = await self._tables.arrive(request.table_id, request)
            if _watches(request, table):
                await self._watchers.show_hand(request, reply, table)
                return
            _require_addressee(request, table)
            await self._screens.show_hand(request, reply, table)

    async def page(self, request: Request, reply: Reply) -> None:
        async with self._explaining(request, reply):
            table = await self._tables.arrive(request.table_id, request)
            if _watches(request, table):
                await self._watchers.show_page(request, reply, table)
                return
            moves.seat_answering(table, request.person.id, request.address.question)
            _require_addressee(request, table)
            await self._show_page(
                request, reply, table, request.choice, self._picks(request, table)
            )

    async def form(self, request: Request, reply: Reply) -> None:
        reply.expect_form()
        async with asyncio.timeout(FORM_TIME):
            table = await self._tables.read(request.table_id, request)
            moves.seat_answering(table, request.person.id, request.address.question)
            context = self._screens.context(request, reply, table)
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

    def _picks(self, request: Request, table: Table) -> Picks:
        if request.source is not Source.COMMAND:
            return request.picks
        presenter = self._contexts.presenters[table.game.id]
        return presenter.read_names(presenter.words_at(table, request.language), request.picks)

    async def _show_page(
        self, request: Request, reply: Reply, table: Table, choice: str, picks: Picks
    ) -> None:
        if (page := self._contexts.presenters[table.game.id].page) is None:
            raise BadControl
        question, in_play = request.address.question, table.status != "over"

        def draw(context: ScreenContext) -> Screen:
            ended = in_play and context.table.status == "over"
            if ended or question not in (None, context.address.question):
                raise Refusal("outdated")
            with _reading_a_choice(context.table.id):
                return private.page(context, page(context.scene, choice, picks))

        await self._screens.show_page(request, reply, table, draw)

    async def _show_current_hand(self, request: Request, reply: Reply) -> None:
        """For a button that is out of date, or not understood, so that the next press works."""
        with suppress(Refusal):
            table = await self._tables.read(request.table_id, request)
            table.view()
            await self._screens.show_hand(request, reply, table)

    @asynccontextmanager
    async def _explaining(self, request: Request, reply: Reply) -> AsyncIterator[None]:
        """Adds to a refusal: an old hand becomes the current one, and a bystander at the table
        hears whose question it is.
        """
        reply.keep_table_token()
        with self._screens.answering(request):
            try:
                yield
            except Refusal as refusal:
                if request.source is Source.PUBLIC:
                    if refusal.reason not in _NOT_ABOUT_THE_PRESSER:
                        await self._name_the_awaited(request, reply, refusal)
                elif request.source is not Source.COMMAND and refusal.reason in _OUTDATED:
                    await self._show_current_hand(request, reply)
                raise

    async def _name_the_awaited(self, request: Request, reply: Reply, refusal: Refusal) -> None:
        table = await self._tables.read(request.table_id)
        awaited = [wait.seat for wait in table.waits]
        if request.address.question and awaited and table.find(request.person.id) not in awaited:
            names = self._screens.context(request, reply, table).names(awaited)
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
