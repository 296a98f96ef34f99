"""Stepping through a finished game, and posting its recap."""

from dataclasses import replace as with_fields

from msgspec.structs import replace

from cogs.table import channels
from cogs.table.interactions.posting import Posts
from cogs.table.interactions.reply import Reply
from cogs.table.interactions.request import Request
from cogs.table.interactions.router import Router, VerbHandler
from cogs.table.screens import replay
from cogs.table.screens.context import ContextBuilder, replay_button
from cogs.table.visibility import Visibility
from cogs.ui.custom_id import Address
from cogs.ui.screen import Kind, Row, Screen, number
from engine.game import Refusal
from engine.table.model import Table
from service import threads
from service.tables import TableService
from service.watching import WatchingService


class Replaying:
    def __init__(
        self,
        tables: TableService,
        watching: WatchingService,
        contexts: ContextBuilder,
        visibility: Visibility,
    ) -> None:
        self._tables = tables
        self._watching = watching
        self._contexts = contexts
        self._visibility = visibility
        self._posts = Posts()

    def add_to(self, router: Router) -> None:
        verbs: dict[str, VerbHandler] = {"replay": self.step, "recap": self.post_recap}
        router.add_verbs(Kind.TABLE, verbs)
        router.add_verbs(Kind.PERSONAL, {"replay-of": self.open})

    async def open(self, request: Request, reply: Reply, table_id: str) -> None:
        """From a list, whose controls belong to no one table."""
        await self.step(with_fields(request, address=Address(table_id)), reply)

    async def step(self, request: Request, reply: Reply, asked: str = "0", page: str = "0") -> None:
        table = await self._finished(request)
        states = await self._watching.replay(table)
        every = replay.steps(self._contexts.presenters[table.game.id], len(states) - 1)
        wanted = number(next(iter(request.picks.get("picked", ())), asked))
        step = min(max(wanted, every[0]), every[-1])
        then = replace(table, state=states[min(step, len(states) - 1)])
        context = self._contexts.build(then, request.language)
        may_post = await self._visibility.is_open_from_here(request, table.channel_id)
        screen = await threads.background(
            replay.screen, context, every, step, number(page), may_post=may_post
        )
        await reply.show(screen, Address(table.id))

    async def post_recap(self, request: Request, reply: Reply) -> None:
        table = await self._finished(request)
        if not await self._visibility.is_open_from_here(request, table.channel_id):
            raise Refusal("recap-elsewhere", link=channels.link(table))
        context = self._contexts.build(table, table.language)
        blocks = await threads.background(replay.recap, context)
        screen = Screen([*blocks, Row((replay_button(context.words),))])
        await self._posts.post(request, reply, screen, table.language, Address(table.id))

    async def _finished(self, request: Request) -> Table:
        """Checked at every press, since a button outlives the right to see a channel."""
        table = await self._tables.read(request.table_id, request)
        if not await self._visibility.can_see(request, table.channel_id):
            raise Refusal("replay-unseen")
        if table.status != "over" or table.state is None:
            raise Refusal("replay-not-over")
        return table
