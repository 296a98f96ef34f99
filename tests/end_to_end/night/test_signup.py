import re

import discord
import pytest

from tests.support import backstage, evening
from tests.support.games import in_dm


async def test_the_author_is_signed_up_and_only_they_begin_once_there_are_two(club):
    ana, ben = club.guests(2)
    page = await evening.sign_up(club, [ana], "mouches")
    assert page.labels[:3] == ["Join", "Begin", "Leave"]
    assert "Everyone plays 3 games" in page.text
    assert "already signed up" in (await ana.press("Join", page)).text
    assert "at least two" in (await ana.press("Begin", page)).text
    await ben.press("Join", page)
    assert "Ana and Ben" in page.text
    assert "Only the host" in (await ben.press("Begin", page)).text
    assert "Only the night’s host" in (await ben.press("Options", page)).text
    begin = page.custom_id("Begin")
    async with club.at_once():
        await ana.press_id(begin, page)
        await ana.press_id(begin, page)
    assert len(club.channel.threads) == 1


async def test_the_next_to_sign_up_takes_over_as_host_and_an_empty_night_closes(club):
    ana, ben = guests = club.guests(2)
    page = await evening.sign_up(club, guests)
    await ana.press("Leave", page)
    assert "Ben, the host" in page.text
    await ben.press("Leave", page)
    assert not page.labels


async def test_a_channel_has_one_night_whose_page_can_be_brought_back(club):
    ana, ben = club.guests(2)
    club.delete(await evening.sign_up(club, [ana]))
    assert "already has a game night" in (await ben.slash("games night", game="cluedo")).text
    [page] = club.messages()
    assert "Morra night" in page.text


async def test_a_timed_night_reminds_once_and_begins_by_itself_across_restarts(club):
    guests = club.guests(2)
    page = await evening.sign_up(club, guests, at="in 30 min")
    night = await evening.stored(club)
    assert night.starts_at == pytest.approx(night.opened_at + 1800, abs=1)
    assert f"<t:{night.starts_at:.0f}:F>" in page.text
    await club.wait(19 * 60)
    assert not club.notifications()
    for _ in range(3):
        await club.wait(120)
        await club.restart(down_for=30)
    assert club.notifications() == {guest.id: 1 for guest in guests}
    reminder = club.messages()[-1]
    await evening.answer_the_roll(club, guests)
    await club.wait(5 * 60)
    assert "Game 1 of 3" in page.text
    assert "next game" in (await club.guest().press("I’m here", reminder)).text
    await guests[0].press("Stop the night", (await guests[0].press("Stop…", page)).screen)
    assert reminder not in club.messages()


async def test_a_night_that_an_outage_made_hours_late_does_not_begin(club):
    guests = club.guests(2)
    page = await evening.sign_up(club, guests, at="in 30 min")
    await club.restart(down_for=3 * 3600)
    assert "did not begin in time" in page.text
    assert club.messages()[-1].pinged == [guest.id for guest in guests]
    assert not club.channel.threads


async def test_an_ambiguous_time_is_asked_again_in_the_server_s_zone(club):
    ana = club.guest(moderator=True)
    await ana.slash("games setup", time_zone="tokyo")
    question = (await ana.slash("games night", game="cluedo", games=2, at="tomorrow 9")).screen
    assert (question.labels, club.messages()) == (["09:00", "21:00", "Another time…"], [])
    await ana.press("21:00", question)
    night = await evening.stored(club)
    assert (night.games, night.starts_at % 86400) == (2, 12 * 3600)


@pytest.mark.parametrize(("at", "told"), [("soon", "could not read"), ("x" * 999, "too long")])
async def test_a_time_that_cannot_be_read_opens_a_picker(club, at, told):
    ana = club.guest()
    picker = (await ana.slash("games night", game="cluedo", at=at)).screen
    assert (told in picker.text, picker.labels, club.messages()) == (True, [], [])
    for menu, option in enumerate((3, 21, 2)):
        await ana.pick(picker.menus[menu]["options"][option]["value"], on=picker, menu=menu)
    assert not club.messages()
    await ana.press("Confirm", picker)
    today = club.env.now().timestamp() // 86400
    assert (await evening.stored(club)).starts_at == (today + 3) * 86400 + 21.5 * 3600


