"""House rules and table talk, through the real bot."""

import pytest

from engine.mouches.actions import Bet, Call, Claim, Taunt
from engine.mouches.cards import Card
from engine.mouches.rounds import Player, Remark
from tests.support.mouches.player import make, seated
from tests.support.mouches.positions import FRESH, betting, position


async def options_of(club):
    return (await club.stored()).options


@pytest.mark.parametrize(
    ("typed", "calls"),
    [
        ({}, "turns"),
        ({"rules": "original"}, "race"),
        ({"rules": "original", "calls": "turns"}, "turns"),
    ],
)
async def test_the_original_rules_are_a_race_unless_start_says_otherwise(club, typed, calls):
    await club.guest().slash("mouches start", **typed)
    assert await options_of(club) == {"rules": "standard", "rounds": "12", "calls": calls} | typed


async def test_choosing_the_original_rules_in_the_lobby_makes_it_a_race_that_can_be_undone(club):
    ana = club.guest()
    await ana.slash("mouches start", rounds="6")
    form = {
        "calls": "turns",
        "rules": "original",
        "pace": "live",
        "level": "easy",
        "language": "en",
    }
    for calls in ("race", "turns"):
        await ana.submit(await ana.press("Options"), **{n: [v] for n, v in form.items()})
        assert await options_of(club) == {"calls": calls, "rules": "original", "rounds": "6"}


async def test_a_live_lobbys_menu_offers_the_race(club):
    ana = club.guest()
    await ana.slash("mouches start")
    await ana.menu("Make it a race")
    assert (await options_of(club))["calls"] == "race"


@pytest.mark.parametrize("way", ["table", "dm", "slash"])
async def test_talk_shows_on_the_table_and_leaves_the_clocks_and_the_dms_alone(club, way):
    ana, ben, _ = await seated(club, position(Card.JAM))
    for guest in (ana, ben):
        await make(guest, Bet(1))
    await club.wait(5)
    waits, sent = (await club.stored()).waits, len(ana.dms)
    await make(ana, Claim(3), way)
    await make(ben, Taunt("mine"), way)
    assert "“I have 3”" in club.table.line("Ana")
    assert "This one is mine!" in club.table.line("Ben")
    assert ((await club.stored()).waits, len(ana.dms)) == (waits, sent)


async def test_a_menu_of_talk_outlasts_the_bets_but_not_the_round(club):
    ana, ben = await seated(club, position(Card.JAM, Card.COW, players=(FRESH,) * 2))
    hand = (await make(ana, Bet(1))).screen
    menu = hand.menus[0]["custom_id"]
    await make(ben, Bet(1))
    await ana.press_id(menu, hand, ["claim:4"])
    assert (await club.stored()).state.remarks == (Remark(0, Claim(4)),)
    for guest, action in ((ana, Call(2)), (ben, Call(3)), (ana, Bet(0))):
        await make(guest, action)
    assert "Ana lied: claimed 4, but had 1." in club.messages()[-2].pictures[0][1]
    assert "Too late to say anything" in (await ana.press_id(menu, hand, ["claim:0"])).text


async def test_hidden_stocks_change_nothing_that_the_channel_or_a_rival_sees(open_club, tmp_path):
    async def seen(name, *stocks):
        state = position(Card.JAM, players=(FRESH, *map(Player, stocks)), rules="original")
        async with open_club(path=tmp_path / name) as club:
            ana, ben, chloe = await seated(club, state)
            trace = []
            for guest, action in ((ben, Bet(0)), (ben, Claim(7)), (chloe, Bet(0)), (ana, Bet(1))):
                await make(guest, action)
                refusal = await make(ana, Call(99), "slash")
                for screen in (club.table, await ana.hand()):
                    trace += [screen.labels, screen.pictures, refusal.text]
                trace.append((await club.stored()).view().awaited)
            return trace

    assert await seen("a", 0, 0) == await seen("b", 9, 1)


async def test_the_table_leads_to_every_call(club):
    ana, *_ = await seated(club, betting(position(Card.JAM), 5, 5, 5))
    await ana.press("15", (await ana.press("Guess the total…")).screen)
    assert (await club.stored()).state.calls[0].total == 15
