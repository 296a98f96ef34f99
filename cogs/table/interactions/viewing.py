"""What anyone may ask to see: the table, the rules, and a finished game's review."""

from cogs.table.interactions.reply import Reply
from cogs.table.interactions.request import Request
from cogs.table.interactions.router import Router
from cogs.table.screens import private
from cogs.table.screens.context import ContextBuilder, ScreenContext
from cogs.ui import threads
from cogs.ui.screen import Kind
from engine.game import Refusal
from engine.table.model import Table
from service.tables import TableService


class Viewing:
    def __init__(self, tables: TableService, contexts: ContextBuilder) -> None:
        self._tables = tables
        self._contexts = contexts

    def add_to(self, router: Router) -> None:
        router.add_verbs(
            Kind.TABLE, {"repost": self.repost, "rules": self.rules, "review": self.review}
        )

    async def repost(self, request: Request, reply: Reply) -> None:
        await self._tables.repost(request.table_id, request)
        await reply.confirm(reply.words("reposted"))

    async def rules(self, request: Request, reply: Reply) -> None:
        """Of the table here; or, typed where there is none of that game, with its defaults."""
        try:
            table = await self._tables.arrive(request.table_id, request)
        except Refusal:
            if request.game is None:
                raise
            presenter = self._contexts.presenters[request.game]
            await reply.show(private.default_rules(presenter, presenter.words(request.language)))
        else:
            seated = table.find(request.person.id) is not None
            await reply.show(private.rules(self._context(request, table), seated=seated))

    async def review(self, request: Request, reply: Reply) -> None:
        table = await self._to_review(request)
        if table is None or table.status != "over" or table.state is None:
            raise Refusal("not-over")
        context = self._context(request, table)
        await reply.show(await threads.reviews(private.review, context), context.address)

    async def _to_review(self, request: Request) -> Table | None:
        if request.game is None:
            return await self._tables.read(request.table_id, request)
        here = await self._tables.read(request.table_id) if request.table_id else None
        # While a game is on, even the last one's review would read as a review of this one.
        if here and here.state is not None and here.game.id == request.game:
            return None
        last = await self._tables.last_played(request.place.channel_id, request.game)
        return await self._tables.read(last, request) if last else None

    def _context(self, request: Request, table: Table) -> ScreenContext:
        return self._contexts.build(table, request.language, table.find(request.person.id))
