from io import BytesIO

import pytest
from PIL import Image

from cogs.drawing.png import paletted, png


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
def test_a_png_reads_back_with_every_pixel_and_its_transparency(mode):
    slopes = [Image.linear_gradient("L").rotate(90 * turn) for turn in range(len(mode))]
    picture = paletted(Image.merge(mode, slopes).resize((201, 77)))

    read = Image.open(BytesIO(png(picture)))

    assert read.size == picture.size
    assert read.convert("RGBA").tobytes() == picture.convert("RGBA").tobytes()
    assert read.has_transparency_data == (mode == "RGBA")
    Image.open(BytesIO(png(picture))).verify()
