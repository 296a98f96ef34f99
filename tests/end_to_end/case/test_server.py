"""What others see of a case, and what is kept of it."""

import json
import re

import discord

from cogs.cluedo.case import board as board_page
from cogs.cluedo.case import story
from cogs.cluedo.vocabulary import LOCALES
from cogs.ui.words import words_in
from engine.table.timing import DAY
from tests.support.cluedo.case import (
    begin_with_a_mark_and_a_hint,
    number_of,
    open_case,
    solve,
    stored,
)
from tests.support.evening import choose
from tests.support.traces import traces

ENGLISH = words_in("en", LOCALES)


async def board(guest):
    screen = await open_case(guest)
    return (await guest.press("Board", screen)).screen


async def test_a_result_is_shared_once_spoils_nothing_and_lets_others_play(club):
    ana, ben = club.guest("**Ana** @everyone"), club.guest()
    await open_case(ana)
    await club.wait(70)
    result = await solve(ana, hints=2)
    async with club.at_once():
        await ana.press("Share", result)
        await ana.press("Share", result)
    [post] = club.messages()
    number = number_of(result)
    name = "\\*\\*Ana\\*\\* \\@\u200beveryone"
    title, steps = story.title(ENGLISH, number), len((await stored(club, number)).chain)
    assert re.sub(r"1\d s", "15 s", post.text).splitlines() == [
        f"🔎 **{name}** solved Case {number}, “{title}”, with 2 hints, in 1 min 15 s.",
        "💡💡" + "🟩" * (steps - 2) + "✅",
    ]
    assert not post.pictures
    opened = (await ben.press("Open today’s case", post)).screen
    assert (opened.ephemeral, number_of(opened), "Accuse" in opened.labels) == (True, number, True)


async def test_a_share_that_failed_can_be_tried_again(club, errors):
    ana = club.guest()
    result = await solve(ana)
    club.env.inject_error("POST", "/interactions/*", status=400, code=200000, times=1)
    await ana.press("Share", result)
    errors.pop()
    assert not club.messages()
    await ana.press("Share", result)
    assert len(club.messages()) == 1


async def test_the_announcement_opens_the_case_for_someone_who_may_not_write_or_share(club):
    ana = club.guest()
    overwrites = {ana.member: discord.PermissionOverwrite(send_messages=False)}
    news = club.guild.create_text_channel("news", overwrites=overwrites)
    number = number_of(await solve(ana))
    await choose(club.guest(moderator=True), "setup-bulletins", news)
    [post] = club.messages(news)
    assert f"Case {number}" in post.text
    result = (await ana.press("Open today’s case", post)).screen
    assert "cannot post in this channel" in (await ana.press("Share", result)).text
    assert club.messages(news) == [post]


async def test_the_board_names_only_those_who_solved_it_and_opened_it_here(club, monkeypatch):
    ana, ben, chloe, david = club.guests(4)
    await solve(ben)
    await club.wait(DAY)
    await solve(ben, hints=1)
    await solve(ana)
    await solve(chloe, right=False)
    await open_case(club.guest())
    result = await solve(david, in_dm=True)
    pasted = (await david.press("Share", result)).screen
    assert (pasted.ephemeral, "I solved Case" in pasted.text) == (True, True)
    shown = await board(ana)
    lines = [r"1\. \*\*Ana\*\*, no hints, \d+ s", r"2\. \*\*Ben\*\*, 1 hint, \d+ s, 🔥\s2\sdays"]
    assert re.search("\n".join([*lines, "-#"]), shown.text)
    assert "One person made a wrong accusation" in shown.text
    assert "Daily case" not in (await ana.slash("games stats", player=david.member)).text
    assert "**Ben**, no hints" in (await ana.press("The day before", shown)).text

    await open_case(david)
    assert "1 solved out of 1" in (await ana.slash("games stats", player=david.member)).text
    monkeypatch.setattr(board_page, "LINES_A_PAGE", 2)
    shown = await board(ana)
    assert ("David" in shown.text, "Ben" in shown.text) == (True, False)
    assert "Ben" in (await ana.press("Next", shown)).text


