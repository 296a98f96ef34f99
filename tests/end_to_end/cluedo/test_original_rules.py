"""`rules: original` through Discord's interface."""

from engine.cluedo.actions import Accuse
from engine.cluedo.standard import KINDS
from tests.support.cluedo.player import begun, make


async def test_a_wrong_accusation_is_told_without_its_cards(club):
    first, second, _ = await begun(club, rules="original")
    envelope = (await club.stored()).state.envelope
    wrong = (next(card for card in kind if card not in envelope) for kind in KINDS)
    await make(first, Accuse(*wrong))
    history = await second.press_id(club.custom_id(await club.stored(), "p", "history"))
    for text in ("\n".join(message.text for message in club.messages()), history.text):
        assert f"{first.name} accuses in secret" in text
        assert "wrongly accuses" not in text


async def test_the_rules_screen_follows_the_rules_chosen(club):
    ana = club.guest()
    await ana.slash("cluedo start", rules="original")
    assert "no secret passages" in (await ana.press("Rules")).text
    assert "Original" in club.table.text
