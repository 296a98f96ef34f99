from collections import Counter
from itertools import pairwise

import pytest

from engine.chance import Chance
from engine.cluedo.actions import End, Move, Passage, Roll, Suggest
from engine.cluedo.game import GAME
from engine.cluedo.standard import BOARD, ROOMS
from tests.support.cluedo.positions import RIGHT, play, position, refusal

(STUDY_DOOR,) = BOARD.neighbours["study"]


def squares_offered(state):
    moves = [action for action in GAME.actions(GAME.view(state, 0)) if isinstance(action, Move)]
    return [move.to for move in moves if move.to not in ROOMS]


def test_rule_6_two_fair_dice_are_rolled():
    state = position()
    rolls = (GAME.apply(state, 0, Roll(), Chance(b"%d" % seed)) for seed in range(1800))
    dice = Counter(rolled.turns[-1].dice for rolled in rolls)
    assert set(dice) == {(one, other) for one in range(1, 7) for other in range(1, 7)}
    assert all(25 <= count <= 75 for count in dice.values())


def test_rule_6_each_turn_has_its_own_roll():
    state = play(position(), *[Roll(), End()] * 8)
    assert len({turn.dice for turn in state.turns[:-1]}) > 4


def test_rule_6_a_walk_goes_square_by_square_never_twice_and_round_other_pawns():
    blocker = BOARD.neighbours["hall"][0]
    state = position(dice=(3, 4), moutarde=blocker)
    squares = squares_offered(state)
    assert squares
    for square in squares:
        walk = play(state, Move(square)).walk
        assert (walk[0], walk[-1]) == ("hall", square)
        assert all(then in BOARD.neighbours[now] for now, then in pairwise(walk))
        assert len(set(walk)) == len(walk)
        assert blocker not in walk


def test_rule_6_a_room_holds_any_number_of_pawns_and_its_door_is_one_step():
    state = play(position(dice=(1, 1), rose=STUDY_DOOR, moutarde="study"), Move("study"))
    assert state.walk == (STUDY_DOOR, "study")
    assert state.pawns["rose"] == state.pawns["moutarde"] == "study"


def test_rule_6_the_dice_are_rolled_once_and_before_walking():
    assert refusal(position(), Move("study")) == "roll-first"
    assert refusal(position(dice=(1, 2)), Roll()) == "already-rolled"


def test_rule_7_entering_a_room_ends_the_move():
    state = play(position(dice=(6, 6), rose=STUDY_DOOR), Move("study"))
    assert state.pawns["rose"] == "study"
    assert refusal(state, Move("hall")) == refusal(state, Roll()) == "already-moved"


def test_rule_7_a_pawn_leaves_by_any_door():
    state = position(dice=(1, 1))
    doors = {play(state, Move(square)).walk[1] for square in squares_offered(state)}
    assert doors == set(BOARD.neighbours["hall"])


def test_rule_7_a_room_cannot_be_left_and_entered_again_in_one_turn():
    assert refusal(position(dice=(6, 6)), Move("hall")) == "same-room"


def test_rule_8_a_walk_that_ends_in_a_corridor_uses_the_whole_roll():
    state = position(dice=(2, 3), rose="study")
    assert {len(play(state, Move(square)).walk) - 1 for square in squares_offered(state)} == {5}
    assert refusal(state, Move(STUDY_DOOR)) == "out-of-reach"


def test_rule_8_a_pawn_that_cannot_walk_that_far_walks_as_far_as_it_can():
    around = [place for place in BOARD.neighbours[STUDY_DOOR] if place != "study"]
    blockers = dict(zip(("moutarde", "leblanc", "olive"), around, strict=True))
    state = play(position(4, dice=(4, 4), rose="study", **blockers), Move("kitchen"))
    assert state.walk == ("study", STUDY_DOOR)


def test_rule_8_a_pawn_that_is_shut_in_stays_and_may_still_accuse():
    state = play(position(rose="study", moutarde=STUDY_DOOR), Roll())
    assert (state.pawns["rose"], state.turns[-1].shut_in) == ("study", True)
    assert refusal(state, Suggest("rose", "rope")) == "enter-first"
    assert play(state, RIGHT).outcome.winners == (0,)


def test_heading_for_a_far_room_takes_the_walk_that_ends_closest():
    state = position(dice=(2, 2))
    ends = GAME.view(state, 0).walks()
    reached = play(state, Move("kitchen")).pawns["rose"]
    assert BOARD.distance(reached, "kitchen") == min(BOARD.distance(e, "kitchen") for e in ends)


@pytest.mark.parametrize(
    ("corner", "opposite"),
    [
        ("study", "kitchen"),
        ("kitchen", "study"),
        ("lounge", "conservatory"),
        ("conservatory", "lounge"),
    ],
)
def test_rule_9_a_secret_passage_joins_opposite_corners(corner, opposite):
    state = play(position(rose=corner), Passage())
    assert state.pawns["rose"] == opposite
    assert GAME.view(state, 0).may_suggest


def test_rule_9_a_passage_is_taken_from_a_corner_and_instead_of_rolling():
    assert refusal(position(), Passage()) == "no-passage"
    assert refusal(position(rose="study", dice=(1, 2)), Passage()) == "already-rolled"
    assert refusal(play(position(rose="study"), Passage()), Roll()) == "already-moved"


def test_quick_mode_goes_to_any_other_room_without_dice():
    state = position(mode="quick")
    assert [play(state, Move(room)).pawns["rose"] for room in ROOMS[1:]] == list(ROOMS[1:])
    assert refusal(state, Move("hall")) == "same-room"
    assert refusal(state, Move(STUDY_DOOR)) == "rooms-only"
    assert refusal(state, Roll()) == "no-dice"


def test_the_last_walk_is_kept_until_another_move():
    state = play(position(dice=(1, 1), moutarde="study"), Move("kitchen"), End(), Passage())
    assert (state.walk, state.walker) == ((), None)
    state = play(position(dice=(1, 1), rose=STUDY_DOOR), Move("study"), Suggest("rose", "rope"))
    assert (state.walk, state.walker) == ((STUDY_DOOR, "study"), "rose")
