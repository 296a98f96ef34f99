import discord
import pytest

from engine.cluedo.actions import Accuse
from tests.support.cluedo import player as cluedo


async def test_someone_who_leaves_owing_a_card_still_shows_it_and_keeps_their_place(club):
    first, second, third = await cluedo.begun(club, 3)
    await cluedo.ask(first, second)
    await second.slash("cluedo leave")
    assert "showed you" in first.dms[-1].text
    letters = len(second.dms)
    await first.slash("cluedo end")
    table = await club.stored()
    assert table.view().turns[1].player == table.seat_of(second.id)
    assert club.table.mentions("Waiting for") in ([first.id], [third.id])
    assert len(second.dms) == letters


@pytest.mark.parametrize("game", ["cluedo", "mouches"])
async def test_someone_who_left_takes_their_seat_back_with_join(club, game):
    ana, ben = club.guests(2)
    await club.begin(game, [ana, ben])
    await ben.menu("Leave")
    assert "Ben has left" in club.table.text
    assert "seat is yours" in (await ben.slash(f"{game} join")).text
    assert "has left" not in club.table.text


async def test_leaving_the_server_counts_as_walking_away(club):
    ana, ben = club.guests(2)
    await club.begin("morra", [ana, ben])
    club.guild.remove_member(ben.member)
    for _ in range(2):
        await ana.press("3")
        await club.wait(60.1)
    assert "Ben is away" in club.table.text
    await ana.press("3")
    assert club.table.mentions("wins") == [ana.id]


async def test_stopping_is_confirmed_by_a_red_button_and_can_be_called_off(club):
    ana, ben = club.guests(2)
    await ana.slash("morra start")
    await ben.press("Join")
    assert "Only the host" in (await ben.slash("morra stop")).text
    question = (await ana.slash("morra stop")).screen
    assert question.buttons[0]["style"] == discord.ButtonStyle.danger.value
    await ana.press("Keep playing", question)
    assert (await club.stored()).status == "lobby"
    await ana.press("Stop the game", (await ana.slash("morra stop")).screen)
    assert "called off" in club.messages()[-1].text


@pytest.mark.parametrize("game", ["cluedo", "mouches"])
async def test_in_play_it_takes_a_majority_of_the_people_seated(club, game):
    ana, ben, chloe = club.guests(3)
    await club.begin(game, [ana, ben, chloe], computers=2)
    assert "no seat" in (await club.guest().slash(f"{game} stop")).text
    for _ in range(2):
        await ana.press("Stop the game", (await ana.slash(f"{game} stop")).screen)
    assert "1 of the 2 votes needed" in club.table.text
    await chloe.press("Stop the game", (await chloe.slash(f"{game} stop")).screen)
    assert "Nobody wins" in club.table.text
    assert "no game here" in (await ben.slash(f"{game} hand")).text


async def test_someone_with_manage_messages_stops_a_game_alone(club):
    await club.begin("morra", club.guests(3))
    moderator = club.guest(moderator=True)
    await moderator.press("Stop the game", (await moderator.slash("morra stop")).screen)
    assert "Nobody wins" in club.table.text


async def test_a_vote_to_stop_carries_once_the_others_have_walked_away(club):
    ana, ben = club.guests(2)
    await club.begin("morra", [ana, ben])
    await ana.press("Stop the game", (await ana.slash("morra stop")).screen)
    for _ in range(2):
        await ana.press("3")
        await club.wait(60.1)
    assert (await club.stored()).cause == "stopped"


async def test_someone_who_is_out_is_told_why_they_cannot_resume(club):
    first, second = await cluedo.begun(club, 2)
    await cluedo.make(first, Accuse("rose", "rope", "hall"), "slash")
    await second.slash("cluedo leave")
    closes_at = (await club.stored()).closes_at
    await club.wait(3600)
    assert "can still win is away" in (await first.press("Resume")).text
    assert (await club.stored()).closes_at == closes_at


async def test_an_open_hand_says_that_the_game_was_stopped(club):
    ana, ben = club.guests(2)
    await club.begin("morra", [ana, ben])
    hand, moderator = await ana.hand(), club.guest(moderator=True)
    await moderator.press("Stop the game", (await moderator.slash("morra stop")).screen)
    assert "Game over" in hand.text
