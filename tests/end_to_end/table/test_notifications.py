"""Who is notified, when, and what happens when a DM cannot be sent."""

import re
from collections import Counter

import pytest

from engine.table.timing import DAY
from tests.support.cluedo import player as cluedo
from tests.support.mouches import player as mouches

GAMES = pytest.mark.parametrize(("game", "player"), [("cluedo", cluedo), ("mouches", mouches)])
OPENING = "/users/@me/channels"


async def awaited(club):
    table = await club.stored()
    return [table.seats[seat].person.id for seat in table.view().awaited]


async def begin(club, game, guests, **options):
    await club.begin(game, guests, **options, **{"mode": "quick"} if game == "cluedo" else {})


def dm_path(guest):
    return f"/channels/{guest.member.user.dm_channel.id}/messages"


def openings(club):
    return sum(request.path == OPENING for request in club.env.http_requests)


@GAMES
async def test_whoever_becomes_awaited_after_a_minute_away_is_notified_once(club, game, player):
    guests = club.guests(3)
    await guests[2].slash("games settings", dms="off", end_after_show="off")
    await begin(club, game, guests, pace="relaxed")
    for _ in range(20):
        before, question = await awaited(club), (await club.stored()).view().question
        await club.wait(61)
        heard = club.notifications()
        await player.step(next(guest for guest in guests if guest.id == before[0]), "slash")
        people, same = await awaited(club), (await club.stored()).view().question == question
        assert club.table.mentions("Waiting for") == people
        expected = set(people) - set(before if same else before[:1])
        assert club.notifications() - heard == Counter(expected)


@GAMES
async def test_prompt_players_are_never_notified(club, game, player):
    guests = club.guests(4)
    await begin(club, game, guests)
    for _ in range(24):
        people = await awaited(club)
        await player.step(next(guest for guest in guests if guest.id == people[0]), "slash")
        await club.wait(1)
    assert not club.notifications()


async def test_nothing_notifies_between_the_question_and_its_reminder(club):
    ana, ben = club.guests(2)
    await club.begin("morra", [ana, ben])
    await ana.press("1")
    await club.wait(29)
    assert not club.notifications()
    await club.wait(2)
    assert club.notifications() == {ben.id: 1}


async def test_a_notification_is_a_plain_dm_whose_buttons_make_the_move(club):
    first, second = await cluedo.begun(club, 2, mode="classic")
    await club.wait(55)
    await first.slash("cluedo roll")
    await club.wait(10)
    await first.slash("cluedo end")
    assert club.notifications() == {second.id: 1}
    dm = second.dms[-1]
    assert dm.message.content.startswith("Cluedo, turn 2: It is your turn.")
    assert not club.table.ordinary
    await second.press("Roll", dm)
    assert "You roll" in dm.text


async def test_a_reminder_goes_when_its_question_closes(club):
    ana, ben = club.guests(2)
    await club.begin("morra", [ana, ben])
    await club.wait(31)
    assert sum("time runs out" in m.text and not m.framed for m in club.messages()) == 2
    await club.restart()
    await ben.press("1")
    [reminder] = [m for m in club.messages() if "time runs out" in m.text and not m.framed]
    assert reminder.pinged == [ana.id]


async def test_whoever_plays_from_their_dms_is_reminded_there(club, pair):
    ana, ben = pair
    await ben.press("1")
    await ana.hand(ana.dms[-1])
    await club.wait(31)
    assert ("Reminder!" in ana.dms[-1].text, ana.dms[-1].silent) == (True, False)
    assert club.notifications() == {ana.id: 1}


