"""Channels and threads: their names, and what the bot may do in them."""

from collections.abc import Iterable
from typing import TypeGuard

import discord

from cogs.ui.text import escaped
from cogs.ui.words import Words
from engine.table.model import Table

# What the invite link asks for. Only the first two are needed for a game in a channel.
PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    attach_files=True,
    create_public_threads=True,
    send_messages_in_threads=True,
)
# The name that Discord gives to a channel that the bot may not see.
_HIDDEN = "___hidden___"
_PLACE_LENGTH = 40


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS)


def missing_permissions(granted: discord.Permissions, *, in_thread: bool) -> list[str]:
    needed = ("view_channel", "send_messages_in_threads" if in_thread else "send_messages")
    return [name for name in needed if not getattr(granted, name)]


def permission_names(words: Words, permissions: Iterable[str]) -> str:
    return words.join(words(f"permission-{name}") for name in permissions)


def is_thread(client: discord.Client, table: Table) -> bool:
    """The cache holds every channel of a server, but not a thread that is new or archived."""
    guild = client.get_guild(table.guild_id)
    return bool(guild and not guild.unavailable and not guild.get_channel(table.channel_id))


def holds_threads(channel: object) -> TypeGuard[discord.TextChannel]:
    """Whether the bot could open one there without a message to hang it on."""
    return isinstance(channel, discord.TextChannel) and not channel.is_news()


def of(client: discord.Client, table: Table) -> discord.abc.GuildChannel | discord.Thread | None:
    """From the cache, by way of its server: `client.get_channel` would search them all."""
    guild = client.get_guild(table.guild_id)
    return guild.get_channel_or_thread(table.channel_id) if guild else None


def allows_pictures(channel: object) -> bool:
    """True also when the cache cannot tell."""
    if not isinstance(channel, discord.abc.GuildChannel | discord.Thread) or not channel.guild.me:
        return True
    if isinstance(channel, discord.Thread) and channel.parent is None:
        return True
    # A thread's own: in its parent, a denial of Send Messages would deny pictures too.
    return channel.permissions_for(channel.guild.me).attach_files


def name(client: discord.Client, table: Table) -> str:
    channel = of(client, table)
    # Its reader's own Discord can name a mention.
    mention = f"<#{table.channel_id}>"
    if channel is None:
        return mention
    shown = mention if channel.name == _HIDDEN else f"#{escaped(channel.name, _PLACE_LENGTH)}"
    return f"{escaped(channel.guild.name, _PLACE_LENGTH)} › {shown}"


def link(table: Table) -> str:
    return f"https://discord.com/channels/{table.guild_id or '@me'}/{table.channel_id}"
