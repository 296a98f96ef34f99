"""Rules 1 to 8 and 15: a round, the cards that score, and the end."""

import pytest

from engine.chance import Chance
from engine.game import Outcome
from engine.mouches.actions import Bet, Call, Give, Pass, Spray, Whistle
from engine.mouches.cards import Card
from engine.mouches.game import GAME
from engine.mouches.moves import plays
from engine.mouches.rounds import Fist, Player
from engine.mouches.state import Phase
from tests.support.mouches.positions import (
    FRESH,
    betting,
    calling,
    flies,
    move,
    playing,
    points,
    position,
    with_mireille,
)


def dealt(seats, seed):
    return GAME.start({"calls": "turns"}, [""] * seats, Chance(bytes([seed])))


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_rule_1_players_start_with_five_flies_and_the_reserve_with_none(seats):
    assert seats in GAME.seats
    assert flies(dealt(seats, 0)) == [5] * seats
    assert dealt(seats, 0).reserve == 0


def test_rule_1_the_cards_are_shuffled_and_each_round_turns_one_up():
    assert len({dealt(2, seed).deck for seed in range(20)}) == 20
    state, seen = dealt(2, 0), []
    while not state.outcome:
        seen.append(state.card)
        state = playing(state, (0, 0), (0, 0))
        if state.phase is Phase.SPRAY:
            state = move(state, state.awaited[0], Pass())
    assert len(seen) == 12
    assert set(seen) == set(Card)


def test_rule_2_a_bet_can_be_changed_until_the_last_one_is_in():
    state = move(move(position(Card.EGG), 0, Bet(5)), 1, Bet(1))
    state = move(state, 0, Bet(2))
    assert state.awaited == (2,)
    state = move(state, 2, Bet(0))
    assert state.fists == (Fist(2), Fist(1), Fist(0))
    assert state.phase is Phase.CALL


def test_rule_2_the_same_bet_twice_has_one_effect():
    state = move(position(Card.EGG), 0, Bet(2))
    assert move(state, 0, Bet(2)) == state


def test_rule_2_a_player_with_nothing_to_bet_is_not_asked_and_still_calls():
    state = playing(position(Card.EGG, Card.COW), (0, 5, 0), (1, 1, 1))
    assert state.awaited == (0, 2)
    state = playing(state, (1, None, 1), (0, 2, 0))
    assert state.rounds[-1].fists[1] == Fist(0)
    assert state.rounds[-1].winner == 1


def test_with_everyone_out_of_flies_a_round_opens_on_its_calls_and_the_first_takes_it():
    state = playing(position(Card.EGG, Card.COW), (5, 5, 5), (1, 1, 1))
    assert (state.turn, state.phase) == (2, Phase.CALL)
    assert plays(GAME.view(state, 1)) == [Call(0)]
    state = calling(state, 0, 0, 0)
    assert state.rounds[-1].winner == 1
    assert flies(state) == [1, 1, 1]


def test_rule_3_equal_calls_are_allowed_and_public():
    state = calling(betting(position(Card.EGG), 1, 1, 1), 4, 4)
    assert [(call.seat, call.total) for call in GAME.view(state, None).calls] == [(0, 4), (1, 4)]


def test_rule_3_a_call_has_27_possible_values_with_five_players_and_mireille():
    state = betting(position(Card.EGG, players=[with_mireille(), *[FRESH] * 4]), 0, 0, 0, 0, 0)
    assert plays(GAME.view(state, 0)) == [Call(total) for total in range(27)]


def test_rule_4_calls_go_in_seat_order_and_the_first_caller_moves_on_each_round():
    state = position(Card.EGG, Card.JAM, Card.COW, Card.SWEAT)
    for _ in range(4):
        state = playing(state, (0, 0, 0), (1, 1, 1))
    orders = [[call.seat for call in past.calls] for past in state.rounds]
    assert orders == [[0, 1, 2], [1, 2, 0], [2, 0, 1], [0, 1, 2]]


def test_rule_4_the_first_caller_is_drawn_by_lot():
    assert {dealt(4, seed).call_order[0] for seed in range(30)} == {0, 1, 2, 3}


def test_rule_4_in_a_race_all_may_call_at_once_and_the_order_of_arrival_is_kept():
    state = betting(position(Card.EGG, race=True), 1, 1, 1)
    assert state.awaited == (0, 1, 2)
    for seat in (2, 0, 1):
        state = move(state, seat, Call(3))
    assert state.rounds[0].ranking == (2, 0, 1)


def test_rule_5_the_spray_comes_before_the_fists_open_and_the_whistle_after():
    players = [with_mireille(), Player(5, charges=2), FRESH]
    state = playing(position(Card.EGG, players=players), (Bet(1, True), 2, 3), (3, 4, 7))
    assert (state.phase, state.awaited) == (Phase.SPRAY, (1,))
    assert GAME.view(state, None).fists == (None, None, None)
    state = move(state, 1, Spray(frozenset({2})))
    assert (state.phase, state.awaited) == (Phase.WHISTLE, (0,))
    assert GAME.view(state, None).fists == (Fist(1, True), Fist(2), None)
    assert move(state, 0, Whistle()).rounds[0].total == 3


