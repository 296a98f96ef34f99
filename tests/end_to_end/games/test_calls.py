import pytest

from tests.support import backstage, evening
from tests.support.games import exported

CALL = "Call for players"


def calls(club):
    return [message for message in club.messages() if "looking for people" in message.text]


@pytest.fixture
async def guests(club):
    """Ana, a manager, and Ben and Chloé. All three have pressed Notify me, twice."""
    guests = [club.guest(moderator=True), *club.guests(2)]
    await guests[0].slash("games panel")
    for guest in 2 * guests:
        await guest.press("Notify me")
    return guests


async def test_a_call_rings_those_who_asked_and_the_role_once_an_hour(club, guests):
    ana, ben, chloe = guests
    role = club.guild.create_role("Players", mentionable=True)
    await evening.choose(ana, "setup-role", role)
    await ana.slash("morra start", pace="relaxed", thread=False)
    assert "no seat" in (await ben.press(CALL)).text
    async with club.at_once():
        await ana.press(CALL)
        await ana.press(CALL)
    [call] = calls(club)
    assert (call.pinged, call.message.ping_role_ids) == ([ben.id, chloe.id], [role.id])
    await club.restart()
    await club.wait(3599)
    assert "once an hour" in (await ana.press(CALL)).text

    assert "will not mention you" in (await chloe.press("Stop notifying me", call)).text
    await club.wait(1)
    await ana.press(CALL)
    assert club.notifications() == {ben.id: 2, chloe.id: 1}


async def test_a_call_from_a_thread_is_made_in_its_channel_and_seats_whoever_answers(club, guests):
    ana, ben, _ = guests
    await ana.slash("morra start", thread=True)
    [thread] = club.channel.threads
    await ana.press(CALL, club.table_in(thread))
    assert f"a seat in <#{thread.id}>" in (await ben.press("Join", *calls(club))).text
    assert (await club.stored(thread)).find(ben.id) == 1


async def test_whoever_joins_from_a_call_is_told_that_they_have_a_seat(club, guests):
    ana, ben, _ = guests
    await ana.slash("morra start")
    await ana.press(CALL)
    assert "You have a seat" in (await ben.press("Join", *calls(club))).text


@pytest.mark.parametrize("private", [False, True])
async def test_a_call_adds_nobody_to_a_thread_that_a_member_opened(club, guests, private):
    ana, ben, chloe = guests
    thread = backstage.open_thread(club.env, club.channel, ana, private=private)
    club.env.backend.add_thread_member(thread.id, club.env.bot.user.id)
    await ana.slash("morra start", where=thread)
    answer = await ana.press(CALL, club.table_in(thread))
    assert ("thread is private" in answer.text) is private
    assert not any(message.pinged for message in club.messages(thread))
    assert [call.pinged for call in calls(club)] == ([] if private else [[ben.id, chloe.id]])


async def test_a_call_that_reaches_nobody_does_not_use_up_the_hour(club):
    ana, ben = club.guest(moderator=True), club.guest()
    await ana.slash("games panel")
    panel = club.table
    await ana.slash("morra start")
    assert "Nobody has asked to be called" in (await ana.press(CALL)).text
    await ben.press("Notify me", panel)
    club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=403, code=50013)
    assert "could not post" in (await ana.press(CALL)).text
    await ana.press(CALL)
    assert [call.pinged for call in calls(club)] == [[ben.id]]


async def test_a_crowd_is_called_in_several_messages_each_person_once(club, guests, monkeypatch):
    monkeypatch.setattr("cogs.games.calls.MENTIONS_A_MESSAGE", 1)
    ana, ben, chloe = guests
    await ana.slash("morra start")
    await ana.press(CALL)
    assert [call.pinged for call in calls(club)] == [[ben.id], [chloe.id]]


async def test_only_a_lobby_that_lacks_people_calls_and_computers_are_no_company(club, guests):
    ana, *others = guests
    await ana.slash("cluedo start", computers=3)
    for guest in (*others, club.guest()):
        call = club.table.custom_id(CALL)
        await guest.press("Join")
    assert CALL not in club.table.labels
    await ana.press("Begin")
    assert "already begun" in (await ana.press_id(call)).text


async def test_the_wish_to_be_notified_is_exported_and_erased(club, guests):
    ana, ben, chloe = guests
    assert (await exported(ben))["notify_me"] == [str(club.guild.id)]
    await ben.press("Forget me", (await ben.slash("games forget")).screen)
    await ana.slash("morra start")
    await ana.press(CALL)
    assert [call.pinged for call in calls(club)] == [[chloe.id]]
