import math
import re
from io import BytesIO
from pathlib import Path

import pytest
from msgspec.structs import replace
from PIL import Image, ImageColor

from cogs.drawing.fonts import face_for, font
from cogs.mouches.pictures import reveal
from cogs.mouches.pictures.cards import MOTTO_SIZE, MOTTO_WIDTH
from cogs.mouches.pictures.collage import SENT_WIDTH
from cogs.mouches.pictures.inks import PALETTE
from cogs.mouches.presenter import PRESENTER
from cogs.ui.words import LANGUAGES
from engine.mouches.actions import Bet, Call, Claim, Pass, Spray, Whistle
from engine.mouches.cards import Card
from engine.mouches.rounds import Player, Remark
from engine.mouches.state import Phase
from tests.support.blocks import pictures
from tests.support.mouches.positions import (
    FRESH,
    betting,
    calling,
    move,
    playing,
    position,
    with_mireille,
)
from tests.support.mouches.scenes import hand, table

MOST_BYTES = 100_000
ARMED = (with_mireille(), Player(5, charges=4), FRESH, FRESH, FRESH)


def count(state, **how):
    """The picture of the open fists."""
    return pictures(table(state, interlude=state.phase is Phase.BET, **how))[0]


def drawn(blocks):
    return pictures(blocks)[0].draw()


def test_each_card_has_a_small_picture_of_its_own():
    every = {drawn(table(position(card, players=(FRESH,) * 4), language="fr")) for card in Card}
    assert len(every) == len(Card)
    assert max(map(len, every)) <= 14_000


def test_every_colour_of_the_art_has_a_near_one_in_the_palette():
    folder = Path(reveal.__file__).parent
    sources = "".join(file.read_text() for file in (*folder.glob("*.py"), *folder.glob("art/*")))
    for colour in set(re.findall(r"#[0-9a-f]{6}", sources)):
        kept = PALETTE.indexed(Image.new("RGB", (1, 1), colour)).convert("RGB").getpixel((0, 0))
        assert math.dist(kept, ImageColor.getrgb(colour)) < 16, colour


def test_a_rounds_picture_is_the_same_through_its_bets_talk_and_calls():
    opening = position(Card.JAM)
    later = move(move(betting(opening, 1, 2, 3), 1, Claim(0)), 0, Call(4))
    assert drawn(table(later)) == drawn(table(opening))
    assert drawn(hand(later, 1)) == drawn(hand(opening, 1))


def test_all_that_a_player_owns_is_drawn():
    owners = [
        Player(5),
        Player(4),
        Player(0),
        Player(25),
        Player(5, points=1),
        Player(5, charges=1),
    ]
    owners += [Player(5, charges=2), *(with_mireille(whistles=left) for left in range(3))]
    every = {drawn(table(position(Card.JAM, players=(owner, FRESH)))) for owner in owners}
    assert len(every) == len(owners)


def test_all_that_happened_is_drawn():
    state = move(betting(position(Card.BABIES), 2, 2, 0), 0, Claim(2))
    state = calling(state, 4, 7, 5)
    [past] = state.rounds
    changes = [{}, {"refunded": ()}, {"babies": (3, 2, 1)}, {"refills": (0, 3, 0)}, {"remarks": ()}]
    changes.append({"remarks": (Remark(0, Claim(1)),)})
    every = {count(replace(state, rounds=(replace(past, **it),))).draw() for it in changes}
    assert len(every) == len(changes)


@pytest.mark.parametrize("language", LANGUAGES)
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
    assert picture.draw() == first
    assert len(first) <= MOST_BYTES
    assert Image.open(BytesIO(first)).width == SENT_WIDTH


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
    assert "שלום bet 2, guessed 4" in odd.alt
