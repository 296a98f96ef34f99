import discord

from tests.support import backstage, evening
from tests.support.evening import choose
from tests.support.games import morra
from tests.support.shown import of_type

DAY = 86400


def texts(club, where):
    return [message.text for message in club.messages(where)]


async def test_only_a_manager_sees_or_changes_the_setup(club):
    ana, ben = club.guest(moderator=True), club.guest()
    assert "Manage Server" in (await ben.slash("games setup")).text
    assert "Manage Server" in (await ben.slash("games setup", time_zone="UTC")).text
    screen = (await ana.slash("games setup")).screen
    forged = await ben.press_id(screen.menus[0]["custom_id"], screen, ["never"])
    assert "Manage Server" in forged.text
    assert not club.env.bot.services.setups.by_guild


async def test_the_screen_shows_what_was_chosen_after_a_restart_but_not_what_was_deleted(club):
    ana, other = club.guest(moderator=True), club.guild.create_text_channel("other")
    await choose(ana, "setup-channels", club.channel, other)
    await choose(ana, "setup-zone", "Europe/Paris")
    club.env.backend.delete_channel(other.id)
    await club.restart()
    screen = (await ana.slash("games setup")).screen
    places, _ = of_type(screen.message.components, discord.ComponentType.channel_select)
    assert [int(it["id"]) for it in places["default_values"]] == [club.channel.id]
    assert [it["value"] for it in screen.menus[1]["options"] if it["default"]] == ["Europe/Paris"]


async def test_any_time_zone_can_be_typed_and_nothing_else(club):
    ana = club.guest(moderator=True)
    offered = await ana.complete("games setup", "time_zone", "lisb")
    assert [choice["value"] for choice in offered] == ["Europe/Lisbon"]
    assert "do not know" in (await ana.slash("games setup", time_zone="../../etc")).text
    await ana.slash("games setup", time_zone="sao paulo")
    assert str(club.env.bot.services.setups.zone_of(club.guild.id)) == "America/Sao_Paulo"


async def test_an_offset_or_an_abbreviation_gets_the_cities_that_fit_with_their_time(club):
    ana, now = club.guest(moderator=True), club.env.now()
    offered = await ana.complete("games setup", "time_zone", "GMT+9")
    assert offered[0]["name"].startswith(f"Asia/Tokyo · {(now.hour + 9) % 24:02}:")
    question = (await ana.slash("games setup", time_zone="EST")).screen
    assert not club.env.bot.services.setups.by_guild
    await ana.pick("America/New_York", on=question)
    assert str(club.env.bot.services.setups.zone_of(club.guild.id)) == "America/New_York"


async def test_every_way_of_opening_a_table_keeps_to_the_chosen_channels(club):
    ana, ben = club.guest(moderator=True), club.guest()
    await morra(club, ana, ben)
    den = club.guild.create_text_channel("den")
    await choose(ana, "setup-channels", den)
    refusals = [
        await ana.slash("cluedo start"),
        await ana.slash("cluedo start", thread=True),
        await ana.press("Play Cluedo", (await ana.slash("games help")).screen),
        await ana.press("Rematch"),
        await ana.slash("games night", game="cluedo"),
    ]
    assert all(f"only allows games in <#{den.id}>" in answer.text for answer in refusals)
    assert not club.env.bot.services.store.open_by_channel
    assert not club.channel.threads

    await ana.slash("cluedo start", where=den, thread=True)
    [thread] = den.threads
    await ana.slash("cluedo leave", where=thread)
    assert "is open" in (await ana.slash("mouches start", where=thread)).text
    await choose(ana, "setup-channels")
    assert "is open" in (await ana.slash("cluedo start")).text


async def test_always_in_threads_holds_for_start_play_and_one_rematch_for_all(club):
    ana, ben = club.guest(moderator=True), club.guest()
    await morra(club, ana, ben)
    last = club.table
    await choose(ana, "setup-threads", "always")
    async with club.at_once():
        await ana.press("Rematch", last)
        await ben.press("Rematch", last)
    [thread] = club.channel.threads
    assert len((await club.stored(thread)).seats) == 2
    await ana.slash("cluedo start", thread=False)
    await ana.press("Play Cluedo", (await ana.slash("games help")).screen)
    assert len(club.channel.threads) == 3
    backstage.deny_the_bot(club.env, club.channel, "create_public_threads")
    assert "only allows games in threads" in (await ana.slash("cluedo start")).text
    assert club.channel.id not in club.env.bot.services.store.open_by_channel


async def test_never_in_threads_holds_for_relaxed_games_and_nights_under_way(club):
    ana, _ = guests = [club.guest(moderator=True), club.guest()]
    page = await evening.sign_up(club, guests)
    await choose(ana, "setup-threads", "never")
    assert "no longer allow a night" in page.text
    assert "threads off" in (await ana.slash("games night", game="cluedo")).text
    await ana.slash("cluedo start", pace="relaxed")
    assert ((await club.stored()).pace, club.channel.threads) == ("relaxed", [])


async def test_the_daily_case_is_posted_once_a_day_and_only_while_a_channel_is_set(club):
    ana, news = club.guest(moderator=True), club.guild.create_text_channel("news")
    await club.wait(2 * DAY)
    assert not club.messages(news) + club.messages()
    await choose(ana, "setup-bulletins", news)
    await club.restart()
    await choose(ana, "setup-zone", "UTC")
    [case] = club.messages(news)
    assert case.silent
    assert "Your cards:" in (await ana.press(case.labels[0], case)).text
    await club.wait(DAY + 1)
    await club.restart(down_for=3 * DAY)
    assert len(set(texts(club, news))) == len(texts(club, news)) == 3
    await choose(ana, "setup-bulletins")
    await club.wait(DAY)
    assert len(texts(club, news)) == 3


async def test_a_month_s_podium_is_posted_once_when_it_ends(club):
    ana, news = club.guest(moderator=True), club.guild.create_text_channel("news")
    await morra(club, ana, club.guest())
    await choose(ana, "setup-bulletins", news)
    services = club.env.bot.services
    with club.env.as_the_bot():
        ends_in = services.announcements.by_name["podium"].latest(club.guild.id).next_at
        ends_in -= services.clock.unix_time()
    await club.restart(down_for=ends_in - 60)
    assert not [message for message in club.messages(news) if message.pictures]
    await club.wait(61)
    await club.restart(down_for=DAY)
    [podium] = [message for message in club.messages(news) if message.pictures]
    assert "Ana" in podium.text


async def test_an_announcement_whose_answer_was_lost_is_not_posted_twice(club):
    ana, news = club.guest(moderator=True), club.guild.create_text_channel("news")
    club.backstage.lost_answers.append(("POST", f"/channels/{news.id}/messages"))
    await choose(ana, "setup-bulletins", news)
    await club.wait(60)
    assert len(club.messages(news)) == 1


async def test_the_screen_warns_of_a_channel_or_a_role_that_the_bot_cannot_use(club):
    ana, news = club.guest(moderator=True), club.guild.create_text_channel("news")
    backstage.deny_the_bot(club.env, news, "send_messages")
    assert "without Send Messages" in (await choose(ana, "setup-bulletins", news)).text
    assert "never ping everyone" in (await choose(ana, "setup-role", club.guild.default_role)).text
