import random
from io import BytesIO
from itertools import product

import pytest
from PIL import Image

from cogs.drawing.palette import CLEAR, solid
from cogs.drawing.raster import Raster, Stamp

SIZE, GROUND = (40, 30), 7
SPRITE = Image.frombytes("P", (12, 8), bytes(random.Random(1).choices((1, 2, CLEAR), k=12 * 8)))
# Inside, across each edge and corner, and wholly outside.
CORNERS = list(product((-20, -5, 0, 9, 28, 35, 50), (-20, -3, 0, 22, 26, 50)))


def pixels(raster):
    return Image.open(BytesIO(raster.png(bytes(range(30))))).tobytes()


@pytest.mark.parametrize(
    ("draw", "pasted"),
    [
        (lambda raster, x, y: raster.press(Stamp.of(SPRITE), x, y), (SPRITE, solid(SPRITE))),
        (lambda raster, x, y: raster.tint(Stamp.of(SPRITE), x, y, b"\3" * 256), (3, solid(SPRITE))),
        (lambda raster, x, y: raster.fill(4, x, y, x + 12, y + 8), (4, None)),
    ],
    ids=["press", "tint", "fill"],
)
def test_a_raster_holds_the_pixels_that_pillow_would_paste_even_over_its_edges(draw, pasted):
    for x, y in CORNERS:
        raster, expected = Raster(*SIZE, GROUND), Image.new("P", SIZE, GROUND)
        draw(raster, x, y)
        expected.paste(pasted[0], (x, y, x + 12, y + 8), pasted[1])
        assert pixels(raster) == expected.tobytes(), (x, y)
