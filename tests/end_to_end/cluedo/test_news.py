"""What a hand and a table say of the turns and the time that have gone by."""

import pytest

from cogs.cluedo.presenter import PRESENTER
from cogs.ui.words import LANGUAGES
from engine.cluedo.actions import Accuse, End, Show
from engine.cluedo.standard import SUSPECTS
from tests.support.cluedo.flash import pick
from tests.support.cluedo.player import ask, begun, make


async def accuse_wrongly(guest):
    suspect, weapon, room = (await guest.club.stored()).state.envelope
    other = next(it for it in SUSPECTS if it != suspect)
    await make(guest, Accuse(other, weapon, room), "slash")


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_hand_tells_every_accusation_and_counts_the_turns_that_it_leaves_out(
    club, language
):
    guests = [club.guest(language=language) for _ in range(6)]
    first, accuser, *others = await begun(club, guests=guests, language=language)
    await make(first, End(), "slash")
    await accuse_wrongly(accuser)
    for suggester, refuter in zip(others, [*others[1:], first], strict=True):
        (card,) = await ask(suggester, refuter, "slash")
        await make(refuter, Show(card), "slash")
        await make(suggester, End(), "slash")
    hand = await first.hand()
    words = PRESENTER.words(language)
    wrongly, _ = words("clue.wrong", name=accuser.name, cards="|").split("|")
    assert wrongly in hand.text
    told = [guest for guest in others if f"-# {guest.name}" in hand.text]
    assert told == others[len(others) - 1 - len(told) : -1]
    assert others[-1].name in hand.text
    history = words("history")
    assert f"{len(others) - 1 - len(told)} " in hand.line(history)
    assert others[0].name in (await first.press(history, hand)).text


async def test_a_hand_of_flash_tells_every_accusation_of_the_round(club):
    ana, ben, chloe, _ = await begun(club, 4, mode="flash")
    for guest in (ben, chloe):
        await accuse_wrongly(guest)
    assert (await ana.hand()).text.count("wrongly accuses") == 2


async def test_flash_claims_no_move_for_someone_who_was_late(club):
    ana, ben = await begun(club, 2, mode="flash")
    await make(ana, pick("rose", "rope", "hall"), "slash")
    await club.wait(20)
    assert ben.name in club.table.line("ran out of time")
    assert "made a move" not in club.table.text


async def test_a_lobby_gives_the_usual_length_for_those_who_are_seated(club):
    await club.guest().slash("cluedo start", mode="flash", computers=6, thread=False)
    assert club.table.line("Usual length") == "-# Usual length for 7: about 5 min."


async def test_a_live_lobby_gives_each_modes_length(club):
    await club.guest().slash("cluedo start", computers=5, thread=False)
    assert "Classic 50 min, Quick 35 min, Flash 5 min" in club.table.text


async def test_a_relaxed_lobby_promises_no_length_in_minutes(club):
    await club.guest().slash("cluedo start", pace="relaxed", thread=False)
    assert "Usual length" not in club.table.text
