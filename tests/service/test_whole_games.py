"""The service runs tables with no Discord at all."""

import asyncio
import subprocess
import sys
import time
from contextlib import asynccontextmanager

import pytest
from msgspec.structs import replace

from engine.chance import Chance
from engine.cluedo.game import GAME as CLUEDO
from engine.mouches.game import GAME as MOUCHES
from engine.table import audiences
from engine.table.model import Person
from engine.table.places import Place
from service.opening import Wishes
from service.services import open_services
from service.tables import Caller
from storage import tables
from storage.deliveries import SeatCursor

ANA, BEN = (Caller(person=Person(id, f"P{id}", "en"), place=Place(1, 2)) for id in (10, 11))


class Notepad:
    """A display that only notes what it was asked to show."""

    def __init__(self):
        self.tables = asyncio.Queue()
        self.seats = set()

    async def show_table(self, table, cursor):
        self.tables.put_nowait(table)
        return cursor

    async def show_seat(self, table, seat, cursor):
        self.seats.add(table.seats[seat].person.id)
        return SeatCursor(audiences.progress(table, seat))

    def notice(self, table, owed):
        pass


@asynccontextmanager
async def running(path, display):
    async with (
        open_services(
            path, (CLUEDO, MOUCHES), time.time, pause_scale=0, most_live_tables=9
        ) as services,
        services.showing_on(display),
    ):
        await services.resume()
        yield services


async def lobby(services, game):
    draft = await services.opening.draft(ANA, Wishes(game.id, "en", {"level": "easy"}, computers=1))
    return await services.opening.open(draft)


@pytest.mark.parametrize("game", [CLUEDO, MOUCHES], ids=lambda game: game.id)
async def test_a_game_is_played_to_its_end_through_the_service_alone(database_path, errors, game):
    def think(table, seat):
        return game.think(table.view(seat), "normal", Chance(b"service").fork(table.moves))

    display = Notepad()
    async with running(database_path, display) as services, asyncio.timeout(100):
        id = (await lobby(services, game)).id
        await services.seating.join(id, BEN)
        await services.seating.begin(id, ANA)
        while (await display.tables.get()).status != "over":
            table = await services.tables.read(id)
            for caller in (ANA, BEN):
                if wait := table.wait_of(table.seat_of(caller.person.id)):
                    await services.tables.play(id, caller, wait.question, think)
                    break
        [stored] = await services.standings.of_person(ANA.person.id)
        assert ((await services.tables.read(id)).cause, stored.standing.played) == ("played", 1)
    assert display.seats == {10, 11}


async def test_a_row_is_written_only_over_the_revision_that_was_read(database_path):
    async with running(database_path, Notepad()) as services:
        stale = await lobby(services, MOUCHES)
        joined = await services.seating.join(stale.id, BEN)
        with pytest.raises(tables.StaleTable):
            async with services.database.transaction() as connection:
                await tables.save(connection, replace(stale, seats=()), stale)
        assert len((await services.tables.read(stale.id)).seats) == len(joined.seats) == 3


async def test_a_newcomer_is_told_all_even_if_the_leavers_dm_was_still_on_its_way(database_path):
    arrived, told = asyncio.Event(), asyncio.Queue()

    class SlowNotepad(Notepad):
        async def show_seat(self, table, seat, cursor):
            await arrived.wait()
            if table.seats[seat].taken_over:
                told.put_nowait(cursor.for_owner(table.seats[seat]))
            return SeatCursor(audiences.progress(table, seat))

    newcomer = Caller(person=Person(12, "P12", "en"), place=ANA.place)
    async with running(database_path, SlowNotepad()) as services, asyncio.timeout(20):
        id = (await lobby(services, CLUEDO)).id
        await services.seating.join(id, BEN)
        await services.seating.begin(id, ANA)
        await services.seating.leave(id, BEN)
        await services.seating.join(id, newcomer)
        arrived.set()
        assert (await told.get()).told is None


def test_the_service_never_loads_discord():
    script = "import sys, service.services; sys.exit('discord' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