@pytest.mark.parametrize(("status", "code"), [(400, 40003), (503, 0), (429, 0), (403, 50278)])
async def test_whatever_stops_a_dm_its_reader_is_mentioned_once_and_it_is_no_error(
    club, status, code
):
    ana, ben = club.guests(2)
    await club.begin("morra", [ana, ben], pace="relaxed")
    await ben.press("1")
    await club.wait(61)
    club.env.inject_error("POST", dm_path(ben), status=status, code=code, times=None)
    await ana.press("2")
    assert [m.pinged for m in club.messages() if "your move" in m.text] == [[ben.id]]
    await club.wait(600)
    club.env.backend.faults.clear()
    await club.wait(121)
    assert ("round 2" in ben.dms[-1].text, ben.dms[-1].silent) == (code != 50278, True)
    assert sum(bool(message.pinged) for message in club.messages()) == 1


async def test_without_dms_a_relaxed_player_is_told_that_a_card_was_shown(club):
    suggester, refuter, _ = await cluedo.begun(club, pace="relaxed")
    await suggester.slash("games settings", dms="off")
    await refuter.slash("games settings", show_for_me="off")
    [card] = await cluedo.ask(suggester, refuter, "slash")
    await club.wait(3600)
    await refuter.slash("cluedo show", card=card)
    [line] = [m for m in club.messages() if "there is news for you" in m.text]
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
    assert sum(request.path == dm_path(ben) for request in club.env.http_requests) == 1
    [warning] = [message for message in club.messages() if "cannot send you DMs" in message.text]
    assert "You are hiding 1" in (await ben.hand(warning)).text


@pytest.mark.parametrize("code", [20026, 50001])
async def test_a_refusal_that_is_not_the_players_doing_is_logged_and_not_blamed_on_them(
    club, caplog, code
):
    ana, ben = club.guests(2)
    club.env.inject_error("POST", dm_path(ben), status=403, code=code, times=None)
    await club.begin("morra", [ana, ben])
    assert str(code) in caplog.text
    assert not any("cannot send you DMs" in message.text for message in club.messages())
    assert "cannot" not in (await ben.slash("games settings")).text


async def test_a_dm_channel_is_opened_once_as_its_person_joins(club):
    ana, ben, quiet = club.guests(3)
    await quiet.slash("games settings", dms="off")
    club.restarting = True
    await ana.slash("morra start")
    for guest in (ben, quiet):
        await guest.press("Join")
    assert openings(club) == 2
    await ana.press("Begin")
    await ana.press("1")
    assert openings(club) == 2


async def test_when_discord_says_that_dms_open_too_fast_the_whole_bot_pauses(club):
    guests = club.guests(4)
    club.env.inject_error("POST", OPENING, status=400, code=40003, times=None)
    await club.begin("morra", guests, pace="relaxed")
    await club.wait(119)
    assert openings(club) == 1
    await club.wait(2)
    assert openings(club) == 2
    club.env.backend.faults.clear()
    await club.wait(125)
    assert [len(guest.dms) for guest in guests] == [1] * 4


async def test_a_relaxed_game_tells_its_end_by_dm_in_silence(club):
    ana, ben = club.guests(2)
    await club.begin("morra", [ana, ben], pace="relaxed")
    for _ in range(3):
        await ana.press("3")
        await club.wait(DAY / 4)
        await ben.press("1")
    assert "Well played, Ana" in ana.dms[-1].text
    assert ana.dms[-1].silent


async def test_the_table_allows_the_mentions_that_it_shows_and_no_others(club):
    ana, ben = club.guests(2)
    await club.begin("morra", [ana, ben])
    for _ in range(3):
        await ana.press("3")
        await ben.slash("morra hide", fingers=1)
    sent = (
        r.json.get("data") or r.json for r in club.env.http_requests if isinstance(r.json, dict)
    )
    tables = [body for body in sent if re.search("Waiting for|wins", str(body.get("components")))]
    assert len(tables) == 7
    for body in tables:
        allowed, shown = body["allowed_mentions"], re.findall(r"<@(\d+)>", str(body["components"]))
        assert (allowed["parse"], [*map(str, allowed["users"])]) == ([], shown)
    assert not club.notifications()
