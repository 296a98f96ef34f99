"""Every screen at its largest, through the real bot: SimCord refuses what Discord would."""

import re

import pytest
from msgspec.structs import replace

from cogs.ui.words import LANGUAGES
from engine.mouches.actions import Bet, Call, Claim, Give, Pass, Spray, Whistle
from engine.mouches.cards import Card
from engine.mouches.rounds import Player
from engine.table import flow
from tests.support import backstage
from tests.support.mouches.limits import RICHEST, assert_fits
from tests.support.mouches.player import make, seated
from tests.support.mouches.positions import FRESH, betting, move, playing, position, with_mireille


@pytest.fixture(params=LANGUAGES)
def seat(request, club):
    """Seats five guests whose names double in length when escaped."""
    guests = [club.guest(str(n) + "*" * 31, language=request.param) for n in range(5)]
    return lambda state: seated(club, state, guests=guests, language=request.param)


def after_a_count(players):
    """With a picture of the last count to show."""
    state = playing(position(Card.JAM, Card.SPIDER, players=(FRESH,) * 5), (0,) * 5, (1,) * 5)
    return replace(state, players=players, fists=position(players=players).fists)


async def test_a_call_with_27_values_and_the_fullest_count_fit(club, seat):
    guests = await seat(betting(after_a_count(RICHEST), Bet(5, True), 5, 5, 5, 5))
    hand = await guests[1].hand()
    assert hand.labels[:27] == [str(total) for total in (*range(5, 27), *range(5))]
    assert_fits(hand)
    moves = [(seat, Call(10)) for seat in (1, 2, 3, 4, 0)]
    moves += [(1, Spray(frozenset({2, 3, 4}))), (0, Whistle()), (1, Give(0))]
    for seat, action in moves:
        assert_fits(await guests[seat].hand())
        await make(guests[seat], action)
        assert_fits(club.table)
    assert_fits(club.messages()[-2])
    assert_fits(await guests[0].hand())


async def test_every_fly_in_one_hand_fits(club, seat):
    guests = await seat(after_a_count((with_mireille(25, charges=4), *[Player(0)] * 4)))
    hand = await guests[0].hand()
    assert "25" in hand.labels
    assert_fits(hand)
    await make(guests[0], Bet(25, mireille=True))
    assert_fits(club.table)


async def test_the_most_bets_that_share_a_hand_with_table_talk_fit(club, seat):
    guests = await seat(after_a_count((with_mireille(24), Player(1), *[Player(0)] * 3)))
    assert_fits((await make(guests[0], Bet(24, mireille=True))).screen)


async def test_the_end_and_the_rules_fit(club, seat):
    state = position(*Card, players=RICHEST, last=True)
    while state.turn < len(Card):
        state = playing(state, (0,) * 5, (0,) * 5)
        state = move(state, state.awaited[0], Pass())
        if state.card.dangerous and len(state.rounds) == state.turn:
            state = move(state, state.awaited[0], Give(state.rounds[-1].ranking[1]))
        state = replace(state, players=RICHEST)
    guests = await seat(playing(state, (0,) * 5, (0,) * 5))
    assert_fits((await guests[0].slash("mouches rules")).screen)
    ending = await make(guests[1], Pass(), "slash")
    assert (await club.stored()).status == "over"
    assert_fits(ending.screen)
    assert_fits(club.table)


@pytest.mark.parametrize("away", [False, True])
async def test_27_calls_fit_a_dm_whose_language_is_not_the_tables(club, away):
    guests = [club.guest(french=True) for _ in RICHEST]
    state = position(Card.JAM, players=RICHEST, race=True, rules="original")
    await seated(club, state, guests=guests, language="en", pace="relaxed")
    for guest in guests:
        await make(guest, Bet(1), "slash")
    if away:
        await club.rig(lambda table, _: flow.with_seat(table, 0, away=True, misses=2))
    hand = await guests[0].hand(guests[0].dms[-1])
    assert "26" in hand.labels
    assert_fits(hand)


async def test_27_calls_fit_a_game_against_four_computers(club):
    ana = club.guest(french=True)
    state = position(Card.JAM, players=RICHEST, rules="original")
    await seated(club, betting(state, *[1] * 5), guests=[ana], computers=4, language="en")
    for on in (club.table, ana.dms[-1]):
        hand = await ana.hand(on)
        assert "26" in hand.labels
        assert_fits(hand)


@pytest.mark.parametrize(
    "names", [("@everyone", "**__x", "[a](https://b.c)"), ("{ $n }", "😀" * 32, "שלום עולם")]
)
async def test_names_stay_text(club, names):
    guests = [club.guest(name) for name in names]
    backstage.deny_the_bot(club.env, club.channel, "attach_files")
    await seated(club, betting(position(Card.SPIDER), 1, 1, 1), guests=guests)
    for guest in guests:
        await make(guest, Claim(2), "slash")
        await make(guest, Call(3))
    giving = club.table.text
    await guests[0].press(club.table.labels[0])
    for text in (giving, club.messages()[-2].text, club.table.text, (await guests[1].hand()).text):
        assert not re.search(r"@everyone|\*\*__x|(?<!\\)\[a|https://", text)
        assert all(line.replace("\\*", "").count("**") % 2 == 0 for line in text.splitlines())
        assert text.count("\u2068") == text.count("\u2069") == text.count("שלום")
        assert ("{ $n }" in text) == ("{ $n }" in names)
    assert not any(message.message.mention_everyone for message in club.messages())
