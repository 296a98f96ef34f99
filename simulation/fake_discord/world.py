"""What the fake Discord knows: people, channels, messages and interactions."""

import asyncio
import math
import re
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count

from discord import (
    ButtonStyle,
    ChannelType,
    ComponentType,
    InteractionType,
    MessageFlags,
    Permissions,
)

from simulation.fake_discord.components import Json, parts

BOT_ID = 100_000_000_000_000_000
# What the bot may do in a server, unless a test says otherwise.
GRANTED = Permissions(
    view_channel=True,
    send_messages=True,
    attach_files=True,
    embed_links=True,
    create_public_threads=True,
    send_messages_in_threads=True,
)


@dataclass(frozen=True)
class Attachment:
    """There is no CDN: a file is received in full, and then dropped."""

    id: int
    filename: str
    description: str | None

    @property
    def url(self) -> str:
        return f"https://cdn.invalid/attachments/{self.id}/{self.filename}"


@dataclass(eq=False)
class Message:
    id: int
    channel: "Channel" = field(repr=False)
    flags: int = 0
    content: str = ""
    components: list[Json] = field(default_factory=list)
    attachments: list[Attachment] = field(default_factory=list)
    # Whom it notified when it was posted, and whom it mentions since its last edit.
    pinged: list[int] = field(default_factory=list)
    highlighted: list[int] = field(default_factory=list)
    created_at: float = field(default_factory=time.monotonic)
    # Zero while it only says "thinking…".
    written_at: float = 0.0
    deleted: bool = False

    @property
    def text(self) -> str:
        displays = parts(self.components, ComponentType.text_display)
        return self.content or "\n".join(display["content"] for display in displays)

    @property
    def buttons(self) -> dict[str, Json]:
        """Those that can be pressed, by label."""
        every = parts(self.components, ComponentType.button)
        return {b.get("label", ""): b for b in every if "custom_id" in b and not b.get("disabled")}

    @property
    def selects(self) -> list[Json]:
        return list(parts(self.components, ComponentType.select))

    @property
    def framed(self) -> bool:
        return any(part["type"] == ComponentType.container.value for part in self.components)

    @property
    def is_table(self) -> bool:
        """Of a channel's messages. One that must notify is an ordinary message, with no frame."""
        labels = self.buttons.keys()
        # A reminder has that one button.
        reminds = labels == {"My hand"}
        return self.framed or not (reminds or labels.isdisjoint(("My hand", "Begin", "Rematch")))

    @property
    def is_v2(self) -> bool:
        return bool(self.flags & MessageFlags.components_v2.flag)

    @property
    def ephemeral(self) -> bool:
        return bool(self.flags & MessageFlags.ephemeral.flag)

    @property
    def private(self) -> bool:
        return self.ephemeral or self.channel.guild_id is None

    @property
    def silent(self) -> bool:
        return bool(self.flags & MessageFlags(silent=True).value)

    def styled(self, style: ButtonStyle) -> list[Json]:
        """Private screens speak their reader's language, so their buttons are known by colour."""
        return [button for button in self.buttons.values() if button["style"] == style.value]

    def mentions(self, line_with: str = "") -> list[int]:
        lines = "".join(line for line in self.text.splitlines() if line_with in line)
        return [int(id) for id in re.findall(r"<@(\d+)>", lines)]

    def delete(self) -> None:
        self.deleted = True
        if self in self.channel.messages:
            self.channel.messages.remove(self)


@dataclass(eq=False)
class Channel:
    id: int
    # None for DMs.
    guild_id: int | None
    kind: ChannelType = ChannelType.text
    name: str = "games"
    # What the bot's role allows, and what this channel denies it. A thread goes by its parent's.
    granted: Permissions = field(default_factory=lambda: Permissions(GRANTED.value))
    denied: Permissions = field(default_factory=Permissions.none)
    # Of a thread.
    parent: "Channel | None" = field(default=None, repr=False)
    members: set[int] = field(default_factory=set)
    archived: bool = False
    locked: bool = False
    # All but the ephemeral ones, oldest first.
    messages: list[Message] = field(default_factory=list, repr=False)
    by_nonce: dict[str, Message] = field(default_factory=dict, repr=False)
    changed: asyncio.Event = field(default_factory=asyncio.Event, repr=False)

    @property
    def permissions(self) -> Permissions:
        return self.parent.permissions if self.parent else self.granted & ~self.denied

    def announce_change(self) -> None:
        self.changed.set()
        self.changed.clear()

    async def until(self, holds: Callable[[], object]) -> None:
        """Checks again whenever the bot does anything here."""
        while not holds():
            await self.changed.wait()


@dataclass(eq=False)
class Person:
    id: int
    name: str
    locale: str
    dms: Channel


@dataclass(eq=False)
class Interaction:
    id: int
    kind: InteractionType
    person: Person
    channel: Channel
    # The message that was pressed; None for a slash command.
    source: Message | None
    data: Json
    sent_at: float = field(default_factory=time.monotonic)
    acknowledged_at: float | None = None
    form: Json | None = None
    # What `@original` names, and every message by id that its token may edit.
    original: Message | None = None
    follow_ups: dict[int, Message] = field(default_factory=dict)
    # The last private message that was written in answer.
    screen: Message | None = None


class World:
    def __init__(self) -> None:
        # The same in every run, so that runs can be compared.
        self._ids = count(BOT_ID + 1)
        self._attachment_ids = count(2 * BOT_ID)
        self.guilds: dict[int, list[Channel]] = {}
        self.channels: dict[int, Channel] = {}
        self.people: dict[int, Person] = {}
        self.interactions: dict[int, Interaction] = {}
        self.commands: list[Json] = []
        # What the Developer Portal sets, over the fields of `payloads.application`.
        self.portal: Json = {}
        # Discord does not say how many edits of old messages it allows, so a test chooses.
        self.old_edits_left = math.inf
        # For the gateway to send, with their names.
        self.events: list[tuple[str, Json]] = []
        # Called with each message that is posted or edited.
        self.watchers: list[Callable[[Message], None]] = []

    def new_id(self) -> int:
        return next(self._ids)

    def new_attachment(self, filename: str, description: str | None) -> Attachment:
        return Attachment(next(self._attachment_ids), filename, description)

    def add_channel(self) -> Channel:
        """A text channel in a server of its own. Add it before the bot connects."""
        guild_id = self.new_id()
        channel = self._channel(guild_id)
        self.guilds[guild_id] = [channel]
        return channel

    def add_person(self, name: str, locale: str = "en-US") -> Person:
        person = Person(self.new_id(), name, locale, self._channel(None))
        person.dms.kind = ChannelType.private
        self.people[person.id] = person
        return person

    def add_thread(
        self, parent: Channel, *, private: bool = False, id: int | None = None
    ) -> Channel:
        kind = ChannelType.private_thread if private else ChannelType.public_thread
        thread = Channel(id or self.new_id(), parent.guild_id, kind, parent=parent)
        self.channels[thread.id] = thread
        self.guilds[parent.guild_id or 0].append(thread)
        return thread

    def remove_channel(self, channel: Channel) -> None:
        del self.channels[channel.id]
        self.guilds[channel.guild_id or 0].remove(channel)

    def _channel(self, guild_id: int | None) -> Channel:
        channel = Channel(self.new_id(), guild_id)
        self.channels[channel.id] = channel
        return channel
