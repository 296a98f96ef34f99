from collections import Counter

import pytest
from msgspec import ValidationError

from engine.cluedo.actions import End, Move
from engine.cluedo.game import GAME
from engine.cluedo.notebook import facts
from engine.cluedo.standard import CARDS, KINDS, ROOMS, SUSPECTS, WEAPONS
from tests.support.cluedo.positions import CHANCE, awaited, dealt, play


def test_rule_1_players_have_the_pawn_they_chose_and_all_six_are_on_the_board():
    view = GAME.view(GAME.start({}, ["moutarde", "violet"], CHANCE), None)
    assert view.characters == ("moutarde", "violet")
    assert set(view.pawns) == set(SUSPECTS)


@pytest.mark.parametrize(
    "characters", [["rose"], ["rose", "rose"], ["violet", "rose"], ["rose", "rope"]]
)
def test_rule_1_a_game_needs_two_to_six_different_suspects_in_order(characters):
    with pytest.raises(ValueError, match="2 to 6"):
        GAME.start({}, characters, CHANCE)


def test_an_unknown_mode_is_not_dealt():
    with pytest.raises(ValidationError):
        dealt(mode="turbo")


@pytest.mark.parametrize("players", GAME.seats)
def test_rule_2_one_card_of_each_kind_is_set_aside_and_the_rest_are_dealt(players):
    state = dealt(players)
    assert all(card in kind for card, kind in zip(state.envelope, KINDS, strict=True))
    assert sorted(sum(state.hands, state.envelope)) == sorted(CARDS)
    assert GAME.view(state, None).hand_sizes == tuple(map(len, state.hands))


@pytest.mark.parametrize("sizes", [[4, 4, 5, 5], [3, 3, 4, 4, 4]])
def test_rule_2_extra_cards_go_to_those_who_play_last(sizes):
    for seed in range(20):
        state = dealt(len(sizes), seed)
        first = awaited(state)
        assert [len(hand) for hand in state.hands[first:] + state.hands[:first]] == sizes


def test_rule_2_any_card_may_be_in_the_envelope():
    assert {card for seed in range(100) for card in dealt(seed=seed).envelope} == set(CARDS)


def test_rule_3_pawns_start_in_the_hall_and_weapons_in_six_different_rooms():
    for seed in range(10):
        state = dealt(seed=seed)
        assert set(state.pawns.values()) == {"hall"}
        assert set(state.weapons) == set(WEAPONS)
        assert len(set(state.weapons.values()) & set(ROOMS)) == 6


def test_rule_4_who_starts_is_drawn_by_lot():
    firsts = Counter(awaited(dealt(3, seed)) for seed in range(300))
    assert all(75 <= firsts[seat] <= 125 for seat in range(3))


def test_rule_4_play_goes_round_the_table():
    state = dealt(4, mode="quick")
    first = awaited(state)
    state = play(state, *[Move("study"), End()] * 4)
    assert [turn.player for turn in state.turns] == [(first + n) % 4 for n in range(5)]


def test_rule_5_a_notebook_starts_with_its_owners_cards_crossed_off():
    state = dealt()
    known = facts(GAME.view(state, 1))
    assert {card for card in CARDS if known.get((card, None)) is False} == set(state.hands[1])
    assert {card for card in CARDS if known[card, 1]} == set(state.hands[1])
