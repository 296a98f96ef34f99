from io import BytesIO

import pytest
from PIL import Image, ImageColor

from cogs.drawing.palette import CLEAR, Palette, Sprite, paletted, png

BLACK, WHITE, IVORY, GREY, NOTHING = "#000000", "#fefefe", "#fefee0", "#7f7f7f", "#00000000"
PALETTE = Palette([BLACK, WHITE, IVORY], borders=[WHITE])


def reduced(dots, ground=None):
    sketch = Image.new("RGBA", (2, 2))
    sketch.putdata([ImageColor.getcolor(dot, "RGBA") for dot in dots])
    return PALETTE.reduced(sketch, (1, 1), ground).getpixel((0, 0))


@pytest.mark.parametrize(
    ("dots", "pixel"),
    [
        ((BLACK, BLACK, WHITE, BLACK), BLACK),
        ((WHITE, BLACK, WHITE, WHITE), WHITE),
        ((BLACK, WHITE, BLACK, WHITE), GREY),
        ((BLACK, WHITE, WHITE, BLACK), GREY),
        ((WHITE, WHITE, IVORY, IVORY), IVORY),
    ],
)
def test_a_pixel_is_shaded_only_if_a_strong_edge_cuts_it_in_half(dots, pixel):
    assert reduced(dots) == PALETTE.index(pixel)


def test_an_outline_is_smoothed_for_its_ground_if_it_has_one():
    half = (BLACK, BLACK, NOTHING, NOTHING)
    assert reduced(half, WHITE) == PALETTE.index(GREY)
    assert reduced(half) == PALETTE.index(BLACK)
    assert reduced((BLACK, NOTHING, NOTHING, NOTHING), WHITE) == CLEAR


def test_lettering_has_one_shade_and_covers_nothing_beyond_its_ink():
    black, grey, white = map(PALETTE.index, (BLACK, GREY, WHITE))
    mask = Image.frombytes("L", (6, 1), bytes((40, 110, 220, 0, 150, 0)))
    line = PALETTE.lettered(mask, black, white)
    assert line.tobytes() == bytes((CLEAR, grey, black, white, grey, CLEAR))


def test_a_sprite_covers_nothing_where_it_is_clear_and_is_cut_off_at_the_edge():
    black, white = map(PALETTE.index, (BLACK, WHITE))
    picture = PALETTE.blank((3, 1), WHITE)
    Sprite.of(Image.frombytes("P", (3, 1), bytes((black, CLEAR, black)))).paste(picture, -1, 0)
    assert picture.tobytes() == bytes((white, black, white))


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
def test_a_png_reads_back_with_every_pixel_and_its_transparency(mode):
    slopes = [Image.linear_gradient("L").rotate(90 * turn) for turn in range(len(mode))]
    picture = paletted(Image.merge(mode, slopes).resize((201, 77)))

    read = Image.open(BytesIO(png(picture)))

    assert read.size == picture.size
    assert read.convert("RGBA").tobytes() == picture.convert("RGBA").tobytes()
    assert read.has_transparency_data == (mode == "RGBA")
    Image.open(BytesIO(png(picture))).verify()
