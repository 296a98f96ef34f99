from collections import Counter

import pytest

from tests.support.cluedo import player as cluedo
from tests.support.mouches import player as mouches

GAMES = pytest.mark.parametrize(("game", "player"), [("cluedo", cluedo), ("mouches", mouches)])


async def awaited(club):
    table = await club.stored()
    return [table.seats[seat].person.id for seat in table.view().awaited]


async def begin(club, game, guests, **options):
    await club.begin(game, guests, **options, **{"mode": "quick"} if game == "cluedo" else {})


@GAMES
async def test_at_a_relaxed_table_whoever_becomes_awaited_is_notified_once(club, game, player):
    guests = club.guests(3)
    await guests[2].slash("games settings", dms="off", end_after_show="off")
    await begin(club, game, guests, pace="relaxed")
    before, turn, heard = set(), None, Counter()
    for _ in range(20):
        people, view = await awaited(club), (await club.stored()).view()
        assert club.table.mentions("Waiting for") == people
        expected = set(people) - (before if view.turn == turn else set())
        assert club.notifications() - heard == Counter(expected)
        heard, before, turn = club.notifications(), set(people), view.turn
        await player.step(next(guest for guest in guests if guest.id == people[0]), "slash")


@GAMES
async def test_prompt_players_are_never_notified_and_each_question_is_in_their_one_dm(
    club, game, player
):
    guests, mover = club.guests(4), None
    await begin(club, game, guests)
    for _ in range(24):
        people = await awaited(club)
        for guest in guests:
            [dm] = guest.dms
            assert ("Your move" in dm.text) == (guest.id in people)
        mover = next(guest for guest in guests if guest.id == people[0])
        await player.step(mover, "slash")
        await club.wait(1)
    assert not club.notifications()


async def test_ten_seconds_of_silence_bring_one_worded_dm_and_a_press_brings_none(club):
    ana, ben = club.guests(2)
    await club.begin("morra", [ana, ben])
    await ana.hand()
    await club.wait(9)
    assert not club.notifications()
    await club.wait(15)
    assert club.notifications() == {ben.id: 1}
    [dm] = ben.dms
    assert dm.message.content.startswith("Morra: your move")
    await ben.press("2", dm)
    assert (dm.ordinary, dm.framed) == (False, True)
    assert "hiding 2" in dm.text


async def test_someone_who_has_not_pressed_for_a_minute_is_pinged_at_once_by_the_table(club):
    first, second = await cluedo.begun(club, 2, mode="classic")
    await first.hand()
    await club.wait(55)
    await first.slash("cluedo roll")
    await club.wait(10)
    await first.slash("cluedo end")
    assert club.notifications() == {second.id: 1}
    assert club.table.message.content.startswith(f"Cluedo: your move, {second.name}")
    assert club.table.pictures
    await second.press("Roll")
    assert not club.table.ordinary


async def test_a_secret_is_sent_anew_in_silence_when_another_table_has_written_since(club):
    ana, ben = club.guests(2)
    await club.begin("morra", [ana, ben])
    await club.begin("mouches", [ana, ben], where=club.guild.create_text_channel("other"))
    await club.restart()
    await ana.press("3")
    assert ["hiding 3" in dm.text for dm in ana.dms] == [False, True]
    assert not club.notifications()


async def test_a_reminder_goes_when_its_question_closes(club):
    ana, ben = club.guests(2)
    await club.begin("morra", [ana, ben])
    await club.wait(31)
    assert sum("time runs out" in m.text and not m.framed for m in club.messages()) == 2
    await club.restart()
    await ben.press("1")
    [reminder] = [m for m in club.messages() if "time runs out" in m.text and not m.framed]
    assert reminder.pinged == [ana.id]


async def test_a_dm_that_does_not_get_through_becomes_a_mention_at_once(club):
    ana, ben = club.guests(2)
    club.env.inject_error("POST", "/users/@me/channels", status=400, code=40003, times=None)
    await club.begin("morra", [ana, ben], pace="relaxed")
    assert club.notifications() == {ana.id: 1, ben.id: 1}
    await club.wait(3600)
    club.env.backend.faults.clear()
    await club.wait(121)
    assert "Your move" in ana.dms[-1].text
    assert club.notifications() == {ana.id: 1, ben.id: 1}


