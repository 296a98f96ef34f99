"""Sending, editing and deleting one message, at the allowed pace."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from hashlib import blake2b
from typing import Any, NamedTuple

import discord

from cogs.table import failures
from cogs.table.delivery.attachments import Attachments
from cogs.table.delivery.expiring import Expiring
from cogs.table.delivery.fallbacks import Fallback, refuses_the_form
from cogs.table.delivery.pacer import Pacer
from cogs.ui.custom_id import Address
from cogs.ui.render import Rendered, render
from cogs.ui.screen import Screen
from service.strain import Strain

# Copies of one message that may be found deleted before the refusal is believed.
_MOST_DELETED = 10

Editor = Callable[[Rendered], Awaitable[None]]


class Press(NamedTuple):
    """A recent press on a message, whose token edits it outside Discord's global limit."""

    person_id: int
    edit: Editor


class Alert(NamedTuple):
    """What makes a message notify: the words that a phone shows and, in a channel, for whom."""

    words: str
    ping: Sequence[int] = ()
    role: int | None = None


def nonce(*name: object) -> str:
    """Names one message, so that Discord does not post it twice."""
    return blake2b(repr(name).encode(), digest_size=12).hexdigest()


class Messages:
    def __init__(self, client: discord.Client, requests_a_second: int) -> None:
        self._client = client
        self.strain = Strain()
        self.pacer = Pacer(requests_a_second, self.strain)
        self.attachments = Attachments()
        # By message id.
        self.presses: Expiring[int, Press] = Expiring()
        # By channel id: the last message that we sent there.
        self.newest: Expiring[int, int] = Expiring()

    async def render(self, screen: Screen, address: Address, *, pictures: bool) -> Rendered:
        """Words take the place of its pictures while there is no time to draw them."""
        return await render(screen, address, pictures=pictures and not self.strain.no_time_to_draw)

    async def send(
        self,
        channel_id: int,
        rendered: Rendered,
        name: str,
        *,
        urgent: bool,
        alert: Alert | None = None,
    ) -> int:
        """`name` is a `nonce`. Without an alert, the message is silent. Returns the id of a message
        that shows what was rendered.
        """
        deleted = 0
        while True:
            try:
                if id := await self._send_once(channel_id, rendered, name, urgent, alert):
                    self.newest.put(channel_id, max(id, self.newest.get(channel_id) or 0))
                    return id
            except discord.NotFound as error:
                deleted += 1
                if error.code != failures.UNKNOWN_MESSAGE or deleted > _MOST_DELETED:
                    raise
            # It is gone, and its nonce would only lead to it again. Every retry derives the same
            # next one, and so finds a replacement that was already sent.
            name = nonce(name, "replaced")

    async def edit(
        self, channel_id: int, message_id: int, rendered: Rendered, *, urgent: bool
    ) -> None:
        if self.attachments.shows(message_id, rendered):
            return
        if press := self.presses.get(message_id):
            try:
                await press.edit(rendered)
                return
            except failures.REQUEST_ERRORS:
                self.presses.pop(message_id)
        await self.pacer.wait(urgent=urgent)
        message = self._message(channel_id, message_id)
        await self.attachments.edit(message_id, rendered, message.edit)

    async def delete(self, channel_id: int, message_id: int) -> None:
        """One that is gone already, or that may not be deleted, is left at that."""
        await self.pacer.wait(urgent=False)
        with failures.unless_transient():
            await self._message(channel_id, message_id).delete()
        self.presses.pop(message_id)

    async def open_dm(self, person_id: int, *, urgent: bool) -> int:
        await self.pacer.wait(urgent=urgent)
        return (await self._client.create_dm(discord.Object(person_id))).id

    async def add_to_thread(self, thread_id: int, person_id: int) -> None:
        # A new thread may not have reached the cache yet.
        thread = self._client.get_channel(thread_id) or await self.reach(thread_id)
        if isinstance(thread, discord.Thread):
            await self.pacer.wait(urgent=True)
            await thread.add_user(discord.Object(person_id))

    async def reach(self, channel_id: int) -> object:
        await self.pacer.wait(urgent=True)
        return await self._client.fetch_channel(channel_id)

    async def _send_once(
        self, channel_id: int, rendered: Rendered, name: str, urgent: bool, alert: Alert | None
    ) -> int | None:
        """None if it deleted what an earlier attempt had posted."""
        ping, body = alert.ping if alert else (), _body(rendered, alert)
        await self.pacer.wait(urgent=urgent)
        message = await self._client.get_partial_messageable(channel_id).send(
            **body,
            nonce=name,
            allowed_mentions=_allowed_mentions(alert),
            silent=alert is None,
        )
        posted = [{"content": message.content}, *(c.to_dict() for c in message.components)]
        view = body.get("view")
        as_sent = _gist(posted) == _gist([body, *(view.to_components() if view else ())])
        if as_sent and view:
            self.attachments.remember(message, rendered)
            return message.id

        # If it is not as sent, an earlier attempt had got through and Discord answered with that.
        if as_sent or {user.id for user in message.mentions}.issuperset(ping):
            try:
                await self.edit(channel_id, message.id, rendered, urgent=urgent)
            except discord.HTTPException as error:
                # The earlier attempt may have notified, though this one would not.
                notified = alert is not None or not message.flags.components_v2
                if not notified or not refuses_the_form(error):
                    raise
                # It has notified, and cannot become the screen, which must come by itself.
                self.attachments.fallbacks.note(Fallback.NEW_LAYOUT)
                id = await self.send(channel_id, rendered, nonce(name, "screen"), urgent=urgent)
                await self.delete(channel_id, message.id)
                return id
            return message.id
        # Someone else is awaited by now, whom an edit would not notify.
        await self.pacer.wait(urgent=urgent)
        await message.delete()
        return None

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel_id).get_partial_message(message_id)


def _allowed_mentions(alert: Alert | None) -> discord.AllowedMentions:
    users, role = (alert.ping, alert.role) if alert else ((), None)
    return discord.AllowedMentions(
        users=[discord.Object(id) for id in users], roles=[discord.Object(role)] if role else False
    )


def _body(rendered: Rendered, alert: Alert | None) -> dict[str, Any]:
    if alert is None:
        return {"view": rendered.view, "files": rendered.files()}
    if ordinary := rendered.as_ordinary(alert.words):
        return {"content": ordinary[0], "view": ordinary[1], "files": rendered.files()}
    # Too much for an ordinary message: the words notify, and an edit will bring the screen.
    return {"content": " ".join([alert.words, *(f"<@{id}>" for id in alert.ping)])}


def _gist(components: Iterable[Any]) -> list[str]:
    """A message's words and control ids, without what Discord adds or trims."""
    gist: list[str] = []
    for component in components:
        gist += (component.get("content") or component.get("custom_id") or "").split()
        gist += _gist(component.get("components", ()))
    return gist
