"""What `My hand` gives someone without a seat. It all comes from the public view."""

import asyncio

from cogs.table.interactions.private_screens import PrivateScreens
from cogs.table.interactions.reply import FORM_TIME, Reply
from cogs.table.interactions.request import Request
from cogs.table.interactions.router import Router, VerbHandler
from cogs.table.interactions.shared_screens import SharedScreens
from cogs.table.presenter import Watching
from cogs.table.screens import private, watcher
from cogs.table.screens.context import ScreenContext
from cogs.ui.screen import Kind
from engine.game import Refusal, View
from engine.table.model import Table
from service import threads
from service.tables import TableService
from service.watching import WatchingService


class Watchers:
    def __init__(
        self,
        tables: TableService,
        watching: WatchingService,
        screens: PrivateScreens,
        shared: SharedScreens,
    ) -> None:
        self._tables = tables
        self._watching = watching
        self._screens = screens
        self._shared = shared

    def add_to(self, router: Router) -> None:
        verbs: dict[str, VerbHandler] = {"guess": self.ask_guess, "seal": self.seal}
        router.add_verbs(Kind.TABLE, verbs)

    async def show_hand(self, request: Request, reply: Reply, table: Table) -> None:
        context, watching = self._context(request, reply, table)
        body = await self._shared.watchers_hand(context, watching.hand)
        may_guess = self._watching.may_guess(table, request.person.id)
        guess = await self._watching.guess_of(table, request.person.id) if may_guess else None
        screen = watcher.hand(context, watching, body, guess, may_guess=may_guess)
        await self._screens.show_once(request, reply, context, screen)

    async def show_page(self, request: Request, reply: Reply, table: Table) -> None:
        context, watching = self._context(request, reply, table)
        blocks = await threads.background(watching.page, context.scene, request.choice)
        await self._screens.show_once(request, reply, context, private.page(context, blocks))

    async def ask_guess(self, request: Request, reply: Reply) -> None:
        reply.expect_form()
        async with asyncio.timeout(FORM_TIME):
            table = await self._tables.read(request.table_id, request)
            await self._watching.require_guesser(table, request.person.id)
        context, watching = self._context(request, reply, table)
        await reply.ask(watcher.guess_form(context, watching), context.address)

    async def seal(self, request: Request, reply: Reply) -> None:
        def answers(table: Table) -> dict[str, str]:
            context, watching = self._context(request, reply, table)
            return watcher.answers(watching.questions(context.scene), request.picks)

        with self._screens.answering(request):
            table = await self._watching.seal(request.table_id, request.person, answers)
            await self.show_hand(request, reply, table)

    def _context(
        self, request: Request, reply: Reply, table: Table
    ) -> tuple[ScreenContext, Watching[View]]:
        context = self._screens.context(request, reply, table)
        here = request.place.channel_id == table.channel_id
        if context.presenter.watching is None or context.view is None or not here:
            raise Refusal("not-seated")
        return context, context.presenter.watching
