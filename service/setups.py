"""What a server has set up, and what that allows."""

from collections.abc import Callable
from datetime import tzinfo
from typing import Any
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from engine.game import Refusal
from service.tables import Caller
from storage import setups
from storage.database import Database
from storage.setups import Setup


class SetupService:
    def __init__(self, database: Database, by_guild: dict[int, Setup], time_zone: tzinfo) -> None:
        self._database = database
        # In memory, since every table that opens or ends asks.
        self.by_guild = by_guild
        self._time_zone = time_zone
        # Called with a server's id after each change.
        self.listeners: list[Callable[[int], None]] = []

    def of(self, guild_id: int | None) -> Setup:
        return self.by_guild.get(guild_id or 0) or Setup()

    def zone_of(self, guild_id: int) -> tzinfo:
        name = self.of(guild_id).time_zone
        return ZoneInfo(name) if name else self._time_zone

    def allows(self, guild_id: int | None, *channel_ids: int | None) -> bool:
        """Whether a table may be opened in any of these channels."""
        allowed = self.of(guild_id).channels
        return not allowed or any(channel_id in allowed for channel_id in channel_ids)

    def require_allowed(self, caller: Caller) -> None:
        guild_id = caller.place.guild_id
        if not self.allows(guild_id, caller.place.channel_id, caller.parent_id):
            channels = ", ".join(f"<#{channel_id}>" for channel_id in self.of(guild_id).channels)
            raise Refusal("not-here", channels=channels)

    async def change(self, guild_id: int, **changes: Any) -> None:
        """Sets these fields and no other, so that two quick changes both count."""
        async with self._database.transaction() as connection:
            setup = replace(self.of(guild_id), **changes)
            await setups.keep_setup(connection, guild_id, setup)
        self.by_guild[guild_id] = setup
        for listener in self.listeners:
            listener(guild_id)
