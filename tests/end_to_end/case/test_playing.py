"""One person at one case."""

import re

import discord
import pytest
from msgspec.structs import replace

from cogs.cluedo.vocabulary import LOCALES
from cogs.ui import custom_id
from cogs.ui.custom_id import Address
from cogs.ui.screen import Control, Kind
from cogs.ui.words import words_in
from engine.cluedo.case.making import make_case
from service.cluedo import casebook
from tests.support.cluedo.case import (
    KINDS,
    accuse,
    attempts,
    begin_with_a_mark_and_a_hint,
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
    assert screen.labels == ["Notebook", "Accuse", "Hint", "Menu"]
    assert all(
        ENGLISH(f"card-{c}").split()[-1] in screen.line("Your cards:") for c in case.hands[0]
    )
    assert len(re.findall(r"^\*\*\d\.\*\* .+, .+, .+$", screen.text, re.M)) == len(case.clues)

    form = (await ana.press("Accuse", screen)).form
    assert [[option["value"] for option in form[kind]] for kind in KINDS] == [
        *map(list, case.kinds)
    ]
    assert not any(option.get("default") for options in form.values() for option in options)
    confirmation = await up_to_confirmation(ana, screen)
    assert (await attempts(ana))[0].accusation is None
    result = (await ana.press("Accuse", confirmation)).screen
    assert "**Solved**, without a hint" in result.text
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


async def test_each_hint_gives_the_next_step_and_a_press_that_comes_twice_counts_once(club):
    ana = club.guest()
    screen = await open_case(ana)
    chain = (await stored(club, number_of(screen))).chain
    for number in range(1, len(chain) + 1):
        hint = screen.custom_id("Hint")
        await ana.press_id(hint, screen)
        await ana.press_id(hint, screen)
        assert re.findall(r"Step (\d+):", screen.text) == [str(number)]
    assert "Hint" not in screen.labels
    await ana.press("Previous", screen)
    assert f"Step {len(chain) - 1}:" in screen.text
    assert f"with {len(chain)} hints" in (await accuse(ana, screen)).text


@pytest.mark.parametrize("page", [None, "Notebook"])
async def test_a_double_tap_on_hint_takes_one(club, page):
    ana = club.guest()
    screen = await open_case(ana)
    for taken in range(1, 4):
        if page:
            await ana.press(page, screen)
        place = screen.labels.index("Hint")
        for _ in range(2):
            await ana.press(screen.labels[place], screen)
        assert (await attempts(ana))[0].hints == taken
        assert f"Step {taken}:" in (await ana.press("My hints", screen)).text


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
    card = screen.menus[0]["options"][0]["value"].removesuffix(":yes")
    for mark, said in (("yes", "ticked for Ada"), ("no", "crossed for Ada")):
        await ana.pick(f"{card}:{mark}", on=screen)
        [changed] = set(screen.text.splitlines()) - set(blank.splitlines())
        assert said in changed
    await ana.pick(f"{card}:clear", on=screen)
    assert screen.text == blank
    await ana.pick(f"{card}:yes", on=screen)
    await ana.pick("rest", on=screen)
    [attempt] = await attempts(ana)
    assert {mark for marked, _, mark in attempt.marks if marked != card} == {"no"}
    assert (card, 1, "yes") in attempt.marks


async def test_progress_and_the_case_outlive_a_restart_that_changes_how_cases_are_made(
    club, monkeypatch
):
    ana = club.guest()
    screen = await begin_with_a_mark_and_a_hint(ana)
    before = screen.pictures
    monkeypatch.setattr(casebook, "make_case", lambda _, number: make_case(b"new", number))
    await club.restart()
    assert (await ana.press("Notebook", await open_case(ana))).screen.pictures == before
    assert "with one hint" in (await accuse(ana, screen)).text


async def test_until_the_accusation_no_screen_depends_on_the_solution(
    open_club, tmp_path, monkeypatch
):
    async def screens(name):
        async with open_club(path=tmp_path / name) as club:
            ana, seen = club.guest(), []
            screen = await open_case(ana)
            for label in ("Notebook", "Clues", "Menu", "Clues"):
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
