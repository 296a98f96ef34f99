"""The daily reminder. The club's clock starts at midnight."""

import json

from cogs.cluedo.case import story
from cogs.cluedo.vocabulary import LOCALES
from cogs.ui.words import words_in
from engine.table.timing import DAY
from tests.support.cluedo.case import number_of, open_case, solve
from tests.support.traces import traces

HOUR = 3600


async def ask(guest):
    await guest.club.wait(19.5 * HOUR)
    result = await solve(guest)
    return await guest.press_id(result.buttons[-1]["custom_id"], result)


async def days_pass(club, count):
    for _ in range(count):
        await club.wait(DAY)


async def test_a_reminder_comes_once_at_the_usual_hour_to_those_who_asked_and_one_tap_ends_it(club):
    ana, ben = club.guest(french=True), club.guest()
    await ask(ana)
    number = number_of(await solve(ben))
    await club.restart()
    await club.wait(23.4 * HOUR)
    assert not ana.dms
    await club.wait(0.2 * HOUR)
    await club.restart()
    [reminder] = ana.dms
    assert (reminder.ordinary, reminder.silent) == (True, False)
    assert story.title(words_in("fr", LOCALES), number + 1) in reminder.text
    await ana.press("Arrêter les rappels", reminder)
    await days_pass(club, 2)
    assert (ana.dms, ben.dms) == ([reminder], [])


async def test_reminders_skip_a_day_already_played_and_stop_after_a_week_unanswered(club):
    ana = club.guest()
    await ask(ana)
    await days_pass(club, 2)
    assert "Your cards:" in (await ana.press("Open today’s case", ana.dms[-1])).text
    await club.wait(23.2 * HOUR)
    await open_case(ana)
    await club.wait(0.8 * HOUR)
    assert len(ana.dms) == 2
    await days_pass(club, 9)
    assert ["last reminder" in dm.text for dm in ana.dms[2:]] == [False] * 6 + [True]


async def test_no_reminder_comes_hours_late_and_closed_dms_end_them(club):
    ana = club.guest()
    await ask(ana)
    await club.restart(down_for=DAY + 8 * HOUR)
    assert not ana.dms
    ana.close_dms()
    await days_pass(club, 1)
    assert "Remind me daily" in (await solve(ana)).labels


async def test_a_reminder_is_exported_and_forgotten(club, database_path):
    ana = club.guest("Anastasia")
    assert "<t:" in (await ask(ana)).text
    [file] = [it for shown in (await ana.slash("games export")).messages for it in shown.pictures]
    [reminder] = json.loads(file[2])["case_reminders"]
    assert (reminder["next_at"] % DAY, reminder["unanswered"]) == (19 * HOUR, 0)
    await ana.press("Forget me", (await ana.slash("games forget")).screen)
    await days_pass(club, 1)
    assert not ana.dms
    assert not traces(database_path, ana.name, ana.id)
