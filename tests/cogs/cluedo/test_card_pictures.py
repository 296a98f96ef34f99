import re
from io import BytesIO
from itertools import product

import pytest
from PIL import Image

from cogs.cluedo.looks import look
from cogs.cluedo.pictures import paints
from cogs.cluedo.pictures.cards import ART, SKETCH, card_face, name_lines
from cogs.cluedo.pictures.spreads import (
    confession,
    envelope_picture,
    hand_picture,
    shown_picture,
    trio_picture,
)
from cogs.cluedo.vocabulary import LOCALES
from cogs.drawing.fonts import fit
from cogs.ui.words import LANGUAGES, words_in
from engine.cluedo.edition import EDITIONS
from engine.cluedo.standard import CARDS, KINDS, ROOMS

EN, FR = words_in("en", LOCALES), words_in("fr", LOCALES)
EVERY = [words_in(language, LOCALES) for language in LANGUAGES]
TRIO = ("pervenche", "rope", "library")
SPREADS = {
    "hand": hand_picture,
    "suggestion": trio_picture,
    "accusation": lambda words, cards: trio_picture(words, cards, accusation=True),
    "envelope": envelope_picture,
}


def test_the_art_keeps_to_the_manors_paints_and_holds_no_words():
    named = [
        paint for name, paint in vars(paints).items() if name.isupper() and isinstance(paint, str)
    ]
    folders = (ART, *(edition.folder / "art" for edition in EDITIONS.values()))
    files = {file.stem: file.read_text() for art in folders for file in art.glob("*.svg")}
    assert files.keys() >= set(CARDS)
    for name, source in files.items():
        colours = set(re.findall(r'(?:fill|stroke)="([^"]+)"', source))
        assert colours <= {"none", *named, *paints.PAWNS.values()}, name
        assert "<text" not in source


def test_every_card_has_a_picture_of_its_own():
    assert len({card_face(look(EN, card), "A name", 92).pixels.tobytes() for card in CARDS}) == len(
        CARDS
    )


@pytest.mark.parametrize("words", EVERY, ids=LANGUAGES)
def test_no_name_is_cut_on_its_card(words):
    scale = SKETCH / 120
    for card in CARDS:
        name = words(f"card-{card}")
        lines = name_lines(look(words, card), name)
        written = [
            fit(text, "serif-black", round(size * scale), 110 * scale)[0] for text, size, _ in lines
        ]
        assert " ".join(written) == name


@pytest.mark.parametrize("spread", SPREADS.values(), ids=SPREADS)
def test_a_spread_shows_and_names_each_of_its_cards_in_the_readers_language(spread):
    others = [("rose", *TRIO[1:]), (TRIO[0], "dagger", TRIO[2]), (*TRIO[:2], "hall")]
    pictures = [spread(FR, TRIO), *(spread(EN, cards) for cards in (TRIO, *others))]
    assert len({picture.draw() for picture in pictures}) == len(pictures)
    assert "Madame Pervenche, la Corde et la Bibliothèque" in pictures[0].alt


def test_an_accusation_does_not_look_like_a_suggestion():
    assert trio_picture(EN, TRIO).draw() != trio_picture(EN, TRIO, accusation=True).draw()


@pytest.mark.parametrize("count", range(1, 10))
def test_a_hand_of_any_size_is_wide_low_and_light_and_hides_no_card(count):
    png = hand_picture(FR, ROOMS[:count]).draw()
    width, height = Image.open(BytesIO(png)).size
    assert width >= 2 * height
    assert len(png) <= 13_000
    for place in range(count):
        assert hand_picture(FR, (*ROOMS[:place], "rose", *ROOMS[place + 1 : count])).draw() != png


def test_a_shown_card_says_who_showed_it():
    shown = shown_picture(EN, "rope", "Наташа")
    assert shown.alt == "Наташа shows you a card: the Rope."
    assert shown.draw() != shown_picture(EN, "rope", "Ксения").draw()
    assert shown.draw() != shown_picture(EN, "dagger", "Наташа").draw()
    assert shown_picture(EN, "rope", "李明").draw() == shown_picture(EN, "rope", "Someone").draw()


def test_the_heaviest_spreads_are_light_and_drawn_again_to_the_byte():
    pictures = [envelope_picture(FR, TRIO), shown_picture(FR, "library", "W" * 32)]
    first = [picture.draw() for picture in pictures]
    card_face.cache_clear()
    assert [picture.draw() for picture in pictures] == first
    assert max(map(len, first)) <= 14_000


@pytest.mark.parametrize("words", EVERY, ids=LANGUAGES)
def test_each_crime_has_its_own_short_confession_that_names_weapon_and_room(words):
    said = {cards: confession(words, cards) for cards in product(*KINDS)}
    assert len(set(said.values())) == 6 * 6 * 9
    for (_, weapon, room), text in said.items():
        assert words(f"card-{weapon}") in text
        assert words(f"card-{room}") in text
        assert len(text) <= 240
