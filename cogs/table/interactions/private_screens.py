"""Answering with one of a table's private screens, which becomes the person's live hand."""

from contextlib import AbstractContextManager

from cogs.table.delivery.live_hands import LiveHand, LiveHands
from cogs.table.interactions.reply import Reply
from cogs.table.interactions.request import Request, Source
from cogs.table.screens import private
from cogs.table.screens.context import ContextBuilder, ScreenContext
from cogs.table.screens.layouts import Draw, layout_of
from cogs.ui.screen import Screen
from engine.table import audiences
from engine.table.model import Table


class PrivateScreens:
    def __init__(self, contexts: ContextBuilder, hands: LiveHands) -> None:
        self._contexts = contexts
        self._hands = hands

    def answering(self, request: Request) -> AbstractContextManager[None]:
        return self._hands.answering(request.key)

    def context(self, request: Request, reply: Reply, table: Table) -> ScreenContext:
        language = table.language if layout_of(table).one_message else request.language
        context = self._contexts.build(table, language, table.find(request.person.id))
        reply.words = context.words
        return context

    async def show_hand(self, request: Request, reply: Reply, table: Table) -> None:
        table.seat_of(request.person.id)
        layout = layout_of(table)
        draw = layout.hand_in_dm if request.source is Source.DIRECT_MESSAGE else layout.hand
        context = self.context(request, reply, table)
        await self._show(request, reply, context, await context.draw(draw, context), draw)

    async def show_page(self, request: Request, reply: Reply, table: Table, page: Draw) -> None:
        """For a player in a game, it is drawn again as the game goes on, under any news."""
        context, seat = self.context(request, reply, table), table.find(request.person.id)
        opened = None if seat is None else audiences.progress(table, seat)

        def draw(now: ScreenContext) -> Screen:
            return private.with_news(now, page(now), opened) if opened else page(now)

        screen = await context.draw(draw, context)
        await self._show(request, reply, context, screen, draw if opened else None)

    async def show_once(
        self, request: Request, reply: Reply, context: ScreenContext, screen: Screen
    ) -> None:
        """A screen that does not follow the game."""
        await self._show(request, reply, context, screen, None)

    async def _show(
        self,
        request: Request,
        reply: Reply,
        context: ScreenContext,
        screen: Screen,
        draw: Draw | None,
    ) -> None:
        table, language = context.table, context.words.language
        key = (table.id, request.person.id)
        with self._hands.answering(key):
            message = await reply.show(screen, context.address)
            hand = LiveHand(message, draw, table.revision, language, reply.pictures)
            await self._hands.opened(key, hand)
