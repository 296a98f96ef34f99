"""Opening a table: afresh, or as a rematch."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from msgspec.structs import replace

from engine.game import AnyGame, Options, Refusal
from engine.table import lobby
from engine.table.model import Moment, Person, Table
from engine.table.places import NO_SERVER, Place
from service import limits
from service.clock import PlayClock
from service.seating import SeatingService
from service.setups import SetupService
from service.store import TableStore
from service.tables import Caller, TableService
from storage import listings, nights, people
from storage.database import Database


@dataclass(frozen=True)
class Wishes:
    game: str
    # Unless the options or the server name another.
    language: str
    options: Mapping[str, str] = field(default_factory=dict)
    computers: int = 0
    character: str | None = None


def new_lobby(game: AnyGame, host: Person, place: Place, wishes: Wishes, moment: Moment) -> Table:
    """With an id and a secret seed of its own."""
    return lobby.open_lobby(
        game,
        host,
        moment,
        id=secrets.token_hex(8),
        guild_id=place.guild_id or NO_SERVER,
        channel_id=place.channel_id,
        seed=secrets.token_bytes(32),
        character=wishes.character,
    )


class OpeningService:
    def __init__(
        self,
        database: Database,
        store: TableStore,
        clock: PlayClock,
        tables: TableService,
        seating: SeatingService,
        setups: SetupService,
        live_limit: limits.LiveTableLimit,
    ) -> None:
        self._database = database
        self._store = store
        self._clock = clock
        self._tables = tables
        self._seating = seating
        self._setups = setups
        self._live_limit = live_limit
        self._rematching: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def draft(self, caller: Caller, wishes: Wishes) -> Table:
        """A lobby that is allowed, and not yet open: its thread may have to be made first."""
        reader, host, moment = self._database.reader, caller.person, self._clock.moment()
        guild_id = caller.place.guild_id
        if guild_id is None:
            raise Refusal("no-table")
        self._setups.require_allowed(caller)
        await limits.require_room_for_person(reader, host.id)
        await limits.require_room_in_server(reader, guild_id)
        table = new_lobby(self._store.games[wishes.game], host, caller.place, wishes, moment)
        language = await people.server_language(reader, guild_id) or wishes.language
        usual = {"language": language, **table.game.offered(self._setups.of(guild_id).options)}
        table = lobby.set_options(table, host.id, {**usual, **wishes.options}, moment)
        return lobby.set_computers(table, host.id, wishes.computers, moment)

    async def require_room(self, draft: Table) -> None:
        if draft.pace == "live":
            await self._live_limit.require_room()

    async def open(self, draft: Table, *, thread_id: int | None = None) -> Table:
        if thread_id:
            draft = replace(draft, channel_id=thread_id, parent_id=draft.channel_id)
        await self._tables.stop_if_abandoned(draft.channel_id)
        return await self._store.create(draft)

    async def wishes_beside(self, table_id: str, caller: Caller) -> Wishes:
        table = await self._tables.read(table_id, caller)
        return Wishes(table.game.id, table.language, lobby.chosen_options(table))

    def in_thread(self, caller: Caller, *, asked: bool) -> bool:
        """Whether to open a thread for a table, given what its host asked for."""
        threads = self._setups.of(caller.place.guild_id).threads
        return caller.parent_id is None and (threads == "always" or (threads == "auto" and asked))

    async def rematch(
        self,
        table_id: str,
        caller: Caller,
        changes: Options,
        open_draft: Callable[[Table], Awaitable[Table]],
    ) -> Table:
        """Opens the next lobby or, if someone else asked first, takes a seat in theirs."""
        async with self._rematching.setdefault(table_id, asyncio.Lock()):
            earlier = await self._tables.read(table_id, caller)
            if earlier.status != "over" or caller.place != earlier.place:
                raise Refusal("bad-control")
            if await nights.is_open(self._database.reader, earlier.night_id):
                raise Refusal("night-goes-on")
            if open_id := await listings.open_rematch(self._database.reader, earlier):
                return await self._seating.join(open_id, caller)
            if any(it.person_id == caller.person.id for it in earlier.former_players):
                raise Refusal("rematch-unseated")
            options = {**lobby.chosen_options(earlier), **changes}
            wishes = Wishes(earlier.game.id, earlier.language, options)
            draft = await self.draft(caller, wishes)
            return await open_draft(lobby.recast(draft, earlier, self._clock.moment()))
