from itertools import product

import pytest

from engine.cluedo.actions import End, Move, Suggest
from engine.cluedo.standard import KINDS
from engine.table import flow, moves
from engine.table.model import Moment
from engine.table.timing import DAY, computer_pause
from service.scheduler import THINKING_TIME
from tests.morra import rules as morra
from tests.support.cluedo import player as cluedo


async def movers(club):
    query = "SELECT seat, mover FROM moves ORDER BY number"
    return list(await club.env.bot.services.database.reader.execute_fetchall(query))


@pytest.fixture
async def pair(pair):
    """Ana has played, and Ben is awaited."""
    await pair[0].press("3")
    return pair


async def test_a_reminder_comes_halfway_and_a_safe_move_at_the_deadline(club, pair):
    _, ben = pair
    assert club.seconds_left == 60
    await club.wait(29)
    assert club.messages()[-1] == club.table
    await club.wait(2)
    assert club.messages()[-1].pinged == [ben.id]
    await club.wait(28)
    assert await movers(club) == [(0, "person")]
    await club.wait(2)
    assert await movers(club) == [(0, "person"), (1, "clock")]
    assert "Ben ran out of time" in club.table.text


async def test_ones_own_cluedo_turn_gives_two_minutes_and_showing_a_card_one(club):
    first, second = await cluedo.begun(club, 2)
    assert club.seconds_left == 120
    await club.wait(50)
    await cluedo.ask(first, second)
    assert club.seconds_left == 60
    await club.wait(61)
    assert "showed you" in first.dms[-1].text
    await first.hand()
    assert club.seconds_left == 120


async def test_a_relaxed_table_gives_a_day_and_reminds_by_dm(club):
    ana, ben = club.guests(2)
    await club.begin("morra", [ana, ben], pace="relaxed")
    assert club.seconds_left == DAY
    await ana.press("3", ana.dms[-1])
    await club.wait(DAY / 2 + 1)
    assert "Reminder!" in ben.dms[-1].text
    assert not ben.dms[-1].silent
    assert not any(message.pinged for message in club.messages())


async def test_after_two_misses_a_stand_in_plays_until_any_press(club, pair):
    ana, ben = pair
    await club.wait(61)
    await ana.press("3")
    await club.wait(61)
    assert "Ben is away" in club.table.text
    assert club.table.mentions("Waiting for") == [ana.id]
    assert (await movers(club))[-1] == (1, "computer")
    await ben.hand()
    await ana.press("3")
    assert "away" not in club.table.text
    assert club.table.mentions("Waiting for") == [ana.id, ben.id]


async def test_a_relaxed_player_hears_by_dm_that_they_lost_their_seat_and_can_return(club):
    ana, ben = club.guests(2)
    await club.begin("morra", [ana, ben], pace="relaxed", length="endless")
    for _ in range(2):
        await ana.press("3")
        await club.wait(DAY + 1)
    assert "a computer began to play for you" in ben.dms[-1].text
    await ben.hand(ben.dms[-1])
    assert "away" not in club.table.text


async def test_a_command_after_the_deadline_hears_of_the_clock_and_of_the_games_own_reason(club):
    first, _ = await cluedo.begun(club, 2)
    await club.wait(121)
    clock, reason = (await first.slash("cluedo end")).text.splitlines()
    assert "your time ran out" in clock
    assert "not your turn" in reason


async def test_a_computer_that_fails_to_think_makes_a_safe_move(club, errors, monkeypatch):
    monkeypatch.setitem(vars(morra.GAME), "think", lambda view, mind, chance: 1 / 0)
    ana = club.guest()
    await club.begin("morra", [ana], computers=1)
    assert await movers(club) == [(1, "computer")]
    assert "ZeroDivisionError" in errors.pop()[0]


@pytest.mark.parametrize("matching", [1, 2])
async def test_a_computer_takes_as_long_to_show_one_card_as_to_choose_among_two(
    open_club, matching
):
    async with open_club(pause_scale=1) as club:
        ana = club.guest()
        await club.begin("cluedo", [ana], mode="quick", computers=1)
        seat = (await club.stored()).seat_of(ana.id)
        await club.rig(lambda table, moment: handed_the_turn(table, seat, moment))
        held = (await club.stored()).state.hands[1 - seat]
        trios = (trio for trio in product(*KINDS) if trio[2] != "hall")
        suspect, weapon, room = next(t for t in trios if len({*t} & {*held}) == matching)
        await cluedo.make(ana, Move(room), "slash")
        await cluedo.make(ana, Suggest(suspect, weapon), "slash")
        table = await club.stored()
        pause = computer_pause(table, 1 - seat, table.view().question, Moment(0), race=False)
        await club.wait(pause + THINKING_TIME - 0.02)
        assert "showed you" not in ana.dms[-1].text
        await club.wait(0.04)
        assert "showed you" in ana.dms[-1].text


def handed_the_turn(table, seat, moment):
    mine = table.view().player == seat
    return table if mine else moves.apply(table, 1 - seat, End(), "computer", moment)


