"""Swarm, the original rules and the short deck."""

import pytest
from msgspec import json
from msgspec.structs import replace

from engine.chance import Chance
from engine.game import Refusal
from engine.mouches.actions import Action, Bet, Call
from engine.mouches.cards import DANGERS, SPECIALS, TREATS, Card
from engine.mouches.computers.minds import with_stocks_counted
from engine.mouches.count import shortfalls
from engine.mouches.game import GAME
from engine.mouches.rounds import Player
from engine.mouches.state import Phase, State
from simulation.mouches import MOST_EMPTY_IN_SWARM, empty_fists, played_out
from tests.support.mouches.positions import (
    FRESH,
    betting,
    flies,
    move,
    playing,
    position,
    with_mireille,
)


def dealt(seed=0, **options):
    return GAME.start(options, [""] * 3, Chance(bytes([seed])))


def short(state):
    return shortfalls(state.house, state.rounds[-1])


def test_the_defaults_are_the_standard_game_of_twelve_rounds_in_turns():
    defaults = {name: values[0] for name, values in GAME.options.items()}
    state = dealt(**defaults)
    assert state == dealt() == dealt(calls="turns")
    assert (state.rules, len(state.deck), state.race) == ("standard", 12, False)


def test_what_was_stored_before_there_were_house_rules_is_the_standard_game():
    stored = json.decode(json.encode(dealt()))
    del stored["rules"], stored["remarks"]
    assert json.decode(json.encode(stored), type=State) == dealt()
    assert json.decode('{"type":"bet","flies":2,"mireille":false}', type=Action) == Bet(2)


def test_swarm_gives_three_flies_to_whoever_has_none_left_and_one_more_for_an_exact_call():
    players = (Player(2), Player(1), with_mireille(0), FRESH)
    state = position(Card.EGG, players=players, rules="swarm")
    state = playing(state, (2, 0, 0, 1), (3, 9, 9, 9))
    assert state.rounds[0].refills == (3, 0, 3, 0)
    assert (flies(state), short(state)) == ([4, 1, 3, 4], {})


def test_swarm_refills_the_closest_call_first_and_the_others_once_the_reserve_can():
    players = (Player(2), Player(2), Player(11))
    state = playing(
        position(Card.EGG, Card.COW, players=players, rules="swarm"), (2, 2, 0), (9, 4, 0)
    )
    assert (flies(state), short(state)) == ([1, 3, 11], {0: 2, 1: 1})
    state = replace(
        state,
        players=(Player(0), Player(4), Player(11)),
        fists=position(players=(Player(0), FRESH, FRESH)).fists,
    )
    assert flies(playing(state, (0, 0, 3), (9, 9, 9))) == [3, 4, 8]


def test_swarm_keeps_most_late_fists_full_where_the_standard_game_empties_them():
    swarm, standard = (
        empty_fists({"rules": it}, "normal", 6, "test") for it in ("swarm", "standard")
    )
    assert swarm <= MOST_EMPTY_IN_SWARM < standard


def test_original_gives_no_fly_back_for_an_exact_call_but_still_hatches_babies():
    state = playing(position(Card.EGG, Card.BABIES, rules="original"), (2, 2, 2), (6, 6, 1))
    assert (flies(state), short(state)) == ([3, 3, 3], {})
    assert flies(playing(state, (0, 0, 0), (0, 1, 2))) == [6, 5, 4]


def test_original_asks_someone_with_no_flies_to_bet_and_keeps_the_highest_call():
    state = playing(position(Card.EGG, Card.COW, rules="original"), (5, 5, 0), (1, 2, 3))
    assert (state.phase, state.awaited) == (Phase.BET, (0, 1, 2))
    with pytest.raises(Refusal):
        move(state, 0, Bet(1))
    state = betting(state, 0, 0, 0)
    assert GAME.view(state, None).highest_call == 16
    assert move(state, 1, Call(16)).calls


def test_original_shows_a_stock_to_its_owner_alone_until_the_end():
    state = playing(position(Card.EGG, Card.COW, rules="original"), (1, 2, 3), (1, 2, 3))
    view = GAME.view(state, 1)
    assert (flies(view), flies(view.rounds[0]), view.reserve) == ([0, 3, 0], [0, 5, 0], None)
    assert [view.sees_stock(seat) for seat in state.seats] == [False, True, False]
    assert flies(GAME.view(GAME.abandon(state), None)) == [4, 3, 2]


def test_a_call_made_by_the_clock_says_nothing_of_hidden_stocks():
    state = betting(
        position(Card.EGG, players=(FRESH, Player(0), Player(9)), rules="original"), 2, 0, 0
    )
    assert GAME.safe_action(GAME.view(state, 0)) == Call(2 + 2)


def test_computers_count_hidden_stocks_from_the_fists_that_have_opened():
    ended = played_out({"rules": "original"}, "easy", Chance(b"count"))
    counted = with_stocks_counted(GAME.view(replace(ended, outcome=None), 0))
    assert (counted.players, counted.rounds) == (ended.players, ended.rounds)


def test_a_short_deck_has_every_kind_of_card_and_ends_on_a_treat():
    decks = {dealt(seed, rounds="6").deck for seed in range(100)}
    assert set().union(*decks) == set(Card)
    for deck in decks:
        assert [len(set(deck) & set(kind)) for kind in (TREATS, DANGERS, SPECIALS)] == [3, 2, 1]
        assert deck[-1] in TREATS


def test_a_short_game_ends_after_six_rounds():
    assert GAME.view(dealt(rounds="6"), None).last_turn == 6
    assert len(played_out({"rounds": "6"}, "easy", Chance(b"short")).rounds) == 6
