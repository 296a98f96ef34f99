"""Finding a table, playing there and stopping it. Each change takes its place in the table's queue
before it first waits, and returns the table as it was saved.
"""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from engine.game import Refusal
from engine.table import clocks, flow, hosts, moves, presence, timing
from engine.table.model import Moment, Person, Table
from engine.table.places import Place
from service import failures
from service.clock import PlayClock
from service.store import Edit, TableStore
from storage import listings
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

    def open_in(self, channel_id: int) -> str:
        """The id of the channel's open table, or ""."""
        return self._store.open_by_channel.get(channel_id, "")

    def addressed(self, channel_id: int, game: str) -> str:
        """The table that a command typed here is for: the channel's, or its threads' only one."""
        in_threads = self._in_threads(channel_id, game)
        return self.open_in(channel_id) or (in_threads[0] if len(in_threads) == 1 else "")

    async def last_played(self, caller: Caller, game: str) -> str | None:
        """Where they are."""
        if not caller.place.kind.shared:
            return await listings.last_played_alone(self._database.reader, caller.person.id, game)
        return await listings.last_played(self._database.reader, caller.place.channel_id, game)

    async def read(self, table_id: str, caller: Caller | None = None) -> Table:
        """Outside the queue, and changing nothing."""
        table = await self._store.read(table_id)
        return _if_reachable(table, caller) if caller else table

    async def change(
        self, table_id: str, caller: Caller, change: Callable[[Table, Moment], Table]
    ) -> Table:
        async with self.editing(table_id, caller) as edit:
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
            return moves.play(table, seat, choose(table, seat), moment)

        return await self.change(table_id, caller, played)

    async def repost(self, table_id: str, caller: Caller) -> Table:
        async with self.editing(table_id, caller) as edit:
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
            async with self.editing(table_id, caller) as edit:
                edit.table = presence.stop(edit.table, caller.person.id, moderator=caller.moderator)
        except UnreadableTable:
            if not caller.moderator or self.open_in(caller.place.channel_id) != table_id:
                raise
            await self._store.set_aside(table_id)
            return None
        return edit.table

    async def keep_playing(self, table_id: str, caller: Caller) -> Table:
        async with self.editing(table_id, caller) as edit:
            edit.table = presence.keep_playing(edit.table, caller.person.id)
        return edit.table

    async def stop_if_abandoned(self, channel_id: int) -> None:
        if table_id := self.open_in(channel_id):
            with suppress(UnreadableTable):
                async with self._store.editing(table_id) as edit:
                    if timing.is_abandoned(edit.table, edit.moment):
                        edit.table = flow.close(edit.table, "stopped")

    async def cancel_auto_move(self, table_id: str, seat: int) -> None:
        async with self._store.editing(table_id) as edit:
            edit.table = clocks.cancel_auto_move(edit.table, seat)

    async def close_server(self, guild_id: int) -> None:
        for table_id in await listings.open_in_guild(self._database.reader, guild_id):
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

    @asynccontextmanager
    async def editing(
        self, table_id: str, caller: Caller, *, arriving: bool = True, hosting: bool = False
    ) -> AsyncIterator[Edit]:
        """The table in its queue, with all that the caller's mere presence changes."""
        self._require_addressed(table_id, caller)
        async with self._store.editing(table_id, by=caller.person.id) as edit:
            table, person_id = _if_reachable(edit.table, caller), caller.person.id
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
    if not table.place_kind.shared and caller.place != table.place:
        raise Refusal("no-table")
    if caller.place.guild_id not in (None, table.place.guild_id):
        raise Refusal("no-table")
    return table
