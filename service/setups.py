"""What a server has set up, and what that allows."""

from collections.abc import Callable
from datetime import tzinfo
from typing import Any
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from engine.game import Refusal
from service.standings import Months, month_at
from service.tables import Caller
from storage import metadata, setups
from storage.database import Database
from storage.setups import Setup


class SetupService:
    def __init__(
        self,
        database: Database,
        by_guild: dict[int, Setup],
        time_zone: tzinfo,
        month_reached: str,
        unix_time: Callable[[], float],
    ) -> None:
        self._database = database
        # In memory, since every table that opens or ends asks.
        self.by_guild = by_guild
        self._time_zone = time_zone
        # The month that it was when the bot's own zone last changed.
        self._month_reached = month_reached
        self.months = Months(unix_time, self.zone_of, self._reached_in)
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
            if "time_zone" in changes:
                changes["month_reached"] = self.months.now(guild_id)
            setup = replace(self.of(guild_id), **changes)
            await setups.keep_setup(connection, guild_id, setup)
        self.by_guild[guild_id] = setup
        for listener in self.listeners:
            listener(guild_id)

    def _reached_in(self, guild_id: int) -> str:
        setup = self.of(guild_id)
        return setup.month_reached if setup.time_zone else self._month_reached


async def load_setups(
    database: Database, time_zone: tzinfo, unix_time: Callable[[], float]
) -> SetupService:
    saved = await metadata.read(database.reader, "time-zone") or ""
    earlier_zone, _, reached = saved.partition(" ")
    if earlier_zone != str(time_zone):
        if earlier_zone:
            reached = max(reached, month_at(unix_time(), ZoneInfo(earlier_zone)))
        async with database.transaction(durable=False) as connection:
            await metadata.write(connection, "time-zone", f"{time_zone} {reached}")
    by_guild = await setups.all_setups(database.reader)
    return SetupService(database, by_guild, time_zone, reached, unix_time)
