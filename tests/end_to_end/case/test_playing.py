"""One person at one case."""

import json
import re
from pathlib import Path

import discord
import pytest
from msgspec.structs import replace

from cogs.cluedo.case import story
from cogs.cluedo.vocabulary import LOCALES
from cogs.ui import custom_id
from cogs.ui.custom_id import Address
from cogs.ui.screen import Control, Kind
from cogs.ui.words import words_in
from engine.cluedo.case.chain import conclusions
from engine.cluedo.case.making import make_case
from engine.table.timing import DAY
from service.cluedo import casebook
from tests.support.cluedo.case import (
    KINDS,
    accuse,
    attempts,
    begin_with_a_mark_and_a_hint,
    mark,
    number_of,
    open_case,
    press,
    solve,
    stored,
    up_to_confirmation,
)

ENGLISH = words_in("en", LOCALES)


@pytest.mark.parametrize("in_dm", [False, True])
async def test_a_case_is_private_and_is_solved_by_one_confirmed_accusation(club, in_dm):
    ana = club.guest()
    screen = await open_case(ana, in_dm=in_dm)
    case = await stored(club, number_of(screen))
    assert screen.ephemeral
    assert story.opening(ENGLISH, case.number) in screen.text
    assert screen.labels == ["Notebook", "Accuse", "Hint", "Menu"]
    assert all(
        ENGLISH(f"card-{c}").split()[-1] in screen.line("Your cards:") for c in case.hands[0]
    )
    assert len(re.findall(r"^-# \*\*\d\.\*\* \*\*.+, .+, .+:\*\* ", screen.text, re.M)) == len(
        case.clues
    )

    form = (await ana.press("Accuse", screen)).form
    assert [[option["value"] for option in form[kind]] for kind in KINDS] == [
        *map(list, case.kinds)
    ]
    assert not any(option.get("default") for options in form.values() for option in options)
    confirmation = await up_to_confirmation(ana, screen)
    assert (await attempts(ana))[0].accusation is None
    result = (await ana.press("Accuse", confirmation)).screen
    assert "**Solved**, without a hint, in " in result.text
    assert ("The envelope held" in result.text, "Your streak: 1" in result.text) == (True, True)
    assert story.confession(ENGLISH, case.number, case.solution[0]) in result.text
    assert (await open_case(ana)).text == result.text
    assert not club.messages()
    assert not ana.dms


async def test_only_the_first_of_two_accusations_counts(club):
    ana = club.guest()
    wrong = await up_to_confirmation(ana, await open_case(ana), right=False)
    right = await up_to_confirmation(ana, await open_case(ana))
    async with club.at_once():
        await ana.press("Accuse", wrong)
        await ana.press("Accuse", right)
    assert "Not this time" in wrong.text
    assert right.text == wrong.text
    assert [attempt.solved for attempt in await attempts(ana)] == [False]


async def test_hints_lead_to_the_envelope_and_no_button_moves_or_counts_twice(club):
    ana = club.guest()
    screen = await open_case(ana)
    case = await stored(club, number_of(screen))
    while "Hint" in screen.labels:
        assert screen.labels[1:] == ["Accuse", "Hint", "Menu"]
        hint, before = screen.custom_id("Hint"), (await attempts(ana))[0]
        await ana.press_id(hint, screen)
        await ana.press_id(hint, screen)
        [after] = await attempts(ana)
        assert after.hints == len(after.told) == before.hints + 1
    assert "You can accuse" in screen.text
    assert started_on((await ana.press("Accuse", screen)).form) == list(case.solution)
    last = screen.line("Hint:")
    await ana.press("Menu", screen)
    assert last in (await ana.press("My hints", screen)).text
    assert last not in (await ana.press("Previous", screen)).text
    assert f"with {after.hints} hints" in (await accuse(ana, screen)).text


async def test_a_hint_skips_what_is_marked_and_points_at_a_wrong_mark(club):
    ana = club.guest()
    screen = await open_case(ana)
    case = await stored(club, number_of(screen))
    *marked, last = case.solution
    for card in marked:
        await mark(ana, screen, card, None, "yes")
    await mark(ana, screen, last, None, "no")
    assert "One of your crosses was wrong" in (await ana.press("Hint", screen)).text
    assert [card for card, *_ in (await attempts(ana))[0].marks] == marked
    for step in case.chain[:-1]:
        for fact in conclusions(step, sum(case.kinds, ())):
            await mark(ana, screen, fact.card, fact.holder, "yes" if fact.has else "no")
            await club.wait(1)
    await ana.press("Hint", screen)
    [attempt] = await attempts(ana)
    assert (attempt.hints, attempt.told[-1]) == (2, len(case.chain) - 1)
    assert all(case.chain[index].names_envelope for index in attempt.told)


