"""What each mind does where the right move is plain. Their strength is measured in benchmarks/."""

import pytest

from engine.chance import Chance
from engine.mouches.actions import Bet, Call, Give, Pass, Spray, Whistle
from engine.mouches.cards import Card
from engine.mouches.computers.forecast import COUNT, grouped, sampled, share
from engine.mouches.game import GAME
from engine.mouches.rounds import Player
from tests.support.mouches.positions import (
    FRESH,
    betting,
    calling,
    move,
    playing,
    position,
    taken_by,
    with_mireille,
)

TREATS = (Card.SWEAT, Card.EGG, Card.JAM, Card.COW, Card.CAMEMBERT, Card.COWPAT)
BROKE = Player(0)


def thought(state, seat, mind, seed=0):
    return GAME.think(GAME.view(state, seat), mind, Chance(bytes([seed])))


def thoughts(state, seat, mind):
    return [thought(state, seat, mind, seed) for seed in range(20)]


def test_easy_never_calls_a_total_that_its_own_fist_rules_out():
    state = betting(position(Card.EGG, players=[FRESH, Player(1)]), 4, 0)
    assert set(thoughts(state, 0, "easy")) == {Call(4), Call(5)}


@pytest.mark.parametrize("mind", ["normal", "expert", "stand_in"])
def test_whoever_holds_the_only_flies_calls_their_own_fist(mind):
    state = betting(position(Card.EGG, players=[FRESH, BROKE, BROKE]), 3)
    assert thought(state, 0, mind) == Call(3)


@pytest.mark.parametrize("mind", ["normal", "expert"])
def test_high_calls_are_read_as_full_fists(mind):
    state = betting(position(Card.EGG), 0, 0, 1)
    after_low, after_high = (thought(calling(state, *said), 2, mind) for said in ((1, 2), (8, 11)))
    assert after_high.total > after_low.total + 3


@pytest.mark.parametrize("mind", ["normal", "expert"])
def test_a_call_already_made_is_not_repeated_as_it_would_lose_the_tie(mind):
    state = calling(betting(position(Card.EGG), 0, 0, 1), 4, 4)
    assert thought(state, 2, mind) != Call(4)


def test_the_expert_learns_that_a_rival_never_bets_and_normal_does_not():
    state = position(*TREATS, Card.SPIDER, players=[FRESH] * 2)
    state = betting(taken_by(state, 0, 1, 0, 1, 0, 1), 0, 0)
    assert thought(state, 0, "expert") == Call(0)
    assert thought(state, 0, "normal").total > 0


def test_the_expert_learns_how_a_rival_calls_and_so_reads_their_fist():
    state = position(*TREATS, players=[Player(5), Player(9)])
    for fist in (0, 2, 0, 1, 0):
        # Seat 1 adds half of seat 0's flies to its own fist, and is never exact.
        state = playing(state, (0, fist), (9, fist + 2))
    assert thought(move(betting(state, 0, 4), 1, Call(6)), 0, "expert") == Call(4)


def test_the_expert_saves_its_flies_on_a_small_card_and_spends_them_on_the_last():
    def spent(state):
        return sum(bet.flies for bet in thoughts(state, 2, "expert")) / 20

    players = [BROKE, BROKE, FRESH]
    assert spent(position(Card.SWEAT, players=players)) + 1 < spent(
        position(Card.COWPAT, players=players, last=True)
    )


def test_the_expert_does_not_always_make_the_same_bet():
    assert len(set(thoughts(position(Card.COWPAT, last=True), 1, "expert"))) > 1


@pytest.mark.parametrize("mind", ["normal", "expert"])
def test_the_spray_is_used_when_it_makes_sure_of_a_big_card(mind):
    state = position(Card.COWPAT, players=[Player(5, charges=1), FRESH])
    assert thought(playing(state, (1, 0), (1, 5)), 0, mind) == Spray(frozenset({1}))


@pytest.mark.parametrize("mind", ["easy", "normal", "expert"])
def test_the_spray_is_not_wasted_on_an_empty_hand(mind):
    state = position(Card.COWPAT, players=[Player(5, charges=1), BROKE])
    assert set(thoughts(playing(state, (1, 0), (1, 0)), 0, mind)) == {Pass()}


def test_the_expert_calls_its_own_fist_when_it_means_to_spray_the_rest():
    state = position(Card.COWPAT, players=[Player(5, charges=2), FRESH, FRESH], last=True)
    assert thought(betting(state, 2, 0, 0), 0, "expert") == Call(2)


@pytest.mark.parametrize("mind", ["normal", "expert"])
@pytest.mark.parametrize(
    ("calls", "best"), [((2, 1), Pass()), ((1, 2), Whistle()), ((9, 2), Whistle())]
)
def test_mireille_is_whistled_unless_she_wins_the_round(mind, calls, best):
    state = position(Card.EGG, players=[with_mireille(), FRESH])
    assert thought(playing(state, (Bet(1, True), 0), calls), 0, mind) == best


def test_the_expert_gives_a_danger_card_to_whoever_is_likeliest_to_win():
    players = [FRESH, Player(0, points=3), Player(9, points=2)]
    assert thought(taken_by(position(Card.SPIDER, players=players), 0), 0, "expert") == Give(2)
    last_round = position(Card.SPIDER, players=players, last=True)
    assert thought(taken_by(last_round, 0), 0, "expert") == Give(1)


def test_a_stand_in_spends_no_special_card():
    state = position(Card.COWPAT, players=[with_mireille(charges=1), FRESH])
    assert not any(bet.mireille for bet in thoughts(state, 0, "stand_in"))
    state = playing(state, (Bet(1, True), 3), (1, 5))
    for _ in ("spray", "whistle"):
        assert set(thoughts(state, 0, "stand_in")) == {Pass()}
        state = move(state, 0, Pass())


def test_worlds_follow_the_odds_and_keep_rivals_independent():
    odds = {"none": 6, "some": 3, "all": 1}
    rivals = [grouped(sampled(odds, rival)) for rival in range(4)]
    for index, one in enumerate(rivals):
        assert share(one["some"]) == pytest.approx(0.3, abs=1 / COUNT)
        for other in rivals[:index]:
            assert share(one["none"] & other["some"]) == pytest.approx(0.18, abs=0.02)
