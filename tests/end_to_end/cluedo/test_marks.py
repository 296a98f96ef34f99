"""A mark in the notebook shows on every screen that speaks of its card."""

import pytest

from cogs.cluedo.presenter import PRESENTER
from engine.cluedo.actions import Move
from engine.cluedo.standard import SUSPECTS
from tests.support.cluedo.player import begun, make, view_of

WORDS = PRESENTER.words("en")
GREY = 2


async def unseen_suspects(guest):
    held = (await view_of(guest)).hand
    return [card for card in SUSPECTS if card not in held]


@pytest.mark.parametrize("notes", ["facts", "deduce"])
async def test_a_card_that_a_mark_crosses_out_is_out_in_text_and_on_its_button(club, notes):
    ana, *_ = await begun(club, 6, notes=notes)
    card = (await unseen_suspects(ana))[0]
    name, surname = WORDS(f"card-{card}"), WORDS(f"card-{card}.short")
    sheet = (await ana.slash("cluedo note", card=card, player="0", mark="no")).screen
    assert name not in sheet.pictures[0][1]
    hand = (await make(ana, Move("study"))).screen
    assert [it["style"] for it in hand.buttons if surname in it["label"]] == [GREY]
    await ana.menu("Text mode", hand)
    text = (await ana.press("Notebook", await ana.hand())).text
    still_open, crossed_out = text.split("Crossed out by your marks:")
    assert (surname in still_open, surname in crossed_out) == (False, True)


async def test_two_suspects_marked_in_the_envelope_are_pointed_out(club):
    ana, *_ = await begun(club, 6)
    one, other, *_ = await unseen_suspects(ana)
    assert "⚠️" not in (await ana.slash("cluedo note", card=one, player="0", mark="yes")).text
    sheet = (await ana.slash("cluedo note", card=other, player="0", mark="yes")).screen
    assert all(WORDS(f"card-{card}") in sheet.line("⚠️") for card in (one, other))