async def test_the_accusation_starts_on_the_marked_card_and_warns_of_ones_own(club):
    ana = club.guest()
    screen = await open_case(ana)
    case = await stored(club, number_of(screen))
    await mark(ana, screen, case.solution[1], None, "yes")
    opened = await ana.press("Accuse", screen)
    assert started_on(opened.form) == [case.solution[1]]
    mine = case.hands[0][0]
    [option] = [it for options in opened.form.values() for it in options if it["value"] == mine]
    assert option["description"] == "In your hand"
    picks = [[mine if mine in kind else kind[0]] for kind in case.kinds]
    confirmation = (await ana.submit(opened, **dict(zip(KINDS, picks, strict=True)))).screen
    assert ENGLISH(f"card-{mine}.the") in confirmation.line("This cannot be right")
    assert confirmation.pictures[0][0] == "notebook.png"


def started_on(form):
    return [it["value"] for options in form.values() for it in options if it.get("default")]


@pytest.mark.parametrize("right", [True, False])
async def test_the_whole_reasoning_follows_right_or_wrong(club, right):
    ana = club.guest()
    screen = await solve(ana, right=right)
    chain = (await stored(club, number_of(screen))).chain
    read = (await ana.press("Reasoning", screen)).text
    while "Next" in screen.labels:
        read += (await ana.press("Next", screen)).text
    assert re.findall(r"Step (\d+):", read) == [str(n + 1) for n in range(len(chain))]


