"""The grand edition, through the real bot."""

import pytest

from engine.cluedo.actions import Accuse, Move, Suggest
from engine.cluedo.edition import EDITIONS
from engine.cluedo.state import Pencilled
from tests.support import evening
from tests.support.cluedo.player import awaited, begun, make, play_out, step, view_of
from tests.support.watcher import replay_steps

GRAND = EDITIONS["grand"]


async def test_a_whole_game_by_buttons(club):
    guests = await begun(club, 3, edition="grand")
    await play_out(guests)
    assert club.table.mentions("wins")


@pytest.mark.parametrize("mode", ["classic", "flash"])
async def test_ten_play_through_a_restart_to_a_review_and_a_replay(club, mode):
    guests = evening.crowd(club, 10)
    await begun(club, guests=guests, edition="grand", mode=mode, notes="deduce")
    for move in range(12):
        if move == 6:
            await club.restart()
        await step(await awaited(guests), "slash")
    while (await view_of(winner := await awaited(guests))).phase == "show":
        await step(winner, "slash")
    state = (await club.stored()).state
    assert {*sum(state.hands, state.envelope + state.face_up)} == {*GRAND.cards}
    await make(winner, Accuse(*state.envelope), "slash")
    while guest := await awaited(guests):
        await step(guest, "slash")
    assert club.table.mentions("wins") == [winner.id]

    await club.restart()
    page = (await winner.press("Review")).screen
    assert page.pictures
    while "Next" in page.labels:
        page = (await winner.press("Next", page)).screen
    screen = (await winner.press("Replay")).screen
    assert all(f"{guest.name} held" in screen.pictures[0][1] for guest in guests)
    assert "wins" in [text async for text in replay_steps(winner, screen)][-1]


async def test_commands_and_autocomplete_take_the_cards_of_the_tables_edition(club):
    ana, *_ = await begun(club, 3, edition="grand")
    for command, option, typed, card in (
        ("suggest", "suspect", "teal", "turquoise"),
        ("accuse", "weapon", "shea", "shears"),
        ("move", "to", "obs", "observatory"),
        ("note", "card", "cellar", "wine_cellar"),
    ):
        assert [it["value"] for it in await ana.complete(f"cluedo {command}", option, typed)] == [
            card
        ]
    assert len(await ana.complete("cluedo note", "card", "")) == 25
    await make(ana, Move("Theatre"), "slash")
    await make(ana, Suggest("Judge Cocoa", "mallet"), "slash")
    assert (await view_of(ana)).current.suggestion.cards == ("cacao", "mallet", "theatre")


async def test_a_standard_table_refuses_the_grand_cards_and_characters(club):
    ana, ben = club.guests(2)
    await ana.slash("cluedo start", mode="quick", thread=False)
    assert (await ben.slash("cluedo join", character="cacao")).screen.ephemeral
    await ben.slash("cluedo join")
    await ana.slash("cluedo begin")
    first = await awaited([ana, ben])
    assert "cacao" not in (await view_of(first)).characters
    assert not await first.complete("cluedo suggest", "weapon", "mallet")
    await make(first, Move("theatre"), "slash")
    assert (await view_of(first)).place == "hall"


async def test_a_seventh_is_offered_the_grand_manor_and_the_lobby_says_how_long_it_takes(club):
    ana, *others, gina = club.guests(7)
    await ana.slash("cluedo start", character="violet", thread=False)
    for guest in (*others, gina):
        await guest.press("Join")
    standard = club.table.line("Usual length")
    assert {"Switch to Flash", "Switch to Grand manor"} <= {*club.table.labels}
    await ana.press("Switch to Grand manor")
    assert club.table.line("Usual length") != standard
    await gina.slash("cluedo join", character="fuchsia")
    assert "Usual length for 7: Classic" in club.table.text
    await ana.press("Begin")
    views = [await view_of(guest) for guest in (ana, gina)]
    assert [view.characters[view.seat] for view in views] == ["violet", "fuchsia"]


async def test_it_takes_three_to_begin(club):
    await club.begin("cluedo", club.guests(2), edition="grand")
    assert (await club.stored()).status == "lobby"


@pytest.mark.parametrize(("edition", "dealt"), [("standard", "18"), ("grand", "27")])
async def test_the_rules_count_the_editions_cards(club, edition, dealt):
    ana = club.guest()
    await ana.slash("cluedo start", edition=edition, thread=False)
    assert dealt in (await ana.press("Rules")).text


async def test_any_card_can_be_marked_though_a_list_holds_only_25(club):
    ana, *_ = await begun(club, guests=evening.crowd(club, 10), edition="grand")
    held = (await view_of(ana)).hand
    room, weapon = (next(c for c in kind if c not in held) for kind in (GRAND.rooms, GRAND.weapons))
    page = (await ana.press("Notebook", await ana.hand())).screen
    page = (await ana.pick("0", on=page)).screen
    page = (await ana.press("Rooms", page)).screen
    await ana.pick(room, on=page)
    assert (await view_of(ana)).marks == (Pencilled(room, None, "yes"),)
    page = (await ana.pick("0", on=page)).screen
    await ana.pick(weapon, on=page)
    assert len((await view_of(ana)).marks) == 2


async def test_a_night_in_the_grand_manor_seats_ten_at_one_table(club):
    guests = evening.crowd(club, 10)
    page = await evening.sign_up(club, guests, "cluedo")
    await evening.set_options(guests[0], page, edition="grand")
    await guests[0].press("Begin", page)
    [thread] = await evening.threads(club)
    table = await club.stored(thread)
    assert (table.state.edition, len(table.seats)) == ("grand", 10)
