"""What the fake Discord knows: people, channels, messages and interactions."""

import asyncio
import re
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from discord import ComponentType, InteractionType, MessageFlags

Json = dict[str, Any]

BOT_ID = 100_000_000_000_000_000


def parts(components: Iterable[Json], kind: ComponentType) -> Iterator[Json]:
    """The components of one kind, however deeply they are nested."""
    for component in components:
        if component["type"] == kind.value:
            yield component
        yield from parts(component.get("components", ()), kind)
        yield from parts((component[k] for k in ("accessory", "component") if k in component), kind)


@dataclass(eq=False)
class Message:
    id: int
    channel: "Channel" = field(repr=False)
    flags: int = 0
    components: list[Json] = field(default_factory=list)
    attachments: list[Json] = field(default_factory=list)
    pinged: list[int] = field(default_factory=list)
    written_at: float = 0.0

    @property
    def text(self) -> str:
        return "\n".join(p["content"] for p in parts(self.components, ComponentType.text_display))

    @property
    def buttons(self) -> dict[str, Json]:
        """Those that can be pressed, by label."""
        every = parts(self.components, ComponentType.button)
        return {b["label"]: b for b in every if "custom_id" in b and not b.get("disabled")}

    @property
    def framed(self) -> bool:
        """Tables and hands are; records, reminders and refusals are not."""
        return any(part["type"] == ComponentType.container.value for part in self.components)

    @property
    def silent(self) -> bool:
        return bool(self.flags & MessageFlags(silent=True).value)

    def mentions(self, line_with: str = "") -> list[int]:
        lines = "".join(line for line in self.text.splitlines() if line_with in line)
        return [int(id) for id in re.findall(r"<@(\d+)>", lines)]


@dataclass(eq=False)
class Channel:
    id: int
    # None for DMs.
    guild_id: int | None
    # All but the ephemeral ones, oldest first.
    messages: list[Message] = field(default_factory=list, repr=False)
    by_nonce: dict[str, Message] = field(default_factory=dict, repr=False)
    _changed: asyncio.Event = field(default_factory=asyncio.Event, repr=False)

    def announce_change(self) -> None:
        self._changed.set()
        self._changed.clear()

    async def until(self, holds: Callable[[], object]) -> None:
        """Checks again whenever the bot does anything here."""
        while not holds():
            await self._changed.wait()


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
        self.guilds: dict[int, list[Channel]] = {}
        self.channels: dict[int, Channel] = {}
        self.people: dict[int, Person] = {}
        self.interactions: dict[int, Interaction] = {}
        self.commands: list[Json] = []
        # Called with each message that is posted or edited.
        self.watchers: list[Callable[[Message], None]] = []

    def new_id(self) -> int:
        return next(self._ids)

    def add_channel(self) -> Channel:
        """A text channel in a server of its own. Add it before the bot connects."""
        guild_id = self.new_id()
        channel = self._channel(guild_id)
        self.guilds[guild_id] = [channel]
        return channel

    def add_person(self, name: str, locale: str = "en-US") -> Person:
        person = Person(self.new_id(), name, locale, self._channel(None))
        self.people[person.id] = person
        return person

    def write(self, message: Message, body: Json) -> Message:
        message.flags |= body.get("flags", 0)
        message.components = body.get("components", message.components)
        message.attachments = body.get("attachments", message.attachments)
        message.written_at = time.monotonic()
        for watcher in self.watchers:
            watcher(message)
        message.channel.announce_change()
        return message

    def _channel(self, guild_id: int | None) -> Channel:
        channel = Channel(self.new_id(), guild_id)
        self.channels[channel.id] = channel
        return channel
