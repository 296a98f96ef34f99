"""Art that is kept as SVG files. It holds no text, so it is the same in every language."""

from functools import lru_cache
from io import BytesIO
from pathlib import Path

from PIL import Image
from resvg_py import svg_to_bytes


@lru_cache(maxsize=32)
def rendered(file: Path, width: int) -> Image.Image:
    """An RGBA picture in the file's own proportions. It is shared: copy it before drawing on it."""
    source = file.read_text(encoding="utf-8")
    png = svg_to_bytes(source, width=width, skip_system_fonts=True)
    return Image.open(BytesIO(png)).convert("RGBA")
