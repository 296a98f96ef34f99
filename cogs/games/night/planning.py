"""Opening a night, and choosing or changing its time."""

from collections.abc import Mapping
from functools import partial

from msgspec.structs import replace

from cogs.games.frame import LOCALES, server_of, words_of
from cogs.games.night import changing, when
from cogs.table import channels
from cogs.table.interactions.reply import Reply
from cogs.table.interactions.request import Request
from cogs.table.interactions.router import Router, VerbHandler
from cogs.table.presenter import AnyPresenter
from cogs.ui.screen import BadControl, Kind, number
from cogs.ui.text import timestamp
from engine.game import Refusal
from engine.night.model import REPEATS, Plan
from service.clock import PlayClock
from service.night.nights import NightService
from service.night.times import FURTHEST
from service.setups import SetupService

# By the weeks between two nights, the verb that opens one.
_OPENS = ("night-at", "night-weekly", "night-biweekly")
_NEEDED = ("view_channel", "send_messages", "create_public_threads", "send_messages_in_threads")


class Planning:
    def __init__(
        self,
        nights: NightService,
        setups: SetupService,
        clock: PlayClock,
        presenters: Mapping[str, AnyPresenter],
    ) -> None:
        self._nights = nights
        self._setups = setups
        self._clock = clock
        self._presenters = presenters

    def add_to(self, router: Router) -> None:
        public: dict[str, VerbHandler] = {
            "night-when": self.ask_when,
            "night-again": self.ask_again,
        }
        private: dict[str, VerbHandler] = {
            "night-pick": self.pick,
            "night-move": self.move,
            "night-copy": self.copy,
            **{_OPENS[weeks]: partial(self.open_at, weeks=weeks) for weeks in REPEATS.values()},
        }
        router.add_verbs(Kind.PUBLIC, public, LOCALES)
        router.add_verbs(Kind.PERSONAL, private, LOCALES)

    def picker(self, request: Request, *then: object) -> when.TimePicker:
        zone = self._setups.zone_of(request.place.guild_id or 0)
        return when.TimePicker(words_of(request), zone, self._clock.unix_time(), then)

    async def plan(
        self, request: Request, reply: Reply, game: str, games: int, at: str | None, weeks: int
    ) -> None:
        server_of(request)
        self._nights.require_possible(request)
        _require_threads(request, reply)
        picker, suggested = (
            self.picker(request, _OPENS[weeks], game, games),
            when.suggested(at or ""),
        )
        if suggested or not (at or weeks):
            await self._open(
                request, reply, await self._plan(request, game, games, weeks), suggested
            )
        else:
            await reply.show(picker.asking_about(at) if at else picker.menus(None))

    async def pick(self, request: Request, reply: Reply, _part: str, *then: str) -> None:
        """One of the picker's menus, or the button that opens them."""
        at = next(map(number, request.picks.get("picked", ())), None)
        now = self._clock.unix_time()
        if not then or (at is not None and abs(at - now) > 2 * FURTHEST.total_seconds()):
            raise BadControl
        await reply.show(self.picker(request, *then).menus(at))

    async def open_at(
        self, request: Request, reply: Reply, game: str, games: str, at: str, *, weeks: int
    ) -> None:
        await self._open(
            request, reply, await self._plan(request, game, number(games), weeks), number(at)
        )

    async def ask_when(self, request: Request, reply: Reply, night_id: str) -> None:
        night = await self._nights.read(night_id, request)
        await reply.show(self.picker(request, "night-move", night_id).menus(night.starts_at))

    async def move(self, request: Request, reply: Reply, night_id: str, at: str) -> None:
        night = await self._nights.move(night_id, request, number(at))
        date = timestamp(number(at), "F")
        await reply.confirm(reply.words("night-moved.done", date=date, weeks=night.weeks))

    async def ask_again(self, request: Request, reply: Reply, night_id: str) -> None:
        """Whoever confirms is its host."""
        at = self._nights.weeks_later(await self._nights.read(night_id, request), 1).timestamp()
        await reply.show(self.picker(request, "night-copy", night_id).menus(at))

    async def copy(self, request: Request, reply: Reply, night_id: str, at: str) -> None:
        await self._open(
            request, reply, (await self._nights.read(night_id, request)).plan, number(at)
        )

    async def _plan(self, request: Request, game: str, games: int, weeks: int) -> Plan:
        line_up = changing.line_up(self._presenters, game)
        plan = await self._nights.plan(server_of(request), line_up, request.language)
        return replace(plan, games=games, weeks=weeks)

    async def _open(self, request: Request, reply: Reply, plan: Plan, at: int | None) -> None:
        _require_threads(request, reply)
        if not request.may_post:
            raise Refusal("night-may-not-post")
        night, words = await self._nights.open(request, plan, at), reply.words
        await self._nights.shown(night.id)
        if (await self._nights.read(night.id, request)).cause == "gone":
            raise Refusal("night-not-shown")
        if at is None:
            await reply.confirm(words("night-opened"))
            return
        zone = words("night-zone", zone=str(self._setups.zone_of(night.guild_id)))
        await reply.confirm(f"{words('night-opened.at', date=timestamp(at, 'F'))}\n-# {zone}")


def _require_threads(request: Request, reply: Reply) -> None:
    if not channels.holds_threads(request.channel):
        raise Refusal("night-no-threads")
    if missing := [name for name in _NEEDED if not getattr(request.bot_permissions, name)]:
        names = channels.permission_names(reply.words, missing)
        raise Refusal("night-permissions", permissions=names)
