import re

import pytest

from engine.mouches.actions import Bet, Call, Give, Pass, Spray, Whistle
from engine.mouches.cards import Card
from engine.mouches.rounds import Fist, Player
from engine.mouches.state import Phase
from tests.support.mouches.player import make, seated
from tests.support.mouches.positions import FRESH, betting, playing, position, with_mireille

ARMED = (with_mireille(), Player(5, charges=3), FRESH, FRESH)


async def state_of(club):
    return (await club.stored()).state


async def test_a_round_costs_a_player_three_presses(club):
    guests = await seated(club, position(Card.JAM, Card.COW))
    before = len(club.answers)
    for guest in guests:
        await guest.press("1", (await guest.press("Bet")).screen)
    for guest, total in zip(guests, "234", strict=True):
        await guest.press(total, await guest.live_hand(club.table))
    assert len(club.answers) - before == 3 * len(guests)
    assert "Cow's Head" in club.table.line("Round 2/12")


async def test_a_bet_is_confirmed_by_dm_and_changed_from_either_screen(club):
    ana, *_ = await seated(club, position(Card.JAM))
    hand = (await ana.press("Bet")).screen
    assert hand.ephemeral
    assert hand.labels[:6] == list("012345")
    await ana.press("2", hand)
    assert "Your bet: 2" in hand.text
    assert "Your bet: 2" in ana.dms[-1].text

    await ana.press("4", await ana.hand(ana.dms[-1]))
    assert "Your bet: 4" in ana.dms[-1].text
    await ana.press("0", await ana.hand())
    assert "Your bet: 0" in ana.dms[-1].text
    assert (await state_of(club)).fists[0] == Fist(0)


async def test_mireilles_switch_does_not_place_the_last_bet(club):
    ana, ben = await seated(club, position(Card.JAM, players=(with_mireille(), FRESH)))
    await make(ben, Bet(1))
    hand = (await ana.press("Bet")).screen
    await ana.press("Add Mireille", hand)
    assert club.table.mentions("Waiting for") == [ana.id]
    await ana.press("2", hand)
    assert "Your bet: 2 flies + Mireille, 3 in all" in hand.text
    assert (await state_of(club)).fists[0] == Fist(2, mireille=True)


async def test_mireilles_switch_changes_a_bet_already_placed(club):
    ana, _ = await seated(club, position(Card.JAM, players=(with_mireille(), FRESH)))
    hand = (await make(ana, Bet(2))).screen
    await ana.press("Add Mireille", hand)
    assert (await state_of(club)).fists[0] == Fist(2, mireille=True)
    await ana.press("Remove Mireille", hand)
    assert (await state_of(club)).fists[0] == Fist(2)


async def test_five_bets_then_five_calls_at_one_instant_each_count_once_in_order(club):
    guests = await seated(club, position(Card.JAM, players=(FRESH,) * 5, race=True))
    hands = [(await guest.press("Bet")).screen for guest in guests]
    async with club.at_once():
        for flies, (guest, hand) in enumerate(zip(guests, hands, strict=True)):
            await guest.press(str(flies), hand)
    arrivals = [(3, 12), (0, 11), (4, 9), (1, 2), (2, 11)]
    async with club.at_once():
        for seat, total in arrivals:
            if seat % 2:
                await make(guests[seat], Call(total), "slash")
            else:
                await guests[seat].press(str(total), hands[seat])
    table = await club.stored()
    [past] = table.state.rounds
    assert table.moves == 10
    assert past.fists == tuple(map(Fist, range(5)))
    assert [(call.seat, call.total) for call in past.calls] == arrivals
    assert "Ana is closest with 11" in club.messages()[-2].pictures[0][1]


async def test_a_race_refuses_a_call_before_its_countdown_ends(open_club):
    async with open_club(pause_scale=1) as club:
        ana, ben = await seated(club, position(Card.JAM, players=(FRESH,) * 2, race=True))
        await make(ana, Bet(1))
        hand = (await make(ben, Bet(1))).screen
        assert "False start" in (await ben.press("2", hand)).text
        await club.wait(3.1)
        await ben.press("2", hand)
        assert "Ben\u00a0**2**" in club.table.text


