"""Avatars and emojis from Discord, as small PNGs. No move waits for one."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from io import BytesIO

import discord
from PIL import Image, ImageOps

from cogs.drawing.palette import png
from cogs.table import failures
from cogs.table.delivery.rate_limiter import RateLimiter
from engine.table.model import Table
from service import threads
from service.casts import CastService
from service.store import TableStore
from service.workers import Workers

SIDE = 128
MOST_BYTES, MOST_PIXELS = 512 * 1024, 1024 * 1024
_SECONDS = 5
_FORMATS = ("PNG", "GIF", "WEBP", "JPEG")


async def portrait(asset: discord.Asset | discord.Emoji) -> bytes:
    """Empty if it cannot be fetched or decoded."""
    with suppress(*failures.REQUEST_ERRORS):
        async with asyncio.timeout(_SECONDS):
            content = await asset.read()
        if len(content) <= MOST_BYTES:
            return await threads.background(_squared, content)
    return b""


def _squared(content: bytes) -> bytes:
    # Pillow has no one error for a damaged file.
    with suppress(Exception), Image.open(BytesIO(content), formats=_FORMATS) as image:
        if image.width * image.height <= MOST_PIXELS:
            return png(ImageOps.pad(image.convert("RGBA"), (SIDE, SIDE)))
    return b""


class Avatars:
    """Fetches each player's once, as soon as they sit where the players are the cast."""

    def __init__(
        self, client: discord.Client, limiter: RateLimiter, store: TableStore, casts: CastService
    ) -> None:
        self._client = client
        self._limiter = limiter
        self._store = store
        self._casts = casts
        self.workers: Workers[str] = Workers(self._fetch_missing)

    def notice(self, table: Table, _: Sequence[int]) -> None:
        if _missing(table):
            self.workers.wake(table.id)

    async def _fetch_missing(self, table_id: str) -> None:
        try:
            table = await self._store.read(table_id)
            for person_id in _missing(table):
                picture = await self._fetch(table.guild_id, person_id)
                await self._casts.keep_avatar(table_id, person_id, picture)
        except Exception as error:
            failures.report(table_id, "fetching an avatar", error)

    async def _fetch(self, guild_id: int, person_id: int) -> bytes:
        await self._limiter.acquire()
        try:
            if guild := self._client.get_guild(guild_id):
                member = await guild.fetch_member(person_id)
                avatar = member.guild_avatar or member.avatar
            else:
                avatar = (await self._client.fetch_user(person_id)).avatar
        except failures.REQUEST_ERRORS:
            return b""
        return await portrait(avatar.replace(size=SIDE, format="png")) if avatar else b""


def _missing(table: Table) -> list[int]:
    return [player.person_id for player in table.cast.players if player.avatar is None]
