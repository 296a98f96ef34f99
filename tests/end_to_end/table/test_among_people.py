"""Hosts who go quiet, pests, votes and rematches."""

import pytest

from engine.table.timing import MINUTE
from tests.support.games import morra_round
from tests.support.table import people, vote_to_stop


async def test_the_table_and_the_boards_follow_a_new_nickname(club):
    ana, ben = club.guests(2)
    await club.begin("morra", [ana, ben])
    club.env.backend.edit_member(club.guild.id, ben.id, {"nick": "Benji"})
    await ben.hand()
    assert "Benji" in people(await club.stored())
    await ben.press("1", ben.dms[-1])
    await morra_round({ana: 3})
    for _ in range(2):
        await morra_round({ana: 3, ben: 1})
    assert "Benji" in (await ana.slash("games leaderboard")).text


@pytest.mark.parametrize("computers", [0, 1])
async def test_a_table_that_everyone_has_left_closes_and_the_last_is_told(club, computers):
    *others, last = guests = club.guests(2 - computers)
    await club.begin("morra", guests, computers=computers)
    for guest in others:
        assert "before someone else takes your seat" in (await guest.slash("morra leave")).text
    assert "ended the game" in (await last.slash("morra leave")).text
    assert "is open" in (await last.slash("morra start")).text


async def test_a_start_replaces_a_live_table_only_after_an_idle_hour(club):
    ana, ben = club.guests(2)
    await club.begin("morra", [ana], computers=1)
    old = await club.stored()
    await club.wait(59 * MINUTE)
    refusal = (await ben.slash("mouches start")).screen
    assert refusal.labels == ["Join", "Show the table", "Stop the game…"]
    await club.wait(2 * MINUTE)
    assert "is open" in (await ben.slash("mouches start")).text
    assert (await club.env.bot.services.store.read(old.id)).cause == "stopped"


async def test_a_refusals_button_leads_out(club):
    ana = club.guest()
    assert "Cluedo" in (await ana.press("Help", (await ana.slash("morra hand")).screen)).text
    await ana.slash("morra start")
    await ana.press("Add a computer", (await ana.press("Begin")).screen)
    await ana.press("Begin")
    assert (await club.stored()).status == "playing"


async def test_only_the_host_names_them_and_a_quiet_host_does_not_hold_up_the_game(club):
    ana, ben = club.guest("*Ana*"), club.guest()
    await ana.slash("morra start")
    await ben.press("Join")
    assert "Only the host, \\*Ana\\*," in (await ben.press("Begin")).text
    await club.wait(5 * MINUTE)
    await ben.press("Begin")
    assert (await club.stored()).status == "playing"


async def test_someone_present_is_made_host_and_told_once(club):
    ana, ben = club.guests(2)
    await ana.slash("morra start")
    await club.wait(MINUTE)
    await ben.press("Join")
    await club.wait(13 * MINUTE)
    await ana.press("Rules")
    await club.wait(14 * MINUTE)
    assert not club.notifications()
    await ben.menu("Leave")
    await ben.press("Join")
    await club.wait(10 * MINUTE)
    assert "Ben" in club.table.line("· host")
    assert club.notifications() == {ben.id: 1}


async def test_the_host_removes_a_pest_who_cannot_come_back(club):
    ana, ben, pest = club.guests(3)
    await ana.slash("morra start")
    for guest in (ben, pest):
        await guest.press("Join")
    assert "Only the host" in (await ben.menu("Remove a player…")).text
    await ana.press(pest.name, (await ana.menu("Remove a player…")).screen)
    await club.restart()
    assert "were removed" in (await pest.press("Join")).text
    assert people(await club.stored()) == ["Ana", "Ben"]


async def test_in_play_only_a_moderator_removes_someone_whose_dm_then_does_nothing(club):
    ana, ben, pest = club.guests(3)
    await club.begin("morra", [ana, ben, pest])
    forged = club.custom_id(await club.stored(), "t", f"unseat-now:{pest.id}")
    assert "Manage Messages" in (await ana.press_id(forged)).text
    moderator, dm = club.guest(moderator=True), pest.dms[-1]
    one = dm.buttons[0]["custom_id"]
    await moderator.press(pest.name, (await moderator.menu("Remove a player…")).screen)
    assert "no seat" in (await pest.press_id(one, dm)).text
    assert "already had a seat" in (await pest.slash("morra join")).text


