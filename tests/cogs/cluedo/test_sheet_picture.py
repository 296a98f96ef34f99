import random
from dataclasses import replace
from io import BytesIO
from itertools import combinations, product

import pytest
from PIL import Image, ImageChops

from cogs.cluedo.pictures import paints, sheet_tiles
from cogs.cluedo.pictures.sheet import Clue, Sheet, notebook_picture, sheet_of, sheet_picture
from cogs.cluedo.vocabulary import LOCALES
from cogs.table.presenter import Scene, Sitter
from cogs.ui.words import words_in
from engine.chance import Chance
from engine.cluedo.actions import Show
from engine.cluedo.game import GAME
from engine.cluedo.notebook import Notebook
from engine.cluedo.standard import CARDS, KINDS
from tests.support.cluedo.positions import play, position, suggested

EN, FR = words_in("en", LOCALES), words_in("fr", LOCALES)
HEADS = ("Ana", "Anat", "Ната", "Dina", "Éloi", "WWWW", "Gus", "李明", "Ines")
ENTRIES = ("seen-has", "seen-lacks", "deduced-has", "deduced-lacks", "yes", "no", "maybe", "blank")
BLANK = Sheet(kinds=KINDS, heads=("Ana", "Bob", "Ната", "Dan"), you=0)


def image(sheet, words=EN):
    return Image.open(BytesIO(sheet_picture(words, sheet).draw())).convert("RGB")


def reading(state, seat):
    view = GAME.view(state, seat)
    sitters = tuple(Sitter(name, name) for name in HEADS[: len(state.hands)])
    return Scene(view, EN, sitters), Notebook(view)


def changed_rows(sheet, other):
    """The cards whose rows differ between two sheets of the whole deck."""
    change, top, rows = ImageChops.difference(image(sheet), image(other)), 58, set()
    for kind in KINDS:
        for card in kind:
            if change.crop((0, top, change.width, top := top + sheet_tiles.ROW)).getbbox():
                rows.add(card)
        top += len(sheet_tiles.rule(1))
    return rows


def test_every_entry_has_its_own_shape_even_without_colour():
    def dark(entry):
        rows = sheet_tiles.cell(entry, (), 40, paints.CREAM)
        grey = sheet_tiles.joined([[rows]]).convert("L")
        return {at for at, level in enumerate(grey.tobytes()) if level < 140}

    for one, other in combinations(map(dark, ENTRIES), 2):
        assert len(one ^ other) >= 40


@pytest.mark.parametrize(("entry", "holder"), list(product(ENTRIES[:-1], (None, 3))))
def test_an_entry_changes_its_own_row_alone(entry, holder):
    assert changed_rows(BLANK, replace(BLANK, entries={("rope", holder): entry})) == {"rope"}


def test_a_mark_in_the_envelopes_column_shows_beside_the_odds():
    odds = replace(BLANK, odds={"rope": 40})
    assert changed_rows(odds, replace(odds, entries={("rope", None): "maybe"})) == {"rope"}


def test_a_clue_is_numbered_on_each_card_that_it_may_still_be():
    sheet = replace(BLANK, entries={("hall", 2): "seen-lacks"})
    noted = replace(sheet, clues=[Clue(2, ("rose", "rope", "hall"))])
    assert changed_rows(sheet, noted) == {"rose", "rope"}
    assert image(noted).height == image(sheet).height + sheet_tiles.ROW
    assert "Ната showed Scarlett, Rope or Hall." in sheet_picture(EN, noted).alt


def test_approximate_odds_say_so():
    exact = replace(BLANK, odds={"rope": 40})
    assert "Rope (40%)" in sheet_picture(EN, exact).alt
    assert "Rope (about 40%)" in sheet_picture(EN, replace(exact, about=True)).alt
    assert changed_rows(exact, replace(exact, about=True)) == {"rope"}


def test_names_that_would_be_cut_to_the_same_head_are_numbered():
    alike = replace(BLANK, heads=("Ana", "[Club] Samuel", "[Club] Samia", "李明"))
    numbered = replace(BLANK, heads=("1 Ana", "2 [Club] Samuel", "3 [Club] Samia", "4"))
    assert image(alike) == image(numbered)


