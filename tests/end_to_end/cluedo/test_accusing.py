"""Accusing, through the real bot."""

import re
from itertools import product

from cogs.cluedo.presenter import PRESENTER
from engine.chance import Chance
from engine.cluedo.actions import Accuse, Show
from engine.cluedo.coach import advise
from engine.cluedo.standard import KINDS
from tests.support import solo
from tests.support.cluedo.player import ask, begun, drafted, make


async def wrong_accusation(club):
    envelope = (await club.stored()).state.envelope
    return Accuse(*next(trio for trio in product(*KINDS) if trio != envelope))


async def test_an_accusation_being_drafted_outlives_a_restart(club):
    ana, _ = await begun(club, 2)
    club.restarting = True
    asked = await drafted(ana, Accuse(*(await club.stored()).state.envelope))
    await ana.press("Accuse", asked)
    assert club.table.mentions("wins") == [ana.id]


async def test_cancelling_an_accusation_costs_nothing(club):
    ana, _ = await begun(club, 2)
    before, table = (await club.stored()).state, club.table.text
    asked = await drafted(ana, await wrong_accusation(club))
    assert asked.ephemeral
    assert "Your cards:" in (await ana.press("Cancel", asked)).text
    assert ((await club.stored()).state, club.table.text) == (before, table)


async def test_if_both_players_accuse_wrongly_nobody_wins(club):
    ana, ben = await begun(club, 2)
    wrong = await wrong_accusation(club)
    assert "Keep the envelope’s secret" in (await make(ana, wrong)).text
    assert "envelope.png" not in [name for name, _, _ in club.table.pictures]
    await make(ben, wrong, "slash")
    assert "Nobody wins" in club.table.text
    assert [name for name, _, _ in club.table.pictures] == ["envelope.png"]


def chosen(page):
    return [it["value"] for menu in page.menus for it in menu["options"] if it.get("default")]


async def test_an_accusation_starts_on_a_mark_and_never_on_the_last_suggestion(club):
    ana, ben = await begun(club, 2)
    (card,) = await ask(ana, ben)
    await make(ben, Show(card))
    page = (await ana.press("Accuse…", await ana.hand())).screen
    assert (chosen(page), "Accuse" in page.labels) == ([], False)
    weapon = (await club.stored()).state.envelope[1]
    await ana.slash("cluedo note", card=weapon, player="0", mark="yes")
    assert chosen((await ana.press("Accuse…", await ana.hand())).screen) == [weapon]


async def test_an_accusation_starts_on_the_cards_of_the_hint_and_recalls_it(club):
    ana = club.guest()
    message = await solo.start(ana, "cluedo", mode="quick", computers=2)
    while "would accuse" not in (hint := (await ana.press("Hint", message)).text):
        table = await solo.stored(ana)
        action = advise(table.view(table.seat_of(ana.id)), Chance(b"")).action
        await make(ana, action, "dm")
        if "Rematch" in message.labels:
            await ana.press("Rematch", message)
            message = ana.dms[-1]
    page = (await ana.press("Accuse…", message)).screen
    named = [PRESENTER.words("en")(f"card-{card}") for card in chosen(page)]
    assert len(named) == 3
    assert all(name in hint.splitlines()[0] for name in named)
    assert "the hint named" in page.text


async def test_the_winner_reads_the_confession_once(club):
    ana, _ = await begun(club, 2)
    hand = (await make(ana, Accuse(*(await club.stored()).state.envelope))).screen
    (confession,) = (line for line in club.table.text.splitlines() if re.match(r"\*[^*]", line))
    assert confession not in hand.text
    assert "It was" in hand.text


async def test_the_table_that_follows_a_wrong_accusation_leads_to_the_envelope(club):
    ana, *_ = await begun(club)
    await make(ana, await wrong_accusation(club))
    assert ana.name in club.table.line("look in the envelope")
    assert [name for name, _, _ in (await ana.hand()).pictures] == ["envelope.png"]