async def test_a_channel_points_to_its_threads_table_and_its_commands_lead_there(club):
    ana, ben, chloe = club.guests(3)
    await ana.slash("morra start", pace="relaxed")
    signpost = club.table
    await ben.press("Join", signpost)
    await club.restart()
    assert "<#" in (await chloe.slash("morra join")).text
    assert "Ana, Ben and Chloé" in signpost.text
    await ana.slash("morra begin")
    assert "Join" not in signpost.labels
    assert "hiding 2" in (await ben.slash("morra hide", fingers=2)).text
    await ben.slash("morra start", pace="relaxed")
    assert "Several games" in (await ben.slash("morra hide", fingers=1)).text


async def test_a_friend_takes_a_computers_seat_in_a_full_lobby(club):
    ana, ben = club.guests(2)
    await ana.slash("cluedo start", computers=5)
    await ben.press("Join")
    assert sorted(people(await club.stored()), key=str) == ["Ana", "Ben", *[None] * 4]


async def test_a_vote_shows_who_asked_and_can_be_withdrawn(club):
    ana, ben = club.guests(2)
    await club.begin("morra", [ana, ben])
    await vote_to_stop(ana)
    assert "Ana voted to stop" in club.table.text
    assert "1 of the 2" in (await ben.press("Keep playing")).text
    assert "goes on" in (await ana.press("Keep playing")).text
    assert "Keep playing" not in club.table.labels


async def test_answers_say_what_really_happened(club):
    ana, ben = club.guests(2)
    await club.begin("morra", [ana, ben])
    question = (await ben.slash("morra stop")).screen
    await vote_to_stop(ana)
    assert "ended the game" in (await ben.slash("morra leave")).text
    assert "already ended" in (await ben.press("Keep playing", question)).text


async def test_a_rematch_keeps_computers_and_characters_whoever_presses(club):
    ana, ben, watcher = *club.guests(2), club.guest(moderator=True)
    await ana.slash("cluedo start", character="violet", computers=2)
    await ben.slash("cluedo join", character="olive")
    await ana.press("Begin")
    await watcher.press("Stop the game", (await watcher.slash("cluedo stop")).screen)
    earlier = await club.stored()
    await watcher.press("Rematch")
    for guest in (ben, ana):
        await guest.press("Join")

    def cast(table):
        return {(s.person.id if s.person else s.computer, s.character) for s in table.seats}

    assert cast(earlier) < cast(await club.stored())


async def test_the_first_press_after_the_bot_is_back_brings_a_closed_table_up_to_date(club):
    ana, ben = club.guests(2)
    await club.begin("morra", [ana, ben])
    table = club.table
    with club.env.as_the_bot():
        await club.env.bot.services.tables.close_server(club.guild.id)
    await club.env.settle()
    assert "Waiting for" in table.text
    await ana.press("1", table)
    assert "Nobody wins" in table.text
    assert club.table == table


async def test_a_lobby_whose_host_only_looks_at_it_still_closes(club):
    ana, ben = club.guests(2)
    await ana.slash("morra start")
    await club.wait(MINUTE)
    await ben.press("Join")
    await club.wait(MINUTE)
    await ana.press("Rules")
    await club.wait(30 * MINUTE)
    assert (await club.stored()).cause == "idle"


async def test_a_guest_who_only_looks_at_a_lobby_is_present_too(club):
    ana, ben = club.guests(2)
    await ana.slash("morra start")
    await ben.press("Join")
    await club.wait(MINUTE)
    await ana.press("Add a computer")
    await club.wait(MINUTE)
    await ben.press("Rules")
    await club.wait(15 * MINUTE)
    assert "Ben" in club.table.line("· host")


async def test_someone_who_is_removed_is_left_no_hand_that_asks_for_a_move(club):
    *_, pest = guests = club.guests(3)
    await club.begin("morra", guests)
    hand = await pest.hand()
    moderator = club.guest(moderator=True)
    await moderator.press(pest.name, (await moderator.menu("Remove a player…")).screen)
    assert "no longer have a seat" in hand.text
    assert not hand.labels
    [dm] = pest.dms
    assert "no seat" in (await pest.press("2", dm)).text


async def test_a_channel_points_to_a_rematch_in_its_thread_too(club):
    ana, ben = club.guests(2)
    await ana.slash("morra start", thread=True, computers=1)
    [thread] = club.channel.threads
    await ana.slash("morra begin")
    await vote_to_stop(ana)
    await ana.press("Rematch", club.table_in(thread))
    await ben.press("Join")
    assert "Ben" in people(await club.stored(thread))


@pytest.mark.parametrize("thread", [False, True])
async def test_nothing_tells_the_host_to_begin_a_game_that_has_begun(club, thread):
    ana = club.guest()
    answer = await ana.slash("morra start", computers=1, thread=thread)
    await ana.slash("morra begin")
    assert "is open" in answer.text
    assert "Begin" not in answer.text