@pytest.mark.parametrize(
    ("calls", "ranking", "tie_broken"),
    [
        ((9, 0, 4), (2, 1, 0), False),
        ((9, 4, 2), (1, 2, 0), True),
        ((3, 3, 3), (0, 1, 2), True),
        ((5, 1, 3), (2, 0, 1), False),
    ],
)
def test_rule_6_the_closest_call_wins_and_of_equals_the_earlier(calls, ranking, tie_broken):
    result = playing(position(Card.EGG), (1, 2, 0), calls).rounds[0]
    assert (result.total, result.ranking, result.tie_broken) == (3, ranking, tie_broken)


def test_rule_7_every_fly_bet_goes_to_the_reserve_and_an_exact_call_takes_one_back():
    state = playing(position(Card.EGG), (3, 1, 0), (4, 5, 4))
    assert (flies(state), state.reserve) == ([3, 4, 6], 2)


def test_rule_7_a_winner_who_is_not_exact_takes_nothing_back():
    assert flies(playing(position(Card.EGG), (3, 1, 0), (5, 9, 9))) == [2, 4, 5]


def test_rule_7_flies_are_taken_back_in_the_order_of_the_calls_while_the_reserve_lasts():
    state = betting(position(Card.EGG, race=True), 2, 0, 0)
    for seat in (2, 1, 0):
        state = move(state, seat, Call(2))
    assert state.rounds[0].refunded == (2, 1)
    assert (flies(state), state.reserve) == ([3, 6, 6], 0)


def test_an_empty_reserve_gives_nothing_back():
    state = playing(position(Card.BABIES), (0, 0, 0), (0, 0, 0))
    assert (flies(state), state.reserve) == ([5, 5, 5], 0)


def test_rule_8_flies_held_are_public_and_move_only_at_the_count():
    state = calling(betting(position(Card.EGG), 3, 1, 0), 9, 9)
    assert (flies(GAME.view(state, None)), GAME.view(state, None).reserve) == ([5, 5, 5], 0)
    state = move(state, 2, Call(9))
    assert (flies(GAME.view(state, None)), GAME.view(state, None).reserve) == ([2, 4, 5], 4)


@pytest.mark.parametrize(
    ("card", "worth"),
    {"sweat": 1, "egg": 2, "jam": 2, "camembert": 3, "cow": 3, "cowpat": 4}.items(),
)
def test_a_tasty_card_scores_for_its_winner(card, worth):
    assert points(playing(position(Card(card)), (0, 0, 0), (1, 0, 1))) == [0, worth, 0]


@pytest.mark.parametrize("card", [Card.BABIES, Card.MIREILLE, Card.SPRAY])
def test_a_special_card_scores_nothing(card):
    assert points(playing(position(card), (0, 0, 0), (1, 0, 1))) == [0, 0, 0]


@pytest.mark.parametrize(("card", "worth"), {"swatter": -1, "flypaper": -2, "spider": -3}.items())
def test_a_danger_card_goes_to_the_opponent_whom_its_winner_chooses(card, worth):
    state = playing(position(Card(card)), (0, 0, 0), (1, 0, 1))
    assert (state.turn, state.awaited) == (1, (1,))
    assert plays(GAME.view(state, 1)) == [Give(0), Give(2)]
    state = move(state, 1, Give(2))
    assert (state.turn, points(state), state.rounds[0].victim) == (2, [0, 0, worth], 2)


def test_with_a_single_opponent_a_danger_card_is_placed_without_asking():
    state = playing(position(Card.SPIDER, players=[FRESH] * 2), (0, 0), (1, 0))
    assert (state.turn, points(state)) == (2, [-3, 0])


def test_a_danger_card_in_the_last_round_is_placed_before_the_game_ends():
    players = [Player(5, points=4), Player(5, points=2), FRESH]
    state = playing(position(Card.SPIDER, players=players, last=True), (0, 0, 0), (1, 0, 1))
    assert state.outcome is None
    assert move(state, 1, Give(0)).outcome == Outcome((1,), (2, 1, 3))


@pytest.mark.parametrize(
    ("players", "outcome"),
    [
        ([FRESH, Player(0, points=3), Player(5, points=2)], Outcome((1,), (3, 1, 2))),
        ([FRESH, Player(1, points=3), Player(2, points=3)], Outcome((2,), (3, 2, 1))),
        ([FRESH, with_mireille(2, points=3), Player(2, points=3)], Outcome((1,), (3, 1, 2))),
        ([FRESH, with_mireille(1, points=3), Player(2, points=3)], Outcome((1, 2), (3, 1, 1))),
    ],
    ids=["points", "then flies", "mireille included", "then shared"],
)
def test_rule_15_the_game_goes_to_the_most(players, outcome):
    state = playing(position(Card.SWEAT, players=players, last=True), (0, 0, 0), (1, 2, 2))
    assert state.outcome == outcome


def test_a_stopped_game_has_no_winner_and_a_finished_one_cannot_be_stopped():
    state = playing(position(Card.EGG, Card.COW, last=True), (0, 0, 0), (1, 0, 1))
    assert GAME.abandon(state).outcome == Outcome((), (2, 1, 2))
    finished = playing(state, (0, 0, 0), (0, 1, 1))
    assert GAME.abandon(finished).outcome.winners == (0,)