@pytest.mark.parametrize(("status", "code"), [(400, 40003), (503, 0), (429, 0), (403, 50278)])
@pytest.mark.parametrize("pace", ["live", "relaxed"])
async def test_whatever_stops_a_dm_its_reader_is_mentioned_and_it_is_no_error(
    club, status, code, pace
):
    ana, ben = club.guests(2)
    path = f"/channels/{ben.member.user.dm_channel.id}/messages"
    club.env.inject_error("POST", path, status=status, code=code, times=None)
    await club.begin("morra", [ana, ben], pace=pace)
    await club.wait(11 if pace == "live" else 0)
    assert any(ben.id in m.pinged and "Ben" in m.text for m in club.messages())


async def test_without_dms_a_relaxed_player_is_told_that_a_card_was_shown(club):
    suggester, refuter, _ = await cluedo.begun(club, pace="relaxed")
    await suggester.slash("games settings", dms="off")
    [card] = await cluedo.ask(suggester, refuter, "slash")
    await refuter.slash("cluedo show", card=card)
    [line] = [m for m in club.messages() if "something new in your hand" in m.text]
    assert line.pinged == [suggester.id]
    assert "showed you" in (await suggester.hand(line)).text


async def test_closed_dms_are_tried_once_and_told_once(club):
    ana, ben = club.guests(2)
    ben.close_dms()
    await club.begin("morra", [ana, ben], length="endless")
    for _ in range(3):
        await ben.press("1")
        await ana.press("3")
    await ben.press("1")
    dm_channel = str(ben.member.user.dm_channel.id)
    assert sum(dm_channel in request.path for request in club.env.http_requests) == 1
    [warning] = [message for message in club.messages() if "cannot send you DMs" in message.text]
    assert "You are hiding 1" in (await ben.hand(warning)).text


async def test_a_dm_channel_is_opened_once_even_across_restarts(club):
    ana, ben = club.guests(2)
    club.restarting = True
    await club.begin("morra", [ana, ben])
    for guest in (ana, ben) * 2:
        await guest.press("1")
    assert sum(request.path == "/users/@me/channels" for request in club.env.http_requests) == 2


async def test_a_relaxed_game_tells_its_end_by_dm_in_silence(club):
    ana, ben = club.guests(2)
    await club.begin("morra", [ana, ben], pace="relaxed")
    for _ in range(3):
        await ana.press("3", ana.dms[-1])
        await ben.press("1", ben.dms[-1])
    assert "Well played, Ana" in ana.dms[-1].text
    assert club.notifications() == {ana.id: 3, ben.id: 1}


async def test_every_edit_says_that_it_mentions_nobody(club):
    first, second = await cluedo.begun(club, 2)
    await cluedo.ask(first, second)
    await cluedo.step(second)
    bodies = [
        r.json.get("data") or r.json for r in club.env.http_requests if isinstance(r.json, dict)
    ]
    shown = [body for body in bodies if "flags" in body]
    assert len(shown) > 10
    assert all(body["allowed_mentions"]["parse"] == [] for body in shown if "components" in body)


async def test_a_dm_that_was_once_pressed_still_follows_a_turn_played_in_the_channel(club):
    first, second = await cluedo.begun(club, 2, mode="classic")
    [dm] = second.dms
    await second.press("Notebook", dm)
    await second.press("My hand", dm)
    await first.slash("cluedo end")
    assert "Your move" in dm.text
    await second.slash("cluedo end")
    assert "Your move" not in dm.text


@GAMES
async def test_whoever_follows_a_live_game_from_their_dm_sees_it_end_in_silence(club, game, player):
    guests = club.guests(2)
    await begin(club, game, guests, **{"rounds": "6"} if game == "mouches" else {})
    while (await club.stored()).status != "over":
        person = (await awaited(club))[0]
        await player.step(next(guest for guest in guests if guest.id == person), "slash")
    await club.wait(5)
    for guest in guests:
        [dm] = guest.dms
        assert "Review" in dm.labels
    assert not club.notifications()
