"""Past its capacity the bot bends, says so once, and recovers by itself."""

import asyncio

from service import outbox, strain
from simulation import seeding
from simulation.fake_discord.players import make_parties
from simulation.fake_discord.server import serving
from tests.end_to_end.wire.waiting import all_delivered, until

CALM = 0.3


def bends(caplog):
    return [r.getMessage() for r in caplog.records if "past its capacity" in r.getMessage()]


def mouches_parties(fake, count):
    return [party for party in make_parties(fake, 2 * count) if party.game == "mouches"]


async def test_short_of_cpu_it_plays_on_in_words_until_the_load_eases(
    running, database_path, monkeypatch, caplog
):
    async with serving(global_limit=None) as fake:
        parties = mouches_parties(fake, 3)
        await seeding.games_in_play(database_path, parties)
        async with running(fake, database_path) as client:
            await all_delivered(client)
            assert all(party.table.attachments for party in parties)

            # A machine on which every step is slow.
            for name, value in (("SLOW_STEP", 0), ("MANY_STEPS", 2), ("PATIENCE", 0)):
                monkeypatch.setattr(strain, name, value)
            for name in ("REST", "LONG_REST"):
                monkeypatch.setattr(strain, name, CALM / 10)
            await asyncio.gather(*(party.play(3) for party in parties))
            assert not any(party.table.attachments for party in parties)

            monkeypatch.setattr(strain, "CALM", CALM)
            await asyncio.gather(*(party.move() for party in parties))
            monkeypatch.setattr(strain, "SLOW_STEP", 60)
            await until(lambda: not client.messages.strain.no_time_to_draw)
            await asyncio.gather(*(party.move() for party in parties))
            assert all(party.table.attachments for party in parties)
    first, then = bends(caplog)
    assert "news give way" in first
    assert "pictures give way" in then


def test_a_full_core_costs_news_before_pictures_and_gives_them_back_in_turn(monkeypatch):
    clock = {"wall": 0.0, "cpu": 0.0}
    monkeypatch.setattr(strain, "perf_counter", lambda: clock["wall"])
    monkeypatch.setattr(strain, "process_time", lambda: clock["cpu"])
    load = strain.Strain()

    def gives_way(seconds, *, share, tables=500):
        for press in range(seconds * 100):
            with load.step(f"table {press % tables}"):
                clock["wall"] += 0.01
                clock["cpu"] += 0.01 * share
        return load.short_of_cpu, load.no_time_to_draw

    # A few tables, however busy, hold nobody else up.
    assert gives_way(60, share=1, tables=12) == (False, False)
    assert gives_way(60, share=0.6) == (False, False)
    assert gives_way(5, share=0.9) == (True, False)
    assert gives_way(60, share=0.6) == (True, False)
    assert gives_way(5, share=0.9) == (True, True)
    longest = load.rest_after_dm
    assert gives_way(60, share=0.6) == (True, True)
    assert longest > load.rest_after_dm > 0
    assert gives_way(60, share=0.4) == (True, False)
    assert gives_way(60, share=0.2) == (False, False)
    assert load.rest_after_dm == 0


async def test_short_of_requests_tables_come_first_and_dms_catch_up(
    running, database_path, monkeypatch, caplog
):
    for name, value in (("LONG_LINE", 3), ("PATIENCE", 0)):
        monkeypatch.setattr(strain, name, value)
    monkeypatch.setattr(outbox, "BACKLOG_AT_ONCE", 1)
    lines = []
    async with serving(global_limit=None) as fake:
        parties = mouches_parties(fake, 4)
        await seeding.games_in_play(database_path, parties)
        async with running(fake, database_path, requests_a_second="10") as client:
            await all_delivered(client)
            note = client.messages.strain.note_line
            monkeypatch.setattr(
                client.messages.strain, "note_line", lambda n: (lines.append(n), note(n))
            )
            await asyncio.gather(*(party.play(6) for party in parties))
            played = len(fake.requests)
            await all_delivered(client)

    dms = {person.dms.id for party in parties for person in party.people}
    to_dms = [n for n, request in enumerate(fake.requests) if request.channel_id in dms]
    assert max(to_dms) >= played
    # Those that waited were not in the way of any table: they came one at a time, beside at most
    # one request that was already in line.
    assert max(lines) > 3
    assert max(lines[-5:]) <= 2
    assert all(party.table.attachments for party in parties)
    [said] = bends(caplog)
    assert "DMs give way" in said


async def test_short_of_requests_a_press_that_opens_a_hand_lends_its_token_to_the_table(
    running, database_path, monkeypatch
):
    monkeypatch.setattr(strain, "LONG_LINE", 0)
    monkeypatch.setattr(strain, "PATIENCE", 0)
    async with serving(global_limit=None) as fake:
        parties = make_parties(fake, 2)
        await seeding.games_in_play(database_path, parties)
        async with running(fake, database_path) as client:
            await all_delivered(client)
            for party in parties * 8:
                await party.move()
                await all_delivered(client)

    tables = {party.channel.id for party in parties}
    assert {r.method for r in fake.requests if r.channel_id in tables} == {"POST"}
    assert any(made.follow_ups for made in fake.world.interactions.values())


def test_requests_stay_short_while_dms_are_held_back_for_want_of_cpu_time(monkeypatch):
    clock = [0.0]
    for name in ("perf_counter", "process_time"):
        monkeypatch.setattr(strain, name, lambda: clock[0])
    load = strain.Strain()
    for press in range(10_000):
        with load.step(f"table {press}"):
            clock[0] += 0.01
        load.note_line(100 if press < 500 else 1)
    assert load.short_of_requests


def test_a_burst_is_not_a_shortage(monkeypatch, caplog):
    clock, shortage = [0.0], strain.Shortage("bends")
    monkeypatch.setattr(strain, "perf_counter", lambda: clock[0])

    def signs_at(*moments):
        for clock[0] in moments:
            shortage.note_sign()
        return bool(shortage)

    assert not signs_at(0, 1, 2, 10, 11, 12)
    assert signs_at(13)
    clock[0] += strain.CALM
    assert not shortage
    assert signs_at(100, 101, 102, 103)
    assert len(bends(caplog)) == 1
