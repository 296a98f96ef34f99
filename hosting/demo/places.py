"""Where a guest can look: the server's channels, their threads, and the guest's own DMs."""

from dataclasses import dataclass

import simcord
from simcord import ChannelHandle, MemberActor


@dataclass(frozen=True)
class Tab:
    # A string, since a browser's numbers cannot hold an id.
    id: str
    name: str
    kind: str
    unread: int
    current: bool


class Places:
    def __init__(self, env: simcord.Env, home: ChannelHandle) -> None:
        self.home = home
        self._env = env
        # The newest message that was shown, by (guest, channel).
        self._read: dict[tuple[int, int], int] = {}

    def of(self, guest: MemberActor) -> list[ChannelHandle]:
        """Home and DMs, then threads from the newest, then the other channels."""
        channels = [c for c in guest.guild.channels.values() if not c.is_thread]
        threads = sorted((t for c in channels for t in c.threads), key=lambda thread: -thread.id)
        others = [channel for channel in channels if channel.id != self.home.id]
        return [self.home, guest.user.dm_channel, *threads, *others]

    def nearest(self, guest: MemberActor, channel_id: int) -> ChannelHandle:
        """That channel; but the guest's own DMs for anyone's, and home for one that is gone."""
        if channel_id in self._env.backend.dm_channels.values():
            return guest.user.dm_channel
        return next((place for place in self.of(guest) if place.id == channel_id), self.home)

    def mark_read(self, guest: MemberActor, channel_id: int) -> None:
        self._read[guest.id, channel_id] = max(self._visible(guest, channel_id), default=0)

    def tabs(self, guest: MemberActor, current: int) -> list[Tab]:
        tabs = []
        for place in self.of(guest):
            kind = "thread" if place.is_thread else "channel" if place.guild else "dm"
            read = self._read.get((guest.id, place.id), 0)
            unread = sum(id > read for id in self._visible(guest, place.id))
            tabs.append(Tab(str(place.id), place.name or "DMs", kind, unread, place.id == current))
        return tabs

    def _visible(self, guest: MemberActor, channel_id: int) -> list[int]:
        messages = self._env.backend.messages.get(channel_id, {}).values()
        return [message.id for message in messages if message.visible_to(guest.id)]
