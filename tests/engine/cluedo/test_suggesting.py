import pytest

from engine.cluedo.actions import End, Move, Roll, Show, Suggest
from engine.cluedo.game import GAME
from engine.cluedo.habits import seconds_to_end_turn
from engine.cluedo.history import Suggestion
from tests.support.cluedo.positions import WRONG, awaited, play, position, refusal, suggested

ANY = Suggest("violet", "revolver")
SHOW_FOR_ME = frozenset({"show_for_me"})
END_AFTER_SHOW = frozenset({"end_after_show"})


def asked_again(state, suspect, weapon, room):
    """The others skip their turns, and seat 0 suggests once more."""
    while awaited(state) != 0 or state.phase != "start":
        state = play(state, End())
    return play(state, Move(room), Suggest(suspect, weapon))


def test_rule_10_a_suggestion_names_the_room_and_may_name_ones_own_cards():
    said = suggested("rose", "candlestick", "lounge").turns[-1].suggestion
    assert said.cards == ("rose", "candlestick", "lounge")


def test_rule_10_one_suggestion_for_each_entry():
    state = suggested("violet", "revolver", "study")
    assert refusal(state, ANY) == "already-suggested"
    assert refusal(play(state, End(), End(), End()), ANY) == "enter-first"


def test_rule_10_starting_in_the_hall_is_not_an_entry():
    assert refusal(position(), ANY) == "enter-first"


def test_rule_10_there_is_no_suggestion_in_a_corridor():
    assert refusal(play(position(dice=(1, 1)), Move("kitchen")), ANY) == "not-in-room"


def test_rule_11_the_named_pawn_and_weapon_are_brought_to_the_room():
    state = suggested("pervenche", "dagger", "lounge")
    assert state.pawns["pervenche"] == state.weapons["dagger"] == "lounge"


def test_rule_11_a_summoned_player_may_suggest_there_instead_of_moving():
    summoned = play(suggested("moutarde", "revolver", "study"), End())
    stayed = play(summoned, ANY)
    assert stayed.turns[-1].suggestion.cards[2] == "study"
    assert refusal(stayed, Move("hall")) == "already-moved"
    assert play(summoned, Move("hall")).pawns["moutarde"] == "hall"


def test_rule_11_a_summons_lasts_for_the_next_turn_only():
    state = play(suggested("moutarde", "revolver", "study"), End(), End(), End(), End())
    assert awaited(state) == 1
    assert refusal(state, ANY) == "enter-first"


def test_rule_11_a_pawn_already_in_the_room_is_not_summoned():
    state = play(suggested("moutarde", "revolver", "study", moutarde="study"), End())
    assert refusal(state, ANY) == "enter-first"


def test_rule_11_rolling_gives_up_the_summons():
    state = play(position(dice=(6, 6)), Move("study"), Suggest("moutarde", "revolver"), End())
    assert GAME.view(state, 1).may_suggest
    assert refusal(play(state, Roll()), ANY) == "enter-first"


@pytest.mark.parametrize(
    ("cards", "passed", "refuter"),
    [
        (("olive", "rope", "study"), (), 1),
        (("olive", "revolver", "study"), (1,), 2),
        (("rose", "revolver", "study"), (1, 2), None),
    ],
)
def test_rule_12_the_first_in_order_who_holds_a_card_must_show(cards, passed, refuter):
    state = suggested(*cards)
    assert GAME.view(state, None).current.suggestion == Suggestion(cards, passed, refuter)
    assert awaited(state) == (refuter or 0)


def test_rule_12_the_asking_goes_round_past_the_last_seat():
    state = play(position(mode="quick"), End(), Move("lounge"), ANY)
    assert state.turns[-1].suggestion == Suggestion(("violet", "revolver", "lounge"), (2,), 0)


def test_rule_12_the_refuter_chooses_among_the_named_cards_that_they_hold():
    state = suggested("leblanc", "rope", "study")
    assert GAME.actions(GAME.view(state, 1)) == [Show("leblanc"), Show("rope")]
    assert refusal(state, Show("study")) == refusal(state, Show("wrench")) == "cannot-show"
    assert refusal(state, Show("olive"), seat=2) == "nothing-to-show"


def test_rule_12_the_card_is_shown_to_the_suggester_alone():
    state = play(suggested("leblanc", "rope", "study"), Show("rope"))
    seen = [GAME.view(state, seat).current.suggestion.shown for seat in (0, 1, 2, None)]
    assert seen == ["rope", "rope", None, None]


def test_rule_13_a_single_matching_card_is_still_asked_for():
    state = suggested("violet", "rope", "study")
    assert (state.phase, awaited(state)) == ("show", 1)
    assert GAME.by_habit(GAME.view(state, 1), END_AFTER_SHOW) is None


def test_rule_13_a_player_who_is_out_shows_at_once_a_card_already_seen():
    state = play(suggested("violet", "rope", "study"), Show("rope"), End(), WRONG)
    state = asked_again(state, "leblanc", "rope", "kitchen")
    assert (state.turns[-1].suggestion.shown, awaited(state)) == ("rope", 0)


def test_rule_13_show_for_me_prefers_a_card_that_this_suggester_has_seen():
    state = play(suggested("violet", "rope", "study"), Show("rope"))
    view = GAME.view(asked_again(state, "leblanc", "rope", "kitchen"), 1)
    assert GAME.by_habit(view, SHOW_FOR_ME) == GAME.safe_action(view) == Show("rope")


def test_a_turn_ends_by_habit_only_once_a_card_is_shown():
    shown = GAME.view(play(suggested("violet", "rope", "study"), Show("rope")), 0)
    unrefuted = GAME.view(suggested("violet", "revolver", "study"), 0)
    assert GAME.by_habit(shown, END_AFTER_SHOW) == End()
    assert GAME.by_habit(shown, SHOW_FOR_ME) is None
    assert GAME.by_habit(unrefuted, END_AFTER_SHOW) is None


def test_each_secret_and_secret_question_is_news_once_and_to_one_seat():
    def news(state):
        return [GAME.view(state, seat).news for seat in (0, 1, 2, None)]

    asked = suggested("violet", "rope", "study")
    shown = play(asked, Show("rope"))
    assert news(position()) == news(suggested("violet", "revolver", "study")) == [1, 1, 1, 0]
    assert news(asked) == [1, 2, 1, 0]
    assert news(shown) == news(play(shown, End())) == [2, 2, 1, 0]
    assert news(play(shown, WRONG)) == [3, 2, 1, 0]


@pytest.mark.parametrize(
    ("afterwards", "by_habit", "by_silence"),
    [(None, End(), False), ("lapse", End(), True), ("stay", None, False)],
)
def test_a_suggestion_says_what_becomes_of_the_turn_to_its_maker_alone(
    afterwards, by_habit, by_silence
):
    asked = play(position(mode="quick"), Move("study"), Suggest("violet", "rope", afterwards))
    assert seconds_to_end_turn(GAME.view(asked, 0), {}) is None
    shown = play(asked, Show("rope"))
    assert GAME.by_habit(GAME.view(shown, 0), frozenset({"end_after_show"})) == by_habit
    assert seconds_to_end_turn(GAME.view(shown, 0), {}) == (20 if by_silence else None)
    assert seconds_to_end_turn(GAME.view(shown, 0), {"end_after_show": "off"}) is None
    plain = play(suggested("violet", "rope", "study"), Show("rope"))
    for other in (1, 2, None):
        assert GAME.view(shown, other) == GAME.view(plain, other)
