"""Seats that were given up, their leavers, and those who take them over."""

from tests.support.cluedo import player as cluedo
from tests.support.games import exported, morra_round, standing
from tests.support.table import people
from tests.support.traces import traces


async def test_a_newcomer_takes_over_a_seat_and_its_leaver_keeps_the_loss(club, database_path):
    ana, leaver, newcomer = club.guest(), club.guest("Zoltan"), club.guest()
    await club.begin("morra", [ana, leaver])
    await leaver.slash("morra leave")
    await club.restart()
    await newcomer.press("Take a seat")
    last_dm = leaver.dms[-1].text
    assert people(await club.stored()) == ["Ana", newcomer.name]
    await morra_round({ana: 1})
    for _ in range(2):
        await morra_round({ana: 1, newcomer: 3})
    assert club.table.mentions("wins") == [newcomer.id]
    assert leaver.dms[-1].text == last_dm
    lost, won = await standing(leaver), await standing(newcomer)
    assert (lost.played, lost.won, lost.rated) == (1, 0, 1)
    assert (won.played, won.won, won.rated) == (1, 1, 0)
    dossier = await exported(leaver)
    assert (dossier["tables"], dossier["former_seats"][0]["seat"]) == ([], 1)
    await leaver.press("Forget me", (await leaver.slash("games forget")).screen)
    assert not traces(database_path, "Zoltan", leaver.id)


async def test_only_a_seat_that_was_given_up_and_is_still_in_can_be_taken(club):
    first, second, third, fourth, _ = await cluedo.begun(club, 5)
    newcomer = club.guest()
    await cluedo.make(first, cluedo.Accuse("rose", "rope", "hall"), "slash")
    await first.slash("cluedo leave")
    assert "already begun" in (await newcomer.slash("cluedo join")).text
    for guest in (third, fourth):
        await guest.slash("cluedo leave")
    offer = (await newcomer.slash("cluedo join")).screen
    assert sorted(offer.labels) == sorted([third.name, fourth.name])
    await newcomer.press(third.name, offer)
    assert "Your cards:" in newcomer.dms[-1].text
    assert "already had a seat" in (await third.slash("cluedo join")).text
    await second.slash("cluedo join")
    assert "seat is yours" in (await fourth.slash("cluedo join")).text


async def test_a_seat_whose_owner_is_merely_away_is_not_for_taking(club):
    ana, ben = club.guests(2)
    await club.begin("morra", [ana, ben], length="endless")
    for _ in range(2):
        await ana.press("3")
        await club.wait(60.1)
    assert "Ben is away" in club.table.text
    assert "already begun" in (await club.guest().slash("morra join")).text


async def test_whoever_takes_over_a_seat_is_sent_no_dm_that_they_have_turned_off(club):
    first, _ = await cluedo.begun(club, 2)
    newcomer = club.guest()
    await newcomer.slash("games settings", dms="off")
    await first.slash("cluedo leave")
    await newcomer.slash("cluedo join")
    assert newcomer.name in people(await club.stored())
    assert not newcomer.dms


async def test_a_leavers_dm_leads_back_only_until_their_seat_is_taken(club):
    ana, second, first, last = club.guests(4)
    await club.begin("morra", [ana, first])
    for leaver, newcomer in ((first, second), (second, last)):
        await leaver.slash("morra leave")
        await club.restart()
        [dm] = leaver.dms
        my_hand = dm.custom_id("My hand")
        assert "You are hiding" in (await leaver.hand(dm)).text
        await leaver.slash("morra leave")
        await newcomer.slash("morra join")
        assert leaver.dms == [dm]
        assert "no seat" in (await leaver.press_id(my_hand, dm)).text
        await ana.slash("morra hide", fingers=1)


async def test_every_way_of_taking_a_seat_in_play_says_first_that_dms_will_come(club):
    _, *leavers = await cluedo.begun(club, 3)
    newcomer = club.guest()
    for leaver in leavers:
        await leaver.slash("cluedo leave")
    assert "I will send you DMs" in club.table.text
    assert "Take a seat" in club.table.labels
    assert "I will send you DMs" in (await newcomer.press("Take a seat")).text
    refusal = (await newcomer.slash("cluedo start")).screen
    assert ("Join" in refusal.labels, "DMs" in refusal.text) == (True, True)
    [synced] = [r.json for r in club.env.http_requests if r.method == "PUT"]
    seating = [c for group in synced for c in group["options"] if c["name"] in ("start", "join")]
    assert {"I will send you DMs" in command["description"] for command in seating} == {True}
    assert not newcomer.dms
