import pytest
from msgspec.structs import replace

from engine.cluedo.actions import End, Move, Note, Show, Suggest
from engine.cluedo.game import GAME
from engine.cluedo.notebook import Notebook
from engine.cluedo.standard import CARDS
from tests.support.cluedo.positions import (
    CHANCE,
    WRONG,
    play,
    position,
    random_game,
    refusal,
    suggested,
)


def row(state, seat, card):
    view = GAME.view(state, seat)
    notebook = Notebook(view)
    return [notebook.entry(card, holder) for holder in view.holders]


def noted(state, *notes):
    for note in notes:
        state = GAME.apply(state, 2, note, CHANCE)
    return state


def test_a_shown_card_fills_its_row_for_the_suggester_alone():
    state = play(suggested("violet", "rope", "study"), Show("rope"))
    assert row(state, 0, "rope") == ["seen-lacks", "seen-has", "seen-lacks", "seen-lacks"]
    assert row(state, 2, "rope") == ["blank", "blank", "seen-lacks", "blank"]


def test_facts_record_passes_and_leave_the_thinking_to_the_player():
    state = suggested("violet", "revolver", "study")
    assert row(state, 0, "violet") == ["seen-lacks", "seen-lacks", "seen-lacks", "blank"]
    assert Notebook(GAME.view(state, 0)).percent("rope", None) is None


def test_deductions_are_told_from_what_was_seen():
    state = suggested("violet", "revolver", "study", notes="deduce")
    assert row(state, 0, "violet") == ["seen-lacks", "seen-lacks", "seen-lacks", "deduced-has"]
    assert row(state, 0, "olive") == ["seen-lacks", "blank", "blank", "deduced-lacks"]


def test_a_card_shown_between_others_can_be_deduced():
    state = play(suggested("olive", "dagger", "kitchen", notes="deduce"), Show("kitchen"))
    assert row(state, 2, "kitchen") == [
        "deduced-lacks",
        "deduced-has",
        "seen-lacks",
        "deduced-lacks",
    ]


def test_odds_are_given_only_where_there_is_doubt():
    notebook = Notebook(GAME.view(position(notes="deduce"), 0))
    assert notebook.percent("violet", None) == 25
    assert notebook.percent("rose", None) is None


def test_a_wrong_accuser_notes_the_envelope():
    assert row(play(position(), WRONG), 0, "study")[-1] == "seen-has"


@pytest.mark.parametrize("players", [2, 4, 6])
def test_a_notebook_is_never_wrong(players):
    for state in list(random_game(players, 1, mode="quick", notes="deduce"))[::3]:
        notebook = Notebook(GAME.view(state, 0))
        for holder, held in [*enumerate(state.hands), (None, state.envelope)]:
            for card in CARDS:
                assert not notebook.entry(card, holder).endswith("lacks" if card in held else "has")


def test_a_mark_is_made_out_of_turn_and_changes_nothing_else_for_anyone():
    before = suggested("violet", "rope", "study")
    after = noted(before, Note(("rope", "study"), 1, "maybe"))
    assert row(after, 2, "rope")[1] == row(after, 2, "study")[1] == "maybe"
    assert replace(GAME.view(after, 2), marks=()) == GAME.view(before, 2)
    assert all(GAME.view(after, seat) == GAME.view(before, seat) for seat in (0, 1, None))


def test_a_mark_replaces_the_last_and_can_be_rubbed_out():
    state = noted(position(), Note(("rope", "rope"), None, "yes"), Note(("rope",), None, "no"))
    assert (row(state, 2, "rope")[-1], len(state.marks[2])) == ("no", 1)
    assert noted(state, Note(("rope",), None, None)) == position()


def test_a_mark_never_covers_a_fact():
    state = noted(position(mode="quick"), Note(("violet",), 1, "yes"))
    state = play(state, Move("study"), Suggest("violet", "revolver"), End())
    assert row(state, 2, "violet")[1] == "seen-lacks"
    assert refusal(state, Note(("violet",), 1, "yes"), seat=2) == "already-known"


@pytest.mark.parametrize(
    ("note", "reason"),
    [
        (Note(("spoon",), 1, "yes"), "unknown-card"),
        (Note((), 1, "yes"), "unknown-card"),
        (Note(("rope",), 3, "yes"), "unknown-player"),
        (Note(("rope",), -1, "yes"), "unknown-player"),
    ],
)
def test_a_mark_needs_a_real_cell(note, reason):
    assert refusal(position(), note) == reason


def test_a_card_shown_between_others_is_a_lead_until_one_of_the_three_is_found():
    state = play(suggested("leblanc", "rope", "study"), Show("rope"), End(), End())
    leads = [Notebook(GAME.view(state, seat)).leads() for seat in range(3)]
    assert leads == [[], [], [(1, ("leblanc", "rope", "study"))]]
    state = play(state, Move("lounge"), Suggest("violet", "revolver"), Show("lounge"), End())
    state = play(state, End(), End(), Move("study"), Suggest("leblanc", "dagger"), Show("leblanc"))
    assert Notebook(GAME.view(state, 2)).leads() == []


def test_the_best_guess_is_what_is_settled_then_what_is_marked_then_nothing():
    def guess(state):
        return Notebook(GAME.view(state, 0)).best_guess()

    assert guess(position()) == [None, None, None]
    for notes, suspect in (("facts", None), ("deduce", "violet")):
        state = suggested("violet", "candlestick", "lounge", notes=notes)
        state = play(state, End(), End(), End(), Move("study"), Suggest("olive", "dagger"))
        state = play(state, Show("olive"), Note(("revolver",), None, "yes"))
        assert guess(state) == [suspect, "revolver", None]
        assert guess(play(state, Note(("wrench",), None, "yes")))[1] is None
        assert guess(play(state, Note(("revolver",), 1, "yes")))[1] is None


@pytest.mark.parametrize(
    ("problem", "notes"),
    [
        ("several", [Note(("olive", "violet"), None, "yes")]),
        ("none-left", [Note(("leblanc", "olive", "pervenche", "violet"), None, "no")]),
        ("twice", [Note(("rope",), 1, "yes"), Note(("rope",), 2, "yes")]),
        ("nowhere", [Note(("rope",), holder, "no") for holder in (1, 2, None)]),
    ],
)
def test_marks_that_cannot_all_be_true_are_a_contradiction(problem, notes):
    def problems(*made):
        notebook = Notebook(GAME.view(play(position(), *made), 0))
        return [found.problem for found in notebook.contradictions()]

    assert (problems(*notes[:-1]), problems(*notes)) == ([], [problem])
