from io import BytesIO

import pytest
from PIL import Image

from cogs.drawing.fonts import face_for, font
from cogs.mouches.illustrations import card_banner, card_thumbnail
from cogs.mouches.pictures import reveal
from cogs.mouches.pictures.cards import MOTTO_SIZE, MOTTO_WIDTH
from cogs.mouches.presenter import PRESENTER
from engine.mouches.actions import Bet, Pass, Spray, Whistle
from engine.mouches.cards import Card
from engine.mouches.state import Player
from tests.cogs.mouches.scenes import pictures, table
from tests.mouches.positions import FRESH, move, playing, position, with_mireille

MOST_BYTES = 100_000
ARMED = (with_mireille(), Player(5, charges=4), FRESH, FRESH, FRESH)


def count(state, **how):
    return pictures(table(state, **how))[0]


def test_each_card_has_a_small_picture_of_its_own():
    words = PRESENTER.words("fr")
    drawn = {make(words, card).draw() for card in Card for make in (card_banner, card_thumbnail)}
    assert len(drawn) == 2 * len(Card)
    assert max(map(len, drawn)) <= MOST_BYTES


def test_a_card_is_drawn_once():
    words = PRESENTER.words("fr")
    assert card_banner(words, Card.COW).draw() is card_banner(words, Card.COW).draw()


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_motto_fits_its_card_in_letters_that_the_font_has(language):
    for card in Card:
        lines = PRESENTER.words(language)(f"card-{card}.motto").splitlines()
        assert len(lines) <= 2
        for line in lines:
            assert font("italic", MOTTO_SIZE).getlength(line) <= MOTTO_WIDTH
            assert face_for(" ".join(line.split()), "italic") == "italic"


def test_the_busiest_count_is_small_and_always_the_same_bytes():
    state = playing(
        position(Card.BABIES, players=ARMED), (Bet(5, True), 5, 5, 5, 5), (0, 26, 9, 9, 3)
    )
    picture = count(
        move(move(state, 1, Spray(frozenset({2, 3}))), 0, Whistle()), names=["W@g" * 9] * 5
    )
    first = picture.draw()
    reveal.draw.cache_clear()
    assert picture.draw() == first
    assert len(first) <= MOST_BYTES
    assert Image.open(BytesIO(first)).size == (reveal.WIDTH, reveal.HEIGHT)


def test_every_fly_in_a_fist_is_drawn_on_a_spot_of_its_own_within_the_hand():
    for flies in range(27):
        spots = reveal.perches(flies)
        assert len(set(spots)) == flies
        assert all(abs(x) <= 75 and abs(y) <= 60 for x, y in spots)


def test_a_sprayed_fist_stays_closed_in_the_picture_while_a_whistle_is_awaited():
    def sprayed(flies):
        state = position(Card.JAM, players=ARMED)
        state = playing(state, (Bet(1, True), 1, flies, 1, 1), (1, 2, 3, 4, 5))
        return move(state, 1, Spray(frozenset({2})))

    assert count(sprayed(0)).alt == count(sprayed(5)).alt
    assert count(sprayed(0)).draw() == count(sprayed(5)).draw()
    assert count(move(sprayed(0), 0, Pass())).draw() != count(move(sprayed(5), 0, Pass())).draw()


def test_a_name_that_cannot_be_drawn_gives_way_to_its_seat_but_stays_in_the_alt_text():
    state = playing(position(Card.JAM), (1, 2, 0), (3, 4, 5))
    odd = count(state, names=("😀" * 32, "שלום", "🌸Cy🌸"))
    assert odd.draw() == count(state, names=("Seat 1", "Seat 2", "Cy")).draw()
    assert odd.draw() != count(state).draw()
    assert "שלום bet 2, called 4" in odd.alt
