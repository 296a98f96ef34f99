from io import BytesIO

import pytest
from PIL import Image

from cogs.drawing.canvas import Canvas, path_outlines, render_svg
from cogs.drawing.palette import png

FLAG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 2">
<rect width="2" height="2" fill="red"/></svg>"""


def test_edges_are_smooth():
    canvas = Canvas(40, 40, "white")
    canvas.oval(20, 20, 15, "black")
    shades = canvas.finish().convert("L").getcolors()
    assert len(shades) > 5


def test_a_sprite_is_clear_around_its_shapes_and_has_no_dark_fringe():
    canvas = Canvas(40, 40)
    canvas.oval(20, 20, 15, "white")
    sprite, page = canvas.finish(), Image.new("RGB", (40, 40), "white")
    page.paste(sprite, mask=sprite)
    assert sprite.getpixel((0, 0))[3] == 0
    assert page.convert("L").getextrema()[0] >= 254


@pytest.mark.parametrize(
    ("placing", "spot"),
    [
        ({}, (60, 50)),
        ({"scale": 3}, (80, 50)),
        ({"turn": 90}, (50, 60)),
        ({"flip": True}, (40, 50)),
    ],
)
def test_shapes_are_scaled_turned_and_flipped_around_the_origin(placing, spot):
    canvas = Canvas(100, 100, "white")
    with canvas.at(50, 50, **placing):
        canvas.oval(10, 0, 3, "red")
    canvas.oval(10, 10, 3, "blue")
    picture = canvas.finish()
    assert picture.getpixel(spot) == (255, 0, 0)
    assert picture.getpixel((10, 10)) == (0, 0, 255)


def test_a_path_follows_its_curves_and_closes():
    curve, stroke = path_outlines("M 0 0 Q 10 20 20 0 Z M 1,1 L 2 2 3 3")
    assert (10, 10) in curve
    assert curve[-2:] == ((20, 0), (0, 0))
    assert stroke == ((1, 1), (2, 2), (3, 3))


def test_a_png_has_a_palette_and_keeps_flat_colours():
    canvas = Canvas(60, 60, "#fff6e0")
    canvas.box((10, 10, 50, 50), "#e0393e")
    decoded = Image.open(BytesIO(png(canvas.finish())))
    assert decoded.mode == "P"
    assert decoded.convert("RGB").getpixel((30, 30)) == pytest.approx((0xE0, 0x39, 0x3E), abs=3)


def test_an_svg_file_is_drawn_at_any_width_in_its_own_proportions_with_hard_edges(tmp_path):
    file = tmp_path / "flag.svg"
    file.write_text(FLAG.replace('width="2"', 'width="2.01"'))

    flag = render_svg(file, 80)

    assert flag.size == (80, 40)
    assert flag.getpixel((39, 20)) == (255, 0, 0, 255)
    assert flag.getpixel((40, 20))[3] == 0
