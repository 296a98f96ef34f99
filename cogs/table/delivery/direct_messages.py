"""Opening people's DMs, gently, and writing there. Discord bars a bot that opens too many."""

import logging
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import partial

import discord

from cogs.table import failures
from cogs.table.delivery.messages import Messages
from cogs.table.delivery.rate_limiter import RateLimiter
from cogs.ui.render import Rendered
from service.failures import Unreachable
from service.people import PeopleService
from service.workers import Workers

log = logging.getLogger(__name__)

# The share of the bot's requests that may open DMs: about two a second.
_OPENINGS = 0.05
# By Discord's error, the seconds for which no DM is opened: too fast, and barred.
_PAUSES = {failures.OPENING_DMS_TOO_FAST: 120.0, failures.BARRED_FROM_DMS: 3600.0}


class DirectMessages:
    def __init__(
        self,
        client: discord.Client,
        messages: Messages,
        people: PeopleService,
        requests_a_second: int,
    ) -> None:
        self._client = client
        self._messages = messages
        self._people = people
        self._openings = RateLimiter(requests_a_second * _OPENINGS, requests_a_second * _OPENINGS)
        self._paused_until = 0.0
        # Those for whom Discord took a first message for an opening, during this pause.
        self._refused: set[int] = set()
        self._ahead: Workers[int] = Workers(self._open_ahead)

    def prepare(self, person_ids: Iterable[int]) -> None:
        """For people who have just joined, so that the deal need not open every DM at once."""
        for person_id in person_ids:
            self._ahead.wake(person_id, backlog=True)

    async def send(self, person_id: int, rendered: Rendered, name: str, *, notify: bool) -> None:
        """Raises Unreachable while DMs are paused."""
        if person_id in self._refused:
            self._require_no_pause()
        send = partial(self._send, person_id, name=name, notify=notify)
        # The stored channel is unknown to a bot whose database was another application's.
        with suppress(discord.NotFound):
            if channel_id := await self._people.dm_channel(person_id):
                await send(channel_id, rendered)
                return
        await send(await self.open(person_id), rendered)

    async def open(self, person_id: int) -> int:
        """Returns the channel's id. Raises Unreachable while DMs are paused."""
        self._require_no_pause()
        await self._openings.acquire()
        await self._messages.limiter.acquire()
        self._require_no_pause()
        try:
            channel = await self._client.create_dm(discord.Object(person_id))
        except discord.HTTPException as error:
            self._pause_if_told_to(person_id, error)
            raise
        await self._people.keep_dm_channel(person_id, channel.id)
        return channel.id

    async def close(self) -> None:
        await self._ahead.close()

    async def _send(
        self, person_id: int, channel_id: int, rendered: Rendered, *, name: str, notify: bool
    ) -> None:
        send = partial(self._messages.send, channel_id, name=name, notify=notify)
        try:
            await failures.or_as_text(send, rendered)
        except discord.HTTPException as error:
            self._pause_if_told_to(person_id, error)
            raise

    async def _open_ahead(self, person_id: int) -> None:
        try:
            wanted = (await self._people.settings(person_id)).wants_dms
            if wanted and not await self._people.dm_channel(person_id):
                await self.open(person_id)
        except Exception as error:
            # The deal tries again.
            failures.report("", "opening a DM", error)

    def _pause_if_told_to(self, person_id: int, error: discord.HTTPException) -> None:
        if pause := _PAUSES.get(error.code):
            log.warning("Discord refuses new DMs (code %s): none for %d s", error.code, pause)
            self._paused_until = time.monotonic() + pause
            self._refused.add(person_id)
            raise Unreachable(pause) from error

    def _require_no_pause(self) -> None:
        if (left := self._paused_until - time.monotonic()) > 0:
            raise Unreachable(left)
        self._refused.clear()
