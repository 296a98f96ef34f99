"""What someone asks of the bot, read once from an interaction."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

import discord

from cogs.table import channels
from cogs.table.presenter import Picks
from cogs.ui.custom_id import Address
from cogs.ui.words import language_of
from engine.table.model import Person
from engine.table.places import Place
from service.tables import Caller
from storage.people import Reading


class Source(Enum):
    """Which screen was pressed."""

    # None: a slash command was typed.
    COMMAND = auto()
    # A message that the whole channel sees, such as the table.
    PUBLIC = auto()
    # One that only its reader sees, and that vanishes when their Discord reloads.
    EPHEMERAL = auto()
    DIRECT_MESSAGE = auto()


@dataclass(frozen=True, kw_only=True)
class Request(Caller):
    source: Source
    # Of the message that was pressed.
    message_id: int | None
    address: Address
    choice: str
    picks: Picks
    # That of their settings, else that of their Discord, which is `person.language`.
    language: str
    pictures: bool
    manages_server: bool
    # They may write here themselves, so the bot may post on their behalf.
    may_post: bool
    bot_permissions: discord.Permissions
    guild: discord.Guild | None
    member: discord.Member | None
    channel: discord.abc.Snowflake | None
    largest_file: int
    command_ids: Mapping[str, int]
    # In a server that has the app's commands but not its bot, the link that would add it.
    invite_link: str | None

    @property
    def table_id(self) -> str:
        return self.address.table_id

    @property
    def key(self) -> tuple[str, int]:
        """Of their live hand."""
        return self.table_id, self.person.id

    @property
    def in_server(self) -> bool:
        return self.place.guild_id is not None


def parse(
    interaction: discord.Interaction,
    reading: Reading,
    command_ids: Mapping[str, int],
    address: Address,
    choice: str = "",
    *,
    picks: Picks | None = None,
    game: str | None = None,
) -> Request:
    """A command gives the address, choice and picks of the control that it stands for."""
    user, in_server = interaction.user, interaction.guild_id is not None
    person = Person(user.id, user.display_name, language_of(interaction.locale.value))
    channel = interaction.channel
    may_attach = not in_server or interaction.app_permissions.attach_files
    return Request(
        person=person,
        place=Place(interaction.guild_id, interaction.channel_id or 0),
        parent_id=channel.parent_id if isinstance(channel, discord.Thread) else None,
        game=game,
        moderator=in_server and interaction.permissions.manage_messages,
        source=_source(interaction),
        message_id=interaction.message.id if interaction.message else None,
        address=address,
        choice=choice,
        picks=dict(_picks([interaction.data or {}])) if picks is None else picks,
        language=reading.language or person.language,
        pictures=may_attach and not reading.text_mode,
        manages_server=in_server and interaction.permissions.manage_guild,
        may_post=not in_server or _may_post(interaction),
        bot_permissions=interaction.app_permissions,
        guild=interaction.guild,
        member=user if isinstance(user, discord.Member) else None,
        channel=interaction.channel,
        command_ids=command_ids,
        largest_file=interaction.filesize_limit,
        invite_link=_invite_link(interaction),
    )


def _invite_link(interaction: discord.Interaction) -> str | None:
    if interaction.guild_id is None or interaction.client.get_guild(interaction.guild_id):
        return None
    return channels.invite_link(interaction.application_id)


def _may_post(interaction: discord.Interaction) -> bool:
    may, in_thread = interaction.permissions, isinstance(interaction.channel, discord.Thread)
    return may.send_messages_in_threads if in_thread else may.send_messages


def _source(interaction: discord.Interaction) -> Source:
    if interaction.message is None:
        return Source.COMMAND
    if interaction.message.flags.ephemeral:
        return Source.EPHEMERAL
    return Source.DIRECT_MESSAGE if interaction.guild_id is None else Source.PUBLIC


def _picks(components: Iterable[Any]) -> Iterator[tuple[str, list[str]]]:
    for component in components:
        if "values" in component:
            name = "picked" if "component_type" in component else component["custom_id"]
            yield name, component["values"]
        elif "value" in component:
            yield component["custom_id"], [component["value"] or ""]
        yield from _picks(component.get("components", ()))
        yield from _picks([component["component"]] if "component" in component else ())
