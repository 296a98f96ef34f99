"""Calling a game off, or voting to, which is always confirmed; and removing a player."""

from cogs.table.interactions.private_screens import PrivateScreens
from cogs.table.interactions.reply import Reply
from cogs.table.interactions.request import Request, Source
from cogs.table.interactions.router import Router, VerbHandler
from cogs.table.screens.context import ContextBuilder, verb
from cogs.table.screens.layouts import layout_of
from cogs.ui.screen import Button, Kind, Row, Screen, number, rows
from cogs.ui.text import escaped
from engine.table import flow, presence, standings
from engine.table.model import Table
from service.seating import SeatingService
from service.tables import TableService
from storage.tables import UnreadableTable


class Stopping:
    def __init__(
        self,
        tables: TableService,
        seating: SeatingService,
        contexts: ContextBuilder,
        screens: PrivateScreens,
    ) -> None:
        self._screens = screens
        self._tables = tables
        self._seating = seating
        self._contexts = contexts

    def add_to(self, router: Router) -> None:
        verbs: dict[str, VerbHandler] = {
            "stop": self.ask,
            "stop-now": self.stop,
            "keep": self.keep,
            "unseat": self.ask_whom,
            "unseat-now": self.unseat,
        }
        router.add_verbs(Kind.TABLE, verbs)

    async def ask(self, request: Request, reply: Reply) -> None:
        words = reply.words
        question = words("stop-ask")
        try:
            stopped = await self._tables.try_stop(request.table_id, request)
            if stopped.status != "over":
                question = words("stop-ask-vote", needed=flow.votes(stopped, stopped.view())[1])
            elif request.person.id in standings.losers_if_cut_short(
                stopped, await self._tables.read(request.table_id)
            ):
                question = words("stop-ask-loss")
        except UnreadableTable:
            if not request.moderator:
                raise
        stop = Button(words("button-stop-confirm"), verb("stop-now"), "danger")
        await reply.show(
            Screen([question, Row((stop, Button(words("button-keep"), verb("keep"))))])
        )

    async def stop(self, request: Request, reply: Reply) -> None:
        table = await self._tables.stop(request.table_id, request)
        if table and _took_its_place(request, table):
            await self._screens.show_hand(request, reply, table)
            return
        if table is None or table.status == "over":
            await reply.confirm(reply.words("stopped"))
            return
        cast, needed = flow.votes(table, table.view())
        await reply.confirm(reply.words("stop-voted", cast=cast, needed=needed))

    async def keep(self, request: Request, reply: Reply) -> None:
        """Withdraws their vote, if they had cast one."""
        try:
            table = await self._tables.keep_playing(request.table_id, request)
        except UnreadableTable:
            await reply.show(Screen([reply.words("failed-unreadable")]))
            return
        if _took_its_place(request, table):
            await self._screens.show_hand(request, reply, table)
            return
        cast, needed = flow.votes(table, table.view()) if table.state else (0, 0)
        said = "stop-too-late" if table.status == "over" else "stop-cancelled"
        await reply.show(Screen([reply.words(said, cast=cast, needed=needed)]))

    async def ask_whom(self, request: Request, reply: Reply) -> None:
        table = await self._tables.read(request.table_id, request)
        presence.require_may_unseat(table, request.person.id, moderator=request.moderator)
        sitters = self._contexts.build(table, request.language).sitters
        # By id, since a lobby's seats may shift before the press.
        buttons = [
            Button(sitter.plain, verb("unseat-now", seat.person.id), "danger")
            for seat, sitter in zip(table.seats, sitters, strict=True)
            if seat.person and seat.person.id != request.person.id
        ]
        question = (
            "unseat-nobody" if not buttons else f"unseat-ask-{'game' if table.state else 'lobby'}"
        )
        await reply.show(Screen([reply.words(question), *rows(buttons, 3)]))

    async def unseat(self, request: Request, reply: Reply, person_id: str) -> None:
        table = await self._seating.unseat(request.table_id, request, number(person_id))
        said = "unseated-ended" if table.status == "over" else "unseated"
        await reply.confirm(reply.words(said, name=escaped(table.former_players[-1].name)))


def _took_its_place(request: Request, table: Table) -> bool:
    """Whether the question was put on the game's only message."""
    return request.source is Source.DIRECT_MESSAGE and layout_of(table).one_message