async def test_a_time_is_seen_before_anything_is_posted(club):
    ana = club.guest()
    [offered] = await ana.complete("games night", "at", "vendredi 20h30")
    assert re.fullmatch(r"Friday, \w+ \d+, \d+, 8:30\sPM", offered["name"])
    for typed in ("vendredi 20h30", offered["name"]):
        asked = (await ana.slash("games night", game="cluedo", at=typed)).screen
        assert f"<t:{offered['value'][1:]}:F>" in asked.text
        assert (asked.labels, club.messages()) == (["Confirm"], [])
    await ana.slash("games night", game="cluedo", at=offered["value"])
    assert f"<t:{offered['value'][1:]}:F>" in club.table.text


async def test_without_threads_it_says_so_before_anyone_signs_up(club):
    ana = club.guest()
    backstage.deny_the_bot(club.env, club.channel, "create_public_threads")
    assert "Create Public Threads" in (await ana.slash("games night", game="cluedo")).text
    assert "only works in a server" in (await in_dm(ana, "games night", game="cluedo")).text
    assert not club.messages()


async def test_a_night_that_loses_the_right_to_open_threads_ends_and_says_why(club):
    ana, _ = guests = club.guests(2)
    page = await evening.sign_up(club, guests)
    backstage.deny_the_bot(club.env, club.channel, "create_public_threads")
    await ana.press("Begin", page)
    assert "could not open a thread" in club.messages()[-1].text


async def test_a_sign_up_that_discord_refuses_leaves_the_channel_free(club):
    ana = club.guest()
    club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=403, times=1)
    assert (
        "would not let me post the sign-up" in (await ana.slash("games night", game="cluedo")).text
    )
    assert "can now sign up" in (await ana.slash("games night", game="cluedo")).text


async def test_the_server_s_role_is_pinged_in_words_and_at_most_once_an_hour(club):
    ana, role = club.guest(moderator=True), club.guild.create_role("Players", mentionable=True)
    await evening.choose(ana, "setup-role", role)

    async def pinged():
        sent = len(club.paced_requests())
        await ana.press("Leave", await evening.sign_up(club, [ana]))
        body = club.paced_requests()[sent].json
        return body["allowed_mentions"].get("roles"), f"<@&{role.id}>" in (body["content"] or "")

    assert await pinged() == ([role.id], True)
    assert await pinged() == (None, False)
    await club.wait(3600)
    assert await pinged() == ([role.id], True)


async def test_a_french_host_s_night_speaks_french_and_needs_no_pictures(club):
    ines, ben = guests = [club.guest("Inès", french=True), club.guest("@everyone *Ben*")]
    backstage.deny_the_bot(club.env, club.channel, "attach_files")
    page = await evening.sign_up(club, [ines], games=1)
    await ben.press("Rejoindre", page)
    await ines.press("Commencer", page)
    await evening.finish_morra(club, *await evening.threads(club), guests)
    podium = club.messages()[-1]
    assert (podium.mentions("gagne"), podium.pictures) == ([ines.id], [])
    assert discord.utils.escape_markdown("*Ben*") in podium.line("2\\.")
    assert "@everyone" not in podium.text


async def test_a_night_planned_long_ago_runs_though_its_page_is_too_old_to_edit(club):
    guests = club.guests(2)
    await evening.sign_up(club, guests, games=1, at="in 3 hours")
    club.backstage.old_edits_left = 0
    await club.wait(3 * 3600 - 300)
    await evening.answer_the_roll(club, guests)
    await club.wait(301)
    await evening.finish_morra(club, *await evening.threads(club), guests)
    assert club.messages()[-1].mentions("wins") == [guests[0].id]
    assert "The night is over" in (await evening.page(club)).text
