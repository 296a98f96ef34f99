"""All that is stored of one person and that they may see, as JSON."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from operator import attrgetter
from typing import Any

import msgspec
from msgspec.structs import asdict

from engine.table import lobby
from engine.table.model import Table
from service.store import TableStore
from storage import deliveries, former_players, people, standings, tables
from storage.database import Database
from storage.deliveries import SeatCursor
from storage.people import Profile, Sitting
from storage.tables import UnreadableTable

FORMAT = 1

Document = dict[str, Any]

_SWITCH = {"on": True, "off": False, "auto": None}
# What a view holds that is not data, such as an edition, goes by its name.
_ENCODER = msgspec.json.Encoder(enc_hook=attrgetter("name"))


class ExportService:
    def __init__(self, database: Database, store: TableStore) -> None:
        self._reader = database.reader
        self._store = store
        # What features store of a person, by its key in the export.
        self.sections: dict[str, Callable[[int], Awaitable[object]]] = {}

    async def parts(self, person_id: int, *, most_bytes: int) -> AsyncIterator[bytes]:
        """Whole JSON documents, as few as will hold every table. Nothing for a stranger."""
        profile = await people.profile(self._reader, person_id)
        if profile is None:
            return
        head: Document = {
            "format": FORMAT,
            "person": self._person(person_id, profile),
            "standings": [
                {"server_id": _id(s.guild_id), "game": s.game, "name": s.name, **asdict(s.standing)}
                for s in await standings.standings_of(self._reader, person_id)
            ],
        }
        head |= {key: await section(person_id) for key, section in self.sections.items()}
        head["former_seats"] = [
            s._asdict() for s in await former_players.of_person(self._reader, person_id)
        ]
        room = most_bytes - len(_document(head, []))
        entries: list[bytes] = []
        used = 0
        for sitting in await people.sittings(self._reader, person_id, only_open=False):
            entry = b"\n" + _ENCODER.encode(await self._entry(person_id, sitting))
            if entries and used + len(entry) > room:
                yield _document(head, entries)
                entries, used = [], 0
            entries.append(entry)
            used += len(entry) + len(b",")
        yield _document(head, entries)

    def _person(self, person_id: int, profile: Profile) -> Document:
        # Ids are strings, as in Discord's API: many JSON readers would round them.
        dm_channel_id = profile.dm_channel_id and str(profile.dm_channel_id)
        person = {"id": str(person_id), **asdict(profile), "dm_channel_id": dm_channel_id}
        chosen = people.default_preferences(self._store.games.values()) | person.pop("preferences")
        return person | {name: _SWITCH[value] for name, value in chosen.items()}

    async def _entry(self, person_id: int, sitting: Sitting) -> Document:
        entry: Document = {
            "id": sitting.table_id,
            "game": sitting.game,
            "server_id": _id(sitting.guild_id),
            "channel_id": str(sitting.channel_id),
            "name": sitting.name,
        }
        with suppress(UnreadableTable, msgspec.DecodeError):
            table = await self._store.read(sitting.table_id)
            if (number := table.find(person_id)) is not None:
                return entry | await self._seen_from(table, number)
        return entry | {"status": "unreadable"}

    async def _seen_from(self, table: Table, number: int) -> Document:
        """Field by field, so that nothing added to a table later is given away unawares."""
        _, cursor = await deliveries.read(self._reader, table.id, number, SeatCursor)
        told = _told(cursor.for_owner(table.seats[number]))
        moves = await tables.moves_of(self._reader, table)
        own = {
            name: value for name, value in asdict(table.seats[number]).items() if name != "person"
        }
        return {
            "status": table.status,
            "cause": table.cause,
            "options": lobby.chosen_options(table),
            "seats": ["person" if seat.computer is None else "computer" for seat in table.seats],
            "seat": {"number": number, **own, **told},
            "view": None if table.state is None else table.view(number),
            "moves": [{"action": m.action, "by": m.by} for m in moves if m.seat == number],
        }


def _id(guild_id: int) -> str | None:
    """None for the DM."""
    return str(guild_id) if guild_id else None


def _told(cursor: SeatCursor) -> Document:
    return asdict(cursor) | {"mention_id": cursor.mention_id and str(cursor.mention_id)}


def _document(head: Document, entries: list[bytes]) -> bytes:
    """The head is laid out to be read. Each table takes one line, or it would take thousands."""
    opening = msgspec.json.format(msgspec.json.encode(head)).removesuffix(b"\n}")
    return opening + b',\n  "tables": [' + b",".join(entries) + b"\n  ]\n}\n"
