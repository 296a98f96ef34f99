"""Claims and taunts: when they may be made, what they leave alone, and computers' use of them."""

from collections import Counter

import pytest
from msgspec.structs import replace

from engine.chance import Chance
from engine.game import Refusal
from engine.mouches.actions import Bet, Call, Claim, Pass, Spray, Taunt, Whistle
from engine.mouches.analysis import best_lie
from engine.mouches.cards import Card
from engine.mouches.computers.minds import remark
from engine.mouches.game import GAME
from engine.mouches.rounds import Player, Remark
from tests.support.mouches.positions import (
    FRESH,
    betting,
    calling,
    move,
    playing,
    position,
    with_mireille,
)

OPENING = position(Card.EGG, Card.COW, players=(with_mireille(), Player(5, charges=1), Player(0)))
BETTING = move(OPENING, 0, Bet(1, True))
CALLING = betting(BETTING, None, 2)
SPRAYING = calling(CALLING, 1, 2, 3)
WHISTLING = move(SPRAYING, 1, Pass())


@pytest.mark.parametrize("state", [BETTING, CALLING, SPRAYING], ids=lambda state: state.phase)
@pytest.mark.parametrize(("seat", "talk"), [(0, Claim(6)), (2, Taunt("buzz"))])
def test_talk_is_public_and_changes_nothing_else(state, seat, talk):
    after = move(state, seat, talk)
    for viewer in (None, 0, 1, 2):
        assert GAME.view(after, viewer) == replace(
            GAME.view(state, viewer), remarks=(Remark(seat, talk),)
        )


@pytest.mark.parametrize(
    ("state", "seat", "talk", "reason"),
    [
        (BETTING, 1, Claim(1), "talk-too-early"),
        (WHISTLING, 1, Taunt("mine"), "talk-too-late"),
        (move(BETTING, 0, Claim(1)), 0, Taunt("mine"), "already-talked"),
        (move(BETTING, 0, Taunt("mine")), 0, Bet(2, talk=Claim(2)), "already-talked"),
        (CALLING, 0, Claim(7), "claim-out-of-range"),
        (CALLING, 0, Claim(-1), "claim-out-of-range"),
    ],
)
def test_a_player_has_one_say_between_their_bet_and_the_open_fists(state, seat, talk, reason):
    with pytest.raises(Refusal, match=reason):
        move(state, seat, talk)


def test_a_claim_is_judged_by_the_final_fist_whatever_is_then_sprayed_or_whistled():
    state = move(move(move(BETTING, 0, Claim(3)), 0, Bet(2, True)), 1, Bet(1, talk=Claim(2)))
    state = move(move(calling(state, 1, 2, 3), 1, Spray(frozenset({2}))), 0, Whistle())
    assert (state.rounds[0].claims, state.rounds[0].liars) == ({0: 3, 1: 2}, (1,))
    assert move(move(state, 0, Bet(0)), 0, Claim(0)).remarks == (Remark(0, Claim(0)),)


def test_the_best_lie_is_the_biggest_of_those_that_took_their_card():
    def lying(fist, claim):
        return Bet(fist, talk=Claim(claim))

    state = position(Card.EGG, Card.COW, Card.JAM)
    assert best_lie(GAME.view(playing(state, (lying(1, 1), 0, 0), (1, 2, 3)), None)) is None
    state = playing(state, (lying(1, 0), lying(0, 5), 0), (1, 2, 3))
    state = playing(state, (0, 0, lying(3, 1)), (0, 1, 3))
    lie = best_lie(GAME.view(state, None))
    assert (lie.round.number, lie.seat, lie.fist, lie.pretended) == (2, 2, 3, 1)


def remarks(mind, bet):
    view = GAME.view(position(Card.EGG), 0)
    return [remark(view, bet, mind, Chance(b"talk").fork(seed)) for seed in range(400)]


def test_computers_talk_sparingly_experts_mostly_lie_and_easy_never_does():
    def tally(mind):
        said = remarks(mind, Bet(2))
        return Counter(it.flies == 2 if isinstance(it, Claim) else it and "taunt" for it in said)

    easy, expert = tally("easy"), tally("expert")
    assert 300 < easy[None] == expert[None] < 360
    assert easy[False] == 0 < easy["taunt"] < easy[True]
    assert expert[False] > expert[True] > 0
    assert tally("stand_in") == {None: 400}


def test_whether_a_computer_talks_says_nothing_of_its_fist():
    assert [*map(type, remarks("expert", Bet(0)))] == [*map(type, remarks("expert", Bet(5)))]


def test_normal_is_swayed_by_a_claim_and_the_expert_learns_who_lies():
    def call(state, mind, claim):
        state = betting(state, 0, Bet(0, talk=Claim(claim)))
        return GAME.think(GAME.view(state, 0), mind, Chance(b""))

    treats = (Card.SWEAT, Card.EGG, Card.JAM, Card.CAMEMBERT, Card.COWPAT)
    honest = liar = position(*treats, players=(FRESH, Player(12)), race=True)
    assert call(honest, "normal", 0).total < call(honest, "normal", 3).total
    for fist in (0, 1, 2, 0):
        honest = playing(honest, (0, Bet(fist, talk=Claim(fist))), (9, 9))
        liar = playing(liar, (0, Bet(fist, talk=Claim(4))), (9, 9))
    assert call(honest, "expert", 4) == Call(4) != call(liar, "expert", 4)
