"""The command that opens a night."""

from collections.abc import Mapping

from cogs.games.frame import LOCALES, server_of, words_of
from cogs.games.night import when
from cogs.table import channels
from cogs.table.interactions.reply import Reply
from cogs.table.interactions.request import Request
from cogs.table.interactions.router import Router, VerbHandler
from cogs.table.presenter import AnyPresenter
from cogs.ui.screen import BadControl, Kind, number, one_of
from cogs.ui.text import timestamp
from engine.game import Refusal
from service.clock import PlayClock
from service.night.nights import NightService, NightWishes
from service.night.times import FURTHEST
from service.setups import SetupService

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
        verbs: dict[str, VerbHandler] = {"night-at": self.open_at, "night-pick": self.pick}
        router.add_verbs(Kind.PERSONAL, verbs, LOCALES)

    def picker(self, request: Request, *then: object) -> when.TimePicker:
        zone = self._setups.zone_of(request.place.guild_id or 0)
        return when.TimePicker(words_of(request), zone, self._clock.unix_time(), then)

    async def plan(
        self, request: Request, reply: Reply, game: str, games: int, at: str | None
    ) -> None:
        server_of(request)
        await self._nights.require_possible(request)
        _require_threads(request, reply)
        if at is None or when.suggested(at):
            await self._open(request, reply, game, games, when.suggested(at or ""))
        else:
            await reply.show(self.picker(request, "night-at", game, games).asking_about(at))

    async def pick(self, request: Request, reply: Reply, _part: str, *then: str) -> None:
        """One of the picker's menus, or the button that opens them."""
        at = next(map(number, request.picks.get("picked", ())), None)
        now = self._clock.unix_time()
        if not then or (at is not None and abs(at - now) > 2 * FURTHEST.total_seconds()):
            raise BadControl
        await reply.show(self.picker(request, *then).menus(at))

    async def open_at(self, request: Request, reply: Reply, game: str, games: str, at: str) -> None:
        _require_threads(request, reply)
        await self._open(request, reply, game, number(games), number(at))

    async def _open(
        self, request: Request, reply: Reply, game: str, games: int, at: int | None
    ) -> None:
        wishes = NightWishes(one_of(self._presenters, game).game.id, games, request.language, at)
        night, words = await self._nights.open(request, wishes), reply.words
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
