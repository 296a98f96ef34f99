"""Who sits at a table: its lobby up to the deal, then leaving and taking over a seat."""

from collections.abc import Mapping

from msgspec.structs import replace

from engine.game import Refusal
from engine.table import coaching, flow, hosts, lobby, presence, vacancies
from engine.table.model import Person, Table
from service import limits
from service.clock import PlayClock
from service.store import Edit, TableStore
from service.tables import Caller, TableService
from storage import listings, people
from storage.database import Connection, Database


class SeatingService:
    def __init__(
        self,
        database: Database,
        store: TableStore,
        clock: PlayClock,
        tables: TableService,
        live_limit: limits.LiveTableLimit,
    ) -> None:
        self._reader = database.reader
        self._store = store
        self._clock = clock
        self._tables = tables
        self._live_limit = live_limit

    async def join(self, table_id: str, caller: Caller, character: str | None = None) -> Table:
        """Takes a seat in a lobby. In a game, takes one's own back, or else the one vacant seat."""
        person = caller.person
        async with self._tables.editing(table_id, caller) as edit:
            table, seated = edit.table, edit.table.find(person.id) is not None
            if table.status in ("playing", "paused"):
                if not seated:
                    await self._take_over(edit, person, None)
            elif not seated and (offers := lobby.roomier(table)):
                edit.table = replace(table, turned_away=True)
                raise Refusal("table-full-for-now", most=max(offers.values()))
            else:
                wanted = character or (
                    None if seated else await self._last_character(table, person)
                )
                joined = lobby.join(table, person, wanted, edit.moment)
                if not seated:
                    await limits.require_room_for_person(self._reader, person.id)
                edit.table = joined
        return edit.table

    async def take_over(self, table_id: str, caller: Caller, seat: int) -> Table:
        async with self._tables.editing(table_id, caller) as edit:
            await self._take_over(edit, caller.person, seat)
        return edit.table

    async def unseat(self, table_id: str, caller: Caller, person_id: int) -> Table:
        async with self._tables.editing(table_id, caller) as edit:
            presence.require_may_unseat(edit.table, caller.person.id, moderator=caller.moderator)
            edit.table = presence.unseat(edit.table, person_id, edit.moment)
        return edit.table

    async def leave(self, table_id: str, caller: Caller) -> Table:
        async with self._tables.editing(table_id, caller, arriving=False) as edit:
            edit.table = presence.leave(edit.table, caller.person.id, edit.moment)
        return edit.table

    async def begin(self, table_id: str, caller: Caller, *, computers: int | None = None) -> Table:
        async with self._tables.editing(table_id, caller, hosting=True) as edit:
            table, host = edit.table, caller.person.id
            if computers is not None:
                table = lobby.set_computers(table, host, computers, edit.moment)
            table = lobby.begin(table, host, edit.moment)
            edit.table = await with_tips_if_first(self._reader, table)
        return edit.table

    async def set_computers(self, table_id: str, caller: Caller, count: int) -> Table:
        async with self._tables.editing(table_id, caller, hosting=True) as edit:
            edit.table = lobby.set_computers(edit.table, caller.person.id, count, edit.moment)
        return edit.table

    async def set_options(self, table_id: str, caller: Caller, chosen: Mapping[str, str]) -> Table:
        async with self._tables.editing(table_id, caller, hosting=True) as edit:
            amended = lobby.amend_options(edit.table, caller.person.id, chosen, edit.moment)
            if amended.pace == "live" != edit.table.pace:
                await self._live_limit.require_room()
            edit.table = amended
        return edit.table

    async def as_host(self, table_id: str, caller: Caller) -> Table:
        """The lobby, for someone who is its host or would become it. It changes nothing."""
        table = await self._tables.read(table_id, caller)
        table = hosts.claim(table, caller.person.id, self._clock.moment())
        lobby.require_host(table, caller.person.id)
        return table

    async def _take_over(self, edit: Edit, person: Person, seat: int | None) -> None:
        person = await people.with_settings(self._reader, person, self._store.games.values())
        taken = vacancies.take_over(edit.table, person, seat, edit.moment)
        await limits.require_room_for_person(self._reader, person.id)
        edit.table = taken

    async def _last_character(self, table: Table, person: Person) -> str | None:
        """In a rematch, theirs of the game before, unless someone else has it."""
        if table.rematch_of is None:
            return None
        character = lobby.character_in(await self._store.read(table.rematch_of), person.id)
        taken = any(seat.person and seat.character == character for seat in table.seats)
        return None if taken else character


async def with_tips_if_first(connection: Connection, table: Table) -> Table:
    """A variant is a kind of its own, and only a game that was played out counts."""
    seat = coaching.pupil(table)
    person = None if seat is None else table.seats[seat].person
    if seat is None or person is None:
        return table
    played = await listings.options_played(connection, person.id, table.game.id)
    if any(table.game.variant(options) == table.variant for options in played):
        return table
    return flow.with_seat(table, seat, first_game=True)
