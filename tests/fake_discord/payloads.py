"""The world as Discord would send it."""

from discord import ChannelType, Permissions

from tests.fake_discord.world import BOT_ID, Channel, Interaction, Json, Message, Person

_JOINED_AT = "2025-01-01T00:00:00+00:00"
_ALLOWED = str(
    Permissions(view_channel=True, send_messages=True, attach_files=True, embed_links=True).value
)

BOT: Json = {
    "id": str(BOT_ID),
    "username": "Fine Mouche",
    "discriminator": "0",
    "avatar": None,
    "bot": True,
}
APPLICATION: Json = {
    "id": str(BOT_ID),
    "name": BOT["username"],
    "description": "",
    "icon": None,
    "bot_public": False,
    "bot_require_code_grant": False,
    "owner": BOT,
    "verify_key": "",
    "flags": 0,
}


def user(person: Person) -> Json:
    return {"id": str(person.id), "username": person.name, "discriminator": "0", "avatar": None}


def dm_channel(person: Person) -> Json:
    return {
        "id": str(person.dms.id),
        "type": ChannelType.private.value,
        "recipients": [user(person)],
    }


def text_channel(channel: Channel) -> Json:
    return {
        "id": str(channel.id),
        "type": ChannelType.text.value,
        "guild_id": str(channel.guild_id),
        "name": "games",
        "position": 0,
        "permission_overwrites": [],
    }


def guild(guild_id: int, channels: list[Channel]) -> Json:
    return {
        "id": str(guild_id),
        "name": "Club",
        "unavailable": False,
        "member_count": 1,
        "roles": [{"id": str(guild_id), "name": "@everyone", "permissions": _ALLOWED}],
        "members": [_member(BOT)],
        "channels": [text_channel(channel) for channel in channels],
    }


def message(shown: Message) -> Json:
    # There is no CDN: a picture is received in full, and then dropped.
    stored = {"id": str(shown.id), "size": 0, "url": "", "proxy_url": ""}
    return {
        "id": str(shown.id),
        "channel_id": str(shown.channel.id),
        "type": 0,
        "author": BOT,
        "content": "",
        "flags": shown.flags,
        "components": shown.components,
        "attachments": [attachment | stored for attachment in shown.attachments],
        "mentions": [BOT | {"id": str(id), "bot": False} for id in shown.pinged],
        "mention_roles": [],
    }


def interaction(made: Interaction) -> Json:
    payload: Json = {
        "id": str(made.id),
        "application_id": str(BOT_ID),
        "type": made.kind.value,
        # Discord's are secret. Here the token only has to say which interaction it is for.
        "token": str(made.id),
        "version": 1,
        "data": made.data,
        "locale": made.person.locale,
        "app_permissions": _ALLOWED,
        "attachment_size_limit": 10 * 2**20,
    }
    if made.source:
        payload["message"] = message(made.source)
    if made.channel.guild_id is None:
        return payload | {"channel": dm_channel(made.person), "user": user(made.person)}
    return payload | {
        "guild_id": str(made.channel.guild_id),
        "channel": text_channel(made.channel),
        "member": _member(user(made.person)) | {"permissions": _ALLOWED},
    }


def _member(of: Json) -> Json:
    return {"user": of, "roles": [], "flags": 0, "joined_at": _JOINED_AT}
