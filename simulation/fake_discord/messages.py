"""What a request may write in a message, by whichever route it comes."""

import time
from collections.abc import Iterator
from dataclasses import replace

from discord import ComponentType, MessageFlags

from simulation.fake_discord.components import Json, walk
from simulation.fake_discord.errors import Rejection, invalid_body
from simulation.fake_discord.world import Attachment, Message, World

_V2 = MessageFlags(components_v2=True).value
_MOST_ROWS, _MOST_COMPONENTS, _LONGEST_CONTENT, _LONGEST_V2_TEXT = 5, 40, 2000, 4000


def write(world: World, message: Message, body: Json, uploads: int) -> Message:
    """Posts or edits it. A request that is refused changes nothing."""
    posting = not message.written_at
    flags = body.get("flags") or 0
    draft = replace(
        message,
        flags=message.flags | (flags if posting else flags & _V2),
        content=body.get("content", message.content) or "",
        components=body.get("components", message.components) or [],
        attachments=_attachments(world, message, body, uploads),
    )
    _require_valid(draft)
    if "components" in body:
        _resolve_media(draft)
    message.flags, message.content = draft.flags, draft.content
    message.components, message.attachments = draft.components, draft.attachments
    if "content" in body or (message.is_v2 and "components" in body):
        message.highlighted = _allowed(message.mentions(), body.get("allowed_mentions"))
    if posting:
        message.pinged = message.highlighted
        if not message.ephemeral:
            message.channel.messages.append(message)
    message.written_at = time.monotonic()
    for watcher in world.watchers:
        watcher(message)
    message.channel.announce_change()
    return message


def media_in(message: Message) -> Iterator[Json]:
    for component in walk(message.components):
        for holder in (component, *component.get("items", ())):
            yield from (holder[key] for key in ("media", "file") if key in holder)


def _attachments(world: World, message: Message, body: Json, uploads: int) -> list[Attachment]:
    """The list names what stays, by id, and what is uploaded, by its place in the request."""
    if "attachments" not in body:
        return message.attachments
    held = {attachment.id: attachment for attachment in message.attachments}
    attachments = []
    for entry in body["attachments"] or ():
        id = int(entry["id"])
        if id < uploads:
            attachments.append(world.new_attachment(entry["filename"], entry.get("description")))
        elif id in held:
            attachments.append(held[id])
        else:
            raise invalid_body("attachment data not found")
    return attachments


def _require_valid(message: Message) -> None:
    every = list(walk(message.components))
    if message.is_v2:
        if message.content:
            raise invalid_body("content cannot be used with IS_COMPONENTS_V2")
        texts = (part.get("content", "") for part in every)
        if len(every) > _MOST_COMPONENTS or sum(map(len, texts)) > _LONGEST_V2_TEXT:
            raise invalid_body("too many components, or too much text in them")
    elif any(part["type"] != ComponentType.action_row.value for part in message.components):
        raise invalid_body("only rows can be used without IS_COMPONENTS_V2")
    elif len(message.components) > _MOST_ROWS or len(message.content) > _LONGEST_CONTENT:
        raise invalid_body("too many rows, or too much content")
    ids = [part["custom_id"] for part in every if "custom_id" in part]
    if len(set(ids)) < len(ids):
        raise invalid_body("a custom_id is used twice")
    if not (message.content or message.components or message.attachments):
        raise Rejection(400, 50006, "Cannot send an empty message")


def _resolve_media(message: Message) -> None:
    by_reference = {f"attachment://{each.filename}": each for each in message.attachments}
    for media in media_in(message):
        if attachment := by_reference.get(media["url"]):
            url = attachment.url
            media |= {"url": url, "proxy_url": url, "attachment_id": str(attachment.id)}
        elif media["url"].startswith("attachment://"):
            raise invalid_body("the referenced attachment was not found")


def _allowed(mentioned: list[int], rule: Json | None) -> list[int]:
    once_each = list(dict.fromkeys(mentioned))
    if rule is None or "users" in rule.get("parse", ()):
        return once_each
    return [id for id in once_each if id in map(int, rule.get("users", ()))]
