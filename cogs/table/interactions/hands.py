"""Answering with a table's private screen, which becomes the person's live one."""

from contextlib import AbstractContextManager

from cogs.table.delivery.open_hands import Drawn, OpenHands, OpenScreen, PressedInDm
from cogs.table.interactions.reply import Reply
from cogs.table.interactions.request import Request, Source
from cogs.table.screens import private, solo
from cogs.table.screens.context import ContextBuilder, ScreenContext
from cogs.ui.screen import Screen
from engine.table import audiences
from engine.table.model import Table


class Hands:
    def __init__(self, contexts: ContextBuilder, open_hands: OpenHands) -> None:
        self._contexts = contexts
        self._open = open_hands

    def answering(self, request: Request) -> AbstractContextManager[None]:
        return self._open.answering(request.table_id, request.person.id)

    def note_move(self, request: Request, table: Table) -> None:
        self._open.own_moves.put((table.id, request.person.id), table.moves)

    def context(self, request: Request, reply: Reply, table: Table) -> ScreenContext:
        # Where the hand is the table, it speaks the table's language.
        language = request.language if table.venue.public else table.language
        context = self._contexts.build(table, language, table.find(request.person.id))
        reply.words = context.words
        return context

    async def show_hand(self, request: Request, reply: Reply, table: Table) -> None:
        seat, key = table.seat_of(request.person.id), (table.id, request.person.id)
        context, in_dm = self.context(request, reply, table), not request.in_server
        screen = await context.draw(private.hand, context, in_dm=in_dm, followed=not in_dm)
        message, progress = (
            await reply.show(screen, context.address),
            audiences.progress(table, seat),
        )
        if request.source is Source.DIRECT_MESSAGE:
            self._open.pressed_in_dm.put(key, PressedInDm(message.id, table.revision, progress))
            self._open.answered_with.put(message.id, table.revision)
        else:
            language = context.words.language
            drawn = Drawn(
                table.revision, table.first_turn_shown, progress, language, reply.pictures
            )
            await self._open.opened(key, OpenScreen(message, drawn))

    async def point_to_game(
        self, request: Request, reply: Reply, table: Table, message_id: int
    ) -> None:
        """For a move typed in a DM. The game's one message shows it, even over a page."""
        self._open.uncovered(message_id)
        context = self.context(request, reply, table)
        await self.show_page(request, reply, context, solo.receipt(context))

    async def show_page(
        self, request: Request, reply: Reply, context: ScreenContext, screen: Screen
    ) -> None:
        key, verb = (context.table.id, request.person.id), request.choice.partition(":")[0]
        message = await reply.show(screen, context.address)
        if request.source is not Source.DIRECT_MESSAGE:
            await self._open.opened(key, OpenScreen(message, None))
        elif context.view and context.presenter.kept_page(context.view) == verb:
            self._open.keep(key, message.id)
