"""What each of Cluedo's computer players does."""

from typing import get_args

import pytest
from msgspec.structs import replace

from engine.chance import Chance
from engine.cluedo.actions import Accuse, End, Move, Passage, Roll, Show, Suggest
from engine.cluedo.deduction.position import position_of
from engine.cluedo.deduction.solver import solutions
from engine.cluedo.game import GAME
from engine.cluedo.standard import BOARD, ROOMS
from engine.game import Level
from tests.support.cluedo import flash
from tests.support.cluedo.positions import (
    CHANCE,
    ENVELOPE,
    HANDS,
    RIGHT,
    WRONG,
    awaited,
    dealt,
    play,
    position,
    suggested,
)
from tests.support.cluedo.specimen import twin
from tests.support.cluedo.thinking import after, asked, moves, sightings

LEVELS = get_args(Level)


@pytest.mark.parametrize("mode", ["classic", "quick"])
@pytest.mark.parametrize("players", [2, 3, 6])
@pytest.mark.parametrize("mind", LEVELS)
def test_computers_finish_a_game_blind_to_what_they_may_not_know(mind, players, mode):
    state, differed = dealt(players, players, mode=mode), 0
    while not state.outcome:
        assert len(state.turns) < 300
        seat, key = awaited(state), f"mind {state.question}".encode()
        action = GAME.think(GAME.view(state, seat), mind, Chance(key))
        if state.question % 7 == 0:
            other = twin(state, seat, CHANCE.fork(state.question))
            differed += (other.hands, other.envelope) != (state.hands, state.envelope)
            assert GAME.think(GAME.view(other, seat), mind, Chance(key)) == action
        state = play(state, action)
    assert differed
    assert state.outcome.winners
    assert mind == "expert" or not state.out


@pytest.mark.parametrize("mode", ["classic", "quick"])
def test_the_last_expert_left_plays_on_until_it_is_sure(mode):
    state = play(position(mode=mode), WRONG, WRONG)
    while not state.outcome:
        assert len(state.turns) < 60
        view = GAME.view(state, awaited(state))
        state = play(state, GAME.think(view, "expert", CHANCE.fork(state.question)))
    assert list(solutions(position_of(view))) == [ENVELOPE]


@pytest.mark.parametrize("mind", LEVELS)
def test_every_level_accuses_when_one_card_of_each_kind_is_left(mind):
    assert moves(after(*sightings()), mind) == {RIGHT}


@pytest.mark.parametrize("mind", LEVELS)
def test_every_level_accuses_when_nobody_refutes_cards_that_it_lacks(mind):
    assert moves(suggested(*ENVELOPE), mind) == {RIGHT}
    assert moves(suggested("rose", "revolver", "study"), mind) == {End()}


@pytest.mark.parametrize("mode", ["classic", "quick"])
def test_a_stand_in_that_knows_the_answer_plays_on_and_never_accuses(mode):
    state = after(*sightings(), mode=mode)
    for _ in range(60):
        (action,) = moves(state, "stand_in", tries=1)
        assert not isinstance(action, Accuse)
        state = play(state, action)
    assert any(turn.suggestion for turn in state.turns[-6:])


def test_easy_suggests_at_random_among_what_it_has_not_seen():
    state = after(*sightings("olive", "rope"), phase="suggest", rose="study")
    assert moves(state, "easy", tries=40) == {
        Suggest(suspect, weapon)
        for suspect in ("olive", "violet")
        for weapon in ("rope", "revolver")
    }


def test_easy_heads_for_the_nearest_room_that_is_not_crossed_off():
    state = after(mode="classic", dice=(1, 2))
    nearest = min(BOARD.distance("hall", room) for room in ROOMS if room not in HANDS[0])
    for move in moves(state, "easy"):
        assert move.to not in HANDS[0]
        assert BOARD.distance("hall", move.to) == nearest


@pytest.mark.parametrize("mind", LEVELS)
def test_a_passage_is_taken_to_a_room_in_doubt(mind):
    turns = sightings("conservatory")
    assert moves(after(*turns, mode="classic", rose="lounge"), mind) == {Passage()}
    assert moves(after(*turns, mode="classic", rose="hall"), mind) == {Roll()}


@pytest.mark.parametrize("mind", LEVELS)
def test_a_player_summoned_to_the_room_in_doubt_suggests_there(mind):
    state = replace(after(*sightings("library"), mode="classic", rose="study"), summoned=(0,))
    assert all(isinstance(move, Suggest) for move in moves(state, mind))


def test_normal_learns_from_a_card_shown_between_others_and_easy_does_not():
    state = after(*sightings("library"), asked(1, ("rose", "candlestick", "library")))
    assert moves(state, "normal") == {RIGHT}
    assert moves(state, "easy") == {Move("library"), Move("study")}


def test_the_expert_bluffs_with_its_own_cards_to_test_a_room():
    state = after(*sightings("library"), phase="suggest", rose="library")
    assert moves(state, "expert") <= {
        Suggest("rose", "candlestick"),
        Suggest("moutarde", "candlestick"),
    }


def test_the_expert_goes_to_a_room_that_can_teach_it_something():
    assert moves(after(*sightings("library")), "expert") <= {Move("library"), Move("study")}


@pytest.mark.parametrize("mind", ["normal", "expert", "stand_in"])
def test_a_card_that_the_suggester_has_seen_is_shown_again(mind):
    state = after(asked(0, ("violet", "rope", "study")))
    assert moves(play(state, Move("kitchen"), Suggest("leblanc", "rope")), mind) == {Show("rope")}


@pytest.mark.parametrize("players", [2, 5, 9])
@pytest.mark.parametrize("mind", LEVELS)
def test_computers_finish_a_game_of_flash(mind, players):
    state = flash.dealt(players)
    while not state.outcome:
        view = GAME.view(state, GAME.view(state, None).awaited[0])
        assert view.turn < 30
        action = GAME.think(view, mind, CHANCE.fork(view.turn, view.seat))
        state = flash.act(state, view.seat, action)
    assert state.outcome.winners


@pytest.mark.parametrize("mind", LEVELS)
def test_computers_finish_a_game_by_the_original_rules_after_a_secret_accusation(mind):
    state = play(replace(position(), rules="original"), WRONG)
    while not state.outcome:
        assert len(state.turns) < 300
        view = GAME.view(state, awaited(state))
        state = play(state, GAME.think(view, mind, CHANCE.fork(state.question)))
    assert state.outcome.winners
