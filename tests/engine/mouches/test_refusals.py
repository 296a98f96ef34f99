"""A move that cannot be made gets the reason that helps most."""

import pytest

from engine.game import Refusal
from engine.mouches.actions import Bet, Call, Give, Pass, Spray, Whistle
from engine.mouches.cards import Card
from engine.mouches.game import GAME
from engine.mouches.rounds import Player
from tests.support.mouches.positions import FRESH, betting, move, playing, position, with_mireille

OPENING = position(Card.EGG, Card.SPIDER, players=[with_mireille(), Player(5, charges=1), FRESH])
# In round 2, seat 2 has no fly left and seat 1 calls first.
BETTING = move(playing(OPENING, (1, 0, 5), (1, 1, 1)), 1, Pass())
CALLING = move(betting(BETTING, Bet(1, True), 2), 1, Call(7))
SPRAYING = move(move(CALLING, 2, Call(9)), 0, Call(4))
WHISTLING = move(SPRAYING, 1, Pass())
GIVING = move(WHISTLING, 0, Pass())
RACING = move(betting(position(Card.EGG, race=True), 0, 0, 0), 2, Call(3))
NO_WHISTLE = position(Card.EGG, players=[with_mireille(whistles=0), FRESH])


def spray(*targets):
    return Spray(frozenset(targets))


@pytest.mark.parametrize(
    ("state", "seat", "action", "reason", "details"),
    [
        (BETTING, 0, Bet(-1), "bet-out-of-range", {"most": 4}),
        (BETTING, 0, Bet(5), "bet-out-of-range", {"most": 4}),
        (BETTING, 1, Bet(1, True), "no-mireille", {}),
        (BETTING, 2, Bet(0), "nothing-to-bet", {}),
        (CALLING, 0, Bet(0), "bets-closed", {}),
        (BETTING, 1, Call(0), "calls-not-open", {}),
        (CALLING, 0, Call(0), "not-your-turn", {}),
        (CALLING, 2, Call(-1), "call-out-of-range", {"most": 10}),
        (CALLING, 2, Call(11), "call-out-of-range", {"most": 10}),
        (CALLING, 1, Call(0), "already-called", {"total": 7}),
        (RACING, 2, Call(3), "already-called", {"total": 3}),
        (SPRAYING, 1, Call(0), "already-called", {"total": 7}),
        (GIVING, 0, Call(0), "already-called", {"total": 4}),
        (SPRAYING, 0, spray(1), "no-spray", {}),
        (CALLING, 1, spray(0), "not-time-to-spray", {}),
        (WHISTLING, 1, spray(0), "not-time-to-spray", {}),
        (SPRAYING, 1, spray(), "spray-nobody", {}),
        (SPRAYING, 1, spray(1), "spray-self", {}),
        (SPRAYING, 1, spray(3), "no-such-seat", {"seats": 3}),
        (SPRAYING, 1, spray(0, 2), "too-few-charges", {"charges": 1}),
        (WHISTLING, 1, Whistle(), "no-mireille", {}),
        (SPRAYING, 0, Whistle(), "not-time-to-whistle", {}),
        (NO_WHISTLE, 0, Whistle(), "no-whistle-left", {}),
        (SPRAYING, 0, Pass(), "nothing-to-pass", {}),
        (GIVING, 0, Pass(), "nothing-to-pass", {}),
        (GIVING, 1, Give(0), "nothing-to-give", {}),
        (GIVING, 0, Give(0), "give-self", {}),
        (GIVING, 0, Give(-1), "no-such-seat", {"seats": 3}),
        (GAME.abandon(BETTING), 0, Bet(0), "game-over", {}),
    ],
)
def test_a_refusal_says_why(state, seat, action, reason, details):
    with pytest.raises(Refusal) as refused:
        move(state, seat, action)
    assert (refused.value.reason, refused.value.details) == (reason, details)