async def test_marks_are_made_changed_and_rubbed_out_and_nothing_follows_from_them(club):
    ana = club.guest()
    refused = {club.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    plain = club.guild.create_text_channel("plain", overwrites=refused)
    screen = (await ana.press("Notebook", await open_case(ana, where=plain))).screen
    blank = screen.text
    assert not screen.pictures
    assert not any(option.get("default") for menu in screen.menus for option in menu["options"])
    tick = screen.menus[0]["options"][0]
    (card, _, seat), name = tick["value"].split(":"), tick["label"].split()[0]
    for menu, (sign, said) in enumerate([("yes", f"✓ {name}"), ("no", f"not {name}")]):
        await ana.pick(f"{card}:{sign}:{seat}", on=screen, menu=menu)
        assert screen.text.count(said) == blank.count(said) + 1
    await ana.pick(f"{card}:clear:{seat}", on=screen, menu=1)
    assert screen.text == blank
    hand = (await stored(club, number_of(screen))).hands[int(seat)]
    for held in hand:
        await mark(ana, screen, held, int(seat), "yes")
    await ana.pick(f"rest:{seat}", on=screen, menu=1)
    [attempt] = await attempts(ana)
    assert {sign for marked, _, sign in attempt.marks if marked not in hand} == {"no"}
    offered = [it["value"] for it in screen.menus[1]["options"]]
    assert {it.split(":")[0] for it in offered if it.endswith(f":no:{seat}")} <= set(hand)


async def test_on_every_day_the_clues_the_notebook_and_two_lists_of_marks_share_a_screen(club):
    ana = club.guest()
    today = number_of(await open_case(ana))
    for number in range(today - 6, today + 1):
        screen = (await ana.press("Notebook", await open_case(ana, number=number))).screen
        case = await stored(club, number)
        clues = re.findall(r"^-# \*\*\d\.", screen.text, re.M)
        assert len(clues) == len(case.clues) + len(case.evidence)
        assert (screen.pictures[0][0], len(screen.menus)) == ("notebook.png", 2)


async def test_monday_says_what_to_do_until_its_case_is_solved(club):
    ana = club.guest()
    await club.wait(4 * DAY)
    screen = await open_case(ana)
    assert "An envelope hides three cards" in screen.text
    await ana.press("Notebook", screen)
    chain = (await stored(club, number_of(screen))).chain
    lessons = {"showed": "Try clue", "full": "whole hand"}
    for step in chain:
        if step.reason in lessons:
            assert any(lesson in screen.text for lesson in lessons.values())
        await ana.press("Hint", screen)
        await ana.press("Notebook", screen)
    assert "You have all three" in screen.text


async def test_a_case_from_the_first_release_is_played_as_it_was_stored(club):
    frozen = (Path(__file__).parents[2] / "formats" / "format_7.sql").read_text("utf-8")
    number, content = re.search(r"""INSERT INTO "cases" VALUES\((\d+),'(.*)'\)""", frozen).groups()
    async with club.env.bot.services.database.transaction() as connection:
        await connection.execute("INSERT INTO cases VALUES (?, ?)", (number, content))
    ana = club.guest()
    screen = await open_case(ana, number=int(number))
    assert "Ada, Bob and Cleo" in screen.text
    await ana.press("Notebook", screen)
    await ana.pick(screen.menus[-1]["options"][-1]["value"], on=screen, menu=-1)
    while "Hint" in screen.labels:
        await ana.press("Hint", screen)
    assert started_on((await ana.press("Accuse", screen)).form) == json.loads(content)["solution"]


async def test_progress_and_the_case_outlive_a_restart_that_changes_how_cases_are_made(
    club, monkeypatch
):
    ana = club.guest()
    screen = await begin_with_a_mark_and_a_hint(ana)
    before = screen.pictures
    monkeypatch.setattr(casebook, "make_case", lambda _, number: make_case(b"new", number))
    await club.restart()
    assert (await open_case(ana)).pictures == before
    assert "with one hint" in (await accuse(ana, screen)).text


async def test_until_the_accusation_no_screen_depends_on_the_solution(
    open_club, tmp_path, monkeypatch
):
    async def screens(name):
        async with open_club(path=tmp_path / name) as club:
            ana, seen = club.guest(), []
            screen = await open_case(ana)
            for label in ("Notebook", "Story", "Menu", "Notebook"):
                await ana.press(label, screen)
                seen.append((screen.text, screen.buttons, screen.menus, screen.pictures))
            return seen, (await ana.press("Accuse", screen)).form

    def twin(secret, number):
        case = real(secret, number)
        hands = (case.hands[0], *(("hall",) * len(hand) for hand in case.hands[1:]))
        solution = tuple(kind[kind[0] in case.solution] for kind in case.kinds)
        return replace(case, solution=solution, hands=hands, chain=case.chain[:0:-1])

    first, real = await screens("first.db"), casebook.make_case
    monkeypatch.setattr(casebook, "make_case", twin)
    assert await screens("twin.db") == first


async def test_controls_that_no_screen_offers_reveal_and_change_nothing(club):
    ana = club.guest()
    screen = await open_case(ana)
    n, text, before = number_of(screen), screen.text, await attempts(ana)
    for choice, values in (
        (f"reasoning:{n}:daily", None),
        (f"share:{n}:daily", None),
        (f"result:{n}:daily", None),
        (f"hinted:{n}:daily:1", None),
        (f"hint:{n}:daily:3", None),
        (f"hint:{n}:practice:1", None),
        (f"hint:{n + 1}:daily:1", None),
        (f"notes:{'9' * 19}:daily", None),
        (f"commit:{n}:daily:rope", None),
        (f"commit:{n}:daily:a:b:c", None),
        (f"confirm:{n}:daily", None),
        (f"mark:{n}:daily:1", ["fork:yes"]),
        (f"mark:{n}:daily:9", ["rest"]),
        (f"mark:{n}:daily:1", ["rope"]),
        (f"mark:{n}:daily:yes0", ["rope:yes:0"]),
        ("practise", [str(n + 1)]),
        ("remind:maybe", None),
        (f"open:{n + 1}", None),
        ("open:0", None),
    ):
        id = custom_id.write(Address(), Control(Kind.PERSONAL, f"case-{choice}"))
        assert "Step" not in (await ana.press_id(id, screen, values)).text
        assert screen.text == text
    assert await attempts(ana) == before
    assert not club.messages()


async def test_text_mode_is_one_tap_from_the_menu_and_lasts(club):
    ana = club.guest()
    screen = await open_case(ana)
    assert screen.pictures
    await ana.press("Menu", screen)
    assert not (await press(ana, screen, "text")).screen.pictures
    result = await solve(ana)
    assert "The envelope held" in result.text
    await ana.press("Menu", result)
    assert (await ana.press("Show pictures", result)).screen.pictures


async def test_a_case_is_played_in_french(club):
    chloe = club.guest(french=True)
    screen = await solve(chloe, hints=1)
    assert "Affaire résolue" in screen.text
    assert "Étape 1" in (await press(chloe, screen, "reasoning")).text


async def test_a_move_in_a_dm_with_no_game_says_that_there_is_none(club):
    user = club.guest().member.user
    await user.slash("cluedo roll")
    [answer] = club.env.backend.messages[user.dm_channel.id].values()
    assert "There is no game here" in str(answer.components)
