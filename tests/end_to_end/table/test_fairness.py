"""Who wins, who may stop a game, and what leaving costs."""

import pytest

from engine.cluedo.actions import Accuse
from tests.support import solo
from tests.support.cluedo import player as cluedo
from tests.support.games import in_dm, morra_round, standing
from tests.support.mouches import player as mouches
from tests.support.table import vote_to_stop


async def forget(guest):
    await guest.press("Forget me", (await guest.slash("games forget")).screen)


async def accuse_wrongly(guest):
    suspect, weapon, room = (await guest.club.stored()).state.envelope
    await cluedo.make(
        guest, Accuse(suspect, weapon, "hall" if room != "hall" else "study"), "slash"
    )


async def test_the_headline_names_whoever_the_records_count_as_first(club):
    ana, ben, chloe = club.guests(3)
    await club.begin("morra", [ana, ben, chloe])
    for _ in range(2):
        await morra_round({ana: 3, ben: 1, chloe: 1})
    await morra_round({ana: 1, chloe: 1})
    await ana.slash("morra leave")
    await ben.press("2")
    assert club.table.mentions("wins") == [ben.id]
    assert "in place of Ana" in club.table.text
    assert "Well played, Ben" in (await ben.hand(ben.dms[-1])).text
    assert [(await standing(guest)).won for guest in (ana, ben, chloe)] == [0, 1, 0]


async def test_a_game_that_a_stand_in_mostly_played_is_no_win_for_its_owner(club):
    ana, ben = club.guests(2)
    await club.begin("mouches", [ana, ben], rounds="6")
    await ana.slash("mouches leave")
    while (table := await club.stored()).status != "over":
        if table.view().turn == 6 and table.seats[0].away:
            await ana.slash("mouches join")
        await mouches.step([ana, ben][table.view().awaited[0]], "slash")
    assert table.seats[0].present
    assert table.view().outcome.winners == (0,), "the stand-in must score most"
    assert club.table.mentions("wins") == [ben.id]


async def test_only_those_still_in_the_game_vote_to_stop_it(club):
    *wrong, last = await cluedo.begun(club)
    for guest in wrong:
        await accuse_wrongly(guest)
    for guest in wrong:
        assert "out of this game" in (await guest.slash("cluedo stop")).text
    assert (await club.stored()).status == "playing"
    await last.press("Stop the game", (await last.slash("cluedo stop")).screen)
    assert (await club.stored()).cause == "stopped"


@pytest.mark.parametrize(("rounds", "played"), [(2, 0), (3, 1)])
@pytest.mark.parametrize("way", ["leave", "stop"])
async def test_giving_up_against_computers_is_a_loss_once_the_game_is_well_under_way(
    club, way, rounds, played
):
    ana = club.guest()
    await club.begin("morra", [ana], computers=1, length="endless")
    for _ in range(rounds):
        await ana.press("1")
    answer = await ana.slash(f"morra {way}")
    if way == "stop":
        assert ("your loss" in answer.text) == bool(played)
        await ana.press("Stop the game", answer.screen)
    assert (await standing(ana)).played == played


async def test_a_leavers_loss_outlasts_the_others_stopping_the_game(club, pair):
    ana, ben = pair
    for _ in range(3):
        await morra_round({ana: 1, ben: 2})
    await ana.slash("morra leave")
    await vote_to_stop(ben)
    assert ((await standing(ana)).played, (await standing(ben)).played) == (1, 0)


async def test_a_game_in_the_dms_that_is_replaced_when_well_under_way_is_a_loss(club):
    ana = club.guest()
    game = await solo.start(ana, "morra", length="endless")
    for _ in range(3):
        await ana.press("1", game)
    await ana.press("Stop it and start anew", (await in_dm(ana, "morra start")).screen)
    assert "1" in (await in_dm(ana, "games stats")).screen.line("1 game")


async def test_someone_who_was_removed_cannot_call_the_rematch(club):
    ana, ben, pest = guests = club.guests(3)
    await club.begin("morra", guests)
    moderator = club.guest(moderator=True)
    removal = await moderator.press(pest.name, (await moderator.menu("Remove a player…")).screen)
    assert f"{pest.name} no longer has a seat" in removal.text
    for guest in (ana, ben):
        await vote_to_stop(guest)
    assert "only its players can start" in (await pest.press("Rematch")).text
    assert not club.notifications()


@pytest.mark.parametrize("replaced_first", [False, True])
async def test_being_forgotten_gives_no_second_seat_and_no_guess(club, replaced_first):
    _, leaver, cheat = await cluedo.begun(club)
    if replaced_first:
        await cheat.slash("cluedo leave")
        await club.guest().slash("cluedo join")
    await forget(cheat)
    await leaver.slash("cluedo leave")
    await club.restart()
    assert "already had a seat" in (await cheat.slash("cluedo join")).text
    assert len((await cheat.hand()).labels) < len((await club.guest().hand()).labels)
    moderator = club.guest(moderator=True)
    await moderator.press("Stop the game", (await moderator.slash("cluedo stop")).screen)
    assert not (await club.stored()).gone


async def test_a_watcher_is_offered_join_only_where_a_seat_is_free(club, pair):
    watcher = club.guest()
    assert "Join" not in (await watcher.slash("morra stop")).screen.labels
    await pair[0].slash("morra leave")
    assert "Join" in (await watcher.slash("morra stop")).screen.labels


@pytest.mark.parametrize("chosen", [False, True])
async def test_a_default_that_nobody_chose_follows_the_option_that_implied_it(club, chosen):
    ana = club.guest()
    await ana.slash("mouches start", **{"calls": "race"} if chosen else {})
    for rules, calls in (("original", "race"), ("standard", "race" if chosen else "turns")):
        await ana.press_id(club.custom_id(await club.stored(), "t", f"option:rules:{rules}"))
        assert (await club.stored()).options["calls"] == calls


async def test_at_a_relaxed_table_a_card_is_shown_for_its_holder_until_they_ask_to_choose(club):
    first, second = await cluedo.begun(club, 2, pace="relaxed")
    await cluedo.ask(first, second, "slash")
    told = second.dms[-1]
    assert (await club.stored()).view().turn == 2
    assert "You showed" in told.text
    assert "you choose" in (await second.press("Let me choose from now on", told)).text
    await second.slash("cluedo end")
    await cluedo.ask(first, second, "slash")
    assert club.table.mentions("Waiting for") == [second.id]
