"""Spares an edit the upload of a picture that its message already has."""

import logging
from collections.abc import Awaitable, Callable, Iterable, Iterator
from hashlib import blake2b
from typing import Any, NamedTuple

import discord

from cogs.table.delivery.expiring import Expiring
from cogs.ui.render import Rendered

log = logging.getLogger(__name__)

# Edits a message, given the keywords of `discord.Message.edit`, and returns it if it can.
EditRequest = Callable[..., Awaitable[discord.Message | None]]

# One refusal may be two edits crossing. So many in a row mean that Discord will not have it.
REFUSALS_BEFORE_GIVING_UP = 3


class Kept(NamedTuple):
    """An attachment, as an edit lists it. A Components V2 message has no `discord.Attachment`."""

    id: int
    filename: str
    digest: bytes

    def to_dict(self) -> dict[str, Any]:
        return {"id": self.id, "filename": self.filename}


class Attachments:
    def __init__(self) -> None:
        self._by_message: Expiring[int, list[Kept]] = Expiring()
        self._refusals = 0
        self._warned = False

    def remember(self, message: discord.Message | None, rendered: Rendered) -> None:
        if message is None or not rendered.pictures:
            return
        ids = dict(_uploaded(message.components)) | {a.filename: a.id for a in message.attachments}
        kept = [Kept(ids[name], name, digest) for name, digest in _digests(rendered) if name in ids]
        self._by_message.put(message.id, kept)

    async def edit(self, message_id: int, rendered: Rendered, request: EditRequest) -> None:
        wanted = set(_digests(rendered))
        kept = [k for k in self._by_message.pop(message_id) or () if k[1:] in wanted]
        refused = False
        if kept and self._refusals < REFUSALS_BEFORE_GIVING_UP:
            try:
                await self._edit(rendered, request, kept)
                self._refusals = 0
                return
            except discord.HTTPException as error:
                if error.status != 400:
                    raise
                refused = True
        await self._edit(rendered, request, [])
        self._refusals += refused
        if refused and not self._warned:
            self._warned = True
            log.warning("Discord refused an edit that kept a picture, so it was uploaded again")

    async def _edit(self, rendered: Rendered, request: EditRequest, kept: list[Kept]) -> None:
        files = rendered.files(but=[attachment.filename for attachment in kept])
        self.remember(await request(view=rendered.view, attachments=[*kept, *files]), rendered)


def _digests(rendered: Rendered) -> Iterator[tuple[str, bytes]]:
    return ((p.filename, blake2b(png, digest_size=16).digest()) for p, png in rendered.pictures)


def _uploaded(components: Iterable[Any]) -> Iterator[tuple[str, int]]:
    """The name and the attachment's id of each picture among these."""
    for component in components:
        media = getattr(component, "media", None)
        if media and media.attachment_id:
            yield media.url.partition("?")[0].rpartition("/")[2], media.attachment_id
        yield from _uploaded(
            getattr(component, "children", None) or getattr(component, "items", ())
        )
        yield from _uploaded([component.accessory] if hasattr(component, "accessory") else ())
