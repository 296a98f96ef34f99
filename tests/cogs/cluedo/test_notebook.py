"""The notebook in words, beside each choice, and behind an accusation."""

import dataclasses
import re

import pytest
from msgspec.structs import replace

from cogs.cluedo.pictures.sheet import sheet_of
from cogs.table.presenter import Sitter
from engine.cluedo.actions import End, Move, Note, Show, Suggest
from engine.cluedo.deduction import bounded
from engine.cluedo.game import GAME
from engine.cluedo.notebook import Notebook
from tests.support.blocks import buttons, labels, menus, pictures
from tests.support.cluedo.positions import (
    CHANCE,
    play,
    position,
    suggested,
)
from tests.support.cluedo.scenes import (
    control,
    hand,
    page,
    reachable,
    scene,
    spoken,
    table,
    text,
)

SHOWN = play(suggested("leblanc", "rope", "study"), Show("rope"))


def entered(state, room="kitchen"):
    return play(state, End(), End(), End(), Move(room))


def test_in_text_mode_the_notebook_is_a_few_sentences_for_each_kind():
    state = GAME.apply(SHOWN, 0, Note(("dagger",), 2, "maybe"), CHANCE)
    assert spoken(page(state, 0, "notebook")).splitlines()[2:4] == [
        "**Weapons**",
        "Could be in the envelope: Wrench, Lead Pipe, Dagger and Revolver. You hold Candlestick. "
        "Bob holds Rope. Dagger: you marked maybe for Cy.",
    ]
    lead = "Bob showed one of these three: White, Rope or Study."
    assert lead in spoken(page(state, 2, "notebook"))


def test_the_sentences_tell_deduced_from_seen_and_give_the_odds():
    state = suggested("violet", "candlestick", "lounge", notes="deduce")
    said = spoken(page(state, 0, "notebook"))
    assert "In the envelope: Plum." in said
    assert "Not in the envelope: White, Green and Peacock." in said
    assert "Could be in the envelope: Wrench (20%), Rope (20%)," in said
    assert said.count("Wrench") == 1
    assert "- Wrench: 20% in the envelope; 40% Bob; 40% Cy" in details(state)


def test_odds_that_had_to_be_sampled_say_about(monkeypatch):
    monkeypatch.setattr(bounded, "MOST_MOVES", 0)
    state = play(suggested("leblanc", "rope", "study", notes="deduce"), Show("rope"))
    assert re.search(r"Wrench \(about \d+%\)", spoken(page(state, 2, "notebook")))


def test_a_column_is_headed_by_a_whole_name_where_it_fits():
    def heads(players):
        reader = scene(position(players), 0)
        sitters = (Sitter(name, name, short=name[:3]) for name in ("Ana", "Benjamin", *"CDEF"))
        reader = dataclasses.replace(reader, sitters=tuple(sitters)[:players])
        return sheet_of(reader, Notebook(reader.view)).heads[:2]

    assert (heads(4), heads(6)) == (["Ana", "Benjamin"], ["Ana", "Ben"])


def details(state):
    screens = reachable(state, 0)
    return "\n".join(text(screen) for key, screen in screens.items() if key.startswith("text"))


def test_the_details_have_every_fact_and_mark_and_the_size_of_each_hand():
    state = play(suggested("olive", "revolver", "study"), Show("olive"))
    lines = details(GAME.apply(state, 0, Note(("revolver",), None, "maybe"), CHANCE)).splitlines()
    assert {
        "- Hall: yours",
        "- Dr Green: shown by Cy",
        "- Revolver: ruled out for Bob; you marked maybe for the envelope",
        "- Number of cards: Ana has 6, Bob has 6 and Cy has 6.",
    } <= set(lines)


