"""Beginning a game in someone's DM: by `start`, as a rematch, or from a lobby left empty."""

from collections.abc import Mapping

import discord

from cogs.table import channels, failures
from cogs.table.delivery.direct_messages import DirectMessages
from cogs.table.interactions import wishes
from cogs.table.interactions.reply import Reply
from cogs.table.interactions.request import Request, Source
from cogs.table.interactions.router import Router, VerbHandler
from cogs.table.presenter import AnyPresenter
from cogs.table.screens.context import verb
from cogs.ui.custom_id import Address
from cogs.ui.screen import BadControl, Button, Kind, one_of
from engine.game import Options, Refusal
from engine.table import coaching, lobby
from engine.table.model import Table
from service.failures import Unreachable
from service.opening import Wishes
from service.outbox import Outbox
from service.solo import SoloService, wishes_at
from service.tables import TableService


class Solo:
    def __init__(
        self,
        solo: SoloService,
        tables: TableService,
        outbox: Outbox,
        dms: DirectMessages,
        presenters: Mapping[str, AnyPresenter],
    ) -> None:
        self._solo = solo
        self._tables = tables
        self._outbox = outbox
        self._dms = dms
        self._presenters = presenters

    def add_to(self, router: Router) -> None:
        verbs: dict[str, VerbHandler] = {"to-dm": self.from_lobby, "instead": self.instead}
        router.add_verbs(Kind.TABLE, verbs)

    async def start(self, request: Request, reply: Reply, wished: Wishes) -> None:
        draft = self._solo.draft(request.person, request.place.channel_id, wished)
        if await self._has_room(request, reply, draft):
            # Said first, so that the game is the last thing in the DM.
            await reply.confirm(reply.words("solo-started"))
            await self._begin(request, draft)

    async def rematch(self, request: Request, reply: Reply, changes: Options) -> None:
        earlier = await self._tables.read(request.table_id, request)
        if earlier.status != "over" or request.place != earlier.place:
            raise BadControl
        draft = self._solo.again(request.person, earlier, changes)
        if await self._has_room(request, reply, draft):
            await self._begin(request, draft)

    async def instead(self, request: Request, reply: Reply, game_id: str, code: str) -> None:
        """Stops the game that this button was offered about, and begins the one that was wanted."""
        if request.in_server or request.source is not Source.EPHEMERAL:
            raise BadControl
        wished = wishes.read(one_of(self._presenters, game_id).game, code)
        if self._tables.open_in(request.place.channel_id) == request.table_id:
            await self._solo.give_up(request.table_id)
            await self._outbox.table_shown(request.table_id)
        await self.start(request, reply, wished)

    async def from_lobby(self, request: Request, reply: Reply) -> None:
        table, person = await self._tables.read(request.table_id, request), request.person
        lobby.require_host(table, person.id)
        if coaching.pupil(table) is None:
            raise Refusal("solo-not-alone")
        try:
            channel_id = await self._dms.open(person.id)
        except Unreachable:
            raise Refusal("dms-paused") from None
        except discord.Forbidden as error:
            if error.code not in failures.DMS_CLOSED:
                raise
            raise Refusal("solo-dms-closed") from None
        draft = self._solo.draft(person, channel_id, wishes_at(table, person.id))
        way_there = [Button(reply.words("button-solo-go"), channels.link(draft))]
        if self._tables.open_in(channel_id):
            await reply.tell(reply.words("solo-under-way.elsewhere"), way_there)
            return
        await self._begin(request, draft)
        await self._solo.close_lobby(table.id, person.id)
        told = ("solo-moved", "solo-moved.cast") if table.cast.parts else ("solo-moved",)
        await reply.tell(" ".join(map(reply.words, told)), way_there)

    async def _has_room(self, request: Request, reply: Reply, draft: Table) -> bool:
        """If not, it offers both ways out."""
        if not (open_id := self._tables.open_in(draft.channel_id)):
            return True
        words, code = reply.words, wishes.write(wishes_at(draft, request.person.id), draft.game)
        buttons = (
            Button(words("button-solo-back"), verb("repost"), "primary"),
            Button(words("button-solo-instead"), verb("instead", draft.game.id, code), "danger"),
        )
        await reply.tell(words("solo-under-way"), buttons, Address(open_id))
        return False

    async def _begin(self, request: Request, draft: Table) -> None:
        table = await self._solo.begin(request.person, draft)
        if await self._outbox.posting(table) == "refused":
            await self._tables.close_gone(table.id)
            raise Refusal("solo-dms-closed")
