"""Nobody pays for what goes wrong with Discord, or with the host's machine."""

import sqlite3
from contextlib import closing

import discord
import pytest

from engine.table.timing import DAY
from service import outbox
from storage import database
from storage.database import column
from tests.support import backstage

HOUR = 3600


async def movers(club):
    return await column(club.env.bot.services.database.reader, "SELECT mover FROM moves")


@pytest.fixture
async def pair(pair):
    """Ana has played, and Ben has a minute."""
    await pair[0].press("3")
    return pair


async def assert_ben_has(club, seconds):
    await club.wait(seconds - 1)
    assert await movers(club) == ["person"]
    await club.wait(2)
    assert await movers(club) == ["person", "clock"]


@pytest.mark.parametrize("step", [3 * HOUR, -HOUR])
@pytest.mark.parametrize("restart", [False, True])
async def test_setting_the_date_moves_no_deadline(club, pair, monkeypatch, step, restart):
    await club.wait(20)
    backstage.step_the_date(monkeypatch, step)
    await pair[0].slash("morra table")
    if restart:
        await club.restart()
    await assert_ben_has(club, 40)


async def test_computers_play_on_when_the_date_steps_back(open_club, monkeypatch):
    async with open_club(pause_scale=1) as club:
        await club.begin("morra", [club.guest()], computers=1)
        backstage.step_the_date(monkeypatch, -HOUR)
        await club.wait(3)
        assert await movers(club) == ["computer"]


async def test_the_time_before_a_dead_gateway_is_noticed_is_given_back(club, pair):
    await club.wait(20)
    await backstage.dispatch(club.env, "socket_raw_receive", "the last heartbeat's answer")
    await club.wait(60)
    await backstage.dispatch(club.env, "shard_disconnect", 0)
    await club.wait(30)
    assert await movers(club) == ["person"]
    await backstage.dispatch(club.env, "socket_raw_receive", "hello")
    await backstage.dispatch(club.env, "shard_resumed", 0)
    assert club.seconds_left == 40
    await club.wait(39)
    await backstage.dispatch(club.env, "socket_raw_receive", "another")
    await assert_ben_has(club, 1)


async def while_another_shard_speaks(club, seconds):
    for _ in range(seconds // 4):
        await club.wait(4)
        await backstage.dispatch(club.env, "socket_raw_receive", "from the other shard")


async def unanswered(*_, **__):
    raise TimeoutError


async def test_a_shard_that_speaks_does_not_hide_one_that_is_dead(open_club, monkeypatch):
    async with open_club(shards=2) as club:
        ana, ben = club.guests(2)
        await club.begin("morra", [ana, ben], length="endless")
        await ana.press("3")
        shard = club.env.bot.get_guild(club.guild.id).shard_id
        await club.wait(20)
        with monkeypatch.context() as dead:
            dead.setattr(discord.Guild, "query_members", unanswered)
            await while_another_shard_speaks(club, 60)
            await backstage.dispatch(club.env, "shard_disconnect", shard)
        assert await movers(club) == ["person"]
        await backstage.dispatch(club.env, "shard_resumed", shard)
        assert club.seconds_left == 40
        await while_another_shard_speaks(club, 36)
        await assert_ben_has(club, 4)


async def test_a_shard_that_answers_only_its_heartbeat_is_alive(open_club, monkeypatch):
    async with open_club(shards=2) as club:
        monkeypatch.setattr(discord.Guild, "query_members", unanswered)
        await club.begin("morra", club.guests(2), length="endless")
        await while_another_shard_speaks(club, 64)
        assert await movers(club) == []
        monkeypatch.setattr(discord.ShardInfo, "latency", 0.1)
        await club.wait(3)
        assert await movers(club) == ["clock", "clock"]


async def test_the_time_that_a_server_is_unavailable_is_given_back(club, pair):
    other = club.guild.create_text_channel("lobby")
    await pair[0].slash("morra start", where=other)
    await club.wait(20)
    await backstage.set_available(club.env, club.guild, available=False)
    await club.wait(HOUR)
    await backstage.set_available(club.env, club.guild, available=True)
    assert club.seconds_left == 40
    await assert_ben_has(club, 40)
    assert (await club.stored(other)).status == "lobby"


async def test_a_live_table_is_back_within_half_a_minute_of_discord(club, pair):
    club.env.inject_error("*", "/channels/*", status=503, times=None)
    await pair[1].slash("morra hide", fingers=2)
    await club.wait(245)
    club.env.backend.faults.clear()
    await club.wait(21)
    assert "Round 2" in club.table.text


async def test_any_press_tries_a_delayed_table_at_once(club, pair):
    club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=503, times=None)
    await pair[1].slash("morra hide", fingers=2)
    club.env.backend.faults.clear()
    assert "Round 2" not in club.table.text
    await club.guest().slash("morra rules")
    assert "Round 2" in club.table.text


