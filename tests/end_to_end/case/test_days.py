"""Days, streaks and practice."""

import asyncio
import threading
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from engine.cluedo.case.attempt import Attempt
from engine.cluedo.case.model import weekday
from engine.cluedo.case.record import Record, record
from engine.table.model import Person
from engine.table.places import Place
from engine.table.timing import DAY
from service.cluedo import casebook
from service.cluedo.casebook import Casebook
from service.cluedo.cases import CaseService
from service.tables import Caller
from storage.database import open_database, value
from tests.support.cluedo.case import (
    accuse,
    attempts,
    begin_with_a_mark_and_a_hint,
    number_of,
    open_case,
    solve,
    up_to_confirmation,
)
from tests.support.evening import choose


def at(moment, zone):
    return Casebook(None, datetime.fromisoformat(moment).timestamp, lambda _: ZoneInfo(zone))


def test_the_day_turns_at_midnight_in_the_time_zone_even_as_the_clocks_change():
    saturday = at("2027-03-27T22:59:59Z", "Europe/Paris").today(1)
    paris = at("2027-03-27T23:00:00Z", "Europe/Paris")
    assert (weekday(saturday), paris.today(1)) == (5, saturday + 1)
    assert at("2027-03-27T23:00:00Z", "UTC").today(1) == saturday
    assert paris.end_of(saturday + 1, 1) - paris.end_of(saturday, 1) == 23 * 3600


async def test_the_day_is_the_servers_and_in_a_dm_that_of_the_server_last_played_in(club):
    """The club's clock starts at midnight in UTC, which is 16:00 the day before in Los Angeles."""
    ana, ben = club.guest(moderator=True), club.guest()
    await choose(ana, "setup-zone", "America/Los_Angeles")
    await club.wait(17 * 3600)
    first = number_of(await solve(ana))
    await club.wait(34 * 3600)
    result = await solve(ana, in_dm=True)
    assert (number_of(result), "Your streak: 2 days" in result.text) == (first + 1, True)
    assert number_of(await open_case(ben, in_dm=True)) == first + 2


async def test_whoever_plays_each_day_keeps_their_streak_when_the_zone_skips_a_case(club):
    ana = club.guest(moderator=True)
    await choose(ana, "setup-zone", "America/Los_Angeles")
    first = number_of(await solve(ana))
    await choose(ana, "setup-zone", "Europe/Paris")
    await club.wait(DAY)
    result = await solve(ana)
    assert (number_of(result), "Your streak: 2 days" in result.text) == (first + 2, True)


async def test_a_day_that_the_bot_missed_is_skipped_and_one_that_the_player_missed_is_not(club):
    ana, ben = club.guests(2)
    for guest in (ana, ben):
        await solve(guest)
    await club.restart(down_for=2 * DAY + 3600)
    assert "Days in a row: 1" in (await ana.slash("games stats")).text
    assert "Your streak: 2 days" in (await solve(ana)).text
    await club.wait(DAY)
    assert "Your streak: 3 days" in (await solve(ana)).text
    assert "1 day." in (await solve(ben)).text


async def test_a_case_finished_after_the_next_day_is_practice_and_mends_no_streak(club):
    ana = club.guest()
    late = await up_to_confirmation(ana, await begin_with_a_mark_and_a_hint(ana))
    for _ in range(2):
        await club.wait(DAY)
        await solve(ana)
    again = await open_case(ana, number=number_of(late))
    assert "practice" in again.text
    await ana.press("Accuse", late)
    assert ("with one hint" in late.text, "does not count" in late.text) == (True, True)
    assert "Days in a row: 2 (best: 2)" in (await ana.slash("games stats")).text


async def test_a_second_try_after_being_forgotten_is_practice(club):
    ana = club.guest()
    await solve(ana, right=False)
    question = (await ana.slash("games forget")).screen
    assert "your daily cases and your streak" in question.text
    await ana.press("Forget me", question)
    assert "does not count" in (await solve(ana)).text
    await club.restart(down_for=3 * DAY)
    assert not await value(club.env.bot.services.database.reader, "SELECT count(*) FROM case_tries")
    assert "Your streak" in (await solve(ana)).text


async def test_the_setting_gives_the_bot_its_day(open_club, monkeypatch):
    numbers = []
    for zone in ("Pacific/Honolulu", "Pacific/Kiritimati"):
        monkeypatch.setenv("TIME_ZONE", zone)
        async with open_club() as club:
            numbers.append(number_of(await open_case(club.guest())))
    assert numbers[1] == numbers[0] + 1


