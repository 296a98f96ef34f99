import pytest

from engine.table import presence
from storage import people
from tests.support.cluedo import player as cluedo
from tests.support.games import chosen, in_dm, morra_round

DEFAULTS = ["Send me DMs", "Auto", "Pictures", "At relaxed tables", "At relaxed tables"]


async def on_both_pages(guest, screen):
    first = chosen(screen)
    await guest.press("Automatic moves", screen)
    return first + chosen(screen)


async def profile(guest):
    return await people.profile(guest.club.env.bot.services.database.reader, guest.id)


async def test_looking_at_the_settings_stores_nothing(club):
    ana = club.guest()
    assert await on_both_pages(ana, (await in_dm(ana, "games settings")).screen) == DEFAULTS
    assert await profile(ana) is None


async def test_the_buttons_outlive_restarts_and_agree_with_the_options(club):
    ana, ben = club.guests(2)
    options = {"dms": "off", "language": "en", "show_for_me": "on", "end_after_show": "off"}
    options["text_mode"] = "on"
    typed = (await ben.slash("games settings", **options)).screen
    club.restarting = True
    screen = (await ana.slash("games settings")).screen
    wishes = ["No DMs", "English", "Text only", "Show for me", "Never"]
    for label in (*wishes[:3], "Automatic moves", *wishes[3:], "Back"):
        await ana.press(label, screen)
    assert await on_both_pages(ana, screen) == await on_both_pages(ben, typed) == wishes
    assert await profile(ana) == await profile(ben)


async def test_changes_that_arrive_together_all_count(club):
    ana = club.guest()
    screen = (await ana.slash("games settings")).screen
    async with club.at_once():
        for label in ("No DMs", "Text only", "Text only"):
            await ana.press(label, screen)
    assert chosen(screen) == ["No DMs", "Auto", "Text only"]


async def test_a_chosen_language_reaches_an_open_table_and_can_be_unchosen(club):
    ana, ben = club.guests(2)
    await club.begin("mouches", [ana, ben])
    screen = (await ana.slash("games settings")).screen
    await ana.press("Français", screen)
    assert "Vos réglages" in screen.text
    await ana.slash("mouches bet", flies=1)
    assert "Votre mise" in ana.dms[-1].text
    assert "My hand" in club.table.labels

    # Each of these saves the seating again, with Ana's chosen language in it.
    await ben.slash("mouches leave")
    await ben.slash("mouches join")
    assert (await profile(ana)).client_language == "en"
    await ana.press("Auto", screen)
    assert "Your settings" in screen.text
    assert (await club.stored()).seats[0].person.language == "en"


async def test_unchoosing_a_language_while_the_seating_is_saved_still_follows_discord(club):
    ana, ben, chloe = club.guests(3)
    await ana.slash("games settings", language="fr")
    await club.begin("morra", [ana, ben, chloe])
    services = club.env.bot.services
    async with club.at_once(), services.store.editing((await club.stored()).id) as edit:
        await ana.slash("games settings", language="auto")
        while (await profile(ana)).language:
            pass
        edit.table = presence.leave(edit.table, ben.id, edit.moment)
    assert (await club.stored()).seats[0].person.language == "en"


async def test_dms_stop_and_start_again_at_an_open_table(club):
    ana, ben = club.guests(2)
    await club.begin("morra", [ana, ben], pace="relaxed")
    await ana.slash("games settings", dms="off")
    received = ana.dms[-1].text
    await morra_round({ana: 1})
    await club.wait(61)
    await morra_round({ben: 2})
    assert ana.dms[-1].text == received
    assert club.notifications() == {ana.id: 1}
    await ana.slash("games settings", dms="on")
    await morra_round({ana: 1})
    assert "hiding 1" in ana.dms[-1].text


async def test_switching_dms_on_again_retries_a_seat_whose_dms_were_closed(club):
    ana, ben = club.guests(2)
    path = f"/channels/{ana.member.user.dm_channel.id}/messages"
    club.env.inject_error("POST", path, status=403, code=50007, times=1)
    await club.begin("morra", [ana, ben])
    await morra_round({ana: 1, ben: 2})
    assert not ana.dms
    assert "Try my DMs again" not in (await ben.slash("games settings")).screen.labels
    screen = (await ana.slash("games settings")).screen
    await ana.press("Try my DMs again", screen)
    assert "Try my DMs again" not in screen.labels
    await morra_round({ana: 2})
    assert "hiding 2" in ana.dms[-1].text


async def test_show_for_me_answers_the_question_that_is_already_open(club):
    suggester, refuter, _ = await cluedo.begun(club)
    cards = await cluedo.ask(suggester, refuter, "slash", matching=2)
    await suggester.slash("games settings", show_for_me="on")
    assert (await cluedo.view_of(refuter)).showable
    await refuter.slash("games settings", show_for_me="on")
    assert (await cluedo.view_of(suggester)).current.suggestion.shown in cards
    assert "showed you" in suggester.dms[-1].text


@pytest.mark.parametrize(
    ("pace", "setting", "ends"),
    [("live", "auto", 0), ("live", "on", 1), ("relaxed", "auto", 1), ("relaxed", "off", 0)],
)
async def test_ending_my_turn_once_a_card_is_shown_follows_the_pace_unless_set(
    club, pace, setting, ends
):
    suggester, refuter, _ = await cluedo.begun(club, pace=pace)
    await suggester.slash("games settings", end_after_show=setting)
    [card] = await cluedo.ask(suggester, refuter, "slash")
    await refuter.slash("cluedo show", card=card)
    assert (await club.stored()).view().turn == 1 + ends


async def test_a_server_language_goes_before_the_hosts_and_can_be_unset(club):
    manager, ana = club.guest(moderator=True), club.guest()

    async def language_of_a_new_table(**options):
        await ana.slash("morra start", **options)
        language = (await club.stored()).language
        await ana.slash("morra leave")
        return language

    screen = (await manager.slash("games language", language="fr")).screen
    assert chosen(screen) == ["Français"]
    await club.restart()
    assert await language_of_a_new_table() == "fr"
    assert await language_of_a_new_table(language="en") == "en"
    await manager.press("Same as the host", screen)
    assert await language_of_a_new_table() == "en"
    assert chosen((await manager.slash("games language")).screen) == ["Same as the host"]


async def test_only_manage_server_sets_the_servers_language(club):
    manager, ana = club.guest(moderator=True), club.guest()
    button = (await manager.slash("games language")).screen.custom_id("Français")
    own_screen = (await ana.slash("games help")).screen
    assert "Manage Server" in (await ana.slash("games language", language="fr")).text
    assert "Manage Server" in (await ana.press_id(button, own_screen)).text
    assert chosen((await manager.slash("games language")).screen) == ["Same as the host"]
