"""Discord, as a night sees it."""

from collections.abc import Container, Mapping
from typing import Final

import discord
from msgspec.structs import replace

from cogs.games.night import notices, page
from cogs.games.night.scene import NightScene
from cogs.games.posting import Poster
from cogs.table import channels, failures
from cogs.table.delivery.direct_messages import DirectMessages
from cogs.table.delivery.messages import Messages, nonce
from cogs.table.failures import in_service_terms
from cogs.table.presenter import AnyPresenter
from cogs.ui.custom_id import Address
from cogs.ui.render import render
from cogs.ui.screen import Screen
from engine.night.model import Night
from engine.night.notices import IN_THREADS, Notice
from engine.table.model import Table
from service.clock import PlayClock
from service.failures import CannotShow
from storage.nights import NightCursor

# In minutes. Old threads then leave the channel list by themselves.
_ARCHIVED_AFTER: Final = 60


class DiscordNightDisplay:
    def __init__(
        self,
        client: discord.Client,
        messages: Messages,
        dms: DirectMessages,
        presenters: Mapping[str, AnyPresenter],
        clock: PlayClock,
    ) -> None:
        self._client = client
        self._messages = messages
        self._dms = dms
        self._poster = Poster(client, messages)
        self._presenters = presenters
        self._clock = clock

    async def show_page(self, night: Night, cursor: NightCursor) -> NightCursor:
        scene, where, old_id = self._scene(night), night.channel_id, cursor.page_id
        screen = page.screen(scene)
        if night.status != "over":
            self._dms.prepare(person.id for person in night.people.values())
        if old_id and cursor.reposts == night.reposts and await self._edit(where, old_id, screen):
            return cursor
        if night.role_id and old_id is None:
            await self._poster.post(where, notices.invitation(scene), nonce(night.id, "invitation"))
        sent = await self._poster.post(where, screen, nonce(night.id, "page", old_id))
        if old_id:
            await self.withdraw(night, old_id)
        first_id = cursor.first_page_id or sent
        return replace(cursor, page_id=sent, first_page_id=first_id, reposts=night.reposts)

    async def open_thread(
        self, night: Night, number: int, cursor: NightCursor, taken: Container[int]
    ) -> int:
        scene, channel = self._scene(night), self._client.get_channel(night.channel_id)
        label = scene.words("night-thread", game=len(night.rounds), table=number + 1)
        name = f"{scene.emoji} {label}"
        with in_service_terms("", "opening a thread"):
            if channel is None:
                # Its server may be out for a moment. Only Discord can say that it is gone.
                await self._messages.limiter.acquire()
                channel = await self._client.fetch_channel(night.channel_id)
            if not channels.holds_threads(channel):
                raise CannotShow("blocked")
            # Opening a thread takes no nonce, so one that was never recorded is known by its name.
            for thread in channel.threads:
                ours = self._client.user and thread.owner_id == self._client.user.id
                free = thread.id > cursor.first_page_id and thread.id not in taken
                if ours and free and thread.name == name:
                    return thread.id
            await self._messages.limiter.acquire()
            thread = await channel.create_thread(
                name=name,
                type=discord.ChannelType.public_thread,
                auto_archive_duration=_ARCHIVED_AFTER,
            )
        return thread.id

    async def welcome(self, night: Night, number: int, table: Table) -> None:
        screen = notices.welcome(self._scene(night), number)
        await self._poster.post(table.channel_id, screen, nonce(table.channel_id, "call"))

    async def post(self, night: Night, notice: Notice, cursor: NightCursor) -> int:
        screen = notices.post(self._scene(night), notice, cursor.page_id)
        where, name = night.channel_id, nonce(night.id, notice.name)
        if notice.kind == "dm":
            person, rendered = night.people[notice.table], await render(screen, Address())
            with in_service_terms("", "telling a player of a night's end"):
                await self._dms.send(person.id, rendered, name, notify=True)
            return 0
        if notice.kind in IN_THREADS:
            where = night.rounds[notice.game][notice.table].thread_id or where
        return await self._poster.post(where, screen, name)

    async def withdraw(self, night: Night, message_id: int) -> None:
        with in_service_terms("", "deleting a night's message"):
            await self._messages.delete(night.channel_id, message_id)

    async def _edit(self, channel_id: int, message_id: int, screen: Screen) -> bool:
        """False if it was deleted or is too old to edit, which posting it again mends."""
        rendered = await render(screen, Address())
        with in_service_terms("", "showing a night's page"), failures.unless_posting_again_mends():
            await self._messages.edit(channel_id, message_id, rendered)
            return True
        return False

    def _scene(self, night: Night) -> NightScene:
        return NightScene(night, self._presenters, night.language, self._clock.lost())
