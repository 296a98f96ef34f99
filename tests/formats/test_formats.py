"""What a release stored or showed still works."""

import sqlite3
from contextlib import closing
from pathlib import Path

import discord
import pytest

import bot
from cogs.ui import custom_id
from cogs.ui.custom_id import Address
from cogs.ui.screen import Control, Kind
from engine.chance import Chance
from engine.cluedo.case.chain import chain
from engine.cluedo.deduction.solver import solutions
from engine.night import points
from engine.table import timing
from engine.table.audiences import CHANNEL
from engine.table.moves import apply
from storage import cases, deliveries, figures, nights, schema, tables
from storage.database import column, open_database, value
from storage.deliveries import ChannelCursor
from storage.setups import all_setups
from tests.end_to_end.chaos.witness import replayed
from tests.specimens import SPECIMENS
from tests.support import backstage
from tests.support.club import Guest
from tests.support.cluedo import player as cluedo
from tests.support.mouches import player as mouches

FROZEN = sorted(Path(__file__).parent.glob("format_*.sql"))
UNDATED = [file for file in FROZEN if "CREATE TABLE endings" not in file.read_text("utf-8")]
PLAYERS = {"cluedo": cluedo, "mouches": mouches}


def thaw(frozen, path):
    """Returns the stored state of each channel's table."""
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(frozen.read_text(encoding="utf-8"))
        return dict(connection.execute("SELECT channel_id, state FROM tables"))


async def hurry_to_the_end(club, table):
    """The remaining moves, at random and in one commit."""
    [specimen] = (it for it in SPECIMENS if it.game.id == table.game.id)
    chance = Chance(table.seed).fork("hurry")
    with club.env.as_the_bot():
        async with club.env.bot.services.store.editing(table.id) as edit:
            while edit.table.status != "over":
                seat = chance.choice(edit.table.view().awaited)
                action = specimen.wander(edit.table.view(seat), chance)
                edit.table = apply(edit.table, seat, action, "person", edit.moment)
    await club.env.settle(idle=0.001)


def test_todays_format_is_frozen():
    assert f"format_{len(schema.migrations())}.sql" in [file.name for file in FROZEN]


@pytest.mark.parametrize("frozen", FROZEN, ids=lambda file: file.stem)
async def test_a_stored_game_can_be_finished_from_any_phase(club, database_path, frozen):
    """A state is played out through Discord in the first file that has it. Where a later one has
    the very same bytes, only its next move is, and the rules play the rest.
    """
    earlier = FROZEN[: FROZEN.index(frozen)]
    played_out = {state for file in earlier for state in thaw(file, ":memory:").values()}
    thawed = database_path.with_name("thawed.db")
    states = thaw(frozen, thawed)
    with closing(sqlite3.connect(thawed)) as connection:
        people = connection.execute("SELECT DISTINCT person_id, name FROM seats").fetchall()
        places = connection.execute("SELECT guild_id, channel_id FROM tables").fetchall()
    guild, channels, members = backstage.recreate(club.env, places, people)
    guests = [Guest(club, member) for member in members]
    club.guild = guild
    await club.restart(database_path=thawed)

    phases = set()
    for where in channels:
        table = await club.stored(where)
        phases.add((table.game.id, table.status, table.state and table.view().phase))
        seated = [guest for guest in guests if table.find(guest.id) is not None]
        if table.status in ("lobby", "paused"):
            command = "begin" if table.status == "lobby" else "join"
            await seated[0].slash(f"{table.game.id} {command}", where=where)
        while (table := await club.stored(where)).status != "over":
            guest = next(g for g in seated if table.wait_of(table.seat_of(g.id)))
            await PLAYERS[table.game.id].step(guest, "slash", where=where)
            assert (await club.stored(where)).moves > table.moves
            if states[where.id] in played_out:
                await hurry_to_the_end(club, table)
        assert table.cause == "played"
        moves = await tables.moves_of(club.env.bot.services.database.reader, table)
        assert replayed(table, moves)[-1] == table.state
        assert (await seated[0].slash(f"{table.game.id} review", where=where)).screen.framed
    assert len(phases) == 14


