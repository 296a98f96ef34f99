"""`/games forget`: taking a person from their tables, then out of the database."""

import asyncio
from contextlib import suppress

from msgspec import DecodeError

from cogs.games import seats
from cogs.games.frame import personal, typed, words_of
from cogs.table.desk.visit import Visit
from cogs.table.house import House
from cogs.ui.screen import Block, Button, Divider, Row, Screen
from engine.table import presence
from engine.table.audiences import CHANNEL
from storage import deliveries, erasure, people
from storage.deliveries import ChannelMark

# An erasure holds up every move while it rewrites. The next waits a second for so many rows.
ROWS_A_SECOND_OF_REST = 10_000
_RED = 0xDA373C


async def ask(visit: Visit) -> None:
    words = words_of(visit.language)
    sittings = await people.sittings(visit.house.database.reader, visit.person.id, only_open=True)
    buttons = (
        Button(words("forget-confirm"), personal("forget-now"), "danger"),
        Button(words("forget-cancel"), personal("remember")),
    )
    blocks: list[Block] = [
        words("forget-ask"),
        words("forget-tables", count=len(sittings)) if sittings else "",
        words("forget-what"),
        Divider(),
        words("forget-final", export=typed(visit, "games", "export")),
    ]
    await visit.show(Screen([*blocks, Row(buttons)], _RED))


async def cancel(visit: Visit) -> None:
    await visit.confirm(words_of(visit.language)("forget-cancelled"))


class Eraser:
    def __init__(self) -> None:
        self._one_at_a_time = asyncio.Lock()
        self._rested_at = 0.0

    async def forget(self, visit: Visit) -> None:
        words, now = words_of(visit.language), asyncio.get_running_loop().time
        await visit.confirm(words("forget-under-way"))
        async with self._one_at_a_time:
            await asyncio.sleep(self._rested_at - now())
            rewritten = await _erase(visit.house, visit.person.id)
            self._rested_at = now() + rewritten // ROWS_A_SECOND_OF_REST
        await visit.house.database.scrub()
        await visit.confirm(words("forget-done"))


async def _erase(house: House, person_id: int) -> int:
    """A move at a table that still seats them would write them back, so they leave those first."""
    while True:
        await _drop_tokens(house, person_id)
        passed_over = await seats.change_open_tables(house, person_id, presence.forget)
        async with house.database.transaction() as connection:
            # They may have sat down somewhere meanwhile.
            left = await people.sittings(connection, person_id, only_open=True)
            if all(sitting.table_id in passed_over for sitting in left):
                return await erasure.erase(connection, person_id)


async def _drop_tokens(house: House, person_id: int) -> None:
    """Each holds the press that it came with, and so the name of whoever pressed."""
    reader = house.database.reader
    for sitting in await people.sittings(reader, person_id, only_open=False):
        house.tokens.hands.drop((sitting.table_id, person_id))
        with suppress(DecodeError):
            _, mark = await deliveries.read(reader, sitting.table_id, CHANNEL, ChannelMark)
            if mark.latest:
                house.tokens.tables.drop(mark.latest.message_id)
