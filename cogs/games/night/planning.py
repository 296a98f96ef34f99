"""The command that opens a night, and its question when a time could mean two."""

from collections.abc import Mapping
from datetime import datetime

from cogs.games.frame import ACCENT, personal, server_of
from cogs.table import channels
from cogs.table.interactions.reply import Reply
from cogs.table.interactions.request import Request
from cogs.table.presenter import AnyPresenter
from cogs.ui.screen import Aside, Block, Button, Screen, number, one_of
from cogs.ui.text import timestamp
from cogs.ui.words import LANGUAGES
from engine.game import Refusal
from service import limits
from service.clock import PlayClock
from service.night.nights import NightService, NightWishes
from service.night.times import read_time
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

    async def plan(
        self, request: Request, reply: Reply, game: str, games: int, at: str | None
    ) -> None:
        zone = self._setups.zone_of(server_of(request))
        await self._nights.require_possible(request)
        _require_threads(request, reply)
        if at is None:
            await self._open(request, reply, game, games, None)
            return
        if len(at) > limits.TYPED_LENGTH:
            raise Refusal("too-long", most=limits.TYPED_LENGTH)
        times = await read_time(at, self._clock.unix_time(), zone, LANGUAGES)
        if len(times) == 1:
            await self._open(request, reply, game, games, times[0])
            return
        blocks: list[Block] = [reply.words("night-which-time")]
        for time in times:
            label = f"{datetime.fromtimestamp(time, zone):%H:%M}"
            button = Button(label, personal("night-at", game, games, time))
            blocks.append(Aside(timestamp(time, "F"), button))
        blocks.append("-# " + reply.words("night-zone", zone=str(zone)))
        await reply.show(Screen(blocks, ACCENT))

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
