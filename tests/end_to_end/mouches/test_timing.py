"""The pause for the reveal, the race's signal and a quiet phone, with the real pauses."""

import pytest

from engine.mouches.actions import Bet, Call, Claim
from engine.mouches.cards import Card
from tests.support.mouches.player import make, seated
from tests.support.mouches.positions import FRESH, betting, position

TWO = (FRESH,) * 2


@pytest.fixture
async def club(open_club):
    async with open_club(pause_scale=1) as opened:
        yield opened


async def revealed(club, *cards, last=False):
    guests = await seated(club, betting(position(*cards, players=TWO, last=last), 1, 2))
    for guest, total in zip(guests, (3, 4), strict=True):
        await make(guest, Call(total))
    return guests


async def test_the_fists_stay_open_before_the_next_card_and_then_in_the_channel(club):
    ana, ben = await revealed(club, Card.JAM, Card.COW)
    reveal, [(_, _, picture)] = club.table, club.table.pictures
    assert "Total: 3" in reveal.text
    assert "Cow" not in reveal.text
    assert reveal.mentions("Waiting for") == [ana.id, ben.id]
    assert [wait.due for wait in (await club.stored()).waits] == [None, None]
    await club.wait(3.1)
    assert "Cow's Head" in club.table.line("Round 2/12")
    assert all(wait.due for wait in (await club.stored()).waits)
    assert ([png for _, _, png in reveal.pictures], reveal.buttons) == ([picture], [])


async def test_a_bet_made_while_the_fists_are_open_counts(club):
    ana, ben = await revealed(club, Card.JAM, Card.COW)
    assert "Your bet: 2" in (await make(ana, Bet(2))).text
    assert "Total: 3" in club.table.text
    assert club.table.mentions("Waiting for") == [ben.id]


async def test_nobody_wins_until_the_last_fists_have_been_seen(club):
    ana, _ = await revealed(club, Card.JAM, last=True)
    assert "Total: 3" in club.table.text
    assert not any("wins" in message.text for message in (*club.messages(), *ana.dms))
    await club.wait(3.1)
    assert club.table.mentions("wins") == [ana.id]
    assert club.messages()[-2].pictures[0][0] == "count-12.png"


async def test_a_race_says_go_on_the_table_and_in_every_open_hand(club):
    guests = await seated(club, position(Card.JAM, players=TWO, race=True))
    hands = [(await make(guest, Bet(1))).screen for guest in guests]

    possible = [str(total) for total in range(1, 7)]

    def signals():
        screens = (club.table, *hands)
        styles = {b["style"] for s in screens for b in s.buttons if b["label"] in possible}
        return ["Go" in screen.text for screen in screens], styles

    assert signals() == ([False] * 3, {2})
    await guests[0].pick("claim:4", on=hands[0])
    assert (await club.stored()).state.remarks[0].talk == Claim(4)
    await club.wait(4.1)
    assert signals() == ([True] * 3, {1})


async def test_prompt_rounds_cost_three_taps_and_no_notification(club):
    guests = await revealed(club, Card.JAM, Card.COW, Card.EGG, Card.SWEAT)
    heard, taps = club.notifications(), len(club.answers)
    for callers in (guests[::-1], guests):
        await club.wait(3.1)
        for guest in guests:
            await make(guest, Bet(1))
        for guest in callers:
            await make(guest, Call(2))
    assert len(club.answers) - taps == 2 * 3 * len(guests)
    assert club.notifications() == heard
