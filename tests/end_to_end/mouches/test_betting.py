"""Placing a bet and seeing it again, through the real bot."""

from engine.mouches.actions import Bet
from engine.mouches.cards import Card
from engine.mouches.rounds import Fist
from engine.mouches.state import Phase
from tests.support.mouches.player import make, seated
from tests.support.mouches.positions import FRESH, position


async def test_a_double_click_has_one_effect_and_closes_no_phase_early(club):
    ana, ben = await seated(club, position(Card.JAM, players=(FRESH,) * 2, race=True))
    hand = (await ana.press("Bet")).screen
    async with club.at_once():
        await ana.press("2", hand)
        await ana.press("2", hand)
    assert club.table.mentions("Waiting for") == [ben.id]
    assert sum("Your bet" in dm.text for dm in ana.dms) == 1
    await make(ana, Bet(3), "slash")
    assert (await club.stored()).state.phase is Phase.BET

    await make(ben, Bet(0))
    hand = await ana.hand()
    async with club.at_once():
        await ana.press("3", hand)
        second = await ana.press("4", hand)
    assert "already guessed 3" in second.text
    assert club.table.mentions("Waiting for") == [ben.id]


async def test_a_bet_can_be_seen_again_until_the_count_even_with_closed_dms(club):
    ana, ben = await seated(club, position(Card.JAM, players=(FRESH,) * 2))
    ana.close_dms()
    assert "Your bet: 3" in (await make(ana, Bet(3))).text
    await club.restart()
    assert "Your bet: 3" in (await ana.hand()).text
    await make(ben, Bet(1))
    assert "Your bet: 1" in ben.dms[-1].text
    assert "Your bet: 3" in (await ana.slash("mouches hand")).text


async def test_each_dm_names_its_table_and_acts_on_that_one_alone(club):
    guests = ana, _ = club.guests(2)
    channels = [club.channel, club.guild.create_text_channel("attic")]
    for channel in channels:
        await club.begin("mouches", guests, where=channel)
        await make(ana, Bet(1), where=channel)
    assert ["#attic" in dm.text for dm in ana.dms] == [False, False, True, True]
    first = ana.dms[0]
    assert "#games" in first.text
    await ana.press("4", first)
    assert [(await club.stored(channel)).state.fists[0] for channel in channels] == [
        Fist(4),
        Fist(1),
    ]
