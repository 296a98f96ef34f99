"""All that is stored of one person and that they may see, as JSON."""

from collections.abc import AsyncIterator
from typing import Any

import msgspec
from msgspec.structs import asdict

from cogs.games import seats
from cogs.table.house import House
from engine.table import lobby
from engine.table.model import Seat, Table
from storage import deliveries, people, records, tables
from storage.deliveries import SeatMark
from storage.people import Sitting

FORMAT = 1

Document = dict[str, Any]


async def parts(house: House, person_id: int, *, most_bytes: int) -> AsyncIterator[bytes]:
    """Whole JSON documents, as few as will hold every table. Nothing for a stranger."""
    reader = house.database.reader
    profile = await people.profile(reader, person_id)
    if profile is None:
        return
    # Ids are strings, as in Discord's API: many JSON readers would round them.
    dm_channel_id = profile.dm_channel_id and str(profile.dm_channel_id)
    head: Document = {
        "format": FORMAT,
        "person": {"id": str(person_id), **asdict(profile), "dm_channel_id": dm_channel_id},
        "standings": [
            {"server_id": str(r.guild_id), "game": r.game, "name": r.name, **asdict(r.standing)}
            for r in await records.records_of(reader, person_id)
        ],
    }
    room = most_bytes - len(_document(head, []))
    entries: list[bytes] = []
    used = 0
    for sitting in await people.sittings(reader, person_id, only_open=False):
        entry = b"\n" + msgspec.json.encode(await _entry(house, person_id, sitting))
        if entries and used + len(entry) > room:
            yield _document(head, entries)
            entries, used = [], 0
        entries.append(entry)
        used += len(entry) + len(b",")
    yield _document(head, entries)


def _document(head: Document, entries: list[bytes]) -> bytes:
    """The head is laid out to be read. Each table takes one line, or it would take thousands."""
    opening = msgspec.json.format(msgspec.json.encode(head)).removesuffix(b"\n}")
    return opening + b',\n  "tables": [' + b",".join(entries) + b"\n  ]\n}\n"


async def _entry(house: House, person_id: int, sitting: Sitting) -> Document:
    entry: Document = {
        "id": sitting.table_id,
        "game": sitting.game,
        "server_id": str(sitting.guild_id),
        "channel_id": str(sitting.channel_id),
        "name": sitting.name,
    }
    table = await seats.table_of(house, sitting)
    number = table.find(person_id) if table else None
    try:
        if table and number is not None:
            return entry | await _seen_from(house, table, number)
    except msgspec.DecodeError:
        pass
    return entry | {"status": "unreadable"}


async def _seen_from(house: House, table: Table, number: int) -> Document:
    """Field by field, so that nothing added to a table later is given away unawares."""
    reader = house.database.reader
    _, mark = await deliveries.read(reader, table.id, number, SeatMark)
    moves = await tables.moves_of(reader, table)
    return {
        "status": table.status,
        "cause": table.cause,
        "options": lobby.chosen_options(table),
        "seats": ["person" if seat.computer is None else "computer" for seat in table.seats],
        "seat": {"number": number, **_own(table.seats[number]), **asdict(mark)},
        "view": None if table.state is None else table.view(number),
        "moves": [{"action": move.action, "by": move.by} for move in moves if move.seat == number],
    }


def _own(seat: Seat) -> Document:
    return {name: value for name, value in asdict(seat).items() if name != "person"}