async def test_the_board_ranks_by_hints_then_time(club):
    ana, ben, chloe = club.guests(3)
    await solve(chloe, hints=1)
    for guest, seconds in ((ana, 3700), (ben, 100)):
        await open_case(guest)
        await club.wait(seconds)
        await solve(guest)
    shown = await board(ana)
    assert re.findall(r"\d\. \*\*(\w+)", shown.text) == [ben.name, ana.name, chloe.name]
    assert "1 h 1 min" in shown.line(ana.name)


async def test_the_days_post_has_its_title_yesterdays_solvers_and_the_servers_streak(club):
    ana, ben, chloe = club.guest(moderator=True), club.guest("**Ben**"), club.guest()
    await choose(ana, "setup-bulletins", club.channel)
    for solvers in ([ana], [ben, ana], []):
        for guest in solvers:
            await solve(guest, hints=guest is ana)
        await solve(chloe, right=False)
        await club.wait(DAY + 1)
    first, _, third, fourth = club.messages()
    assert story.title(ENGLISH, number_of(third)) in third.text
    assert "solved by **\\*\\*Ben\\*\\*** and **Ana**." in third.text
    assert "2 days in a row" in third.text
    assert not [post for post in (first, fourth) if "🔥" in post.text or "solved" in post.text]


async def test_help_leads_to_the_case(club):
    ana = club.guest()
    opened = await ana.press("Daily case", (await ana.slash("games help")).screen)
    assert "Your cards:" in opened.text


async def test_the_export_has_ones_attempts_and_nothing_of_the_case(club):
    ana = club.guest()
    number = number_of(await begin_with_a_mark_and_a_hint(ana))
    files = [
        file for shown in (await ana.slash("games export")).messages for file in shown.pictures
    ]
    [entry] = json.loads(files[0][2])["cases"]
    assert len(entry.pop("marks")) == 1
    opened_at = entry.pop("opened_at")
    assert DAY < entry.pop("streak_until") - opened_at <= 2 * DAY
    assert 0 <= entry["boards"][0].pop("played_at") - opened_at < 60
    assert entry == {
        "number": number,
        "practice": False,
        "hints": 1,
        "told": [0],
        "corrected": None,
        "seconds": None,
        "accusation": None,
        "solved": False,
        "shared_in": None,
        "boards": [{"server_id": str(club.guild.id), "name": "Ana"}],
    }


async def test_forgetting_leaves_no_trace_and_keeps_the_case_for_others(club, database_path):
    ana, ben = club.guest("Anastasia"), club.guest()
    result = await solve(ana, share=True)
    await solve(ben)
    case = await stored(club, number_of(result))
    assert traces(database_path, ana.name, ana.id)
    await ana.press("Forget me", (await ana.slash("games forget")).screen)
    assert not traces(database_path, ana.name, ana.id)
    assert "have not begun" in (await ana.press("Reasoning", result)).text
    assert "One detective" in (await board(ben)).text
    assert await stored(club, case.number) == case


async def test_a_moderator_takes_a_name_off_the_boards_of_every_day_but_not_its_streak(club):
    ana, ben, moderator = *club.guests(2), club.guest(moderator=True)
    await solve(ana)
    await club.wait(DAY)
    for guest in (ana, ben, moderator):
        await solve(guest)
    his, screen = await board(ben), await board(moderator)
    assert not his.menus
    await moderator.pick(str(ana.id), on=screen)
    assert "Remove **Ana**" in screen.text
    remove = screen.custom_id("Remove")
    assert "Manage Messages" in (await ben.press_id(remove, his)).text
    await moderator.press("Keep", screen)
    assert "Ana" in screen.text

    await moderator.press_id(remove, screen)
    assert ("Ana" in screen.text, "Ben" in screen.text) == (False, True)
    assert "Nobody here" in (await moderator.press("The day before", screen)).text
    assert "no longer" in (await moderator.press_id(remove, screen)).text
    assert "Ana" not in (await board(ben)).text
    assert "2 days" in (await open_case(ana)).text
    assert "Ana" in (await board(ben)).text
