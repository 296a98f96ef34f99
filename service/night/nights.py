"""All that a person can do to a game night, and `run_nights`, which starts that service."""

import secrets
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from msgspec.structs import replace

from engine.game import Refusal
from engine.night import points, signup
from engine.night.model import MOST_GAMES, Night
from engine.table.timing import MINUTE
from service import limits
from service.clock import PlayClock
from service.night import times
from service.night.display import NightDisplay
from service.night.runner import NightRunner
from service.night.store import NightStore
from service.night.tables import NightTables
from service.services import Services
from service.setups import SetupService
from service.tables import Caller
from storage import nights, people
from storage.database import Database

# Anyone may open a night, so anyone could otherwise ping its role again and again.
REST_BETWEEN_PINGS = 60 * MINUTE


@dataclass(frozen=True)
class NightWishes:
    game: str
    games: int
    # Unless the server names another.
    language: str
    starts_at: float | None = None


class NightService:
    def __init__(
        self,
        database: Database,
        store: NightStore,
        runner: NightRunner,
        tables: NightTables,
        setups: SetupService,
        clock: PlayClock,
        live_limit: limits.LiveTableLimit,
    ) -> None:
        self._reader = database.reader
        self._store = store
        self._runner = runner
        self._tables = tables
        self._setups = setups
        self._clock = clock
        self._live_limit = live_limit
        self.shown = runner.shown

    async def require_possible(self, caller: Caller) -> None:
        """If the channel has a night already, its page is posted again, in case it was lost."""
        if night_id := await nights.open_in(self._reader, caller.place.channel_id):
            await self._change(night_id, caller, lambda it: replace(it, reposts=it.reposts + 1))
            raise Refusal("night-here")
        self._setups.require_allowed(caller)
        if self._setups.of(caller.place.guild_id).threads == "never":
            raise Refusal("night-threads-off")

    async def open(self, caller: Caller, wishes: NightWishes) -> Night:
        guild_id, now = caller.place.guild_id, self._clock.unix_time()
        if guild_id is None or not 1 <= wishes.games <= MOST_GAMES:
            raise Refusal("bad-control")
        if wishes.starts_at is not None:
            times.require_ahead(wishes.starts_at, now)
        await self.require_possible(caller)
        await limits.require_room_for_person(self._reader, caller.person.id)
        await limits.require_room_in_server(self._reader, guild_id)
        if wishes.starts_at is None:
            await self._live_limit.require_room()
        language = await people.server_language(self._reader, guild_id) or wishes.language
        rested = now >= await nights.last_ping(self._reader, guild_id) + REST_BETWEEN_PINGS
        night = Night(
            id=secrets.token_hex(8),
            guild_id=guild_id,
            channel_id=caller.place.channel_id,
            seed=secrets.token_bytes(32),
            game=wishes.game,
            options=self._store.games[wishes.game].default_options | {"language": language},
            games=wishes.games,
            opened_at=now,
            starts_at=wishes.starts_at,
            role_id=self._setups.of(guild_id).night_role if rested else None,
        )
        night = signup.join(night, caller.person, now)
        await self._store.create(night)
        self._runner.wake(night.id)
        return night

    async def read(self, night_id: str, caller: Caller) -> Night:
        return _if_reachable(await self._store.read(night_id), caller)

    async def next_night(self, guild_id: int) -> tuple[Night, int] | None:
        """The server's night that is under way or, failing that, soonest; and its page's id."""
        found = []
        for night_id in await nights.open_in_guild(self._reader, guild_id):
            night = await nights.load(self._reader, self._store.games, night_id)
            if night and (page_id := (await nights.cursor(self._reader, night_id)).page_id):
                found.append((night, page_id))
        return min(found, key=lambda it: it[0].starts_at or 0, default=None)

    async def join(self, night_id: str, caller: Caller) -> Night:
        await limits.require_room_for_person(self._reader, caller.person.id)
        join = partial(signup.join, person=caller.person, unix_time=self._clock.unix_time())
        return await self._change(night_id, caller, join)

    async def leave(self, night_id: str, caller: Caller) -> Night:
        return await self._change(night_id, caller, lambda it: signup.leave(it, caller.person.id))

    async def set_options(self, night_id: str, caller: Caller, form: Mapping[str, str]) -> Night:
        def chosen(night: Night) -> Night:
            game = self._store.games[night.game]
            return signup.set_options(night, game, form, self._clock.moment())

        return await self._manage(night_id, caller, chosen)

    async def begin(self, night_id: str, caller: Caller, way: signup.Way) -> Night:
        """Raises AskFirst."""
        now = self._clock.unix_time()

        def begun(night: Night) -> Night:
            night = signup.ready_to_begin(night, caller.person.id, now, moderator=caller.moderator)
            return signup.begin(night, self._store.games[night.game], now, room, way)

        async with self._tables.room() as room:
            return await self._change(night_id, caller, begun)

    async def stop(self, night_id: str, caller: Caller) -> Night:
        return await self._manage(night_id, caller, lambda it: signup.stop(it, caller.person.id))

    async def stop_table(self, night_id: str, caller: Caller, table_id: str) -> None:
        """Takes up the offer to stop a slow table."""
        night = await self.read(night_id, caller)
        signup.require_authority(night, caller.person.id, moderator=caller.moderator)
        if not any(table.id == table_id and table.overdue for table in night.tables):
            raise Refusal("night-not-slow")
        await self._tables.stop(table_id)

    async def forget(self, person_id: int) -> None:
        """Takes them out of every night that could still seat them."""
        for night_id in await nights.joined_by(self._reader, person_id, only_active=True):
            # One that cannot be read seats nobody, and loses their row with the rest.
            with suppress(Refusal):
                await self._store.change(night_id, lambda night: signup.forget(night, person_id))
            self._runner.wake(night_id)

    async def export(self, person_id: int) -> list[dict[str, Any]]:
        entries = []
        for night_id in await nights.joined_by(self._reader, person_id, only_active=False):
            night = await nights.load(self._reader, self._store.games, night_id)
            unreadable = {"id": night_id, "status": "unreadable"}
            entries.append(_entry(night, person_id) if night else unreadable)
        return entries

    async def _manage(self, night_id: str, caller: Caller, rule: Callable[[Night], Night]) -> Night:
        def if_allowed(night: Night) -> Night:
            signup.require_authority(night, caller.person.id, moderator=caller.moderator)
            return rule(night)

        return await self._change(night_id, caller, if_allowed)

    async def _change(self, night_id: str, caller: Caller, rule: Callable[[Night], Night]) -> Night:
        night = await self._store.change(night_id, lambda it: rule(_if_reachable(it, caller)))
        self._runner.wake(night_id)
        return night


