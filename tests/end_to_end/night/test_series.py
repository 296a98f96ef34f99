"""Nights that come back."""

from collections import Counter
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from tests.support import evening

PARIS = ZoneInfo("Europe/Paris")
MINUTE, DAY = 60, 86400


async def until(club, unix_time):
    await club.wait(unix_time - club.env.now().timestamp())


def posts(club):
    """Each message that the bot has sent, even if it has since been deleted."""
    sent = club.paced_requests()
    return [it for it in sent if it.method == "POST" and it.path.endswith("/messages")]


async def test_a_month_of_weekly_nights_takes_two_commands_and_sends_everything_once(club):
    # The clocks of Paris go forward on the last Sunday of March.
    march = datetime(club.env.now().year + 1, 3, 14, 12, tzinfo=PARIS)
    await club.restart(down_for=march.timestamp() - club.env.now().timestamp())
    host, *others = guests = [club.guest(moderator=True), *club.guests(2)]
    role = club.guild.create_role("Players", mentionable=True)
    setup = (await host.slash("games setup", time_zone="Paris")).screen
    await evening.choose(host, "setup-role", role, on=setup)
    await evening.sign_up(club, [host], games=1, at="friday 9pm", repeat="weekly")

    dates = []
    for week in range(4):
        night, page = await evening.stored(club), await evening.page(club)
        dates.append(datetime.fromtimestamp(night.starts_at, PARIS))
        for guest in others:
            await guest.press("Join", page)
        await club.restart(down_for=DAY)
        await until(club, night.starts_at - 11 * MINUTE)
        # One week, the bot is down from before the reminder until after the start.
        await club.restart(down_for=(40 if week == 1 else 2) * MINUTE)
        await club.restart()
        await evening.answer_the_roll(club, guests)
        if week != 1:
            await until(club, night.starts_at + 1)
        await club.restart()
        await evening.finish_morra(club, *await evening.threads(club), guests)
        await club.restart()

    assert {f"{it:%A %H:%M}" for it in dates} == {"Friday 21:00"}
    assert dates == [dates[0] + timedelta(weeks=week) for week in range(4)]
    assert dates[0].utcoffset() != dates[-1].utcoffset()
    assert await evening.sittings(club) == {guest.id: 4 for guest in guests}
    assert len({it.json["nonce"] for it in posts(club)}) == len(posts(club))
    # Each week has an invitation, a page, a reminder and a podium. The fifth is on its way.
    here = [it.json for it in posts(club) if str(club.channel.id) in it.path]
    assert len(here) == 4 * 4 + 2
    assert sum(bool(it["allowed_mentions"].get("roles")) for it in here) == 5
    # The reminder and the call to the table; the host also wins.
    assert club.notifications() == Counter({it.id: 8 for it in guests}) + Counter({host.id: 4})


async def test_a_series_that_nobody_attends_three_times_stops_and_tells_its_host(club):
    ana = club.guest()
    await evening.sign_up(club, [ana], at="in 3 hours", repeat="biweekly")
    dates = []
    for _ in range(3):
        dates.append((await evening.stored(club)).starts_at // MINUTE)
        await ana.press("Leave", await evening.page(club))
        await until(club, (dates[-1] + 17) * MINUTE)
    assert dates == [dates[0] + weeks * 7 * DAY / MINUTE for weeks in (0, 2, 4)]
    assert (await evening.stored(club)).status == "over"
    assert "the last three nights" in club.messages()[-1].text
    assert club.notifications() == {ana.id: 1}


async def test_a_series_outlives_a_skipped_date_and_a_long_outage_but_not_a_stop(club):
    ana, ben = guests = club.guests(2)
    page = await evening.sign_up(club, guests, at="tomorrow 9pm", repeat="weekly")
    first = (await evening.stored(club)).starts_at
    await ana.press("Skip this date", (await ana.press("Stop…", page)).screen)
    assert (await evening.stored(club)).starts_at == first + 7 * DAY
    assert club.notifications() == {ben.id: 1}
    await club.restart(down_for=17 * DAY)
    night, page_id = await club.env.bot.nights.next_night(club.guild.id)
    assert (night.starts_at, night.misses, page_id) == (first + 21 * DAY, 0, club.table.id)
    await ana.press("Stop for good", (await ana.press("Stop…")).screen)
    assert await club.env.bot.nights.next_night(club.guild.id) is None


async def test_a_series_whose_host_is_erased_passes_to_the_next_player(club):
    ana, ben = guests = club.guests(2)
    page = await evening.sign_up(club, guests, at="tomorrow 9pm", repeat="weekly")
    question = (await ana.slash("games forget")).screen
    await ana.press(question.labels[0], question)
    await ben.press("Skip this date", (await ben.press("Stop…", page)).screen)
    assert "Hosted by Ben, every week." in club.table.text
