"""The lobby's controls, leaving, and calling a game off, which is always confirmed."""

import asyncio

from cogs.table.interactions.reply import FORM_TIME, Reply
from cogs.table.interactions.request import Request
from cogs.table.interactions.router import Router, VerbHandler
from cogs.table.screens import lobby as lobby_screens
from cogs.table.screens import private
from cogs.table.screens.context import ContextBuilder
from cogs.ui.screen import BadControl, Kind, number
from cogs.ui.words import LANGUAGES
from engine.table import flow, lobby
from service.tables import TableService
from storage.tables import UnreadableTable


class Seating:
    def __init__(self, tables: TableService, contexts: ContextBuilder) -> None:
        self._tables = tables
        self._contexts = contexts

    def add_to(self, router: Router) -> None:
        verbs: dict[str, VerbHandler] = {
            "join": self.join,
            "join-as": self.join,
            "leave": self.leave,
            "begin": self.begin,
            "solo": self.begin_with_computers,
            "computers": self.set_computers,
            "options": self.ask_options,
            "set-options": self.set_options,
            "option": self.set_option,
            "stop": self.ask_to_stop,
            "stop-now": self.stop,
            "keep": self.keep,
        }
        router.add_verbs(Kind.TABLE, verbs)

    async def join(self, request: Request, reply: Reply) -> None:
        character = next(iter(request.picks.get("picked", ())), None)
        table = await self._tables.join(request.table_id, request, character)
        await reply.confirm(reply.words("joined" if table.state is None else "welcome-back"))

    async def leave(self, request: Request, reply: Reply) -> None:
        table = await self._tables.leave(request.table_id, request)
        await reply.confirm(reply.words("left" if table.state is None else "left-game"))

    async def begin(self, request: Request, reply: Reply) -> None:
        await self._tables.begin(request.table_id, request)
        await reply.confirm(reply.words("begun"))

    async def begin_with_computers(self, request: Request, reply: Reply) -> None:
        await self._tables.begin(request.table_id, request, computers=lobby_screens.SOLO_COMPUTERS)
        reply.lend_to_table()

    async def set_computers(self, request: Request, reply: Reply, count: str) -> None:
        await self._tables.set_computers(request.table_id, request, number(count))
        reply.lend_to_table()

    async def ask_options(self, request: Request, reply: Reply, page: str = "0") -> None:
        reply.expect_form()
        async with asyncio.timeout(FORM_TIME):
            table = await self._tables.read(request.table_id, request)
        lobby.require_host(table, request.person.id)
        context = self._contexts.build(table, request.language)
        await reply.ask(lobby_screens.options_form(context, number(page)), request.address)

    async def set_options(self, request: Request, reply: Reply) -> None:
        chosen = {name: values[0] if values else "" for name, values in request.picks.items()}
        await self._set(request, reply, chosen)

    async def set_option(self, request: Request, reply: Reply, name: str, value: str) -> None:
        await self._set(request, reply, {name: value})

    async def ask_to_stop(self, request: Request, reply: Reply) -> None:
        question = reply.words("stop-ask")
        try:
            stopped = await self._tables.try_stop(request.table_id, request)
            if stopped.status != "over":
                question = reply.words("stop-ask-vote", needed=flow.votes(stopped)[1])
        except UnreadableTable:
            if not request.moderator:
                raise
        await reply.show(private.stop_question(reply.words, question))

    async def stop(self, request: Request, reply: Reply) -> None:
        table = await self._tables.stop(request.table_id, request)
        if table is None or table.status == "over":
            await reply.confirm(reply.words("stopped"))
            return
        cast, needed = flow.votes(table)
        await reply.confirm(reply.words("stop-voted", cast=cast, needed=needed))

    async def keep(self, _: Request, reply: Reply) -> None:
        await reply.confirm(reply.words("stop-cancelled"))

    async def _set(self, request: Request, reply: Reply, chosen: dict[str, str]) -> None:
        if chosen.get("language", LANGUAGES[0]) not in LANGUAGES:
            raise BadControl
        await self._tables.set_options(request.table_id, request, chosen)
        reply.lend_to_table()
