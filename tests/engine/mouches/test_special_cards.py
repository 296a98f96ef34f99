"""Rules 9 to 14: Baby Flies, Mireille and the Fly Spray."""

import pytest

from engine.mouches.actions import Bet, Pass, Spray, Whistle
from engine.mouches.cards import Card
from engine.mouches.game import GAME
from engine.mouches.moves import plays
from engine.mouches.rounds import Fist, Player
from engine.mouches.state import Phase
from tests.support.mouches.positions import FRESH, flies, move, playing, position, with_mireille

SPRAYER = Player(5, charges=2)


def mireille_bet(calls, owner=None, second=FRESH):
    """Seat 0 bets two flies and Mireille, seat 1 bets one fly: four in all."""
    state = position(Card.EGG, Card.COW, players=[owner or with_mireille(), second, FRESH])
    return playing(state, (Bet(2, True), 1, 0), calls)


def spraying(state, *targets):
    return move(state, state.awaited[0], Spray(frozenset(targets)))


def test_rule_9_baby_flies_go_down_the_ranking_one_fewer_each_time():
    state = playing(position(Card.BABIES), (3, 3, 3), (1, 8, 5))
    assert state.rounds[0].babies == (1, 3, 2)
    assert (flies(state), state.reserve) == ([3, 5, 4], 3)


def test_rule_9_baby_flies_come_after_the_exact_calls_and_stop_when_the_reserve_is_empty():
    state = playing(position(Card.BABIES), (5, 0, 0), (1, 5, 4))
    assert state.rounds[0].babies == (0, 3, 1)
    assert (flies(state), state.reserve) == ([0, 9, 6], 0)


def test_rule_10_mireille_joins_the_winners_flies_with_two_whistles():
    state = playing(position(Card.MIREILLE), (0, 0, 0), (2, 1, 2))
    assert state.players == (FRESH, with_mireille(5, whistles=2), FRESH)
    assert Bet(5, mireille=True) in plays(GAME.view(state, 1))


def test_rule_10_mireille_counts_as_one():
    assert move(mireille_bet((4, 3, 3)), 0, Pass()).rounds[0].total == 4


def test_mireille_can_be_bet_alone_by_a_player_with_no_other_fly():
    state = playing(position(Card.MIREILLE, Card.EGG), (5, 0, 0), (4, 0, 0))
    assert plays(GAME.view(state, 0)) == [Bet(0), Bet(0, mireille=True)]
    state = move(playing(state, (Bet(0, True), 0, 0), (1, 0, 0)), 0, Pass())
    assert (state.rounds[1].total, state.rounds[1].winner) == (1, 0)
    assert state.players[0] == with_mireille(1, points=2)


def test_rule_11_a_whistle_brings_her_back_and_drops_the_total_by_one():
    state = move(mireille_bet((9, 4, 3)), 0, Whistle())
    result = state.rounds[0]
    assert (result.total, result.winner, result.mireille_fate) == (3, 2, "whistled")
    assert state.players[0] == with_mireille(3, whistles=1)


def test_rule_11_there_is_no_whistling_unless_she_is_in_a_fist():
    state = position(Card.EGG, players=[with_mireille(), FRESH, FRESH])
    state = playing(state, (2, 1, 0), (9, 3, 3))
    assert (state.turn, state.players[0]) == (2, with_mireille(3))


def test_rule_11_she_is_whistled_twice_a_game_and_can_still_be_bet_after_that():
    state = position(Card.EGG, Card.JAM, Card.COW, players=[with_mireille(), FRESH])
    for _ in range(2):
        state = move(playing(state, (Bet(0, True), 0), (5, 1)), 0, Whistle())
    state = playing(state, (Bet(0, True), 0), (1, 5))
    assert (state.turn, state.rounds[2].total) == (4, 1)
    assert state.players[0].mireille


