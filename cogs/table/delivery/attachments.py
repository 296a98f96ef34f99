"""What each message shows, so that an edit need not upload a picture that is already there, nor
be made at all if it changes nothing.
"""

from collections.abc import Awaitable, Callable, Iterable, Iterator, MutableMapping
from typing import Any, NamedTuple

import discord

from cogs.table.delivery.fallbacks import Fallback, Fallbacks, refuses_the_form
from cogs.table.delivery.tokens import token_cache
from cogs.ui.render import Rendered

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


class Showing(NamedTuple):
    fingerprint: int | None = None
    attachments: tuple[Kept, ...] = ()


class Attachments:
    def __init__(self) -> None:
        self._by_message: MutableMapping[int, Showing] = token_cache()
        self._refusals = 0
        self.fallbacks = Fallbacks()

    def remember(self, message: discord.Message | None, rendered: Rendered) -> None:
        if message is None:
            return
        ids = dict(_uploaded(message.components)) | {a.filename: a.id for a in message.attachments}
        kept = (Kept(ids[n], n, digest) for n, digest in rendered.digests.items() if n in ids)
        self._by_message[message.id] = Showing(rendered.fingerprint, tuple(kept))

    def shows(self, message_id: int, rendered: Rendered) -> bool:
        return self._by_message.get(message_id, Showing()).fingerprint == rendered.fingerprint

    async def edit(self, message_id: int, rendered: Rendered, request: EditRequest) -> None:
        showing = self._by_message.pop(message_id, Showing())
        try:
            await self._edit_keeping(showing.attachments, rendered, request)
        except discord.HTTPException as error:
            if refuses_the_form(error) and rendered.pictures:
                self.fallbacks.note(Fallback.UPLOAD_BY_EDIT)
            raise

    async def _edit_keeping(
        self, there: Iterable[Kept], rendered: Rendered, request: EditRequest
    ) -> None:
        kept = [k for k in there if rendered.digests.get(k.filename) == k.digest]
        refused = False
        if kept and self._refusals < REFUSALS_BEFORE_GIVING_UP:
            try:
                await self._edit(rendered, request, kept)
                self._refusals = 0
                return
            except discord.HTTPException as error:
                if not refuses_the_form(error):
                    raise
                refused = True
        await self._edit(rendered, request, [])
        if refused:
            self._refusals += 1
            self.fallbacks.note(Fallback.KEPT_PICTURE)

    async def _edit(self, rendered: Rendered, request: EditRequest, kept: list[Kept]) -> None:
        files = rendered.files(but=[attachment.filename for attachment in kept])
        edited = await request(
            # A DM that becomes the live hand gives up its content.
            content=None,
            view=rendered.view,
            attachments=[*kept, *files],
            allowed_mentions=rendered.allowed_mentions,
        )
        self.remember(edited, rendered)


def _uploaded(components: Iterable[Any]) -> Iterator[tuple[str, int]]:
    """The name and the attachment's id of each picture among these."""
    for component in components:
        media = getattr(component, "media", None)
        if media and media.attachment_id:
            yield media.url.partition("?")[0].rpartition("/")[2], media.attachment_id
        inside = getattr(component, "children", None) or getattr(component, "items", ())
        yield from _uploaded(inside)
        yield from _uploaded([component.accessory] if hasattr(component, "accessory") else ())