async def test_a_database_in_the_first_format_is_upgraded_and_keeps_its_rows(database_path):
    with closing(sqlite3.connect(database_path)) as connection:
        connection.executescript(
            f"{schema.migrations()[0]}; INSERT INTO servers VALUES (1, 'fr');"
            f" PRAGMA application_id = {schema.APPLICATION_ID}; PRAGMA user_version = 1;"
        )
    async with open_database(database_path) as database:
        assert await value(database.reader, "PRAGMA user_version") == len(schema.migrations())
        assert await column(database.reader, "SELECT language FROM servers") == ["fr"]


def test_a_button_of_format_1_still_reads():
    assert custom_id.read("1:cd072cd8be6f9f62:12:m:move:kitchen:3878") == (
        Address("cd072cd8be6f9f62", 12),
        Control(Kind.MOVE, "move:kitchen"),
    )


@pytest.mark.parametrize("frozen", FROZEN, ids=lambda file: file.stem)
async def test_a_stored_case_and_its_attempts_open_whole(database_path, frozen):
    thaw(frozen, database_path)
    async with open_database(database_path) as database:
        people = await column(
            database.reader, "SELECT person_id FROM case_attempts ORDER BY solved"
        )
        attempts = [a for id in people for a in await cases.attempts(database.reader, id)]
        stored = [await cases.case(database.reader, attempt.number) for attempt in attempts]
    found = [(len(it.marks), it.hints, it.solved) for it in attempts]
    assert found == (
        [(1, 1, False), (0, 0, True)] if "case_attempts" in frozen.read_text("utf-8") else []
    )
    assert all(it.told == tuple(range(it.hints)) for it in attempts)
    for case in stored:
        assert case.solution in solutions(case.position)
        assert {c for it in chain(case.position) if it.names_envelope for c in it.cards} == {
            *case.solution
        }
        assert case.evidence or list(solutions(case.position)) == [case.solution]
        assert case.chain[-1].holder is None


@pytest.mark.parametrize("frozen", UNDATED, ids=lambda file: file.stem)
async def test_games_that_had_ended_are_dated_for_their_servers_figures(database_path, frozen):
    thaw(frozen, database_path)
    async with open_database(database_path) as database:
        over = "SELECT guild_id FROM tables WHERE status = 'over' AND state NOT NULL"
        servers = await column(database.reader, over)
        a_day_later = discord.utils.snowflake_time(servers[0]).timestamp() + timing.DAY
        counted = await figures.by_week(database.reader, servers[0], a_day_later, 2)
        dates = await column(database.reader, "SELECT at FROM endings")
    assert counted.finished == [0, len(servers)]
    assert max(dates) < a_day_later


@pytest.mark.parametrize("frozen", FROZEN, ids=lambda file: file.stem)
async def test_stored_nights_and_setups_open_whole(database_path, frozen):
    thaw(frozen, database_path)
    games = {cog.presenter.game.id: cog.presenter.game for cog in bot.GAMES}
    async with open_database(database_path) as database:
        ids = await column(database.reader, "SELECT id FROM nights ORDER BY rowid")
        stored = [await nights.load(database.reader, games, id) for id in ids]
        pages = [(await nights.cursor(database.reader, id)).page_id for id in ids]
        setups = await all_setups(database.reader)
    had_them = "night_players" in frozen.read_text("utf-8")
    found = [(night.status, len(night.people), len(points.ranking(night))) for night in stored]
    assert found == ([("over", 2, 2), ("signup", 2, 0)] if had_them else [])
    assert all(pages)
    assert [bool(setup.announcement_channel) for setup in setups.values()] == [True] * had_them


@pytest.mark.parametrize("frozen", FROZEN, ids=lambda file: file.stem)
async def test_stored_cursors_still_name_their_messages_and_a_lobby_keeps_its_host(
    database_path, frozen
):
    thaw(frozen, database_path)
    games = {cog.presenter.game.id: cog.presenter.game for cog in bot.GAMES}
    async with open_database(database_path) as database:
        for id in await column(database.reader, "SELECT id FROM tables WHERE status != 'over'"):
            table = await tables.load(database.reader, games, id)
            _, cursor = await deliveries.read(database.reader, id, CHANNEL, ChannelCursor)
            assert cursor.latest.reposts == table.reposts
            assert (cursor.latest.first_turn == 0) == (table.status == "lobby")
            if table.status == "lobby":
                assert timing.host_seen_at(table) == pytest.approx(table.closes_at - 1800, abs=1)
