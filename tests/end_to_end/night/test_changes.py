"""What a host may change of a night that is planned."""

from tests.support import evening

HOUR, WEEK = 3600, 7 * 86400


async def change(host, page, label):
    return await host.press(label, (await host.press("Change…", page)).screen)


async def test_a_moved_night_keeps_its_players_tells_them_once_and_asks_again_who_is_there(club):
    ana, ben = guests = club.guests(2)
    page = await evening.sign_up(club, guests, at="in 5 min")
    await club.wait(200)
    assert "Only the night’s host" in (await ben.press("Change…", page)).text
    picker = (await change(ana, page, "Time…")).screen
    later = picker.menus[0]["options"][2]["value"]
    await ana.pick(later, on=picker)
    confirm = picker.custom_id("Confirm")
    assert "Only the night’s host" in (await ben.press_id(confirm, picker)).text
    for _ in range(2):
        await ana.press_id(confirm, picker)
        await club.restart()
    _, moved = club.messages()
    assert f"<t:{later}:F>" in moved.text
    assert f"<t:{later}:F>" in page.text
    assert club.notifications() == {ana.id: 2, ben.id: 2}
    await club.wait(int(later) - club.env.now().timestamp() + 1)
    assert not club.channel.threads
    await evening.answer_the_roll(club, guests)
    assert "Game 1 of 3" in (await evening.page(club)).text


async def test_a_night_can_get_a_title_and_alternate_two_games_each_with_its_options(club):
    host, *_ = guests = evening.crowd(club, 6)
    page = await evening.sign_up(club, guests, "mouches")
    form = await change(host, page, "Title, game, repeat…")
    await host.submit(form, title="*Cup* @everyone", game=["both"], games=["2"])
    assert "\\*Cup\\*" in page.text
    assert "@everyone" not in page.text
    form = await change(host, page, "Comme des mouches options")
    await host.submit(form, calls=["turns"], rules=["standard"], rounds=["6"], language=["en"])
    await host.press("Begin", page)
    [thread] = await evening.threads(club)
    assert (await club.stored(thread)).options["mode"] == "quick"
    club.env.backend.delete_channel(thread.id)
    await club.env.settle()
    second = [await club.stored(thread) for thread in await evening.threads(club)]
    assert [(it.options["rounds"], len(it.seats)) for it in second] == [("6", 3), ("6", 3)]


async def test_someone_who_is_removed_cannot_join_again(club):
    _, ben = guests = club.guests(2)
    page, moderator = await evening.sign_up(club, guests), club.guest(moderator=True)
    screen = (await moderator.press("Change…", page)).screen
    await moderator.pick("1", on=screen)
    assert "Remove Ben?" in screen.text
    await moderator.press("Remove", screen)
    assert "Ben" not in page.text
    assert "were removed" in (await ben.press("Join", page)).text


async def test_a_later_night_can_be_planned_and_gets_threads_of_its_own(club):
    ana, _ = guests = club.guests(2)
    await evening.sign_up(club, guests, games=1)
    asked = (await ana.slash("games night", game="morra", at="in 1h")).screen
    assert "already has a game night" in (await ana.press("Confirm", asked)).text
    first = club.table
    await evening.sign_up(club, guests, games=1, at="in 4 hours")
    await ana.press("Begin", first)
    await evening.finish_morra(club, *club.channel.threads, guests)
    await club.wait(4 * HOUR - 60)
    await evening.answer_the_roll(club, guests)
    await club.wait(61)
    assert len(club.channel.threads) == 2


async def test_the_podium_offers_the_same_night_a_week_later(club):
    _, ben = guests = club.guests(2)
    await evening.sign_up(club, guests, games=1, at="in 10 min")
    await club.wait(601)
    await evening.finish_morra(club, *await evening.threads(club), guests)
    played = await evening.stored(club)
    await ben.press(
        "Confirm", (await ben.press("Same again next week", club.messages()[-1])).screen
    )
    again = await evening.stored(club)
    assert (again.plan, again.host.id) == (played.plan, ben.id)
    assert again.starts_at == played.starts_at // 60 * 60 + WEEK
