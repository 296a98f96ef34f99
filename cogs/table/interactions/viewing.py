"""What anyone may ask to see: the table, its menu, the rules, and a finished game's review."""

from dataclasses import replace
from functools import partial

from cogs.table.interactions.private_screens import PrivateScreens
from cogs.table.interactions.receipts import was_posted
from cogs.table.interactions.reply import Reply
from cogs.table.interactions.request import Request
from cogs.table.interactions.router import Router, VerbHandler
from cogs.table.interactions.shared_screens import SharedScreens
from cogs.table.screens import lobby, private, public, translation
from cogs.table.screens.context import ContextBuilder, verb
from cogs.ui.screen import BadControl, Kind, Screen, number, one_of
from cogs.ui.words import LANGUAGES
from engine.game import Refusal
from engine.table import presence
from engine.table.model import Table
from service.outbox import Outbox
from service.people import PeopleService
from service.tables import TableService


class Viewing:
    def __init__(
        self,
        tables: TableService,
        people: PeopleService,
        contexts: ContextBuilder,
        screens: PrivateScreens,
        shared: SharedScreens,
        outbox: Outbox,
    ) -> None:
        self._tables = tables
        self._people = people
        self._contexts = contexts
        self._screens = screens
        self._shared = shared
        self._outbox = outbox

    def add_to(self, router: Router) -> None:
        verbs: dict[str, VerbHandler] = {
            "repost": self.repost,
            "menu": self.menu,
            "language": self.set_language,
            "translate": self.translate,
            "text": self.set_text_mode,
            "prefer": self.set_preference,
            "rules": self.rules,
            "default-rules": self.default_rules,
            "review": self.review,
        }
        router.add_verbs(Kind.TABLE, verbs)

    async def repost(self, request: Request, reply: Reply) -> None:
        table = await self._tables.repost(request.table_id, request)
        if await was_posted(self._outbox, request, reply, table):
            await reply.confirm(reply.words("reposted"))

    async def menu(self, request: Request, reply: Reply) -> None:
        with self._screens.answering(request):
            await self._show_menu(request, reply, await self._begun(request))

    async def set_language(self, request: Request, reply: Reply, language: str) -> None:
        if language not in LANGUAGES:
            raise BadControl
        if not request.in_server:
            await self._tables.change(
                request.table_id, request, lambda table, _: presence.set_language(table, language)
            )
        await self._set(replace(request, language=language), reply, {"language": language})

    async def translate(
        self, request: Request, reply: Reply, first_turn: str, written_in: str, other: str
    ) -> None:
        """`first_turn` is the first that the message covers, or 0 for the present one."""
        table = await self._tables.read(request.table_id, request)
        language = translation.language_for(request.language, written_in, other)
        context = self._contexts.build(table, language)
        if context.view is None:
            shown = lobby.screen(context, ())
        else:
            shown = public.screen(context, max(number(first_turn), 0) or context.view.turn)
        await reply.show(translation.copy(context, shown, self._contexts.clock.unix_time()))

    async def set_text_mode(self, request: Request, reply: Reply, switch: str) -> None:
        text_mode = one_of({"on": True, "off": False}, switch)
        reply.set_text_mode(text_mode)
        await self._set(request, reply, {"text_mode": text_mode})

    async def set_preference(self, request: Request, reply: Reply, name: str, value: str) -> None:
        game = (await self._tables.read(request.table_id, request)).game
        if value not in game.preferences.get(name, ()):
            raise BadControl
        await self._set(request, reply, {name: value})
        await reply.tell(reply.words(f"{name}-{value}.saved"))

    async def rules(self, request: Request, reply: Reply, page: str = "1") -> None:
        """Of the table here; or, typed where there is none of that game, with its defaults."""
        try:
            table = await self._tables.arrive(request.table_id, request)
        except Refusal:
            if request.game is None:
                raise
            await self.default_rules(request, reply, request.game)
        else:
            draw = partial(private.rules, number=number(page))
            await self._screens.show_page(request, reply, table, draw)

    async def default_rules(
        self, request: Request, reply: Reply, game: str, page: str = "1"
    ) -> None:
        presenter = one_of(self._contexts.presenters, game)
        turn_to = partial(verb, "default-rules", game)
        shown = private.default_rules(presenter, request.language, number(page), turn_to)
        await reply.show(Screen(shown, presenter.accent))

    async def review(self, request: Request, reply: Reply, page: str = "1") -> None:
        table = await self._to_review(request)
        if table is None or table.status != "over" or table.state is None:
            raise Refusal("not-over")
        context = self._screens.context(request, reply, table)
        blocks = await self._shared.review(context)
        screen = private.review(context, blocks, number(page))
        await self._screens.show_once(request, reply, context, screen)

    async def _set(self, request: Request, reply: Reply, changes: dict[str, object]) -> None:
        with self._screens.answering(request):
            table = await self._begun(request)
            await self._people.change_settings(request.person, changes)
            if table.find(request.person.id) is None:
                await self._show_menu(request, reply, table)
            else:
                await self._screens.show_hand(request, reply, table)

    async def _begun(self, request: Request) -> Table:
        table = await self._tables.arrive(request.table_id, request)
        table.view()
        return table

    async def _show_menu(self, request: Request, reply: Reply, table: Table) -> None:
        text_mode = self._people.reading(request.person.id).text_mode
        draw = partial(private.menu, text_mode=text_mode, moderator=request.moderator)
        await self._screens.show_page(request, reply, table, draw)

    async def _to_review(self, request: Request) -> Table | None:
        if request.game is None:
            return await self._tables.read(request.table_id, request)
        here = await self._tables.read(request.table_id) if request.table_id else None
        # While a game is on, even the last one's review would read as a review of this one.
        if here and here.state is not None and here.game.id == request.game:
            return None
        last = await self._tables.last_played(request, request.game)
        return await self._tables.read(last, request) if last else None
