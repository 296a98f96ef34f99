"""`Call for players` on a lobby, and `Notify me`, with which people ask to be called."""

from collections.abc import Iterator

import discord

from cogs.games.frame import LOCALES, public, server_of
from cogs.games.posting import Poster
from cogs.table.delivery.messages import nonce
from cogs.table.interactions.reply import Reply
from cogs.table.interactions.request import Request
from cogs.table.interactions.router import Router
from cogs.table.screens.context import ContextBuilder, ScreenContext, verb
from cogs.ui.screen import Button, Kind, Row, Screen, one_of
from cogs.ui.text import escaped
from cogs.ui.words import words_in
from engine.game import Refusal
from service.calls import Call, CallService
from service.tables import TableService

# A message holds 2,000 characters, and a mention takes up to 24.
MENTIONS_A_MESSAGE = 50


class Calls:
    def __init__(
        self, calls: CallService, tables: TableService, contexts: ContextBuilder, poster: Poster
    ) -> None:
        self._calls = calls
        self._tables = tables
        self._contexts = contexts
        self._poster = poster

    def add_to(self, router: Router) -> None:
        router.add_verbs(Kind.TABLE, {"call": self.call}, LOCALES)
        router.add_verbs(Kind.PUBLIC, {"notify": self.notify}, LOCALES)

    async def call(self, request: Request, reply: Reply) -> None:
        table = await self._tables.arrive(request.table_id, request)
        if table.status != "lobby":
            raise Refusal("table-closed" if table.status == "over" else "already-begun")
        if table.find(request.person.id) is None:
            raise Refusal("not-seated")
        context = self._contexts.build(table, table.language)
        channel_id = _where_to_call(request)
        async with self._calls.calling(table) as call:
            for part, screen in enumerate(_screens(context, request.person.name, call)):
                name = nonce(table.id, "call", call.follows, part)
                await self._poster.post_or_refuse(channel_id, screen, name, context.address)
        await reply.tell(reply.words("call-sent"))

    async def notify(self, request: Request, reply: Reply, switch: str) -> None:
        """Each button names what it sets, so a double tap has one effect."""
        change = one_of({"on": self._calls.subscribe, "off": self._calls.unsubscribe}, switch)
        await change(server_of(request), request.person)
        words, other = reply.words, "off" if switch == "on" else "on"
        undo = Button(words(f"notify-{other}"), public("notify", other))
        await reply.show(Screen([words(f"notify-{switch}.done"), Row((undo,))]))


def _where_to_call(request: Request) -> int:
    """A mention in a thread adds everyone to it. Only in a forum is there nowhere else."""
    thread = request.channel
    if not isinstance(thread, discord.Thread) or isinstance(thread.parent, discord.ForumChannel):
        return request.place.channel_id
    if thread.is_private():
        raise Refusal("call-private")
    return thread.parent_id


def _screens(context: ScreenContext, caller: str, call: Call) -> Iterator[Screen]:
    words, table = words_in(context.words.language, LOCALES), context.table
    where = f"<#{table.channel_id}>"
    line = words("call", name=escaped(caller), game=context.words("title"), where=where)
    join = Button(words("button-join"), verb("join"), "primary")
    buttons = Row((join, Button(words("notify-off"), public("notify", "off"))))
    for start in range(0, len(call.person_ids) or 1, MENTIONS_A_MESSAGE):
        ids, role = call.person_ids[start:][:MENTIONS_A_MESSAGE], None if start else call.role_id
        who = " ".join([*([f"<@&{role}>"] if role else []), *(f"<@{id}>" for id in ids)])
        blocks = [line, f"-# {who}", "-# " + words("lobby-consent")]
        yield Screen([*blocks, buttons], mentions=ids, role=role, plain=True)