async def test_misses_count_only_in_a_row(club, pair):
    ana, ben = pair
    await club.wait(61)
    await ben.press("2")
    await ana.press("3")
    await ana.press("3")
    await club.wait(61)
    assert "away" not in club.table.text


async def test_a_press_after_the_deadline_is_told_that_the_clock_came_first(club, pair):
    _, ben = pair
    late = club.table.custom_id("2")
    await club.wait(60.01)
    assert "your time ran out" in (await ben.press_id(late)).text
    assert await movers(club) == [(0, "person"), (1, "clock")]


@pytest.mark.parametrize("loop_turns", [0, 3, 10, 40, 150])
async def test_of_a_press_and_a_deadline_together_exactly_one_counts(club, pair, loop_turns):
    _, ben = pair
    await club.wait(59)
    button = club.table.custom_id("2")
    async with club.at_once():
        await club.pass_time_without_settling(2, loop_turns)
        answer = await ben.press_id(button)
    [(_, mover)] = [move for move in await movers(club) if move[0] == 1]
    assert (mover, "your time ran out" in answer.text) in [("person", False), ("clock", True)]


@pytest.mark.parametrize("game", ["cluedo", "mouches"])
async def test_a_table_that_everyone_left_pauses_resumes_and_closes_after_a_week(club, game):
    ana, ben = club.guests(2)
    await club.begin(game, [ana, ben])
    await club.wait(3600)
    assert "Paused" in club.table.text
    made = await movers(club)
    await club.wait(6 * DAY)
    assert await movers(club) == made
    assert "no seat" in (await club.guest().press("Resume")).text
    await ana.press("Resume")
    assert club.table.mentions("Waiting for") == [ana.id]
    await club.wait(6.9 * DAY)
    assert "Paused" in club.table.text
    await club.wait(0.2 * DAY)
    assert "Nobody wins" in club.table.text


async def test_someone_alone_with_computers_has_no_clock(club):
    ana = club.guest()
    await club.begin("morra", [ana], computers=2)
    assert "<t:" not in club.table.text
    await club.wait(29 * DAY)
    assert club.table.mentions("Waiting for") == [ana.id]
    await club.wait(2 * DAY)
    assert "Nobody wins" in club.table.text


@pytest.mark.parametrize(("pace", "idle"), [("live", 30 * 60), ("relaxed", 3 * DAY)])
async def test_an_idle_lobby_closes(club, pace, idle):
    ana, ben = club.guests(2)
    await ana.slash("morra start", pace=pace, thread=False)
    await club.wait(idle - 5)
    await ben.press("Join")
    await club.wait(idle - 5)
    assert "Begin" in club.table.labels
    await club.wait(10)
    assert "so the table closed" in club.messages()[-1].text


async def test_time_while_the_bot_was_down_counts_against_nobody(club, pair):
    await club.wait(20)
    await club.restart(down_for=3600)
    assert club.seconds_left == 40
    await club.wait(39)
    assert await movers(club) == [(0, "person")]
    await club.wait(2)
    assert await movers(club) == [(0, "person"), (1, "clock")]


@pytest.mark.parametrize("before", [5, 45])
async def test_clocks_wait_while_discord_is_down(club, pair, before):
    await club.wait(before)
    club.env.inject_error("*", "*", status=503, times=None)
    await club.wait(600)
    club.env.backend.faults.clear()
    for _ in range(24):
        if club.seconds_left < 0:
            await club.wait(5)
    assert await movers(club) == [(0, "person")]
    assert 55 <= club.seconds_left <= 60


async def test_the_clock_starts_only_once_the_question_is_delivered(club, pair):
    _, ben = pair
    club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", times=4)
    await ben.press("2")
    await club.wait(8 + 16 + 20 + 20 + 1)
    assert "Round 2" in club.table.text
    assert club.seconds_left == 59


async def test_computers_pause_and_carry_on_after_a_restart(open_club):
    async with open_club(pause_scale=1) as club:
        await club.begin("morra", [club.guest()], computers=1)
        await club.wait(1)
        assert "🤖" in club.table.line("Waiting for")
        await club.restart()
        await club.wait(1.5)
        assert await movers(club) == [(1, "computer")]


async def test_when_only_computers_can_win_they_finish_at_once(open_club):
    async with open_club(pause_scale=1) as club:
        ana = club.guest()
        await club.begin("cluedo", [ana], mode="quick", computers=2)
        while (view := await cluedo.view_of(ana)).player != view.seat or view.phase == "show":
            assert not view.outcome
            await (cluedo.step(ana) if view.showable else club.wait(1))
        wrong = {"suspect": "rose", "weapon": "rope", "room": "hall"}
        assert tuple(wrong.values()) != (await club.stored()).state.envelope
        await ana.press("Accuse", (await ana.slash("cluedo accuse", **wrong)).screen)
        await club.wait(2)
        assert "🤖" in club.table.line("wins")


async def test_a_game_ends_at_the_limit_of_turns(club, monkeypatch, pair):
    monkeypatch.setattr(flow, "MOST_TURNS", 1)
    await pair[1].press("2")
    assert "Nobody wins" in club.table.text
    assert "limit" in club.table.text
