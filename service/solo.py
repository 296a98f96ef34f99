"""Games against computers in someone's DM, which have no lobby."""

import asyncio
from weakref import WeakValueDictionary

from engine.game import Options, Refusal
from engine.table import flow, lobby
from engine.table.model import Person, Table
from engine.table.places import Place
from service import limits
from service.clock import PlayClock
from service.opening import Wishes, new_lobby
from service.seating import with_tips_if_first
from service.store import TableStore
from storage import people
from storage.database import Database
from storage.tables import UnreadableTable

# Enough for a bluff or a pass to tell something, and few enough that one's turn comes soon.
USUAL_COMPUTERS = 2


class SoloService:
    def __init__(
        self,
        database: Database,
        store: TableStore,
        clock: PlayClock,
        live_limit: limits.LiveTableLimit,
    ) -> None:
        self._database = database
        self._store = store
        self._clock = clock
        self._live_limit = live_limit
        self._opening: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def draft(self, person: Person, channel_id: int, wishes: Wishes) -> Table:
        """A lobby that is ready to begin. With nobody to wait for, its pace means nothing."""
        moment = self._clock.moment()
        game = self._store.games[wishes.game]
        table = new_lobby(game, person, Place(None, channel_id), wishes, moment)
        chosen = {"language": wishes.language, **wishes.options, "pace": "live"}
        table = lobby.set_options(table, person.id, chosen, moment)
        least, most = max(table.seat_range[0] - 1, 1), table.seat_range[-1] - 1
        computers = wishes.computers or min(max(USUAL_COMPUTERS, least), most)
        if not least <= computers <= most:
            raise Refusal("solo-computers", least=least, most=most)
        return lobby.set_computers(table, person.id, computers, moment)

    def again(self, person: Person, earlier: Table, changes: Options) -> Table:
        """The draft of a rematch, with these options changed."""
        draft = self.draft(person, earlier.channel_id, wishes_at(earlier, person.id))
        draft = lobby.set_options(draft, person.id, changes, self._clock.moment())
        alone = lobby.set_computers(draft, person.id, 0, self._clock.moment())
        return lobby.recast(alone, earlier, self._clock.moment())

    async def begin(self, person: Person, draft: Table) -> Table:
        reader = self._database.reader
        async with self._opening.setdefault(draft.channel_id, asyncio.Lock()):
            if draft.channel_id in self._store.open_by_channel:
                raise Refusal("solo-under-way")
            await limits.require_room_for_person(reader, person.id)
            await self._live_limit.require_room()
            person = await people.with_settings(reader, person, self._store.games.values())
            draft = flow.with_seat(draft, draft.seat_of(person.id), person=person)
            table = lobby.begin(draft, person.id, self._clock.moment())
            return await self._store.create(await with_tips_if_first(reader, table))

    async def give_up(self, table_id: str) -> None:
        """Makes room for another game, even if this one can no longer be read."""
        try:
            async with self._store.editing(table_id) as edit:
                edit.table = flow.close(edit.table, "stopped")
        except UnreadableTable:
            await self._store.set_aside(table_id)

    async def close_lobby(self, table_id: str, person_id: int) -> None:
        """Its host has gone to play alone. If someone has joined meanwhile, it stays theirs."""
        async with self._store.editing(table_id) as edit:
            if edit.table.status == "lobby" and edit.table.find(person_id) is not None:
                edit.table = lobby.leave(edit.table, person_id, edit.moment)


def wishes_at(table: Table, person_id: int) -> Wishes:
    """For a game like this table's."""
    character = table.seats[table.seat_of(person_id)].character or None
    options, computers = lobby.chosen_options(table), lobby.computers(table)
    return Wishes(table.game.id, table.language, options, computers, character)
