import asyncio

import discord
import pytest

from engine.table.standings import Standing
from tests.support.games import (
    GAMES,
    damage,
    finish,
    in_dm,
    morra,
    morra_round,
    near_its_end,
    one_round_game,
    standing,
)
from tests.support.traces import traces

NAME = "Zéphyrine"


@pytest.fixture
def left_of(database_path):
    def find(guest):
        ids = guest.id, guest.member.user.dm_channel.id
        return traces(database_path, guest.name, *ids)

    return find


async def question(guest):
    return (await guest.slash("games forget")).screen


async def be_forgotten(guest):
    screen = await question(guest)
    await guest.press("Forget me", screen)
    assert "I have forgotten you" in screen.text


async def test_forgetting_is_confirmed_by_a_red_button_and_can_be_cancelled(club, left_of):
    zoe, ben = club.guest(NAME), club.guest()
    await club.begin("morra", [zoe, ben])
    club.restarting = True
    screen = await question(zoe)
    assert "leave your open table" in screen.text
    assert "within eight days" in screen.text
    assert screen.buttons[0]["style"] == discord.ButtonStyle.danger.value
    await zoe.press("Keep everything", screen)
    assert "Nothing was erased" in screen.text
    assert (await club.stored()).find(zoe.id) == 0
    assert left_of(zoe)

    await zoe.press("Forget me", (await in_dm(zoe, "games forget")).screen)
    assert not left_of(zoe)


@pytest.mark.parametrize("game", GAMES)
async def test_the_others_keep_a_finished_game_its_review_and_their_ratings(club, left_of, game):
    zoe, ben = club.guest(NAME), club.guest()
    await near_its_end(club, game, [zoe, ben])
    await finish(club, game, [zoe, ben])
    await zoe.slash("games settings", language="en")
    his = await standing(ben, game)
    await be_forgotten(zoe)
    assert not left_of(zoe)

    await club.restart()
    page, review = (await ben.press("Review")).screen, ""
    while "Next" in page.labels:
        review += page.text
        await ben.press("Next", page)
    review += page.text
    assert "A former player" in review
    assert NAME not in review + (await ben.slash("games leaderboard")).text
    assert await standing(ben, game) == his
    assert "I keep no data about you" in (await zoe.slash("games export")).text


@pytest.mark.parametrize("game", GAMES)
async def test_the_others_finish_a_game_that_was_under_way(club, left_of, game):
    zoe, ben, chloe = club.guest(NAME), *club.guests(2)
    await near_its_end(club, game, [zoe, ben, chloe])
    await be_forgotten(zoe)
    assert NAME not in club.table.text
    assert "You are watching" in (await zoe.press("My hand")).text
    await finish(club, game, [ben, chloe])
    assert (await standing(ben, game)).rated == 1
    assert not left_of(zoe)


async def test_every_kind_of_table_lets_go(club, left_of, errors):
    zoe, ben = club.guest(NAME), club.guest()
    shared, alone, solo, away, broken = (club.guild.create_text_channel(name) for name in "abcde")
    await zoe.slash("morra start", where=shared)
    await ben.slash("morra join", where=shared)
    await zoe.slash("morra start", where=alone)
    await club.begin("morra", [zoe], where=solo, computers=1)
    await club.begin("morra", [zoe, ben], where=away)
    await zoe.slash("morra leave", where=away)
    await club.begin("morra", [zoe, ben], where=broken)
    await damage(club, broken)

    await be_forgotten(zoe)
    assert not left_of(zoe)
    assert ["UnreadableTable" in error for error in errors.pop()] == [True]
    [heir] = (await club.stored(shared)).seats
    assert (heir.person.id, heir.host) == (ben.id, True)
    causes = [(await club.stored(where)).cause for where in (alone, solo, away)]
    assert causes == ["empty", "empty", None]


async def test_no_token_of_their_presses_is_kept(club):
    zoe, ben = club.guest(NAME), club.guest()
    await club.begin("morra", [zoe, ben])
    await zoe.press("1")
    await zoe.hand()
    bot, hand = club.env.bot, ((await club.stored()).id, zoe.id)

    async def kept():
        with club.env.as_the_bot():
            return [bool(await bot.hands.up_to_date(hand)), club.table.id in bot.messages.presses]

    assert await kept() == [True, True]
    await be_forgotten(zoe)
    assert await kept() == [False, False]


@pytest.mark.parametrize("forgetting_at", [0, 3])
async def test_moves_that_race_with_it_bring_nothing_back(club, left_of, forgetting_at):
    zoe, yann, ben, chloe = club.guest(NAME), club.guest("Yannick"), *club.guests(2)
    lobby = club.guild.create_text_channel("lobby")
    await zoe.slash("morra start", where=lobby)
    await one_round_game(club, [zoe, yann, ben, chloe])
    questions = {guest: await question(guest) for guest in (zoe, yann)}
    async with club.at_once():
        for moment, mover in enumerate((zoe, yann, chloe, ben)):
            if moment == forgetting_at:
                for guest, screen in questions.items():
                    await guest.press("Forget me", screen)
            await morra_round({mover: 1})
            await ben.slash("morra leave" if moment % 2 else "morra join", where=lobby)
    assert (await club.stored()).cause == "played"
    assert (await standing(ben)).played == 1
    assert not left_of(zoe)
    assert not left_of(yann)


async def test_a_seat_taken_while_it_is_under_way_goes_too(club, left_of):
    zoe, ben = club.guest(NAME), club.guest()
    lobby = club.guild.create_text_channel("lobby")
    await ben.slash("morra start", where=lobby)
    await club.begin("morra", [zoe, ben])
    screen = await question(zoe)
    async with club.at_once(), club.env.bot.services.store.editing((await club.stored()).id):
        await zoe.press("Forget me", screen)
        # Each read takes its turn behind the bot's, so this lets the bot reach the held queue.
        for _ in range(20):
            await club.stored()
        await zoe.slash("morra join", where=lobby)
        while (await club.stored(lobby)).find(zoe.id) is None:
            pass
    assert len((await club.stored(lobby)).seats) == 1
    assert not left_of(zoe)


async def test_whoever_comes_back_starts_afresh(club):
    zoe, ben = club.guest(NAME), club.guest()
    await morra(club, zoe, ben)
    await be_forgotten(zoe)
    assert await standing(zoe) == Standing()
    await morra(club, ben, zoe)
    again = await standing(zoe)
    assert (again.played, again.won) == (1, 0)


async def test_a_former_player_erased_during_the_last_move_does_not_fail_it(
    club, left_of, monkeypatch
):
    zoe, ben, chloe = club.guest(NAME), *club.guests(2)
    await one_round_game(club, [zoe, ben])
    await zoe.slash("morra leave")
    await chloe.slash("morra join")
    services, screen = club.env.bot.services, await question(zoe)
    read, loaded, erased = services.store.read, asyncio.Event(), asyncio.Event()

    async def read_just_before_the_erasure(table_id):
        monkeypatch.setattr(services.store, "read", read)
        table = await read(table_id)
        loaded.set()
        await erased.wait()
        return table

    monkeypatch.setattr(services.store, "read", read_just_before_the_erasure)
    async with club.at_once():
        await ben.slash("morra hide", fingers=3)
        await loaded.wait()
        await zoe.press("Forget me", screen)
        await club.until(lambda: "I have forgotten you" in screen.text)
        erased.set()
    assert (await club.stored()).cause == "played"
    assert (await standing(ben)).rated == 1
    assert not left_of(zoe)