def _if_reachable(night: Night, caller: Caller) -> Night:
    if caller.place.guild_id != night.guild_id:
        raise Refusal("night-over")
    return night


def _entry(night: Night, person_id: int) -> dict[str, Any]:
    """Field by field, and nothing of anyone else."""
    player = night.find(person_id)
    rank = next((rank for rank in points.ranking(night) if rank.player == player), None)
    own = (table for game in night.rounds for table in game if player in table.players)
    return {
        "id": night.id,
        "game": night.game,
        "server_id": str(night.guild_id),
        "channel_id": str(night.channel_id),
        "name": next((it.name for it in night.people.values() if it.id == person_id), None),
        "status": night.status,
        "starts_at": night.starts_at,
        "signed_up": player in night.players,
        "place": rank and rank.place,
        "games": [
            {
                "table_id": table.id,
                "points": next(
                    (it.points for it in table.scores or () if it.player == player), None
                ),
            }
            for table in own
        ],
    }


@asynccontextmanager
async def run_nights(services: Services, display: NightDisplay) -> AsyncIterator[NightService]:
    database, clock, setups = services.database, services.clock, services.setups
    store = NightStore(database, services.store.games, clock)
    tables = NightTables(store, services, display)
    runner = NightRunner(database, store, tables, clock, display)
    nights = NightService(database, store, runner, tables, setups, clock, services.live_limit)
    services.store.listeners.append(runner.notice)
    setups.listeners.append(runner.setup_changed)
    services.on_resume.append(runner.resume)
    services.people.before_erasing.append(nights.forget)
    services.export.sections["nights"] = nights.export
    try:
        yield nights
    finally:
        await runner.close()
