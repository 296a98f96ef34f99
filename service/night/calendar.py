"""Putting a night in the calendar: a new one, or the next of a series."""

import secrets
from datetime import datetime, timedelta

from msgspec.structs import asdict, replace

from engine.night import series, signup, tables
from engine.night.model import Night, Plan
from engine.table.model import Person
from engine.table.timing import MINUTE
from service.night.store import NightStore
from service.services import Services
from storage import nights

# Anyone may open a night, so anyone could otherwise ping its role again and again.
REST_BETWEEN_PINGS = 60 * MINUTE


class Calendar:
    def __init__(self, store: NightStore, services: Services) -> None:
        self._store = store
        self._reader = services.database.reader
        self._setups = services.setups
        self._now = services.clock.unix_time

    async def draft(self, plan: Plan, host: Person, guild_id: int, channel_id: int) -> Night:
        now = self._now()
        rested = now >= await nights.last_ping(self._reader, guild_id) + REST_BETWEEN_PINGS
        night = Night(
            **asdict(plan),
            id=secrets.token_hex(8),
            guild_id=guild_id,
            channel_id=channel_id,
            seed=secrets.token_bytes(32),
            opened_at=now,
            role_id=self._setups.of(guild_id).night_role if rested else None,
        )
        return signup.join(night, host, now)

    def at(self, night: Night, starts_at: float) -> Night:
        local = datetime.fromtimestamp(starts_at, self._setups.zone_of(night.guild_id))
        return replace(night, starts_at=starts_at, local_time=f"{local:%Y-%m-%d %H:%M}")

    def weeks_later(self, night: Night, weeks: int) -> datetime:
        """The first such date that is still to come, at the same hour of the server's clocks."""
        zone = self._setups.zone_of(night.guild_id)
        written = night.local_time or self.at(night, night.starts_at or night.opened_at).local_time
        later = datetime.fromisoformat(written).replace(tzinfo=zone) + timedelta(weeks=weeks)
        while later.timestamp() <= self._now():
            later += timedelta(weeks=weeks)
        return later

    async def follow(self, night_id: str) -> str | None:
        """Opens the next night of a series, once however often it is asked. Returns its id."""
        # Held, so that a host who is being erased is not brought back.
        async with self._store.holding(night_id) as last:
            if not series.goes_on(last) or last.host is None:
                return None
            next_id, later = tables.next_night_id(last), self.weeks_later(last, last.weeks)
            if await nights.load(self._reader, self._store.games, next_id) is None:
                draft = await self.draft(last.plan, last.host, last.guild_id, last.channel_id)
                when = {"starts_at": later.timestamp(), "local_time": f"{later:%Y-%m-%d %H:%M}"}
                await self._store.create(
                    replace(draft, id=next_id, misses=series.misses(last), **when)
                )
        return next_id
