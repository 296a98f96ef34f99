"""The lobby's controls, leaving, and taking over a seat that was left."""

import asyncio

from cogs.table.interactions.reply import FORM_TIME, Reply
from cogs.table.interactions.request import Request, Source
from cogs.table.interactions.router import Router, VerbHandler
from cogs.table.screens import lobby as lobby_screens
from cogs.table.screens.context import ContextBuilder, hand_button, verb
from cogs.table.screens.refusals import Offer
from cogs.ui.screen import BadControl, Button, Kind, Screen, number, rows
from cogs.ui.words import LANGUAGES
from engine.game import Refusal
from engine.table import lobby, vacancies
from engine.table.model import Table
from service.seating import SeatingService
from service.tables import TableService


class Seating:
    def __init__(
        self, tables: TableService, seating: SeatingService, contexts: ContextBuilder
    ) -> None:
        self._tables = tables
        self._seating = seating
        self._contexts = contexts

    def add_to(self, router: Router) -> None:
        verbs: dict[str, VerbHandler] = {
            "join": self.join,
            "join-as": self.join,
            "leave": self.leave,
            "begin": self.begin,
            "solo": self.begin_with_computers,
            "lobby-menu": self.menu,
            "computers": self.set_computers,
            "options": self.ask_options,
            "set-options": self.set_options,
            "option": self.set_option,
            "take": self.take_over,
        }
        router.add_verbs(Kind.TABLE, verbs)

    async def join(self, request: Request, reply: Reply) -> None:
        character = next(iter(request.picks.get("picked", ())), None)
        try:
            table = await self._seating.join(request.table_id, request, character)
        except Refusal as refusal:
            if refusal.reason.startswith("table-full") and request.parent_id is None:
                raise Offer(
                    refusal.reason, "button-second", verb("second"), **refusal.details
                ) from None
            if refusal.reason != "choose-a-seat":
                raise
            await self._offer_seats(request, reply)
        else:
            await self._welcome(request, reply, table)

    async def take_over(self, request: Request, reply: Reply, seat: str) -> None:
        table = await self._seating.take_over(request.table_id, request, number(seat))
        await self._welcome(request, reply, table)

    async def leave(self, request: Request, reply: Reply) -> None:
        table = await self._seating.leave(request.table_id, request)
        said = "left-ended" if table.status == "over" else "left-game"
        await reply.confirm(reply.words("left" if table.state is None else said))

    async def begin(self, request: Request, reply: Reply) -> None:
        await self._seating.begin(request.table_id, request)
        await reply.confirm(reply.words("begun"))

    async def begin_with_computers(self, request: Request, reply: Reply) -> None:
        await self._seating.begin(request.table_id, request, computers=lobby_screens.SOLO_COMPUTERS)
        reply.lend_to_table()

    async def set_computers(self, request: Request, reply: Reply, count: str) -> None:
        table = await self._seating.set_computers(request.table_id, request, number(count))
        await self._changed(request, reply, table)

    async def menu(self, request: Request, reply: Reply) -> None:
        table = await self._tables.arrive(request.table_id, request)
        lobby.require_lobby(table)
        await reply.show(lobby_screens.menu(self._contexts.build(table, request.language)))

    async def ask_options(self, request: Request, reply: Reply, page: str = "0") -> None:
        reply.expect_form()
        async with asyncio.timeout(FORM_TIME):
            table = await self._seating.as_host(request.table_id, request)
        context = self._contexts.build(table, request.language)
        await reply.ask(lobby_screens.options_form(context, number(page)), request.address)

    async def set_options(self, request: Request, reply: Reply) -> None:
        chosen = {name: values[0] if values else "" for name, values in request.picks.items()}
        await self._set(request, reply, chosen)

    async def set_option(self, request: Request, reply: Reply, name: str, value: str) -> None:
        await self._set(request, reply, {name: value})

    async def _welcome(self, request: Request, reply: Reply, table: Table) -> None:
        if table.state is not None:
            await reply.tell(reply.words("welcome-back"), [hand_button(reply.words)])
        elif table.place != request.place:
            await reply.confirm(reply.words("joined-in-thread", thread=f"<#{table.channel_id}>"))
        else:
            await reply.confirm(reply.words("joined"))

    async def _offer_seats(self, request: Request, reply: Reply) -> None:
        table = await self._tables.read(request.table_id, request)
        sitters = self._contexts.build(table, request.language).sitters
        buttons = (Button(sitters[n].plain, verb("take", n)) for n in vacancies.vacant(table))
        await reply.show(
            Screen(
                [
                    reply.words("refused-choose-a-seat"),
                    "-# " + reply.words("take-consent"),
                    *rows(buttons, 3),
                ]
            )
        )

    async def _set(self, request: Request, reply: Reply, chosen: dict[str, str]) -> None:
        if chosen.get("language", LANGUAGES[0]) not in LANGUAGES:
            raise BadControl
        table = await self._seating.set_options(request.table_id, request, chosen)
        await self._changed(request, reply, table)

    async def _changed(self, request: Request, reply: Reply, table: Table) -> None:
        """The lobby's own edit is the answer, unless its menu was pressed."""
        if request.source is Source.PUBLIC:
            reply.lend_to_table()
        else:
            await reply.show(lobby_screens.menu(self._contexts.build(table, request.language)))
