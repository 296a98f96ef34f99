"""Sending, editing and deleting one message, at the allowed pace."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import Any

import discord

from cogs.table import failures
from cogs.table.house import House
from cogs.ui.render import Rendered


def nonce(*name: object) -> str:
    """Names one message, so that Discord does not post it twice."""
    return blake2b(repr(name).encode(), digest_size=12).hexdigest()


async def send(
    house: House,
    channel_id: int,
    rendered: Rendered,
    name: str,
    *,
    urgent: bool,
    ping: Sequence[int] = (),
    silent: bool = False,
) -> int:
    """`name` is a `nonce`. Returns the id of a message that shows what was rendered."""
    await house.pacer.wait(urgent=urgent)
    message = await house.client.get_partial_messageable(channel_id).send(
        view=rendered.view,
        files=rendered.files(),
        nonce=name,
        allowed_mentions=discord.AllowedMentions(users=[discord.Object(id) for id in ping]),
        silent=silent,
    )
    posted = (component.to_dict() for component in message.components)
    if _gist(posted) == _gist(item.to_component_dict() for item in rendered.view.children):
        return message.id

    # An earlier attempt had got through, and Discord answered with that one.
    try:
        if {user.id for user in message.mentions}.issuperset(ping):
            await edit(house, channel_id, message.id, rendered, urgent=urgent)
            return message.id
        # Someone else is awaited by now, whom an edit would not notify.
        await delete(house, channel_id, message.id)
    except discord.NotFound as error:
        if error.code != failures.UNKNOWN_MESSAGE:
            raise
    # It is gone, and its name would only lead to it again.
    heir = nonce(name, message.id)
    return await send(house, channel_id, rendered, heir, urgent=urgent, ping=ping, silent=silent)


async def edit(
    house: House, channel_id: int, message_id: int, rendered: Rendered, *, urgent: bool
) -> None:
    if through_press := house.tokens.tables.get(message_id):
        try:
            await through_press(rendered)
            return
        except discord.HTTPException as error:
            house.tokens.tables.drop(message_id)
            if failures.is_passing(error):
                raise
    await house.pacer.wait(urgent=urgent)
    await _message(house, channel_id, message_id).edit(
        view=rendered.view, attachments=rendered.files()
    )


async def delete(house: House, channel_id: int, message_id: int) -> None:
    await house.pacer.wait(urgent=False)
    await _message(house, channel_id, message_id).delete()


def _message(house: House, channel_id: int, message_id: int) -> discord.PartialMessage:
    return house.client.get_partial_messageable(channel_id).get_partial_message(message_id)


def _gist(components: Iterable[Any]) -> list[str]:
    """A message's words and control ids, without what Discord adds or trims."""
    gist: list[str] = []
    for component in components:
        gist += (component.get("content") or component.get("custom_id") or "").split()
        gist += _gist(component.get("components", ()))
    return gist
