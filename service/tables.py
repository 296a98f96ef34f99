"""All that a person can do at a table. Each call takes its place in the table's queue before it
first waits, and returns the table as it was saved.
"""

from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from msgspec.structs import replace

from engine.game import Refusal
from engine.table import clocks, flow, hosts, lobby, moves, presence, timing, vacancies
from engine.table.model import Moment, Person, Table
from engine.table.places import Place
from service import failures, limits
from service.clock import PlayClock
from service.coaching import with_tips_if_first
from service.store import Edit, TableStore
from storage import deliveries, people, tables
from storage.database import Database
from storage.tables import UnreadableTable


@dataclass(frozen=True, kw_only=True)
class Caller:
    """Who asks something of a table, and from where."""

    person: Person
    place: Place
    # The channel that it belongs to, if that place is a thread.
    parent_id: int | None = None
    # The game that they think is played there, if they named one.
    game: str | None = None
    moderator: bool = False


class TableService:
    def __init__(self, database: Database, store: TableStore, clock: PlayClock) -> None:
        self._database = database
        self._store = store
        self._clock = clock
        self.presses = limits.PressLimit()

    def open_in(self, channel_id: int) -> str:
        """The id of the channel's open table, or ""."""
        return self._store.open_by_channel.get(channel_id, "")

    def addressed(self, channel_id: int, game: str) -> str:
        """The table that a command typed here is for: the channel's, or its threads' only one."""
        in_threads = self._in_threads(channel_id, game)
        return self.open_in(channel_id) or (in_threads[0] if len(in_threads) == 1 else "")

    async def last_played(self, caller: Caller, game: str) -> str | None:
        """Where they are."""
        if not caller.place.venue.public:
            return await tables.last_played_alone(self._database.reader, caller.person.id, game)
        return await tables.last_played(self._database.reader, caller.place.channel_id, game)

    async def read(self, table_id: str, caller: Caller | None = None) -> Table:
        """Outside the queue, and changing nothing."""
        table = await self._store.read(table_id)
        return _if_reachable(table, caller) if caller else table

    async def change(
        self, table_id: str, caller: Caller, change: Callable[[Table, Moment], Table]
    ) -> Table:
        async with self._editing(table_id, caller) as edit:
            edit.table = change(edit.table, edit.moment)
        return edit.table

    async def arrive(self, table_id: str, caller: Caller) -> Table:
        """A press that only looks still takes a seat back, and wakes a paused table."""
        return await self.change(table_id, caller, lambda table, moment: table)

    async def play(
        self,
        table_id: str,
        caller: Caller,
        question: int | None,
        choose: Callable[[Table, int], Any],
    ) -> Table:
        """`choose` gives the action, from the table and the seat as they stand in the queue."""

        def played(table: Table, moment: Moment) -> Table:
            seat = moves.seat_answering(table, caller.person.id, question)
            after = moves.play(table, seat, choose(table, seat), moment)
            if after.wait_of(seat) != table.wait_of(seat):
                self.presses.pardon(caller.person.id)
            return after

        return await self.change(table_id, caller, played)

    async def join(self, table_id: str, caller: Caller, character: str | None = None) -> Table:
        """Takes a seat in a lobby. In a game, takes one's own back, or else the one vacant seat."""
        person = caller.person
        async with self._editing(table_id, caller) as edit:
            table, seated = edit.table, edit.table.find(person.id) is not None
            if table.status in ("playing", "paused"):
                if not seated:
                    await self._take_over(edit, person, None)
            elif not seated and (offer := lobby.roomier(table)):
                edit.table = replace(table, turned_away=True)
                raise Refusal("table-full-for-now", most=table.game.variants[offer].seats[-1])
            else:
                wanted = character or (
                    None if seated else await self._last_character(table, person)
                )
                joined = lobby.join(table, person, wanted, edit.moment)
                if not seated:
                    await limits.require_room_for_person(self._database.reader, person.id)
                edit.table = joined
        return edit.table

    async def take_over(self, table_id: str, caller: Caller, seat: int) -> Table:
        async with self._editing(table_id, caller) as edit:
            await self._take_over(edit, caller.person, seat)
        return edit.table

    async def unseat(self, table_id: str, caller: Caller, person_id: int) -> Table:
        async with self._editing(table_id, caller) as edit:
            presence.require_may_unseat(edit.table, caller.person.id, moderator=caller.moderator)
            edit.table = presence.unseat(edit.table, person_id, edit.moment)
        return edit.table

    async def leave(self, table_id: str, caller: Caller) -> Table:
        async with self._editing(table_id, caller, arriving=False) as edit:
            edit.table = presence.leave(edit.table, caller.person.id, edit.moment)
        return edit.table

    async def begin(self, table_id: str, caller: Caller, *, computers: int | None = None) -> Table:
        async with self._editing(table_id, caller, hosting=True) as edit:
            table, host = edit.table, caller.person.id
            if computers is not None:
                table = lobby.set_computers(table, host, computers, edit.moment)
            table = lobby.begin(table, host, edit.moment)
            edit.table = await with_tips_if_first(self._database.reader, table)
        return edit.table

    async def set_computers(self, table_id: str, caller: Caller, count: int) -> Table:
        async with self._editing(table_id, caller, hosting=True) as edit:
            edit.table = lobby.set_computers(edit.table, caller.person.id, count, edit.moment)
        return edit.table

    async def set_options(self, table_id: str, caller: Caller, chosen: Mapping[str, str]) -> Table:
        async with self._editing(table_id, caller, hosting=True) as edit:
            edit.table = lobby.amend_options(edit.table, caller.person.id, chosen, edit.moment)
        return edit.table

    async def repost(self, table_id: str, caller: Caller) -> Table:
        async with self._editing(table_id, caller) as edit:
            edit.table = replace(edit.table, reposts=edit.table.reposts + 1)
        return edit.table

    async def try_stop(self, table_id: str, caller: Caller) -> Table:
        """What `stop` would leave, tried on a copy."""
        table = await self.read(table_id, caller)
        arrived = presence.arrive(table, caller.person.id, self._clock.moment())
        return presence.stop(arrived, caller.person.id, moderator=caller.moderator)

    async def stop(self, table_id: str, caller: Caller) -> Table | None:
        """Stops the game, or votes to. None if a moderator has cleared one that cannot be read."""
        try:
            async with self._editing(table_id, caller) as edit:
                edit.table = presence.stop(edit.table, caller.person.id, moderator=caller.moderator)
        except UnreadableTable:
            if not caller.moderator or self.open_in(caller.place.channel_id) != table_id:
                raise
            await self._store.set_aside(table_id)
            return None
        return edit.table

    async def keep_playing(self, table_id: str, caller: Caller) -> Table:
        async with self._editing(table_id, caller) as edit:
            edit.table = presence.keep_playing(edit.table, caller.person.id)
        return edit.table

    async def as_host(self, table_id: str, caller: Caller) -> Table:
        """The lobby, for someone who is its host or would become it. It changes nothing."""
        table = await self.read(table_id, caller)
        table = hosts.claim(table, caller.person.id, self._clock.moment())
        lobby.require_host(table, caller.person.id)
        return table

    async def stop_if_abandoned(self, channel_id: int) -> None:
        if table_id := self.open_in(channel_id):
            with suppress(UnreadableTable):
                async with self._store.editing(table_id) as edit:
                    if timing.is_abandoned(edit.table, edit.moment):
                        edit.table = flow.close(edit.table, "stopped")

    async def note_reached(self, table_id: str, seat: int, question: int) -> None:
        """A seat's hand has been shown with this question."""
        async with self._store.editing(table_id, announce=False) as edit:
            edit.table = clocks.start_lapse(edit.table, seat, question, edit.moment)

    async def note_closed_dms(self, table_id: str, person_id: int) -> None:
        async with self._store.editing(table_id) as edit:
            edit.table = presence.set_dms_closed(edit.table, person_id, closed=True)

    async def note_channel_name(self, table_id: str, name: str) -> None:
        async with self._store.editing(table_id, announce=False) as edit:
            edit.table = replace(edit.table, channel_name=name)

    async def close_server(self, guild_id: int) -> None:
        for table_id in await tables.open_in_guild(self._database.reader, guild_id):
            await self.close_gone(table_id)

    async def close_gone(self, table_id: str) -> None:
        """Closes a table whose place is no more."""
        try:
            async with self._store.editing(table_id) as edit:
                edit.table = flow.close(edit.table, "gone")
        except Exception as error:
            failures.report(table_id, "closing", error)

    def _in_threads(self, channel_id: int, game: str | None) -> list[str]:
        open_there = self._store.open_in_threads.get(channel_id, {})
        return [table_id for table_id, played in open_there.items() if played == game]

    def _require_addressed(self, table_id: str, caller: Caller) -> None:
        if not table_id and self._in_threads(caller.place.channel_id, caller.game):
            raise Refusal("in-threads")

    async def _take_over(self, edit: Edit, person: Person, seat: int | None) -> None:
        reader = self._database.reader
        person = await people.with_settings(reader, person, self._store.games.values())
        taken = vacancies.take_over(edit.table, person, seat, edit.moment)
        await limits.require_room_for_person(reader, person.id)
        number = taken.seat_of(person.id)
        edit.table = taken
        edit.also = partial(deliveries.start_afresh, table_id=taken.id, seat=number)

    async def _last_character(self, table: Table, person: Person) -> str | None:
        """In a rematch, theirs of the game before, unless someone else has it."""
        if table.rematch_of is None:
            return None
        character = lobby.character_in(await self._store.read(table.rematch_of), person.id)
        taken = any(seat.person and seat.character == character for seat in table.seats)
        return None if taken else character

    @asynccontextmanager
    async def _editing(
        self, table_id: str, caller: Caller, *, arriving: bool = True, hosting: bool = False
    ) -> AsyncIterator[Edit]:
        self._require_addressed(table_id, caller)
        async with self._store.editing(table_id, by=caller.person.id) as edit:
            table, person_id = _if_reachable(edit.table, caller), caller.person.id
            if arriving and caller.place.guild_id is None:
                table = presence.set_dms_closed(table, person_id, closed=False)
            if caller.place.guild_id == table.place.guild_id:
                # Elsewhere they have no nickname.
                table = presence.rename(table, caller.person)
            if table.cause == "gone" and caller.place == table.place:
                table = replace(table, cause="interrupted")
            if hosting:
                table = hosts.claim(table, person_id, edit.moment)
            edit.table = presence.arrive(table, person_id, edit.moment) if arriving else table
            yield edit


def _if_reachable(table: Table, caller: Caller) -> Table:
    if caller.game not in (None, table.game.id):
        raise Refusal("other-game", game=table.game.id)
    if not table.venue.public and caller.place != table.place:
        raise Refusal("no-table")
    if caller.place.guild_id not in (None, table.place.guild_id):
        raise Refusal("no-table")
    return table
