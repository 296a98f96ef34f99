"""`rules: original`: no secret passages, no pawn fetched, and wrong accusations kept secret."""

from msgspec.structs import replace

from engine.cluedo.actions import Accuse, End, Move, Passage, Suggest
from engine.cluedo.deduction.position import position_of
from engine.cluedo.game import GAME
from engine.cluedo.history import Accusation
from tests.support.cluedo.positions import RIGHT, WRONG, dealt, play, position, refusal

view = GAME.view
NAMED = ("violet", "revolver", "hall")


def original(**setup):
    return replace(position(**setup), rules="original")


def test_the_standard_rules_are_the_default():
    assert (dealt().rules, dealt(rules="original").rules) == ("standard", "original")


def test_rule_9_the_original_rules_have_no_secret_passages():
    state = original(rose="study")
    assert Passage() not in GAME.actions(view(state, 0))
    assert refusal(state, Passage()) == "no-passages"


def test_rule_11_the_original_rules_fetch_the_weapon_but_no_pawn():
    state = play(original(mode="quick"), Move("study"), Suggest("moutarde", "revolver"))
    assert (state.pawns["moutarde"], state.weapons["revolver"]) == ("hall", "study")
    state = play(state, End())
    assert refusal(state, Suggest("rose", "rope")) == "enter-first"


def test_rule_14_the_original_rules_keep_a_wrong_accusations_cards_secret():
    state, other = play(original(), WRONG), play(original(), Accuse("olive", "rope", "study"))
    for viewer in (None, 1, 2):
        assert view(state, viewer) == view(other, viewer)
        assert view(state, viewer).turns[0].accusation == Accusation(None, right=False)
        assert position_of(view(state, viewer)).wrong_accusations == ()
    assert view(state, 0).turns[0].accusation.cards == NAMED


def test_rule_14_the_end_reveals_a_secret_accusation_which_still_taught_nobody():
    over = view(play(original(), WRONG, RIGHT), None)
    assert over.turns[0].accusation.cards == NAMED
    assert position_of(over, 1).wrong_accusations == ()


def test_rule_10_a_suggestion_may_name_its_room_but_no_other():
    state = play(position(mode="quick"), Move("study"))
    assert refusal(state, Suggest("rose", "rope", room="hall")) == "other-room"
    named = play(state, Suggest("rose", "rope", room="study"))
    assert named == play(state, Suggest("rose", "rope"))
