"""What the buttons of a night's page and notices do."""

import asyncio
from collections import defaultdict
from collections.abc import Mapping
from functools import partial
from typing import get_args

from cogs.games.frame import ACCENT, LOCALES, personal
from cogs.games.night import changing, page
from cogs.games.night.scene import MOST_NAMED, NightScene, ended
from cogs.table.interactions.reply import FORM_TIME, Reply
from cogs.table.interactions.request import Request
from cogs.table.interactions.router import Router, VerbHandler
from cogs.table.presenter import AnyPresenter
from cogs.table.screens import translation
from cogs.ui.paging import Page, paged
from cogs.ui.screen import BadControl, Block, Button, Divider, Kind, Row, Screen, number, one_of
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
            "night-change": self.show_changes,
            "night-details": self.ask_details,
            "night-set-details": self.set_details,
            "night-rules": self.rules,
            "night-translate": self.translate,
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
            "night-stop-series": self.stop,
            "night-skip": partial(self.stop, skip=True),
            "night-remove": self.ask_to_remove,
            "night-remove-now": self.remove,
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
            await reply.confirm(reply.words("night-left-signup"))
            await self._nights.shown(night_id)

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

    async def show_changes(self, request: Request, reply: Reply, night_id: str) -> None:
        await reply.show(changing.screen(await self._managed(request, night_id)))

    async def ask_details(self, request: Request, reply: Reply, night_id: str) -> None:
        scene = await self._for_a_form(request, reply, night_id)
        await reply.ask(changing.details_form(scene), request.address)

    async def set_details(self, request: Request, reply: Reply, night_id: str) -> None:
        form = defaultdict(str, {"weeks": "0"} | _form(request))
        games, weeks = number(form["games"]), number(form["weeks"])
        line_up = changing.line_up(self._presenters, form["game"])
        await self._nights.set_details(night_id, request, line_up, form["title"], games, weeks)
        await self.show_changes(request, reply, night_id)

    async def ask_options(
        self, request: Request, reply: Reply, night_id: str, form: str, game: str = ""
    ) -> None:
        scene = await self._for_a_form(request, reply, night_id)
        asked = changing.options_form(scene, number(form), game or scene.night.game)
        await reply.ask(asked, request.address)

    async def set_options(
        self, request: Request, reply: Reply, night_id: str, game: str = ""
    ) -> None:
        form, scene = _form(request), await self._scene(request, night_id)
        game = game or scene.night.game
        if form.get("language", LANGUAGES[0]) not in LANGUAGES or game not in self._presenters:
            raise BadControl
        try:
            await self._nights.set_options(night_id, request, game, form)
        except Refusal as refusal:
            # A game words why its options do not go together.
            if not reply.words.has(f"refused-{refusal.reason}"):
                reply.words = scene.game_words(game)
            raise
        await self._answer_with_page(reply, night_id)

    async def ask_to_remove(self, request: Request, reply: Reply, night_id: str, _: str) -> None:
        scene, player = (
            await self._managed(request, night_id),
            number(_form(request).get("picked", "")),
        )
        if player not in scene.night.players:
            raise Refusal("night-gone-already")
        asked = reply.words("night-remove.sure", name=scene.names([player]))
        await reply.show(_question(reply, asked, {"remove-now": (night_id, player)}))

    async def remove(self, request: Request, reply: Reply, night_id: str, player: str) -> None:
        await self._nights.remove(night_id, request, number(player))
        await reply.confirm(reply.words("night-remove.done"))

    async def rules(self, request: Request, reply: Reply, night_id: str, asked: str) -> None:
        scene = await self._scene(request, night_id)
        night, blocks = scene.night, list[Block]()
        for game in night.line_up:
            rules = self._presenters[game].rules(scene.game_words(game), night.options_of(game))
            blocks += [Divider(), *rules] if blocks else rules
        turn_to = partial(personal, "night-rules", night_id)
        shown = paged(blocks, scene.game_words(night.game), number(asked), turn_to)
        await reply.show(Screen(shown, self._presenters[night.game].accent))

    async def translate(
        self, request: Request, reply: Reply, night_id: str, written_in: str, other: str
    ) -> None:
        night = await self._nights.read(night_id, request)
        signup.require_signup(night)
        language = translation.language_for(request.language, written_in, other)
        shown = page.screen(NightScene(night, self._presenters, language))
        await reply.show(Screen(translation.without_controls(shown), ACCENT))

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
        night = (await self._managed(request, night_id)).night
        verbs = ("skip", "stop-series") if night.weeks and not night.rounds else ("stop-now",)
        asked = reply.words(f"night-stop.{night.status}", weeks=night.weeks)
        await reply.show(_question(reply, asked, dict.fromkeys(verbs, (night_id,))))

    async def stop(
        self, request: Request, reply: Reply, night_id: str, *, skip: bool = False
    ) -> None:
        night = await self._nights.stop(night_id, request, skip=skip)
        await reply.confirm(ended(reply.words, night))

    async def keep(self, _: Request, reply: Reply) -> None:
        await reply.confirm(reply.words("night-stop.kept"))

    async def stop_table(self, request: Request, reply: Reply, night_id: str, table: str) -> None:
        await self._nights.stop_table(night_id, request, table)
        await reply.tell(reply.words("night-slow.stopped"))

    async def _answer_with_page(self, reply: Reply, night_id: str) -> None:
        reply.lend_to_table()
        await self._nights.shown(night_id)

    async def _for_a_form(self, request: Request, reply: Reply, night_id: str) -> NightScene:
        reply.expect_form()
        async with asyncio.timeout(FORM_TIME):
            scene = await self._managed(request, night_id)
        signup.require_signup(scene.night)
        return scene

    async def _managed(self, request: Request, night_id: str) -> NightScene:
        scene = await self._scene(request, night_id)
        signup.require_authority(scene.night, request.person.id, moderator=request.moderator)
        return scene

    async def _scene(self, request: Request, night_id: str) -> NightScene:
        night = await self._nights.read(night_id, request)
        return NightScene(night, self._presenters, request.language)


def _form(request: Request) -> dict[str, str]:
    return {name: values[0] if values else "" for name, values in request.picks.items()}


def _question(reply: Reply, asked: str, answers: Mapping[str, tuple[object, ...]]) -> Screen:
    """`answers` has the arguments of each verb that cannot be undone."""
    buttons = [
        Button(reply.words(f"night-button.{verb}"), personal(f"night-{verb}", *arguments), "danger")
        for verb, arguments in answers.items()
    ]
    keep = Button(reply.words("night-button.keep"), personal("night-keep"))
    return Screen([asked, Row((*buttons, keep))])