def test_a_facts_notebook_deduces_nothing_on_any_screen():
    unrefuted = suggested("violet", "revolver", "study")
    for state in (unrefuted, entered(unrefuted)):
        for screen in (*reachable(state, 0).values(), page(state, 0, "odds")):
            notes = [choice.note or "" for menu in menus(screen) for choice in menu.choices]
            said = " ".join([spoken(screen), *labels(screen), *notes])
            assert not re.search(r"%|deduced|must hold|Odds|Solved|\(envelope\)", said)
    assert (
        pictures(page(SHOWN, 0, "odds"))[0].draw() == pictures(page(SHOWN, 0, "notebook"))[0].draw()
    )


def test_in_private_each_card_to_pick_says_what_is_known_and_the_open_ones_come_first():
    state = GAME.apply(entered(SHOWN), 0, Note(("dagger",), 2, "yes"), CHANCE)
    assert [(b.label, b.style) for b in buttons(page(state, 0, "weapons:rose:lapse"))[1:7]] == [
        ("Wrench", "primary"),
        ("Lead Pipe", "primary"),
        ("Revolver", "primary"),
        ("Candlestick (yours)", "secondary"),
        ("Rope (Bob’s)", "secondary"),
        ("Dagger (Cy’s?)", "secondary"),
    ]
    deduced = suggested("violet", "candlestick", "lounge", notes="deduce")
    assert {"Plum (envelope)", "White (ruled out)"} <= set(labels(hand(entered(deduced), 0)))
    choosing = play(deduced, End(), End(), End())
    assert {"Hall (yours)", "Study 17%"} <= set(labels(hand(choosing, 0)))
    assert {"Hall", "Study"} <= set(labels(table(choosing)))


def test_a_column_offers_only_the_marks_that_would_change_something():
    def offered(state):
        return {
            m.placeholder: {c.value for c in m.choices} for m in menus(page(state, 0, "column:3"))
        }

    blank = offered(SHOWN)
    assert list(blank) == ["Cy has…", "Cy hasn’t got…", "Cy may have…"]
    assert not {"rope", "hall"} & blank["Cy has…"]
    marked = offered(GAME.apply(SHOWN, 0, Note(("dagger",), 2, "yes"), CHANCE))
    assert blank["Cy has…"] - marked["Cy has…"] == marked["Rub out a mark…"] == {"dagger"}


def remarks(blocks):
    return {choice.value: choice.note for menu in menus(blocks) for choice in menu.choices}


def test_each_choice_of_an_accusation_says_what_the_notebook_knows():
    known = remarks(page(entered(SHOWN), 0, "accusation"))
    assert [known[card] for card in ("rose", "rope", "dagger")] == [
        "yours",
        "shown by Bob",
        "nothing known yet",
    ]
    deduced = suggested("violet", "candlestick", "lounge", notes="deduce")
    known = remarks(page(entered(deduced), 0, "accusation"))
    assert (known["violet"], known["rope"]) == ("in the envelope (deduced)", "20% in the envelope")


@pytest.mark.parametrize(("notes", "cards"), [("facts", []), ("deduce", ["violet", "revolver"])])
def test_an_accusation_opens_on_what_is_settled_and_else_on_nothing(notes, cards):
    state = entered(suggested("violet", "revolver", "lounge", notes=notes), "library")
    state = play(state, Suggest("olive", "dagger"), Show("olive"))
    assert control(page(state, 0, "accusation"), "Accuse").choice == "disabled:commit"
    lists = menus(page(state, 0, "accusation"))
    assert [c.value for menu in lists for c in menu.choices if c.chosen] == cards


def test_once_the_notebook_has_the_answer_accuse_comes_first_in_the_hand_and_never_on_the_table():
    unrefuted = suggested("violet", "revolver", "study")
    for state in (unrefuted, play(unrefuted, End(), End(), End()), entered(unrefuted)):
        deducing = replace(state, notes="deduce")
        first, *others = buttons(hand(deducing, 0))
        assert (first.label, first.style) == ("Accuse…", "primary")
        assert {button.style for button in others} == {"secondary"}
        assert labels(hand(state, 0))[0] != "Accuse…"
        assert table(deducing) == table(state)