@pytest.mark.parametrize("whistles", [2, 0])
@pytest.mark.parametrize(("calls", "fate"), [((9, 4, 4), "lost"), ((5, 9, 9), "returned")])
def test_rule_12_unwhistled_she_returns_only_if_her_owner_wins(calls, fate, whistles):
    state = mireille_bet(calls, with_mireille(whistles=whistles))
    if whistles:
        state = move(state, 0, Pass())
    assert state.rounds[0].mireille_fate == fate
    kept = with_mireille(3, whistles, points=2)
    assert state.players[0] == (kept if fate == "returned" else Player(3))


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_rule_13_the_spray_has_one_charge_fewer_than_there_are_players(seats):
    state = playing(position(Card.SPRAY, players=[FRESH] * seats), [0] * seats, [0] * seats)
    assert [player.charges for player in state.players] == [seats - 1] + [0] * (seats - 1)


def test_rule_13_each_opponent_sprayed_costs_a_charge_and_passing_costs_none():
    state = playing(position(Card.EGG, players=[SPRAYER, FRESH, FRESH]), (1, 2, 3), (1, 1, 1))
    assert move(state, 0, Pass()).players[0].charges == 2
    assert spraying(state, 2).players[0].charges == 1
    assert spraying(state, 1, 2).players[0].charges == 0


def test_rule_13_an_empty_spray_is_not_asked_about():
    state = position(Card.EGG, Card.COW, players=[SPRAYER, FRESH, FRESH])
    state = spraying(playing(state, (0, 0, 0), (1, 1, 1)), 1, 2)
    assert playing(state, (0, 0, 0), (1, 1, 1)).turn == 3


def test_rule_14_a_sprayed_fist_is_not_counted_goes_to_the_reserve_and_is_shown():
    state = playing(position(Card.EGG, players=[SPRAYER, FRESH, FRESH]), (1, 2, 3), (6, 4, 2))
    state = spraying(state, 2)
    result = GAME.view(state, None).rounds[0]
    assert (result.total, result.winner, result.sprayed, result.fists[2]) == (3, 1, (2,), Fist(3))
    assert (flies(state), state.reserve) == ([4, 3, 2], 6)


def test_rule_14_sprayed_mireille_cannot_be_whistled_and_is_gone_even_if_her_owner_wins():
    state = spraying(mireille_bet((1, 4, 4), second=SPRAYER), 0)
    result = state.rounds[0]
    assert (result.total, result.winner, result.mireille_fate) == (1, 0, "sprayed")
    assert state.players[0] == Player(4, points=2)


def test_rule_14_mireille_is_never_handed_out_again():
    state = position(Card.EGG, Card.BABIES, players=[with_mireille(), SPRAYER, FRESH])
    state = spraying(playing(state, (Bet(0, True), 0, 0), (1, 1, 1)), 0)
    state = move(playing(state, (0, 0, 0), (0, 0, 0)), 1, Pass())
    assert [player.held for player in state.players] == [5, 5, 5]


def test_the_spray_spares_mireille_when_she_stays_at_home():
    state = position(Card.EGG, players=[with_mireille(), SPRAYER, FRESH])
    assert spraying(playing(state, (1, 0, 0), (9, 1, 1)), 0).players[0] == with_mireille(4)


def test_one_player_with_both_special_cards_sprays_and_then_whistles():
    state = spraying(mireille_bet((2, 4, 3), with_mireille(charges=2)), 1)
    assert (state.phase, state.awaited) == (Phase.WHISTLE, (0,))
    state = move(state, 0, Whistle())
    assert state.rounds[0].total == 2
    assert state.players[0] == with_mireille(4, whistles=1, charges=1, points=2)


@pytest.mark.parametrize(
    ("card", "winners"), [(Card.BABIES, (1,)), (Card.MIREILLE, (1,)), (Card.SPRAY, (0, 1, 2))]
)
def test_a_special_card_in_the_last_round_still_counts_for_the_flies_it_brings(card, winners):
    state = playing(position(card, last=True), (2, 2, 2), (0, 5, 0))
    assert state.outcome.winners == winners