def test_a_smaller_deck_makes_a_shorter_sheet():
    small = replace(BLANK, kinds=[kind[:3] for kind in KINDS])
    assert image(BLANK).height - image(small).height == 12 * sheet_tiles.ROW


@pytest.mark.parametrize(("seats", "you"), [(2, 0), (6, 0), (6, None), (9, 4), (9, None)])
def test_the_fullest_sheet_leaves_room_for_its_buttons(seats, you):
    chance = random.Random(seats)
    doubts = ("seen-lacks", "deduced-lacks", "yes", "no", "maybe", "blank")
    sheet = Sheet(
        kinds=KINDS,
        heads=HEADS[:seats],
        you=you,
        entries={cell: chance.choice(doubts) for cell in product(CARDS, range(seats))},
        odds={card: chance.randint(1, 99) for card in CARDS},
        about=True,
        clues=[Clue(chance.randrange(seats), tuple(map(chance.choice, KINDS))) for _ in range(40)],
    )
    picture, drawn = sheet_picture(FR, sheet), image(sheet, FR)
    assert drawn.height * 265 / drawn.width <= 361
    assert len(picture.draw()) <= 50_000
    assert len(picture.alt) <= 1024


@pytest.mark.parametrize("seat", [2, None])
def test_those_who_did_not_see_the_card_get_a_clue_and_the_same_sheet_whichever_it_was(seat):
    asked = suggested("leblanc", "rope", "study", notes="deduce")
    one, other = (reading(play(asked, Show(card)), seat) for card in ("leblanc", "rope"))
    assert sheet_of(*one).clues == [Clue(1, ("leblanc", "rope", "study"))]
    assert notebook_picture(*one).draw() == notebook_picture(*other).draw()
    assert notebook_picture(*one).alt == notebook_picture(*other).alt


def test_whoever_saw_the_card_gets_a_tick_and_no_clue():
    sheet = sheet_of(*reading(play(suggested("leblanc", "rope", "study"), Show("rope")), 0))
    assert (sheet.entry("rope", 1), sheet.clues) == ("seen-has", [])


@pytest.mark.parametrize("notes", ["facts", "deduce"])
def test_odds_and_deductions_are_only_for_tables_that_allow_them(notes):
    sheet = sheet_of(*reading(suggested("violet", "revolver", "study", notes=notes), 0))
    assert sheet.solves("violet") == (notes == "deduce")
    fresh = sheet_of(*reading(position(notes=notes), 0), seat_odds=True)
    assert bool(fresh.odds) == bool(fresh.seat_odds) == (notes == "deduce")


def test_a_name_too_long_for_its_column_gives_way_to_its_short_one():
    scene, notebook = reading(position(), 0)
    sitters = (*scene.sitters[:2], Sitter("Samia", "Samia", short="Smi"))
    assert sheet_of(replace(scene, sitters=sitters), notebook).heads == ["Ana", "Anat", "Samia"]


def test_cards_that_lie_face_up_are_struck_out():
    state = GAME.start({"mode": "flash"}, [""] * 7, Chance(b"sheet"))
    sheet = sheet_of(*reading(state, 0))
    assert len(sheet.face_up) == 4
    assert all(map(sheet.clears, sheet.face_up))
    assert image(sheet) != image(replace(sheet, face_up=()))


def test_a_clue_names_in_full_someone_whose_column_has_only_a_few_letters():
    scene, notebook = reading(play(suggested("leblanc", "rope", "study"), Show("rope")), 2)
    sitters = (scene.sitters[0], Sitter("Gwendoline", "Gwendoline", short="Gwe"), scene.sitters[2])
    sheet = sheet_of(replace(scene, sitters=sitters), notebook)
    assert sheet.heads[1] == "Gwe"
    assert "Gwendoline showed" in sheet_picture(EN, sheet).alt
    assert image(sheet) != image(replace(sheet, names=()))
