import random
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image, ImageColor

from cogs.drawing.chart import COLOURS, Series, line_chart

ANA = Series("Ana", "Player 1", "1", [0, 10, 100])


def drawn(*series, **options):
    return line_chart(series, title="Scores", across="Round", **options)


def height_of_line(png, x):
    """Where the first series crosses a column of the plot."""
    image, colour = Image.open(BytesIO(png)).convert("RGB"), ImageColor.getrgb(COLOURS[0])
    gaps = {
        y: sum(abs(a - b) for a, b in zip(image.getpixel((x, y)), colour, strict=True))
        for y in range(90, 520)
    }
    ys = [y for y, gap in gaps.items() if gap < 40]
    return sum(ys) / len(ys)


@pytest.mark.parametrize(("log", "share"), [(False, 0.1), (True, 0.5)])
def test_ten_of_a_hundred_stands_where_its_scale_says(log, share):
    png = drawn(ANA, log=log, stepped=True)
    top = height_of_line(drawn(replace(ANA, values=[100] * 3), log=log), 600)
    bottom, ten = height_of_line(png, 200), height_of_line(png, 600)
    assert (bottom - ten) / (bottom - top) == pytest.approx(share, abs=0.01)


def test_the_busiest_chart_is_wide_and_small():
    chance = random.Random(1)
    scores = [[0] for _ in COLOURS]
    for _ in range(1000):
        for line in scores:
            line.append(line[-1] + chance.randint(-9, 9))
    png = drawn(*(Series("W" * 32, "", str(n), line, star=9) for n, line in enumerate(scores)))
    assert Image.open(BytesIO(png)).width >= 900
    assert len(png) <= 100_000


@pytest.mark.parametrize("name", ["😀" * 32, "李小龙", "שלום"])
def test_a_name_that_our_fonts_lack_gives_way_to_its_fallback(name):
    assert drawn(replace(ANA, name=name)) == drawn(replace(ANA, name="Player 1")) != drawn(ANA)


def test_lines_of_one_colour_are_still_told_apart():
    bob = Series("Ana", "", "1", [0, 50, 20], COLOURS[0])
    assert drawn(ANA, bob) != drawn(ANA, replace(bob, letter="2"))


@pytest.mark.parametrize("log", [False, True])
def test_a_game_stopped_at_once_still_has_a_chart(log):
    assert Image.open(BytesIO(drawn(replace(ANA, values=[0]), log=log))).format == "PNG"
