"""Art that is kept as SVG files. It holds no text, so it is the same in every language."""

from io import BytesIO
from pathlib import Path

from PIL import Image
from resvg_py import svg_to_bytes


def sketched(file: Path, width: int) -> Image.Image:
    """An RGBA picture in the file's own proportions, with hard edges like those of a `Sketch`."""
    source = file.read_text(encoding="utf-8")
    png = svg_to_bytes(source, width=width, skip_system_fonts=True, shape_rendering="crisp_edges")
    return Image.open(BytesIO(png)).convert("RGBA")
