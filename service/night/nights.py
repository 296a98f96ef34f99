"""All that a person can do to a game night, and `run_nights`, which starts that service."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any

from msgspec.structs import replace

from engine.game import Refusal
from engine.night import points, signup
from engine.night.model import MOST_GAMES, REPEATS, TITLE_LENGTH, USUAL_GAMES, Night, Plan
from engine.table.timing import MINUTE
from service import limits
from service.night import times
from service.night.calendar import Calendar
from service.night.display import NightDisplay
from service.night.runner import NightRunner
from service.night.store import NightStore
from service.night.tables import NightTables
from service.services import Services
from service.tables import Caller
from storage import nights, people

# Two nights of a channel are at least so far apart, and it has at most so many.
APART = 180 * MINUTE
NIGHTS_A_CHANNEL = 5


class NightService:
    def __init__(self, services: Services, display: NightDisplay) -> None:
        self._reader = services.database.reader
        self._setups = services.setups
        self._clock = clock = services.clock
        self._live_limit = services.live_limit
        self._store = store = NightStore(services.database, services.store.games, clock)
        self._tables = tables = NightTables(store, services, display)
        self._calendar = calendar = Calendar(store, services)
        self.runner = NightRunner(services.database, store, tables, calendar, clock, display)
        self._opening = asyncio.Lock()
        self.shown = self.runner.shown
        self.weeks_later = calendar.weeks_later

    def require_possible(self, caller: Caller) -> None:
        self._setups.require_allowed(caller)
        if self._setups.of(caller.place.guild_id).threads == "never":
            raise Refusal("night-threads-off")

    async def plan(self, guild_id: int, line_up: Sequence[str], language: str) -> Plan:
        """In the server's language, if it names one."""
        options = {"language": await people.server_language(self._reader, guild_id) or language}
        games = [self._store.games[game] for game in line_up]
        plan = Plan(game="", options=options, games=USUAL_GAMES)
        return signup.with_games(plan, games, self._setups.of(guild_id).options)

    async def open(self, caller: Caller, plan: Plan, starts_at: float | None) -> Night:
        guild_id, channel_id = caller.place.guild_id, caller.place.channel_id
        if guild_id is None or not 1 <= plan.games <= MOST_GAMES:
            raise Refusal("bad-control")
        async with self._opening:
            night = await self._calendar.draft(plan, caller.person, guild_id, channel_id)
            if starts_at is not None:
                times.require_ahead(starts_at, night.opened_at)
                night = self._calendar.at(night, starts_at)
            await self._require_free(caller, night)
            self.require_possible(caller)
            await limits.require_room_for_person(self._reader, caller.person.id)
            await limits.require_room_in_server(self._reader, guild_id)
            if starts_at is None:
                await self._live_limit.require_room()
            await self._store.create(night)
        self.runner.wake(night.id)
        return night

    async def read(self, night_id: str, caller: Caller) -> Night:
        return _if_reachable(await self._store.read(night_id), caller)

    async def next_night(self, guild_id: int) -> tuple[Night, int] | None:
        """The server's night that is under way or, failing that, soonest; and its page's id."""
        for night in sorted(await self._open_in(guild_id), key=lambda it: it.starts_at or 0):
            if page_id := (await nights.cursor(self._reader, night.id)).page_id:
                return night, page_id
        return None

    async def join(self, night_id: str, caller: Caller) -> Night:
        await limits.require_room_for_person(self._reader, caller.person.id)
        join = partial(signup.join, person=caller.person, unix_time=self._clock.unix_time())
        return await self._change(night_id, caller, join)

    async def leave(self, night_id: str, caller: Caller) -> Night:
        return await self._change(night_id, caller, lambda it: signup.leave(it, caller.person.id))

    async def remove(self, night_id: str, caller: Caller, player: int) -> Night:
        return await self._manage(night_id, caller, partial(signup.remove, player=player))

    async def move(self, night_id: str, caller: Caller, starts_at: float) -> Night:
        def moved(night: Night) -> Night:
            same = night.starts_at == starts_at
            return night if same else self._calendar.at(signup.move(night), starts_at)

        times.require_ahead(starts_at, self._clock.unix_time())
        return await self._manage(night_id, caller, moved)

    async def set_details(
        self,
        night_id: str,
        caller: Caller,
        line_up: Sequence[str],
        title: str,
        games: int,
        weeks: int,
    ) -> Night:
        def changed(night: Night) -> Night:
            signup.require_signup(night)
            if (
                not 1 <= games <= MOST_GAMES
                or weeks not in REPEATS.values()
                or (weeks and not night.local_time)
            ):
                raise Refusal("bad-control")
            usual = self._setups.of(night.guild_id).options
            night = signup.with_games(night, [self._store.games[game] for game in line_up], usual)
            return replace(night, title=title.strip()[:TITLE_LENGTH], games=games, weeks=weeks)

        return await self._manage(night_id, caller, changed)

    async def set_options(
        self, night_id: str, caller: Caller, game: str, form: Mapping[str, str]
    ) -> Night:
        rules, moment = self._store.games[game], self._clock.moment()
        return await self._manage(
            night_id, caller, lambda it: signup.set_options(it, rules, form, moment)
        )

    async def begin(self, night_id: str, caller: Caller, way: signup.Way) -> Night:
        """Raises AskFirst."""
        now = self._clock.unix_time()

        def begun(night: Night) -> Night:
            night = signup.ready_to_begin(night, caller.person.id, now, moderator=caller.moderator)
            return signup.begin(night, self._store.games, now, room, way)

        async with self._tables.room() as room:
            return await self._change(night_id, caller, begun)

    async def stop(self, night_id: str, caller: Caller, *, skip: bool) -> Night:
        stop = partial(signup.stop, person_id=caller.person.id, skip=skip)
        return await self._manage(night_id, caller, stop)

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
            self.runner.wake(night_id)

    async def export(self, person_id: int) -> list[dict[str, Any]]:
        entries = []
        for night_id in await nights.joined_by(self._reader, person_id, only_active=False):
            night = await nights.load(self._reader, self._store.games, night_id)
            unreadable = {"id": night_id, "status": "unreadable"}
            entries.append(_entry(night, person_id) if night else unreadable)
        return entries

    async def _open_in(self, guild_id: int) -> list[Night]:
        ids = await nights.open_in_guild(self._reader, guild_id)
        return [it for id in ids if (it := await nights.load(self._reader, self._store.games, id))]

    async def _require_free(self, caller: Caller, draft: Night) -> None:
        """A night that is in the way has its page posted again, in case it was lost."""
        here = [
            it for it in await self._open_in(draft.guild_id) if it.channel_id == draft.channel_id
        ]
        at, now = draft.starts_at, draft.opened_at
        near = [it for it in here if not at or abs(max(it.starts_at or 0, now) - at) < APART]
        for night in near:
            await self._change(night.id, caller, lambda it: replace(it, reposts=it.reposts + 1))
        if near:
            raise Refusal("night-here", hours=round(APART / 3600))
        if len(here) >= NIGHTS_A_CHANNEL:
            raise Refusal("night-too-many", most=NIGHTS_A_CHANNEL)

    async def _manage(self, night_id: str, caller: Caller, rule: Callable[[Night], Night]) -> Night:
        def if_allowed(night: Night) -> Night:
            signup.require_authority(night, caller.person.id, moderator=caller.moderator)
            return rule(night)

        return await self._change(night_id, caller, if_allowed)

    async def _change(self, night_id: str, caller: Caller, rule: Callable[[Night], Night]) -> Night:
        night = await self._store.change(night_id, lambda it: rule(_if_reachable(it, caller)))
        self.runner.wake(night_id)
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
        "title": night.title,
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
    nights = NightService(services, display)
    runner = nights.runner
    services.store.listeners.append(runner.notice)
    services.setups.listeners.append(runner.setup_changed)
    services.on_resume.append(runner.resume)
    services.people.before_erasing.append(nights.forget)
    services.export.sections["nights"] = nights.export
    try:
        yield nights
    finally:
        await runner.close()
