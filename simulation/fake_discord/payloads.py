"""The world as Discord would send it."""

from discord import ChannelType, InteractionResponseType

from simulation.fake_discord.components import Json
from simulation.fake_discord.messages import media_in
from simulation.fake_discord.world import (
    BOT_ID,
    GRANTED,
    Channel,
    Interaction,
    Message,
    Person,
    World,
)

_JOINED_AT = "2025-01-01T00:00:00+00:00"

BOT: Json = {
    "id": str(BOT_ID),
    "username": "Fine Mouche",
    "discriminator": "0",
    "avatar": None,
    "bot": True,
}


def application(world: World) -> Json:
    link = {"scopes": ["applications.commands", "bot"], "permissions": str(GRANTED.value)}
    return {
        "id": str(BOT_ID),
        "name": BOT["username"],
        "description": "",
        "icon": None,
        "bot_public": False,
        "bot_require_code_grant": False,
        "owner": BOT,
        "verify_key": "",
        "flags": 0,
        "approximate_guild_count": len(world.guilds),
        "integration_types_config": {"0": {"oauth2_install_params": link}},
    } | world.portal


def user(person: Person) -> Json:
    return {"id": str(person.id), "username": person.name, "discriminator": "0", "avatar": None}


def dm_channel(person: Person) -> Json:
    return {
        "id": str(person.dms.id),
        "type": ChannelType.private.value,
        "recipients": [user(person)],
    }


def channel(place: Channel) -> Json:
    payload: Json = {"id": str(place.id), "type": place.kind.value}
    if place.guild_id is None:
        return payload | {"recipients": []}
    payload |= {"guild_id": str(place.guild_id), "name": place.name}
    if place.parent is None:
        denial = {"id": str(BOT_ID), "type": 1, "allow": "0", "deny": str(place.denied.value)}
        return payload | {"position": 0, "permission_overwrites": [denial]}
    return payload | {
        "parent_id": str(place.parent.id),
        "owner_id": str(BOT_ID),
        "message_count": len(place.messages),
        "member_count": len(place.members),
        "thread_metadata": {
            "archived": place.archived,
            "locked": place.locked,
            "auto_archive_duration": 1440,
            "archive_timestamp": _JOINED_AT,
        },
    }


def listed_guild(guild_id: int, channels: list[Channel]) -> Json:
    return {"id": str(guild_id), "name": "Club", "permissions": str(channels[0].granted.value)}


def guild(guild_id: int, channels: list[Channel]) -> Json:
    listed = listed_guild(guild_id, channels)
    return listed | {
        "unavailable": False,
        "member_count": 1,
        "roles": [listed | {"name": "@everyone"}],
        "members": [_member(BOT)],
        "channels": [channel(each) for each in channels if not each.parent],
        "threads": [channel(each) for each in channels if each.parent and not each.archived],
    }


def message(shown: Message) -> Json:
    in_components = {media.get("attachment_id") for media in media_in(shown)}
    return {
        "id": str(shown.id),
        "channel_id": str(shown.channel.id),
        "type": 0,
        "author": BOT,
        "content": shown.content,
        "flags": shown.flags,
        "components": shown.components,
        "attachments": [
            vars(each) | {"id": str(each.id), "size": 0, "url": each.url, "proxy_url": each.url}
            for each in shown.attachments
            if str(each.id) not in in_components
        ],
        "mentions": [BOT | {"id": str(id), "bot": False} for id in shown.highlighted],
        "mention_roles": [],
    }


def callback(made: Interaction, answer: InteractionResponseType) -> Json:
    about: Json = {"id": str(made.id), "type": made.kind.value}
    resource: Json = {"type": answer.value}
    if made.original:
        about |= {
            "response_message_id": str(made.original.id),
            "response_message_loading": not made.original.written_at,
            "response_message_ephemeral": made.original.ephemeral,
        }
        if answer in (
            InteractionResponseType.channel_message,
            InteractionResponseType.message_update,
        ):
            resource["message"] = message(made.original)
    return {"interaction": about, "resource": resource}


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
        "app_permissions": str(made.channel.permissions.value),
        "attachment_size_limit": 10 * 2**20,
    }
    if made.source:
        payload["message"] = message(made.source)
    if made.channel.guild_id is None:
        return payload | {"channel": dm_channel(made.person), "user": user(made.person)}
    return payload | {
        "guild_id": str(made.channel.guild_id),
        "authorizing_integration_owners": {"0": str(made.channel.guild_id)},
        "channel": channel(made.channel),
        "member": _member(user(made.person)) | {"permissions": str(GRANTED.value)},
    }


def _member(of: Json) -> Json:
    return {"user": of, "roles": [], "flags": 0, "joined_at": _JOINED_AT}
