"""All that a person can do at a table. Each call takes its place in the table's queue before it
first waits, and returns the table as it was saved.
"""

from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from engine.game import Refusal
from engine.table import clocks, flow, lobby, moves, presence
from engine.table.model import Moment, Person, Place, Table
from service import failures, limits
from service.clock import PlayClock
from service.store import Edit, TableStore
from storage import tables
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

    async def last_played(self, channel_id: int, game: str) -> str | None:
        return await tables.last_played(self._database.reader, channel_id, game)

    async def read(self, table_id: str, caller: Caller | None = None) -> Table:
        """Outside the queue, and changing nothing."""
        table = await self._store.read(table_id)
        return _if_reachable(table, caller) if caller else table

    async def arrive(self, table_id: str, caller: Caller) -> Table:
        """A press that only looks still takes a seat back, and wakes a paused table."""
        return await self._change(table_id, caller, lambda table, moment: table)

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

        return await self._change(table_id, caller, played)

    async def join(self, table_id: str, caller: Caller, character: str | None = None) -> Table:
        """Takes a seat in a lobby, or takes one's own back in a game."""
        person = caller.person
        async with self._editing(table_id, caller) as edit:
            seated = edit.table.find(person.id) is not None
            if not seated and (offer := lobby.roomier(edit.table)):
                edit.table = replace(edit.table, turned_away=True)
                raise Refusal("table-full-for-now", most=edit.table.game.variants[offer].seats[-1])
            if not seated or edit.table.status not in ("playing", "paused"):
                joined = lobby.join(edit.table, person, character, edit.moment)
                if not seated:
                    await limits.require_room_for_person(self._database.reader, person.id)
                edit.table = joined
        return edit.table

    async def leave(self, table_id: str, caller: Caller) -> Table:
        async with self._editing(table_id, caller, arriving=False) as edit:
            edit.table = presence.leave(edit.table, caller.person.id, edit.moment)
        return edit.table

    async def begin(self, table_id: str, caller: Caller, *, computers: int | None = None) -> Table:
        async with self._editing(table_id, caller) as edit:
            table, host = edit.table, caller.person.id
            if computers is not None:
                table = lobby.set_computers(table, host, computers, edit.moment)
            edit.table = lobby.begin(table, host, edit.moment)
        return edit.table

    async def set_computers(self, table_id: str, caller: Caller, count: int) -> Table:
        async with self._editing(table_id, caller) as edit:
            edit.table = lobby.set_computers(edit.table, caller.person.id, count, edit.moment)
        return edit.table

    async def set_options(self, table_id: str, caller: Caller, chosen: Mapping[str, str]) -> Table:
        async with self._editing(table_id, caller) as edit:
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

    async def note_reached(self, table_id: str, seat: int, question: int) -> None:
        """A seat's hand has been shown with this question."""
        async with self._store.editing(table_id, announce=False) as edit:
            edit.table = clocks.start_lapse(edit.table, seat, question, edit.moment)

    async def note_closed_dms(self, table_id: str, person_id: int) -> None:
        async with self._store.editing(table_id) as edit:
            edit.table = presence.set_dms_closed(edit.table, person_id, closed=True)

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

    async def _change(
        self, table_id: str, caller: Caller, change: Callable[[Table, Moment], Table]
    ) -> Table:
        async with self._editing(table_id, caller) as edit:
            edit.table = change(edit.table, edit.moment)
        return edit.table

    @asynccontextmanager
    async def _editing(
        self, table_id: str, caller: Caller, *, arriving: bool = True
    ) -> AsyncIterator[Edit]:
        async with self._store.editing(table_id, by=caller.person.id) as edit:
            table, person_id = _if_reachable(edit.table, caller), caller.person.id
            if arriving and caller.place.guild_id is None:
                table = presence.set_dms_closed(table, person_id, closed=False)
            if arriving:
                edit.table = presence.arrive(table, person_id, edit.moment)
            yield edit


def _if_reachable(table: Table, caller: Caller) -> Table:
    if caller.game not in (None, table.game.id):
        raise Refusal("other-game", game=table.game.id)
    if caller.place.guild_id not in (None, table.place.guild_id):
        raise Refusal("no-table")
    return table
