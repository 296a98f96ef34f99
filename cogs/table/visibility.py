"""Whether someone can see a channel or a thread, other than the one that they are in."""

from collections.abc import MutableMapping
from contextlib import suppress

import discord

from cogs.table.delivery.rate_limiter import RateLimiter
from cogs.table.delivery.tokens import token_cache
from cogs.table.interactions.request import Request

_UNSEEN = (discord.NotFound, discord.Forbidden)


class Visibility:
    def __init__(self, limiter: RateLimiter) -> None:
        self._limiter = limiter
        # Archived threads, which discord.py does not keep. Empty for one that is out of reach.
        self._fetched: MutableMapping[int, list[discord.Thread]] = token_cache()

    async def can_see(self, request: Request, channel_id: int) -> bool:
        """False also when it cannot be told, as by DM or of a channel that is gone."""
        if channel_id == request.place.channel_id:
            return True
        member, place = request.member, await self._place(request, channel_id)
        if member is None or place is None:
            return False
        if not isinstance(place, discord.Thread):
            return place.permissions_for(member).view_channel
        granted = place.parent.permissions_for(member) if place.parent else discord.Permissions()
        if not granted.view_channel:
            return False
        return not place.is_private() or granted.manage_threads or await self._is_in(place, member)

    async def is_open_from_here(self, request: Request, channel_id: int) -> bool:
        """Whether everyone here can see it: it is this channel, or one of its public threads."""
        here = request.place.channel_id
        if channel_id == here:
            return True
        place = await self._place(request, channel_id)
        return (
            isinstance(place, discord.Thread) and place.parent_id == here and not place.is_private()
        )

    async def _place(
        self, request: Request, channel_id: int
    ) -> discord.abc.GuildChannel | discord.Thread | None:
        if (guild := request.guild) is None:
            return None
        if known := guild.get_channel_or_thread(channel_id):
            return known
        if (found := self._fetched.get(channel_id)) is None:
            found = []
            await self._limiter.acquire()
            with suppress(*_UNSEEN, discord.InvalidData):
                fetched = await guild.fetch_channel(channel_id)
                found = [fetched] if isinstance(fetched, discord.Thread) else []
            self._fetched[channel_id] = found
        return next((thread for thread in found if thread.guild.id == guild.id), None)

    async def _is_in(self, thread: discord.Thread, member: discord.Member) -> bool:
        """Asked each time, since the bot is not told who leaves a thread."""
        await self._limiter.acquire()
        with suppress(*_UNSEEN):
            return bool(await thread.fetch_member(member.id))
        return False
