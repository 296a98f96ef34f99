import pytest

from engine.cluedo.actions import Accuse, End, Move, Roll, Show, Suggest
from engine.cluedo.game import GAME
from engine.cluedo.history import Accusation
from engine.cluedo.standard import BOARD
from engine.game import Outcome
from tests.support.cluedo.positions import (
    ENVELOPE,
    HANDS,
    RIGHT,
    WRONG,
    awaited,
    play,
    position,
    refusal,
    suggested,
)

MOMENTS = {
    "before rolling": position(),
    "after rolling": position(dice=(1, 1)),
    "in a corridor": play(position(dice=(1, 1)), Move("kitchen")),
    "in a room": play(position(mode="quick"), Move("kitchen")),
    "after a card is shown": play(suggested("violet", "rope", "study"), Show("rope")),
}


@pytest.mark.parametrize("moment", MOMENTS)
def test_rule_14_a_player_may_accuse_at_any_moment_of_their_turn(moment):
    view = GAME.view(play(MOMENTS[moment], WRONG), None)
    assert view.turns[0].accusation == Accusation(("violet", "revolver", "hall"), right=False)


def test_rule_14_not_out_of_turn_nor_while_a_card_is_awaited_nor_twice():
    asked = suggested("violet", "rope", "study")
    assert refusal(position(), RIGHT, seat=1) == "not-your-turn"
    assert refusal(asked, RIGHT, seat=0) == "card-awaited"
    assert refusal(asked, RIGHT, seat=1) == "show-first"
    assert refusal(play(position(), WRONG), RIGHT, seat=0) == "out-of-game"


def test_rule_14_an_accusation_names_one_card_of_each_kind():
    assert refusal(position(), Accuse("violet", "study", "revolver")) == "unknown-card"


def test_rule_15_a_right_accusation_wins_and_a_wrong_one_comes_last():
    state = play(position(4), WRONG, End(), RIGHT)
    assert state.outcome == Outcome(winners=(2,), places=(4, 2, 1, 2))
    assert refusal(state, Roll(), seat=2) == "game-over"


def test_rule_15_a_wrong_accuser_alone_sees_the_envelope():
    state = play(position(), WRONG)
    envelopes = [GAME.view(state, seat).envelope for seat in (0, 1, 2, None)]
    assert envelopes == [ENVELOPE, None, None, None]


def test_rule_15_a_wrong_accuser_takes_no_more_turns_and_still_shows_cards():
    state = play(position(mode="quick"), WRONG, End(), End(), End())
    assert [turn.player for turn in state.turns] == [0, 1, 2, 1, 2]
    said = play(state, Move("study"), Suggest("rose", "revolver")).turns[-1].suggestion
    assert (said.refuter, said.shown) == (0, "rose")


def test_rule_15_a_wrong_accusers_pawn_leaves_the_corridor_for_the_nearest_room():
    (doorstep,) = BOARD.neighbours["kitchen"]
    assert play(position(rose=doorstep), WRONG).pawns["rose"] == "kitchen"
    assert play(position(rose="library"), WRONG).pawns["rose"] == "library"


def test_rule_15_at_the_end_everything_is_revealed():
    view = GAME.view(play(MOMENTS["after a card is shown"], RIGHT), None)
    assert (view.envelope, view.hands, view.current.suggestion.shown) == (ENVELOPE, HANDS, "rope")


def test_rule_16_the_last_player_left_must_still_accuse():
    state = play(position(), WRONG, WRONG, End())
    assert (state.outcome, awaited(state)) == (None, 2)
    assert play(state, RIGHT).outcome == Outcome(winners=(2,), places=(2, 2, 1))


def test_rule_16_if_all_accuse_wrongly_nobody_wins():
    assert play(position(2), WRONG, WRONG).outcome == Outcome(winners=(), places=(1, 1))


def test_a_game_abandoned_while_a_card_is_awaited_has_no_winner_and_awaits_nobody():
    view = GAME.view(GAME.abandon(suggested("violet", "rope", "study")), 1)
    assert (view.outcome.winners, view.awaited, view.showable) == ((), (), ())
