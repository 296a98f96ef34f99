"""The notebook of a case, laid on its side to leave room for the clues; and the calendar."""

from collections.abc import Sequence

from PIL import Image

from cogs.cluedo.pictures import paints as p
from cogs.cluedo.pictures import sheet_tiles as tiles
from cogs.cluedo.pictures.sheet import WIDTH
from cogs.drawing.fonts import lettering
from cogs.drawing.palette import png
from engine.cluedo.notebook import Entry

_LABELS, _HEAD, _SLANT, _LONGEST_NAME, _RULE = 156, 116, -64, 118, 4
# Of the names of the suspects, the weapons and the rooms.
_INKS = (p.CREAM, p.GOLD, p.SKY)
# What a cell holds, and its colour.
Square = tuple[Entry, str]
# For each kind, a column for each card: its name, and a square for each holder.
Columns = Sequence[Sequence[tuple[str, Sequence[Square]]]]


def notebook(labels: Sequence[str], titles: Sequence[str], kinds: Columns) -> bytes:
    column = (WIDTH - _LABELS - _RULE * len(kinds)) // sum(map(len, kinds))
    left = WIDTH - sum(_RULE + column * len(kind) for kind in kinds)
    head = Image.new("RGB", (WIDTH, _HEAD), p.WALNUT)
    rows = [[tiles.name(label, None, None, left, p.CREAM)] for label in labels]
    for place, (kind, title, ink) in enumerate(zip(kinds, titles, _INKS, strict=True)):
        head.paste(ink, (12, 14 + 30 * place), lettering(title, "serif-italic", 24, 96))
        left += _RULE
        for row in rows:
            row.append(tiles.rule(_RULE, tiles.ROW))
        for name, squares in kind:
            line = lettering(name, "bold", 22, _LONGEST_NAME)
            line = line.rotate(_SLANT, Image.Resampling.BICUBIC, expand=True)
            line = line.crop(line.getbbox())
            head.paste(ink, (left + column // 2 + 10 - line.width, _HEAD - 3 - line.height), line)
            for row, (entry, ground) in zip(rows, squares, strict=True):
                row.append(tiles.cell(entry, (), column, ground))
            left += column
    return png(tiles.joined([[tiles.tile(head)], *rows]))


def calendar(weekdays: Sequence[str], days: Sequence[tuple[str, Square]]) -> bytes:
    """Whole weeks of days, each with its date."""
    heads = [tiles.name(name, None, None, 86, p.SAND) for name in weekdays]
    cells = [
        tile
        for date, (entry, ground) in days
        for tile in (tiles.cell(entry, (), 34, ground), tiles.name(date, None, None, 52, ground))
    ]
    return png(tiles.joined([heads, *(cells[at : at + 14] for at in range(0, len(cells), 14))]))
