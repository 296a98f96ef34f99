"""Who may begin a night, who is seated, and who is told if it does not take place."""

import pytest

from tests.support import evening

HOUR = 3600


def ids(guests):
    return [guest.id for guest in guests]


async def test_only_those_who_answer_or_have_just_joined_are_seated(club):
    ana, ben, absent, late = club.guests(4)
    page = await evening.sign_up(club, [ana, ben, absent], at="in 3 hours")
    await club.wait(3 * HOUR - 900)
    await late.press("Join", page)
    await club.wait(301)
    await evening.answer_the_roll(club, [ana, ben])
    assert not club.channel.threads
    await club.wait(600)
    assert set(await evening.sittings(club)) == set(ids([ana, ben, late]))
    await absent.press("Join", page)
    await evening.finish_morra(club, *await evening.threads(club), [ana, ben, late])
    assert (await evening.sittings(club))[absent.id] == 1


async def test_beginning_early_asks_the_host_and_then_who_is_there(club):
    ana, ben, _ = guests = club.guests(3)
    page = await evening.sign_up(club, guests, at="in 72 hours")
    question = (await ana.press("Begin", page)).screen
    assert ("is planned for" in question.text, club.messages()) == (True, [page])
    await ana.press("Ask who is here", question)
    await evening.answer_the_roll(club, [ben])
    question = (await ana.press("Begin", page)).screen
    assert ("Chloé has not answered" in question.text, club.channel.threads) == (True, [])
    await ana.press("Begin without them", question)
    assert set(await evening.sittings(club)) == {ana.id, ben.id}


async def test_an_outage_over_the_reminder_leaves_time_to_answer(club):
    guests = club.guests(2)
    page = await evening.sign_up(club, guests, at="in 3 hours")
    await club.restart(down_for=3.5 * HOUR)
    await evening.answer_the_roll(club, guests)
    assert "Game 1 of 3" in page.text


@pytest.mark.parametrize("moderator", [True, False])
async def test_a_moderator_may_always_begin_and_any_player_once_the_host_is_silent(club, moderator):
    guests = club.guests(2)
    page = await evening.sign_up(club, guests)
    if not moderator:
        await club.wait(301)
        assert "Only the night’s host" in (await club.guest().press("Begin", page)).text
    await (club.guest(moderator=True) if moderator else guests[1]).press("Begin", page)
    assert "Game 1 of 3" in page.text


async def test_those_who_signed_up_are_told_at_once_of_a_stop_or_a_change_of_setup(club):
    ana, *others = guests = [club.guest(moderator=True), *club.guests(2)]
    page = await evening.sign_up(club, guests, at="in 72 hours")
    await ana.press("Stop the night", (await ana.press("Stop…", page)).screen)
    assert ("was stopped" in club.messages()[-1].text, club.messages()[-1].pinged) == (
        True,
        ids(others),
    )
    await evening.sign_up(club, guests, at="in 72 hours")
    await evening.choose(ana, "setup-threads", "never")
    assert "no longer allow a night" in club.messages()[-1].text
    assert club.messages()[-1].pinged == ids(guests)


async def test_a_night_whose_channel_is_gone_tells_its_players_by_dm(club):
    guests = club.guests(2)
    await evening.sign_up(club, guests, at="in 3 hours")
    club.env.backend.delete_channel(club.channel.id)
    await club.wait(3 * HOUR)
    await club.restart()
    for guest in guests:
        [told] = guest.dms
        assert "could not reach the night’s channel" in told.text


async def test_a_night_begins_only_with_room_for_its_tables_and_then_goes_on(
    open_club, monkeypatch
):
    monkeypatch.setenv("MAX_LIVE_TABLES", "2")
    async with open_club() as club:
        guests, other = evening.crowd(club, 6), club.guild.create_text_channel("other")
        page = await evening.sign_up(club, guests, at="in 5 min")
        await guests[0].slash("morra start", where=other)
        await club.wait(301)
        assert "as soon as there is room" in club.messages()[-1].text
        assert "as many live games" in (await guests[0].press("Begin", page)).text
        await guests[0].slash("morra leave", where=other)
        await club.wait(61)
        for thread in await evening.threads(club):
            await evening.finish_morra(club, thread, guests)
            await guests[0].slash("morra start", where=other)
        assert len(club.channel.threads) == 4


async def test_whoever_leaves_from_the_reminder_is_told_so(club):
    ana, ben, chloe = club.guests(3)
    page = await evening.sign_up(club, [ana, ben, chloe], at="in 3 hours")
    await club.wait(3 * HOUR - 599)
    [reminder] = [message for message in club.messages() if "I’m here" in message.labels]
    assert "no longer signed up" in (await chloe.press("Leave", reminder)).text
    await ben.press("Leave", page)
    assert "1/60" in page.text