async def test_a_bad_bet_gets_a_private_reason_and_changes_nothing(club):
    ana, ben = await seated(club, position(Card.JAM, players=(FRESH,) * 2))
    spectator = club.guest()

    async def refused(attempt, reason):
        before, shown = await state_of(club), [m.text for m in club.messages()]
        answer = await attempt
        assert reason in answer.screen.text
        assert answer.screen.ephemeral
        assert (await state_of(club), [m.text for m in club.messages()]) == (before, shown)

    for flies in (-1, 6, 2**53 - 1):
        await refused(make(ana, Bet(flies), "slash"), "from 0 to 5")
    await refused(make(ana, Bet(1, mireille=True), "slash"), "do not have Mireille")
    await refused(make(spectator, Bet(1), "slash"), "no seat")
    await refused(spectator.press("Bet"), "You are watching")
    await refused(make(ana, Call(1), "slash"), "once everyone has bet")

    old_hand = (await make(ana, Bet(1))).screen
    bet_two = old_hand.custom_id("2")
    await make(ben, Bet(1))
    await refused(make(ana, Bet(2), "slash"), "bets are closed")
    await refused(ana.press_id(bet_two, old_hand), "moved on")
    await refused(make(ana, Call(11), "slash"), "from 0 to 10")
    await refused(ben.press("Guess the total…"), "for Ana to answer")


@pytest.mark.parametrize("way", ["table", "dm", "slash"])
async def test_spray_whistle_and_give(club, way):
    state = playing(position(Card.SPIDER, players=ARMED), (Bet(1, True), 1, 2, 3), (2, 3, 8, 8))
    ana, ben, *_ = await seated(club, state, pace="relaxed")
    await make(ben, Spray(frozenset({2, 3})), way)
    assert [name for name, _, _ in club.table.pictures] == ["whistle-1.png"]
    await make(ana, Whistle(), way)
    assert [name for name, _, _ in club.table.pictures] == ["count-1.png"]
    await make(ana, Give(1), way)
    [past] = (await state_of(club)).rounds
    assert (past.sprayed, past.whistled, past.victim) == ((2, 3), True, 1)
    assert "gives the Spider to Ben" in club.messages()[-2].pictures[0][1]


@pytest.mark.parametrize("way", ["table", "slash"])
async def test_only_their_owners_may_decline_the_spray_and_the_whistle(club, way):
    state = playing(position(Card.JAM, players=ARMED), (Bet(1, True), 1, 2, 3), (2, 3, 8, 8))
    ana, ben, *_ = await seated(club, state)
    for owner, other, then in ((ben, ana, Phase.WHISTLE), (ana, ben, Phase.BET)):
        assert "You can only pass when" in (await make(other, Pass(), "slash")).text
        await make(owner, Pass(), way)
        assert (await state_of(club)).phase is then


async def test_player_completes_to_the_opponents_computers_included(club):
    ana, ben = club.guests(2)
    assert await ana.complete("mouches give", "player", "") == []
    await club.begin("mouches", [ana, ben], computers=1)
    seats = (await club.stored()).seats
    others = [
        str(n) for n, seat in enumerate(seats, 1) if seat.person is None or seat.person.id != ana.id
    ]
    for command, option in (("give", "player"), ("spray", "player"), ("spray", "player4")):
        choices = await ana.complete(f"mouches {command}", option, "")
        assert [choice["value"] for choice in choices] == others
    [choice] = await ana.complete("mouches give", "player", "bEN")
    assert re.fullmatch(r"\d · Ben · 0 pts", choice["name"])


async def test_player_takes_a_seat_number_or_the_label_of_a_suggestion(club):
    ana, *_ = await seated(club, playing(position(Card.SPIDER), (0, 0, 0), (0, 1, 2)))
    for typed in ("0", "4", "-1", "Zorro", "²", "2.5"):
        assert "from 1 to 3" in (await ana.slash("mouches give", player=typed)).text
    assert "to an opponent" in (await ana.slash("mouches give", player="1")).text
    await ana.slash("mouches give", player="3 · Chloé · 0 pts")
    assert (await state_of(club)).rounds[0].victim == 2


async def test_the_table_speaks_its_language_and_a_hand_its_readers(club):
    guests = [club.guest(), club.guest(french=True), club.guest()]
    await seated(club, betting(position(Card.EGG), 1, 2, 3), guests=guests)
    assert "Egg and Peas" in club.table.line("Round 1/12")
    hand = await guests[1].hand()
    assert "Œuf aux petits pois" in hand.line("Manche\u00a01/12")
    assert "Votre mise\u00a0: 2\u00a0mouches" in hand.text
