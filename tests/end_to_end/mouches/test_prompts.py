"""What a hand and a table say of each choice, and which buttons they put first."""

import pytest

from engine.mouches.actions import Bet, Call, Claim, Pass, Spray, Taunt
from engine.mouches.cards import Card
from engine.mouches.rounds import Player
from engine.mouches.state import Phase
from tests.support import backstage, solo
from tests.support.mouches.player import make, seated
from tests.support.mouches.positions import (
    FRESH,
    betting,
    move,
    playing,
    position,
    with_mireille,
)

COLOURED = 1
SPRAYER = Player(5, charges=2)


def coloured(screen):
    return [button["label"] for button in screen.buttons if button["style"] == COLOURED]


@pytest.mark.parametrize("pictures", [True, False])
async def test_a_sprayed_player_sees_the_same_total_as_the_table(club, pictures):
    if not pictures:
        backstage.deny_the_bot(club.env, club.channel, "attach_files")
    state = position(Card.JAM, players=(FRESH, with_mireille(), SPRAYER))
    state = playing(state, (2, Bet(1, mireille=True), 0), (1, 2, 3))
    ana, *_ = await seated(club, move(state, 2, Spray(frozenset({0}))))
    hand = await ana.hand()
    assert "Total: 2" in club.table.text
    assert "Your bet: 2" in hand.text
    assert [png for *_, png in hand.pictures] == [png for *_, png in club.table.pictures]
    assert "Ana was sprayed" in (hand.pictures[0][1] if pictures else hand.text)


@pytest.mark.parametrize(
    ("rules", "french", "said"),
    [
        ("swarm", False, "That leaves none, so you get up to 3 more after this round."),
        ("swarm", True, "en recevrez jusqu’à 3"),
        ("standard", False, "That leaves no flies for 11 more rounds."),
        ("original", False, "That leaves no flies for 11 more rounds."),
    ],
)
async def test_betting_the_last_fly_says_what_these_rules_leave(club, rules, french, said):
    guests = [club.guest(french=french) for _ in range(3)]
    ana, *_ = await seated(club, position(Card.JAM, rules=rules), guests=guests)
    assert said in (await make(ana, Bet(5))).text


async def test_a_half_made_bet_keeps_its_clock_and_the_news(club):
    state = position(Card.JAM, players=(with_mireille(), FRESH, FRESH))
    ana, ben, _ = await seated(club, state)
    half_made = (await ana.press("Add Mireille", await ana.hand())).screen
    await make(ben, Bet(1), "slash")
    await make(ben, Claim(4), "slash")
    assert "<t:" in half_made.line("time runs out")
    assert "I have 4" in half_made.text
    assert "Remove Mireille" in half_made.labels


async def test_mireille_is_not_said_to_go_in_until_there_is_a_bet(club):
    ana, *_ = await seated(club, position(Card.JAM, players=(with_mireille(), FRESH, FRESH)))
    half_made = (await ana.press("Add Mireille", await ana.hand())).screen
    assert "Choose how many flies go with Mireille" in half_made.text
    assert "is in your fist" not in half_made.text
    assert "Mireille is in your fist" in (await ana.press("1", half_made)).text


@pytest.mark.parametrize(("call", "likeliest"), [(1, "Pass"), (9, "Whistle")])
async def test_whistle_is_coloured_only_when_it_saves_mireille(club, call, likeliest):
    state = position(Card.JAM, players=(with_mireille(), FRESH, FRESH))
    ana, *_ = await seated(club, playing(state, (Bet(0, mireille=True), 0, 0), (call, 4, 5)))
    hand = await ana.hand()
    assert coloured(hand) == [likeliest]
    for screen in (club.table, hand):
        assert "(2 left)" in screen.line("**Whistle**")


@pytest.mark.parametrize("before_calling", [True, False])
async def test_the_sprays_owner_can_pass_ahead_of_time_for_one_round(club, before_calling):
    state = position(Card.JAM, Card.EGG, players=(SPRAYER, FRESH, FRESH))
    guests = ana, ben, chloe = await seated(club, betting(state, 1, 1, 1))
    if not before_calling:
        await make(ana, Call(3))
    assert "No spray this round" not in (await ben.hand()).labels
    table = club.table.text
    await ana.press("No spray this round", await ana.hand())
    assert club.table.text == table
    await club.restart()
    for guest in guests if before_calling else (ben, chloe):
        await make(guest, Call(3), "slash")
    assert (await club.stored()).state.turn == 2

    for guest, action in [
        *((it, Bet(0)) for it in guests),
        *((it, Call(0)) for it in (ben, chloe, ana)),
    ]:
        await make(guest, action, "slash")
    assert (await club.stored()).state.phase is Phase.SPRAY
    assert "1 of your 2 charges" in club.table.text
    await make(ana, Pass())


async def test_possible_calls_come_first_and_leave_room_to_talk(club):
    state = betting(position(Card.JAM, players=(FRESH,) * 4), 2, 0, 0, 0)
    ana, *_ = await seated(club, state)
    hand = await ana.hand()
    assert coloured(hand) == [str(total) for total in range(2, 18)]
    assert hand.labels[:22] == [*coloured(hand), "0", "1", "18", "19", "20", "Say something…"]
    await ana.press("0", hand)
    assert (await club.stored()).state.calls[0].total == 0


@pytest.mark.parametrize("way", ["table", "slash"])
@pytest.mark.parametrize(
    ("claim", "verdict"),
    [(3, "Chloé was right: Ben was bluffing."), (1, "Chloé was wrong: Ben told the truth.")],
)
async def test_a_challenge_names_its_target_and_gets_a_verdict(club, way, claim, verdict):
    guests = ana, ben, chloe = await seated(club, betting(position(Card.JAM), 1, 1, 1))
    assert "only challenge" in (await make(chloe, Taunt("bluff", 1), "slash")).text
    await make(ben, Claim(claim), "slash")
    await make(ana, Claim(0), "slash")
    await make(chloe, Taunt("bluff", 1), way)
    assert "Ben, you’re bluffing!" in club.table.line("Chloé:")
    for guest in guests:
        await make(guest, Call(3), "slash")
    assert verdict in (await ana.menu("Previous round")).screen.pictures[0][1]


async def test_a_bluff_called_with_no_name_challenges_the_latest_claim(club):
    ana, ben, _ = await seated(club, betting(position(Card.JAM), 1, 1, 1))
    await make(ben, Claim(2), "slash")
    await ana.slash("mouches taunt", taunt="bluff")
    assert "Ben, you’re bluffing!" in club.table.text


async def test_a_newcomer_who_follows_the_hints_gets_to_hide_flies(club):
    ana = club.guest()
    await seated(club, position(Card.COW, players=(FRESH,) * 4), guests=[ana], computers=3)
    hint = (await ana.press("Hint")).screen.line("would bet")
    assert "**0**" not in hint


async def test_a_review_begins_with_its_reader_and_has_three_pages_at_most(club):
    ana = club.guest()
    message = await solo.start(ana, "mouches", computers=4, rounds="6")
    await solo.play_out(ana, message)
    page = (await ana.press("Review", message)).screen
    assert "Your game\nYou came" in page.text
    assert page.line("Page 1 of")[-1] in "23"
