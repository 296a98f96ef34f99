"""The notebook as a grid, as text, and beside the choices of a form."""

from msgspec.structs import replace

from engine.cluedo.actions import End, Move, Note, Show
from engine.cluedo.game import GAME
from tests.cluedo.positions import (
    CHANCE,
    play,
    suggested,
)
from tests.cluedo.scenes import form, grid_lines, hand, labels, page, table, text

SHOWN = play(suggested("leblanc", "rope", "study"), Show("rope"))


def remarks(opened):
    return {c.value: c.note for f in opened.fields if not isinstance(f, str) for c in f.choices}


def test_the_grid_shows_facts_and_marks():
    state = GAME.apply(SHOWN, 0, Note(("dagger",), 2, "maybe"), CHANCE)
    assert grid_lines(hand(state, 0))[8:14] == [
        "WEAPONS      Env  Bob   Cy",
        "Candlestick    × yours",
        "Wrench         ·    ·    ·",
        "Rope           ×    #",
        "Lead Pipe      ·    ·    ·",
        "Dagger         ·    ·    ?",
    ]


def test_the_grid_tells_deduced_from_seen_and_gives_the_odds():
    state = suggested("violet", "candlestick", "lounge", notes="deduce")
    lines = grid_lines(hand(state, 0))
    assert lines[5:7] == ["Peacock        -    ·    ·", "Plum           =    ×    ×"]
    assert lines[10] == "Wrench       20%    ·    ·"
    assert "Wrench       20   40   40" in grid_lines(page(state, 0, "odds"))


def test_a_facts_notebook_gives_no_odds_even_if_their_page_is_asked_for():
    assert "Odds" not in labels(hand(SHOWN, 0))
    assert not any(map(str.isdigit, "".join(grid_lines(page(SHOWN, 0, "odds")))))


def test_columns_are_numbered_when_names_cannot_head_them():
    screen = hand(SHOWN, 0, names=("Ana", "🎈🎈", "Cy"))
    assert grid_lines(screen)[0].split() == ["SUSPECTS", "Env", "2", "3"]
    assert "`2`\u00a0🎈🎈" in text(screen)


def test_fault_19_the_notebook_can_be_read_as_sentences():
    state = play(suggested("olive", "revolver", "study"), Show("olive"))
    state = GAME.apply(state, 0, Note(("revolver",), None, "maybe"), CHANCE)
    lines = text(page(state, 0, "text:0")).splitlines()
    assert "- Hall: yours" in lines
    assert "- Dr Green: shown by Cy" in lines
    assert "- Revolver: not held by Bob · you marked maybe for the envelope" in lines


def test_each_choice_of_the_suggestion_form_says_what_the_notebook_knows():
    def entered(state):
        return play(state, End(), End(), End(), Move("kitchen"))

    known = remarks(form(entered(SHOWN), 0, "suggest"))
    assert [known[card] for card in ("rose", "rope", "dagger")] == [
        "yours",
        "shown by Bob",
        "nothing known yet",
    ]
    deduced = suggested("violet", "candlestick", "lounge", notes="deduce")
    known = remarks(form(entered(deduced), 0, "suggest"))
    assert (known["violet"], known["rope"]) == ("in the envelope (deduced)", "20% in the envelope")


def test_the_accusation_form_starts_from_what_is_deduced():
    def chosen(state):
        fields = form(state, 0, "accuse").fields[1:]
        return [choice.value for field in fields for choice in field.choices if choice.chosen]

    state = suggested("violet", "revolver", "lounge")
    assert chosen(state) == []
    assert chosen(replace(state, notes="deduce")) == ["violet", "revolver"]


def test_a_notebook_that_has_the_answer_tells_its_owner_and_not_the_table():
    state = suggested("violet", "revolver", "study")
    deducing = replace(state, notes="deduce")
    assert "Time to accuse" in text(hand(deducing, 0))
    assert "Time to accuse" not in text(hand(state, 0))
    assert table(deducing) == table(state)
