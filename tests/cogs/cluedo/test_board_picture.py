import math
import random
from io import BytesIO
from itertools import combinations, product

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops, ImageColor, ImageStat

from cogs.cluedo.pictures import paints
from cogs.cluedo.pictures.board import board_picture
from cogs.cluedo.pictures.geometry import SLANT, bounds, centre, ground_under, pixel
from cogs.cluedo.pictures.paints import PALETTE
from cogs.cluedo.pictures.seating import spots
from cogs.cluedo.presenter import PRESENTER
from cogs.table.presenter import Scene
from cogs.ui.words import LANGUAGES
from engine.cluedo.actions import Move
from engine.cluedo.game import GAME
from engine.cluedo.standard import BOARD, ROOMS, SUSPECTS, WEAPONS
from tests.support.cluedo.positions import play, position


def picture(state, language="en", seat=None):
    return board_picture(Scene(GAME.view(state, seat), PRESENTER.words(language), ()))


def image(state, language="en"):
    return Image.open(BytesIO(picture(state, language).draw())).convert("RGB")


def around(square, reach=18):
    x, y = centre(BOARD.squares[square])
    return *pixel(x - reach, y - reach), *pixel(x + reach, y + reach)


def area(room):
    return *pixel(*bounds(BOARD.layout, room)[:2]), *pixel(*bounds(BOARD.layout, room)[2:])


def has_colour(drawn, box, colour):
    return any(c == ImageColor.getrgb(colour) and n > 6 for n, c in drawn.crop(box).getcolors())


def dark_rooms(state):
    drawn, day = image(state).convert("L"), image(position()).convert("L")

    def light(of, room):
        return ImageStat.Stat(of.crop(area(room))).mean[0]

    return {room for room in ROOMS if light(drawn, room) < 0.85 * light(day, room)}


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_letter_could_be_taken_for_another_pawns(language):
    letters = [PRESENTER.words(language)(f"letter-{suspect}") for suspect in SUSPECTS]
    assert not any(a.startswith(b) or b.startswith(a) for a, b in combinations(letters, 2))


def test_each_pawn_is_drawn_on_its_square():
    squares = dict(zip(SUSPECTS, ("H4", "R4", "H12", "R12", "M9", "U17"), strict=True))
    drawn = image(position(6, **squares))
    for suspect, square in product(SUSPECTS, squares.values()):
        colour = paints.PAWNS[suspect]
        assert has_colour(drawn, around(square), colour) == (squares[suspect] == square)


@pytest.mark.parametrize("weapon", WEAPONS)
def test_moving_a_weapon_changes_its_two_rooms_and_nothing_else(weapon):
    state = position()
    here, there = (
        image(replace(state, weapons={**state.weapons, weapon: room}))
        for room in ("kitchen", "study")
    )
    change = ImageChops.difference(here, there)
    for room in ("kitchen", "study"):
        assert change.crop(area(room)).getbbox()
        change.paste(0, area(room))
    assert change.getbbox() is None


def test_a_roll_lights_the_rooms_within_reach_and_names_them():
    state = position(dice=(2, 2))
    assert set(ROOMS) - dark_rooms(state) == {"lounge", "study"}
    assert "Within reach: Lounge and Study." in picture(state).alt


def test_the_end_lights_the_scene_of_the_crime():
    assert set(ROOMS) - dark_rooms(GAME.abandon(position())) == {"study"}


def test_the_original_rules_take_the_stairs_out_of_the_corner_rooms():
    change = ImageChops.difference(image(position()), image(replace(position(), rules="original")))
    changed = {room for room in ROOMS if change.crop(area(room)).getbbox()}
    assert changed == {"kitchen", "study", "lounge", "conservatory"}


def test_the_last_walk_leaves_footprints():
    state = play(position(dice=(6, 6)), Move("dining_room"))
    drawn = image(state)
    trodden = {s for s in BOARD.squares if has_colour(drawn, around(s), paints.PAWNS["rose"])}
    assert trodden == set(state.walk[1:-1]) != set()


def test_one_who_has_seen_the_envelope_gets_the_public_picture():
    state = replace(position(), out=(1,))
    assert picture(state, seat=1).draw() == picture(state).draw()
    assert picture(state, seat=1).alt == picture(state).alt


def test_the_alt_text_places_every_pawn_and_weapon():
    state = replace(position(rose="H12", olive="study"), weapons=dict.fromkeys(WEAPONS, "lounge"))
    alt = picture(state).alt
    assert "Corridor, H12: Miss Scarlett." in alt
    assert "Study: Dr Green." in alt
    assert "Lounge: Candlestick, Wrench, Rope, Lead Pipe, Dagger and Revolver." in alt


def test_pawns_carry_the_tables_letters_whoever_reads():
    view, (en, fr) = GAME.view(position(rose="H12"), 0), map(PRESENTER.words, ("en", "fr"))

    def pawn(reader, table):
        drawn = board_picture(Scene(view, reader, (), table_words=table)).draw()
        return Image.open(BytesIO(drawn)).crop(around("H12")).tobytes()

    assert pawn(en, fr) == pawn(fr, fr) != pawn(en, en)


def test_rooms_are_named_in_the_readers_language():
    change = ImageChops.difference(image(position()), image(position(), "fr"))
    assert all(change.crop(area(room)).getbbox() for room in ROOMS)


@pytest.mark.parametrize("room", ROOMS)
def test_however_full_a_room_is_its_tokens_stay_inside_and_apart(room):
    for pawns, weapons in product(range(7), repeat=2):
        ranks, shelf = spots(BOARD.layout, room, pawns, weapons)
        assert all(ground_under(BOARD.layout, *spot) == room for spot in ranks + shelf)
        ranks, shelf = ([(x, y * SLANT) for x, y in row] for row in (ranks, shelf))
        assert all(math.dist(*pair) >= 42 for pair in combinations(ranks, 2))
        assert all(math.dist(*pair) >= 26 for pair in combinations(ranks + shelf, 2))


def test_every_paint_survives_the_palette():
    named = [v for k, v in vars(paints).items() if k.isupper() and isinstance(v, str)]
    for paint in (*named, *paints.PAWNS.values()):
        kept = PALETTE.indexed(Image.new("RGB", (1, 1), paint)).convert("RGB").getpixel((0, 0))
        assert math.dist(kept, ImageColor.getrgb(paint)) < 8


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_busiest_boards_are_within_limits(language):
    chance = random.Random(5)
    for _ in range(8):
        pawns = dict(zip(SUSPECTS, chance.sample(sorted(BOARD.squares), 6), strict=True))
        rolled = position(6, dice=(6, 6), **pawns)
        for state in (rolled, play(rolled, Move(chance.choice(ROOMS)))):
            shown = picture(state, language)
            png = shown.draw()
            assert len(png) <= 33_000
            assert Image.open(BytesIO(png)).size == (594, 494)
            assert len(shown.alt) <= 1024


def test_no_pawn_reaches_the_edge_of_the_picture():
    def frame(state):
        drawn = image(state)
        drawn.paste(0, (1, 1, drawn.width - 1, drawn.height - 1))
        return drawn

    bare = frame(position())
    for side, axis in product((min, max), (0, 1)):
        outermost = side(BOARD.squares, key=lambda square: BOARD.squares[square][axis])
        assert frame(position(rose=outermost)) == bare