async def relaxed_tables(club, count):
    channels = [club.guild.create_text_channel(f"t{n}") for n in range(count)]
    guests = club.guests(2)
    for channel in channels:
        await club.begin("morra", guests, where=channel, pace="relaxed")
    return channels


@pytest.mark.parametrize(("down_for", "relaxed_too"), [(60, False), (2 * HOUR, True)])
async def test_a_restart_redraws_only_the_tables_whose_deadline_now_reads_wrong(
    club, pair, down_for, relaxed_too
):
    [relaxed], alone = await relaxed_tables(club, 1), club.guild.create_text_channel("alone")
    await club.begin("morra", pair[:1], where=alone, computers=1)
    before = len(club.paced_requests())
    await club.restart(down_for=down_for)
    paths = [r.path for r in club.paced_requests()[before:] if r.path.startswith("/channels/")]
    expected = {club.channel.id, *[relaxed.id] * relaxed_too}
    assert {int(path.split("/")[2]) for path in paths} == expected


async def test_a_new_lobby_and_a_table_that_is_pressed_go_before_the_backlog(club, monkeypatch):
    channels, ana = await relaxed_tables(club, 3), club.guest()
    # A backlog that never moves.
    monkeypatch.setattr(outbox, "BACKLOG_AT_ONCE", 0)
    shown = [club.table_in(channel).text for channel in channels]
    await club.restart(down_for=DAY)
    await ana.slash("morra start", pace="relaxed", thread=False)
    assert "Begin" in club.table.labels
    await ana.slash("morra rules", where=channels[1])
    now = [club.table_in(channel).text for channel in channels]
    assert [old != new for old, new in zip(shown, now, strict=True)] == [False, True, False]


async def test_relaxed_tables_that_fall_due_together_are_all_served(club, monkeypatch):
    channels = await relaxed_tables(club, 4)
    monkeypatch.setattr(outbox, "BACKLOG_AT_ONCE", 1)
    monkeypatch.setattr("service.scheduler.RELAXED_AT_ONCE", 1)
    await club.restart()
    await club.wait(DAY + 1)
    assert all("Round 2" in club.table_in(channel).text for channel in channels)


async def test_those_in_line_for_a_locked_database_share_one_wait(
    club, database_path, monkeypatch, errors
):
    channels, guests = [club.guild.create_text_channel(f"t{n}") for n in range(3)], club.guests(2)
    for channel in channels:
        await club.begin("morra", guests, where=channel)
    monkeypatch.setattr(database, "PATIENCE_MILLISECONDS", 200)
    statements = []
    async with club.env.bot.services.database.transaction() as writer:
        await writer.set_trace_callback(statements.append)
    with closing(sqlite3.connect(database_path, isolation_level=None)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        async with club.at_once():
            answers = [await g.press("2", club.table_in(c)) for c in channels for g in guests]
    assert all("nothing has changed" in answer.text for answer in answers)
    assert sum("busy_timeout = 200" in statement for statement in statements) == 1
    assert len(errors.pop()) == len(answers)
    await guests[0].press("2", club.table_in(channels[0]))
    assert await movers(club) == ["person"]
