"""Opening a table: by `start`, or as a rematch."""

from functools import partial

import discord
from msgspec.structs import replace

from cogs.table import channels, failures
from cogs.table.delivery.rate_limiter import RateLimiter
from cogs.table.interactions import wishes
from cogs.table.interactions.receipts import require_member, require_permissions, was_posted
from cogs.table.interactions.reply import Reply
from cogs.table.interactions.request import Request, Source
from cogs.table.interactions.router import Router
from cogs.table.interactions.solo import Solo
from cogs.table.screens.context import ContextBuilder, verb
from cogs.table.screens.refusals import Offer
from cogs.ui.screen import BadControl, Kind, Screen, one_of
from engine.game import Refusal
from engine.table import hosts
from engine.table.model import Table
from service.opening import OpeningService, Wishes
from service.outbox import Outbox
from service.solo import wishes_at


class Opening:
    def __init__(
        self,
        opening: OpeningService,
        contexts: ContextBuilder,
        limiter: RateLimiter,
        solo: Solo,
        outbox: Outbox,
    ) -> None:
        self._opening = opening
        self._contexts = contexts
        self._limiter = limiter
        self._solo = solo
        self._outbox = outbox

    def add_to(self, router: Router) -> None:
        router.add_verbs(
            Kind.TABLE,
            {"rematch": self.rematch, "relaxed": self.start_relaxed, "second": self.start_second},
        )

    async def start(self, request: Request, reply: Reply, wished: Wishes, *, thread: bool) -> None:
        if not request.place.kind.shared:
            await self._solo.start(request, reply, wished)
            return
        table = await self._open(request, reply, await self._opening.draft(request, wished), thread)
        if not await was_posted(self._outbox, request, reply, table):
            return
        if table.place != request.place:
            line = reply.words("started-in-thread", thread=f"<#{table.channel_id}>")
        else:
            no_thread = thread and not isinstance(request.channel, discord.Thread)
            line = reply.words("started-without-thread" if no_thread else "started")
        await reply.show(Screen([line]))

    async def start_relaxed(self, request: Request, reply: Reply, game_id: str, code: str) -> None:
        """Takes up the offer that comes when there is no room for a live table."""
        if not request.in_server or request.source is not Source.EPHEMERAL:
            raise BadControl
        wished = wishes.read(one_of(self._contexts.presenters, game_id).game, code)
        await self.start(request, reply, wished, thread=True)

    async def start_second(self, request: Request, reply: Reply) -> None:
        """Beside a lobby that is full: in a thread, with the same options."""
        if request.source is not Source.EPHEMERAL:
            raise BadControl
        wished = await self._opening.wishes_beside(request.table_id, request)
        await self.start(request, reply, wished, thread=True)

    async def rematch(
        self, request: Request, reply: Reply, option: str = "", value: str = ""
    ) -> None:
        changes = {option: value} if option else {}
        if not request.place.kind.shared:
            await self._solo.rematch(request, reply, changes)
            return
        open_draft = partial(self._open, request, reply)
        table = await self._opening.rematch(request.table_id, request, changes, open_draft)
        if not await was_posted(self._outbox, request, reply, table):
            return
        if table.place == request.place:
            await reply.confirm(reply.words("joined"))
        else:
            await reply.tell(reply.words("joined-in-thread", thread=f"<#{table.channel_id}>"))

    async def _open(
        self, request: Request, reply: Reply, draft: Table, thread: bool = False
    ) -> Table:
        """The way of every lobby, so that each obeys its server's setup."""
        require_member(request)
        await self._require_room(draft)
        in_thread = self._opening.in_thread(request, asked=thread)
        thread_id = await self._open_thread(request, draft) if in_thread else None
        if thread_id is None and self._opening.in_thread(request, asked=False):
            raise Refusal("thread-needed")
        if thread_id is None:
            require_permissions(request, reply)
        return await self._opening.open(draft, thread_id=thread_id)

    async def _require_room(self, draft: Table) -> None:
        try:
            await self._opening.require_room(draft)
        except Refusal:
            host = draft.seats[hosts.number(draft)].person
            if not host or "pace" in draft.variant.fixed:
                raise
            code = wishes.write(wishes_at(replace(draft, pace="relaxed"), host.id), draft.game)
            raise Offer(
                "bot-full-relaxed", "button-relaxed", verb("relaxed", draft.game.id, code)
            ) from None

    async def _open_thread(self, request: Request, table: Table) -> int | None:
        """None where the bot cannot open one."""
        channel, may = request.channel, request.bot_permissions
        allowed = may.view_channel and may.create_public_threads and may.send_messages_in_threads
        if not allowed or not channels.holds_threads(channel):
            return None
        presenter = self._contexts.presenters[table.game.id]
        await self._limiter.acquire()
        try:
            thread = await channel.create_thread(
                name=f"{presenter.emoji} {presenter.words(table.language)('title')}",
                type=discord.ChannelType.public_thread,
                auto_archive_duration=10080,
            )
        except discord.HTTPException as error:
            failures.report(table.id, "opening a thread", error)
            return None
        return thread.id
