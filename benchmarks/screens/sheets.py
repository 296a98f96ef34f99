"""Screenshots side by side."""

from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from benchmarks.screens.camera import PHONE, SCALE
from benchmarks.screens.limits import TALLEST

ACROSS = 5
GAP = 12
CAPTION = 24
BACKGROUND = "#313338"


def contact_sheets(paths: Sequence[Path], stem: Path) -> None:
    """One row a file, at the size of a phone, with a red mark at the height that fits."""
    font = ImageFont.load_default(14)
    for number, start in enumerate(range(0, len(paths), ACROSS), 1):
        row = paths[start : start + ACROSS]
        shots = [Image.open(path).reduce(SCALE) for path in row]
        sheet = side_by_side(shots, top=CAPTION)
        pen = ImageDraw.Draw(sheet)
        for index, (path, shot) in enumerate(zip(row, shots, strict=True)):
            left = GAP + index * (PHONE + GAP)
            pen.text((left, 4), f"{shot.height} {path.stem}"[:52], "white", font)
            pen.line((left, CAPTION + TALLEST, left + 40, CAPTION + TALLEST), "red", 3)
        sheet.save(f"{stem}-{number}.png", compress_level=1)


def side_by_side(shots: Sequence[Image.Image], top: int = GAP) -> Image.Image:
    step = max(shot.width for shot in shots) + GAP
    size = (GAP + step * len(shots), top + max(shot.height for shot in shots) + GAP)
    sheet = Image.new("RGB", size, BACKGROUND)
    for index, shot in enumerate(shots):
        sheet.paste(shot, (GAP + index * step, top))
    return sheet