async def test_a_case_begun_before_midnight_counts_for_its_own_day(club):
    ana = club.guest()
    yesterday = number_of(await open_case(ana))
    await club.restart(down_for=DAY)
    today = await solve(ana)
    assert (number_of(today), "1 day" in today.text) == (yesterday + 1, True)
    screen = (await ana.press(f"Finish case {yesterday}", today)).screen
    assert "Your streak: 2 days" in (await accuse(ana, screen)).text


async def test_practice_is_for_past_cases_and_counts_for_nothing(club, made):
    ana = club.guest()
    screen = await solve(ana)
    today = number_of(screen)
    assert "The next case comes" in screen.text
    await ana.press("Menu", screen)
    await ana.press("Calendar", screen)
    await ana.pick(str(today - 1), on=screen)
    assert f"Case {today - 1} · Wednesday, practice" in screen.text
    assert "does not count" in (await accuse(ana, screen)).text
    assert "Share" not in screen.labels
    assert "The next case comes" not in screen.text
    assert "1 solved out of 1" in (await ana.slash("games stats")).text
    assert "Solved" in (await open_case(ana, number=today)).text
    for number in (today + 1, 0, -3):
        assert "no such case" in (await ana.slash("cluedo case", number=number)).text
    assert made == [today, today - 1]
    assert [attempt.practice for attempt in await attempts(ana)] == [True, False]


async def test_stats_have_a_calendar_of_ones_own_cases_from_which_a_missed_one_opens(
    club, monkeypatch
):
    # The club has a third game, which takes two more lines.
    monkeypatch.setattr("cogs.games.stats.FEW_LINES", 9)
    ana, ben = club.guests(2)
    first = number_of(await solve(ana))
    await club.wait(2 * DAY)
    await solve(ana, right=False)
    assert not (await ben.slash("games stats", player=ana.member)).screen.pictures
    stats = (await ana.slash("games stats")).screen
    assert "Solved: 1. Accused wrongly: 3." in stats.pictures[0][1]
    assert [int(it["value"]) for it in stats.menus[0]["options"][:2]] == [first + 1, first - 1]
    await ana.pick(str(first + 1), on=stats)
    assert f"Case {first + 1} · Friday, practice" in stats.text


async def test_stats_that_are_already_long_have_the_calendar_one_tap_away(club):
    ana = club.guest()
    await solve(ana)
    stats = (await ana.slash("games stats")).screen
    assert not stats.pictures
    assert "Solved: 1." in (await ana.press("Calendar", stats)).screen.pictures[0][1]


@pytest.mark.parametrize(
    ("days", "expected"),
    [
        ("SSS", Record(3, 3, 3, 3, 3)),
        ("SS-", Record(2, 2, 2, 2, 2)),
        ("SSb", Record(2, 2, 2, 2, 2)),
        ("SSx", Record(3, 2, 2, 0, 2)),
        ("SS--", Record(2, 2, 2, 0, 2)),
        ("SSpH", Record(3, 3, 2, 1, 2)),
    ],
)
def test_a_streak_ends_with_a_wrong_accusation_or_a_day_missed(days, expected):
    """Solved, with a Hint, wrong (x), begun, practised or missed. The last day is today."""
    tried = [
        Attempt(n, day == "p", (), day == "H", None if day == "b" else ("a",), day in "SHp")
        for n, day in enumerate(days, 1)
        if day != "-"
    ]
    assert record(tried, len(days), now=1) == expected


async def test_two_hundred_people_wait_for_one_case_made_off_the_event_loop(
    database_path, monkeypatch
):
    make, threads = casebook.make_case, []

    def watched(secret, number):
        threads.append(threading.current_thread())
        return make(secret, number)

    monkeypatch.setattr(casebook, "make_case", watched)
    async with open_database(database_path) as database:
        monday = datetime(2027, 1, 4, tzinfo=UTC).timestamp
        service = CaseService(database, Casebook(database, monday, lambda _: UTC))
        callers = [Caller(person=Person(n, "Ana", "en"), place=Place(1, 2)) for n in range(200)]
        views = await asyncio.gather(*map(service.open, callers))
        assert await value(database.reader, "SELECT count(*) FROM case_players") == 200
    assert len(set(views)) == 1
    assert len(threads) == 1
    assert threading.main_thread() not in threads
