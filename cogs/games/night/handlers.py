"""What the buttons of a night's page and notices do."""

import asyncio
from collections.abc import Mapping
from functools import partial
from typing import get_args

from cogs.games.frame import ACCENT, LOCALES, personal
from cogs.games.night import page
from cogs.games.night.scene import MOST_NAMED, NightScene
from cogs.table.interactions.reply import FORM_TIME, Reply
from cogs.table.interactions.request import Request
from cogs.table.interactions.router import Router, VerbHandler
from cogs.table.presenter import AnyPresenter
from cogs.ui.paging import Page, paged
from cogs.ui.screen import BadControl, Block, Button, Kind, Row, Screen, number, one_of
from cogs.ui.words import LANGUAGES
from engine.game import Refusal
from engine.night import points, signup
from service.night.nights import NightService

RANKS_A_PAGE = 12


class NightHandlers:
    def __init__(self, nights: NightService, presenters: Mapping[str, AnyPresenter]) -> None:
        self._nights = nights
        self._presenters = presenters

    def add_to(self, router: Router) -> None:
        public: dict[str, VerbHandler] = {
            "night-join": self.join,
            "night-leave": self.leave,
            "night-begin": self.begin,
            "night-options": self.ask_options,
            "night-set-options": self.set_options,
            "night-rules": self.rules,
            "night-table": self.find_table,
            "night-standings": self.standings,
            "night-stop": self.ask_to_stop,
            "night-draw": self.stop_table,
        }
        private: dict[str, VerbHandler] = {
            "night-standings": self.standings,
            "night-rules": self.rules,
            "night-begin": self.begin,
            "night-stop-now": self.stop,
            "night-keep": self.keep,
        }
        router.add_verbs(Kind.PUBLIC, public, LOCALES)
        router.add_verbs(Kind.PERSONAL, private, LOCALES)

    async def join(self, request: Request, reply: Reply, night_id: str) -> None:
        night = await self._nights.join(night_id, request)
        if night.status == "playing":
            await reply.tell(reply.words("night-joined.late"))
        elif night.reminded:
            await reply.tell(reply.words("night-joined.here"))
        elif len(night.players) > MOST_NAMED:
            await reply.tell(reply.words("night-joined"))
        else:
            await self._answer_with_page(reply, night_id)

    async def leave(self, request: Request, reply: Reply, night_id: str) -> None:
        night = await self._nights.leave(night_id, request)
        if night.status == "playing":
            await reply.tell(reply.words("night-left"))
        else:
            await self._answer_with_page(reply, night_id)

    async def begin(self, request: Request, reply: Reply, night_id: str, way: str = "") -> None:
        ways: dict[str, signup.Way] = {it: it for it in get_args(signup.Way)}
        try:
            night = await self._nights.begin(night_id, request, one_of(ways, way))
        except signup.AskFirst as doubt:
            scene = await self._scene(request, night_id)
            await reply.show(page.before_beginning(scene, doubt.there))
            return
        if way:
            await reply.confirm(reply.words(f"night-begin.{night.status}"))
        else:
            await self._answer_with_page(reply, night_id)

    async def ask_options(self, request: Request, reply: Reply, night_id: str, form: str) -> None:
        reply.expect_form()
        async with asyncio.timeout(FORM_TIME):
            scene = await self._scene(request, night_id)
        signup.require_authority(scene.night, request.person.id, moderator=request.moderator)
        signup.require_signup(scene.night)
        await reply.ask(page.options_form(scene, number(form)), request.address)

    async def set_options(self, request: Request, reply: Reply, night_id: str) -> None:
        form = {name: values[0] if values else "" for name, values in request.picks.items()}
        if form.get("language", LANGUAGES[0]) not in LANGUAGES:
            raise BadControl
        scene = await self._scene(request, night_id)
        try:
            await self._nights.set_options(night_id, request, form)
        except Refusal as refusal:
            # A game words why its options do not go together.
            if not reply.words.has(f"refused-{refusal.reason}"):
                reply.words = scene.game_words
            raise
        await self._answer_with_page(reply, night_id)

    async def rules(self, request: Request, reply: Reply, night_id: str, asked: str) -> None:
        scene = await self._scene(request, night_id)
        blocks = scene.presenter.rules(scene.game_words, scene.night.options)
        turn_to = partial(personal, "night-rules", night_id)
        shown = paged(blocks, scene.game_words, number(asked), turn_to)
        await reply.show(Screen(shown, scene.presenter.accent))

    async def find_table(self, request: Request, reply: Reply, night_id: str) -> None:
        scene = await self._scene(request, night_id)
        night, words, player = scene.night, reply.words, scene.night.find(request.person.id)
        table = next((it for it in night.tables if player in it.players and not it.scores), None)
        if table and table.thread_id and night.status == "playing":
            link = Button(words("button-table"), scene.link(table.thread_id))
            line = words(
                "night-yours", thread=f"<#{table.thread_id}>", names=scene.names(table.players)
            )
            await reply.show(Screen([line, Row((link,))]))
            return
        if night.status == "over":
            raise Refusal("night-over")
        if player not in night.players:
            raise Refusal("night-not-joined")
        more = table or len(night.rounds) < night.games
        await reply.tell(words("night-scores.more" if more else "night-scores.last"))

    async def standings(self, request: Request, reply: Reply, night_id: str, asked: str) -> None:
        scene = await self._scene(request, night_id)
        ranking, words = points.ranking(scene.night), reply.words
        shown = Page.nearest(number(asked), size=RANKS_A_PAGE, total=len(ranking))
        player = scene.night.find(request.person.id)
        own = [rank for rank in ranking if rank.player == player]
        blocks: list[Block] = [
            f"### {scene.title}",
            *(words("night-own-rank", place=it.place, points=it.points) for it in own),
            *scene.ranks(shown.of(ranking)),
            "-# " + words("night-points"),
            *shown.turners(words, partial(personal, "night-standings", night_id)),
        ]
        await reply.show(Screen(blocks, ACCENT))

    async def ask_to_stop(self, request: Request, reply: Reply, night_id: str) -> None:
        night, words = await self._nights.read(night_id, request), reply.words
        signup.require_authority(night, request.person.id, moderator=request.moderator)
        buttons = (
            Button(words("night-button.stop-now"), personal("night-stop-now", night_id), "danger"),
            Button(words("night-button.keep"), personal("night-keep")),
        )
        await reply.show(Screen([words(f"night-stop.{night.status}"), Row(buttons)]))

    async def stop(self, request: Request, reply: Reply, night_id: str) -> None:
        await self._nights.stop(night_id, request)
        await reply.confirm(reply.words("night-ended.stopped"))

    async def keep(self, _: Request, reply: Reply) -> None:
        await reply.confirm(reply.words("night-stop.kept"))

    async def stop_table(self, request: Request, reply: Reply, night_id: str, table: str) -> None:
        await self._nights.stop_table(night_id, request, table)
        await reply.tell(reply.words("night-slow.stopped"))

    async def _answer_with_page(self, reply: Reply, night_id: str) -> None:
        reply.lend_to_table()
        await self._nights.shown(night_id)

    async def _scene(self, request: Request, night_id: str) -> NightScene:
        night = await self._nights.read(night_id, request)
        return NightScene(night, self._presenters[night.game], request.language)
