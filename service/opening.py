"""Opening a table: afresh, or as a rematch."""

import secrets
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from msgspec.structs import replace

from engine.game import Refusal
from engine.table import lobby
from engine.table.model import Table
from service import limits
from service.clock import PlayClock
from service.store import TableStore
from service.tables import Caller, TableService
from storage import people
from storage.database import Database


@dataclass(frozen=True)
class Wishes:
    game: str
    # Unless the options or the server name another.
    language: str
    options: Mapping[str, str] = field(default_factory=dict)
    computers: int = 0
    character: str | None = None


class OpeningService:
    def __init__(
        self, database: Database, store: TableStore, clock: PlayClock, tables: TableService
    ) -> None:
        self._database = database
        self._store = store
        self._clock = clock
        self._tables = tables

    async def draft(self, caller: Caller, wishes: Wishes) -> Table:
        """A lobby that is allowed, and not yet open: its thread may have to be made first."""
        reader, host, moment = self._database.reader, caller.person, self._clock.moment()
        guild_id = caller.place.guild_id
        if guild_id is None:
            raise Refusal("no-table")
        await limits.require_room_for_person(reader, host.id)
        await limits.require_room_in_server(reader, guild_id)
        table = lobby.open_lobby(
            self._store.games[wishes.game],
            host,
            moment,
            id=secrets.token_hex(8),
            guild_id=guild_id,
            channel_id=caller.place.channel_id,
            seed=secrets.token_bytes(32),
            character=wishes.character,
        )
        language = await people.server_language(reader, guild_id) or wishes.language
        table = lobby.set_options(table, host.id, {"language": language, **wishes.options}, moment)
        return lobby.set_computers(table, host.id, wishes.computers, moment)

    async def open(self, draft: Table, *, thread_id: int | None = None) -> Table:
        return await self._store.create(replace(draft, channel_id=thread_id or draft.channel_id))

    async def rematch(self, table_id: str, caller: Caller) -> Table:
        """Opens the next lobby or, if someone else asked first, takes a seat in theirs."""
        earlier = await self._tables.read(table_id, caller)
        character = earlier.seats[earlier.seat_of(caller.person.id)].character or None
        if earlier.status != "over" or caller.place != earlier.place:
            raise Refusal("bad-control")
        if not self._tables.open_in(earlier.channel_id):
            options, computers = lobby.chosen_options(earlier), lobby.computers(earlier)
            wishes = Wishes(earlier.game.id, earlier.language, options, computers, character)
            draft = await self.draft(caller, wishes)
            with suppress(Refusal):
                return await self.open(replace(draft, rematch_of=earlier.id))
        open_id = self._tables.open_in(earlier.channel_id)
        if (await self._store.read(open_id)).rematch_of != earlier.id:
            raise Refusal("channel-taken")
        return await self._tables.join(open_id, caller)
